// hosts: node
// What a handled throw leaves over can be drained before the next pending callback.
const net = require('net');
process.on('uncaughtException', () => console.log('uncaught'));
process.on('unhandledRejection', () => console.log('unhandled'));
const connect = (work) => net.connect('/nonexistent/socket').on('error', work);
connect(() => connect(() => console.log('e')));
connect(() => { Promise.reject(new Error()); throw new Error(); });
