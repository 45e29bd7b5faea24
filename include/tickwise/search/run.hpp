#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/search/pilot.hpp>
#include <tickwise/support/archive.hpp>

namespace tickwise::engine {

/// One run of a program, along the trail's choices.
template <is_guest Guest>
struct run : pilot {
  Guest& guest;  // on the heap, as the loop is

  constexpr run(typename Guest::program& its_code, const profile& its_host, trail& its_trail)
      : pilot(its_host, its_trail, its_code.texts, its_code.is_module),
        guest(*new Guest(its_code, loop)),
        code_(its_code) {}

  /// The same state, between two callbacks.
  constexpr explicit run(run& from)
      : pilot(static_cast<pilot*>(&from)), guest(*new Guest(from.code_, loop)), code_(from.code_) {
    take_over();
    copy_fields(guest, from.guest);
  }
  run& operator=(const run&) = delete;
  constexpr virtual ~run() { delete &guest; }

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
    if constexpr (requires { code_.name_of_line(line); }) return code_.name_of_line(line);
    return {};
  }

  typename Guest::program& code_;
};

}  // namespace tickwise::engine
