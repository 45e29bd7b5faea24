#pragma once

// The five programs of ../article.hpp as JavaScript text.

#include <tickwise/js_checks.hpp>

namespace article_text {

using namespace tickwise;

using sync_then_timer = js<R"(
console.log('同步代码1');
setTimeout(() => console.log('setTimeout'));
const ready = new Promise((resolve) => {
  console.log('同步代码2');
  resolve();
});
ready.then(() => console.log('promise.then'));
console.log('同步代码3');
)">;

using two_timers = js<R"(
for (const n of [1, 2]) {
  setTimeout(() => {
    console.log('timeout' + n);
    Promise.resolve().then(() => console.log('promise' + n));
  }, 0);
}
)">;

using tick_first = js<R"(
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.error('promise'));
process.nextTick(() => console.error('nextTick'));
)">;

using timeout_or_immediate = js<R"(
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('setImmediate'));
)">;

using after_reading = js<R"(
require('fs').readFile(__filename, () => {
  console.log('readFile');
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('setImmediate'));
});
)">;

}  // namespace article_text
