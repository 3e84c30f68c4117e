// Remainders, square root and fused multiply-add, correctly rounded, in integer arithmetic.
#include "format.h"

// The remainder when the quotient is rounded toward zero or to nearest, or else that quotient's low bits.
static bits divide(bits x, bits y, bool nearest, bool want_quotient) {
    if (!is_finite(x) || is_nan(y) || !magnitude(y)) return want_quotient ? 0 : INVALID;
    if (is_infinite(y) || !magnitude(x)) return want_quotient ? 0 : x;
    unpacked dividend = unpack(x), divisor = unpack(y);
    int steps = dividend.exponent - divisor.exponent;
    if (steps < -1) return want_quotient ? 0 : x;

    // Both count in halves of the divisor's last place.
    bits remainder = dividend.significand, unit = 2 * divisor.significand, sign = x & SIGN;
    u32 quotient = 0;
    for (; steps >= 0; steps--) {
        remainder <<= 1, quotient <<= 1;
        if (remainder >= unit) remainder -= unit, quotient++;
    }
    if (nearest && 2 * remainder + (quotient & 1) > unit) {
        remainder = unit - remainder;
        sign ^= SIGN;
        quotient++;
    }
    if (want_quotient) return is_negative(x ^ y) ? -(quotient & 7) : quotient & 7;
    if (!remainder) return sign;
    int shift = leading_zeros(remainder) - (EXPONENT_BITS - GUARD_BITS);
    return sign | round_and_pack(divisor.exponent - 1 + GUARD_BITS - shift, remainder << shift);
}

PUBLIC real MATH(fmod)(real x, real y) { return to_real(divide(to_bits(x), to_bits(y), false, false)); }
PUBLIC real MATH(remainder)(real x, real y) { return to_real(divide(to_bits(x), to_bits(y), true, false)); }
// What `remquo` stores.
PUBLIC int MATH(__remquo_quotient)(real x, real y) { return divide(to_bits(x), to_bits(y), true, true); }

PUBLIC real MATH(sqrt)(real value) {
    bits x = to_bits(value);
    if (!magnitude(x) || x == INFINITE) return value;
    if (x > INFINITE) return to_real(is_nan(x) ? x | QUIET : INVALID);
    unpacked parts = unpack(x);
    int exponent = parts.exponent + BIAS;
    // Setting a bit b in the root r adds b(2r + b) to its square. The remainder is kept divided by b.
    bits remainder = parts.significand << (1 + (exponent & 1)), twice_root = 0;
    for (bits bit = 2 * HIDDEN; bit && remainder; bit >>= 1) {
        bits cost = twice_root + bit;
        if (remainder >= cost) remainder -= cost, twice_root = cost + bit;
        remainder <<= 1;
    }
    return to_real(round_normal(exponent >> 1, twice_root << (GUARD_BITS - 2) | (remainder != 0)));
}

INLINE double_bits shift_double_right_sticky(double_bits x, int shift) {
    return shift < 2 * WIDTH ? x >> shift | (trailing_zeros(x) < shift) : 1;
}

PUBLIC real MATH(fma)(real a, real b, real c) {
    bits x = to_bits(a), y = to_bits(b), z = to_bits(c);
    if (!is_finite(x) || !is_finite(y) || !magnitude(x) || !magnitude(y)) return a * b + c;
    if (!is_finite(z)) return c;
    if (!magnitude(z)) return a * b;

    // Both terms have their units bit here, which leaves room above for a carry and a sign.
    enum { POINT = 2 * WIDTH - 4 };
    unpacked left = unpack(x), right = unpack(y), addend = unpack(z);
    double_bits large = (double_bits)left.significand * right.significand << (POINT - 2 * FRACTION_BITS);
    double_bits small = (double_bits)addend.significand << (POINT - FRACTION_BITS);
    int exponent = left.exponent + right.exponent - BIAS, gap = exponent - addend.exponent;
    bits sign = (x ^ y) & SIGN;
    if (gap < 0) {
        swap(large, small);
        exponent = addend.exponent, gap = -gap, sign = z & SIGN;
    }
    small = shift_double_right_sticky(small, gap);
    double_bits sum = is_negative(x ^ y ^ z) ? large - small : large + small;
    if (!sum) return 0;
    if (is_negative(sum >> WIDTH)) sum = -sum, sign ^= SIGN;

    int zeros = leading_zeros(sum);
    bits significand = shift_double_right_sticky(sum << zeros, WIDTH + EXPONENT_BITS - GUARD_BITS);
    return to_real(sign | round_and_pack(exponent + (2 * WIDTH - 1 - zeros) - POINT, significand));
}

PUBLIC real HELPER(__powi, 2)(real x, int n) {
    real power = 1;
    for (u32 rest = n < 0 ? -(u32)n : (u32)n; rest; rest >>= 1, x *= x) {
        if (rest & 1) power *= x;
    }
    return n < 0 ? 1 / power : power;
}
