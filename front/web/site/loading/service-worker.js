// Answers for the page from the shelf. The page does all the rest: see updates.js.

import * as shelf from "./shelf.js";

const PAGES = [shelf.PAGE, "index.html"].map((path) => new URL(path, location.href).pathname);

/** @param {Request} request */
async function answer(request) {
  const headers = new Headers((await shelf.find(shelf.PAGE))?.headers);
  headers.set("Content-Type", "text/html; charset=utf-8");
  const page = await shelf.take(shelf.PAGE);
  return page === undefined ? fetch(request) : new Response(page, { headers });
}

// TypeScript cannot have a page's globals and a worker's at once.
addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate" && PAGES.includes(new URL(request.url).pathname)) {
    event.respondWith(answer(request));
  }
});
