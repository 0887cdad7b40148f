// The canvas for text and pixel art, and a hidden one for the scripts that the built-in fonts lack.

const flat = /** @type {HTMLCanvasElement} */ (document.querySelector("#flat"));
const context = /** @type {CanvasRenderingContext2D} */ (flat.getContext("2d", { alpha: false }));
const scratch = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);
/** The top and the height of each block, in cells. A font's blocks would leave gaps. @type {Record<string, number[]>} */
const BLOCKS = { "▀": [0, 0.5], "▄": [0.5, 0.5], "█": [0, 1] };

/** @type {(width: number, height: number) => void} */
function resize(width, height) {
  if (flat.width !== width || flat.height !== height) Object.assign(flat, { width, height });
}

/** @type {import("./instance.js").Functions} */
export const canvasFunctions = {
  showView(name) {
    document.querySelectorAll("canvas").forEach((it) => (it.hidden = (it === flat) === (name === "gpu")));
  },
  drawPixels([width, height], { buffer, byteOffset, length }) {
    resize(width, height);
    context.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width), 0, 0);
  },
  /** @param {[number, string, [string, string, string][][]]} picture */
  drawCells([cellWidth, backdrop, rows]) {
    resize(Math.round(flat.clientWidth * devicePixelRatio), Math.round(flat.clientHeight * devicePixelRatio));
    const [width, height] = [cellWidth * devicePixelRatio, 2 * cellWidth * devicePixelRatio];
    /** @type {(color: string, x: number, y: number, across: number, down: number) => void} */
    const fill = (color, x, y, across, down) => {
      const [left, top, right, bottom] = [x * width, y * height, (x + across) * width, (y + down) * height].map(Math.round);
      context.fillStyle = color;
      context.fillRect(left, top, right - left, bottom - top);
    };
    fill(backdrop, 0, 0, flat.width, flat.height);
    Object.assign(context, { font: `${width / 0.6}px monospace`, textBaseline: "middle" });
    rows.forEach((runs, y) => {
      let x = 0;
      for (const [text, foreground, background] of runs) {
        const symbols = [...text];
        if (background !== backdrop) fill(background, x, y, symbols.length, 1);
        symbols.forEach((symbol, index) => {
          context.fillStyle = foreground;
          // A zero follows a character that takes two cells.
          const room = symbols[index + 1] === "\0" ? 2 * width : width;
          if (symbol in BLOCKS) fill(foreground, x, y + BLOCKS[symbol][0], 1, BLOCKS[symbol][1]);
          else if (symbol > " ") context.fillText(symbol, x * width, (y + 0.53) * height, room);
          x++;
        });
      }
    });
  },
  measureText(text) {
    scratch.font = "bold 100px sans-serif";
    return scratch.measureText(text).width / 100;
  },
  drawText([text, size, [width, height], [x, y]]) {
    Object.assign(scratch.canvas, { width, height });
    scratch.font = `bold ${size}px sans-serif`;
    scratch.fillText(text, x, y);
    return new Uint8Array(scratch.getImageData(0, 0, width, height).data.buffer);
  },
};
