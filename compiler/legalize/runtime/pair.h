// Arithmetic on unevaluated sums of two floats, which carry about twice the precision. The elementary
// functions work in pairs and round once, at the end. Nothing here needs a fused multiply-add.
#pragma once
#include "format.h"

typedef struct {
    real high, low;
} pair;

#define absolute __builtin_elementwise_abs
#define with_sign(x, sign) __builtin_elementwise_copysign((real)(x), sign)
#define SHARED [[maybe_unused]] static
#define INFINITY to_real(INFINITE)
#define NAN to_real(INVALID)

// A constant that is the sum of two fp128 literals.
#define CONSTANT(first, second) ((pair){(real)(first), (real)(((first) - (real)(first)) + (second))})

// For a normal result.
INLINE real power_of_two(int n) { return to_real((bits)(n + BIAS) << FRACTION_BITS); }

// x × 2^n for an n of up to twice the exponent's range.
INLINE real scale(real x, int n) { return x * power_of_two(n >> 1) * power_of_two(n - (n >> 1)); }

// For a finite x other than zero.
INLINE int exponent_of(real x) { return unpack(to_bits(x)).exponent - BIAS; }

// Below these, x and x² vanish beside one.
#define NEGLIGIBLE power_of_two(-FRACTION_BITS - 3)
#define NEGLIGIBLE_SQUARED power_of_two(-FRACTION_BITS / 2 - 2)

INLINE real clear_low_bits(real x, int count) { return to_real(to_bits(x) >> count << count); }

INLINE pair single(real x) { return (pair){x, 0}; }
INLINE pair negated(pair a) { return (pair){-a.high, -a.low}; }
INLINE pair scaled(pair a, real power_of_two) { return (pair){a.high * power_of_two, a.low * power_of_two}; }

// Exact when a is zero or its exponent is at least b's.
INLINE pair ordered_sum(real a, real b) {
    real high = a + b;
    return (pair){high, b - (high - a)};
}

INLINE pair sum(real a, real b) {
    bool in_order = magnitude(to_bits(a)) >= magnitude(to_bits(b));
    return ordered_sum(in_order ? a : b, in_order ? b : a);
}

// Halves of the factors multiply without rounding.
INLINE pair product(real a, real b) {
    real a_high = clear_low_bits(a, FRACTION_BITS / 2 + 1), a_low = a - a_high;
    real b_high = clear_low_bits(b, FRACTION_BITS / 2 + 1), b_low = b - b_high;
    real high = a * b;
    return (pair){high, a_high * b_high - high + a_high * b_low + a_low * b_high + a_low * b_low};
}

// The results of these four are normalized: `high` is the whole value, rounded.
SHARED pair add(pair a, pair b) {
    pair highs = sum(a.high, b.high);
    return sum(highs.high, highs.low + (a.low + b.low));
}

SHARED pair multiply(pair a, pair b) {
    pair highs = product(a.high, b.high);
    return ordered_sum(highs.high, highs.low + (a.high * b.low + a.low * b.high));
}

SHARED pair divide(pair a, pair b) {
    real estimate = a.high / b.high;
    pair back = product(estimate, b.high);
    return ordered_sum(estimate, (a.high - back.high - back.low + a.low - estimate * b.low) / b.high);
}

SHARED pair square_root(pair a) {
    if (a.high == 0) return a;
    real estimate = __builtin_elementwise_sqrt(a.high);
    pair back = product(estimate, estimate);
    return ordered_sum(estimate, (a.high - back.high - back.low + a.low) / (estimate + estimate));
}

// The sum of coefficient × x^(n - first) for n from first to last. The coefficient is an fp128
// expression in n, which becomes a constant once the loop is unrolled.
#define SERIES(x, first, last, coefficient)                                              \
    ({                                                                                   \
        real total = 0;                                                                  \
        _Pragma("unroll") for (int n = last; n >= first; n--) {                          \
            total = n == last ? (real)(coefficient) : total * (x) + (real)(coefficient); \
        }                                                                                \
        total;                                                                           \
    })

INLINE long double alternating(int n) { return n & 1 ? -1 : 1; }

INLINE long double factorial(int n) {
    long double result = 1;
#pragma unroll
    for (int factor = 2; factor <= 32; factor++) result *= factor <= n ? factor : 1;
    return result;
}
