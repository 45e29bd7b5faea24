#pragma once

#include <tickwise/api/errors.hpp>
#include <tickwise/api/io.hpp>
#include <tickwise/js/hosts/buffer.hpp>
#include <tickwise/js/machine/guest.hpp>
#include <tickwise/js/machine/surroundings.hpp>

// What library/node/files/ and library/node/tests/ need of the loop, and of the world around the program.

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

/// `%polls_left(request, is_new)`. A search that keeps no order of phases does not count them down.
constexpr value polls_left(machine& m, const arguments& args) {
  if (args[1].ref == 0) m.loop.note_use({engine::handle_kind::request, args[0].ref});
  const int left = m.loop.completions[m.loop.completions.index_of(args[0].ref)].polls_left;
  return integer(left < 0 || (m.loop.is_unordered && args[1].ref == 0) ? 0 : left);
}

/// `%redirect_request(request, polls, callback, ...values)`.
constexpr value redirect_request(machine& m, const arguments& args) {
  const engine::callback work = callback_for(m, args[2], {}, args, 3);
  engine::completion& request = m.loop.completions[m.loop.completions.index_of(args[0].ref)];
  request.work.target = work.target, request.work.data = work.data, request.polls_left = args[1].ref;
  m.loop.note_cancellation();
  m.loop.note_change({engine::handle_kind::request, args[0].ref});
  return {};
}

/// `%ask_project(question, subject)` gives text, or undefined.
constexpr value ask_project(machine& m, const arguments& args) {
  const surroundings* const around = m.shared.around;
  text answer;
  if (around == nullptr ||
      !around->ask(m.view(args[0]), args[1].is == kind::string ? m.view(args[1]) : text_view{}, answer))
    return {};
  return m.goes_on(answer.chars.size) ? m.string(answer) : value{};
}

constexpr value current_line(machine& m, const arguments& /*args*/) { return integer(m.site()); }

/// `%fail_test(error, line)`. A rejected promise stands for its line, and undefined for the last throw's.
constexpr value fail_test(machine& m, const arguments& args) {
  int site = args[1].is == kind::integer ? args[1].ref : m.thrown_site;
  if (m.is(args[1], object_kind::promise)) site = m.promises.records[m.objects[args[1].ref].a].site;
  engine::record_error(guest_of(m), engine::error_kind::uncaught_error, args[0], site);
  m.loop.set_exit_code(1);
  m.loop.node.has_exit_code = true;
  return {};
}

}  // namespace tickwise::javascript::hosts
