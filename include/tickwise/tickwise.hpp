#pragma once

// Typed scenarios, task lists, hosts and queries. JavaScript text is in <tickwise/js.hpp>.

#include <tickwise/checks.hpp>
#include <tickwise/query/explore.hpp>
#include <tickwise/query/final_states.hpp>
#include <tickwise/query/host_groups.hpp>
#include <tickwise/query/metaprogramming.hpp>
#include <tickwise/scenario/render.hpp>
#include <tickwise/scenario/state_statements.hpp>
#include <tickwise/version.hpp>
