// Does the masters' searches. The first message is the module, and each later one is a job.

import { instantiate } from "./instance.js";

/** @type {Promise<import("./instance.js").Instance> | undefined} */
let instance;

onmessage = async ({ data }) => {
  if (!instance) {
    instance = instantiate(data, {});
    return;
  }
  postMessage(await instance.then((it) => it.ask("work", data)).catch(() => new Uint8Array()));
};
