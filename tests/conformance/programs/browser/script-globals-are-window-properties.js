// hosts: browser
// A script's var and function declarations belong to the window.
var counter = 1;
function report() { console.log(this === window, window.counter, self.report === report); }
window.setTimeout(report, 0);
window.counter += 1;
console.log(typeof setImmediate, typeof process, typeof require);
