// Loads the game, and calls it for each frame.

import { canvasFunctions } from "./canvas.js";
import { inputFunctions, listen, pollPads } from "./input.js";
import { instantiate } from "./instance.js";
import { painterFunctions, preparePainter } from "./painter.js";
import { game, report, reportFunctions } from "./reports.js";
import { socketFunctions } from "./socket.js";
import { soundFunctions } from "./sound.js";
import { renewClaims, storageFunctions } from "./storage.js";

const MAX_SENTENCES = 100;

/** @type {Worker | undefined} */
let worker;
let jobs = 0;

/** @param {string} text */
function fail(text) {
  const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
  if (notice.hidden) Object.assign(notice, { textContent: text, hidden: false });
  game.step = () => {};
}

/** @type {import("./instance.js").Functions} */
const pageFunctions = {
  visit: () => ({
    link: Object.fromEntries(new URLSearchParams(location.search)),
    host: location.host,
    code: new URLSearchParams(location.hash.slice(1)).get("join"),
    fragment: location.hash,
    locales: navigator.languages,
    prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    usesTouch: matchMedia("(pointer: coarse)").matches,
  }),
  uptime: () => performance.now(),
  date: () => [Date.now(), new Date().getTimezoneOffset()],
  random: (length) => crypto.getRandomValues(new Uint8Array(length)),
  fail: (panic) => fail(`Nibbler has stopped. Load the page again to go on. ${panic}`),
  say(/** @type {[string, string[]]} */ [language, sentences]) {
    const log = /** @type {HTMLElement} */ (document.querySelector("#narration"));
    log.lang = language;
    log.append(...sentences.map((textContent) => Object.assign(document.createElement("div"), { textContent })));
    while (log.children.length > MAX_SENTENCES) log.children[0].remove();
  },
  reload: () => location.replace(location.pathname),
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
  async copy(/** @type {string} */ text) {
    const shared = text.startsWith("nibbler:") ? `${location.origin}${location.pathname}#${text}` : text;
    try {
      await navigator.clipboard.writeText(shared);
      report("copied");
    } catch {
      // A page that came over plain HTTP has no clipboard, and a browser may refuse it.
      setTimeout(() => prompt("", shared));
    }
  },
  chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => importFile(input.files?.[0]);
    input.click();
  },
  startJob(_, job) {
    if (!worker) throw new Error("no worker");
    worker.postMessage(job.slice());
    jobs++;
  },
};

/** @param {File | undefined} file */
async function importFile(file) {
  if (file) report({ import: file.name }, new Uint8Array(await file.slice(0, 32 << 20).arrayBuffer()));
}

/** Without a worker, the game does the jobs itself. @param {WebAssembly.Module} module */
function startWorker(module) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(module);
  worker.onmessage = ({ data }) => {
    jobs--;
    report("jobDone", data);
  };
  worker.onerror = () => {
    worker = undefined;
    for (; jobs > 0; jobs--) report("jobDone", new Uint8Array());
  };
}

async function start() {
  // Not every static server knows the media type that streaming needs.
  const response = await fetch(new URL("nibbler.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  startWorker(module);
  const parts = [canvasFunctions, inputFunctions, painterFunctions, reportFunctions, socketFunctions];
  const functions = Object.assign({}, pageFunctions, soundFunctions, storageFunctions, ...parts);
  const [{ exports, ask }] = await Promise.all([instantiate(module, functions), preparePainter(module)]);

  // A call of the game's can fire an event, which must not enter the game a second time.
  let isBusy = false;
  /** @param {() => void} call */
  const enter = (call) => {
    if (isBusy) return;
    isBusy = true;
    call();
    isBusy = false;
  };
  game.step = () => enter(exports.step);
  const frame = () => {
    requestAnimationFrame(frame);
    pollPads();
    game.step();
    enter(exports.draw);
  };
  listen();
  frame();
  Object.assign(window, { nibbler: { state: () => JSON.parse(new TextDecoder().decode(ask("state"))) } });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) report("hidden");
    renewClaims();
  });
  setInterval(renewClaims, 1000);
  addEventListener("hashchange", () => location.reload());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    importFile(event.dataTransfer?.files[0]);
  });
  // A page that came over plain HTTP has no service worker, and a browser may refuse one.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (globalThis.WebAssembly) {
  start().catch((error) => fail(`Nibbler cannot start: ${error}`));
} else {
  fail("Nibbler needs WebAssembly, which this browser lacks or has turned off.");
}
