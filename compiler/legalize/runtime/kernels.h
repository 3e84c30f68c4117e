// The exponential, logarithm, sine and cosine in pairs, each a Taylor series on a reduced argument.
// Their errors are a few hundredths of a unit in the last place.
#pragma once
#include "constants.h"

// n × log 2, whose high part is exact for any exponent n.
INLINE pair times_log_2(int n) {
    real leading = clear_low_bits(LOG_2.high, EXPONENT_BITS + 1);
    return (pair){n * leading, n * (LOG_2.high - leading + LOG_2.low)};
}

// Beyond this, e^x overflows or vanishes with room to spare.
#define EXPONENT_LIMIT ((real)((BIAS + FRACTION_BITS + 4) * 0.7))

INLINE int nearest_power_of_two(real x) { return x * LOG2_E.high + with_sign(0.5, x); }

// e^x / 2^n - 1, where n is nearest_power_of_two(x).
SHARED pair reduced_expm1(pair x, int n) {
    pair removed = times_log_2(n), r = sum(x.high - removed.high, x.low - removed.low);
    pair square = product(r.high, r.high), head = ordered_sum(r.high, square.high / 2);
    real tail = r.high * square.high * SERIES(r.high, 3, BY_FORMAT(8, 14, 25), 1 / factorial(n));
    return ordered_sum(head.high, head.low + (square.low / 2 + r.low * (1 + head.high) + tail));
}

// e^x × 2^shift for any x, and a shift of at most one either way.
SHARED real exponential(pair x, int shift) {
    if (!(absolute(x.high) < EXPONENT_LIMIT)) return x.high < 0 ? 0 : x.high * INFINITY;
    int n = nearest_power_of_two(x.high);
    pair excess = reduced_expm1(x, n), result = ordered_sum(1, excess.high);
    return scale(result.high + (result.low + excess.low), n + shift);
}

// For a positive finite x. `precise` adds as many good bits as an exponent has, for powers.
SHARED pair logarithm(pair x, bool precise) {
    unpacked parts = unpack(to_bits(x.high));
    bool above_root_2 = parts.significand > HIDDEN / 128 * 181;
    int n = parts.exponent - BIAS + above_root_2;
    real m = to_real(parts.significand + ((bits)(BIAS - 1 - above_root_2) << FRACTION_BITS));
    real low = x.low == 0 ? 0 : scale(x.low, -n);

    // log m = 2(s + s³/3 + s⁵/5 + ...), where s = (m - 1) / (m + 1).
    pair denominator = ordered_sum(1, m);
    pair s = divide(sum(m - 1, low), (pair){denominator.high, denominator.low + low}), rest;
    real square = s.high * s.high;
    real tail = square * SERIES(square, 2, BY_FORMAT(6, 12, 24), 1.0L / (2 * n + 1));
    if (precise)
        rest = multiply(multiply(multiply(s, s), s), ordered_sum(ONE_THIRD.high, ONE_THIRD.low + tail));
    else rest = single(s.high * square * (ONE_THIRD.high + tail));
    pair half = ordered_sum(s.high, rest.high);
    return add(times_log_2(n), scaled((pair){half.high, half.low + (s.low + rest.low)}, 2));
}

// sin(r + quadrant × π/2), for |r| up to π/4.
SHARED pair sine(pair r, int quadrant) {
    pair square = multiply(r, r), result;
    real z = square.high;
    if (quadrant & 1) {
        real tail = z * z * SERIES(z, 2, BY_FORMAT(5, 9, 15), alternating(n) / factorial(2 * n));
        pair head = ordered_sum(1, -z / 2);
        result = ordered_sum(head.high, head.low + (tail - square.low / 2));
    } else {
        real tail = z * SERIES(z, 2, BY_FORMAT(5, 8, 14), alternating(n) / factorial(2 * n + 1));
        pair factor = ordered_sum(-ONE_THIRD.high / 2, tail - ONE_THIRD.low / 2);
        result = add(r, multiply(multiply(square, r), factor));
    }
    return quadrant & 2 ? negated(result) : result;
}

enum parity { FRACTIONAL, ODD, EVEN };

// Infinities count as even.
INLINE enum parity parity_of(real x) {
    if (x == 0) return EVEN;
    unpacked parts = unpack(to_bits(x));
    int lowest_bit = parts.exponent - BIAS - FRACTION_BITS + trailing_zeros(parts.significand);
    return lowest_bit < 0 ? FRACTIONAL : lowest_bit ? EVEN : ODD;
}
