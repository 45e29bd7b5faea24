#include "witness_text.hpp"

#include <charconv>

#include "helpers.hpp"

namespace tickwise::tools {
namespace {

using form = wait_place::form;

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
  for (const std::string helper :
       {"busyWait", "warmUp", "onPass", "fixChance", "slowClock", "waitUntil", "holdRequests",
        "releaseRequests", "loadBuiltin", "napFor", "witnessRequire"}) {
    std::string name = helper;
    while (text.find(name) != std::string::npos) name += '_';
    ours = replace_all(std::move(ours), helper, name);
  }
  return ours;
}

std::string in_source(engine::millis span) { return std::to_string(span); }
std::string in_source(const std::string& words) { return '\'' + words + '\''; }
std::string in_source(const chances& fixed) {
  std::string listed;
  for (const double each : fixed) {
    char digits[32];
    listed.append(listed.empty() ? "" : ", ")
        .append(digits, std::to_chars(digits, std::end(digits), each).ptr);
  }
  return '[' + listed + ']';
}

/// Collects the calls, and the helpers that they need.
class witness_writer {
 public:
  witness_writer(const std::string& text, const std::vector<wait_place>& places,
                 const std::set<int>& repeated)
      : text_(text), places_(places), repeated_(repeated) {}

  void add_helper(const char* source) {
    if (helpers_.find(source) == std::string::npos) helpers_ += source;
  }

  // No function of the program can run before its first statement does.
  void call_first(const std::string& call, const char* helper) {
    add_helper(helper);
    const auto first = std::ranges::find(places_, form::before_statement, &wait_place::is);
    if (first != places_.end()) edits_.insert(*first, apart_from(text_, call));
  }

  template <class Argument>
  void call_at(const std::string& helper, const std::map<passage, Argument>& calls) {
    std::map<int, std::string> arguments;
    for (const auto& [at, argument] : calls) {
      std::string& listed = arguments[at.place];
      if (repeated_.contains(at.place))
        listed += (listed.empty() ? "" : ", ") + std::to_string(at.pass) + ": ";
      listed += in_source(argument);
    }
    for (auto& [place, listed] : arguments) {
      if (repeated_.contains(place)) {
        listed.insert(0, "onPass(" + std::to_string(++counters_) + ", { ").append(" })");
        add_helper(witness_helpers::on_pass);
      }
      edits_.insert(places_[static_cast<std::size_t>(place)],
                    apart_from(text_, listed.insert(0, helper + '(')));
    }
  }

  std::string finish(const std::vector<std::string>& note) const {
    std::string whole = edits_.result();
    whole += whole.ends_with('\n') ? "\n" : "\n\n";
    for (const std::string& line : note) whole += "// " + line + '\n';
    return whole + apart_from(text_, helpers_);
  }

 private:
  const std::string& text_;
  const std::vector<wait_place>& places_;
  const std::set<int>& repeated_;
  editor edits_{text_};
  std::string helpers_;
  int counters_ = 0;
};

void add_pacing(witness_writer& writer, const pacing& paced, bool is_module, bool shows_turns) {
  writer.add_helper(is_module ? witness_helpers::load_in_module : witness_helpers::load_in_script);
  writer.add_helper(witness_helpers::nap);
  if (!paced.held.empty())
    writer.call_first("holdRequests(" + in_source(paced.held) + ", " + in_source(paced.patience),
                      witness_helpers::hold_requests);
  if (paced.slowdown > 1 || !paced.waits_until.empty())
    writer.call_first("slowClock(" + in_source(paced.slowdown) + (shows_turns ? ", true" : ""),
                      witness_helpers::slow_clock);
  writer.call_at("releaseRequests", paced.releases);
  writer.call_at("waitUntil", paced.waits_until);
}

}  // namespace

std::string with_probes(const std::string& text, const std::vector<wait_place>& places) {
  editor edits{text};
  for (std::size_t i = 0; i < places.size(); ++i)
    edits.insert(places[i], probe_name + ("(" + std::to_string(i)));
  return edits.result();
}

std::string with_changes(const std::string& text, const std::vector<wait_place>& places,
                         const timing_changes& changes, const std::vector<std::string>& note) {
  const auto mentions = [&](const char* word) { return text.find(word) != std::string::npos; };
  witness_writer writer{text, places, changes.repeated};
  if (!changes.fixed.empty())
    writer.call_first("fixChance(" + in_source(changes.fixed), witness_helpers::fix_chance);
  if (changes.is_node)
    writer.call_first(mentions("fetch") ? "warmUp('Response'" : "warmUp(", witness_helpers::warm_up);
  if (changes.is_node || !changes.waits.empty())
    writer.add_helper(changes.is_node ? witness_helpers::wait_in_node : witness_helpers::wait_in_browser);
  if (changes.paced)
    add_pacing(writer, *changes.paced, changes.is_module, mentions("unref") && mentions("setImmediate"));
  writer.call_at("busyWait", changes.waits);
  return writer.finish(note);
}

}  // namespace tickwise::tools
