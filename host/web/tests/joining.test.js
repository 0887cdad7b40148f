import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Game, PHONE, launch, root, scratch, start, waitFor } from "./support.js";

const NIBBLER = join(root, "nibbler");
const HOST = "host 40 30 --bind 127.0.0.1:0 --audio none --input none";
const address = (host) => waitFor(() => host.output, () => host.output.match(/127\.0\.0\.1:\d+/)?.[0]);

for (const name of ["chrome", "firefox"]) {
  test(`${name} joins a desktop's match by its link, and gets its seat back`, async (t) => {
    const home = scratch(t);
    const words = `${HOST} --web --wrap --renderer headless --autopilot --trace ${home}/trace`;
    const host = start(t, NIBBLER, [...words.split(" "), "--code", "a b&ü+"], { NIBBLER_HOME: home });
    const link = `http://${await address(host)}/?renderer=framebuffer#join=a%20b%26%C3%BC%2B`;
    const browser = await launch(name);
    try {
      // A client that says nothing, and one that says nonsense, must hold up nobody.
      const [ip, port] = (await address(host)).split(":");
      for (const text of ["", "\0garbage\r\n\r\n"]) connect(port, ip).on("error", () => {}).unref().write(text);
      const game = await Game.open(t, browser, link, PHONE);
      await game.until((state) => state.seat === 1 && state.tick > 0 && state.snakes[1].alive);
      await game.swipe([0, -40]);
      const state = await game.until((state) => state.snakes[1].direction === "up");
      await waitFor("the host's line", () => {
        const lines = readFileSync(`${home}/trace`, "utf8").split("\n").slice(0, -1).map(JSON.parse);
        return lines.some((line) => line.tick === state.tick && JSON.stringify(line.snakes) === JSON.stringify(state.snakes));
      });
      await game.page.reload();
      await game.until((state) => state.mode === "versus" && state.seat === 1);
      await game.page.close();
    } finally {
      await browser.close();
    }
  });
}

test("a decoder reads the link from each front end", async (t) => {
  const home = scratch(t);
  const server = start(t, "Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const DISPLAY = `:${await waitFor("a display", () => server.output.match(/^\d+$/m)?.[0])}`;
  const xterm = ["xterm", "-fa", "DejaVu Sans Mono", "-fs", "12", "-geometry", "80x24", "-e"];
  for (const renderer of ["terminal", "framebuffer", "gpu"]) {
    const words = [...(renderer === "terminal" ? xterm : []), NIBBLER, ...`${HOST} --web --renderer ${renderer}`.split(" ")];
    const code = `ABCD-EFGH-JKMN-${renderer.slice(0, 4)}`;
    const host = start(t, words[0], words.slice(1), { DISPLAY, NIBBLER_HOME: home, NIBBLER_CODE: code });
    await waitFor(`the code in ${renderer}`, () => {
      execFileSync("import", ["-display", DISPLAY, "-window", "root", `${home}/screen.png`]);
      const link = spawnSync("zbarimg", ["--quiet", "--raw", `${home}/screen.png`]).stdout.toString();
      return new RegExp(`^http://127.0.0.1:\\d+/#join=${code}\n$`).test(link);
    });
    host.kill();
  }
});

test("without --web no TCP port opens, and a game without the page says how to get it", async (t) => {
  const home = scratch(t);
  const host = start(t, NIBBLER, `${HOST} --dedicated`.split(" "), { NIBBLER_HOME: home });
  await assert.rejects(fetch(`http://${await address(host)}/`), (error) => error.cause.code === "ECONNREFUSED");
  execFileSync("cp", [NIBBLER, home]);
  assert.ok(existsSync(join(root, "lib/nibbler/web/index.html")));
  const bare = spawnSync(`${home}/nibbler`, `${HOST} --dedicated --web`.split(" "), { env: { NIBBLER_HOME: home } });
  assert.equal(bare.status, 1);
  assert.match(`${bare.stderr}`, /make dist-web/);
});
