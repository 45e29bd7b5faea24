#include "options.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>
#include <set>

#include "analysis/emit/explorer.hpp"
#include "analysis/input_error.hpp"
#include "analysis/surroundings.hpp"

namespace tickwise::tools {
namespace {

constexpr const char* host_names =
    "node, node10 and up, chromium (or chrome), firefox, browser or classic-browser";

/// Leaves out which options exclude or need which. An error says so when it matters.
struct short_help : CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_size() == 0 ? "" : " " + option->get_type_name();
  }
};

/// Decimal digits alone: the library would read 010 as 8.
CLI::Validator whole_number(long long least, long long most) {
  const auto check = [=](std::string& text) -> std::string {
    long long number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc{} || end != text.data() + text.size() || number < least || number > most)
      return "it takes a whole number from " + std::to_string(least) + " to " + std::to_string(most);
    text = std::to_string(number);
    return "";
  };
  return {check, ""};
}

CLI::Validator order_or_failure() {
  const auto check = [](std::string& text) {
    const std::string fault = text == "failure" ? "" : whole_number(1, std::numeric_limits<int>::max())(text);
    return fault.empty() ? fault : fault + ", or the word failure";
  };
  return {check, ""};
}

template <class Number>
void add_limit(CLI::App& app, const std::string& name, Number& limit, const std::string& counted,
               Number most = std::numeric_limits<Number>::max() / 2) {
  app.add_option(name, limit, counted + " (" + std::to_string(limit) + ")")
      ->transform(whole_number(1, most))
      ->type_name("N")
      ->group("Limits");
}

void add_limits(CLI::App& app, engine::search_limits& limits) {
  // The parser recurses, and this much nesting still fits the usual 8 MB of stack.
  constexpr int deepest_nesting = 2000;
  add_limit(app, "--max-steps", limits.steps, "Steps of the whole search", engine::unbounded);
  add_limit(app, "--max-run-steps", limits.run_steps, "Steps of one run", engine::unbounded);
  add_limit(app, "--max-callbacks", limits.callbacks, "Callbacks in one run");
  add_limit(app, "--max-lines", limits.lines, "Lines that one run prints");
  add_limit(app, "--max-orders", limits.orders, "Orders on one host");
  add_limit(app, "--max-source-bytes", limits.source_bytes, "Size of the program");
  add_limit(app, "--max-nesting", limits.nesting, "Depth of brackets and statements", deepest_nesting);
  add_limit(app, "--max-call-depth", limits.call_depth, "Nested calls that are taken to fit on the stack");
  add_limit(app, "--max-memory-bytes", limits.memory_bytes, "Memory of one run");
}

void add_time(CLI::App& app, const std::string& name, engine::millis& time, const std::string& meaning) {
  app.add_option(name, time, meaning)->transform(whole_number(0, one_day))->type_name("MS");
}

void add_explanations(CLI::App& app, options& given) {
  const auto add_number = [&](const std::string& name, std::size_t& number, const std::string& meaning) {
    return app.add_option(name, number, meaning)
        ->transform(whole_number(1, std::numeric_limits<int>::max()))
        ->type_name("N");
  };
  CLI::Option* const explain = app.add_flag("--explain", given.explains,
                                            "Show each order step by step, and why orders and hosts part");
  CLI::Option* const page =
      app.add_option("--html", given.page_file, "Write a page that steps through the runs, or - to print it")
          ->type_name("OUT");
  CLI::Option* const order =
      add_number("--order", given.order, "Explain only this order of --host, or add it to the page")
          ->needs("--host");
  CLI::Option* const observed =
      app.add_option("--observed", given.observed_file,
                     "Fail unless some host can print this file's lines, and say why")
          ->type_name("FILE");
  CLI::Option* const witness =
      app.add_option_function<std::string>(
             "--witness",
             [&given](const std::string& which) {
               given.forces_failure = which == "failure";
               if (!given.forces_failure) given.witness = std::stoul(which);
             },
             "Print the program with the timing and chance that give this order, or a failure")
          ->transform(order_or_failure())
          ->type_name("N|failure");
  app.add_flag("--share-data", given.shares_data, "Let the page hold what was read from files and --env")
      ->needs(page)
      ->group("Explanations");
  app.get_option("--check")->excludes(explain, page, order, observed);
  for (CLI::Option* const each : {explain, page, order, observed, witness})
    each->group("Explanations")->excludes("--expect", "--before");
  observed->excludes(page, order);
  witness->excludes(explain, page, order, observed)->excludes("--json");
}

