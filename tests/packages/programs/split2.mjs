import split from 'split2';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
await pipeline(Readable.from(['{"a":1}\n{"a"', ':2}\r\n', '{"a":3}']), split(JSON.parse), async (rows) => {
  for await (const row of rows) console.log(row);
});
await pipeline(Readable.from(['{\n']), split(JSON.parse).resume()).catch((error) => console.log(error.name));
