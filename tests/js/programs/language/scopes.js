// hosts: all
// Hoisting, the dead zone, per-iteration bindings and functions in blocks.
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };
console.log(typeof hoisted, early, typeof later, typeof nowhere);
var early = 1;
function hoisted() {}
{ console.log(later()); function later() { return 'in a block'; } }
console.log(typeof later);
(function () { 'use strict'; { function hidden() {} } console.log(typeof hidden); })();
(function () { let kept = 1; { function kept() {} } console.log(kept); })();
console.log(attempt(() => { x; let x; }), attempt(() => { typeof x; const x = 1; }), attempt(() => { const c = 1; c++; }));
console.log(attempt(() => { x = 1; let x; }), attempt(() => new Late()), attempt((a = b, b) => a));
class Late {}
const each = [], shared = [];
for (let i = 0, first = () => i; i < 3; i++) each.push(() => i + ':' + first());
for (var j = 0; j < 3; j++) shared.push(() => j);
for (const key in { a: 1, b: 2 }) each.push(() => key);
for (let n = 0; n < 4; n++) { const twice = n * 2; if (n % 2) continue; each.push(() => twice + n++); }
console.log(each.map((f) => f()).join(), shared.map((f) => f()).join());
const named = function self(n) { self = null; return n ? n * self(n - 1) : 1; };
console.log(named(5), typeof self === 'function', (function f() { var f; return typeof f; })());
(function (a, b) { var a; function b() {} console.log(a, typeof b); })(1, 2);
(function () { leaked = 7; })();
console.log(leaked, attempt(() => { 'use strict'; notLeaked = 1; }));
let outer = 'outer';
switch (1) { case 1: let outer = 'inner'; console.log(outer); }
try { throw 1; } catch (caught) { var caught = 2; console.log(caught); }
console.log(outer, caught);
var of = 1, async = 2, get = 3, yield = 4, await = 5, let_ = 6, 名字 = 7, $_ = 8;
console.log(of + async + get + yield + await + let_ + 名字 + $_);
console.log(attempt(() => { for (const outer of [outer]); }), attempt(() => { for (const { outer: other } of [outer]); }));
