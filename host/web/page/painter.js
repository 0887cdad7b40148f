// The instance that paints in 3D, on miniquad's `gl.js`. A new one takes over when WebGL has been lost.

import { canvasFunctions } from "./canvas.js";
import { instantiate } from "./instance.js";
import { report } from "./reports.js";

/** `gl.js` keeps its imports, and the instance that they work on, in global variables. */
const miniquad = /** @type {Record<string, any>} */ (globalThis);
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#glcanvas"));
// `gl.js` opens an alert for either of these that is missing.
const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
const hasWebGl = ["OES_vertex_array_object", "WEBGL_depth_texture"].every((name) => gl?.getExtension(name));
/** @type {import("./instance.js").Instance | undefined} */
let painter;

/** @param {WebAssembly.Module} module */
export async function preparePainter(module) {
  const create = async () => {
    // The page has its own loop and its own input.
    const imports = { ...miniquad.importObject.env, run_animation_loop() {}, set_window_size() {} };
    painter = await instantiate(module, canvasFunctions, imports);
    Object.assign(miniquad, { wasm_exports: painter.exports, wasm_memory: painter.exports.memory });
    // macroquad takes the pixel ratio only when it starts.
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", replace, { once: true });
  };
  const replace = () => create().then(() => report("newPainter"));
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    painter = undefined;
    report("hidden");
  });
  canvas.addEventListener("webglcontextrestored", replace);
  if (hasWebGl) await create();
}

/** @type {import("./instance.js").Functions} */
export const painterFunctions = {
  hasWebGl: () => hasWebGl,
  startPainter(_, request) {
    if (!painter) throw new Error("no WebGL");
    painter.ask("paint", request);
  },
  askPainter: (_, request) => painter?.ask("paint", request),
  paintFrame(_, request) {
    if (!painter) return;
    painter.ask("paint", request);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((it) => Math.round(it * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    painter.exports.resize(width, height);
    painter.exports.frame();
  },
};
