// A survey lets a kept connection stand for a new one, until a run tells them apart.

#include <boost/test/unit_test.hpp>
#include <tickwise/host/node.hpp>

#include "oracle.hpp"

namespace {

/// Two fetches in a row, with statements for the server's handler and for between the two.
std::string two_fetches(const std::string& in_handler, const std::string& between) {
  return "const seen = new Set(), server = require('http').createServer((request, response) => {" +
         in_handler +
         R"(; response.end(); }).listen(0, '127.0.0.1', async () => {
    const get = () => fetch(`http://127.0.0.1:${server.address().port}`).then((reply) => reply.status, (error) => error.cause.code);
    await get();
    const second = get(); )" +
         between + "; console.log(await second, seen.size); server.close(); });";
}

}  // namespace

BOOST_AUTO_TEST_CASE(kept_connections_agree_with_the_plain_search) {
  for (const std::string& source : {two_fetches("", ""), two_fetches("seen.add(request.socket)", ""),
                                    two_fetches("", "server.close()")}) {
    auto code =
        tickwise::javascript::compile_program({source.data(), static_cast<int>(source.size())}, false);
    tickwise::engine::profile host = tickwise::node<24>::profile;
    host.stall_budget = 0;
    host.allows_routine_lateness = false;
    testing::reduction_counts counts{};
    testing::oracle<tickwise::javascript::guest> held{counts, code, host};
    BOOST_TEST(held.fault().value_or("no answer") == "", source);
  }
}
