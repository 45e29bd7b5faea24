// The article's five scenarios on the baseline scheduler.

#include "recursive.hpp"

using namespace recursive;

static_assert(prints<list<print<1>, timeout<0, print<5>>, print<2>, job<print<4>>, print<3>>, 1, 2, 3, 4, 5>);
static_assert(
    prints<list<timeout<0, print<1>, job<print<2>>>, timeout<0, print<3>, job<print<4>>>>, 1, 2, 3, 4>);
static_assert(prints<list<timeout<0, print<3>>, job<print<2>>, tick<print<1>>>, 1, 2, 3>);
static_assert(prints<list<timeout<0, print<2>>, immediate<print<1>>>, 1, 2>);
static_assert(prints<list<file<print<1>, timeout<0, print<3>>, immediate<print<2>>>>, 1, 2, 3>);
