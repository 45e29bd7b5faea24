// hosts: node
// An exit listener sees process.exitCode, and can change it.
process.on('exit', (code) => { console.log(code, process.exitCode); process.exitCode = 5; });
process.on('exit', (code) => console.log(code, process.exitCode));
console.log(process.exitCode);
setTimeout(() => process.exit(), 1);
