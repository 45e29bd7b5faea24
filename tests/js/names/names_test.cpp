// Every name in the hosts' tables is either there or refused: none may pass for missing.
#include <boost/test/unit_test.hpp>
#include <cstring>
#include <span>
#include <sstream>
#include <string>
#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>
#include <tickwise/js/realm.hpp>

#include "../answers.hpp"

using namespace tickwise;
using javascript::host_has;
using javascript::presence;

namespace {

/// How a program comes by an object of each kind that is no global. `use` is what to do with it.
const std::map<std::string, std::string> ways_to = {
    {"Agent", "use(require('http').Agent)"},
    {"Agent.prototype", "use(new (require('http').Agent)())"},
    {"ArrayIterator.prototype", "use([].values())"},
    {"AsyncFunction", "use((async () => {}).constructor)"},
    {"AsyncGeneratorFunction", "use(async function* () {}.constructor)"},
    {"GeneratorFunction", "use(function* () {}.constructor)"},
    {"AsyncFunction.prototype", "use(async () => {})"},
    {"AsyncGenerator.prototype", "use((async function* () {})())"},
    {"AsyncGeneratorFunction.prototype", "use(async function* () {})"},
    {"AsyncIterator.prototype", "use((async function* () {})().__proto__.__proto__.__proto__)"},
    {"AsyncLocalStorage", "use(require('async_hooks').AsyncLocalStorage)"},
    {"AsyncLocalStorage.prototype", "use(new (require('async_hooks').AsyncLocalStorage)())"},
    {"AsyncResource", "use(require('async_hooks').AsyncResource)"},
    {"AsyncResource.prototype", "use(new (require('async_hooks').AsyncResource)('a'))"},
    {"Buffer.prototype", "use(Buffer.from('a'))"},
    {"CSSStyleDeclaration.prototype", "use(document.body.style)"},
    {"Channel.prototype", "use(require('diagnostics_channel').channel('a'))"},
    {"ClientRequest", "use(require('http').ClientRequest)"},
    {"ClientRequest.prototype", "use(require('http').get('http://example.com'))"},
    {"CustomEvent.prototype", "use(new CustomEvent('a'))"},
    {"DOMTokenList.prototype", "use(document.body.classList)"},
    {"Dirent", "use(require('fs').Dirent)"},
    {"Dirent.prototype",
     "const fs = require('fs'); fs.mkdirSync('/tmp/a/b', { recursive: true }); use(fs.readdirSync('/tmp/a', { withFileTypes: true })[0])"},
    {"DocumentFragment.prototype", "use(document.createDocumentFragment())"},
    {"Duplex", "use(require('stream').Duplex)"},
    {"Duplex.prototype", "use(new (require('stream').Duplex)())"},
    {"Event.prototype", "use(new Event('a'))"},
    {"EventEmitter", "use(require('events'))"},
    {"EventEmitter.prototype", "use(new (require('events'))())"},
    {"FileHandle.prototype", "require('fs').promises.open(__filename, 'r').then(use)"},
    {"Generator.prototype", "use((function* () {})())"},
    {"GeneratorFunction.prototype", "use(function* () {})"},
    {"HTMLCollection.prototype", "use(document.body.children)"},
    {"HTMLElement.prototype", "use(document.createElement('span'))"},
    {"HTMLAnchorElement.prototype", "use(document.createElement('a'))"},
    {"HTMLBodyElement.prototype", "use(document.createElement('body'))"},
    {"HTMLButtonElement.prototype", "use(document.createElement('button'))"},
    {"HTMLDivElement.prototype", "use(document.createElement('div'))"},
    {"HTMLFieldSetElement.prototype", "use(document.createElement('fieldset'))"},
    {"HTMLFormElement.prototype", "use(document.createElement('form'))"},
    {"HTMLImageElement.prototype", "use(document.createElement('img'))"},
    {"HTMLInputElement.prototype", "use(document.createElement('input'))"},
    {"HTMLLabelElement.prototype", "use(document.createElement('label'))"},
    {"HTMLOptionElement.prototype", "use(document.createElement('option'))"},
    {"HTMLOtherElement.prototype", "use(document.createElement('td'))"},
    {"HTMLSelectElement.prototype", "use(document.createElement('select'))"},
    {"HTMLTemplateElement.prototype", "use(document.createElement('template'))"},
    {"HTMLTextAreaElement.prototype", "use(document.createElement('textarea'))"},
    {"HTMLUListElement.prototype", "use(document.createElement('ul'))"},
    {"HttpServer", "use(require('http').Server)"},
    {"HttpServer.prototype", "use(require('http').createServer())"},
    {"IdleDeadline.prototype", "requestIdleCallback(use)"},
    {"Immediate.prototype", "use(setImmediate(() => {}))"},
    {"IncomingMessage", "use(require('http').IncomingMessage)"},
    {"IncomingMessage.prototype", "require('http').get('http://example.com', use)"},
    {"Iterator.prototype", "use([].values().__proto__.__proto__)"},
    {"IteratorHelper.prototype", "use([].values().drop(0))"},
    {"KeyboardEvent.prototype", "use(new KeyboardEvent('a'))"},
    {"MapIterator.prototype", "use(new Map().keys())"},
    {"MessageChannel",
     "use(typeof require === 'function' ? require('worker_threads').MessageChannel : MessageChannel)"},
    {"MessageChannel.prototype", "use(new MessageChannel())"},
    {"MessagePort.prototype", "use(new MessageChannel().port1)"},
    {"NodeList.prototype", "use(document.body.childNodes)"},
    {"OutgoingMessage", "use(require('http').OutgoingMessage)"},
    {"OutgoingMessage.prototype", "use(new (require('http').OutgoingMessage)())"},
    {"PassThrough", "use(require('stream').PassThrough)"},
    {"PassThrough.prototype", "use(new (require('stream').PassThrough)())"},
    {"ReadStream", "use(require('fs').ReadStream)"},
    {"ReadStream.prototype", "use(require('fs').createReadStream(__filename))"},
    {"Hash.prototype", "use(require('crypto').createHash('sha1'))"},
    {"Hmac.prototype", "use(require('crypto').createHmac('sha1', 'key'))"},
    {"Interface", "use(require('readline').Interface)"},
    {"Interface.prototype", "use(require('readline').createInterface(require('stream').PassThrough()))"},
    {"Readable", "use(require('stream').Readable)"},
    {"Readable.prototype", "use(new (require('stream').Readable)())"},
    {"ReadableState.prototype", "use(new (require('stream').Readable)()._readableState)"},
    {"RegExpStringIterator.prototype", "use(''.matchAll(/a/g))"},
    {"Server", "use(require('net').Server)"},
    {"Server.prototype", "use(require('net').createServer())"},
    {"ServerResponse", "use(require('http').ServerResponse)"},
    {"ServerResponse.prototype",
     "const http = require('http'), server = http.createServer((_, reply) => use(reply));"
     "server.listen(0, () => http.get({ port: server.address().port }))"},
    {"SetIterator.prototype", "use(new Set().keys())"},
    {"Socket", "use(require('net').Socket)"},
    {"Socket.prototype", "use(new (require('net').Socket)())"},
    {"Stats", "use(require('fs').Stats)"},
    {"Stats.prototype", "require('fs').stat(__filename, (_, stats) => use(stats))"},
    {"Stream", "use(require('stream').Stream)"},
    {"Stream.prototype", "use(new (require('stream').Stream)())"},
    {"StringDecoder", "use(require('string_decoder').StringDecoder)"},
    {"StringDecoder.prototype", "use(new (require('string_decoder').StringDecoder)())"},
    {"StringIterator.prototype", "use(''[Symbol.iterator]())"},
    {"Timeout.prototype", "use(setTimeout(() => {}))"},
    {"Transform", "use(require('stream').Transform)"},
    {"Transform.prototype", "use(new (require('stream').Transform)())"},
    {"TypedArray", "use(Object.getPrototypeOf(Int8Array))"},
    {"TypedArray.prototype", "use(Object.getPrototypeOf(Int8Array.prototype))"},
    {"WrappedIterator.prototype", "use(Iterator.from({ next() {} }))"},
    {"Writable", "use(require('stream').Writable)"},
    {"Writable.prototype", "use(new (require('stream').Writable)())"},
    {"WritableState.prototype", "use(new (require('stream').Writable)()._writableState)"},
    {"WriteStream", "use(require('fs').WriteStream)"},
    {"WriteStream.prototype", "use(require('fs').createWriteStream('/tmp/a'))"},
    {"fs.constants", "use(require('fs').constants)"},
    {"globalThis", "use(typeof window === 'object' ? window : global)"},
    {"node:fs/promises", "use(require('fs').promises)"},
    {"node:test", "use(require('node:test'))"},
    {"performance", "use(typeof window === 'object' ? performance : require('perf_hooks').performance)"},
    {"util.inspect", "use(require('util').inspect)"},
    {"util.promisify", "use(require('util').promisify)"},
    {"util.types", "use(require('util').types)"}};

/// What is true of the object `it` if the model agrees with an entry of its table.
std::string claim_of(const std::string& entry) {
  const std::string locked = '"' + entry.substr(1) + '"';
  if (entry[0] == '!') return "!Reflect.set(it, " + locked + ", 1)";
  if (entry[0] == '#') return "!Reflect.deleteProperty(it, " + locked + ")";
  return (entry[0] == '@' ? "Symbol." + entry.substr(2) : '"' + entry + '"') + " in it";
}

std::string program_asking(const std::string& owner, const std::string& name) {
  if (owner == "modules") return "console.log(require('" + name + "') !== undefined)";
  const std::string use = "const use = (it) => { console.log(" + claim_of(name) +
                          "); if (typeof process === 'object') process.exit(); };";
  if (ways_to.contains(owner)) return use + ways_to.at(owner);
  return use +
         (owner.starts_with("node:") ? "use(require('" + owner.substr(5) + "'))" : "use(" + owner + ")");
}

/// What a program prints, or why it has no answer.
std::string reply_to(const std::string& source, const engine::profile& host) {
  const testing::answer found = testing::answer_for(source, host);
  return found.refusal.find("does not support") == std::string::npos ? found.summary() : "refused";
}

void try_every_name(const engine::profile& host) {
  int refused = 0;
  for (const javascript::names::owner_table& table : javascript::names::owners) {
    // An object that is refused as a whole has no names to try.
    if (std::string{table.owner} != "modules" &&
        reply_to(program_asking(table.owner, "no such name"), host) == "refused")
      continue;
    std::istringstream entries(table.entries);
    for (std::string name, hosts; std::getline(entries >> std::ws, name, '=') >> hosts;) {
      if (host_has(host, table.owner, name.c_str()) != presence::present) continue;
      // What a prototype will not give up says nothing of the instance that is tried here.
      if (name[0] == '#' && std::string_view{table.owner}.ends_with(".prototype")) continue;
      const std::string said = reply_to(program_asking(table.owner, name), host);
      refused += said == "refused" ? 1 : 0;
      BOOST_TEST((said == "true" || said == "refused"),
                 host.name << ": " << table.owner << ' ' << name << ": " << said);
    }
  }
  BOOST_TEST(refused > 500);
}

struct embedded_member {
  std::string name, owner;
  std::string_view source;
  javascript::member_kind form;
};

std::vector<embedded_member> every_member() {
  std::vector<embedded_member> all;
  for (const javascript::library_file* file : javascript::embedded::files)
    if (file != nullptr)
      for (const char* at = file->text + 3L * file->slot_count; *at != '\0';) {
        const char* const name = at + javascript::library_file::name_field;
        const char* const owner = name + std::strlen(name) + 1;
        const std::string_view source = owner + std::strlen(owner) + 1;
        all.push_back({name, owner, source, static_cast<javascript::member_kind>(*at - '0')});
        at = source.end() + 1;
      }
  BOOST_TEST(all.size() > 1000U);
  return all;
}

}  // namespace

