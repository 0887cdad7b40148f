// Files in local storage. A file's key is its path, and its value is the time of its last change in
// milliseconds, a colon, and a character for each byte. `claim:PATH` says which tab has a file open.

/** A tab renews its claims while it is shown, so those of a tab that was killed end after this time. */
const CLAIM_MS = 3000;
/** The game keeps only the last few replays that have the name which it gave them. */
const DISPOSABLE = /^nibbler\/replays\/\d{4}-\d\d-\d\d-\d{6}-[a-z]+-[\da-f]{8}\.replay$/;

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** The path of each claim of this tab's. @type {Map<number, string>} */
const claims = new Map();
/** The time of each file when this tab last claimed or changed it. @type {Map<string, number>} */
const knownTimes = new Map();
let lastClaim = 0;

/** @param {string} path */
function read(path) {
  const value = localStorage.getItem(path);
  if (value === null) throw new DOMException(path, "NotFoundError");
  const colon = value.indexOf(":");
  return { modified: Number(value.slice(0, colon)), contents: value.slice(colon + 1) };
}

/** @type {(path: string) => number} */
const timeOf = (path) => parseInt(localStorage.getItem(path) ?? "") || 0;

/** Where storage is full, the oldest of the last games' replays make room.
 * @type {(path: string, start: string, bytes: Uint8Array) => void}
 */
function write(path, start, bytes) {
  const modified = Math.max(Date.now(), timeOf(path) + 1);
  try {
    localStorage.setItem(path, `${modified}:${start}${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}`);
    knownTimes.set(path, modified);
  } catch (error) {
    const [oldest] = Object.keys(localStorage).filter((key) => DISPOSABLE.test(key)).sort();
    if (!oldest) throw error;
    localStorage.removeItem(oldest);
    write(path, start, bytes);
  }
}

/** @param {string} path */
function claimOf(path) {
  const [owner, until] = localStorage.getItem(`claim:${path}`)?.split(" ") ?? [];
  return { owner, isLive: Number(until) > Date.now() };
}

/** @type {(path: string, until: number) => void} */
function mark(path, until) {
  try {
    localStorage.setItem(`claim:${path}`, `${tab} ${until}`);
  } catch {
    // Storage that is full must still let a saved game be opened or deleted.
  }
}

/** @param {string} path */
function claim(path) {
  mark(path, Date.now() + CLAIM_MS);
  knownTimes.set(path, timeOf(path));
  claims.set(++lastClaim, path);
  return lastClaim;
}

/** Whether another tab has a file that this one has claimed, or has changed it. @type {(path: string) => boolean} */
const isTaken = (path) => ![tab, undefined].includes(claimOf(path).owner) || timeOf(path) !== knownTimes.get(path);

/** A hidden tab has saved its game, and lets another tab go on with it. It then starts afresh. */
export function renewClaims() {
  for (const path of claims.values()) {
    if (path.endsWith(".saved") && isTaken(path) && !document.hidden) {
      claims.clear();
      location.replace(location.pathname);
    } else if (!isTaken(path)) {
      mark(path, document.hidden ? 0 : Date.now() + CLAIM_MS);
    }
  }
}

/** @type {import("./instance.js").Functions} */
export const storageFunctions = {
  listFiles: (folder) => Object.keys(localStorage).filter((key) => key.startsWith(folder)),
  fileMetadata(path) {
    const { contents, modified } = read(path);
    return [contents.length, modified];
  },
  readFile: (path) => Uint8Array.from(read(path).contents, (character) => character.charCodeAt(0)),
  writeFile(path, bytes) {
    write(path, "", bytes);
    return claim(path);
  },
  claimFile(path) {
    read(path);
    if (claimOf(path).isLive || [...claims.values()].includes(path)) {
      throw new DOMException(path, "NoModificationAllowedError");
    }
    return claim(path);
  },
  appendToFile(number, bytes) {
    const path = claims.get(number);
    if (!path || isTaken(path)) throw new DOMException(path, "NoModificationAllowedError");
    write(path, read(path).contents, bytes);
  },
  releaseFile(number) {
    const path = claims.get(number);
    claims.delete(number);
    if (path && claimOf(path).owner === tab && ![...claims.values()].includes(path)) localStorage.removeItem(`claim:${path}`);
  },
  renameFile([from, to]) {
    const { contents, modified } = read(from);
    localStorage.setItem(to, `${modified}:${contents}`);
    localStorage.removeItem(from);
    knownTimes.set(from, 0);
  },
  removeFile(path) {
    read(path);
    localStorage.removeItem(path);
    knownTimes.set(path, 0);
  },
};
