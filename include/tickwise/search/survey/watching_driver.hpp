#pragma once

#include <tickwise/loop/driver.hpp>

namespace tickwise::engine {

/// A driver that also watches its loop. GCC 12 crashes on the constexpr overrides of a second base.
class watching_driver : public loop_driver {
 protected:
  struct relay final : run_watcher {
    watching_driver& owner;

    constexpr explicit relay(watching_driver& its_owner) : owner(its_owner) {}
    constexpr void note(happening what, const callback& /*work*/) override { owner.note_happening(what); }
  };

  relay watcher{*this};

  constexpr ~watching_driver() = default;
  constexpr virtual void note_happening(happening what) = 0;
};

}  // namespace tickwise::engine
