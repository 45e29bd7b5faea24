// says: nothing catches Error: too late
// says: 2. a callback from line 2 3. a callback from line 3

#include <tickwise/js.hpp>
using namespace tickwise;

static_assert(expect_no_failure<js<R"(let open = true;
  setImmediate(() => { open = false; });
  setTimeout(() => { if (!open) throw new Error('too late'); });)">,
                                node<24>>);
