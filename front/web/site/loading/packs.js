// Fetches the later packs while the game runs.

import { reasonOf } from "../dom.js";
import { say } from "../words.js";
import { Download, waitToRetry } from "./download.js";

/**
 * One at a time, so that the next one needed has the whole connection. One that fails goes to the
 * back of the queue, and holds up no other.
 * @param {import("../game.js").Game} game
 * @param {import("./build.js").Asset[]} packs
 * @param {import("./updates.js").Updates} updates
 */
export async function fetchLaterPacks(game, packs, updates) {
  let queue = packs.map((pack) => new Download(pack));
  let warned = false;
  for (let round = 1; queue.length > 0; round++) {
    const failed = [];
    for (const download of queue) {
      try {
        const pack = await download.attempt();
        game.addPack(pack);
      } catch (error) {
        failed.push(download);
        if (!warned) {
          game.warn(say("Some scenery will look blurred until it arrives: %s", reasonOf(error)));
          warned = true;
        }
      }
    }
    queue = failed;

    // A pack may be missing because the server has moved on to another build.
    void updates.check();
    if (queue.length > 0) {
      await waitToRetry(round);
    }
  }
}
