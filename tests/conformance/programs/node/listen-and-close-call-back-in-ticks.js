// hosts: node
// With no connection, the callbacks of listen and close are ticks; an address adds one.
const net = require('net');
const http = require('http');
const bare = net.createServer().listen(0, () => { console.log('bare listening'); bare.close(() => console.log('bare closed')); });
const named = http.createServer().listen(0, '127.0.0.1', () => { console.log('named listening'); named.close(); });
named.on('close', () => console.log('named closed', named.listening));
const count = (n) => { console.log('tick', n); if (n < 3) process.nextTick(count, n + 1); };
process.nextTick(count, 1);
Promise.resolve().then(() => console.log('job'));
setImmediate(() => console.log('immediate'));
