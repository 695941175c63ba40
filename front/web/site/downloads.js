// Fetches the code and the first pack, and then the other packs while the game runs.

/** @typedef {{ file: string, bytes: number }} Part */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30000;
const FAILURES_BEFORE_WARNING = 3;

/**
 * Code and packs suit only their own build, so a cached copy is always checked with the server.
 * @param {string} path
 */
async function request(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok || response.body === null) {
    throw new Error(`the server answered ${response.status} for ${path}`);
  }
  return response;
}

/**
 * @param {Part} part
 * @param {(share: number) => void} [onProgress]
 */
async function fetchPack(part, onProgress) {
  const response = await request(`packs/${part.file}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      onProgress?.(received / part.bytes);
      output.enqueue(chunk);
    },
  });
  const pack = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (pack.byteLength !== part.bytes) {
    throw new Error(`${part.file} has ${pack.byteLength} bytes, and should have ${part.bytes}`);
  }
  return new Uint8Array(pack);
}

/** Streaming would need the server to know the type of a .wasm file, and not all do. */
export async function fetchCode() {
  const response = await request("longshore.wasm");
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {(share: number) => void} onProgress */
export async function fetchFirstPack(onProgress) {
  /** @type {Part[]} */
  const [first, ...later] = await (await request("packs/list.json")).json();
  return { content: await fetchPack(first, onProgress), later };
}

/**
 * One at a time, so that the next one needed has the whole connection. A part that fails goes to
 * the back of the queue.
 * @param {import("./game.js").Game} game
 * @param {Part[]} parts
 */
export async function fetchLaterPacks(game, parts) {
  const queue = [...parts];
  let failures = 0;
  for (let part = queue.shift(); part !== undefined; part = queue.shift()) {
    const pack = await fetchPack(part).catch(() => undefined);
    if (pack !== undefined) {
      game.addPack(pack);
      continue;
    }
    queue.push(part);
    if (++failures === FAILURES_BEFORE_WARNING) {
      game.warn("Some scenery has not downloaded. It will look blurred until it does.");
    }
    const delay = Math.min(FIRST_RETRY_MS * failures, LONGEST_RETRY_MS);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
