#pragma once

#include <tickwise/js/machine/frames.hpp>
#include <tickwise/trace/recorder.hpp>

namespace tickwise::engine {

/// Names, lines and call stacks from the JavaScript machine. Built-in functions are left out.
template <>
struct guest_source<javascript::guest> {
  static constexpr void describe(javascript::guest& m, const callback& work, trace_callback& described,
                                 recording& trace) {
    if (work.kind == callback_kind::script) described.line = 1;
    javascript::value function = function_of(m, work);
    if (described.place == waiting_place::other_thread && m.frames.size > 0)
      described.request = request_of(m);
    // The steps of a page's loading and of its user have names.
    if (const javascript::value name = javascript::get_slot(m, function, "step_name");
        name.is == javascript::kind::string)
      described.name = trace.keep(m.view(name));
    if (function.is == javascript::kind::continuation) {
      function.is = javascript::kind::object;
      const javascript::function_code& code =
          m.shared.code.functions[javascript::field_of(m, function, javascript::its_function).ref];
      if ((code.flags & javascript::is_library) != 0) return;
      described.name = trace.keep(text{} << name_of(m, code) << " after await");
      described.line = line_before(m, javascript::field_of(m, function, javascript::its_address).ref);
    } else if (m.is(function, javascript::object_kind::closure)) {
      describe(m, m.shared.code.functions[m.objects[function.ref].a], described, trace);
    }
  }

  /// A built-in callback, such as an event's, is named after the first function of the program that it calls.
  static constexpr void add_stack(const javascript::guest& m, trace_callback& running, recording& trace) {
    for (int i = 0; i < m.frames.size; ++i) {
      const javascript::function_code& code = m.shared.code.functions[m.frames[i].function];
      if ((code.flags & javascript::is_library) != 0) continue;
      if (running.line == 0) describe(m, code, running, trace);
      const int address = i + 1 < m.frames.size ? m.frames[i + 1].return_address : m.address;
      const int line =
          address == code.entry ? code.place / javascript::place_columns : line_before(m, address);
      trace.frames.push({trace.keep(name_of(m, code)), line});
    }
  }

  static constexpr void watch_calls(javascript::guest& m, run_watcher* watcher) { m.call_watcher = watcher; }

 private:
  static constexpr int longest_excerpt = 44;  // in characters

  static constexpr void describe(const javascript::guest& m, const javascript::function_code& code,
                                 trace_callback& described, recording& trace) {
    if ((code.flags & javascript::is_library) != 0) return;
    described.line = code.place / javascript::place_columns;
    if (described.name.length > 0) return;
    if (code.name == none)
      described.name = trace.keep(excerpt(m, code));
    else
      described.name = trace.keep(name_of(m, code));
  }

  /// By the name that the program's innermost call ends in.
  static constexpr text_view request_of(const javascript::guest& m) {
    int address = m.address;
    for (int i = m.frames.size; i > 0 && address != none && line_before(m, address) == 0;)
      address = m.frames[--i].return_address;
    if (address == none || m.shared.code.instructions[address - 1].code != javascript::op::call) return {};
    const int span = m.shared.code.instructions[address - 1].b;
    const char* const start = m.shared.source.chars + span / javascript::span_lengths;
    text_view name{start + span % javascript::span_lengths, 0};
    while (name.chars != start && name.chars[-1] != '.') --name.chars, ++name.length;
    if (name == "readFile" || name == "read" || name == "readdir") return "read";
    return name == "writeFile" || name == "appendFile" || name == "write" ? "write" : "I/O";
  }

  static constexpr javascript::value function_of(const javascript::guest& m, const callback& work) {
    if (work.kind == callback_kind::guest) return {javascript::kind::object, work.target};
    if (work.kind == callback_kind::thenable) return m.promises.adoptions[work.target].then;
    if (work.kind != callback_kind::reaction) return {};
    const auto& job = m.promises.reactions[work.target];
    return m.promises.records[job.source].state == promise_state::rejected ? job.on_rejected
                                                                           : job.on_fulfilled;
  }

  static constexpr int line_before(const javascript::guest& m, int address) {
    return m.shared.code.instructions[address - 1].place / javascript::place_columns;
  }

  static constexpr text_view name_of(const javascript::guest& m, const javascript::function_code& code) {
    if ((code.flags & javascript::is_top_level) != 0) return "(top level)";
    return code.name == none ? "(anonymous)" : m.strings[code.name];
  }

  /// The start of a function's text, on one line.
  static constexpr text excerpt(const javascript::guest& m, const javascript::function_code& code) {
    text out;
    int characters = 0;
    for (int i = code.first_byte; i < code.end_byte; ++i) {
      const char each = m.shared.source.chars[i];
      const bool is_space = each == ' ' || each == '\t' || each == '\n' || each == '\r';
      if (is_space && out.chars.back() == ' ') continue;
      if ((each & 0xc0) != 0x80 && ++characters > longest_excerpt) {
        out << "…";
        break;
      }
      out << (is_space ? ' ' : each);
    }
    return out;
  }
};

}  // namespace tickwise::engine
