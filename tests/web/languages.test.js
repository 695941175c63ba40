import assert from "node:assert/strict";
import { test } from "node:test";

import { useBrowser } from "./browser.js";
import { Fault, SITE } from "./host.js";
import { file } from "./samples.js";

const prepare = useBrowser();

/** The catalogues and pages of glyphs that were asked for, by name. */
const extrasOf = (visit) =>
  visit.host.asked.flatMap((asked) => asked.match(/extras-\w+\/(.*)-\w+\.bin/)?.[1] ?? []);

test("English fetches no words or glyphs, until a name needs some", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.enter("modes");
  await visit.choose("Options", "Your name");
  await visit.until('screen === "typing"');
  await visit.page.keyboard.insertText("Zoë ");
  await visit.settle();
  assert.deepEqual(extrasOf(visit), []);

  const input = await visit.context.newCDPSession(visit.page);
  await input.send("Input.imeSetComposition", { text: "うみ", selectionStart: 2, selectionEnd: 2 });
  await visit.eventually(() => extrasOf(visit).includes("sans-30"));
  await input.send("Input.insertText", { text: "海" });
  await visit.eventually(() => extrasOf(visit).includes("sans-6d"));
  await visit.enter("options");
  await visit.row("Zoë 海").waitFor({ state: "attached" });
  assert.deepEqual(extrasOf(visit), ["index", "sans-30", "sans-6d"]);
});

test("the page and the game speak the browser's language, and then the player's", async (t) => {
  const visit = await prepare(t, { locale: "ru-RU" });
  visit.host.holdBack(SITE.first);
  await visit.page.goto(visit.url, { waitUntil: "commit" });
  await visit.page.getByText("Прогреваем мотор").waitFor();
  visit.host.release();
  await visit.started();
  await visit.enter("modes");
  assert.deepEqual(extrasOf(visit).sort(), ["index", "ru", "words-ru"]);

  await visit.choose("Настройки", "Язык", "Deutsch");
  await visit.row("Sprache").waitFor({ state: "attached" });
  await visit.eventually(async () => /language de/.test(await visit.saved("settings.txt")));
  await visit.reload();
  await visit.enter("modes");
  await visit.row("Optionen").waitFor({ state: "attached" });
  assert.equal(await visit.page.getAttribute("html", "lang"), "de");
  assert.equal(await visit.page.textContent("#files-heading"), "Deine Dateien");

  await visit.pick(file("bad.course", "straight 50\ncurv 3\n"));
  await visit.page.locator("#problem-list").getByText("unbekanntes Wort „curv“").waitFor();
});

test("without its catalogue the game starts in English, and changes when it comes", async (t) => {
  const visit = await prepare(t, { locale: "ja" });
  visit.host.fail(SITE.extras.path, Fault.error);
  await visit.open();
  await visit.enter("modes");
  await visit.row("Options").waitFor({ state: "attached" });
  visit.host.mend(SITE.extras.path);
  await visit.row("オプション").waitFor({ state: "attached" });
});
