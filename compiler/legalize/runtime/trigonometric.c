// The circular functions and their inverses.
#include "kernels.h"
#include "two_over_pi.h"

INLINE bits two_over_pi_part(int index) {
#if WIDTH == 32
    return two_over_pi_word(index >> 1) >> (index & 1 ? 0 : 32);
#elif WIDTH == 64
    return two_over_pi_word(index);
#else
    return (bits)two_over_pi_word(2 * index) << 64 | two_over_pi_word(2 * index + 1);
#endif
}

// |x| × 2/π modulo 4, in fixed point with two whole bits. Earlier bits of 2/π than these would add
// multiples of four, and later ones too little to show after the worst cancellation.
INLINE double_bits quarter_turns(bits x) {
    int first = exponent_field(x) - BIAS - FRACTION_BITS - 2, shift = first & (WIDTH - 1);
    int index = (first - shift) / WIDTH;
    bits parts[4], window[3];
#pragma unroll
    for (int i = 0; i < 4; i++) parts[i] = two_over_pi_part(index + i);
#pragma unroll
    for (int i = 0; i < 3; i++) window[i] = parts[i] << shift | parts[i + 1] >> 1 >> (WIDTH - 1 - shift);
    double_bits significand = normal_significand(x);
    return (significand * window[0] << WIDTH) + significand * window[1] + (significand * window[2] >> WIDTH);
}

// What is left of `turns` after the nearest whole number of them, in radians.
INLINE pair leftover_angle(double_bits turns) {
    double_bits fraction = turns << 2;
    bool negative = is_negative(fraction >> WIDTH);
    if (negative) fraction = -fraction;
    int zeros = leading_zeros(fraction | 1);
    fraction <<= zeros;
    real high = (bits)(fraction >> (WIDTH + EXPONENT_BITS)),
         low = (bits)(fraction >> EXPONENT_BITS) >> EXPONENT_BITS;
    real unit = power_of_two(-FRACTION_BITS - 1 - zeros);
    pair size = {high, low * power_of_two(-FRACTION_BITS - 1)};
    return multiply(scaled(size, negative ? -unit : unit), HALF_PI);
}

enum function { SINE, COSINE, TANGENT };

static real circular(real x, enum function function) {
    pair r = single(absolute(x));
    if (r.high < NEGLIGIBLE_SQUARED) return function == COSINE ? 1 : x;
    if (!is_finite(to_bits(x))) return x - x;
    int quadrant = 0;
    if (r.high > PI.high / 4) {
        double_bits turns = quarter_turns(to_bits(x));
        quadrant = ((int)(turns >> (2 * WIDTH - 3)) + 1) >> 1;
        r = leftover_angle(turns);
    }
    pair result = sine(r, quadrant + (function == COSINE));
    if (function == TANGENT) result = divide(result, sine(r, quadrant + 1));
    return function != COSINE && x < 0 ? -result.high : result.high;
}

PUBLIC real MATH(sin)(real x) { return circular(x, SINE); }
PUBLIC real MATH(cos)(real x) { return circular(x, COSINE); }
PUBLIC real MATH(tan)(real x) { return circular(x, TANGENT); }

// The direction of (x, y), for y ≥ 0 and lengths that are far from overflow and underflow.
static real angle(pair y, pair x) {
    bool backward = x.high < 0;
    if (backward) x = negated(x);
    bool steep = y.high > x.high;
    pair t = divide(steep ? x : y, steep ? y : x), base = {};

    // atan t = atan c + atan((t - c) / (1 + tc)). The nearest quarter as c leaves at most an eighth.
    int quarters = 4 * t.high + (real)0.5;
    if (quarters) {
        pair c = single((real)quarters / 4);
        t = divide(add(t, negated(c)), add(multiply(t, c), single(1)));
        base = quarters == 1   ? ATAN_1_4
               : quarters == 2 ? ATAN_2_4
               : quarters == 3 ? ATAN_3_4
                               : scaled(PI, 0.25);
    }
    real square = t.high * t.high;
    t.low += t.high * square * SERIES(square, 1, BY_FORMAT(4, 9, 19), alternating(n) / (2 * n + 1));
    pair result = add(base, t);
    if (steep) result = add(HALF_PI, negated(result));
    return (backward ? add(PI, negated(result)) : result).high;
}

INLINE pair other_leg(real x) { return square_root(multiply(ordered_sum(1, x), ordered_sum(1, -x))); }

PUBLIC real MATH(asin)(real x) {
    if (absolute(x) < NEGLIGIBLE_SQUARED) return x;
    return absolute(x) <= 1 ? with_sign(angle(single(absolute(x)), other_leg(x)), x) : NAN;
}

PUBLIC real MATH(acos)(real x) { return absolute(x) <= 1 ? angle(other_leg(x), single(x)) : NAN; }

PUBLIC real MATH(atan)(real x) {
    if (!(absolute(x) >= NEGLIGIBLE_SQUARED)) return x;
    return with_sign(absolute(x) > 1 / NEGLIGIBLE ? HALF_PI.high : angle(single(absolute(x)), single(1)), x);
}

PUBLIC real MATH(atan2)(real y, real x) {
    if (x != x || y != y) return x + y;
    if (absolute(x) == INFINITY || absolute(y) == INFINITY) {
        x = with_sign(absolute(x) == INFINITY, x), y = with_sign(absolute(y) == INFINITY, y);
    }
    real height = absolute(y);
    if (height == 0 || height < absolute(x) * NEGLIGIBLE) {
        return with_sign(is_negative(to_bits(x)) ? PI.high : height == 0 ? 0 : height / x, y);
    }
    int n = exponent_of(height > absolute(x) ? height : x);
    return with_sign(angle(single(scale(height, -n)), single(scale(x, -n))), y);
}
