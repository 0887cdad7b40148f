// An instance of the game's module, and the calls between it and the page. `src/page.rs` is the other side.

/** @typedef {Record<string, (argument: any, data: Uint8Array<ArrayBuffer>) => unknown>} Functions */
/** @typedef {Awaited<ReturnType<typeof instantiate>>} Instance */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * @param {WebAssembly.Module} module
 * @param {Functions} functions What the instance may call. `data` lasts only for the call.
 * @param {WebAssembly.ModuleImports} gl miniquad's imports, which only the painter calls.
 */
export async function instantiate(module, functions, gl = {}) {
  let [result, message, reply] = /** @type {Uint8Array[]} */ ([]);
  /** @type {Functions} */
  const all = { ...functions, message: () => message, reply: (_, data) => void (reply = data.slice()) };
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const view = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length);
  const page = {
    /** @type {(request: number, length: number, data: number, dataLength: number) => number} */
    call_function(request, length, data, dataLength) {
      const [name, argument] = JSON.parse(decoder.decode(view(request, length)));
      try {
        const value = all[name](argument, view(data, dataLength));
        result = value instanceof Uint8Array ? value : encoder.encode(JSON.stringify(value));
        return result.length;
      } catch (error) {
        result = encoder.encode(/** @type {Error} */ (error).name);
        return -result.length;
      }
    },
    take_result: (/** @type {number} */ buffer) => view(buffer, result.length).set(result),
  };
  const env = new Proxy(gl, { get: (_, name) => gl[String(name)] ?? (() => 0) });
  /** @type {Record<string, any>} */
  const exports = (await WebAssembly.instantiate(module, { page, env })).exports;
  exports.initialise();
  return {
    exports,
    /** Calls an export that takes a message and replies. @type {(name: string, bytes?: Uint8Array) => Uint8Array} */
    ask(name, bytes = new Uint8Array()) {
      message = bytes;
      exports[name]();
      return reply;
    },
  };
}
