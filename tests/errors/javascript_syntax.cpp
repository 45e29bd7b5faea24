// says: unexpected 'b'
// says: console.log(a b);

#include <tickwise/js.hpp>

using namespace tickwise;

static_assert(expect<js<"let a;\nconsole.log(a b);">, node<24>, "a">);
