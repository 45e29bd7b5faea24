// @ts-check
// The engine counts its own steps so that it stops before Clang does. This compares its count with Clang's on
// workloads of every kind: a ratio above about 1.1 means that a link of a long search could fail to compile.
import { spawnSync } from 'node:child_process';
import { root } from './measure.mjs';

/** Each is the body of a loop over `i`, after what it needs. @type {Record<string, [string, string]>} */
const workloads = {
  integers: ['let n = 0', 'n = (n + i * 3) % 7; if (n < 0) break'],
  bits: ['let n = 0', 'n = (n ^ i << 3) & 255 | 1; if (!n) break'],
  reals: ['let x = 0.5', 'x = x * 1.01 + i / 3; if (x < 0) break'],
  calls: ['const f = (a, b) => a + b', 'f(i, 1)'],
  closures: ['let f', 'f = () => i; f()'],
  literals: ['let o', 'o = { x: i, y: [i, i] }'],
  properties: ['const o = { a: 1, b: 2, c: 3 }', 'o.a = o.b + o.c; o["b"] = i'],
  dictionary: ['const o = {}', 'o["k" + i] = i; delete o["k" + (i - 30)]'],
  classes: ['class A { x = 1; #p = 2; m() { return this.#p; } } class B extends A {}', 'new B().m()'],
  accessors: ['const o = { get a() { return 1; }, set a(v) {} }', 'o.a = o.a'],
  elements: ['const a = [1, 2, 3]', 'a[i % 3] = a[1] + a.length'],
  queue: ['const a = [1]', 'a.push(i); a.shift()'],
  spread: ['const a = [1, 2, 3, 4, 5, 6]', 'const [x, ...y] = [...a, i]; Math.max(...y)'],
  callbacks: ['const a = [1, 2, 3]', 'a.map((n) => n * 2).filter((n) => n > 2)'],
  slices: ['const a = [1, 2, 3, 4, 5, 6]', 'a.slice(1).concat(a).indexOf(6)'],
  sort: [
    'const a = Array.from({ length: 70 }, (_, k) => k * 7 % 71)',
    'if (i % 20 === 0) [...a].sort((x, y) => x - y)',
  ],
  keys: ['const o = { a: 1, b: 2 }', 'Object.entries({ ...o }); for (const k in o);'],
  text: ['let s = ""', 's += `line ${i}\\n`'],
  backwards: ['const s = "héllo wörld ".repeat(9)', 's.lastIndexOf("wa"); s.lastIndexOf("\\udc00", 9)'],
  units: ['const s = "héllo wörld ".repeat(9)', 's[i % 99] < s.slice(3, 9); s.indexOf("w", 70)'],
  words: ['const s = "one two three"', 's.split(" ").join("-").toUpperCase().trim()'],
  numbers: ['', '`${i / 7}`; Number("12.5"); Math.floor(i / 3)'],
  patterns: [
    'const r = /(\\w+)@([a-z]+)\\.com/',
    'r.exec("mail bob@example.com"); "a b  c".replace(/\\s+/g, "-")',
  ],
  json: ['const o = { a: [1, "two"], b: null }', 'JSON.parse(JSON.stringify(o))'],
  map: ['const m = new Map()', 'm.set(i, i); m.get(i); if (m.size > 9) m.delete(m.keys().next().value)'],
  generators: ['const g = (function* () { for (;;) yield 1; })()', 'g.next()'],
  errors: ['', 'try { throw new Error("e"); } catch {} try { null.x; } catch {}'],
  chance: ['', 'Math.random() * 5 + Date.now(); performance.now()'],
  defining: ['', 'Object.getOwnPropertyDescriptor(Object.defineProperty({}, "a", { value: 1 }), "a")'],
  clearing: ['', 'clearTimeout(setTimeout(Date, 5)); clearImmediate(setImmediate(Date))'],
  backtracking: ['', '/^(a|ab)*(?=c)\\1$/i.test("abababac")'],
  filling: ['', 'new Array(200).fill(i).reverse(); "ab".repeat(99); Object.keys({ 9: 0, 4: 0, 7: 0, 1: 0 })'],
  operators: ['const o = {}', '2 ** 0.5; i / 7 < 3; i == "1"; -i; typeof i; o instanceof Object; "a" in o'],
  strides: ['', 'for (let j = 0; j < 100000; j++) {}'],
  stacks: ['', 'new Error("x").stack; String(new TypeError("y"))'],
  missing: ['', 'globalThis["g" + i]; Math["g" + i]'],
  printing: ['', 'console.log("line", i)'],
  inspecting: ['', 'console.log({ a: [i] })'],
  awaits: ['', 'await i'],
  promises: ['', 'await new Promise((resolve) => resolve(i)).then((n) => n)'],
  joins: ['', 'await Promise.all([1, Promise.resolve(2)])'],
  timers: ['', 'await new Promise((resolve) => setTimeout(resolve, 100))'],
  immediates: ['', 'await new Promise(setImmediate); process.nextTick(() => {})'],
};

const CLANGS_LIMIT = 1048576;
const STEPS_OF_A_ROUND = 1000;

/** Runs each workload for 300,000 of the engine's steps, and then uses up Clang's. Its error says how far it got. */
const source = `#include <tickwise/js.hpp>
using namespace tickwise;
constexpr void burn(int, long long, int) { ${';'.repeat(STEPS_OF_A_ROUND - 2)} }
constexpr bool measure(int which, const char* text) {
  javascript::program code = javascript::compile_program(text, false);
  const engine::profile host = engine::in_the_compiler(node<24>::profile);
  engine::search<javascript::guest> all(code, host);
  engine::pace steps{.pause = 300'000};
  all.advance(steps);
  for (int round = 0; round >= 0; ++round) burn(which, all.steps() + code.steps_to_build, round);
  return true;
}
${Object.values(workloads)
  .map(([setup, body], index) => {
    const program = `${setup}; (async () => { for (let i = 0; i < 9999; i++) { ${body} } })()`;
    return `constexpr bool case${index} = measure(${index}, R"js(${program})js");`;
  })
  .join('\n')}`;

/** @param {string} clang @returns {[string, number][]} Clang's steps for each of the engine's */
export function stepRatios(clang) {
  const flags = ['-std=c++20', '-fsyntax-only', '-ferror-limit=0', `-I${root}include`, '-xc++', '-'];
  const { stderr } = spawnSync(clang, flags, { input: source, encoding: 'utf8' });
  const found = [...stderr.matchAll(/in call to 'burn\((\d+), (\d+), (\d+)\)'/g)].map((each) =>
    each.map(Number),
  );
  return Object.keys(workloads).map((name, index) => {
    const [, , charged, rounds] = found.find((each) => each[1] === index) ?? [];
    return [name, (CLANGS_LIMIT - rounds * STEPS_OF_A_ROUND) / charged];
  });
}
