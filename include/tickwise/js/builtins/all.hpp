#pragma once

// The C++ functions behind the language's built-ins. js/library/ names each where it is used.

#include <tickwise/js/builtins/array_natives.hpp>
#include <tickwise/js/builtins/array_ranges.hpp>
#include <tickwise/js/builtins/array_sort.hpp>
#include <tickwise/js/builtins/async_generators.hpp>
#include <tickwise/js/builtins/collections.hpp>
#include <tickwise/js/builtins/console.hpp>
#include <tickwise/js/builtins/errors.hpp>
#include <tickwise/js/builtins/function.hpp>
#include <tickwise/js/builtins/inspect.hpp>
#include <tickwise/js/builtins/inspect_layout.hpp>
#include <tickwise/js/builtins/intrinsics.hpp>
#include <tickwise/js/builtins/iterators.hpp>
#include <tickwise/js/builtins/json.hpp>
#include <tickwise/js/builtins/math.hpp>
#include <tickwise/js/builtins/number.hpp>
#include <tickwise/js/builtins/promise.hpp>
#include <tickwise/js/builtins/reflect.hpp>
#include <tickwise/js/builtins/reflection.hpp>
#include <tickwise/js/builtins/regexp.hpp>
#include <tickwise/js/builtins/string_natives.hpp>
#include <tickwise/js/builtins/symbol.hpp>
#include <tickwise/js/builtins/unknowns.hpp>
