// The editor under a finger, and levels and replays that go between the page and the desktop.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, Game, PHONE, desktop, launch, scratch, serve, waitFor } from "./support.js";

const CORRIDOR = "name = Corridor\nedges = solid\n..>.*.*.\n........\n.\n.\n.\n.\n";
let browser;
before(async () => (browser = await launch("chrome")));
after(() => browser.close());

const catchCopies = (page) =>
  page.evaluateOnNewDocument(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
const copied = (game) => waitFor("a copy", () => game.page.evaluate(() => window.copied));

test("a level that a finger draws outlasts its tab, and its link is won on the desktop", async (t) => {
  const { url } = await serve(t);
  const first = await Game.open(t, browser, url, PHONE);
  await first.choose("editor");
  await first.untilScreen("editor");
  await first.frames();
  await first.swipe([0, -40], [60, 0]);
  await first.page.close();

  const game = await Game.open(t, browser, url, PHONE, catchCopies);
  await game.choose("editor");
  await game.untilScreen("editor");
  await game.frames();
  await game.page.touchscreen.tap(...game.button(2, 3));
  const link = await copied(game);
  assert.ok(link.startsWith(`${url}#nibbler:1L`), link);
  const trace = desktop(`${link} --slots headless --lockstep --trace - --seed 1 --autopilot`, { input: "\n".repeat(900) });
  const last = JSON.parse(trace.trim().split("\n").at(-1));
  assert.deepEqual([last.phase, last.width, last.height], ["won", 14, 20]);
  assert.ok(last.walls.length >= 3);
  assert.deepEqual(game.errors, []);
});

test("a link opens a level or a replay, and says when it is cut short", async (t) => {
  const [{ url }, folder] = [await serve(t), scratch(t)];
  const [level, replay] = ["corridor.level", "game.replay"].map((name) => join(folder, name));
  writeFileSync(level, CORRIDOR);
  desktop(`12 9 --slots headless --lockstep --autopilot --record ${replay}`, { input: "\n".repeat(200) });
  const [levelCode, replayCode] = [level, replay].map((file) => desktop(`share ${file}`).trim());
  const open = (code) => Game.open(t, browser, `${url}?renderer=terminal#${code}`, DESKTOP);

  await (await open(`${levelCode.slice(0, 20)}%0A%20${levelCode.slice(20)}`)).until((state) => state.phase === "won");
  const watcher = await open(replayCode);
  await watcher.untilScreen("replay");
  await watcher.press("g");
  assert.equal((await watcher.untilScreen("play")).width, 12);
  assert.match(await (await open(replayCode.slice(0, -3))).text(), /cutshort/);
});

test("a code that is pasted and a file that is dropped are opened", async (t) => {
  const level = join(scratch(t), "corridor.level");
  writeFileSync(level, CORRIDOR);
  const game = await Game.open(t, browser, (await serve(t)).url + "?renderer=terminal");
  await game.page.evaluate((code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", code);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, desktop("share eruption"));
  await game.until((state) => state.screen.id === "play" && state.twists.length > 0);
  await game.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "corridor.level"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, readFileSync(level, "utf8"));
  await game.until((state) => state.phase === "won" && state.width === 8);
});
