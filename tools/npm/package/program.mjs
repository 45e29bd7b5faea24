// @ts-check
// Runs the WebAssembly on the real file system, and mends what Emscripten gets wrong about it.
import fs from 'node:fs';
import { isatty } from 'node:tty';
import { workerData } from 'node:worker_threads';
import { deflateSync } from 'node:zlib';

const { words, searching, interrupted } = workerData;
// Emscripten's own numbers.
const [EAGAIN, EISDIR, EPIPE, O_DIRECTORY] = [6, 31, 64, 65536];
const KILLED_BY_SIGPIPE = 141;

/**
 * A read or a write that waits for a pipe, and ends the program quietly once nobody reads.
 * @param {(...values: unknown[]) => number} transfer
 * @returns {(...values: unknown[]) => number}
 */
function blocking(transfer) {
  return (...values) => {
    for (;;) {
      try {
        return transfer(...values);
      } catch (error) {
        const { errno } = /** @type {{errno?: number}} */ (error);
        if (errno === EPIPE) process.exit(KILLED_BY_SIGPIPE);
        if (errno !== EAGAIN) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      }
    }
  };
}

/** @param {{FS: any, ENV: Record<string, string>}} runtime */
function prepare({ FS, ENV }) {
  Object.assign(ENV, process.env);
  FS.init();
  for (const descriptor of [0, 1, 2]) FS.getStream(descriptor).tty = isatty(descriptor);
  const { open, read, write } = FS;
  FS.read = blocking(read);
  FS.write = blocking(write);
  FS.open = (/** @type {string} */ path, /** @type {number} */ flags, /** @type {number} */ mode) => {
    const stream = open(path, flags, mode);
    const status = fs.fstatSync(stream.nfd);
    // libc++ would read a folder as an empty file.
    if (status.isDirectory() && !(flags & O_DIRECTORY)) {
      FS.close(stream);
      throw new FS.ErrnoError(EISDIR);
    }
    stream.seekable = status.isFile() || status.isDirectory();
    return stream;
  };
}

const { default: run } = await import(new URL('wasm/tickwise.mjs', import.meta.url).href);
await run({
  arguments: words,
  preRun: [prepare],
  deflate: deflateSync,
  setSearching: (/** @type {number} */ isSearching) => Atomics.store(searching, 0, isSearching),
  isInterrupted: () => Atomics.load(interrupted, 0),
});
