import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import path from "node:path";
import { test } from "node:test";

import { fileHandler, serve } from "../../front/web/serve.js";
import { BUILD } from "./host.js";

test("the server gives only the site, and only to this computer", async (t) => {
  const { server, url } = await serve(fileHandler(path.join(BUILD, "web")), 0);
  t.after(() => server.close());
  assert.equal(server.address().address, "127.0.0.1");

  const statusOf = async (rawPath) => {
    const [response] = await once(get(url, { path: rawPath, agent: false }), "response");
    return response.resume().statusCode;
  };
  assert.equal(await statusOf("/"), 200);
  for (const way of ["/../", "/%2e%2e/", "/..%2f"]) {
    assert.equal(await statusOf(`${way}longshore-verify.wasm`), 404, way);
  }
});

test("the server isolates the page, so that it may have workers", async (t) => {
  const { server, url } = await serve(fileHandler(path.join(BUILD, "web")), 0);
  t.after(() => server.close());
  const { headers } = await fetch(url, { method: "HEAD" });
  assert.equal(headers.get("Cross-Origin-Opener-Policy"), "same-origin");
  assert.equal(headers.get("Cross-Origin-Embedder-Policy"), "require-corp");
});

test("the site carries the notices of the fonts and stb", async (t) => {
  const { server, url } = await serve(fileHandler(path.join(BUILD, "web")), 0);
  t.after(() => server.close());
  const notices = await (await fetch(`${url}licences.txt`)).text();
  for (const words of [/Roboto/i, /Apache License/, /Kaushan/, /OPEN FONT LICENSE/, /stb/]) {
    assert.match(notices, words);
  }
});
