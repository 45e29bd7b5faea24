#pragma once

#include <tickwise/js/modules/paths.hpp>
#include <tickwise/js/syntax/compiler.hpp>

// Compiles one of several files into a function that describes it to the loader (library/modules/files.js),
// so that all which is known about the file is code, and is frozen and shared with the rest of the code.

namespace tickwise::javascript::modules {

struct file_traits {
  bool has_types = false;    // so an import or an export may name a type, of which nothing is left
  bool is_package = false;   // so calls that its top level leaves waiting are no hang
  bool is_bundled = false;   // for a browser, so `process.env.NODE_ENV` has been replaced
  bool is_detected = false;  // only its syntax says that it is a module
};

class file_compiler : public compiler {
 public:
  using compiler::compiler;

  constexpr void compile_file(file_traits traits, long long most_steps) {
    traits_ = traits, is_published_ = traits.is_package;
    if (traits.is_bundled) replace_node_env();
    const int own = goal == source_kind::module ? module_function() : commonjs_function();
    const vector<int> reads = reads_of_imports();
    resolve_local_exports();
    resolve_names(most_steps);
    if (result.steps >= most_steps)
      fail("compiling was cut short at the limit on steps", first->place, problem_kind::over_limit);
    if (failed()) return;
    for (const int address : reads) at(address).code = op::load_import;
    for (int id = own; traits.is_package && id < code.functions.size; ++id)
      code.functions[id].flags |= is_of_package;
    int& own_flags = code.functions[own].flags |= is_whole_file;
    own_flags = traits.is_package && (own_flags & is_async) == 0 ? own_flags & ~is_top_level
                                                                 : own_flags | is_top_level;
    const bool is_module = goal == source_kind::module;
    result.function = describe(is_module ? split_off_scope(own) : own, is_module);
  }

 private:
  struct request {
    int specifier, line;
    int keyword = none, type = none;  // of its attributes
  };
  struct import_entry {
    int request, name;  // none for the namespace
    int variable;
    bool is_used;
  };
  struct export_entry {
    int exported;  // none for `export *`
    int request;   // none for a variable of its own
    int name;      // there or here; none for a namespace
    int place;
    int cell = none;
  };

  constexpr void replace_node_env() {
    const int process = code.strings.intern("process"), env = code.strings.intern("env"),
              mode = code.strings.intern("NODE_ENV");
    for (token* each = first; last - each > 4; ++each, ++result.steps)
      if (each->is == tok::name && each->a == process && each[1].is == tok::dot && each[2].a == env &&
          each[3].is == tok::dot && each[4].a == mode &&
          (each == first || (each[-1].is != tok::dot && each[-1].is != tok::optional)))
        each->is = tok::intrinsic, each->a = code.strings.intern("bundled_process");
  }

  /// Node's wrapper. It lies within another function, since a script's own variables would be globals.
  constexpr int commonjs_function() {
    const outer_function script = begin_function(is_top_level, none, t), outer = begin_function(0, none, t);
    for (const char* name : wrapper_names_)
      add_variable(code.strings.intern(name), binding::parameter, scope, starts_as_argument);
    code.functions[function].flags |= has_complex_parameters;  // so `arguments` does not mirror them
    body(last);
    push({});
    write(op::finish);
    const int id = end_function(outer);
    end_function(script);
    return id;
  }

  constexpr int module_function() {
    flags = is_strict;
    const outer_function outer = begin_function(is_top_level, none, t);
    while (t < last) {
      const bool is_import = t->is == tok::import && t[1].is != tok::open_paren && t[1].is != tok::dot;
      if (is_import || t->is == tok::export_)
        needs(engine::rules::module_syntax), t->starts_statement = !is_import;
      if (at_using())
        own_resources();
      else
        is_import ? import_statement() : t->is == tok::export_ ? export_statement() : statement();
    }
    release_resources(0);
    push({});
    write(op::finish);
    return end_function(outer);
  }

  constexpr void own_resources() {
    const int older = variables.size;
    declare_resources(true), end_statement();
    for (int id = older; id < variables.size; ++id) resources_[static_cast<hash_code>(id)] = 1;
  }

