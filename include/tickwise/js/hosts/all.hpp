#pragma once

// What Node and the browsers add to the language. js/realm.hpp lists the tables.

#include <tickwise/js/hosts/abort.hpp>
#include <tickwise/js/hosts/addresses.hpp>
#include <tickwise/js/hosts/browser_tasks.hpp>
#include <tickwise/js/hosts/buffer.hpp>
#include <tickwise/js/hosts/dom_document.hpp>
#include <tickwise/js/hosts/dom_elements.hpp>
#include <tickwise/js/hosts/dom_tree.hpp>
#include <tickwise/js/hosts/emitter.hpp>
#include <tickwise/js/hosts/errors.hpp>
#include <tickwise/js/hosts/event_target.hpp>
#include <tickwise/js/hosts/fetch.hpp>
#include <tickwise/js/hosts/files.hpp>
#include <tickwise/js/hosts/http.hpp>
#include <tickwise/js/hosts/messages.hpp>
#include <tickwise/js/hosts/modules.hpp>
#include <tickwise/js/hosts/mutations.hpp>
#include <tickwise/js/hosts/primitives.hpp>
#include <tickwise/js/hosts/process.hpp>
#include <tickwise/js/hosts/promised_timers.hpp>
#include <tickwise/js/hosts/read_stream.hpp>
#include <tickwise/js/hosts/servers.hpp>
#include <tickwise/js/hosts/sockets.hpp>
#include <tickwise/js/hosts/streams.hpp>
#include <tickwise/js/hosts/timers.hpp>
#include <tickwise/js/hosts/util.hpp>
#include <tickwise/js/hosts/window.hpp>
