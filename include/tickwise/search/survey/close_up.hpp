#pragma once

#include <tickwise/search/run.hpp>
#include <tickwise/search/survey/knowledge.hpp>

namespace tickwise::engine {

/// A run of the host's own phases that asks no question about a calm era, and holds itself to no answer
/// there. Where windows are too coarse for a race, a survey of these runs finds its outcomes and stalls
/// without the orders of the independent work before and after it.
///
/// On a hunt's trail it is a real run, which gives those questions one answer each and keeps to it.
template <is_guest Guest>
class close_up final : public guest_pilot<Guest> {
 public:
  constexpr close_up(event_loop& its_loop, Guest& its_guest, typename Guest::program& its_code,
                     trail& its_trail, survey_knowledge<Guest>& shared)
      : guest_pilot<Guest>(its_loop, its_guest, its_code, its_trail), known_(shared) {}
  constexpr close_up(event_loop& its_loop, Guest& its_guest, close_up& from)
      : guest_pilot<Guest>(its_loop, its_guest, from), known_(from.known_) {}
  constexpr ~close_up() {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate a defaulted one

  constexpr millis least_stall() const { return this->loop.clock.stall(); }

  constexpr bool step() {
    if (guest_pilot<Guest>::step()) return true;
    this->review_forks();
    return false;
  }

 private:
  constexpr void note_trait(program_trait trait) override {
    pilot::note_trait(trait);
    known_.has_learnt |= !is_real();
  }

  /// An answer about a calm era's timer would then hold the program to one side of a comparison.
  constexpr void note_narrowing() override { known_.is_hopeless |= !is_real(); }

  constexpr reply judge(const close_times& pair) override {
    const auto& clock = this->loop.clock;
    const bool is_calm = known_.eras.are_calm(clock.nominal(pair.early), clock.nominal(pair.late));
    if (is_calm && !is_real()) {
      this->choices().count(reduction::calm_era);
      return reply::ignored;
    }
    const reply answer = pilot::judge(pair);
    if (is_calm) this->choices().close(this->choices().position() - 1);
    return answer;
  }

  constexpr int choose(int options, question about) override {
    auto& events = this->loop;
    bool is_calm =
        about != question::program && about != question::engine && is_calm_at(events.clock.earliest_now());
    const bool is_of_a_delay =
        about == question::shared_list || about == question::random_delay || about == question::timer_order;
    if (events.state == run_state::starting && is_of_a_delay) {
      const millis delay = events.timers.timers[events.timers.timers.size - 1].delay.whole;
      is_calm = known_.eras.are_calm(delay, delay);
    }
    // The loop may pick the next timer before it sleeps, and so from another era.
    if (about == question::timer_order && !events.timers.empty() && events.state != run_state::starting)
      is_calm &= is_calm_at(events.timers.first_timer().deadline);
    const int taken = pilot::choose(options, about);
    if (is_calm) this->choices().close(this->choices().position() - 1);
    return taken;
  }

  constexpr bool is_real() { return this->choices().style != hunt_style::no_hunt; }

  constexpr bool is_calm_at(moment when) const {
    const millis time = this->loop.clock.nominal(when);
    return this->loop.state == run_state::turning && known_.eras.are_calm(time, time);
  }

  survey_knowledge<Guest>& known_;
};

}  // namespace tickwise::engine
