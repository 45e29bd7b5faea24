// The forms in which the library declares built-ins. tools/embed reads them; nothing here ever runs.
//
//   define('globalThis', { Stack: builtin('Stack') });
//   define('Stack', { '()': function () { this.$items = []; } });
//   define('Stack.prototype', { peek() { return $last(this.$items); }, depth: native('stack_depth') });
//
//   function $last(list) { return list[list.length - 1]; }
//
// The code is strict. A free name is the global as the host made it, whatever the program has done to it since.
// `$name` is a helper, which belongs to its file unless it is exported; C++ reaches an exported one as
// `intrinsic(m, "name")`. `object.$name` is a slot: an own property that programs cannot see. A run compiles and
// evaluates each member and helper when it first reaches it. A parameter's default of `undefined` is there to keep
// the function's `length` right. An array is iterated directly, so one of the program's needs `$iterable(items)`.
// A constructor that says 'makes its own object' gets no `this`, and asks `new.target` for a prototype when it likes.

/**
 * Gives members to the built-in object at a path. Several files may add to one path. "X" and "X.prototype" find
 * each other as `prototype` and `constructor`. A path that starts with "%" is hidden from programs.
 *
 * A member exists only where js/names/ says that the real host has it. The key '()' is what calling the object
 * does, and '@@iterator' is a well-known symbol. A `const` object literal whose name has no `$` can be spread
 * into several calls.
 *
 * @type {(path: string, members: object, options?: {
 *   parent?: string,      // the path of its prototype, or '' for none
 *   enumerable?: boolean,
 *   on?: string,          // only on hosts that follow this one of the `rules`
 *   unlisted?: boolean,   // whatever js/names/ says
 * }) => void}
 */
export let define;

/** `rules.name` is whether the host follows that rule of host/rules/library.hpp. @type {Record<string, boolean>} */
export let rules;

/** A C++ function, named from namespace `tickwise::javascript`. @type {(name: string, length?: number) => any} */
export let native;

/** What such a function returns when the member is first read. @type {(name: string) => any} */
export let computed;

/** The built-in object at a path. @type {(path: string) => any} */
export let builtin;

/** A member that is read-only. @type {(value: unknown) => any} */
export let constant;

/** A getter that is not written in place. @type {(get: () => unknown) => any} */
export let getter;

/** A getter and a setter that are not written in place. @type {(pair: { get(): unknown, set(value: any): void }) => any} */
export let accessor;

/** Calls with a receiver. The compiler writes it in place. @type {(callee: Function, self: unknown, ...values: unknown[]) => any} */
export let $call;
