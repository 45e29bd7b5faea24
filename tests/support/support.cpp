#include <boost/test/unit_test.hpp>
#include <tickwise/support/archive.hpp>
#include <tickwise/support/queue.hpp>
#include <tickwise/support/text_pool.hpp>

using namespace tickwise::engine;

namespace {

constexpr bool vector_grows_copies_and_erases() {
  vector<vector<int>> rows;
  for (int i = 0; i < 20; ++i) rows.push({}), rows.back().resize(i, i);
  const vector<vector<int>> copy = rows;
  rows.erase(3);
  return rows.size == 19 && rows[3].size == 4 && rows[18][18] == 19 && copy.size == 20 && copy[3][2] == 3;
}

constexpr bool queue_keeps_order_across_reuse() {
  queue<int> line;
  line.push(1), line.push(2);
  const int first = line.pop();
  line.push(3);
  const int second = line.pop();
  const int third = line.pop();
  line.push(4);
  return first == 1 && second == 2 && third == 3 && line.size() == 1 && *line.begin() == 4;
}

constexpr bool equal_texts_get_equal_ids() {
  text_pool pool;
  const int empty = pool.intern("");
  for (int i = -100; i < 100; ++i) pool.intern(text{} << i);
  return pool.size() == 201 && pool.intern("") == empty && pool[pool.intern("-42")] == "-42" &&
         pool.size() == 201;
}

constexpr bool extreme_numbers_print() {
  return (text{} << (-9223372036854775807LL - 1)).view() == "-9223372036854775808";
}

struct state {
  struct record {
    long long wide;
    int narrow;
    bool flags[4];
  };

  text_pool pool;
  vector<vector<record>> nested;
  bool flag = false;

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(pool, nested, flag);
  }
};

constexpr bool state_survives_freezing() {
  state before;
  before.pool.intern("é"), before.flag = true, before.nested.resize(2);
  before.nested[1].push({-(1LL << 40), 7, {true, false, false, true}});
  surveyor size;
  size(before);
  vector<int> words;
  words.resize(static_cast<int>(size.words));
  freezer freeze{words.items};
  freeze(before);
  state after;
  thawer{words.items}(after);
  const state::record& kept = after.nested[1][0];
  return freeze.next == words.end() && after.pool.intern("é") == 0 && after.flag &&
         after.nested[0].size == 0 && kept.wide == -(1LL << 40) && kept.narrow == 7 && kept.flags[3];
}

template <bool (*Holds)()>
bool in_the_compiler_and_at_run_time() {
  static_assert(Holds());
  return Holds();
}

}  // namespace

BOOST_AUTO_TEST_CASE(containers) {
  BOOST_TEST(in_the_compiler_and_at_run_time<vector_grows_copies_and_erases>());
  BOOST_TEST(in_the_compiler_and_at_run_time<queue_keeps_order_across_reuse>());
  BOOST_TEST(in_the_compiler_and_at_run_time<equal_texts_get_equal_ids>());
  BOOST_TEST(in_the_compiler_and_at_run_time<extreme_numbers_print>());
  BOOST_TEST(in_the_compiler_and_at_run_time<state_survives_freezing>());
}
