// Rounding to whole numbers and the other functions that only rearrange a float's bits.
#include "format.h"

constexpr bits ONE = (bits)BIAS << FRACTION_BITS, ONE_HALF = ONE - HIDDEN;

enum direction { TOWARD_ZERO, AWAY_FROM_ZERO, NEAREST_AWAY, NEAREST_EVEN };

INLINE real to_whole(real value, enum direction direction) {
    bits x = to_bits(value);
    int exponent = exponent_field(x) - BIAS;
    if (exponent >= FRACTION_BITS) return to_real(is_nan(x) ? x | QUIET : x);
    if (exponent < 0) {
        bits last_to_zero = direction == TOWARD_ZERO      ? ONE
                            : direction == AWAY_FROM_ZERO ? 0
                                                          : ONE_HALF - (direction == NEAREST_AWAY);
        return to_real((x & SIGN) | (magnitude(x) > last_to_zero ? ONE : 0));
    }
    // A carry out of the fraction raises the exponent, as it should.
    bits fraction = (HIDDEN - 1) >> exponent;
    bool odd = x & (fraction + 1);
    if (direction == AWAY_FROM_ZERO) x += fraction;
    else if (direction != TOWARD_ZERO) x += fraction / 2 + (direction == NEAREST_AWAY || odd);
    return to_real(x & ~fraction);
}

PUBLIC real MATH(trunc)(real x) { return to_whole(x, TOWARD_ZERO); }
PUBLIC real MATH(floor)(real x) {
    return to_whole(x, is_negative(to_bits(x)) ? AWAY_FROM_ZERO : TOWARD_ZERO);
}
PUBLIC real MATH(ceil)(real x) { return to_whole(x, is_negative(to_bits(x)) ? TOWARD_ZERO : AWAY_FROM_ZERO); }
PUBLIC real MATH(round)(real x) { return to_whole(x, NEAREST_AWAY); }
PUBLIC real MATH(roundeven)(real x) { return to_whole(x, NEAREST_EVEN); }
PUBLIC real MATH(rint)(real x) { return to_whole(x, NEAREST_EVEN); }
PUBLIC real MATH(nearbyint)(real x) { return to_whole(x, NEAREST_EVEN); }

// What `modf` returns.
PUBLIC real MATH(__modf_fraction)(real x) {
    real fraction = is_infinite(to_bits(x)) ? 0 : x - to_whole(x, TOWARD_ZERO);
    return to_real(to_bits(fraction) | (to_bits(x) & SIGN));
}

INLINE bool has_exponent(bits x) { return magnitude(x) && is_finite(x); }

PUBLIC real MATH(ldexp)(real value, int n) {
    bits x = to_bits(value);
    if (!has_exponent(x)) return value;
    enum { FAR = 2 * SPECIAL_EXPONENT };
    unpacked parts = unpack(x);
    parts.exponent += n > FAR ? FAR : n < -FAR ? -FAR : n;
    return to_real((x & SIGN) | round_and_pack(parts.exponent, parts.significand << GUARD_BITS));
}

// The two results of `frexp`.
PUBLIC real MATH(__frexp_fraction)(real value) {
    bits x = to_bits(value);
    return has_exponent(x) ? to_real((x & SIGN) | ONE_HALF | (unpack(x).significand - HIDDEN)) : value;
}

PUBLIC int MATH(__frexp_exponent)(real x) {
    return has_exponent(to_bits(x)) ? unpack(to_bits(x)).exponent - BIAS + 1 : 0;
}

PUBLIC int MATH(ilogb)(real value) {
    bits x = to_bits(value);
    return has_exponent(x) ? unpack(x).exponent - BIAS : magnitude(x) ? __INT32_MAX__ : -__INT32_MAX__ - 1;
}

PUBLIC real MATH(logb)(real value) {
    bits x = to_bits(value);
    return has_exponent(x) ? (real)(unpack(x).exponent - BIAS) : to_real(magnitude(x) ?: SIGN | INFINITE);
}

// An integer that orders as the floats do, with -0 just below +0.
INLINE signed_bits rank(bits x) { return is_negative(x) ? ~magnitude(x) : x; }

PUBLIC real MATH(nextafter)(real from, real to) {
    bits x = to_bits(from), y = to_bits(to);
    if (is_nan(x) || is_nan(y)) return to_real(either_nan(x, y));
    if (x == y || !magnitude(x | y)) return to;
    if (!magnitude(x)) return to_real((y & SIGN) | 1);
    return to_real((rank(x) < rank(y)) == is_negative(x) ? x - 1 : x + 1);
}

INLINE real choose(bits x, bits y, bool prefer_x) {
    return to_real(is_nan(y) || (prefer_x && !is_nan(x)) ? x : y);
}

PUBLIC real MATH(fmin)(real x, real y) {
    return choose(to_bits(x), to_bits(y), rank(to_bits(x)) < rank(to_bits(y)));
}
PUBLIC real MATH(fmax)(real x, real y) {
    return choose(to_bits(x), to_bits(y), rank(to_bits(x)) > rank(to_bits(y)));
}
PUBLIC real MATH(fdim)(real x, real y) { return x <= y ? 0 : x - y; }
