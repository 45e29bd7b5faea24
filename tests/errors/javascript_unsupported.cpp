// says: tickwise does not support eval

#include <tickwise/js.hpp>

using namespace tickwise;

static_assert(expect<js<"try { eval('1'); } catch { console.log('caught'); }">, node<24>, "caught">);
