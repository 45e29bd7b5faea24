const { writable } = Object.getOwnPropertyDescriptor(SharedArrayBuffer, 'prototype');
console.log(String(Atomics), SharedArrayBuffer.prototype[Symbol.toStringTag], writable);
