#!/usr/bin/env node
// @ts-check
// The program runs on another thread, which can have a larger stack and leaves this one free to hear Ctrl-C.
import { Worker } from 'node:worker_threads';

const flag = () => new Int32Array(new SharedArrayBuffer(4));
const [searching, interrupted] = [flag(), flag()];

process.once('SIGINT', () => {
  if (Atomics.load(searching, 0)) Atomics.store(interrupted, 0, 1);
  else process.kill(process.pid, 'SIGINT');
});

new Worker(new URL('program.mjs', import.meta.url), {
  workerData: { words: process.argv.slice(2), searching, interrupted },
  resourceLimits: { stackSizeMb: 64 },
  // It writes to the descriptors itself. Node's streams would make them non-blocking.
  stdout: true,
  stderr: true,
})
  .on('error', (error) => {
    console.error(`tickwise: ${error.message}`);
    process.exit(2);
  })
  .on('exit', (status) => (process.exitCode = status));
