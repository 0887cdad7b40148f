// Browsers, a static server and the desktop's game, all on loopback.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const PHONE = { width: 390, height: 760, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1000, height: 640 };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const TIMEOUT_MS = 60_000;

export function launch(browser, args = []) {
  if (browser === "firefox") return puppeteer.launch({ browser, executablePath: "/usr/bin/firefox-esr" });
  // No test may reach any host but this one.
  const offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const softwareGl = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  return puppeteer.launch({ executablePath: "/usr/bin/chromium", args: ["--no-sandbox", offline, ...softwareGl, ...args] });
}

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "nibbler-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Serves the page from a folder that is not the root. Each port is a new origin, with empty storage. */
export async function serve(t) {
  const site = { folder: join(root, "dist/web") };
  const server = createServer(({ url }, response) => {
    const path = url.split("?")[0].replace("/games/snake/", "") || "index.html";
    try {
      const body = readFileSync(join(site.folder, path));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/snake/`;
  site.stop = () => server.close().closeAllConnections();
  t.after(site.stop);
  return site;
}

export async function waitFor(what, attempt) {
  for (const began = Date.now(); Date.now() - began < TIMEOUT_MS; await pause(20)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

export class Game {
  /** `prepare` gets the page before it loads. */
  static async open(t, browser, url, viewport = DESKTOP, prepare = () => {}) {
    const game = Object.assign(new Game(), { page: await browser.newPage(), viewport, errors: [] });
    t.after(() => game.page.isClosed() || game.page.close());
    game.page.on("pageerror", (error) => game.errors.push(error.message));
    game.page.on("console", (message) => message.type() === "error" && game.errors.push(message.text()));
    const isFirefox = (await browser.version()).toLowerCase().includes("firefox");
    await game.page.setViewport(isFirefox ? { width: viewport.width, height: viewport.height } : viewport);
    await prepare(game.page);
    await game.page.goto(url);
    await game.until(() => true);
    return game;
  }

  state() {
    return this.page.evaluate(() => window.nibbler?.state()).catch(() => undefined);
  }

  until(isWanted) {
    const what = async () => `${isWanted} in ${JSON.stringify(await this.state())?.slice(0, 700)} ${this.errors}`;
    return waitFor(what, async () => {
      const state = await this.state();
      return state && isWanted(state) && state;
    });
  }

  untilScreen(id) {
    return this.until((state) => state.screen.id === id);
  }

  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Finds a row by where the cursor follows a pointer, and then taps or clicks it. */
  async choose(id) {
    await this.until(() => true);
    // The note of the row under the cursor can move the rows, so the row is found again from there.
    await this.find(id);
    const point = await this.find(id);
    await (this.viewport.hasTouch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  /** Puts the cursor on a row, and returns a point of it in the last frame. */
  async find(id) {
    await this.frames();
    return waitFor(`the row ${id}`, () =>
      this.page.evaluate((id) => {
        const hover = (x, y) => {
          dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y, pointerType: "mouse", button: -1 }));
          return nibbler.state().screen.selected;
        };
        const grid = [];
        for (let y = 6; y < innerHeight; y += 14) for (let x = 15; x < innerWidth; x += 30) grid.push([x, y]);
        // The cursor stays where it is over a gap, so it is moved off the row before each try.
        const elsewhere = grid.find((point) => ![id, hover(...grid[0])].includes(hover(...point))) ?? grid[0];
        const hits = grid.filter((point) => (hover(...elsewhere), hover(...point) === id));
        const middle = hits[hits.length >> 1];
        if (middle) hover(...middle);
        return middle;
      }, id),
    );
  }

  /** The middle of one of the buttons at the bottom. */
  button(index, count) {
    return [((index + 0.5) * this.viewport.width) / count, this.viewport.height - 20];
  }

  /** One stroke of a finger, with a leg for each pair of distances. */
  async swipe(...legs) {
    let [x, y] = [190, 400];
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (const [right, down] of legs) await finger.move((x += right), (y += down));
    await finger.end();
  }

  /** The text on the canvas, in the next frame of the terminal's view. */
  async text() {
    return this.page.evaluate(async () => {
      const [rows, { fillText }] = [[], CanvasRenderingContext2D.prototype];
      CanvasRenderingContext2D.prototype.fillText = (symbol) => rows.push(symbol);
      for (const height of ["99%", ""]) {
        document.querySelector("main").style.height = height;
        for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
      }
      CanvasRenderingContext2D.prototype.fillText = fillText;
      return rows.join("");
    });
  }

  /** How many colours a screenshot has. A blank page has one. */
  async colours() {
    const input = await this.page.screenshot();
    return Number(execFileSync("convert", ["png:-", "-format", "%k", "info:"], { input }));
  }

  files() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

/** Runs the desktop's game to its end, and returns its standard output. */
export function desktop(words, { home, input = "" } = {}) {
  const env = { PATH: process.env.PATH, ...(home && { NIBBLER_HOME: home }) };
  return execFileSync(join(root, "nibbler"), words.split(" "), { env, input, stdio: "pipe", maxBuffer: 1 << 28 }).toString();
}

/** Starts a program that is ended with the test. Its output collects in `output`. */
export function start(t, program, args, env = {}) {
  const child = spawn(program, args, { env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env } });
  child.output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (child.output += data));
  t.after(() => child.kill());
  return child;
}
