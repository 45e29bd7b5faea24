#pragma once

#include <tickwise/search/search.hpp>

// For tools: a search whose runs can be watched and given up.

namespace tickwise::engine {

/// Hears of the runs of a search, one after the other.
class search_watcher {
 public:
  /// Leaves out the runs in which a request is passed over, or a frame is this many milliseconds overdue.
  millis frame_patience = unbounded;
  bool requests_are_prompt = false;
  trail* choices = nullptr;  // of the search

  constexpr virtual void begin_run() = 0;
  /// False gives the run up.
  constexpr virtual bool accepts_line(int line, millis stall) = 0;
  /// One of Node's that takes several poll phases, or is not the thread pool's.
  constexpr virtual void note_slow_request() = 0;
  constexpr virtual void end_run(const vector<int>& assumptions, bool was_refused) = 0;

 protected:
  constexpr ~search_watcher() = default;
};

/// `Guest`, for a `Program` that has a `search_watcher* watcher`.
template <is_guest Guest, class Program>
class watched final : public Guest, run_watcher {
 public:
  using program = Program;

  constexpr watched(Program& code, event_loop& events) : Guest(code, events), watcher_(*code.watcher) {
    events.watcher = this;
    watcher_.begin_run();
  }
  watched(const watched&) = delete;
  watched& operator=(const watched&) = delete;
  constexpr ~watched() { watcher_.end_run(loop_.assumptions, loop_.state == run_state::refused); }

 private:
  constexpr void note(happening what, const callback& /*work*/) override {
    if (what == happening::queued && loop_.completions.size > 0 && !loop_.is_browser()) {
      const completion& newest = loop_.completions.back();
      if (newest.kind != completion_kind::file || newest.polls_left > 1) watcher_.note_slow_request();
    }
    if (watcher_.requests_are_prompt) watcher_.choices->close_all(question::completion);
    if (!loop_.running() || loop_.clock.impossible) return;
    const bool goes_on = what == happening::callback_starts
                             ? !passes_a_frame_over()
                             : what != happening::callback_ends || accepts_lines();
    if (!goes_on) loop_.abandon();
  }

  constexpr bool passes_a_frame_over() const {
    const symbolic_clock& clock = loop_.clock;
    for (const completion& each : loop_.completions)
      if (each.kind == completion_kind::frame && !loop_.in_job &&
          clock.nominal(clock.earliest_now()) - clock.nominal(each.latest - each.patience) >=
              watcher_.frame_patience)
        return true;
    return false;
  }

  constexpr bool accepts_lines() {
    for (const int whole = whole_lines(static_cast<Guest&>(*this)); checked_ < whole; ++checked_)
      if (!watcher_.accepts_line(loop_.result.lines[checked_], loop_.clock.stall())) return false;
    return true;
  }

  search_watcher& watcher_;
  event_loop& loop_ = Guest::loop;
  int checked_ = 0;
};

}  // namespace tickwise::engine
