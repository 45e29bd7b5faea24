// @ts-check
// The C++ files that the benchmarks compile, for any number of tasks.

export const TYPED = '#include <tickwise/tickwise.hpp>\nusing namespace tickwise;\n';
export const TEXT = '#include <tickwise/js.hpp>\nusing namespace tickwise;\n';
const RECURSIVE = '#include "recursive.hpp"\nusing namespace recursive;\n';

/** @param {number} count @param {(index: number) => string | number} item */
export const commas = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join(', ');

/** @param {string} program @param {number} orders */
export const counted = (program, orders) =>
  `static_assert(order_count<${program}, node<24>> == ${orders});\n`;

/** @param {number} count @param {string} statement @param {string} [before] */
export const taskList = (count, statement, before = '') =>
  `constexpr auto built = [](task_list& main) { ${before}
     for (int i = 0; i < ${count}; ++i) { [[maybe_unused]] auto say = [=](task_list& t) { t.console_log(i); }; ${statement}; } };\n`;

/** The delay of task `i`, in both languages; none for a promise chain. */
export const SHAPES = {
  'timers of one delay': () => '10',
  'timers 100 ms apart': () => 'i * 100',
  'a promise chain': () => '',
};

/** @param {string} delay @param {number} index */
const delayOf = (delay, index) => (delay.includes('i') ? index * 100 : 10);

/** Each way to write `count` tasks, after the include that its cost is measured above.
 * @type {Record<string, { include: string, write: (delay: string, count: number) => string }>} */
export const FRONTS = {
  'task list': {
    include: TYPED,
    write: (delay, count) =>
      (delay
        ? taskList(count, `main.set_timeout(${delay}, say)`)
        : taskList(count, 'last = main.then_do(last, say)', 'auto last = main.promise_resolve();')) +
      counted('tasks<built>', 1),
  },
  types: {
    include: TYPED,
    write: (delay, count) =>
      counted(
        delay
          ? `script<${commas(count, (i) => `set_timeout<${delayOf(delay, i)}, console_log<"${i}">>`)}>`
          : `script<promise_chain<promise_resolve, ${commas(count, (i) => `then_do<console_log<"${i}">>`)}>>`,
        1,
      ),
  },
  JavaScript: {
    include: TEXT,
    write: (delay, count) =>
      counted(
        `js<"let last = Promise.resolve(); for (let i = 0; i < ${count}; i++) ` +
          `${delay ? `setTimeout(() => console.log(i), ${delay})` : 'last = last.then(() => console.log(i))'}">`,
        1,
      ),
  },
  'recursive templates': {
    include: RECURSIVE,
    write: (delay, count) =>
      `static_assert(prints<list<${commas(count, (i) => (delay ? `timeout<${delayOf(delay, i)}, print<${i}>>` : `job<print<${i}>>`))}>, ` +
      `${commas(count, (i) => i)}>);\n`,
  },
};
