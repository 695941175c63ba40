// Serves a folder to this computer alone. Usage: node front/web/serve.js FOLDER [PORT]
// Any static server will do as well, though without these headers the game paints on one thread.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 8080;

/** Only a page that is isolated from other origins may share memory with workers. */
export const ISOLATING_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * @param {string} folder
 * @param {Record<string, string>} headers
 * @returns {import("node:http").RequestListener}
 */
export function fileHandler(folder, headers = ISOLATING_HEADERS) {
  return async (request, response) => {
    try {
      // The URL parser has resolved any "..", and escapes stay escaped, so this is in the folder.
      const { pathname } = new URL(request.url ?? "", "http://localhost");
      const file = path.join(folder, pathname === "/" ? "index.html" : pathname);
      const bytes = await readFile(file);
      const type = TYPES[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { ...headers, "Content-Type": type, "Content-Length": bytes.length });
      response.end(bytes);
    } catch {
      response.writeHead(404).end("Not found\n");
    }
  };
}

/**
 * @param {import("node:http").RequestListener} handler
 * @param {number} port 0 takes any that is free.
 */
export async function serve(handler, port) {
  const server = createServer(handler).listen(port, LOOPBACK);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://${LOOPBACK}:${address.port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = "build/web", port = USUAL_PORT] = process.argv.slice(2);
  try {
    const { url } = await serve(fileHandler(folder), Number(port));
    console.log(`Longshore is at ${url} until you press Ctrl+C.`);
  } catch (error) {
    console.error(`Cannot serve on port ${port}; try make serve PORT=8081. ${error}`);
    process.exitCode = 1;
  }
}
