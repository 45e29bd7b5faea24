#pragma once

#include <string>
#include <tickwise/host/node.hpp>
#include <tickwise/js/realm.hpp>
#include <tickwise/search/run.hpp>

namespace testing {

/// The first run of a program on Node, one callback at a time. Each is an event of its own.
class stepped_run {
 public:
  std::string source;
  tickwise::javascript::program code =
      tickwise::javascript::compile_program({source.data(), static_cast<int>(source.size())}, false);
  tickwise::engine::trail choices;
  tickwise::engine::run<tickwise::javascript::guest> whole{code, tickwise::node<24>::profile, choices};
  tickwise::engine::event_loop& loop = whole.loop;
  tickwise::javascript::guest& guest = whole.guest;

  explicit stepped_run(std::string text) : source(std::move(text)) {}

  /// False at the end of the run.
  bool step() {
    using tickwise::engine::callback_kind;
    for (;;) {
      const tickwise::engine::callback work = loop.next();
      if (work.kind == callback_kind::nothing) return false;
      dispatch(guest, work);
      if (work.kind == callback_kind::script || work.kind == callback_kind::guest) return ++guest.event, true;
    }
  }

  std::vector<std::string> finish() {
    while (step()) {
    }
    std::vector<std::string> lines;
    for (const int line : loop.result.lines)
      lines.emplace_back(code.texts[line].begin(), code.texts[line].end());
    return lines;
  }
};

}  // namespace testing