// A built-in object without a table would answer `undefined` for whatever tickwise lacks.
BOOST_AUTO_TEST_CASE(every_built_in_object_has_a_table) {
  for (const embedded_member& each : every_member())
    BOOST_TEST((each.owner[0] == '%' || javascript::names::find_owner(each.owner.c_str()) != nullptr),
               each.owner);
}

// A faulty source would show only when it is called.
BOOST_AUTO_TEST_CASE(every_member_is_found_and_compiles) {
  for (const embedded_member& each : every_member()) {
    javascript::member_search found(javascript::standard_realm, each.owner.c_str(), each.name.c_str());
    while (found.next() && found.source() != each.source.data()) continue;
    BOOST_TEST_REQUIRE(found.record != nullptr, each.owner << " " << each.name << " is not in the index");
    BOOST_TEST(found.source_size() == static_cast<int>(each.source.size()));
    if (each.source.empty() || each.form >= javascript::member_kind::object) continue;
    javascript::bytecode code;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the compiler stops at the member's end
    const int function = compile(code, each.source.data(), javascript::source_kind::library, {}).function;
    BOOST_TEST(function != engine::none, each.owner << " " << each.name << " does not compile");
  }
}

BOOST_AUTO_TEST_CASE(no_name_of_node_passes_for_missing) { try_every_name(node<26>::profile); }

