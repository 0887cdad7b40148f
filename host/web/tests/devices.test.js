// What only Chromium lets a test stage.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, Game, PHONE, launch, serve, waitFor } from "./support.js";

let browser;
before(async () => (browser = await launch("chrome")));
after(() => browser.close());
const open = async (t, query, ...rest) => Game.open(t, browser, (await serve(t)).url + query, ...rest);
const first = (script) => (page) => page.evaluateOnNewDocument(script);

test("a lost WebGL context is restored", async (t) => {
  const game = await open(t, "?mode=classic&wrap");
  await game.until((state) => state.renderer === "gpu" && state.tick > 0);
  await game.page.evaluate(() => {
    window.loser = document.querySelector("#glcanvas").getContext("webgl").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await game.untilScreen("paused");
  await game.page.evaluate(() => window.loser.restoreContext());
  await waitFor("the picture", async () => (await game.colours()) > 500);
});

test("without WebGL there are two views, and without WebAssembly a notice", async (t) => {
  const game = await open(t, "", DESKTOP, first(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl" ? null : getContext.call(this, kind, options);
    };
  }));
  assert.equal((await game.state()).renderer, "framebuffer");
  await game.press("1", "3");
  assert.match(await game.text(), /hasnoWebGL/);
  await game.page.evaluateOnNewDocument(() => delete globalThis.WebAssembly);
  await game.page.reload();
  assert.match(await game.page.evaluate(() => document.body.innerText), /needs WebAssembly/);
});

test("the key of an empty slot leaves the game running", async (t) => {
  const game = await open(t, "?mode=classic&wrap&renderer=terminal", DESKTOP);
  await game.press("7", "p");
  await game.untilScreen("paused");
  assert.equal((await game.state()).renderer, "terminal");
});

test("a gamepad's stick steers, and its Start pauses", async (t) => {
  const game = await open(t, "?mode=classic&wrap&renderer=terminal", DESKTOP, first(() => {
    window.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  }));
  await game.page.evaluate(() => (window.pad.axes = [0, -1]));
  await game.until((state) => state.snakes[0].direction === "up");
  await game.page.evaluate(() => (window.pad.buttons[9].pressed = true));
  await game.untilScreen("paused");
});

test("a second mouse button works while the first is held", async (t) => {
  const game = await open(t, "?mode=zombies&bots=1&renderer=terminal");
  await game.page.mouse.move(500, 300);
  await game.page.mouse.down();
  await game.page.mouse.click(500, 300, { button: "middle" });
  await game.until((state) => state.players[0].bombs === 2);
});

test("music and effects are played after the first key", async (t) => {
  const game = await open(t, "?mode=console&renderer=terminal", DESKTOP, first(() => {
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push([this.loop, this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)]);
    };
  }));
  await game.press(" ");
  await game.until((state) => state.snakes[0].score > 0);
  const played = await game.page.evaluate(() => window.played.map(String));
  assert.deepEqual(new Set(played), new Set(["true,true", "false,true"]));
});

test("the page follows the rotation, the pixel ratio, reduced motion and the language", async (t) => {
  const game = await open(t, "", { ...PHONE, deviceScaleFactor: 2 }, async (page) => {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "languages", { value: ["ja-JP"] }));
  });
  const hasSize = (size) => async () => size === (await game.page.$eval("#glcanvas", (it) => `${it.width}x${it.height}`));
  await waitFor("an upright canvas", hasSize("780x1520"));
  await game.page.setViewport({ ...PHONE, width: 760, height: 390, deviceScaleFactor: 2 });
  await waitFor("a turned canvas", hasSize("1520x780"));
  await game.press("1", "ArrowDown", "ArrowLeft", "Enter", "ArrowRight");
  await game.until(({ screen }) => screen.rows.some(({ id, value }) => id === "reduced-motion" && value === "on"));
  assert.match(await game.text(), /設定/);
});

test("the masters think in the worker", async (t) => {
  const game = await open(t, "?mode=versus&bots=3&strength=master&autopilot&renderer=terminal", DESKTOP, first(() => {
    window.answers = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (job instanceof WebAssembly.Module) this.addEventListener("message", ({ data }) => window.answers.push(data[0]));
      postMessage.call(this, job);
    };
  }));
  await game.until((state) => state.tick > 5);
  // An answer begins with the number of its moves.
  assert.deepEqual((await game.page.evaluate(() => window.answers)).slice(1, 5), [3, 3, 3, 3]);
});
