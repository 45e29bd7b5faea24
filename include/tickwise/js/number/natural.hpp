#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::javascript::number {

/// A whole number of any size, for the few conversions that a double cannot do exactly.
class natural {
 public:
  constexpr explicit natural(unsigned long long small) {
    for (; small != 0; small >>= 32) limbs_.push(static_cast<unsigned>(small));
  }

  constexpr bool is_zero() const { return limbs_.size == 0; }
  constexpr int bit_count() const {
    return is_zero() ? 0 : limbs_.size * 32 - __builtin_clz(limbs_.items[limbs_.size - 1]);
  }

  constexpr void multiply_add(unsigned factor, unsigned addend = 0) {
    unsigned long long carry = addend;
    for (int i = 0; i < limbs_.size; ++i) {
      carry += 1ULL * limbs_.items[i] * factor;
      limbs_.items[i] = static_cast<unsigned>(carry);
      carry >>= 32;
    }
    if (carry != 0) limbs_.push(static_cast<unsigned>(carry));
  }

  /// These two do nothing for a negative exponent, so a ratio is scaled by passing it e and -e.
  constexpr void scale_by_two(int exponent) {
    for (; exponent > 0; exponent -= 31) multiply_add(1U << (exponent < 31 ? exponent : 31));
  }
  constexpr void scale_by_ten(int exponent) {
    for (; exponent >= 9; exponent -= 9) multiply_add(1'000'000'000);
    for (; exponent > 0; --exponent) multiply_add(10);
  }

  /// Negative, zero or positive as this is less than, equal to or greater than the other.
  constexpr int compare(const natural& other) const {
    if (limbs_.size != other.limbs_.size) return limbs_.size - other.limbs_.size;
    int i = limbs_.size - 1;
    while (i >= 0 && limbs_.items[i] == other.limbs_.items[i]) --i;
    return i < 0 ? 0 : limbs_.items[i] < other.limbs_.items[i] ? -1 : 1;
  }

  constexpr void subtract(const natural& smaller) {
    long long borrow = 0;
    for (int i = 0; i < limbs_.size; ++i) {
      borrow += 0LL + limbs_.items[i] - (i < smaller.limbs_.size ? smaller.limbs_.items[i] : 0);
      limbs_.items[i] = static_cast<unsigned>(borrow);
      borrow >>= 32;
    }
    while (limbs_.size > 0 && limbs_.items[limbs_.size - 1] == 0) --limbs_.size;
  }

  /// Keeps the remainder and returns the quotient, which must be small.
  constexpr int reduce(const natural& divisor) {
    int quotient = 0;
    while (compare(divisor) >= 0) {
      subtract(divisor);
      ++quotient;
    }
    return quotient;
  }

 private:
  engine::vector<unsigned> limbs_;
};

}  // namespace tickwise::javascript::number
