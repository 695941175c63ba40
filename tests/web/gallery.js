// `make test-gpu`: holds the GL painter to the processor's on every picture of the gallery.
// The gallery checks it on this computer's own GL, and writes down its calls. Chromium then makes
// the same calls on SwiftShader, through the site's webgl.js.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { fileHandler, serve } from "../../front/web/serve.js";
import { launch } from "./browser.js";
import { BUILD, ROOT } from "./host.js";
import { assertAlike, likenessOf, SWIFTSHADER } from "./swiftshader.js";

const SIZE = process.argv[2] ?? "640x360";

/** Runs in the page, and gives it a function that plays a file of calls. */
async function prepare([width, height]) {
  const { glImportsFor } = await import("/webgl.js");
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  let heap;
  const view = (Kind, pointer, length) => new Kind(heap.buffer, pointer, length);
  const textTo = (start, end) => new TextDecoder().decode(heap.subarray(start, end));
  const text = (pointer) => textTo(pointer, heap.indexOf(0, pointer));
  const imports = glImportsFor({ view, text }, () => gl);
  imports.reference = (pointer) => window.likenessOf(gl, heap.subarray(pointer), [2, 1, 0]);

  window.play = async (file) => {
    heap = new Uint8Array(await (await fetch(file)).arrayBuffer());
    const end = heap.findIndex((byte, at) => byte === 10 && heap[at + 1] === 10);
    const calls = textTo(0, end).split("\n");
    heap = heap.slice(end + 2);
    return calls
      .map((line) => line.split(" "))
      .map(([name, ...values]) => imports[name](...values.map(Number)))
      .at(-1);
  };
  return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
}

async function playBack(browser, url, files) {
  const page = await browser.newPage();
  await page.goto(url);
  assert.match(await page.evaluate(prepare, SIZE.split("x").map(Number)), /SwiftShader/);
  const all = [];
  for (const file of files) {
    all.push(await page.evaluate((name) => window.play(name), file));
    assertAlike(all.at(-1), file);
  }
  const worst = (figure) => Math.max(...all.map((found) => found[figure]));
  console.log(
    `SwiftShader, the worst of ${all.length} pictures: mean ${worst("mean").toFixed(2)},`,
    `block ${worst("block").toFixed(1)}, pixel ${worst("pixel")}`,
  );
}

const folder = mkdtempSync(path.join(tmpdir(), "longshore-gallery-"));
const { server, url } = await serve(fileHandler(folder), 0);
const browser = await launch(SWIFTSHADER);
try {
  const env = { ...process.env, SDL_VIDEODRIVER: "offscreen" };
  const gallery = path.join(BUILD, "longshore-gallery");
  execFileSync(gallery, ["--gpu", folder, SIZE], { env, stdio: "inherit" });
  const files = readdirSync(folder).sort((first, second) => parseInt(first) - parseInt(second));
  assert.ok(files.length > 0);
  copyFileSync(path.join(ROOT, "front/web/site/webgl.js"), path.join(folder, "webgl.js"));
  writeFileSync(path.join(folder, "index.html"), `<script>${likenessOf}</script>`);
  await playBack(browser, url, files);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
