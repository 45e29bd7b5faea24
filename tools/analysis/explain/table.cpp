#include "table.hpp"

#include <array>
#include <ostream>
#include <span>
#include <tickwise/report/text.hpp>

#include "questions.hpp"

namespace tickwise::tools {
namespace {

// The output comes last, as the one column whose width on the screen is not its length.
enum column : std::size_t { turn, phase, time, queue, from, runs, left_waiting, output, column_count };
constexpr std::array<const char*, column_count> headings{"turn", "phase", "ms",           "queue",
                                                         "from", "runs",  "then waiting", "prints"};

struct row {
  std::array<std::string, column_count> cells{};
  std::string remark{};  // in place of the cells from `queue` on
  bool is_marked = false;
};

std::string line_name(const report::position& at) {
  return at.line == 0 ? "-" : report::printable(at.file) + ":" + std::to_string(at.line);
}

std::string remark_on(const trace_view& run, int index, const report::line_names& lines) {
  const trace_step& step = run[index];
  const std::string span = std::to_string(step.span_ms) + " ms";
  switch (step.kind) {
    case step_kind::waits: return "sleeps " + span;
    case step_kind::works: return "is busy for " + span;
    case step_kind::stalls: return "stalls " + span + " " + place_of_stall(run, index, lines);
    case step_kind::lags: return "has a timer arrive " + span + " late";
    case step_kind::removes:
      return "drops the " + noun_for(run.callbacks[step.subject].queue) + " from " +
             lines(run.callbacks[step.subject].queued_line);
    default: return "";
  }
}

/// A departure from the habitual run that no stall shows.
bool is_free(const trace_choice& choice) {
  return choice.option != 0 && choice.about >= engine::question::completion;
}

class tabulator {
 public:
  std::vector<row> rows;

  tabulator(const trace_view& run, int marked, report::line_names lines)
      : run_(run), lines_(std::move(lines)) {
    const trace_choice* choice = run.choices.begin();
    for (int i = 0; i < run.size(); ++i) {
      for (; choice != run.choices.end() && choice->step == i; ++choice)
        if (is_free(*choice))
          rows.push_back({.remark = std::string{"chooses otherwise: "} + what_is_open(choice->about)});
      add(i);
      if (i == marked) rows.back().is_marked = true;
    }
    if (!run.complete()) rows.push_back({.remark = "the trace stops here, at its limit of steps"});
  }

 private:
  row& add_row(const trace_step& step) {
    return rows.emplace_back(row{{step.turn == 0 ? "-" : std::to_string(step.turn), to_string(step.phase),
                                  std::to_string(step.time_ms)}});
  }

  void add(int index) {
    const trace_step& step = run_[index];
    switch (step.kind) {
      case step_kind::queues:
        ++waiting_[to_string(run_.callbacks[step.subject].queue)];
        // An interval comes back just after its callback has ended.
        if (open_.empty()) rows[last_ended_].cells[left_waiting] = summary();
        break;
      case step_kind::removes: --waiting_[to_string(run_.callbacks[step.subject].queue)]; break;
      case step_kind::starts: start(step); break;
      case step_kind::ends:
        last_ended_ = open_.back();
        open_.pop_back();
        rows[last_ended_].cells[left_waiting] = summary();
        break;
      case step_kind::prints: print(step, report::printable(to_string(step.text))); break;
      case step_kind::fails: print(step, "! " + report::printable(to_string(step.text))); break;
      case step_kind::exits: add_row(step).cells[turn] = "-"; break;
      default: break;
    }
    if (std::string remark = remark_on(run_, index, lines_); !remark.empty())
      add_row(step).remark = std::move(remark);
  }

  void start(const trace_step& step) {
    const trace_callback& started = run_.callbacks[step.running];
    if (started.queued_at != engine::none) --waiting_[to_string(started.queue)];
    open_.push_back(rows.size());
    printed_ = engine::none;
    row& added = add_row(step);
    added.cells[queue] = to_string(started.queue);
    added.cells[from] = line_name(lines_.locate(started.queued_line));
    added.cells[runs] = is_step_of_page(started) ? report::printable(to_string(started.name))
                                                 : line_name(lines_.locate(started.line));
  }

  void print(const trace_step& step, std::string text) {
    const bool has_room =
        rows.back().remark.empty() && (printed_ == engine::none || printed_ == step.subject);
    if (!has_room) rows.emplace_back();
    rows.back().cells[output] = std::move(text);
    printed_ = step.kind == step_kind::prints ? step.subject : run_.size();
  }

  std::string summary() const {
    std::string listed;
    for (const auto& [name, count] : waiting_) {
      if (count == 0) continue;
      const std::string noun = noun_for(view_of(name));
      listed += (listed.empty() ? "" : ", ") + std::to_string(count) + " " +
                (count == 1 && noun + "s" == name ? noun : name);
    }
    return listed.empty() ? "-" : listed;
  }

