#pragma once

#include <tickwise/js/machine/engine_errors.hpp>

// A host's method that has come loose from its object, as in `setTimeout(controller.abort)`, throws in a way
// of its own. The model's would work on whatever it was given, so such a call is refused unless that way is
// known.

namespace tickwise::javascript {

/// Whether an object inherits from a built-in. A proxy on the way is taken to, so that no trap runs.
constexpr bool inherits_from(machine& m, int id, int builtin) {
  for (int link = prototype_link(m, id); link != trapped_prototype; link = prototype_link(m, link)) {
    if (link < 0) return false;
    if (m.charge(price::item); m.objects.items[link].builtin == builtin) return true;
  }
  return true;
}

constexpr bool accepts_receiver(machine& m, int owner, value receiver) {
  if (receiver.is == kind::object && inherits_from(m, receiver.ref, owner)) return true;
  const text_view path = m.strings[m.shared.builtins[owner].path];
  // WebIDL takes the window in place of nothing.
  if (receiver.is != kind::object)
    return m.loop.is_browser() && is_nullish(receiver) && path == "EventTarget.prototype";
  // Programs mix the first two into objects of their own, and a Duplex borrows from Writable.
  return path == "EventEmitter.prototype" || path == "Stream.prototype" ||
         (path == "Writable.prototype" &&
          inherits_from(m, receiver.ref, m.shared.find_builtin(m.intern("Duplex.prototype"))));
}

constexpr void reject_receiver(machine& m, int owner, value receiver) {
  const text path = text{} << m.strings[m.shared.builtins[owner].path];
  // The methods of these give a rejected promise instead.
  const bool reads_a_body = path.view() == "Response.prototype" || path.view() == "Request.prototype";
  if (m.loop.is_browser() && is_nullish(receiver) && !reads_a_body)
    throw_misuse(m, "Illegal invocation");
  else
    m.refuse_unsupported(text{} << "calling a method of " << path.view() << " on another kind of value");
}

}  // namespace tickwise::javascript
