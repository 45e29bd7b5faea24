// @ts-check

/** @import {Reply} from './worker.mjs' */

/** The tickwise program in a worker, one call at a time. */
class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((reply: Reply | undefined) => void) | undefined} */
  #settle;
  #script;
  #compiled;

  /**
   * @param {string} script the worker's address
   * @param {Promise<WebAssembly.Module>} compiled
   */
  constructor(script, compiled) {
    this.#script = script;
    this.#compiled = compiled;
  }

  /**
   * Cancels the call before it.
   * @param {string} code
   * @param {string[]} words
   * @returns {Promise<Reply | undefined>} nothing if it is cancelled
   */
  call(code, words) {
    this.cancel();
    const worker = (this.#worker ??= new Worker(this.#script));
    return new Promise((resolve) => {
      this.#settle = resolve;
      const finish = (/** @type {Reply} */ reply) => {
        if (this.#settle === resolve) this.#settle = undefined;
        resolve(reply);
      };
      const fail = (/** @type {{message: string}} */ { message }) =>
        finish({ stdout: '', stderr: `The engine cannot run in this browser: ${message}` });
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = fail;
      this.#compiled.then((compiled) => worker.postMessage({ compiled, code, words }), fail);
    });
  }

  cancel() {
    if (!this.#settle) return;
    this.#worker?.terminate();
    this.#settle(undefined);
    this.#worker = this.#settle = undefined;
  }
}

/** @param {{worker: string, wasm: string}} parts the worker's text, and the WebAssembly as gzip in base64 */
export function enginesOf({ worker, wasm }) {
  const script = URL.createObjectURL(new Blob([worker], { type: 'text/javascript' }));
  const packed = new Blob([Uint8Array.from(atob(wasm), (each) => each.charCodeAt(0))]);
  const compiled = new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')))
    .arrayBuffer()
    .then((bytes) => WebAssembly.compile(bytes));
  return () => new Engine(script, compiled);
}
