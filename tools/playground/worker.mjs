// @ts-check
// The worker: each message is one call of the tickwise program, on a file system in memory.
import { isMarkup } from '../page/drawing.mjs';

/**
 * @typedef {{compiled: WebAssembly.Module, code: string, words: string[]}} Request
 * @typedef {{stdout: string, stderr: string, page?: string}} Reply
 */

/** @param {(settings: object) => Promise<any>} run what Emscripten has made of the program */
export function serve(run) {
  addEventListener('message', async (/** @type {MessageEvent<Request>} */ { data }) => {
    /** @type {Reply} */
    const reply = { stdout: '', stderr: '' };
    const name = isMarkup(data.code) ? 'page.html' : 'program.js';
    try {
      const { FS } = await run({
        arguments: [...data.words, name],
        instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receive) =>
          WebAssembly.instantiate(data.compiled, imports).then((instance) => receive(instance)),
        preRun: [(/** @type {{FS: any}} */ { FS }) => FS.writeFile(name, data.code)],
        print: (/** @type {string} */ line) => (reply.stdout += `${line}\n`),
        printErr: (/** @type {string} */ line) => (reply.stderr += `${line}\n`),
      });
      if (FS.analyzePath('steps.html').exists) reply.page = FS.readFile('steps.html', { encoding: 'utf8' });
      postMessage(reply);
    } catch (error) {
      postMessage({ stdout: '', stderr: `The engine has stopped: ${error}` });
    }
  });
}
