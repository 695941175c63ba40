// A browser's stores as a fixture holds them: JSON, with bytes as { base64 }.

import { readFileSync } from "node:fs";
import path from "node:path";

import { FIXTURES } from "./host.js";

/** Runs in the page. */
async function fill(text) {
  const revive = (key, value) =>
    value?.base64 === undefined
      ? value
      : Uint8Array.from(atob(value.base64), (c) => c.charCodeAt());
  const stored = JSON.parse(text, revive);
  Object.entries(stored.localStorage).forEach((pair) => localStorage.setItem(...pair));
  for (const [name, { version, stores }] of Object.entries(stored.databases)) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [store, rows] of Object.entries(stores)) {
        const made = request.result.createObjectStore(store, { keyPath: "name" });
        rows.forEach((row) => made.put(row));
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }
}

/** Puts a fixture in the stores of a visit that has not begun, and returns what it holds. */
export async function fillStores(visit, fixture) {
  const text = readFileSync(path.join(FIXTURES, fixture), "utf8");
  await visit.page.goto(`${visit.url}licences.txt`);
  await visit.page.evaluate(fill, text);
  visit.errors.length = 0; // A text file has no icon.
  return JSON.parse(text);
}