  // module_syntax.hpp
  constexpr int module_request();
  constexpr void attributes(request& made);
  constexpr int export_name();
  constexpr void import_statement();
  constexpr void bind_import(int name);
  constexpr void export_statement();
  constexpr void export_list();
  constexpr void export_declared();
  constexpr void export_names_in(const token* from, const token* end, bool is_object);
  constexpr void export_default();
  constexpr void add_export(export_entry entry);

  /// Imports are declared as constants, and their cells hold links.
  constexpr vector<int> reads_of_imports() {
    vector<int> addresses;
    import_of_.resize(variables.size, none);
    for (int i = 0; i < imports_.size && !failed(); ++i) import_of_[imports_[i].variable] = i;
    for (int address = first_address; address < here() && imports_.size > 0 && !failed(); ++address) {
      if (at(address).code != op::load) continue;
      int id = none;
      for (int in = at(address).a; in != none && id == none; in = all_scopes[in].parent)
        id = find_variable(at(address).b, in);
      if (id != none && import_of_[id] != none)
        addresses.push(address), imports_[import_of_[id]].is_used = true;
    }
    return addresses;
  }

  constexpr void resolve_local_exports() {
    for (export_entry& each : exports_) {
      if (each.request != none || failed()) continue;
      const int id = find_variable(each.name, 0);
      if (id == none && !traits_.has_types)
        fail(text{} << "'" << code.strings[each.name] << "' is exported but not declared", each.place);
      else if (id != none && resources_.find(static_cast<hash_code>(id)) != none)
        unsupported("exporting a `using` variable, which V8 never disposes of", each.place);
      else if (id != none && import_of_[id] != none)
        each.request = imports_[import_of_[id]].request, each.name = imports_[import_of_[id]].name;
      else if (id != none)
        each.cell = variables[id].cell + first_variable, code.shared_names.push(each.name);
    }
  }

  /// Starts a function of no variables, which no trace shows.
  constexpr int begin_plain_function(int layout) {
    goal = source_kind::library;
    write(op::jump, here() + 1);
    return code.functions.push({here(), none, 0, is_strict | is_library, layout, 0, 0, 0, 0, none});
  }
  constexpr void push_closure(int id) { write(op::closure, id, here() + 1); }

  /// In a cycle, a module's functions can be called before its body runs. So one function makes the scope,
  /// and returns the body as a closure over it.
  constexpr int split_off_scope(int own) {
    const int layout = code.functions[own].layout;
    code.functions[own].layout = code.layouts.push({0, 0});
    const int id = begin_plain_function(layout);
    push_closure(own);
    write(op::finish);
    is_async_ = (code.functions[own].flags & is_async) != 0;
    return id;
  }

  constexpr void push_row(value a, value b, value c, value d) {
    push(a), push(b), push(c), push(d);
    write(op::new_array, 4);
    write(op::append, 0);
  }
  static constexpr value name_value(int name) { return name == none ? value{} : value{kind::string, name}; }

  constexpr int describe(int own, bool is_module) {
    const int id = begin_plain_function(code.layouts.push({0, 0}));
    push_string(code.strings.intern(is_module ? "module" : "commonjs"));
    push_closure(own);
    push(integer(code.newest_syntax.node_major)), push(integer(code.newest_syntax.line));
    push(boolean(is_async_)), push(boolean(traits_.has_types)), push(boolean(traits_.is_detected));
    write(op::new_array, 0);
    for (const request& each : requests_)
      push_row(name_value(each.specifier), name_value(each.type), integer(each.line),
               name_value(each.keyword));
    write(op::new_array, 0);
    for (const import_entry& each : imports_)
      push_row(integer(variables[each.variable].cell + first_variable), integer(each.request),
               name_value(each.name), boolean(each.is_used));
    write(op::new_array, 0);
    for (const export_entry& each : exports_)
      if (each.request != none || each.cell != none)
        push_row(name_value(each.exported), integer(each.request), name_value(each.name), integer(each.cell));
    write(op::new_array, 10);
    write(op::finish);
    return id;
  }

  static constexpr const char* wrapper_names_[] = {"exports", "require", "module", "__filename", "__dirname"};

  file_traits traits_;
  bool is_async_ = false;
  vector<request> requests_;
  vector<import_entry> imports_;
  vector<export_entry> exports_;
  vector<int> import_of_;        // by variable
  engine::index_map resources_;  // by variable
  engine::index_map exported_;   // by name
};

}  // namespace tickwise::javascript::modules

#include <tickwise/js/modules/module_syntax.hpp>
