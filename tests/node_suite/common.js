// What Node's tests use of their helper `common`, as an expression that both Node and tickwise evaluate.
(() => {
  const assert = require('assert');
  const expectations = [];
  process.on('exit', (code) => {
    if (code === 0 && expectations.some((isMet) => !isMet())) process.exitCode = 1;
  });
  const counted = (isEnough) =>
    function expect(act, wanted = 1) {
      if (typeof act === 'number') return expect(undefined, act);
      let calls = 0;
      expectations.push(() => isEnough(calls, wanted));
      return function (...values) {
        ++calls;
        return act?.apply(this, values);
      };
    };
  const mustCall = counted((calls, wanted) => calls === wanted);
  const rethrow = (error) => () => {
    throw error;
  };
  return {
    mustCall,
    mustCallAtLeast: counted((calls, wanted) => calls >= wanted),
    mustNotCall: () => () => assert.fail('called'),
    mustSucceed: (act, wanted) =>
      mustCall(function (error, ...values) {
        assert.ifError(error);
        return act?.apply(this, values);
      }, wanted),
    expectsError: (shape, wanted) =>
      mustCall((error) => {
        assert.throws(rethrow(error), shape);
        return true;
      }, wanted),
    getArrayBufferViews: ({ buffer, byteOffset, byteLength }) =>
      [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint32Array, Float64Array, DataView].flatMap(
        (View) => {
          const count = byteLength / (View.BYTES_PER_ELEMENT ?? 1);
          return Number.isInteger(count) ? [new View(buffer, byteOffset, count)] : [];
        },
      ),
    platformTimeout: (ms) => ms,
    allowGlobals() {},
    hasCrypto: true,
  };
})();
