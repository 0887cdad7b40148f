import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, Game, desktop, launch, root, scratch, serve, waitFor } from "./support.js";

let browser;
before(async () => (browser = await launch("chrome")));
after(() => browser.close());

const TEXT = "?renderer=terminal";
const SHORT_GAME = `${TEXT}&width=6&height=6&autopilot&tick=0&seed=`;
const scores = async (game) => (await game.files())["nibbler/scores.jsonl"]?.match(/"score":/g)?.length;

async function importFile(game, path) {
  await game.choose("settings");
  await game.untilScreen("settings");
  const [chooser] = await Promise.all([game.page.waitForFileChooser(), game.choose("import")]);
  await chooser.accept([path]);
}

test("a hidden tab pauses and saves, another tab goes on with its game, and the first lets go", async (t) => {
  const { url } = await serve(t);
  const first = await Game.open(t, browser, `${url}${TEXT}&mode=classic&tick=60`);
  await first.press(" ");
  await first.until((state) => state.snakes[0].score > 0);
  const second = await Game.open(t, browser, url + TEXT);
  const left = await first.untilScreen("paused");
  await second.page.reload();
  await second.choose("continue");
  assert.deepEqual((await second.untilScreen("paused")).snakes, left.snakes);
  await second.press("p");
  await second.until((state) => state.tick > left.tick);
  await second.press("Escape");
  await second.untilScreen("title");
  await first.page.bringToFront();
  await first.untilScreen("title");
});

test("a closed tab's game can be continued, in Firefox too", async (t) => {
  const firefox = await launch("firefox");
  try {
    for (const each of [browser, firefox]) {
      const { url } = await serve(t);
      const first = await Game.open(t, each, `${url}${TEXT}&mode=classic&tick=60`);
      await first.press(" ");
      const { tick } = await first.until((state) => state.snakes[0].score > 0);
      await first.page.goto("about:blank");
      await first.page.close();
      const second = await Game.open(t, each, url + TEXT);
      await second.choose("continue");
      assert.ok((await second.untilScreen("paused")).tick >= tick);
      await second.page.close();
    }
  } finally {
    await firefox.close();
  }
});

test("two tabs keep each other's scores", async (t) => {
  const { url } = await serve(t);
  const first = await Game.open(t, browser, url + SHORT_GAME + 1);
  await first.untilScreen("end");
  await (await Game.open(t, browser, url + SHORT_GAME + 2)).untilScreen("end");
  await first.page.bringToFront();
  await first.press("r", " ");
  await waitFor("three scores", async () => (await scores(first)) === 3);
});

test("storage that is full or refused is reported, and the game goes on", async (t) => {
  const fill = () => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // The next one is smaller.
      }
    }
  };
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => atob("?") });
  for (const [script, notice] of [[fill, /storageisfull/], [refuse, /keepsnothing/]]) {
    const prepare = (page) => page.evaluateOnNewDocument(script);
    const game = await Game.open(t, browser, (await serve(t)).url + SHORT_GAME + 1, DESKTOP, prepare);
    await waitFor(notice, async () => notice.test(await game.text()));
    await game.until((state) => state.phase === "won");
  }
});

test("old replays make room for a new score", async (t) => {
  const game = await Game.open(t, browser, (await serve(t)).url + SHORT_GAME + 1);
  await game.untilScreen("end");
  await game.page.evaluate(() => {
    const replay = Object.keys(localStorage).find((key) => key.includes("/replays/"));
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(replay, localStorage.getItem(replay) + "x".repeat(size));
      } catch {
        // The next one is smaller.
      }
    }
  });
  await game.press("r", " ");
  await waitFor("two scores", async () => (await scores(game)) === 2);
});

test("an export opens on the desktop, and the desktop's folder and replay can be imported", async (t) => {
  const [{ url }, folder] = [await serve(t), scratch(t)];
  const game = await Game.open(t, browser, url + SHORT_GAME + 1);
  await game.untilScreen("end");
  await (await game.page.createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
  await game.press("Escape");
  await game.choose("settings");
  await game.untilScreen("settings");
  await game.choose("export");
  await waitFor("the download", () => existsSync(join(folder, "nibbler.zip")));
  execFileSync("unzip", ["-q", "nibbler.zip"], { cwd: folder });
  const home = join(folder, "nibbler");
  const [{ replay }] = JSON.parse(desktop("scores --json", { home }));
  desktop(`replay ${replay} --verify`);

  const record = join(folder, "desktop.replay");
  const words = `6 6 --seed 5 --name Ada --autopilot --renderer headless --lockstep --record ${record} --trace -`;
  const end = JSON.parse(desktop(words, { home, input: "\n".repeat(600) }).trim().split("\n").pop());
  execFileSync("zip", ["-qr", "desktop.zip", "nibbler"], { cwd: folder });
  await game.press("Escape");
  await importFile(game, join(folder, "desktop.zip"));
  await game.untilScreen("title");
  assert.equal(await scores(game), 2);
  await importFile(game, record);
  await game.untilScreen("replay");
  await game.press("End");
  assert.deepEqual((await game.until((state) => state.phase === "won")).snakes, end.snakes);
});

test("the page can be installed, works offline, and takes an update whole", async (t) => {
  const site = await serve(t);
  const requests = [];
  const game = await Game.open(t, browser, site.url + TEXT, DESKTOP, (page) => page.on("request", (it) => requests.push(it.url())));
  // The manifest, and so an icon, may come from a version that has taken over since the page loaded.
  const versions = () => game.page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/\/\w{12}\/(?!icon)/) ?? []))]);
  const [old] = await versions();
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await (await game.page.createCDPSession()).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);

  const next = join(scratch(t), "web");
  cpSync(join(root, "dist/web"), next, { recursive: true });
  renameSync(join(next, old), join(next, "0123456789ab"));
  for (const name of readdirSync(next).filter((name) => name.includes("."))) {
    writeFileSync(join(next, name), readFileSync(join(next, name), "utf8").replaceAll(old.slice(1, -1), "0123456789ab"));
  }
  site.folder = next;
  const versionsAfterReload = async () => {
    await game.page.reload();
    await game.untilScreen("title");
    return versions();
  };
  assert.deepEqual(await versionsAfterReload(), [old]);
  await game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated") await new Promise((resolve) => (worker.onstatechange = resolve));
  });
  assert.deepEqual(await versionsAfterReload(), ["/0123456789ab/"]);
  site.stop();
  await game.page.goto(`${site.url}${TEXT}&mode=arcade`);
  await game.until((state) => state.mode === "arcade");
  assert.deepEqual(requests.filter((url) => !url.startsWith(site.url)), []);
});
