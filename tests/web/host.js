// A server for the built site, on this computer alone, that can be told to misbehave.

import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { fileHandler, ISOLATING_HEADERS, serve } from "../../front/web/serve.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = path.resolve(ROOT, process.env.LONGSHORE_BUILD ?? "build");
export const FIXTURES = path.join(ROOT, "tests/fixtures");

/** A site's folder, with the list of its assets. */
export function siteIn(folder) {
  const page = readFileSync(path.join(folder, "index.html"), "utf8");
  return { folder, ...JSON.parse(page.match(/type="application\/json">(.*?)<\/script>/)[1]) };
}

export const SITE = siteIn(path.join(BUILD, "web"));

function sendHalf(response, bytes, then) {
  response.writeHead(200, { "Content-Length": bytes.length });
  response.write(bytes.subarray(0, bytes.length / 2), then);
}

/** Each answers a request for a file with those bytes. */
export const Fault = {
  error: (response) => response.writeHead(503).end("Back soon"),
  reset: (response) => response.socket.resetAndDestroy(),
  cut: (response, bytes) => sendHalf(response, bytes, () => response.socket.destroy()),
  silence: () => {},
  stall: (response, bytes) => sendHalf(response, bytes),
  signIn: (response) => {
    response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=9999" });
    response.end("<h1>Welcome to the hotel's Wi-Fi</h1>");
  },
  swap: (response, bytes) => response.end(Buffer.from(bytes).reverse()),
};

export class Host {
  site = SITE;
  /** The path of each request, in order. */
  asked = [];
  misbehaved = false;
  /** A function to run in the page before its own scripts, in any browser. */
  prelude;
  /** Otherwise it is a plain static host. */
  isolates = process.env.LONGSHORE_ISOLATE === "1";
  #server;
  #faults = new Map();
  #held = new Set();
  #waiting = [];
  #sockets = new Set();

  static async start() {
    const host = new Host();
    const { server, url } = await serve((request, response) => host.#answer(request, response), 0);
    host.#server = server;
    host.url = url;
    return host;
  }

  #answer(request, response) {
    const file = request.url.slice(1) || "index.html";
    const bytes = () => readFileSync(path.join(this.site.folder, file));
    const from = Number(request.headers.range?.match(/^bytes=(\d+)-$/)[1] ?? 0);
    const headers = this.isolates ? ISOLATING_HEADERS : {};
    this.#sockets.add(request.socket);
    this.asked.push(file);
    if (this.#faults.has(file)) {
      this.#faults.get(file)(response, bytes());
    } else if (this.#held.has(file)) {
      this.#waiting.push([request, response]);
    } else if (file === "index.html" && this.prelude) {
      const page = String(bytes()).replace("<title>", `<script>(${this.prelude})()</script>$&`);
      response.writeHead(200, { ...headers, "Content-Type": "text/html" }).end(page);
    } else if (from > 0) {
      const whole = bytes();
      const range = `bytes ${from}-${whole.length - 1}/${whole.length}`;
      response.writeHead(206, { "Content-Range": range }).end(whole.subarray(from));
    } else {
      fileHandler(this.site.folder, headers)(request, response);
    }
  }

  get bytesSent() {
    return [...this.#sockets].reduce((sum, socket) => sum + socket.bytesWritten, 0);
  }

  /** Answers for these assets only after `release`. */
  holdBack(assets) {
    assets.forEach((asset) => this.#held.add(asset.path));
  }

  fail(file, fault) {
    this.misbehaved = true;
    this.#faults.set(file, fault);
  }

  mend(file) {
    this.#faults.delete(file);
  }

  recover() {
    this.#faults.clear();
    this.release();
  }

  release() {
    this.#held.clear();
    this.#waiting.splice(0).forEach((waiting) => this.#answer(...waiting));
  }

  /** From now on the old site's assets are gone. */
  deploy(site) {
    this.misbehaved = true;
    this.site = site;
    this.recover();
  }

  stop() {
    this.misbehaved = true;
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
