// hosts: node
// Hashes around the edges of a block, and numbers that are wider than 32 bits.
const { createHash, createHmac, timingSafeEqual } = require('crypto');
for (const name of ['md5', 'sha1', 'SHA256']) {
  for (const size of [0, 55, 56, 130]) console.log(createHash(name).update('é'.repeat(size / 2)).update('x'.repeat(size % 2)).digest('hex'));
  console.log(createHmac(name, 'k'.repeat(name.length * 15)).update(Buffer.from([255, 0])).digest('base64'));
}
console.log(timingSafeEqual(Buffer.from('a'), Buffer.from('b')), btoa('\xff!'), atob(' YQ '));
const bytes = Buffer.alloc(20);
bytes.writeBigInt64LE(-2n, bytes.writeDoubleBE(0.1, bytes.writeFloatLE(0.1)));
console.log(bytes.toString('hex'), bytes.readFloatLE(), bytes.readDoubleBE(4), bytes.readBigUInt64LE(12));
