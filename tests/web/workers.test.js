// The workers that help to paint an isolated page, on a good day and a bad one.

import assert from "node:assert/strict";
import { test } from "node:test";

import { State, Word } from "../../front/web/site/crew/seat.js";
import { useBrowser } from "./browser.js";
import { SITE } from "./host.js";

const prepare = useBrowser();
const LOST = /worker lost/;

/**
 * Runs in the page. Of its three workers the first is sound, and the second never starts. The
 * third is sound until the test calls `cause`.
 */
function meddle() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  const fault = new Int32Array(new SharedArrayBuffer(4));
  window.cause = (name) => Atomics.store(fault, 0, { trap: 1, hang: 2 }[name]);
  window.seats = [];

  function inWorker() {
    const { instantiate } = WebAssembly;
    addEventListener("message", ({ data }) => {
      WebAssembly.instantiate = async (...source) => {
        const { exports } = await instantiate(...source);
        const run = (...job) => {
          const code = data.index === 3 ? Atomics.load(data.fault, 0) : 0;
          if (code === 1) {
            exports.__stack_pointer.value = 16; // The real code then runs out of stack.
          }
          Atomics.wait(data.fault, 0, 2);
          exports.web_run_job(...job);
        };
        return data.index === 2
          ? new Promise(() => {})
          : { exports: { ...exports, web_run_job: run } };
      };
    });
  }
  window.Worker = class extends Worker {
    constructor(url) {
      super(URL.createObjectURL(new Blob([`(${inWorker})(); importScripts("${url}")`])));
    }
    postMessage(orders) {
      window.seats.push(orders.seat);
      super.postMessage({ ...orders, fault });
    }
  };
}

/**
 * Runs in the page, and paints one frame with the crew and then alone. For the first, the page
 * holds back while a worker that it has invited is in one of the `awaited` states.
 */
function paintBothWays([stateWord, awaited, fault]) {
  const { game } = window;
  const { crew } = game;
  const { notify } = Atomics;
  game.advance(0.25);
  game.draw(181, 322); // Leaves other pixels behind.
  game.compose(1, 322, 181, false);
  if (fault) {
    window.cause(fault);
  }
  Atomics.notify = (seat, word) => {
    notify(seat, word);
    while (awaited.includes(Atomics.load(seat, stateWord))) {
      // A page may not sleep.
    }
  };
  const together = game.paint(322, 181).data.slice();
  Atomics.notify = notify;
  game.crew = undefined;
  const alone = game.paint(322, 181).data;
  game.crew = crew;
  return {
    wrongBytes: together.filter((value, at) => value !== alone[at]).length,
    varied: new Set(alone).size > 100,
    threads: crew.threads(),
  };
}

async function assertPaintsRight(visit, threads, awaited, fault = undefined) {
  const found = await visit.page.evaluate(paintBothWays, [Word.state, awaited, fault]);
  assert.deepEqual(found, { wrongBytes: 0, varied: true, threads });
}

async function awaitWorkers(visit) {
  const states = (word) => window.seats.map((seat) => Atomics.load(seat, word)).join();
  const wanted = [State.idle, State.starting, State.idle].join();
  await visit.eventually(async () => (await visit.page.evaluate(states, Word.state)) === wanted);
  await visit.page.waitForFunction(() => new Set(window.game.draw(64, 36).data).size > 100);
}

async function assertRecoversFrom(visit, fault) {
  visit.messages.length = 0;
  await assertPaintsRight(visit, 1, [State.invited], fault);
  await visit.message(LOST);
  await visit.enter("modes");
  await assertPaintsRight(visit, 1, []);
}

test("workers paint the same pixels, and the page does without those that fail", async (t) => {
  const visit = await prepare(t, { viewport: { width: 320, height: 180 } });
  Object.assign(visit.host, { isolates: true, prelude: meddle });
  await visit.open();
  await awaitWorkers(visit);

  // First a worker takes every band, and then they race the page for them.
  await assertPaintsRight(visit, 4, [State.invited, State.working]);
  for (let frame = 0; frame < 10; frame++) {
    await assertPaintsRight(visit, 4, [State.invited]);
  }
  await assertRecoversFrom(visit, "trap");

  // The browser's copy of the page is isolated too.
  await visit.shelved(SITE.first);
  visit.host.stop();
  await visit.reload();
  await awaitWorkers(visit);
  await assertRecoversFrom(visit, "hang");
});
