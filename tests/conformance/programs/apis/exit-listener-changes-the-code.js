// hosts: node
// An exit listener can still withdraw the code.
process.on('exit', () => process.exit(undefined));
process.on('exit', () => console.log('second listener'));
process.exitCode = -1;
