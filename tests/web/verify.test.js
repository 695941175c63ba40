import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { WASI } from "node:wasi";

import { BUILD, FIXTURES } from "./host.js";

// Node can crash in its fast WASI calls: https://github.com/nodejs/node/issues/46777
setFlagsFromString("--no-turbo-fast-api-calls");

const CORPUS = path.join(FIXTURES, "replays");
const code = new WebAssembly.Module(readFileSync(path.join(BUILD, "longshore-verify.wasm")));
const scratch = mkdtempSync(path.join(tmpdir(), "longshore-"));
after(() => rmSync(scratch, { recursive: true }));

function verifyInWebAssembly(replay) {
  const output = path.join(scratch, "output.json");
  const streams = { stdin: openSync(replay, "r"), stdout: openSync(output, "w") };
  const wasi = new WASI({ version: "preview1", ...streams });
  const status = wasi.start(new WebAssembly.Instance(code, wasi.getImportObject()));
  Object.values(streams).forEach((stream) => closeSync(stream));
  return { status, json: readFileSync(output, "utf8") };
}

test("the replay corpus verifies in WebAssembly with the native hashes", () => {
  const names = readdirSync(CORPUS).filter((name) => name.endsWith(".replay"));
  assert.ok(names.length >= 16);
  for (const name of names) {
    const replay = path.join(CORPUS, name);
    const native = spawnSync(path.join(BUILD, "longshore"), ["verify", replay]);
    assert.deepEqual(verifyInWebAssembly(replay), { status: 0, json: String(native.stdout) }, name);
    assert.match(String(native.stdout), /"verified": ?true.*"state_hash"/, name);
  }
});

test("a replay that is cut short does not verify", () => {
  const cut = path.join(scratch, "cut.replay");
  writeFileSync(cut, readFileSync(path.join(CORPUS, "classic.replay")).subarray(0, -100));
  const { status, json } = verifyInWebAssembly(cut);
  assert.equal(status, 1);
  assert.equal(JSON.parse(json).verified, false);
});
