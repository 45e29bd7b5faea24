// hosts: node
// From Node 18 on, a write that waited for the connection learns that there is none.
const socket = require('net').connect('/nonexistent/missing.sock');
socket.write('early', (error) => console.log(error.code, error.message));
socket.on('error', (error) => console.log(error.code));
socket.on('close', () => console.log('close'));
