// The queue of what has happened, which the game takes at its next step. `src/events.rs` has the forms.

/** @type {unknown[]} */
const reports = [];
/** @type {Uint8Array[]} */
const attachments = [];

export const game = { step() {} };

/** The game takes the report at once, so that it can do what a browser allows only in an input's handler.
 * @param {unknown} what
 * @param {Uint8Array} [bytes]
 */
export function report(what, bytes) {
  reports.push(what);
  if (bytes) attachments.push(bytes);
  game.step();
}

/** @type {import("./instance.js").Functions} */
export const reportFunctions = {
  takeReports: () => reports.splice(0),
  takeBytes: () => attachments.shift(),
};
