// Two browsers and a desktop in one real club. Each step carries on from the one before.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { launch } from "./browser.js";
import { BrowserMember, Club, DesktopMember } from "./club-members.js";
import { FIXTURES } from "./host.js";
import { SCRATCH } from "./samples.js";

/** A track with art of its own, and a contest on it. */
const FILES = {
  "quay.course": `course "Quay Dash"
    stage quay time=60 traffic=0
    theme quay
    scenery post from=20 to=190 every=10 side=left offset=900
    straight 200
    goal`,
  "quay.theme": "extend palm-strand\nsprite post image=post width=900",
  "post.png": readFileSync(path.join(FIXTURES, "courses/post.png")),
};
const CONTEST = 'contest "Week 1"\ncourse quay.course\nmode trial\ncar coupe\nseed 7';

const club = new Club();
const dee = new DesktopMember();
let browser, ana, bo;

before(async () => {
  await club.start();
  club.owner("set", "name", "Harbour Club");
  dee.keepCourseFiles(FILES);
  dee.start();
  browser = await launch();
  ana = await BrowserMember.open(browser, club.url);
});

after(() => Promise.all([browser?.close(), dee.quit(), club.stop()]));

async function playTrack(member, dawdleSeconds) {
  await member.goHome();
  await member.choose("Online", "Players' tracks", "Quay Dash", "Drive");
  await member.drive(dawdleSeconds);
}

async function openBoard(member) {
  await member.goHome();
  await member.choose("Online", "Boards", "Quay Dash");
}

async function linesOnShow(member) {
  const linesOf = ({ rows }) => rows.filter(({ label }) => /^\d+\. /.test(label));
  const view = await member.until((seen) => linesOf(seen).length > 0);
  return linesOf(view).map(({ label, value }) => `${label} ${value}`);
}

const namesIn = (lines) => lines.map((line) => line.split(" ")[1]);

const showsRank = (member, words) => member.until(({ note }) => note.includes(words));

test("a desktop joins by the address, and publishes a track by finishing it", async () => {
  await dee.goHome();
  await dee.choose("Online");
  await dee.answer("Join a club", new URL(club.url).host);
  await dee.answer("Your name", "Dee");
  await dee.until(({ heading, rows }) => heading === "Harbour Club" && rows.at(-1).value === "Dee");

  await dee.goHome();
  await dee.choose("Workshop", "Quay Dash", "Share", "Publish", "Drive, then publish");
  await dee.drive(8);
  await showsRank(dee, "Online: 1 of 1");
  await dee.until(async () => (await club.get("tracks")).tracks[0]?.author === "Dee");
});

test("the club's own page needs no joining: a signed run is ranked", async () => {
  await playTrack(ana, 6);
  await ana.choose("Sign it");
  await ana.answer("Sign your name", "Ana");
  await ana.hear(/Online: 1 of 2/);
});

test("a second browser comes by invitation, and its results show its rank", async () => {
  club.owner("set", "entry", "invitation");
  const invitation = club.owner("invite").match(/#invite=\S+/)[0];
  bo = await BrowserMember.open(browser, club.url + invitation);
  await bo.answer("Your name", "Bo");
  await bo.hear(/Welcome/);
  await playTrack(bo, 10);
  await showsRank(bo, "Online: 3 of 3");
});

test("all three see the same board", async () => {
  const boards = [];
  for (const member of [ana, bo, dee]) {
    await openBoard(member);
    boards.push(await linesOnShow(member));
  }
  assert.deepEqual(namesIn(boards[0]), ["Ana", "Dee", "Bo"]);
  assert.deepEqual(boards.slice(1), [boards[0], boards[0]]);
});

test("each races another's ghost", async () => {
  for (const [member, ghost, dawdleSeconds, heading, rank] of [
    [ana, "Bo", 14, "Bo wins", "still 1 of 3"],
    [dee, "Ana", 12, "Ana wins", "still 2 of 3"],
    [bo, "Dee", 4, "You win", "Online: 1 of 3"],
  ]) {
    await member.choose(ghost, "Race it as a ghost");
    await member.drive(dawdleSeconds);
    assert.equal((await showsRank(member, rank)).heading, heading);
  }
  await bo.choose("Board");
  assert.deepEqual(namesIn(await linesOnShow(bo)), ["Bo", "Ana", "Dee"]);
});

test("a follow, a like and a report reach the club", async () => {
  await openBoard(ana);
  await ana.choose("Dee", "Follow");
  await ana.until(({ rows }) => rows.some((row) => row.label === "Follow" && row.value === "On"));
  await ana.choose("Report");
  await ana.hear(/Reported/);
  assert.match(club.owner("list", "reports"), /Dee/);
  await ana.tap("Escape");
  await ana.choose("Followed");
  assert.deepEqual(namesIn(await linesOnShow(ana)), ["Ana", "Dee"]);

  await ana.visit(`${club.url}#track=1`);
  await ana.choose("Like");
  await ana.until(({ rows }) => rows.some(({ label }) => label === "Liked"));
  assert.equal((await club.get("tracks/1")).likes, 1);
});

test("runs made while the club is down outlive the game, and count in a contest", async () => {
  for (const [name, bytes] of Object.entries({ ...FILES, "week.contest": CONTEST })) {
    writeFileSync(path.join(SCRATCH, name), bytes);
  }
  club.owner("contest", path.join(SCRATCH, "week.contest"), "--season", "Winter");
  for (const member of [ana, dee]) {
    await member.goHome();
    await member.choose("Online", "Contests", "Week 1", "Drive");
    await member.reach("run");
  }
  await club.stop();
  await Promise.all([ana.drive(9), dee.drive(5)]);
  await Promise.all([ana, dee].map((member) => showsRank(member, "will be sent later")));
  await Promise.all([ana.page.goto("about:blank"), dee.quit()]);

  await club.start();
  dee.start();
  await ana.visit(club.url);
  await Promise.all([ana, dee].map((member) => member.hear(/now has all your runs/)));
  await dee.goHome();
  await dee.choose("Online", "Contests", "Season");
  assert.deepEqual(namesIn(await linesOnShow(dee)), ["Dee", "Ana"]);
  assert.deepEqual([...ana.errors, ...bo.errors], []);
});
