// Puts the site together. cmake/web.cmake runs it:
//   node front/web/build.js WASM PACKS-FOLDER SITE-FOLDER NOTICE...

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

import { placesIn } from "./places.js";
import { wordsIn } from "./words.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SOURCES = path.join(ROOT, "front/web/site");
const LOGO = path.join(ROOT, "data/sprites/ui/logo.svg");
const LANGUAGES = path.join(ROOT, "data/languages");
const BROWSERS = ["chrome103", "firefox113", "safari16.4"];
const NAME_HASH_DIGITS = 12;

const [wasm, packs, site, ...notices] = process.argv.slice(2);

/** @type {Set<string>} The folders of the npm packages that are in the site. */
const packages = new Set();

/** @param {string | Buffer} content */
const hashOf = (content) => createHash("sha256").update(content).digest();

/** @param {string | Buffer} content */
const shortHashOf = (content) => hashOf(content).toString("hex").slice(0, NAME_HASH_DIGITS);

/**
 * A script or a style with all that it imports. Names are kept, so that an error's trace reads.
 * @param {string} source
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(source, options) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [path.join(SOURCES, source)],
    absWorkingDir: ROOT,
    target: BROWSERS,
    bundle: true,
    minifyWhitespace: true,
    legalComments: "none",
    ...options,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder?.startsWith("node_modules/")) {
      packages.add(folder);
    }
  }
  return outputFiles[0].text;
}

/**
 * The ending is not ".gz", which some servers take as a reason to unpack the file on the way.
 * @param {string} name
 * @param {string | Buffer} content
 * @returns {import("./site/loading/build.js").Asset}
 */
function addAsset(name, content, folder = "assets") {
  const packed = gzipSync(content);
  const file = `${folder}/${name}-${shortHashOf(packed)}.bin`;
  writeFileSync(path.join(site, file), packed);
  const integrity = `sha256-${hashOf(packed).toString("base64")}`;
  return { name, path: file, bytes: packed.length, integrity };
}

/** Their folder is named by all that it holds, so that a browser knows which to keep. */
function addExtras() {
  const files = readdirSync(packs).filter((file) => file.startsWith("extra-"));
  const contents = files.map((file) => readFileSync(path.join(packs, file)));
  const encoder = Buffer.from(bundle("film/encoder.js", { format: "esm" }));
  const folder = `assets/extras-${shortHashOf(Buffer.concat([...contents, encoder]))}`;
  mkdirSync(path.join(site, folder));
  const index = files.map((file, number) => {
    const name = path.parse(file).name.slice("extra-".length);
    return [name, addAsset(name, contents[number], folder)];
  });
  const words = readdirSync(LANGUAGES)
    .filter((file) => file.endsWith(".po"))
    .map((file) => {
      const { name } = path.parse(file);
      const json = JSON.stringify(wordsIn(path.join(LANGUAGES, file)));
      return [name, addAsset(`words-${name}`, json, folder)];
    });
  return {
    extras: addAsset("index", JSON.stringify(Object.fromEntries(index)), folder),
    words: Object.fromEntries(words),
    encoder: addAsset("encoder", encoder, folder),
  };
}

function addAssets() {
  mkdirSync(path.join(site, "assets"), { recursive: true });
  const define = {
    "import.meta.WORKLET": JSON.stringify(bundle("sound-worklet.js")),
    "import.meta.WORKER": JSON.stringify(bundle("crew/worker.js")),
  };
  const script = addAsset("script", bundle("main.js", { format: "esm", define }));
  const code = addAsset("code", readFileSync(wasm));

  /** @type {{ file: string }[]} */
  const list = JSON.parse(readFileSync(path.join(packs, "list.json"), "utf8"));
  const [first, ...later] = list.map(({ file }) =>
    addAsset(path.parse(file).name, readFileSync(path.join(packs, file))),
  );
  return { first: [script, code, first], later, ...addExtras(), places: placesIn(wasm) };
}

/** @param {Omit<import("./site/loading/build.js").Build, "id">} assets */
function makePage(assets) {
  const logo = `data:image/svg+xml;base64,${readFileSync(LOGO).toString("base64")}`;
  const page = readFileSync(path.join(SOURCES, "index.html"), "utf8")
    .replace(/>(?!Longshore<)([A-Z][^<>"]*)</g, ' data-say="$1">$1<')
    .replace(/aria-label="(.+?)"/g, '$& data-label="$1"')
    .replace("logo.svg", logo)
    .replace(
      /<link rel="stylesheet" href="(.+?)" \/>/g,
      (_, file) => `<style>${bundle(file)}</style>`,
    )
    .replace(/<script src="(.+?)"(.*?)>/g, (_, file, rest) => `<script${rest}>${bundle(file)}`);
  const build = JSON.stringify({ id: shortHashOf(page + JSON.stringify(assets)), ...assets });
  return page.replace(/<script id="build" type=.*?>/, (tag) => tag + build);
}

/** @param {string} folder */
function noticeOf(folder) {
  const licence = readdirSync(path.join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
  const { name, license, author } = JSON.parse(
    readFileSync(path.join(ROOT, folder, "package.json"), "utf8"),
  );
  const text = licence
    ? readFileSync(path.join(ROOT, folder, licence), "utf8")
    : `${license} licence, by ${author?.name ?? author}\n`;
  return `${name}\n\n${text}`;
}

const page = makePage(addAssets());
const licences = [
  ...notices.map((file) => readFileSync(file, "utf8")),
  ...[...packages].sort().map(noticeOf),
];
writeFileSync(path.join(site, "licences.txt"), licences.join("\n\n"));
writeFileSync(path.join(site, "service-worker.js"), bundle("loading/service-worker.js"));
writeFileSync(path.join(site, "index.html"), page);
