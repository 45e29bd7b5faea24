// @ts-check
// Loaded before a recorded program, so that standard output holds the order of all its lines.
console.error = console.warn = console.log;
