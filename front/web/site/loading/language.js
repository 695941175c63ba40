// The page's own language. Until the game has read its settings, that is the last one spoken here,
// or else the browser's.

import { speak } from "../words.js";
import { Download } from "./download.js";

const LAST_SPOKEN = "longshore-language";

/** @param {string} code */
const withoutCountry = (code) => code.split("-")[0].toLowerCase();

/** @param {import("./build.js").Build} build */
export function likelyLanguage(build) {
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(LAST_SPOKEN) ?? "");
  } catch {
    // The browser does not let this site store data.
  }
  const spoken = ["en", ...Object.keys(build.words)];
  const matches = wanted.flatMap((code) => [
    spoken.find((known) => known === code),
    spoken.find((known) => withoutCountry(known) === withoutCountry(code)),
  ]);
  return matches.find(Boolean) ?? "en";
}

/** @param {string} code */
export function rememberLanguage(code) {
  try {
    localStorage.setItem(LAST_SPOKEN, code);
  } catch {
    // The next visit starts in the browser's language.
  }
}

/**
 * @param {import("./build.js").Build} build
 * @param {string} code
 * @returns {Promise<import("../words.js").Words | undefined>}
 */
export async function fetchWords(build, code) {
  const asset = build.words[code];
  return asset && JSON.parse(new TextDecoder().decode(await new Download(asset).attempt()));
}

/**
 * If they do not come, the loading page stays in English.
 * @param {import("./build.js").Build} build
 */
export async function speakWhileLoading(build) {
  const code = likelyLanguage(build);
  const words = await fetchWords(build, code).catch(() => undefined);
  if (words !== undefined && document.body.dataset.screen === "loading") {
    speak(code, words);
  }
}
