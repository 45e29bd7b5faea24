// hosts: all
// A browser's top-level var and function are properties of the window; Node's are not.
var counted = 1;
let hidden = 2;
function declared() { return this.counted; }
const global_ = (function () { return this; })();
console.log(global_.counted, global_.hidden, declared(), this === global_);
global_.counted = 3;
console.log(counted);
console.log(JSON.stringify(name), typeof setTimeout, typeof require);
var name = 'later', setTimeout, require;
