// The copy of the site that the browser keeps, so that the game starts with no network.
//
// A browser may refuse it, or run out of room. The game then only has to download again, so no
// function here fails.

export const PAGE = "./";

/** Sites in different folders of one host each have their own. */
const NAME = `longshore ${new URL(PAGE, location.href).pathname}`;

/**
 * @template Result
 * @param {(cache: Cache) => Promise<Result>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(NAME));
  } catch {
    return undefined;
  }
}

/** @param {string} path */
export function take(path) {
  return withCache(async (cache) => (await cache.match(path))?.blob());
}

/** @param {string} path */
export function find(path) {
  return withCache((cache) => cache.match(path));
}

/** @param {string} path */
export async function has(path) {
  return (await find(path)) !== undefined;
}

/**
 * Returns whether it was kept.
 * @param {string} path
 * @param {Blob} blob
 * @param {HeadersInit} [headers]
 */
export async function put(path, blob, headers) {
  const response = new Response(blob, { headers });
  return (await withCache((cache) => cache.put(path, response).then(() => true))) ?? false;
}

/** @param {string} path */
export async function remove(path) {
  await withCache((cache) => cache.delete(path));
}

/**
 * @param {string[]} paths
 * @param {string} folder All that is in it is kept too.
 */
export async function keepOnly(paths, folder) {
  const wanted = new Set(paths.map((path) => new URL(path, location.href).href));
  await withCache(async (cache) => {
    const others = (await cache.keys()).filter(
      ({ url }) => !wanted.has(url) && !url.includes(folder),
    );
    await Promise.all(others.map((request) => cache.delete(request)));
  });
}
