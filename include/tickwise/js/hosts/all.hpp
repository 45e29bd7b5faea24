#pragma once

// The C++ functions behind the hosts' APIs. js/library/ names each where it is used.

#include <tickwise/js/hosts/addresses.hpp>
#include <tickwise/js/hosts/browser_tasks.hpp>
#include <tickwise/js/hosts/buffer.hpp>
#include <tickwise/js/hosts/declare.hpp>
#include <tickwise/js/hosts/files.hpp>
#include <tickwise/js/hosts/modules.hpp>
#include <tickwise/js/hosts/primitives.hpp>
#include <tickwise/js/hosts/process.hpp>
#include <tickwise/js/hosts/rule_values.hpp>
#include <tickwise/js/hosts/timers.hpp>
