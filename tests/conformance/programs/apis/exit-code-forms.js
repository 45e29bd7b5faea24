// hosts: node
// An exit status is the code's lowest byte.
process.on('exit', (code) => console.log(code, process.exitCode));
process.exitCode = 258;
process.exit();
