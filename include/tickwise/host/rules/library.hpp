#pragma once

#include <tickwise/host/rules/hosts.hpp>

// The registry's rules of syntax, built-ins and host APIs. Only JavaScript includes them. C++ asks with
// `follows(m, rules::name)`, and js/library/ with `rules.name`.

namespace tickwise::engine {

struct library_rule {
  host_set on;
  const char* sentence;  // what such a host does, to follow its name
  const char* source;
  /// Majors that were never observed, and whose neighbours differ. Asking about one is refused.
  host_set unobserved = 0;

  constexpr bool holds_on(const profile& host) const {
    return ((on & host_bits(host)) != 0) !=
           (!__builtin_is_constant_evaluated() && host.inverted_rule == this);
  }
  constexpr bool is_unobserved_on(const profile& host) const {
    return unobserved != 0 && (unobserved & host_bits(host)) != 0;
  }
  constexpr int first_node() const { return __builtin_ctzll(on & hosts::nodes); }
};

}  // namespace tickwise::engine

namespace tickwise::engine::rules {

using namespace hosts;

// clang-format off
// Families and APIs
inline constexpr library_rule in_node{nodes,
    "has the APIs of Node",
    "https://nodejs.org/api/"};
inline constexpr library_rule in_browser{browsers,
    "has the APIs of a page",
    "https://html.spec.whatwg.org/multipage/webappapis.html"};
inline constexpr library_rule has_immediates{offering(immediates_api),
    "has setImmediate",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/timers.js"};
inline constexpr library_rule has_queue_microtask{offering(queue_microtask_api),
    "has queueMicrotask",
    "https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing"};
inline constexpr library_rule has_process{offering(process_api),
    "has process",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/bootstrap/node.js"};
inline constexpr library_rule has_sockets{offering(sockets_api),
    "has sockets and streams",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/net.js"};
inline constexpr library_rule lists_globals_in_one_order{since(20),
    "lists its globals from the timers to fetch in today's order",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/bootstrap/web/exposed-window-or-worker.js"};
inline constexpr library_rule lists_navigator_first{only(22),
    "lists the global navigator before crypto",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/process/pre_execution.js", only(21) | only(23)};
inline constexpr library_rule has_web_storage{since(25) | browsers,
    "has localStorage and sessionStorage",
    "https://html.spec.whatwg.org/multipage/webstorage.html"};
inline constexpr library_rule lists_local_storage{only(25),
    "lists the global localStorage even without a file for it",
    "https://github.com/nodejs/node/blob/v25.8.2/lib/internal/process/pre_execution.js"};

// Syntax
inline constexpr library_rule module_syntax{since(12) | browsers,
    "runs ES modules",
    "https://tc39.es/ecma262/#sec-modules"};
inline constexpr library_rule class_fields{since(12) | browsers,
    "has class fields",
    "https://tc39.es/ecma262/#sec-class-definitions"};
inline constexpr library_rule numeric_separators{since(12) | browsers,
    "has separators in numbers",
    "https://tc39.es/ecma262/#sec-literals-numeric-literals"};
inline constexpr library_rule private_methods{since(14) | browsers,
    "has private methods",
    "https://tc39.es/ecma262/#sec-class-definitions"};
inline constexpr library_rule optional_chains{since(14) | browsers,
    "has optional chains",
    "https://tc39.es/ecma262/#sec-optional-chains"};
inline constexpr library_rule nullish_coalescing{since(14) | browsers,
    "has nullish coalescing",
    "https://tc39.es/ecma262/#sec-binary-logical-operators"};
inline constexpr library_rule top_level_await{since(14) | browsers,
    "has top-level await",
    "https://tc39.es/ecma262/#sec-modules"};
inline constexpr library_rule dynamic_import{since(14),
    "has import()",
    "https://tc39.es/ecma262/#sec-import-calls"};
inline constexpr library_rule logical_assignment{since(15) | browsers,
    "has logical assignment",
    "https://tc39.es/ecma262/#sec-assignment-operators"};
inline constexpr library_rule match_indices{since(16) | browsers,
    "has the flag `d` of regular expressions",
    "https://tc39.es/proposal-regexp-match-indices/"};
inline constexpr library_rule set_notation{since(20) | browsers,
    "has the flag `v` of regular expressions",
    "https://github.com/tc39/proposal-regexp-v-flag"};
inline constexpr library_rule string_export_names{since(16) | browsers,
    "lets a string name an import or an export",
    "https://tc39.es/ecma262/#prod-ModuleExportName"};
inline constexpr library_rule using_declarations{since(24) | browsers,
    "has `using` declarations",
    "https://tc39.es/proposal-explicit-resource-management/"};
inline constexpr library_rule registers_disposal_symbols{between(18, 23),
    "takes Symbol.dispose and Symbol.asyncDispose from the registry, under names of its own",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/process/pre_execution.js"};
inline constexpr library_rule symbols_as_weak_keys{only(18) | since(20) | browsers,
    "lets a symbol be held weakly",
    "https://tc39.es/ecma262/#sec-canbeheldweakly"};
inline constexpr library_rule static_blocks{since(16) | browsers,
    "has static blocks",
    "https://tc39.es/ecma262/#sec-class-definitions"};
inline constexpr library_rule private_in{since(16) | browsers,
    "has `#name in object`",
    "https://tc39.es/ecma262/#sec-relational-operators"};

// The language
inline constexpr library_rule sorts_unstably{until(10),
    "sorts with an unstable quicksort",
    "https://tc39.es/ecma262/#sec-array.prototype.sort"};
inline constexpr library_rule sort_seeks_short_runs{until(24),
    "looks for a sorted run even in fewer than 8 items",
    "https://tc39.es/ecma262/#sec-array.prototype.sort"};
inline constexpr library_rule escapes_slash_in_class{until(11),
    "escapes a slash in a character class of a pattern's source",
    "https://tc39.es/ecma262/#sec-escaperegexppattern"};
inline constexpr library_rule typed_set_rejects_numbers{until(16),
    "throws if a typed array is set from a number",
    "https://tc39.es/ecma262/#sec-settypedarrayfromarraylike"};
inline constexpr library_rule json_escapes_surrogates{since(12) | browsers,
    "escapes lone surrogates in JSON",
    "https://tc39.es/ecma262/#sec-quotejsonstring"};
inline constexpr library_rule yield_star_throw_hangs{between(12, 13),
    "can hang when an inner iterator ends on a throw through yield*",
    "https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation"};
inline constexpr library_rule clones_errors{since(14) | browsers,
    "clones errors as errors",
    "https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializeinternal"};
inline constexpr library_rule errors_have_causes{since(16) | browsers,
    "gives an error the cause in its options",
    "https://tc39.es/ecma262/#sec-installerrorcause"};
inline constexpr library_rule for_await_closes_on_rejection{since(24) | browsers,
    "closes a synchronous iterator whose value rejects",
    "https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation"};

// V8's messages
inline constexpr library_rule names_dead_zone{since(12) | browsers,
    "says that a variable was used before its initialization",
    "https://tc39.es/ecma262/#sec-let-and-const-declarations"};
inline constexpr library_rule traces_json_cycles{since(12) | browsers,
    "says where a cycle in JSON.stringify lies",
    "https://tc39.es/ecma262/#sec-json.stringify"};
inline constexpr library_rule names_nullish_base_first{since(16) | browsers,
    "says \"Cannot read properties of\"",
    "https://tc39.es/ecma262/#sec-getvalue"};
inline constexpr library_rule json_names_expectation{since(20) | browsers,
    "says what JSON.parse expected",
    "https://tc39.es/ecma262/#sec-json.parse", only(19)};
inline constexpr library_rule names_bad_count{since(20) | browsers,
    "names the count that repeat rejects",
    "https://tc39.es/ecma262/#sec-string.prototype.repeat", only(19)};
inline constexpr library_rule json_names_line{since(22) | browsers,
    "gives the line and column of a fault in JSON",
    "https://tc39.es/ecma262/#sec-json.parse", only(21)};
inline constexpr library_rule names_bad_comparator{since(22) | browsers,
    "names the comparator that sort rejects",
    "https://tc39.es/ecma262/#sec-array.prototype.sort", only(21)};

// Printing
inline constexpr library_rule first_inspect_style{until(10),
    "prints with inspect methods, single quotes alone and no names of subclasses",
    "https://github.com/nodejs/node/blob/v10.22.0/lib/internal/util/inspect.js"};
inline constexpr library_rule second_inspect_style{since(12) | browsers,
    "prints objects an entry to a line, and formats as util.format has since",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/internal/util/inspect.js"};
inline constexpr library_rule inspect_names_classes{only(12) | since(14) | browsers,
    "prints a class as a class",
    "https://github.com/nodejs/node/blob/v14.20.1/lib/internal/util/inspect.js"};
inline constexpr library_rule inspect_numbers_cycles{since(13) | browsers,
    "numbers cycles, and prints sizes and anonymous functions as such",
    "https://github.com/nodejs/node/blob/v14.20.1/lib/internal/util/inspect.js"};
inline constexpr library_rule inspect_checks_instances{since(14) | browsers,
    "names an object only after a class that it is an instance of",
    "https://github.com/nodejs/node/blob/v14.20.1/lib/internal/util/inspect.js"};
inline constexpr library_rule inspect_escapes_controls{since(14) | browsers,
    "prints control characters with \\x, and brackets the key __proto__",
    "https://github.com/nodejs/node/blob/v14.20.1/lib/internal/util/inspect.js"};
inline constexpr library_rule inspect_escapes_surrogates{since(16) | browsers,
    "escapes lone surrogates when it prints",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/internal/util/inspect.js"};
inline constexpr library_rule inspect_breaks_around_lines{since(16) | browsers,
    "breaks an object that has an entry of several lines",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/internal/util/inspect.js"};
inline constexpr library_rule inspect_cuts_collections{only(16) | since(20) | browsers,
    "prints at most 100 entries of a Map or a Set",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/util/inspect.js", only(19)};
inline constexpr library_rule inspect_bare_symbol_keys{since(24) | browsers,
    "prints a symbol key without brackets",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/util/inspect.js", only(23)};
inline constexpr library_rule inspect_marks_proxies{since(26),
    "prints a proxy's target inside `Proxy(...)`",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/internal/util/inspect.js"};
inline constexpr library_rule assert_keeps_objects{since(22) | browsers,
    "prints an object after \"Assertion failed\" as an object",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/console/constructor.js", only(21)};
inline constexpr library_rule time_log_needs_label{until(10),
    "has no default label in console.timeLog",
    "https://github.com/nodejs/node/blob/v10.22.0/lib/console.js"};

// Node's errors
inline constexpr library_rule error_names_hold_codes{until(11),
    "puts an error's code in its name, and describes only the type of a bad argument",
    "https://github.com/nodejs/node/blob/v11.14.0/lib/internal/errors.js"};
inline constexpr library_rule assert_has_match{since(12),
    "has assert.match and assert.doesNotMatch",
    "https://nodejs.org/api/assert.html#assertmatchstring-regexp-message"};
inline constexpr library_rule assert_ignores_types{until(11),
    "compares little but the keys of objects in assert.deepEqual",
    "https://github.com/nodejs/node/blob/v10.22.0/lib/internal/util/comparisons.js"};
inline constexpr library_rule assert_equates_nan{since(14),
    "takes NaN as loosely equal to itself in assertions",
    "https://nodejs.org/api/assert.html#assertequalactual-expected-message"};
inline constexpr library_rule assert_wraps_wrong_errors{since(14),
    "fails with an AssertionError when assert.throws meets another error than the expected one",
    "https://nodejs.org/api/assert.html#assertthrowsfn-error-message"};
inline constexpr library_rule assert_appends_diff{since(22),
    "adds the two values to the program's own message when a strict assertion fails",
    "https://github.com/nodejs/node/blob/v22.x/lib/internal/assert/assertion_error.js"};
inline constexpr library_rule assert_differs_from_ok{since(25),
    "has two functions for assert and assert.ok",
    "https://github.com/nodejs/node/blob/v26.0.0/lib/assert.js"};
inline constexpr library_rule assert_compares_in_part{since(22),
    "has assert.partialDeepStrictEqual",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/assert.js"};
inline constexpr library_rule errno_is_a_name{until(12),
    "gives a socket's errno as a name",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/internal/errors.js"};
inline constexpr library_rule invalid_callback_code{until(17),
    "throws ERR_INVALID_CALLBACK",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/internal/validators.js"};

// The process
inline constexpr library_rule uncaught_lacks_origin{only(11),
    "tells uncaughtException listeners no origin",
    "https://github.com/nodejs/node/blob/v11.14.0/lib/internal/process/execution.js"};
inline constexpr library_rule monitors_uncaught{since(12),
    "emits uncaughtExceptionMonitor",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/internal/process/execution.js"};
inline constexpr library_rule exit_hears_unsettled_await{since(22),
    "tells 'exit' listeners the code of an unsettled top-level await",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/modules/run_main.js"};
inline constexpr library_rule exit_takes_undefined{since(20),
    "lets process.exit(undefined) withdraw the exit code",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/process/per_thread.js", only(19)};
inline constexpr library_rule module_throw_is_a_rejection{since(12),
    "gives a module's throw the origin unhandledRejection",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/modules/run_main.js"};
inline constexpr library_rule passes_reason_with_stack{since(16),
    "passes on any unhandled reason that has a stack of its own",
    "https://github.com/nodejs/node/blob/v18.20.5/lib/internal/process/promises.js", only(15)};
inline constexpr library_rule writes_share_a_tick{since(12),
    "reports a row of writes that have one callback in one tick",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/_stream_writable.js"};
inline constexpr library_rule writes_skip_missing_callbacks{since(20),
    "queues no tick for a write without one",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/streams/writable.js", only(19)};
inline constexpr library_rule write_callback_gets_null{since(20),
    "calls a write's callback with null",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/streams/writable.js"};
inline constexpr library_rule performance_is_a_target{since(16) | browsers,
    "makes performance an EventTarget",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/perf_hooks.js"};
inline constexpr library_rule now_checks_receiver{since(19) | browsers,
    "lets performance.now be called only as a method",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/perf/performance.js"};
inline constexpr library_rule has_create_require{since(12),
    "has module.createRequire",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/internal/modules/cjs/loader.js"};
inline constexpr library_rule meta_has_filename{since(20),
    "has import.meta.filename and dirname",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/modules/esm/initialize_import_meta.js"};

// Modules
inline constexpr library_rule reads_exports{since(12) | browsers,
    "reads the exports and imports of a package.json",
    "https://nodejs.org/api/packages.html#package-entry-points"};
inline constexpr library_rule lists_require_stack{since(12),
    "lists who required a missing module",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/internal/modules/cjs/loader.js"};
inline constexpr library_rule requires_modules{only(20) | since(22) | browsers,
    "lets require() load an ES module",
    "https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require"};
inline constexpr library_rule detects_modules{only(20) | since(22) | browsers,
    "tells an imported module by its syntax",
    "https://nodejs.org/api/packages.html#syntax-detection"};
inline constexpr library_rule imports_with_attributes{only(18) | since(20) | browsers,
    "has import ... with",
    "https://nodejs.org/api/esm.html#import-attributes"};
inline constexpr library_rule imports_with_assertions{between(16, 21),
    "has import ... assert",
    "https://nodejs.org/api/esm.html#import-attributes"};
inline constexpr library_rule misses_import_attributes{since(22),
    "calls a missing type of JSON an attribute",
    "https://nodejs.org/api/errors.html#err_import_attribute_missing", only(21)};
inline constexpr library_rule exports_module_exports{since(23),
    "gives a CommonJS file an export named module.exports",
    "https://nodejs.org/api/esm.html#commonjs-namespaces"};
inline constexpr library_rule reads_modules_in_the_loop{until(21),
    "reads the file of an import() on another thread",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/modules/esm/load.js"};
inline constexpr library_rule imports_in_many_jobs{only(22),
    "takes 8 microtasks to begin an import()",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/modules/esm/loader.js"};
inline constexpr library_rule imports_in_few_jobs{since(24),
    "takes 5 microtasks to begin an import()",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/modules/esm/loader.js"};
inline constexpr library_rule meta_has_main{only(22) | since(24),
    "has import.meta.main",
    "https://nodejs.org/api/esm.html#importmetamain"};
inline constexpr library_rule meta_resolves{only(18) | since(20),
    "has import.meta.resolve",
    "https://nodejs.org/api/esm.html#importmetaresolvespecifier"};

// Timers and events
inline constexpr library_rule handles_have_has_ref{since(12),
    "has hasRef on timers and immediates",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/internal/timers.js"};
inline constexpr library_rule captures_rejections{since(12),
    "has captureRejections",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/events.js"};
inline constexpr library_rule removal_unwraps_once{until(11),
    "always tells 'removeListener' the function that once was given",
    "https://github.com/nodejs/node/blob/v11.14.0/lib/events.js"};
inline constexpr library_rule plain_events_once{until(13),
    "settles events.once two microtasks sooner than an async function would",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/events.js"};
inline constexpr library_rule takes_signals{since(14),
    "takes a signal in timers, events.once and readFile",
    "https://github.com/nodejs/node/blob/v14.20.1/lib/events.js"};
inline constexpr library_rule timers_use_safe_finally{since(16),
    "takes more microtasks to settle a promised timer that has a signal",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/timers/promises.js"};
inline constexpr library_rule listener_throws_in_a_tick{since(15),
    "reports a throw in an EventTarget's listener in a tick",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/internal/event_target.js"};
inline constexpr library_rule current_target_stays{until(19),
    "leaves an event's currentTarget set after its dispatch",
    "https://github.com/nodejs/node/blob/v18.20.5/lib/internal/event_target.js"};
inline constexpr library_rule passive_listeners{since(21) | browsers,
    "ignores preventDefault in a passive listener",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/event_target.js"};
inline constexpr library_rule dependent_signals_abort_late{until(21),
    "aborts the signal of AbortSignal.any after the listeners of its source",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/abort_controller.js"};
inline constexpr library_rule reactions_resist_stopping{since(18),
    "reacts to a signal in spite of stopImmediatePropagation",
    "https://github.com/nodejs/node/blob/v18.20.5/lib/internal/event_target.js"};
inline constexpr library_rule ports_are_emitters{until(13),
    "makes a port an EventEmitter, which can post until its close callback",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/internal/worker/io.js"};
inline constexpr library_rule undefined_message_is_null{since(15),
    "delivers a message of undefined as null",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/internal/worker/io.js"};

// fetch
inline constexpr library_rule fetch_resists_stopping{since(26),
    "aborts a fetch in spite of stopImmediatePropagation",
    "https://github.com/nodejs/node/blob/v26.10.0/deps/undici/undici.js", only(25)};
inline constexpr library_rule first_undici{until(19),
    "takes 2 microtasks to fail a fetch, 5 to answer a data: URL and 12 to read it",
    "https://github.com/nodejs/node/blob/v18.20.5/deps/undici/undici.js"};
inline constexpr library_rule second_undici{between(20, 23),
    "takes 1 microtask to fail a fetch, 4 to answer a data: URL and 6 to read it",
    "https://github.com/nodejs/node/blob/v22.22.3/deps/undici/undici.js"};
inline constexpr library_rule fetch_checks_idle_sockets{since(26),
    "lets a turn pass before it sends a fetch over a kept connection",
    "https://github.com/nodejs/node/blob/v26.10.0/deps/undici/undici.js", only(25)};

// Files and streams
inline constexpr library_rule exact_files{since(20),
    "has the folders, descriptors and test runner that the model was compared with",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/fs.js"};
inline constexpr library_rule tests_await_subtests{since(24),
    "lets a test wait for the subtests that it has not awaited",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/test_runner/test.js"};
inline constexpr library_rule first_mock_timers{until(21),
    "settles a mocked promised timer a microtask sooner, and repeats a mocked interval that clears itself",
    "https://github.com/nodejs/node/blob/v20.20.0/lib/internal/test_runner/mock/mock_timers.js"};
inline constexpr library_rule mocks_signal_timeouts{since(24),
    "can mock AbortSignal.timeout",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/test_runner/mock/mock_timers.js"};
inline constexpr library_rule second_readline{since(24),
    "ends a line at U+2028 and U+2029 too, and throws when a closed readline is paused or resumed",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/readline/interface.js"};
inline constexpr library_rule has_zstd{since(22),
    "has Zstandard in zlib",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/zlib.js"};
inline constexpr library_rule lists_trees_by_level{since(26),
    "lists a tree level by level with fs.promises.readdir too",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/internal/fs/promises.js"};
inline constexpr library_rule read_file_heeds_signal{since(16),
    "looks at the signal between the steps of readFile",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/fs.js"};
inline constexpr library_rule read_file_is_one_request{since(26),
    "reads a file in one request",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/fs.js"};
inline constexpr library_rule streams_destroy_themselves{since(15),
    "ends and destroys a stream in ticks, and reads a file only on demand",
    "https://github.com/nodejs/node/blob/v16.20.2/lib/internal/streams/readable.js"};
inline constexpr library_rule iteration_destroys_stream{since(14),
    "iterates over HTTP messages, and destroys a stream whose iteration is left",
    "https://github.com/nodejs/node/blob/v14.20.1/lib/internal/streams/readable.js"};
inline constexpr library_rule iteration_awaits_close{since(17),
    "ends a stream's iteration at its 'close', or with an AbortError",
    "https://github.com/nodejs/node/blob/v18.20.5/lib/internal/streams/readable.js"};
inline constexpr library_rule exact_streams{since(20),
    "has the streams, sockets and HTTP that tickwise follows in full",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/stream.js"};
inline constexpr library_rule large_stream_buffers{since(22),
    "buffers 64 KiB in a stream, and not 16",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/streams/state.js"};
inline constexpr library_rule room_is_measured_late{since(20),
    "says whether a stream is full after a write has had its chance to finish",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/streams/writable.js"};
inline constexpr library_rule reads_ahead_only_when_idle{since(20),
    "does not read ahead while a read is under way",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/streams/readable.js"};
inline constexpr library_rule ended_transform_waits{since(20),
    "takes a tick to finish a write in which a Transform ended",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/streams/transform.js"};
inline constexpr library_rule pipe_catches_writes{since(24),
    "destroys the destination of a pipe whose write throws",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/streams/readable.js"};
inline constexpr library_rule pipeline_prefers_causes{since(22),
    "reports a pipeline's own error in place of an AbortError",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/streams/pipeline.js"};
inline constexpr library_rule pipeline_checks_destinations{since(23),
    "throws when a pipeline leads into a closed stream",
    "https://github.com/nodejs/node/blob/v22.22.3/lib/internal/streams/pipeline.js"};
inline constexpr library_rule finished_decides_at_once{since(26),
    "takes the outcome of a stream that is already over when `finished` is called, and reports it in a tick",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/internal/streams/end-of-stream.js"};
inline constexpr library_rule read_gives_one_chunk{since(26),
    "hands out one chunk at a time from read()",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/internal/streams/readable.js"};
inline constexpr library_rule destroyed_streams_stay_still{only(24) | since(26),
    "neither pauses nor resumes a stream that is destroyed",
    "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/streams/readable.js"};
inline constexpr library_rule stream_iterator_is_plain{since(26),
    "iterates over a stream without a generator, a job sooner",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/internal/streams/readable.js"};
inline constexpr library_rule pipeline_counts_every_failure{until(20),
    "lets each failure in a pipeline stand for the end of one link",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/streams/pipeline.js", only(21)};
inline constexpr library_rule empty_request_ends_sooner{since(26),
    "ends an unread request with no body before it closes the response",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/_http_incoming.js"};
inline constexpr library_rule shutdown_waits_for_poll{nodes & ~with_libuv(libuv_repeats_pending),
    "reports a socket's shutdown in a poll, and not as a pending callback",
    "https://github.com/nodejs/node/blob/v12.22.6/deps/uv/src/unix/stream.c"};
inline constexpr library_rule message_closes_at_once{since(26),
    "takes no tick to destroy an HTTP message that was read to its end",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/_http_incoming.js"};
inline constexpr library_rule unpipe_always_resumes{since(26),
    "resumes a source that was waiting for the destination which leaves, full or not",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/internal/streams/readable.js"};

// Sockets and HTTP
inline constexpr library_rule peer_end_destroys_socket{until(11),
    "destroys a socket at its peer's end, and emits 'close' only for a handle",
    "https://github.com/nodejs/node/blob/v11.14.0/lib/net.js"};
inline constexpr library_rule unsent_write_fails{since(18),
    "fails a write whose socket closed before it connected",
    "https://github.com/nodejs/node/blob/v18.20.5/lib/net.js"};
inline constexpr library_rule close_cancels_listen{since(20),
    "cancels a listen that is still looking its host up",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/net.js"};
inline constexpr library_rule responses_close{since(12),
    "emits 'close' after each HTTP response",
    "https://github.com/nodejs/node/blob/v12.22.6/lib/_http_server.js"};
inline constexpr library_rule http_keeps_alive{since(19),
    "keeps HTTP connections alive, and drops idle ones when a server closes",
    "https://github.com/nodejs/node/blob/v20.20.2/lib/_http_server.js"};
inline constexpr library_rule http_corks_writes{since(26),
    "joins the HTTP writes of one tick, and calls end's callback first",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/_http_outgoing.js"};
inline constexpr library_rule new_connection_is_idle{since(26),
    "drops a connection with no request when its HTTP server closes",
    "https://github.com/nodejs/node/blob/v26.10.0/lib/_http_server.js"};
// clang-format on

}  // namespace tickwise::engine::rules
