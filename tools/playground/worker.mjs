// @ts-check
// The worker: each message is one call of the tickwise program, on a file system in memory.

/**
 * @typedef {{compiled: WebAssembly.Module, code: string, words: string[]}} Request
 * @typedef {{stdout: string, stderr: string, page?: string}} Reply
 */

/** @param {(settings: object) => Promise<any>} run what Emscripten has made of the program */
export function serve(run) {
  addEventListener('message', async (/** @type {MessageEvent<Request>} */ { data }) => {
    /** @type {Reply} */
    const reply = { stdout: '', stderr: '' };
    try {
      const { FS } = await run({
        arguments: [...data.words, 'program.js'],
        instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receive) =>
          WebAssembly.instantiate(data.compiled, imports).then((instance) => receive(instance)),
        preRun: [(/** @type {{FS: any}} */ { FS }) => FS.writeFile('program.js', data.code)],
        print: (/** @type {string} */ line) => (reply.stdout += `${line}\n`),
        printErr: (/** @type {string} */ line) => (reply.stderr += `${line}\n`),
      });
      if (FS.analyzePath('page.html').exists) reply.page = FS.readFile('page.html', { encoding: 'utf8' });
      postMessage(reply);
    } catch (error) {
      postMessage({ stdout: '', stderr: `The engine has stopped: ${error}` });
    }
  });
}