void add_checks(CLI::App& app, options& given) {
  CLI::Option* const expect =
      app.add_option("--expect", given.expected_file, "Fail unless this file's lines are the only order")
          ->type_name("FILE");
  CLI::Option* const before = app.add_option("--before", given.precedences,
                                             "Fail unless line A always precedes line B; may be repeated")
                                  ->allow_extra_args(false)
                                  ->type_name("A B");
  for (CLI::Option* const each : {expect, before}) each->group("Checks")->needs("--host");
  app.add_flag("--check", given.checks, "Fail if any run of these files can fail, and show why")
      ->excludes(expect, before)
      ->group("Checks");
  app.add_option("--junit", given.junit_file, "Also write the verdicts as JUnit XML")
      ->type_name("OUT")
      ->needs("--check")
      ->group("Checks");
  app.add_option("--sample", given.samples, "Try only this many seeded runs, which proves nothing")
      ->transform(whole_number(1, std::numeric_limits<int>::max()))
      ->type_name("N")
      ->group("Checks");
}

void add_named_failures(CLI::App& app, report::named_failures& failures) {
  constexpr int highest_status = 255;
  const std::string group = "Outcomes that a check accepts";
  app.add_option("--exits-with", failures.statuses, "This exit status; may be repeated")
      ->transform(whole_number(0, highest_status))
      ->allow_extra_args(false)
      ->type_name("N")
      ->group(group);
  app.add_flag("--never-exits", failures.never_exits, "A run that never exits")->group(group);
  app.add_option("--uncaught", failures.errors, "An uncaught error of this name; may be repeated")
      ->allow_extra_args(false)
      ->type_name("NAME")
      ->group(group);
  app.add_flag("--hangs", failures.hangs, "A call of the top level that waits for ever")->group(group);
}

void settle_checks(options& given) {
  if (given.checks && given.witness > 0)
    throw CLI::ValidationError{"--check", "it numbers no orders; use --witness failure"};
  if (given.files.size() > 1 && (!given.checks || given.forces_failure))
    throw CLI::ValidationError{"FILE", "only the report of --check takes more than one"};
  if (std::ranges::count(given.files, "-") > 1)
    throw CLI::ValidationError{"-", "standard input can be read only once"};
  if (given.junit_file && (given.forces_failure || !given.junit_file->ends_with(".xml")))
    throw CLI::ValidationError{"--junit", "it takes a name that ends in .xml, and no --witness"};
  if (given.checks || given.forces_failure) return;
  if (given.samples > 0) throw CLI::RequiresError{"--sample", "--check"};
  if (given.failures.hangs) throw CLI::RequiresError{"--hangs", "--check"};
  if (!given.has_expectations() && given.failures.after({}).label_count() > 0)
    throw CLI::RequiresError{"naming a failure", "--expect or --before, or --check"};
}

/// Applies what the options' own rules cannot express.
void settle(options& given) {
  std::vector<std::string> distinct;
  for (const std::string& host : given.hosts)
    if (std::ranges::find(distinct, host) == distinct.end()) distinct.push_back(host);
  given.hosts = distinct;
  if (given.files.front() == "-" && (given.expected_file == "-" || given.observed_file == "-"))
    throw CLI::ValidationError{"-", "the program and the lines cannot both come from standard input"};
  settle_checks(given);
  if (given.expected_file && given.failures.statuses.size() + (given.failures.never_exits ? 1 : 0) > 1)
    throw CLI::ValidationError{"--expect", "its one order can end in only one way"};
  given.explains |= given.order > 0 && !given.page_file;
  if (given.page_file == "-" && (given.explains || given.as_json))
    throw CLI::ValidationError{"--html -", "standard output is taken by the other report"};
  if (given.writes_witness() && given.hosts.size() > 1)
    throw CLI::ValidationError{"--witness", "it is for one host"};
  if (!given.hosts.empty()) return;
  given.names_hosts = false;
  given.hosts = default_hosts();
  if (given.writes_witness() || given.checks) given.hosts.resize(1);
}

/// Call it last: the file that it prints has no place for the other reports, the checks or the limits.
void add_emit(CLI::App& app, options& given) {
  const std::vector<CLI::Option*> others = app.get_options();
  CLI::Option* const form = app.add_option("--emit", given.emitted,
                                           "Print a C++ file (cpp) or a link (link) that proves the orders")
                                ->check(CLI::IsMember({"cpp", "link"}).description(""))
                                ->type_name("FORM")
                                ->group("Compiler Explorer");
  app.add_option("--header-url", given.header_url, "Where a link finds tickwise-js.hpp")
      ->check([](const std::string& url) {
        return is_header_address(url) ? "" : "it is no http or https address of a file";
      })
      ->type_name("URL")
      ->group("Compiler Explorer");
  app.final_callback([&given, form, others] {
    const std::set<std::string> allowed{"FILE",     "--host",   "--stall", "--latency",
                                        "--faults", "--module", "--script"};
    for (const CLI::Option* const other : others)
      if (*form && *other && !allowed.contains(other->get_name()))
        throw CLI::ExcludesError{"--emit", other->get_name()};
    if (given.emitted != "link" && !given.header_url.empty())
      throw CLI::RequiresError{"--header-url", "--emit link"};
    if (given.emitted == "link" && given.header_url.empty()) given.header_url = default_header_address();
    if (given.emitted == "link" && given.header_url.empty())
      throw CLI::ValidationError{
          "--emit link",
          "a link is too short for the single header, so put tickwise-js.hpp on the web and give "
          "its address with --header-url; or use --emit cpp, which needs none"};
  });
}

}  // namespace

