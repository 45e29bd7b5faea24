// hosts: node
// The monitor hears a fatal rejection, and the exit code replaces the program's.
process.on('uncaughtExceptionMonitor', (error, origin) => console.log(error.code, origin));
process.on('exit', (code) => console.log(code, process.exitCode));
process.exitCode = 300;
Promise.reject(5);
