// Conversions between this format and a narrower one, which is given by its width and fraction bits.
#pragma once
#include "format.h"

#define HALF 16, 10
#define BFLOAT 16, 7
#define SINGLE 32, 23
#define DOUBLE 64, 52

INLINE real extend(bits x, int width, int fraction_bits) {
    int special = (1 << (width - 1 - fraction_bits)) - 1, rebias = BIAS - special / 2;
    bits sign = x >> (width - 1) << (WIDTH - 1);
    x &= ((bits)1 << (width - 1)) - 1;
    int exponent = x >> fraction_bits;
    x <<= FRACTION_BITS - fraction_bits;
    if (unlikely(exponent == special)) return to_real(sign | x | (x & (HIDDEN - 1) ? INVALID : INFINITE));
    if (unlikely(!exponent) && rebias) {
        if (!x) return to_real(sign);
        int shift = leading_zeros(x) - EXPONENT_BITS;
        x <<= shift;
        rebias -= shift;
    }
    return to_real(sign | (x + ((bits)rebias << FRACTION_BITS)));
}

INLINE bits narrow(real value, int width, int fraction_bits) {
    int special = (1 << (width - 1 - fraction_bits)) - 1, dropped = FRACTION_BITS - fraction_bits;
    bits x = to_bits(value), sign = x >> (WIDTH - 1) << (width - 1);
    int exponent = exponent_field(x) - BIAS + special / 2;
    bits significand = normal_significand(x);
    if (unlikely(exponent >= special)) {
        bits payload = is_nan(x) ? ((x | QUIET) & (HIDDEN - 1)) >> dropped : 0;
        return sign | (bits)special << fraction_bits | payload;
    }
    if (unlikely(exponent <= 0)) {
        if (exponent < -fraction_bits) return sign;
        significand = exponent_field(x) ? shift_right_sticky(significand, 1 - exponent) : magnitude(x);
        exponent = 1;
    }
    significand += ((bits)1 << (dropped - 1)) - 1 + (significand >> dropped & 1);
    return sign | (((bits)(exponent - 1) << fraction_bits) + (significand >> dropped));
}
