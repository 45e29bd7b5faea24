#pragma once

// JavaScript text as a program, with all of <tickwise/tickwise.hpp>.

#include <tickwise/js_checks.hpp>
#include <tickwise/tickwise.hpp>
