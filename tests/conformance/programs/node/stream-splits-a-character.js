// hosts: node
// A decoder holds back the start of a character, and read(size) cuts bytes.
const { PassThrough } = require('stream');
const { StringDecoder } = require('string_decoder');
const bytes = Buffer.from('a€😀'), stream = new PassThrough();
stream.end(bytes);
for (const encoding of ['utf8', 'base64', 'hex', 'utf16le', 'latin1']) {
  const decoder = new StringDecoder(encoding);
  console.log(JSON.stringify([...[0, 2, 4, 6].map((at) => decoder.write(bytes.subarray(at, at + 2))), decoder.end()]));
}
stream.on('readable', () => { for (let chunk; (chunk = stream.read(3)); ) console.log(chunk, chunk.toString()); });
