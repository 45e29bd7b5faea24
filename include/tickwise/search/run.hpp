#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/search/pilot.hpp>
#include <tickwise/support/archive.hpp>

namespace tickwise::engine {

/// Takes a guest and its loop along the trail's choices.
template <is_guest Guest>
struct guest_pilot : pilot {
  using guest_type = Guest;

  Guest& guest;
  typename Guest::program& code;

  constexpr guest_pilot(event_loop& its_loop, Guest& its_guest, typename Guest::program& its_code,
                        trail& its_trail)
      : pilot(its_loop, its_trail), guest(its_guest), code(its_code) {}

  /// The same state, between two callbacks, on a copy of the loop and a new guest.
  constexpr guest_pilot(event_loop& its_loop, Guest& its_guest, guest_pilot& from)
      : pilot(its_loop, static_cast<pilot*>(&from)), guest(its_guest), code(from.code) {
    copy_fields(guest, from.guest);
  }
  constexpr ~guest_pilot() {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate a defaulted one

  /// Runs one callback. False once the run is over.
  constexpr bool step() {
    const callback work = loop.next();
    if (work.kind != callback_kind::nothing) dispatch(guest, work);
    if (!loop.is_paused) note_callback(work);
    if constexpr (requires { guest.describe_end(); })
      if (loop.state == run_state::finished && !loop.clock.impossible) guest.describe_end();
    return loop.running();
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(static_cast<pilot&>(*this), guest);
  }

 private:
  constexpr void hash_guest(hasher& hash) override { guest.fingerprint(hash); }

  constexpr text name_of_line(int line) const override {
    if constexpr (requires { code.name_of_line(line); }) return code.name_of_line(line);
    return {};
  }
};

/// One run by itself, outside any search.
template <is_guest Guest>
struct run {
  meter cost;
  event_loop loop;
  Guest guest;
  guest_pilot<Guest> driver;

  constexpr run(typename Guest::program& its_code, const profile& its_host, trail& its_trail)
      : loop(its_host, cost, its_code.texts, its_code.is_module, its_trail.traits),
        guest(its_code, loop),
        driver(loop, guest, its_code, its_trail) {}

  constexpr bool step() { return driver.step(); }
};

}  // namespace tickwise::engine