bool parse_options(int count, const char* const* arguments, options& given) {
  CLI::App app{
      "Lists every order in which an asynchronous JavaScript program can print, or checks that it cannot fail.",
      "tickwise"};
  app.formatter(std::make_shared<short_help>());
  app.footer("Exit status: 0 answered, 1 a check failed, 2 bad input, unsupported or over a limit.");
  app.set_version_flag("--version", "tickwise " TICKWISE_VERSION);
  app.add_option("FILE", given.files,
                 "The program or the page, or - for standard input; --check takes several")
      ->required()
      ->type_name("");
  app.add_option("--host", given.hosts, std::string{host_names} + "; may be repeated")
      ->allow_extra_args(false)
      ->type_name("NAME")
      ->transform(full_host_name)
      ->check([](const std::string& name) {
        return is_host_name(name) ? "" : "unknown host '" + name + "': use " + host_names;
      });
  add_time(app, "--stall", given.chosen.stall_budget,
           "The most time that a run may lose in all (" + std::to_string(given.chosen.stall_budget) +
               ", plus routine lateness)");
  add_time(app, "--latency", given.chosen.network_latency, "The longest that the network takes (no bound)");
  app.add_option("--faults", given.chosen.faults, "How many requests to outside addresses may fail (0)")
      ->transform(whole_number(0, 1000))
      ->type_name("N");
  CLI::Option* const module = app.add_flag_callback(
      "--module", [&] { given.format = module_choice::module; }, "Run it as an ES module");
  app.add_flag_callback(
         "--script", [&] { given.format = module_choice::script; }, "Run it as a script")
      ->excludes(module);
  app.add_option("--env", given.variables, "A variable of the program's environment; may be repeated")
      ->allow_extra_args(false)
      ->type_name("NAME=VALUE")
      ->check([](const std::string& text) {
        return text.find('=') != std::string::npos && text.front() != '=' && is_utf8(text)
                   ? ""
                   : "it takes NAME=VALUE, in UTF-8";
      });
  app.add_option_function<std::vector<std::string>>(
         "--user",
         [&](const std::vector<std::string>& all) {
           std::ranges::transform(all, std::back_inserter(given.actions), read_action);
         },
         "'click SELECTOR' or 'type SELECTOR TEXT', at any time after loading; may be repeated")
      ->allow_extra_args(false)
      ->type_name("ACTION");
  app.add_flag("--json", given.as_json, "Print the answer as JSON");
  app.add_flag("--all", given.lists_all, "List every order, however many there are");
  add_checks(app, given);
  add_named_failures(app, given.failures);
  add_explanations(app, given);
  add_limits(app, given.chosen.limits);
  add_emit(app, given);

  try {
    app.parse(count, arguments);
    if (app.count("--stall") > 0) given.chosen.name_stall_budget(given.chosen.stall_budget);
    settle(given);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  } catch (const std::runtime_error& problem) {
    // Parsing may have stopped short of --json, and at any host.
    given.as_json = std::find(arguments, arguments + count, std::string_view{"--json"}) != arguments + count;
    given.hosts.clear();
    throw input_error{"", std::string{problem.what()} + "; see --help"};
  }
  return true;
}

report::source open_program(const std::string& file, const options& given) {
  report::source program = read_program(file, given.format, given.chosen, given.actions);
  if (program.is_page && (given.writes_witness() || !given.emitted.empty()))
    throw input_error{
        program.name,
        given.emitted.empty()
            ? "--witness cannot time a page's loading or its user; --explain and --html show a run"
            : "the compiler runs no pages, so --emit has nothing to write",
        engine::problem_kind::unsupported};
  program.around = std::make_shared<const real_surroundings>(program, given.variables);
  return program;
}

host_choice hosts_for(const report::source& program, const options& given) {
  if (given.names_hosts || !given.emitted.empty()) return {given.hosts, {}, ""};
  const bool wants_one = given.hosts.size() == 1;
  host_choice made = choose_hosts(program, given.chosen, wants_one);
  if (wants_one) return {{made.fit.front()}, {}, ""};
  if (!given.as_json) return made;
  // Scripts count on all three.
  made.fit.insert(made.fit.end(), made.unfit.begin(), made.unfit.end());
  return {made.fit, {}, ""};
}

std::string remedy_for(const report::refusal& refused, const options& given) {
  std::string remedy;
  // --emit takes no limits.
  if (refused.limit != engine::limit_kind::no_limit && given.emitted.empty()) {
    std::string name = engine::name_of(refused.limit);
    std::ranges::replace(name, '_', '-');
    remedy += "; --max-" + name + " raises the limit";
  }
  if (refused.has_too_many_runs && given.chosen.stall_budget > 0)
    remedy += "; a smaller --stall may leave fewer runs to search";
  if (refused.has_too_many_runs && given.checks && given.samples == 0)
    remedy += "; --sample N accepts less than a proof";
  return remedy;
}

}  // namespace tickwise::tools
