#pragma once

#include <map>
#include <set>
#include <tickwise/js/realm.hpp>
#include <tuple>

#include "access_log.hpp"
#include "analysis/engine.hpp"

namespace tickwise::tools {

/// Tells the calls of the program's functions apart, in a run that collects no garbage.
class call_register {
 public:
  call_register(const javascript::machine& m, access_log& log) : m_(m), log_(log) {}

  std::vector<std::size_t> active_calls(int callback) {
    // The outermost first, so that calls are numbered as they began.
    std::vector<std::size_t> found;
    for (int i = 0; i < m_.frames.size; ++i) {
      const javascript::function_code& code = m_.shared.code.functions[m_.frames[i].function];
      if ((code.flags & javascript::is_library) != 0) continue;
      const int scope = i + 1 < m_.frames.size ? m_.frames[i + 1].return_scope : m_.scope;
      const std::size_t known = log_.calls.size();
      const std::size_t own = call_of(m_.frames[i], own_scope(m_.frames[i], code, scope), callback);
      const auto outermost = static_cast<std::ptrdiff_t>(found.size());
      for (int each = scope; each != engine::none; each = m_.cells[each].ref)
        if (const auto owner = by_scope_.find(m_.stamp_of_scope(each).serial);
            owner != by_scope_.end() && owner->second != own)
          found.insert(found.begin() + outermost, owner->second);
      found.push_back(own);
      if (own == known)
        log_.calls[own].outermost = *std::ranges::find_if(found, [&](std::size_t each) {
          return each == own || log_.functions[log_.calls[each].function].line > 0;
        });
    }
    return {found.rbegin(), found.rend()};
  }

  /// Callbacks that one line makes are counted as they were made, which timing changes less than their
  /// starts.
  void number_calls() {
    for (const auto& [closure, call] : ranks_)
      log_.calls[call].ordinal = ++log_.functions[log_.calls[call].function].calls;
  }

 private:
  /// The serial of the scope that a call began with, if it has one and has not been resumed.
  int own_scope(const javascript::frame& call, const javascript::function_code& code, int scope) const {
    if (call.coroutine != engine::none || (code.flags & javascript::is_top_level) != 0) return engine::none;
    const int outer = m_.objects[m_.stack.items[call.base].ref].b;
    for (; scope != engine::none && scope != outer; scope = m_.cells[scope].ref)
      if (m_.cells[scope].ref == outer) return m_.stamp_of_scope(scope).serial;
    return engine::none;
  }

  std::size_t call_of(const javascript::frame& call, int scope, int callback) {
    const bool is_async = call.is == javascript::frame_kind::async_function;
    const int token = is_async ? call.subject : call.coroutine != engine::none ? call.coroutine : scope;
    const auto [known, is_new] =
        calls_.try_emplace({call.function, token, token == engine::none ? callback : 0}, log_.calls.size());
    if (is_new) {
      const std::size_t function = function_of(call.function);
      const int closure =
          call.coroutine == engine::none ? m_.objects[m_.stack.items[call.base].ref].made.serial : 0;
      ranks_.emplace(closure, log_.calls.size());
      log_.calls.push_back({function});
    }
    if (scope != engine::none) by_scope_[scope] = known->second;
    return known->second;
  }

  std::size_t function_of(int id) {
    const auto [known, is_new] = functions_.try_emplace(id, log_.functions.size());
    const javascript::function_code& code = m_.shared.code.functions[id];
    if (is_new)
      log_.functions.push_back(
          {code.name == engine::none ? "" : to_string(m_.strings[code.name]),
           (code.flags & javascript::is_top_level) != 0 ? 0 : code.place / javascript::place_columns});
    return known->second;
  }

  const javascript::machine& m_;
  access_log& log_;
  std::set<std::pair<int, std::size_t>> ranks_;
  std::map<int, std::size_t> functions_, by_scope_;
  std::map<std::tuple<int, int, int>, std::size_t> calls_;
};

}  // namespace tickwise::tools
