#include <boost/test/unit_test.hpp>
#include <memory>
#include <tickwise/support/archive.hpp>
#include <tickwise/support/kept_vector.hpp>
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

constexpr state sample_state() {
  state sample;
  sample.pool.intern("é");
  sample.flag = true;
  sample.nested.resize(2);
  sample.nested[1].push({-(1LL << 40), 7, {true, false, false, true}});
  return sample;
}

constexpr bool is_the_sample(state& found) {
  const state::record& kept = found.nested[1][0];
  return found.pool.intern("é") == 0 && found.flag && found.nested[0].size == 0 &&
         kept.wide == -(1LL << 40) && kept.narrow == 7 && kept.flags[3];
}

constexpr bool state_survives_freezing() {
  state before = sample_state();
  auto* const frozen = new frozen_state{};
  freezer freeze{*frozen, 1000};
  freeze(before);
  state after;
  thawer{*frozen, {}}(after);
  delete frozen;
  return freeze.succeeded() && is_the_sample(after);
}

constexpr bool state_survives_copying() {
  state before = sample_state();
  state after;
  copy_fields(after, before);
  before.nested[1][0].narrow = 0;
  return is_the_sample(after);
}

constexpr auto three = [] {
  vector<int> items;
  for (const int each : {1, 2, 3}) items.push(each);
  kept_vector<int, 4> kept;
  kept.take(items);
  return kept;
}();

constexpr bool a_lent_vector_is_copied_when_it_grows() {
  vector<int> lent = three.lend();
  const vector<int> moved = static_cast<vector<int>&&>(lent);
  vector<int> grown = three.lend();
  grown.push(4);
  grown[0] = 9;
  kept_vector<int, 3> too_small;
  return moved.items == three.items && grown.size == 4 && grown[2] == 3 && three.items[0] == 1 &&
         !too_small.take(grown);
}

constexpr bool a_lent_pool_knows_its_texts() {
  constexpr int ends[] = {1, 1, 3};
  text_pool lent{"abc", ends, 3};
  return lent.add_distinct("new") == 3 && lent.intern("bc") == 2 && lent.intern("") == 1 &&
         lent.intern("b") == 4 && lent[0] == "a";
}

template <bool (*Holds)()>
bool in_the_compiler_and_at_run_time() {
  static_assert(Holds());
  return Holds();
}

}  // namespace

BOOST_AUTO_TEST_CASE(containers) {
  BOOST_TEST(in_the_compiler_and_at_run_time<vector_grows_copies_and_erases>());
  BOOST_TEST(in_the_compiler_and_at_run_time<a_lent_vector_is_copied_when_it_grows>());
  BOOST_TEST(in_the_compiler_and_at_run_time<a_lent_pool_knows_its_texts>());
  BOOST_TEST(in_the_compiler_and_at_run_time<queue_keeps_order_across_reuse>());
  BOOST_TEST(in_the_compiler_and_at_run_time<equal_texts_get_equal_ids>());
  BOOST_TEST(in_the_compiler_and_at_run_time<extreme_numbers_print>());
  BOOST_TEST(in_the_compiler_and_at_run_time<state_survives_freezing>());
  BOOST_TEST(in_the_compiler_and_at_run_time<state_survives_copying>());
}

BOOST_AUTO_TEST_CASE(a_freezer_stops_at_its_steps_and_at_the_end_of_a_shelf) {
  const auto frozen = std::make_unique<frozen_state>();
  const auto fits = [&](int records, long long steps) {
    vector<state::record> all;
    all.resize(records);
    freezer freeze{*frozen, steps};
    freeze(all);
    return freeze.succeeded();
  };
  BOOST_TEST(fits(100, 1000));
  BOOST_TEST(!fits(1000, 1000));
  BOOST_TEST(fits(shelf<2>::capacity, 1'000'000));
  BOOST_TEST(!fits(shelf<2>::capacity + 1, 1'000'000));
}
