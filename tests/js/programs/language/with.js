var outer = 'variable', scope = { outer: 'property', hidden: 1, count: 0, self() { return this === scope; }, [Symbol.unscopables]: { hidden: true } };
function plain() { 'use strict'; return this; }
with (scope) {
  var hidden = 2, count = 5, named = function () {};
  count++;
  console.log(outer, self(), plain(), typeof missing, typeof (missing), named.name);
  { let outer = 'inner'; with ({ count: 'nested' }) console.log(outer, count); }
  [outer] = ['assigned'];
  Promise.resolve().then(() => console.log(outer, delete count, count));
}
with ({ key: 1 }) console.log(new Set([1]).delete(key), delete outer, delete nothing);
console.log(outer, hidden, scope.hidden, scope.count);
