import pMap, { pMapIterable, pMapSkip } from 'p-map';
import { setTimeout as sleep } from 'node:timers/promises';
const double = async (n) => (await sleep(n * 100), console.log('mapped', n), n === 2 ? pMapSkip : 2 * n);
console.log(await pMap([3, 1, 4, 2], double, { concurrency: 2 }));
for await (const each of pMapIterable([1, 3], async (n) => n + 1, { concurrency: 2 })) console.log(each);
await pMap([1, 2], (n) => Promise.reject(new Error(`no ${n}`)), { stopOnError: false }).catch((error) =>
  console.log(error.errors.length),
);
