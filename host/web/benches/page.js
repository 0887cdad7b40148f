// The page's size, its start beside a bare macroquad page, and its frames. `make bench-web` runs this.

import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DESKTOP, Game, PHONE, launch, root, scratch, serve, waitFor } from "../tests/support.js";

const cleanups = [];
const run = { after: (cleanup) => cleanups.unshift(cleanup) };
const quantile = (values, share) => values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const site = await serve(run);
const version = join(site.folder, readdirSync(site.folder).find((name) => !name.includes(".")));

const loaded = readdirSync(version).filter((name) => !name.endsWith(".png")).map((name) => join(version, name));
const size = [...loaded, join(site.folder, "index.html")].reduce((sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length, 0);
console.log(`first download, with gzip: ${(size / 1e6).toFixed(2)} MB`);

const bare = await serve(run);
bare.folder = scratch(run);
cpSync(join(version, "gl.js"), join(bare.folder, "gl.js"));
cpSync(join(root, process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/web/examples/bare.wasm"), join(bare.folder, "bare.wasm"));
const page = `<canvas id="glcanvas" style="width: 100vw; height: 100vh"></canvas><script src="gl.js"></script>
<script>WebAssembly.compileStreaming = undefined; load("bare.wasm")</script>`;
writeFileSync(join(bare.folder, "index.html"), page);

const browser = await launch("chrome");

/** The time from the start of the navigation until the first frame has been drawn, with an empty cache. */
async function startTime(url) {
  const context = await browser.createBrowserContext();
  const tab = await context.newPage();
  await tab.setViewport(DESKTOP);
  await tab.evaluateOnNewDocument(() => {
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (mask) {
      queueMicrotask(() => (window.drawnAt ??= performance.now()));
      clear.call(this, mask);
    };
  });
  await tab.goto(url);
  const time = await waitFor("a frame", () => tab.evaluate(() => window.drawnAt));
  await context.close();
  return time;
}

const starts = [[], []];
for (let round = 0; round < 7; round++) {
  for (const [index, { url }] of [site, bare].entries()) starts[index].push(await startTime(url));
}
const [own, plain] = starts.map((times) => quantile(times, 0.5));
console.log(`start: ${own.toFixed(0)} ms, bare macroquad ${plain.toFixed(0)} ms, ratio ${(own / plain).toFixed(1)}`);

for (const [query, slowdown] of [
  ["mode=classic&length=40", 4],
  ["mode=zombies&bots=1", 4],
  ["mode=versus&bots=7&strength=medium", 1],
  ["mode=versus&bots=7&strength=master", 1],
]) {
  const game = await Game.open(run, browser, `${site.url}?${query}&autopilot&seed=3`, PHONE, (tab) =>
    tab.evaluateOnNewDocument(() => {
      const request = requestAnimationFrame;
      window.frameTimes = [];
      window.requestAnimationFrame = (callback) =>
        request(() => {
          const began = performance.now();
          callback();
          window.frameTimes.push(performance.now() - began);
        });
    }),
  );
  await game.until((state) => state.tick > 10);
  await game.page.emulateCPUThrottling(slowdown);
  await game.page.evaluate(() => (window.frameTimes = []));
  const times = await waitFor("frames", () => game.page.evaluate(() => window.frameTimes.length > 200 && window.frameTimes));
  const [median, slow] = [0.5, 0.95].map((share) => quantile(times, share).toFixed(1));
  console.log(`${query}, CPU slowed ${slowdown} times: ${median} ms of script a frame, 95th percentile ${slow}`);
  await game.page.close();
}
await browser.close();
for (const cleanup of cleanups) await cleanup();
