#pragma once

// trace.hpp for `js` and `js_module` too, whose steps have lines, names and call stacks.

#include <tickwise/js.hpp>
#include <tickwise/trace.hpp>
#include <tickwise/trace/javascript_source.hpp>
