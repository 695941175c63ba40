import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { BUILD, difference, FIXTURES, useBrowser } from "./browser.js";
import { file } from "./courses.js";

const FIRST_PLAY_BYTES = 5_000_000;

const prepare = useBrowser();
const [, ...laterParts] = JSON.parse(readFileSync(path.join(BUILD, "web/packs/list.json")));
const later = laterParts.map((part) => `/packs/${part.file}`);

/** A server that keeps back all but the first pack until `release` is called. */
function slowServer() {
  const server = { asked: [], sockets: new Set() };
  const released = new Promise((resolve) => (server.release = resolve));
  server.intercept = (request, response, carryOn) => {
    server.sockets.add(request.socket);
    if (!later.includes(request.url)) {
      return carryOn();
    }
    server.asked.push(request.url);
    return released.then(carryOn);
  };
  return server;
}

async function releaseAll(visit, server) {
  const finished = visit.page.waitForEvent("requestfinished", (request) =>
    request.url().endsWith(later.at(-1)),
  );
  server.release();
  await finished;
}

test("the first play needs at most 5 MB, and the rest arrives during the drive", async (t) => {
  const server = slowServer();
  const visit = await prepare(t, { intercept: server.intercept });
  await visit.open();
  await visit.enter("modes", "garage", "run");
  await visit.page.keyboard.down("ArrowUp");
  await visit.hurryUntil("speed > 50");

  const bytes = [...server.sockets].reduce((sum, socket) => sum + socket.bytesWritten, 0);
  t.diagnostic(`${bytes} bytes were sent before the first drive, headers included`);
  assert.ok(bytes > 1_000_000 && bytes <= FIRST_PLAY_BYTES, `${bytes} bytes`);

  await releaseAll(visit, server);
  const { ticks } = await visit.status();
  await visit.until(`screen === "run" && ticks > ${ticks}`);
  assert.deepEqual(server.asked, later);
  const place = (name) => later.indexOf(`/packs/${name}.pack`);
  assert.equal(place("roadster"), 0);
  assert.ok(place("red-mesa") < place("salt-flats") && place("salt-flats") < place("neon-bay"));
  assert.deepEqual(visit.messages, []);
});

test("a stage whose art has not come has its scenery in place, and sharpens", async (t) => {
  const server = slowServer();
  const visit = await prepare(t, { intercept: server.intercept });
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
  await releaseAll(visit, server);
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
  await visit.until('screen === "modes"');
  assert.deepEqual(visit.messages, []);
});

test("a pack that fails is fetched again", async (t) => {
  let tries = 0;
  const visit = await prepare(t, {
    intercept: (request, response, carryOn) =>
      request.url === later[0] && ++tries === 1 ? response.end("cut short") : carryOn(),
  });
  const retried = visit.page.waitForResponse(
    (response) => response.url().endsWith(later[0]) && tries > 1,
  );
  await visit.open();
  await retried;
  assert.equal(tries, 2);
});

test("the bar follows the download, and a failed one says so", async (t) => {
  let half;
  const visit = await prepare(t, {
    intercept(request, response, carryOn) {
      if (request.url !== "/packs/first.pack") {
        return carryOn();
      }
      const pack = readFileSync(path.join(BUILD, "web", request.url));
      half = response;
      return half.write(pack.subarray(0, pack.length / 2));
    },
  });
  await visit.page.goto(visit.url);
  await visit.page.waitForFunction(
    () => Math.abs(document.querySelector("progress").value - 0.5) < 0.001,
  );
  half.end();
  await visit.page.getByText(/first\.pack has \d+ bytes.*Reload the page/).waitFor();
  assert.equal(visit.errors.splice(0).length, 1);
});
