#include "witness_text.hpp"

namespace tickwise::tools {
namespace {

using form = wait_place::form;

// Node's loop counts whole milliseconds of this same clock. Ending on one moves the loop's time by exactly
// `ms`, and leaves the most room before it moves again.
constexpr const char* wait_in_node = R"js(function busyWait(ms, result) {
  const now = () => {
    const [seconds, nanoseconds] = global.process.hrtime();
    return seconds * 1e3 + Math.floor(nanoseconds / 1e6);
  };
  for (const end = now() + ms; now() < end; );
  return result;
}
// The first console.log and the first timer each take milliseconds. This gets that over with.
function warmUp() {
  void [global.process.stdout, global.process.stderr];
  new global.console.Console({ stdout: { write() {} }, ignoreErrors: false }).log('', 0);
  global.clearTimeout(global.setTimeout(() => {}, 2 ** 31 - 1));
  busyWait(0);
  busyWait(1);
}
)js";

constexpr const char* wait_in_browser = R"js(function busyWait(ms, result) {
  for (const end = globalThis.performance.now() + ms; globalThis.performance.now() < end; );
  return result;
}
)js";

constexpr const char* pass_counter = R"js(// How long to wait this time at a place that runs several times.
function onPass(place, waits) {
  onPass[place] = (onPass[place] || 0) + 1;
  return waits[onPass[place]] || 0;
}
)js";

class editor {
 public:
  explicit editor(const std::string& text) : text_(text) {}

  /// `call` is a call that lacks its closing bracket, and may be given a second argument to return.
  void insert(const wait_place& place, const std::string& call) {
    if (place.is == form::before_statement) add(place.first_byte, statement, call + "); ");
    if (place.is == form::after_block)
      add(place.first_byte, block_end, (text_[place.first_byte - 1] == ';' ? " " : "; ") + call + ");");
    if (place.is == form::before_value) add(place.first_byte, statement, "(" + call + "), ");
    if (place.is == form::after_value) add(place.first_byte, statement, call + ", ");
    if (place.is >= form::before_value) add(place.end_byte, bracket, ")");
  }

  std::string result() const {
    std::string edited;
    std::size_t copied = 0;
    for (const auto& [at, added] : insertions_) {
      edited.append(text_, copied, at.first - copied).append(added);
      copied = at.first;
    }
    return edited.append(text_, copied);
  }

 private:
  /// The order of what goes at one byte.
  enum rank : int { bracket, block_end, statement };

  void add(std::size_t byte, rank order, const std::string& added) { insertions_[{byte, order}] += added; }

  const std::string& text_;
  std::map<std::pair<std::size_t, rank>, std::string> insertions_;
};

std::string replace_all(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// Renames the helpers in `ours` that the program has a name of its own for.
std::string apart_from(const std::string& text, std::string ours) {
  for (const std::string helper : {"busyWait", "warmUp", "onPass"}) {
    std::string name = helper;
    while (text.find(name) != std::string::npos) name += '_';
    ours = replace_all(std::move(ours), helper, name);
  }
  return ours;
}

}  // namespace

std::string with_probes(const std::string& text, const std::vector<wait_place>& places) {
  editor edits{text};
  for (std::size_t i = 0; i < places.size(); ++i)
    edits.insert(places[i], probe_name + ("(" + std::to_string(i)));
  return edits.result();
}

std::string with_waits(const std::string& text, const std::vector<wait_place>& places, const wait_plan& waits,
                       const std::set<int>& repeated, bool is_node, const std::vector<std::string>& note) {
  editor edits{text};
  // No function of the program can run before its first statement does.
  const bool warms_up = is_node && !places.empty() && places.front().is == form::before_statement;
  if (warms_up) edits.insert(places.front(), apart_from(text, "warmUp("));

  std::map<int, std::string> lengths;
  for (const auto& [at, span] : waits) {
    std::string& listed = lengths[at.place];
    if (repeated.contains(at.place)) listed += (listed.empty() ? "" : ", ") + std::to_string(at.pass) + ": ";
    listed += std::to_string(span);
  }
  int counters = 0;
  for (auto& [place, length] : lengths) {
    if (repeated.contains(place))
      length.insert(0, "onPass(" + std::to_string(++counters) + ", { ").append(" })");
    edits.insert(places[static_cast<std::size_t>(place)], apart_from(text, "busyWait(" + length));
  }

  std::string helpers;
  if (warms_up || !waits.empty()) helpers = is_node ? wait_in_node : wait_in_browser;
  if (counters > 0) helpers += pass_counter;
  std::string whole = edits.result();
  whole += whole.ends_with('\n') ? "\n" : "\n\n";
  for (const std::string& line : note) whole += "// " + line + '\n';
  return whole + apart_from(text, helpers);
}

}  // namespace tickwise::tools
