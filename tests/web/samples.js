// Files for the tests, in the form that a file picker takes, and the native program to judge by.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { BUILD } from "./host.js";

export const PROGRAM = path.join(BUILD, "longshore");

export const SCRATCH = mkdtempSync(path.join(tmpdir(), "longshore-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export function file(name, text) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(text) };
}

/** A run that the throttle alone finishes in a few seconds. */
export function dash(title = "Dash") {
  const lines = [`course "${title}"`, "stage beach time=60 traffic=0", "theme palm-strand"];
  return file("dash.course", [...lines, "straight 200", "goal"].join("\n"));
}

export const TONE_HERTZ = 3000;

/** Two seconds of one note, in the format that the name's ending says. */
export function tone(name, title, ...options) {
  const output = path.join(SCRATCH, name);
  const source = ["-f", "lavfi", "-i", `sine=frequency=${TONE_HERTZ}:duration=2`];
  const tags = title === undefined ? [] : ["-metadata", `title=${title}`];
  execFileSync("ffmpeg", ["-y", "-loglevel", "error", ...source, ...options, ...tags, output]);
  return file(name, readFileSync(output));
}

/** What `longshore verify` says of a replay. */
export function verify(bytes) {
  const replay = path.join(SCRATCH, "run.replay");
  writeFileSync(replay, bytes);
  return JSON.parse(spawnSync(PROGRAM, ["verify", replay]).stdout);
}

/** A file in a form that any browser's driver can pass to `pick`. */
export function portable({ name, buffer }) {
  return { name, bytes: [...buffer] };
}

/** Runs in the page. */
export function pick(files) {
  const transfer = new DataTransfer();
  files.forEach(({ name, bytes }) => transfer.items.add(new File([new Uint8Array(bytes)], name)));
  const picker = Object.assign(document.getElementById("picker"), { files: transfer.files });
  picker.dispatchEvent(new Event("change"));
}

/** Runs in the page. */
export async function readReplays() {
  const resultOf = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("longshore"));
  const rows = await resultOf(database.transaction("replays").objectStore("replays").getAll());
  return rows.map(({ bytes }) => [...bytes]);
}
