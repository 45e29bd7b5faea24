#pragma once

// Typed scenarios, task lists, hosts and queries. JavaScript text is in <tickwise/js.hpp>.

#include <tickwise/query/explore.hpp>
#include <tickwise/query/metaprogramming.hpp>
#include <tickwise/scenario/render.hpp>
#include <tickwise/version.hpp>
