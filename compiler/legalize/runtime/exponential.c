// Exponentials, logarithms, powers, roots and the hyperbolic functions.
#include "kernels.h"

// e^(x × factor). A huge x is kept from the pair product, which would overflow.
INLINE real exponential_of_product(real x, pair factor) {
    real estimate = x * factor.high;
    return exponential(absolute(estimate) < EXPONENT_LIMIT ? multiply(single(x), factor) : single(estimate),
                       0);
}

PUBLIC real MATH(exp)(real x) { return exponential(single(x), 0); }
PUBLIC real MATH(exp2)(real x) { return exponential_of_product(x, LOG_2); }
PUBLIC real MATH(exp10)(real x) { return exponential_of_product(x, LOG_10); }

// Beyond this, one is negligible beside e^x.
#define LARGE_EXPONENT ((real)(FRACTION_BITS + 2))

// For |x| up to twice that.
static pair precise_expm1(real x) {
    int n = nearest_power_of_two(x);
    real power = power_of_two(n);
    return add(sum(power, -1), scaled(reduced_expm1(single(x), n), power));
}

PUBLIC real MATH(expm1)(real x) {
    if (absolute(x) < NEGLIGIBLE) return x;
    if (absolute(x) < LARGE_EXPONENT) return precise_expm1(x).high;
    return x < 0 ? -1 : exponential(single(x), 0);
}

PUBLIC real MATH(sinh)(real x) {
    real size = absolute(x);
    if (size < NEGLIGIBLE_SQUARED) return x;
    if (!(size < LARGE_EXPONENT)) return with_sign(exponential(single(size), -1), x);
    pair excess = precise_expm1(size);
    return with_sign(add(excess, divide(excess, add(excess, single(1)))).high / 2, x);
}

PUBLIC real MATH(cosh)(real x) {
    real size = absolute(x);
    if (!(size < LARGE_EXPONENT)) return exponential(single(size), -1);
    pair growing = add(precise_expm1(size), single(1));
    return add(growing, divide(single(1), growing)).high / 2;
}

PUBLIC real MATH(tanh)(real x) {
    real size = absolute(x);
    if (!(size >= NEGLIGIBLE_SQUARED)) return x;
    if (size > LARGE_EXPONENT) return with_sign(1, x);
    pair excess = precise_expm1(size + size);
    return with_sign(divide(excess, add(excess, single(2))).high, x);
}

INLINE bool has_logarithm(real x) { return to_bits(x) - 1 < INFINITE - 1; }
INLINE real special_logarithm(real x) { return x == 0 ? -INFINITY : x < 0 ? NAN : x; }

INLINE real logarithm_times(real x, pair factor) {
    return has_logarithm(x) ? multiply(logarithm(single(x), false), factor).high : special_logarithm(x);
}

PUBLIC real MATH(log)(real x) {
    return has_logarithm(x) ? logarithm(single(x), false).high : special_logarithm(x);
}
PUBLIC real MATH(log2)(real x) { return logarithm_times(x, LOG2_E); }
PUBLIC real MATH(log10)(real x) { return logarithm_times(x, LOG10_E); }

PUBLIC real MATH(log1p)(real x) {
    if (absolute(x) < NEGLIGIBLE) return x;
    pair argument = sum(1, x);
    return has_logarithm(argument.high) ? logarithm(argument, false).high : special_logarithm(argument.high);
}

// log(x + √(x² + offset)), for a positive x and an offset of ±1.
static real area(real x, real offset) {
    if (!is_finite(to_bits(x))) return x;
    if (x > 1 / NEGLIGIBLE_SQUARED) return add(logarithm(single(x), false), LOG_2).high;
    pair root = square_root(add(multiply(single(x), single(x)), single(offset)));
    return logarithm(add(single(x), root), false).high;
}

PUBLIC real MATH(asinh)(real x) {
    return absolute(x) < NEGLIGIBLE_SQUARED ? x : with_sign(area(absolute(x), 1), x);
}
PUBLIC real MATH(acosh)(real x) { return x < 1 ? NAN : area(x, -1); }

PUBLIC real MATH(atanh)(real x) {
    real size = absolute(x);
    if (!(size >= NEGLIGIBLE_SQUARED)) return x;
    if (size >= 1) return size == 1 ? with_sign(INFINITY, x) : NAN;
    return logarithm(divide(ordered_sum(1, x), ordered_sum(1, -x)), false).high / 2;
}

PUBLIC real MATH(pow)(real x, real y) {
    if (x == 1 || y == 0) return 1;
    if (x != x || y != y) return x + y;
    enum parity parity = parity_of(y);
    real size = absolute(x), result;
    if (!has_logarithm(size)) result = (size == 0) == (y < 0) ? INFINITY : 0;
    else if (x < 0 && parity == FRACTIONAL) return NAN;
    else result = size == 1 ? 1 : exponential_of_product(y, logarithm(single(size), true));
    return parity == ODD ? with_sign(result, x) : result;
}

PUBLIC real MATH(cbrt)(real x) {
    if (!has_logarithm(absolute(x))) return x;
    int third = (u32)(exponent_of(x) + 3 * BIAS) / 3 - BIAS;
    // On [1, 8) this line is within 7% of the root. Each of Newton's steps squares the error.
    real m = scale(absolute(x), -3 * third), root = (real)0.92 + (real)0.15 * m;
#pragma unroll
    for (int step = 0; step < BY_FORMAT(2, 3, 5); step++)
        root = (root + root + m / (root * root)) * ONE_THIRD.high;
    pair square = multiply(single(root), single(root)), cube = multiply(square, single(root));
    root -= (cube.high - m + cube.low) / (3 * square.high);
    return with_sign(root * power_of_two(third), x);
}

PUBLIC real MATH(hypot)(real x, real y) {
    x = absolute(x), y = absolute(y);
    if (x == INFINITY || y == INFINITY) return INFINITY;
    if (!has_logarithm(x) || !has_logarithm(y)) return x + y;
    int n = exponent_of(x > y ? x : y);
    pair a = single(scale(x, -n)), b = single(scale(y, -n));
    return scale(square_root(add(multiply(a, a), multiply(b, b))).high, n);
}