  trace_view run_;
  report::line_names lines_;
  std::map<std::string, int> waiting_;
  std::vector<std::size_t> open_;  // the rows of the running callbacks
  std::size_t last_ended_ = 0;
  int printed_ = engine::none;  // which line of the output the last row has
};

std::string lay_out(const row& shown, const std::array<std::size_t, column_count>& widths) {
  std::string line;
  const column end = shown.remark.empty() ? output : queue;
  for (std::size_t i = 0; i < end; ++i) {
    const std::string& cell = shown.cells[i];
    const std::string padding(widths[i] - cell.size(), ' ');
    line += (i == turn || i == time ? padding + cell : cell + padding) + "  ";
  }
  if (!shown.remark.empty()) return line + "(" + shown.remark + ")";
  if (shown.cells[output].empty()) line.erase(line.find_last_not_of(' ') + 1);
  return line + shown.cells[output];
}

/// Where two runs part and why, and for an order of the same host, where it stalls.
void write_parting(std::ostream& out, const parting& shown, const report::palette& colours) {
  out << "  " << colours.difference("Parting:") << ' ' << shown.difference << '\n';
  out << "  " << colours.difference("Rule:") << "    " << shown.why.sentence << '\n';
  if (!shown.why.source.empty()) out << "  Source:  " << shown.why.source << '\n';
  const trace_view run = shown.runs[1]->steps();
  if (shown.runs[0]->found != shown.runs[1]->found) return;
  for (int i = 0; i < run.size(); ++i)
    if (run[i].kind == step_kind::stalls || run[i].kind == step_kind::lags)
      out << "  " << colours.difference("Stall:") << "   order " << shown.runs[1]->index + 1 << ' '
          << remark_on(run, i, shown.runs[1]->found->lines) << ".\n";
}

/// `marked` is a step to point at, which stays in view if there are too many rows.
void write_table(std::ostream& out, const traced_order& run, int marked, const table_options& options) {
  const std::vector<row> rows = tabulator{run.steps(), marked, run.found->lines}.rows;
  const auto mark = static_cast<std::size_t>(std::ranges::find_if(rows, &row::is_marked) - rows.begin());
  const std::size_t count = std::min(rows.size(), options.most_rows);
  const std::size_t first =
      mark == rows.size() || mark < count ? 0 : std::min(mark - count / 2, rows.size() - count);
  const std::span<const row> shown{rows.data() + first, count};

  row heading;
  std::ranges::copy(headings, heading.cells.begin());
  std::array<std::size_t, column_count> widths{};
  for (std::size_t i = 0; i < column_count; ++i) {
    widths[i] = heading.cells[i].size();
    for (const row& each : shown) widths[i] = std::max(widths[i], each.cells[i].size());
  }
  const auto skip = [&](std::size_t skipped) {
    if (skipped > 0)
      out << options.colours.faint("    (" + report::counted(skipped, "more row") + ", which --all shows)")
          << '\n';
  };
  out << options.colours.faint("    " + lay_out(heading, widths)) << '\n';
  skip(first);
  for (const row& each : shown) {
    const std::string line = lay_out(each, widths);
    if (each.is_marked) {
      out << options.colours.difference("  > " + line) << '\n';
    } else {
      out << "    " << (each.remark.empty() ? line : options.colours.faint(line)) << '\n';
    }
  }
  skip(rows.size() - first - count);
}

std::string title_of(const traced_order& run) {
  std::string title = run.found->host + ", order " + std::to_string(run.index + 1) + " of " +
                      std::to_string(run.found->orders.size()) + ": " +
                      report::describe_stall(run.order().stall);
  if (run.rules.engine_count > 1 && run.steps().browser_engine.length > 0)
    title += ", by the rules of " + to_string(run.steps().browser_engine);
  return title;
}

}  // namespace

std::string place_of_stall(const trace_view& run, int stall, const report::line_names& lines) {
  const trace_step& lost = run[stall];
  for (int i = stall + 1; i < run.size(); ++i) {
    const trace_step& next = run[i];
    if (next.kind == step_kind::starts && run.callbacks[next.running].queued_line > 0)
      return "before the " + noun_for(next.queue) + " from " +
             lines(run.callbacks[next.running].queued_line) + " runs";
    if (next.line > 0 && lost.running != engine::none) return "before " + lines(next.line);
    if (next.kind == step_kind::ends) break;
  }
  return lost.running == engine::none ? "before the end" : "in its " + noun_for(lost.queue);
}

void write_steps(std::ostream& out, const traced_order& run, const explanation& explained,
                 const table_options& options) {
  const auto own = std::ranges::find_if(explained.partings, [&](const parting& each) {
    return each.runs[1] == &run && each.runs[0]->found == run.found;
  });
  const bool parts = own != explained.partings.end();
  if (parts) write_parting(out, *own, options.colours);
  write_table(out, run, parts ? own->steps[1] : engine::none, options);
  report::write_stuck_calls(out, run.order(), options.colours, run.found->lines);
}

void write_explanation(std::ostream& out, const std::vector<report::findings>& results,
                       const explanation& explained, const table_options& options) {
  for (const report::findings& found : results) {
    std::size_t shown = 0;
    for (std::size_t i = 0; i < found.orders.size(); ++i)
      if (const traced_order* const run = explained.find_run(found, i)) {
        out << '\n' << options.colours.strong(title_of(*run)) << '\n';
        write_steps(out, *run, explained, options);
        ++shown;
      }
    if (shown < found.orders.size())
      out << '\n'
          << found.host << " has " << report::counted(found.orders.size() - shown, "more order")
          << ": --order N explains one, and --all every one\n";
  }
  for (const parting& each : explained.partings) {
    if (each.runs[0]->found == each.runs[1]->found) continue;
    out << '\n'
        << options.colours.strong(each.runs[0]->found->host + " and " + each.runs[1]->found->host +
                                  " disagree")
        << '\n';
    write_parting(out, each, options.colours);
  }
}

}  // namespace tickwise::tools