BOOST_AUTO_TEST_CASE(no_name_of_a_browser_passes_for_missing) { try_every_name(chromium::profile); }

BOOST_AUTO_TEST_CASE(a_name_comes_and_goes_with_versions) {
  BOOST_TEST(reply_to("console.log(typeof [].at)", node<14>::profile) == "undefined");
  BOOST_TEST(reply_to("console.log(typeof [].at)", node<16>::profile) == "function");
  BOOST_TEST(reply_to("console.log(typeof new Set().union)", node<20>::profile) == "undefined");
  BOOST_TEST(reply_to("console.log(typeof new Set().union)", node<22>::profile) == "function");
  BOOST_TEST(reply_to("console.log(typeof GLOBAL)", node<12>::profile) == "refused");
  BOOST_TEST(reply_to("console.log(typeof GLOBAL)", node<14>::profile) == "undefined");
}

BOOST_AUTO_TEST_CASE(a_name_that_real_hosts_disagree_on_is_refused) {
  BOOST_TEST(reply_to("console.log(typeof [].at)", node<19>::profile) == "function");
  BOOST_TEST(reply_to("console.log(typeof [].toSorted)", node<19>::profile) == "refused");
  BOOST_TEST(reply_to("console.log(typeof chrome)", firefox::profile) == "undefined");
  BOOST_TEST(reply_to("console.log(typeof chrome)", browser::profile) == "refused");
}
