// hosts: node
// A Buffer is a Uint8Array, shares bytes with an ArrayBuffer, and goes through TextDecoder.
const text = Buffer.from('hé'), memory = new ArrayBuffer(4), view = Buffer.from(memory, 1, 2);
text[0] -= 32; view[1] = 258; view.set([7]);
console.log(text, text[1], text[9], `${text}`, text instanceof Uint8Array, new Uint8Array(memory), view.buffer === memory, view.byteOffset);
console.log(Buffer.from(new Uint16Array([1, 256])), text.reduce((sum, byte) => sum + byte), new Uint8Array(Buffer.from('ab')), [...text.entries()].length);
const decoder = new TextDecoder(), bytes = new TextEncoder().encode('\ufeff€!');
console.log(JSON.stringify([decoder.decode(bytes.subarray(0, 4), { stream: true }), decoder.decode(bytes.subarray(4)), decoder.decode(text.subarray(0, 2))]));
const { types } = require('util');
console.log(Buffer.concat([bytes.subarray(6), text]), types.isUint8Array(text), types.isMap(new Set()), types.isDate(new Date(0)));
require('stream').Readable.from([bytes], { objectMode: false }).on('data', (chunk) => console.log(chunk));
