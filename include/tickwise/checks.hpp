#pragma once

// Typed scenarios without state, task lists, hosts, checks and predicates. It is the part of
// <tickwise/tickwise.hpp> that needs no definition from Hana or the standard library, and compiles sooner.

#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>
#include <tickwise/query/checks.hpp>
#include <tickwise/scenario/script.hpp>
