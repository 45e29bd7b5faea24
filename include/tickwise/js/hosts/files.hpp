#pragma once

#include <tickwise/api/io.hpp>
#include <tickwise/js/hosts/buffer.hpp>

// Node's `fs`. The program's own file holds its source, nothing exists under /nonexistent, a file that the
// program wrote holds that, and any other is assumed to exist, with unknown contents.
//
// An operation takes a path and gives `{kind, file, outcome, finish}`: which request it is, the arguments of
// its callback and, for a change, what makes it. The callback, promise and Sync forms are made from that.

namespace tickwise::javascript::hosts {

constexpr value own_source(machine& m, const arguments& /*args*/) {
  return m.lasting_string(m.shared.file_text);
}

/// `fs.readFile(__filename, callback)` is how tutorials reach the poll phase, so it skips the library.
constexpr value read_file(machine& m, const arguments& args) {
  const value path = args[0], done = args[args.count == 2 ? 1 : 2];
  const bool is_decoded = args.count == 3 && args[1].is == kind::string && m.view(args[1]) == "utf8";
  if (path.is != kind::string || m.view(path) != m.shared.file_name || !m.is_callable(done) ||
      (args.count != 2 && !is_decoded))
    return invoke(m, intrinsic(m, "read_any_file"), {}, path, args[1], args[2]);
  const value source = m.lasting_string(m.shared.file_text),
              contents = is_decoded ? source : new_buffer(m, source);
  const value given = m.new_array();
  m.append(given, {});
  m.append(given, null);
  m.append(given, contents);
  settle_work(m);
  engine::read_file(m.loop, {engine::callback_kind::guest, done.ref, given.ref, m.site()});
  return value{};
}

}  // namespace tickwise::javascript::hosts
