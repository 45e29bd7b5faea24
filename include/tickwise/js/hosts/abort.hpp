#pragma once

#include <tickwise/js/hosts/declare.hpp>

// DOM, "Aborting ongoing activities".

namespace tickwise::javascript::hosts {

inline constexpr member abort_helpers[] = {
    {"new_signal", R"js(function () {
      return {__proto__: %builtin('AbortSignal.prototype'), %aborted: false, %steps: [], %dependents: []};
    })js"},
    {"signal_option", R"js(function (signal) {
      if (signal !== undefined && signal?.%steps === undefined) %refuse('a signal that is no AbortSignal');
      return signal;
    })js"},
    // The host's own reaction to a signal; returns the function that withdraws it. A browser's reactions come
    // before the event, and Node's are listeners like any other.
    {"on_abort", R"js(function (signal, act) {
      const entry = {callback: () => void act(), capture: false};
      if (%node > 0) {
        %add_entry(signal, 'abort', entry);
        return () => %remove_entry(signal, 'abort', entry);
      }
      signal.%steps.push(act);
      return () => void (signal.%steps = %without(signal.%steps, act));
    })js"},
    {"abort_reason", R"js(function (name, inNode, inChromium, inFirefox) {
      const inBrowser = () => (%v8 ? inChromium : inFirefox);
      return new (%builtin('DOMException'))(%node > 0 ? inNode : inBrowser(), name);
    })js"},
    {"abort", R"js(function (signal, given, isTask) {
      if (signal.%aborted) return signal;
      const reason = given !== undefined ? given : %abort_reason('AbortError',
        'This operation was aborted', 'signal is aborted without reason', 'The operation was aborted. ');
      // Before Node 22 a dependent signal is aborted only after the listeners of its source.
      const [early, late] = %node > 0 && %node < 22 ? [[], signal.%dependents] : [signal.%dependents, []];
      const signals = [signal, ...early.filter((each) => !each.%aborted)];
      for (const each of signals) {
        each.%aborted = true;
        each.%reason = reason;
      }
      for (const each of signals) {
        for (const step of each.%steps.splice(0)) step();
        %dispatch(each, %host_event('Event', 'abort'), isTask);
      }
      for (const each of late) %abort(each, reason, isTask);
      return signal;
    })js"}};

inline constexpr member abort_controller_class[] = {
    {"()", R"js(function () {
      if (!new.target) %needs_new();
      this.%signal = %new_signal();
    })js"},
};
inline constexpr member abort_controller_members[] = {
    getter("signal", "function () { return this.%signal; }"),
    {"abort", "function (reason) { %abort(this.%signal, reason, false); }"}};

inline constexpr member abort_signal_class[] = {
    {"abort", "function (reason) { return %abort(%new_signal(), reason, false); }"},
    {"timeout", R"js(function (delay) {
      if (%is_unknown(delay) ? %node > 0 : delay !== delay >>> 0) %refuse('this delay of AbortSignal.timeout');
      const signal = %new_signal();
      const expire = () => %abort(signal, %abort_reason('TimeoutError',
        'The operation was aborted due to timeout', 'signal timed out', 'The operation timed out.'), true);
      if (%node > 0) setTimeout(expire, delay).unref();
      else %post_later('signal', expire, delay);
      return signal;
    })js"},
    {"any", R"js(function (given) {
      const signal = %new_signal(), all = [...given].map((each) => %signal_option(each));
      const aborted = all.find((each) => each.%aborted);
      if (aborted) return %abort(signal, aborted.%reason, false);
      signal.%sources = [...new Set(all.flatMap((each) => each.%sources ?? [each]))];
      for (const source of signal.%sources) source.%dependents.push(signal);
      return signal;
    })js"}};

inline constexpr member abort_signal_members[] = {
    getter("aborted", "function () { return this.%aborted; }"),
    getter("reason", "function () { return this.%reason; }"),
    {"throwIfAborted", "function () { if (this.%aborted) throw this.%reason; }"},
    accessor("onabort", "%handler_attribute('abort')")};

inline constexpr member abort_globals[] = {object_member("AbortController"), object_member("AbortSignal")};

inline constexpr builtin abort_builtins[] = {
    {"globalThis", abort_globals},
    {"AbortController", abort_controller_class},
    {"AbortController.prototype", abort_controller_members},
    {"AbortSignal", abort_signal_class},
    {"AbortSignal", no_constructor},
    {"AbortSignal.prototype", abort_signal_members, "EventTarget.prototype"},
    {"%", abort_helpers}};

}  // namespace tickwise::javascript::hosts
