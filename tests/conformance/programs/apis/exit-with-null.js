// hosts: node
// process.exit(null) against an earlier code.
process.on('exit', (code) => console.log(code));
process.exitCode = 4;
process.exit(null);
