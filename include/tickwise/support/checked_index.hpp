#pragma once

namespace tickwise {

/// What a view of an answer throws at run time. Without exceptions the program aborts.
struct index_out_of_range {
  int index;
  int size;
};

}  // namespace tickwise

namespace tickwise::engine {

/// No constant evaluation can call it, so there its name is the error.
[[noreturn]] inline void tickwise_index_is_out_of_range([[maybe_unused]] int index,
                                                        [[maybe_unused]] int size) {
#ifdef __cpp_exceptions
  throw index_out_of_range{index, size};
#else
  __builtin_abort();
#endif
}

/// For an index that comes from a user.
constexpr int checked_index(int index, int size) {
  return index >= 0 && index < size ? index : (tickwise_index_is_out_of_range(index, size), 0);
}

}  // namespace tickwise::engine
