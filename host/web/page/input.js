// Keys, the keyboard on a phone's screen, the mouse, fingers and gamepads. The numbers are the plugin ABI's.

import { report } from "./reports.js";

const [KEY_DOWN, KEY_REPEAT, KEY_UP] = [1, 2, 3];
const [POINTER_MOVE, POINTER_PRESS, POINTER_RELEASE] = [1, 2, 3];
const TOUCH = { pointerdown: 1, pointermove: 2, pointerup: 3, pointercancel: 4 };
const [WHEEL_UP, WHEEL_DOWN] = [4, 5];
/** For each of the browser's buttons: the ABI's number, and its bit in `buttons`. */
const MOUSE_BUTTONS = [[1, 1], [3, 4], [2, 2]];
const [PAD_CONNECTED, PAD_DISCONNECTED, PAD_PRESS, PAD_RELEASE] = [1, 2, 3, 4];
/** A touchpad scrolls by pixels, and this many make a notch. */
const NOTCH = 50;
/** The hidden field is never empty, or a phone's keyboard would not report Backspace. */
const FILLER = " ".repeat(300);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("#field"));
let [isTyping, typed, scrolled] = [false, FILLER, 0];
/** The buttons that are down on each pad. @type {Map<number, boolean[]>} */
const pads = new Map();

/** @type {(key: string) => void} */
const tap = (key) => [KEY_DOWN, KEY_UP].forEach((kind) => report({ key: [kind, key, ""] }));

/** @param {MouseEvent} event */
function position({ clientX, clientY }) {
  const { left, top } = main.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function listen() {
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isBrowsers = isShortcut || ["F5", "F11", "F12"].includes(event.key);
    const isFields = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
    if (isBrowsers || isFields) return;
    event.preventDefault();
    report({ key: [event.repeat ? KEY_REPEAT : KEY_DOWN, event.key, event.code] });
  });
  addEventListener("keyup", ({ key, code }) => report({ key: [KEY_UP, key, code] }));
  addEventListener("paste", (event) => {
    event.preventDefault();
    report({ paste: event.clipboardData?.getData("text") ?? "" });
  });
  // A phone's keyboard rewrites whole words, so only the field's text tells what was typed.
  field.addEventListener("input", () => {
    const [before, after] = [[...typed], [...field.value]];
    typed = field.value;
    const differs = before.findIndex((character, index) => character !== after[index]);
    const kept = differs < 0 ? before.length : differs;
    [...before.slice(kept).map(() => "Backspace"), ...after.slice(kept)].forEach(tap);
  });
  for (const type of /** @type {(keyof TOUCH)[]} */ (Object.keys(TOUCH))) {
    addEventListener(type, (event) => {
      if (event.pointerType === "mouse") {
        // While one button is held, a press or a release of another comes as a move.
        const [button, bit] = MOUSE_BUTTONS[event.button] ?? [0, 0];
        const kind = button === 0 ? POINTER_MOVE : event.buttons & bit ? POINTER_PRESS : POINTER_RELEASE;
        report({ mouse: [kind, button, ...position(event)] });
      } else {
        report({ touch: [TOUCH[type], event.pointerId >>> 0, ...position(event)] });
      }
    });
  }
  addEventListener("wheel", (event) => {
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : NOTCH * event.deltaY;
    if (Math.abs(scrolled) < NOTCH) return;
    report({ mouse: [scrolled < 0 ? WHEEL_UP : WHEEL_DOWN, 0, ...position(event)] });
    scrolled = 0;
  });
  addEventListener("contextmenu", (event) => event.preventDefault());
  // The click that follows a tap would take the focus from the field.
  addEventListener("mousedown", (event) => void (isTyping && event.preventDefault()));
  addEventListener("focus", () => report({ focus: true }));
  addEventListener("blur", () => report({ focus: false }));
  new ResizeObserver(reportSize).observe(main);
  reportSize();
}

function reportSize() {
  report({ resize: [Math.max(main.clientWidth, 1), Math.max(main.clientHeight, 1)] });
}

/** The Gamepad API has no events for buttons. The left stick counts as the D-pad. */
export function pollPads() {
  const connected = (navigator.getGamepads?.() ?? []).flatMap((pad) => pad ?? []);
  for (const index of pads.keys()) {
    if (connected.every((pad) => pad.index !== index) && pads.delete(index)) {
      report({ pad: [PAD_DISCONNECTED, index, 0] });
    }
  }
  for (const { index, buttons, axes: [x = 0, y = 0] } of connected) {
    const before = pads.get(index);
    if (!before) report({ pad: [PAD_CONNECTED, index, 0] });
    const now = buttons.map((button) => button.pressed);
    [-y, y, -x, x].forEach((tilt, way) => (now[12 + way] ||= tilt > 0.6));
    pads.set(index, now);
    now.forEach((isDown, button) => {
      if (isDown !== (before?.[button] ?? false)) report({ pad: [isDown ? PAD_PRESS : PAD_RELEASE, index, button] });
    });
  }
}

/** @type {import("./instance.js").Functions} */
export const inputFunctions = {
  setTyping(/** @type {boolean} */ isOn) {
    if (isOn === isTyping) return;
    isTyping = isOn;
    field.value = typed = FILLER;
    if (isOn) field.focus();
    else field.blur();
  },
};
