import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { DESKTOP, Game, PHONE, desktop, launch, serve, waitFor } from "./support.js";

const heading = (state) => state.snakes[0].direction;

for (const name of ["chrome", "firefox"]) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());
    const open = async (t, query, ...rest) => Game.open(t, browser, (await serve(t)).url + query, ...rest);

    test("a click starts a game, keys steer, and 1, 2 and 3 switch the view", async (t) => {
      const game = await open(t, "");
      const { renderer, screen } = await game.untilScreen("title");
      assert.ok(!screen.rows.some(({ id }) => ["quit", "host", "join"].includes(id)));
      await game.choose("classic");
      await game.untilScreen("intro");
      await game.press("Enter", "ArrowUp");
      await game.until((state) => heading(state) === "up");
      await game.press("p");
      const views = ["terminal", "framebuffer", "gpu"].slice(0, renderer === "gpu" ? 3 : 2);
      for (const [index, view] of views.entries()) {
        await game.press(`${index + 1}`);
        await game.until((state) => state.renderer === view);
        await waitFor(`a picture in ${view}`, async () => (await game.colours()) > 20);
      }
      await game.press("Escape");
      await game.untilScreen("title");
      assert.deepEqual(game.errors, []);
    });

    test("a live region gets the narrator's sentences, and answers a question", async (t) => {
      const game = await open(t, "?width=12&height=12&seed=3&renderer=terminal");
      const said = (text) => waitFor(text, async () => (await game.page.$eval("[role=log]", (log) => log.textContent)).includes(text));
      await said("You ran into a wall or an edge.");
      await game.press("0");
      await said("Score: 0.");
    });

    test("every mode's trace agrees with the desktop's", async (t) => {
      const games = [
        "mode=classic",
        "mode=console&wrap",
        "mode=themed&wrap",
        "level=portals",
        "mode=maze",
        "level=summit",
        "twist=walls,warp,flip,drift,poison,keys,gaps,dark,pickups,race&foods=3",
        "mode=versus&bots=2&strength=master",
        "mode=zombies&bots=1",
        "daily=2026-12-31",
      ];
      for (const query of games) {
        const isDaily = query.startsWith("daily");
        const game = await open(t, `?${query}&autopilot&renderer=terminal${isDaily ? "" : "&seed=7"}`);
        const answer = query.includes("themed") ? "5" : "";
        if (answer) await game.press(answer);
        await game.until((state) => state.tick >= 12);
        await game.press("p");
        const state = await game.untilScreen("paused");
        const size = query.includes("level") ? "" : "30 20 ";
        const words = isDaily ? "daily --date 2026-12-31" : `${size}--${query.replaceAll("&", " --")} --seed 7`;
        const input = answer + "\n".repeat(state.tick + 2);
        const lines = desktop(`${words} --autopilot --renderer headless --lockstep --trace -`, { input });
        const same = lines.trim().split("\n").map(JSON.parse).find((line) => line.tick === state.tick);
        const ofGame = (line) => ({ ...line, renderer: 0, phase: 0, screen: 0 });
        assert.deepEqual(ofGame(state), ofGame(same), query);
        await game.page.close();
      }
    });

    test("on a phone, one stroke makes two turns, and the buttons pause and switch the view", async (t) => {
      const game = await open(t, "?width=60&height=60&wrap&tick=200&renderer=framebuffer", PHONE);
      const { body } = (await game.state()).snakes[0];
      await game.swipe([0, -40], [-40, 0]);
      const turned = await game.until((state) => heading(state) === "left");
      assert.ok(turned.snakes[0].alive && turned.snakes[0].body[0][1] < body[0][1]);
      await game.frames();
      await game.page.touchscreen.tap(...game.button(1, 3));
      await game.untilScreen("paused");
      await game.frames();
      await game.page.touchscreen.tap(...game.button(1, 3));
      await game.until((state) => state.renderer !== "framebuffer");
      const view = await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, `${getSelection()}`]);
      assert.deepEqual(view, [0, 0, 1, ""]);
    });

    test("on a phone, a ship turns and fires for as long as its buttons are held", async (t) => {
      const game = await open(t, "?mode=zombies&bots=1&seed=4&renderer=framebuffer", PHONE);
      await game.swipe([0, 40]);
      await game.frames();
      const start = (await game.state()).players[0].heading;
      let finger = await game.page.touchscreen.touchStart(...game.button(4, 5));
      await game.until((state) => state.bullets.filter(({ owner }) => owner === 0).length > 1);
      await finger.end();
      finger = await game.page.touchscreen.touchStart(...game.button(0, 5));
      await game.until((state) => state.players[0].heading !== start);
      await finger.end();
    });

    test("on a phone, no text names a key, and a field brings up the keyboard", async (t) => {
      const game = await open(t, "?renderer=terminal", PHONE);
      await game.choose("settings");
      await game.untilScreen("settings");
      const text = await game.text();
      assert.match(text, /Language.*Back/);
      assert.doesNotMatch(text, /Enter|Esc|Arrows|Left/);
      await game.choose("name");
      await waitFor("the field's focus", () => game.page.evaluate(() => document.activeElement.id === "field"));
      await game.page.evaluate(() => document.execCommand("insertText", false, "ü蛇"));
      await game.press("Enter");
      await game.until(({ screen }) => screen.rows[1].value === "Playerü蛇");
    });

    test("a wrong link leads to the title screen, and says what is wrong", async (t) => {
      const game = await open(t, "?mode=versos&renderer=terminal", DESKTOP);
      await game.untilScreen("title");
      assert.match(await game.text(), /mode=versos.*versus/);
    });
  });
}
