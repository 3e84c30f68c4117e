// Correctly rounded arithmetic and comparison with integer instructions, under libgcc's names.
#include "format.h"

// The includer defines this: (a * b) >> FRACTION_BITS, where b is a significand and a is one with
// guard bits. The best way depends on whether the machine can multiply.
INLINE bits multiply_significands(bits a, bits b);

INLINE bits add(bits a, bits b) {
    if (magnitude(a) < magnitude(b)) swap(a, b);
    bool subtract = is_negative(a ^ b);
    int exponent = exponent_field(a), gap = exponent - exponent_field(b);
    if (unlikely(exponent == SPECIAL_EXPONENT)) {
        if (is_nan(a)) return a | QUIET;
        return b == (a ^ SIGN) ? INVALID : a;
    }
    if (gap > FRACTION_BITS + 2) return a;

    bits sum = normal_significand(a) << GUARD_BITS, addend = normal_significand(b) << GUARD_BITS;
    if (unlikely(gap == exponent)) {
        // b is subnormal or zero. If a is too, the encodings add like integers.
        if (!exponent) return !subtract ? a + magnitude(b) : b == (a ^ SIGN) ? 0 : a - magnitude(b);
        addend = magnitude(b) << GUARD_BITS;
        gap--;
    }
    if (gap) addend = shift_right_sticky(addend, gap);

    if (subtract) {
        sum -= addend;
        if (!(sum & HIDDEN << GUARD_BITS)) {
            if (!sum) return 0;
            int shift = leading_zeros(sum) - (EXPONENT_BITS - GUARD_BITS);
            if (shift >= exponent) shift = exponent - 1;
            sum <<= shift;
            exponent -= shift;
        }
    } else {
        sum += addend;
        if (sum & HIDDEN << (GUARD_BITS + 1)) {
            sum = sum >> 1 | (sum & 1);
            if (unlikely(++exponent == SPECIAL_EXPONENT)) return (a & SIGN) | INFINITE;
        }
    }
    return (a & SIGN) | round_normal(exponent, sum);
}

INLINE bool both_normal(bits a, bits b) {
    return is_normal_exponent(exponent_field(a)) && is_normal_exponent(exponent_field(b));
}

// The product's magnitude.
INLINE bits multiply(bits a, bits b) {
    if (unlikely(!both_normal(a, b))) {
        if (is_nan(a) || is_nan(b)) return magnitude(either_nan(a, b));
        bool zero = !magnitude(a) || !magnitude(b);
        if (magnitude(a) == INFINITE || magnitude(b) == INFINITE) return zero ? INVALID : INFINITE;
        if (zero) return 0;
    }
    unpacked x = unpack(a), y = unpack(b);
    int exponent = x.exponent + y.exponent - BIAS;
    bits product = multiply_significands(x.significand << GUARD_BITS, y.significand);
    // A product has as many trailing zeros as its factors together, which gives the sticky bit.
    product |= trailing_zeros(x.significand) + trailing_zeros(y.significand) < FRACTION_BITS - GUARD_BITS;
    if (product & HIDDEN << (GUARD_BITS + 1)) {
        product = product >> 1 | (product & 1);
        exponent++;
    }
    return round_and_pack(exponent, product);
}

// The quotient's magnitude.
INLINE bits divide(bits a, bits b) {
    if (unlikely(!both_normal(a, b))) {
        if (is_nan(a) || is_nan(b)) return magnitude(either_nan(a, b));
        if (magnitude(a) == INFINITE || !magnitude(b)) return magnitude(a ^ b) ? INFINITE : INVALID;
        if (magnitude(b) == INFINITE || !magnitude(a)) return 0;
    }
    unpacked x = unpack(a), y = unpack(b);
    int exponent = x.exponent - y.exponent + BIAS;
    bits remainder = x.significand, divisor = y.significand, quotient = 1;
    if (remainder < divisor) {
        remainder <<= 1;
        exponent--;
    }
    remainder -= divisor;

    // Long division, a few bits between tests for an exact result. They gather below the remainder.
    enum { STRIDE = BY_FORMAT(5, 9, 2) };
    static_assert((FRACTION_BITS + 2) % STRIDE == 0 && FRACTION_BITS + 2 + STRIDE < WIDTH);
    bits step = (divisor << STRIDE) - 1;
    int missing = FRACTION_BITS + 2;
    for (remainder <<= STRIDE; missing && remainder; missing -= STRIDE) {
#pragma unroll
        for (int bit = 0; bit < STRIDE; bit++) {
            remainder += remainder;
            bits reduced = remainder - step;
            if (!is_negative(reduced)) remainder = reduced;
        }
        u32 digit = remainder & ((1 << STRIDE) - 1);
        remainder ^= digit;
        quotient = quotient << STRIDE | digit;
    }
    return round_and_pack(exponent, quotient << (missing + 1) | (remainder != 0));
}

INLINE bits with_product_sign(bits result, bits a, bits b) {
    return result == INVALID ? result : result | ((a ^ b) & SIGN);
}

PUBLIC real HELPER(__add, 3)(real a, real b) { return to_real(add(to_bits(a), to_bits(b))); }
PUBLIC real HELPER(__sub, 3)(real a, real b) { return to_real(add(to_bits(a), to_bits(b) ^ SIGN)); }
PUBLIC real HELPER(__neg, 2)(real a) { return to_real(to_bits(a) ^ SIGN); }

PUBLIC real HELPER(__mul, 3)(real a, real b) {
    return to_real(with_product_sign(multiply(to_bits(a), to_bits(b)), to_bits(a), to_bits(b)));
}

PUBLIC real HELPER(__div, 3)(real a, real b) {
    return to_real(with_product_sign(divide(to_bits(a), to_bits(b)), to_bits(a), to_bits(b)));
}

// Negative, zero or positive as x is below, equal to or above y.
INLINE int compare(real x, real y, int unordered) {
    bits a = to_bits(x), b = to_bits(y);
    if (unlikely(exponent_field(a) == SPECIAL_EXPONENT) && is_nan(a)) return unordered;
    if (unlikely(exponent_field(b) == SPECIAL_EXPONENT) && is_nan(b)) return unordered;
    int sign = is_negative(a) ? -1 : 1;
    if (is_negative(a ^ b)) return magnitude(a | b) ? sign : 0;
    if (a == b) return 0;
    return a > b ? sign : -sign;
}

INLINE int differ(bits a, bits b) { return a == b ? is_nan(a) : magnitude(a | b) != 0; }

PUBLIC int HELPER(__eq, 2)(real a, real b) { return differ(to_bits(a), to_bits(b)); }
PUBLIC int HELPER(__ne, 2)(real a, real b) { return differ(to_bits(a), to_bits(b)); }
PUBLIC int HELPER(__lt, 2)(real a, real b) { return compare(a, b, 1); }
PUBLIC int HELPER(__le, 2)(real a, real b) { return compare(a, b, 1); }
PUBLIC int HELPER(__gt, 2)(real a, real b) { return compare(a, b, -1); }
PUBLIC int HELPER(__ge, 2)(real a, real b) { return compare(a, b, -1); }
PUBLIC int HELPER(__unord, 2)(real a, real b) { return is_nan(to_bits(a)) || is_nan(to_bits(b)); }
