#pragma once

#include "call_register.hpp"

namespace tickwise::tools {

/// Listens to the heap of a run until it collects garbage. An object is named after the variable or the
/// property that the program last read it from.
class access_recorder final : javascript::access_listener {
 public:
  explicit access_recorder(javascript::machine& m) : m_(m) { m.listen(this); }
  access_recorder(const access_recorder&) = delete;
  access_recorder& operator=(const access_recorder&) = delete;
  ~access_recorder() { m_.listen(nullptr); }

  void end_callback() {
    if (has_collected()) return;
    for (; promises_seen_ < m_.promises.records.size; ++promises_seen_) pending_.push_back(promises_seen_);
    std::erase_if(pending_, [&](int id) {
      const auto& promise = m_.promises.records[id];
      if (promise.state == engine::promise_state::rejected)
        rejections_.push_back({promise.result, promise.site, callback_});
      return promise.state != engine::promise_state::pending;
    });
    error_callbacks_.resize(static_cast<std::size_t>(m_.loop.result.errors.size), callback_);
    ++callback_;
    if (!m_.loop.has_microtasks()) ++task_;
  }

  access_log finish() {
    calls_.number_calls();
    log_.failing_callback = log_.accesses.empty() ? 0 : log_.accesses.back().callback;
    for (std::size_t i = 0; i < error_callbacks_.size(); ++i) {
      const rejection origin =
          origin_of(m_.loop.result.errors[static_cast<int>(i)].site, error_callbacks_[i]);
      log_.error_lines.push_back(origin.line);
      if (origin.line > 0) log_.failing_callback = origin.callback;
    }
    return std::move(log_);
  }

 private:
  using value = javascript::value;

  static constexpr std::size_t most_accesses = 200'000;

  struct named_object {
    int id;
    std::string path;
    bool is_hidden;  // a built-in keeps it inside the object at that path
  };

  struct rejection {
    value reason;
    int line, callback;
  };

  static access_log::mode mode_of(javascript::access_mode mode) {
    if (mode == javascript::access_mode::read) return access_log::mode::read;
    return mode == javascript::access_mode::add ? access_log::mode::add : access_log::mode::write;
  }

  bool has_collected() const { return m_.next_collection != first_collection_; }

  /// An error is reported where it escaped last, which may be several `await`s on.
  rejection origin_of(int line, int callback) const {
    const auto last = std::find_if(rejections_.rbegin(), rejections_.rend(), [&](const rejection& each) {
      return each.line == line && each.callback <= callback;
    });
    if (last == rejections_.rend() || last->reason.is != javascript::kind::object)
      return {{}, line, callback};
    return *std::ranges::find(rejections_, last->reason, &rejection::reason);
  }

  void note(const javascript::access& made) override {
    // The heap keeps quiet about what the running event has made, and this needs to hear of it all.
    ++m_.event;
    if (log_.accesses.size() >= most_accesses || m_.frames.size == 0 || has_collected()) return;
    active_calls_ = calls_.active_calls(callback_);
    is_write_ = made.mode == javascript::access_mode::write;
    add(made.holder.serial, made.name,
        made.variable == engine::none ? name_of_part(made) : name_of_variable(made), mode_of(made.mode));
  }

  void add(int holder, javascript::key part, const std::string& name, access_log::mode is) {
    if (name.empty() || active_calls_.empty()) return;
    const auto [known, is_new] = places_.try_emplace({holder, part}, log_.places.size());
    if (is_new) log_.places.push_back(name);
    const access_log::access added{known->second, is,    m_.place() / javascript::place_columns,
                                   callback_,     task_, active_calls_};
    if (log_.accesses.empty() || log_.accesses.back() != added) log_.accesses.push_back(added);
  }

  std::string name_of_variable(const javascript::access& made) {
    if ((m_.shared.code.functions[m_.frames.back().function].flags & javascript::is_library) != 0) return "";
    const std::string name = to_string(m_.strings[made.variable]);
    for (int scope = m_.scope; scope != engine::none; scope = m_.cells[scope].ref)
      if (m_.stamp_of_scope(scope).serial == made.holder.serial)
        name_object(m_.cells[scope + static_cast<int>(made.name)], name);
    return '`' + name + '`';
  }

  std::string name_of_part(const javascript::access& made) {
    const auto known = objects_.find(made.holder.serial);
    if (known == objects_.end()) return "";
    const named_object holder = known->second;
    if (made.name == javascript::parts::as_entry)
      return "the entry for `" + holder.path + "` in a collection";
    if (made.name >= javascript::parts::base && made.name < javascript::string_keys) return "";
    if (holder.is_hidden || javascript::is_slot_key(made.name)) {
      name_object(held_at(holder.id, made.name), holder.path, true);
      return "the inner state of `" + holder.path + '`';
    }
    const bool is_index = made.name < javascript::symbol_keys;
    const std::string key = to_string(javascript::key_text(m_, made.name).view());
    if (m_.objects[holder.id].is == javascript::object_kind::collection)
      return "the entry " + (is_index ? key : '\'' + key + '\'') + " of `" + holder.path + '`';
    const std::string whole = holder.path + (is_index ? '[' + key + ']' : '.' + key);
    name_object(held_at(holder.id, made.name), whole);
    return '`' + whole + '`';
  }

  value held_at(int id, javascript::key name) {
    if (const javascript::object& it = m_.objects[id];
        name < javascript::symbol_keys && javascript::has_elements(it))
      return name < static_cast<javascript::key>(it.b) ? m_.cells[it.a + static_cast<int>(name)] : value{};
    const int at = m_.locate(id, name);
    return at == engine::none ? value{} : m_.properties[at].held;
  }

  void name_object(value held, const std::string& path, bool is_hidden = false) {
    constexpr std::size_t longest_path = 80;
    if (held.is != javascript::kind::object || path.size() > longest_path) return;
    const int serial = m_.objects[held.ref].made.serial;
    if (!is_hidden || !objects_.contains(serial)) objects_[serial] = {held.ref, path, is_hidden};
    // To the program, replacing an array is one way to change what it holds.
    if (is_write_ && !is_hidden && m_.is(held, javascript::object_kind::array))
      add(serial, javascript::keys::length, '`' + path + ".length`", access_log::mode::write);
  }

  javascript::machine& m_;
  long long first_collection_ = m_.next_collection;
  access_log log_;
  call_register calls_{m_, log_};
  std::map<std::pair<int, javascript::key>, std::size_t> places_;
  std::map<int, named_object> objects_;  // by serial
  int callback_ = 0, task_ = 0, promises_seen_ = 0;
  std::vector<int> pending_, error_callbacks_;
  std::vector<rejection> rejections_;
  std::vector<std::size_t> active_calls_;  // of the access that is being noted
  bool is_write_ = false;
};

}  // namespace tickwise::tools
