import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { difference, useBrowser } from "./browser.js";
import { file } from "./samples.js";
import { FIXTURES, SITE } from "./host.js";

const FIRST_PLAY_BYTES = 3_000_000;

const prepare = useBrowser();

test("the first play needs little, and the rest arrives during the drive", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.enter("modes", "garage", "run");
  await visit.page.keyboard.down("ArrowUp");
  await visit.hurryUntil("speed > 50");

  const bytes = visit.host.bytesSent;
  t.diagnostic(`${bytes} bytes were sent before the first drive, headers included`);
  assert.ok(bytes > 1_000_000 && bytes <= FIRST_PLAY_BYTES, `${bytes} bytes`);

  await visit.receiveLaterPacks();
  const { ticks } = await visit.status();
  await visit.until(`screen === "run" && ticks > ${ticks}`);
  const place = (name) => visit.host.asked.findIndex((asked) => asked.includes(name));
  assert.ok(0 < place("red-mesa") && place("red-mesa") < place("salt-flats"));
  assert.ok(place("salt-flats") < place("neon-bay"));
  assert.deepEqual(visit.messages, []);
});

test("a stage whose art has not come has its scenery in place, and sharpens", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.pick(path.join(FIXTURES, "replays/route-LLLL.replay"));
  await visit.until('screen === "replay"');

  // Some way into the second stage, time stops and loading goes on.
  const drawFor = (frames) =>
    visit.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) {
        window.game.draw(64, 36);
      }
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, frames);
  await visit.page.evaluate(() => {
    while (window.game.status().ticks < 80 * 60) {
      window.game.advance(0.25);
    }
    window.game.advance = () => {};
    window.game.endFrame = () => 1;
  });
  await drawFor(400);
  const sketched = { coarse: await visit.picture(32, 18), fine: await visit.picture(480, 270) };
  await visit.receiveLaterPacks();
  await drawFor(400);

  const coarse = difference(sketched.coarse, await visit.picture(32, 18));
  const fine = difference(sketched.fine, await visit.picture(480, 270));
  t.diagnostic(`the pictures differ by ${coarse} from afar and ${fine} close up`);
  assert.ok(coarse < 1.5, `from afar they differ by ${coarse}`);
  assert.ok(fine > 1.5 * coarse && fine > 0.1, `close up they differ by ${fine}`);
});

test("a user's theme may borrow an image that has not come yet", async (t) => {
  const visit = await prepare(t);
  await visit.open();
  await visit.pick([
    file("mine.course", "theme mine\nstraight 400"),
    file("mine.theme", "extend plain\nlayer neon-bay/stars height=0.5"),
  ]);
  await visit.until('screen === "courses"');
  assert.deepEqual(visit.messages, []);
});

test("the bar counts the code too", async (t) => {
  const visit = await prepare(t);
  const [script, code, pack] = SITE.first;
  visit.host.holdBack([code]);
  await visit.page.goto(visit.url);
  await visit.page.waitForFunction(
    (share) => Math.abs(document.querySelector("progress").value - share) < 1e-6,
    1 - code.bytes / (script.bytes + code.bytes + pack.bytes),
  );
  visit.host.recover();
  await visit.started();
});
