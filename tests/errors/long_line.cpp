// says: the search was cut short

#include <tickwise/js.hpp>

// Copying one long line several times over must end in tickwise's own message, not the compiler's.
static_assert(tickwise::expect<tickwise::js<"console.log('x'.repeat(150000))">, tickwise::node<24>>);
