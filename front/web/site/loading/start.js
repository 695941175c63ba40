// The script inside the page. It downloads what the game needs to start, however long that takes.

import { reasonOf } from "../dom.js";
import { say } from "../words.js";
import { buildOf } from "./build.js";
import { compile } from "./compile.js";
import { Download, retryNow, waitToRetry } from "./download.js";
import { speakWhileLoading } from "./language.js";
import { showFailure, showProgress, showTrouble } from "./screen.js";
import { Updates } from "./updates.js";

const build = buildOf(document);
const updates = new Updates(build);
const downloads = build.first.map((asset) => new Download(asset, show));

/**
 * A trouble is shown until its download gets further than it did then.
 * @type {Map<Download, { reason: string, reached: number }>}
 */
const troubles = new Map();

function show() {
  const received = downloads.reduce((sum, download) => sum + download.received, 0);
  showProgress(received / build.first.reduce((sum, asset) => sum + asset.bytes, 0));
  const lasting = [...troubles].find(([download, { reached }]) => download.received <= reached);
  showTrouble(lasting?.[1].reason, retryNow);
}

/** @param {Download} download */
async function insist(download) {
  for (let failures = 1; ; failures++) {
    try {
      const bytes = await download.attempt();
      troubles.delete(download);
      show();
      return bytes;
    } catch (error) {
      // One that must start again may be getting the same wrong answer, however far it goes.
      troubles.set(download, { reason: reasonOf(error), reached: download.received || Infinity });
      show();
    }
    // The server may have moved on to another build.
    void updates.check().then(() => troubles.size > 0 && updates.apply());
    await waitToRetry(failures);
  }
}

async function start() {
  if (!("DecompressionStream" in window)) {
    throw new Error(say("the browser cannot unpack the game"));
  }
  const [script, code, content] = await Promise.all(downloads.map(insist));
  void updates.notePlaying();

  /** @type {typeof import("../main.js")} */
  const main = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  await main.play(await compile(code, build.places), content, build.later, updates);
}

document.body.dataset.whole = "";
void speakWhileLoading(build);
start().catch(showFailure);
