#pragma once

#include <random>
#include <string>
#include <vector>

namespace testing {

/// Small JavaScript programs in which many things race. The same seed gives the same text everywhere.
class random_program {
 public:
  /// What a program is mostly made of. The first two keep the plain search short with five requests and more.
  enum class flavour : int { requests, joins, timers, anything };
  static constexpr int flavour_count = 4;

  random_program(unsigned seed, bool is_for_browser)
      : dice_(seed), is_browser_(is_for_browser), flavour_(static_cast<flavour>(seed % flavour_count)) {}

  std::string text() {
    events_left_ = flavour_ == flavour::requests ? 5 : 3 + below(2);
    prints_ = below(3) == 0;
    has_eras_ = below(3) == 0;
    if (has_eras_ && flavour_ == flavour::timers) ++events_left_;
    std::string source =
        "let a = 0, b = 0, count = 0, held, left = 2, open, fail;\n"
        "const list = [], table = {}, chance = Math.random();\n"
        "const gate = new Promise((yes, no) => { open = yes; fail = no; });\n"
        "let tail = Promise.resolve();\n";
    const std::string fetched = "fetch('https://example.test/')";
    source += "const request = (done) => ";
    if (is_browser_) {
      source += fetched + ".then(() => done());\n";
    } else if (below(6) == 0 && flavour_ != flavour::requests) {
      source += "typeof fetch === 'function' ? " + fetched +
                ".then((reply) => reply.text()).then(() => done()) : done();\n";
    } else {
      source += "require('fs').stat('.', () => done());\n";
    }
    std::vector<std::string> started;
    while (events_left_ > 0) {
      if (below(5) == 0) source += statement(1, false) + '\n';
      started.push_back("p" + std::to_string(started.size()));
      source += "const " + started.back() + " = " + task(0) + ";\n";
    }
    return source + ending(started);
  }

 private:
  int below(int bound) { return static_cast<int>(dice_() % static_cast<unsigned>(bound)); }
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[static_cast<std::size_t>(below(static_cast<int>(choices.size())))];
  }
  std::string label() { return "'" + std::to_string(below(3) == 0 ? labels_ : ++labels_) + "'"; }

  std::string delay() {
    if (below(5) == 0)
      return one_of({"Math.random() * 4", "2 + Math.floor(Math.random() * 3)", "chance * 3", "chance * 3 + 2",
                     "30 + Math.random() * 4"});
    if (has_eras_) return std::to_string(below(3) + (below(2) == 0 ? 0 : 100));
    return one_of({"0", "1", "2", "2", "5", "5", "9", "12", "30", "33", "40"});
  }

  /// A call that runs `callback` later.
  std::string later(const std::string& callback) {
    --events_left_;
    const int kind = flavour_ == flavour::requests ? (below(8) == 0 ? 3 : 0)
                     : flavour_ == flavour::timers ? 3 + below(3)
                                                   : below(flavour_ == flavour::joins ? 5 : 10);
    if (kind < 3) return "request(" + callback + ")";
    if (kind < 5) return "setTimeout(" + callback + ", " + delay() + ")";
    if (kind < 7) return "held = setTimeout(" + callback + ", " + delay() + ")";
    if (kind == 7)
      return "{ let beats = 0; const id = setInterval(() => { if (++beats === 2) { clearInterval(id); (" +
             callback + ")(); } }, " + one_of({"2", "5", "20"}) + "); }";
    if (is_browser_)
      return one_of({"requestAnimationFrame(", "scheduler.postTask(", "scheduler.postTask("}) + callback +
             ")";
    const std::string unreferenced = "setTimeout(" + callback + ", " + delay() + ").unref()";
    return below(4) == 0 ? unreferenced : "setImmediate(" + callback + ")";
  }

  std::string wait() { return "new Promise((done) => { " + later("done") + "; })"; }

  /// A promise.
  std::string task(int depth) {
    const int kind = below(8);
    if (kind == 0 && events_left_ > 1) {
      const std::string first = wait();
      return "Promise." + one_of({"race", "all", "allSettled", "any"}) + "([" + first + ", " + wait() + "])";
    }
    const std::string awaited = wait();
    if (kind < 4) return awaited + ".then(() => { " + block(depth + 1, false) + "})";
    return "(async () => { await " + awaited + "; " + block(depth + 1, true) + "})()";
  }

  std::string block(int depth, bool may_await) {
    std::string statements;
    for (int count = below(4); count > 0; --count) statements += statement(depth, may_await) + ' ';
    return statements;
  }

  std::string statement(int depth, bool may_await) {
    const int kind = below(flavour_ == flavour::joins ? 26 : 20);
    const std::string variable = one_of({"a", "b"}), number = std::to_string(1 + below(2));
    if (kind < 2) return prints_ || below(3) == 0 ? "console.log(" + label() + ");" : "count++;";
    if (kind < 4) return "count += " + one_of({number, number, "list.length"}) + ";";
    if (kind < 7) return variable + one_of({" = ", " = ", " += ", " = a * 2 + "}) + number + ";";
    if (kind == 7) return one_of({"list.push(", "table[a] = (", "list[" + number + "] = ("}) + label() + ");";
    if (kind == 8) return "if (--left === 0) console.log(" + label() + ");";
    if (kind == 9) return is_browser_ || below(3) != 0 ? "clearTimeout(held);" : "if (held) held.ref();";
    if (depth > 2) return "count++;";
    if (kind < 12) {
      const std::string test = one_of({variable + " === " + number, variable, "!count", "chance < 0.5"});
      return "if (" + test + ") { " + statement(depth + 1, may_await) + " }";
    }
    if (kind == 12) return failure();
    if (kind < 15 && events_left_ > 0) {
      if (may_await) return "await " + wait() + ";";
      --events_left_;
      const std::string body = block(depth + 1, false);
      ++events_left_;
      return later("() => { " + body + "}") + ";";
    }
    if (kind == 15) return "Promise.resolve().then(() => { " + block(depth + 1, false) + "});";
    if (kind == 16 && !is_browser_) return "process.nextTick(() => { " + block(depth + 1, false) + "});";
    if (kind == 17) return "tail = tail.then(() => { " + block(depth + 1, false) + "});";
    if (kind % 2 == 0) return below(8) == 0 ? "fail(new Error('gate'));" : "open(" + number + ");";
    if (may_await) return one_of({"await gate;", "await gate;", "await null;", "await tail;"});
    return "gate.then(() => { " + block(depth + 1, false) + "});";
  }

  std::string failure() {
    const std::string thrown = "if (a === 1) throw new Error(" + label() + ");";
    return is_browser_ || below(2) == 0 ? thrown
                                        : one_of({"process.exitCode = 2;", "if (b) process.exit(3);"});
  }

  std::string ending(const std::vector<std::string>& started) {
    std::string all;
    for (const std::string& each : started) all += each + ", ";
    const std::string show =
        "console.log(" + one_of({"count", "count", "a, b", "'end'", "list.join(), JSON.stringify(table)"}) +
        ")";
    const int kind = below(4);
    if (kind == 0)
      return "(async () => { for (const each of [" + all + "]) await each; " + show + "; })();\n";
    if (kind == 1 && !is_browser_) return "process.on('exit', () => " + show + ");\n";
    return "Promise." + one_of({"all", "all", "allSettled"}) + "([" + all + "]).then(() => " + show + ");\n";
  }

  std::mt19937 dice_;
  bool is_browser_;
  flavour flavour_;
  int events_left_ = 0, labels_ = 0;
  bool prints_ = false, has_eras_ = false;
};

}  // namespace testing
