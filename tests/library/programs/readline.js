// hosts: node
// Lines across chunks, as events and as an iteration.
const readline = require('readline');
const { Readable } = require('stream');
const chunks = () => Readable.from(['a\r', '\nb\n\nc\u2028d\r', 'e'].map((text) => Buffer.from(text)));
const reader = readline.createInterface({ input: chunks(), crlfDelay: Infinity });
for (const type of ['line', 'pause', 'resume', 'close']) reader.on(type, (...values) => console.log(type, JSON.stringify(values)));
reader.on('close', async () => {
  try {
    reader.resume();
  } catch (error) {
    console.log(error.code, error.message);
  }
  const count = (left) => left > 0 && queueMicrotask(() => (console.log('job'), count(left - 1)));
  for await (const line of readline.createInterface({ input: chunks(), crlfDelay: Infinity })) console.log(line.length), count(3);
  const stopped = readline.createInterface({ input: chunks(), signal: AbortSignal.abort() });
  stopped.on('line', console.log).on('close', () => console.log('aborted'));
});
