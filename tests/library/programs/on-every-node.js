// hosts: node
// Members that older Nodes have too.
const fs = require('fs'), net = require('net'), path = require('path'), util = require('util');
const say = (value) => console.log(JSON.stringify(value));
for (const name of ['/a/b.c.d', 'a/', '.x', '/', '', '/a', 'a//b/', '../..', 'a/a', 'x.']) say([path.parse(name), path.extname(name), path.isAbsolute(name), path.normalize(name), path.dirname(name)]);
say([path.relative('/a/b', '/a/c/d'), path.relative('/a', '/a/'), path.relative('/', '/b'), path.posix.delimiter]);
say(['1.2.3.4', '1.2.3', '::', '::1.2.3.4', '1:2:3:4:5:6:7:8', '1::2::3', ':1'].map(net.isIP));
const bytes = Buffer.alloc(12);
bytes.writeDoubleBE(0.1, bytes.writeFloatLE(0.1));
say([bytes.toString('hex'), bytes.readFloatLE(0), bytes.readDoubleBE(4)]);
say([util.inspect({ a: { b: { c: { d: 1 } } } }, { depth: 0 }), util.inspect([[[[1]]]], false, 1), util.formatWithOptions({ colors: false }, '%d', 1)]);
say([fs.statSync(__filename).isFIFO(), process.stdout.fd, process.stdout.isTTY, process.domain, `${process}`]);
if (typeof atob === 'function') say([btoa('\xff!'), atob('YQ==')]);
if (typeof fetch === 'function')
  fetch('data:,é').then((reply) => {
    let jobs = 0;
    const count = () => ++jobs < 30 && queueMicrotask(count);
    reply.arrayBuffer().then((read) => say([read.byteLength, jobs]));
    count();
  });
