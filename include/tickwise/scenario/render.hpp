#pragma once

#include <tickwise/scenario/task_list.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

/// Writes a scenario as a JavaScript script that does the same. A template, so that it costs nothing unused.
template <class Scenario>
class javascript_writer {
  using text = deferred<engine::text, Scenario>;
  using instruction = deferred<engine::instruction, Scenario>;

 public:
  constexpr explicit javascript_writer(const Scenario& code) : scenario_(code) {}

  constexpr text write() {
    if (const int refusal = scenario_.refusal.message; refusal != none || scenario_.states.table != nullptr) {
      quote(refusal == none ? "the functions of a with_state are C++" : scenario_.texts[refusal],
            out_ << "throw new SyntaxError(");
      return out_ << ");\n";
    }
    for (int i = 0; i < scenario_.variables.size; ++i)
      if (is_kept(i)) out_ << "var " << variable(i) << ";\n";
    for (int i = 0; i < scenario_.counters; ++i) out_ << "var runs" << i << " = 0;\n";
    write_block(0, scenario_.code.size - 1);
    return out_;
  }

 private:
  // `$n` is the number, `$t` the text, `$e` the error, `$v` the variable read, `$s` whoever holds its
  // resolving functions, `$c` the counter and `$b` the body.
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): the count is asserted below
  static constexpr const char* forms[] = {
      "",
      "console.log($t)",
      "for (const now = typeof process === 'object' ? () => { const [s, ns] = process.hrtime(); return s * 1e3 + ns / 1e6; }"
      " : () => performance.now(), end = now() + $n; now() < end;)",
      "setTimeout(() => $b, $n)",
      "setInterval(() => $b, $n)",
      "clearTimeout($v)",
      "setImmediate(() => $b)",
      "clearImmediate($v)",
      "$v[$n ? 'ref' : 'unref']()",
      "$v.refresh()",
      "process.nextTick(() => $b)",
      "queueMicrotask(() => $b)",
      "new Promise((resolve, reject) => $b)",
      "Promise.resolve()",
      "Promise.reject($e)",
      "$sresolve()",
      "$sreject($e)",
      "$v.then(() => $b)",
      "$v.catch(() => $b)",
      "$v.finally(() => $b)",
      "(async () => $b)()",
      "await $v",
      "return $v",
      "throw $e",
      "try $b",
      "catch (error) $b",
      "if (++$c === $n) $b",
      "() => $b",
      "$v()",
      "$v",
      "require('fs').readFile(__filename, () => $b)",
      "require('fs').stat(__filename, () => $b)",
      "require('net').connect('/nonexistent/socket').on('error', () => $b)",
      "require('net').connect('/nonexistent/socket').on('close', () => $b).destroy()",
      "require('net').createServer().close(() => $b)",
      "process.on($t, () => $b)",
      "process.exit($n)",
      "((handler, { port1, port2 }) => { port1.onmessage = () => (port1.close(), handler()); port2.postMessage(0); })"
      "(() => $b, new (typeof process === 'object' ? require('worker_threads') : window).MessageChannel())",
      "((request) => { request.open('GET', location.href); request.send(); return request; })(new XMLHttpRequest())"
      ".onloadend = () => $b",
      "requestAnimationFrame(() => $b)",
      "cancelAnimationFrame($v)",
      "requestIdleCallback(() => $b)",
      "((node) => (new MutationObserver(() => $b).observe(node, { attributes: true }), node))(document.createElement('p'))",
      "$v.setAttribute('title', '')",
      "window.addEventListener($t, () => $b)",
      "window.dispatchEvent(new Event($t))",
      "void $t /* waits for a person to cause this event */",
      "postTo($t, () => $b)",
      "((handler) => typeof process === 'object' ? require('crypto').pbkdf2('', '', 1 + (Math.random() * 2e4 | 0), 1, 'sha1', handler)"
      " : new Worker(URL.createObjectURL(new Blob(['setTimeout(postMessage, Math.random() * 20, 0)']))).onmessage = handler)(() => $b)",
  };
  // NOLINTEND(bugprone-suspicious-missing-comma)
  static_assert(sizeof forms / sizeof *forms == static_cast<unsigned>(opcode::at_any_time) + 1);

  // A promise that is settled from outside its executor hands out its resolving functions.
  constexpr bool shares_resolvers() const {
    for (const instruction& each : scenario_.code)
      if ((each.code == opcode::resolve_promise || each.code == opcode::reject_promise) &&
          each.operand != none)
        return true;
    return false;
  }

  // A result that only the next statement reads is written in its place instead.
  constexpr bool is_inlined(int at) const {
    const instruction& step = scenario_.code[at];
    if (step.result == none || step.code == opcode::assign || !scenario_.variables[step.result].is_read)
      return false;
    const instruction& reader = scenario_.code[step.next];
    const bool reads_first = reader.code >= opcode::then_do && reader.code <= opcode::return_promise;
    if (reader.operand != step.result || !(reads_first || reader.code == opcode::assign)) return false;
    for (const instruction& each : scenario_.code)
      if ((&each != &reader && each.operand == step.result) ||
          (each.code >= opcode::try_block && each.code <= opcode::on_run && each.next == step.next))
        return false;
    return true;
  }

  constexpr bool is_kept(int id) const {
    if (scenario_.variables[id].name != none) return true;
    for (int at = 0; scenario_.variables[id].is_read && at < scenario_.code.size; ++at)
      if (scenario_.code[at].result == id) return !is_inlined(at);
    return false;
  }

  constexpr text variable(int id) const {
    text name;
    if (scenario_.variables[id].name != none) {
      for (const char c : scenario_.texts[scenario_.variables[id].name])
        if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) name << c;
    }
    return name << (name.chars.size == 0 ? "handle" : "_") << id;
  }

  static constexpr void quote(text_view raw, text& out) {
    out << '\'';
    for (int i = 0; i < raw.length; ++i) {
      const auto byte = static_cast<unsigned char>(raw.chars[i]);
      const bool is_separator = byte == 0xe2 && i + 2 < raw.length && raw.chars[i + 1] == '\x80' &&
                                (raw.chars[i + 2] == '\xa8' || raw.chars[i + 2] == '\xa9');
      if (is_separator) {
        out << (raw.chars[i += 2] == '\xa8' ? "\\u2028" : "\\u2029");
      } else if (byte < 0x20 || (byte == '<' && i + 1 < raw.length &&
                                 (raw.chars[i + 1] == '/' || raw.chars[i + 1] == '!'))) {
        out << "\\x" << "0123456789abcdef"[byte >> 4U] << "0123456789abcdef"[byte & 15U];
      } else {
        out << (byte == '\'' || byte == '\\' ? "\\" : "") << raw.chars[i];
      }
    }
    out << '\'';
  }

  constexpr void write_error(const instruction& step) {
    const text_view name = scenario_.texts[step.second];
    out_ << (name == "Error" ? "new Error(" : "Object.assign(new Error(");
    quote(scenario_.texts[static_cast<int>(step.number)], out_);
    out_ << ')';
    if (name != "Error") {
      quote(name, out_ << ", { name: ");
      out_ << " })";
    }
  }

  constexpr void write_block(int first, int end) {
    for (int at = first, inlined = none; at < end;) {
      const instruction& step = scenario_.code[at];
      if (is_inlined(at)) {
        if (inlined == none) inlined = at;
      } else {
        indent();
        if (step.result != none && is_kept(step.result)) out_ << variable(step.result) << " = ";
        write_expression(at, inlined);
        inlined = none;
        out_ << (step.code >= opcode::try_block && step.code <= opcode::on_run ? "\n" : ";\n");
      }
      at = step.next;
    }
  }

  // `inlined` is the first of the statements that feed one another and then this one.
  constexpr void write_expression(int at, int inlined) {
    const instruction& step = scenario_.code[at];
    const bool shares = step.code == opcode::new_promise && shares_resolvers();
    if (shares)
      out_
          << "((executor, functions) => Object.assign(new Promise((resolve, reject) => "
             "executor(...(functions = [resolve, reject]))), { resolve: functions[0], reject: functions[1] }))";
    const char* form = shares ? "((resolve, reject) => $b)" : forms[static_cast<int>(step.code)];
    for (; *form != '\0'; ++form) {
      if (*form == '$') {
        write_field(*++form, at, inlined);
      } else {
        out_ << *form;
      }
    }
  }

  constexpr void write_field(char field, int at, int inlined) {
    const instruction& step = scenario_.code[at];
    if (field == 'n') out_ << step.number;
    if (field == 't') quote(scenario_.texts[static_cast<int>(step.number)], out_);
    if (field == 'e') write_error(step);
    if (field == 'c') out_ << "runs" << step.second;
    if (field == 's' && step.operand != none) out_ << variable(step.operand) << '.';
    if (field == 'v' && step.operand == none) out_ << "null";
    if (field == 'v' && step.operand != none && inlined == none) out_ << variable(step.operand);
    if (field == 'v' && inlined != none) {
      int feeder = inlined;
      while (scenario_.code[feeder].next != at) feeder = scenario_.code[feeder].next;
      write_expression(feeder, feeder == inlined ? none : inlined);
    }
    if (field == 'b') {
      out_ << "{\n";
      ++depth_;
      write_block(at + 1, step.result == none ? step.next : step.next - 1);
      --depth_;
      indent();
      out_ << '}';
    }
  }

  constexpr void indent() {
    for (int i = 0; i < depth_; ++i) out_ << "  ";
  }

  const Scenario& scenario_;
  text out_;
  int depth_ = 0;
};

}  // namespace tickwise::engine

namespace tickwise {

/// The task list as a script that real runtimes can run. The result has `data()` and `size()`, and streams.
template <is_builder Main>
constexpr engine::result_text to_javascript(const Main& main) {
  const auto lowered = task_list::lower(main);
  return {engine::javascript_writer<decltype(lowered)>(lowered).write()};
}

/// The same for a `script` or `tasks`.
template <class Program>
  requires requires(task_list& list) { Program::build(list); }
constexpr engine::result_text to_javascript() {
  return to_javascript(Program::build);
}

}  // namespace tickwise
