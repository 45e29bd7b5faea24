Error.stackTraceLimit = 0;
const bare = new Error('bare');
try { null.x; } catch (error) { console.log(error.stack === String(error)); }
Error.stackTraceLimit = 10;
console.log(bare, bare.stack);
const usual = Error.prepareStackTrace, holder = {};
Error.prepareStackTrace = (error, sites) => sites;
Error.captureStackTrace(holder);
const site = holder.stack[1];
console.log(site.isEval(), !!site.getFileName(), Array.isArray(new Error().stack));
Error.prepareStackTrace = usual;
console.log(typeof new Error().stack);
console.log(new Error('x').stack ? 'has one' : 'has none');
