// The error and gamma functions, for float and double.
#include "kernels.h"

// For |x| < 1.
static pair small_erf(real x) {
    real square = x * x;
    real tail =
        square * SERIES(square, 1, BY_FORMAT(10, 18, ), alternating(n) / (factorial(n) * (2 * n + 1)));
    return multiply(multiply(single(x), TWO_OVER_ROOT_PI), ordered_sum(1, tail));
}

// For x ≥ 1/2. erfc x is (x e^-x² / π) ∫ e^-t² / (t² + x²) dt over all t. The trapezoid rule with
// steps of 1/2 misses only e^-4π² of that, once the poles at t = ±ix are allowed for.
static real large_erfc(real x) {
    if (x * x > EXPONENT_LIMIT) return 0;
    pair square = multiply(single(x), single(x));
    constexpr long double FIRST_WEIGHT = 0.7788007830714048682451703L; // e^(-1/4)
    long double weight = 1, ratio = FIRST_WEIGHT;
    real samples[BY_FORMAT(9, 13, )], total = 0;
    enum { COUNT = sizeof samples / sizeof(real) };
#pragma unroll
    for (int n = 0; n < COUNT; n++) {
        samples[n] = (real)(n ? weight : 0.5) / (square.high + (real)(n * n) / 4);
        weight *= ratio, ratio *= FIRST_WEIGHT * FIRST_WEIGHT;
    }
#pragma unroll
    for (int n = COUNT - 1; n >= 0; n--) total += samples[n];
    real integral = exponential(negated(square), 0) * divide(multiply(single(total), single(x)), PI).high;
    return x < 2 * PI.high ? integral - 2 / (exponential(single(4 * PI.high * x), 0) - 1) : integral;
}

PUBLIC real MATH(erf)(real x) {
    if (absolute(x) < NEGLIGIBLE) return x * TWO_OVER_ROOT_PI.high;
    return absolute(x) < 1 ? small_erf(x).high : with_sign(1 - large_erfc(absolute(x)), x);
}

PUBLIC real MATH(erfc)(real x) {
    if (absolute(x) < (real)0.5) return add(single(1), negated(small_erf(x))).high;
    real tail = large_erfc(absolute(x));
    return x < 0 ? 2 - tail : tail;
}

// log Γ(x) for a positive x, by Stirling's series after Γ(x + 1) = x Γ(x) has made x large.
static pair positive_log_gamma(real x) {
    // B(2n) / (2n (2n - 1)), with the Bernoulli numbers B.
    constexpr long double STIRLING[] = {1.0L / 12,   -1.0L / 360,      1.0L / 1260, -1.0L / 1680,
                                        1.0L / 1188, -691.0L / 360360, 1.0L / 156,  -3617.0L / 122400};
    pair z = single(x), climbed = single(1);
    for (; z.high < 12; z = add(z, single(1))) climbed = multiply(climbed, z);
    real inverse = 1 / z.high, square = inverse * inverse;
    pair rest = add(LOG_ROOT_2_PI, single(inverse * SERIES(square, 0, BY_FORMAT(3, 7, ), STIRLING[n])));
    pair leading = add(multiply(add(z, single(-0.5)), logarithm(z, true)), negated(z));
    return add(add(leading, rest), negated(logarithm(climbed, true)));
}

// The number of halves nearest to -x, for a negative x that is not whole.
INLINE signed_bits halves(real x) { return (signed_bits)(-4 * x + 1) >> 1; }

// log |Γ(x)|, by Γ(x) Γ(-x) = -π / (x sin πx) for a negative x.
static pair log_gamma(real x) {
    pair result = positive_log_gamma(absolute(x));
    if (x > 0) return result;
    pair wave = sine(multiply(single(-x - (real)halves(x) / 2), PI), halves(x) & 3);
    pair divisor = multiply(wave, single(with_sign(x, wave.high)));
    return add(LOG_PI, negated(add(result, logarithm(divisor, true))));
}

INLINE bool is_pole(real x) { return x <= 0 && parity_of(x) != FRACTIONAL; }

// Γ(2 + d) has a logarithm near zero, which the general way would lose to cancellation.
INLINE real log_gamma_near_2(real d) {
    constexpr long double ONE_MINUS_EULER = 0.4227843350984671393935L;
    // ζ(n) - 1, from n = 2.
    constexpr long double ZETA[] = {
        0.64493406684822643647L,   0.2020569031595942854L,    0.082323233711138191516L,
        0.036927755143369926331L,  0.017343061984449139715L,  0.0083492773819228268398L,
        0.0040773561979443393787L, 0.0020083928260822144179L, 0.00099457512781808533715L};
    return d * SERIES(d, 1, BY_FORMAT(5, 10, ), n == 1 ? ONE_MINUS_EULER : alternating(n) * ZETA[n - 2] / n);
}

PUBLIC real MATH(lgamma)(real x) {
    if (!is_finite(to_bits(x))) return x * x;
    if (is_pole(x)) return INFINITY;
    if (absolute(x) < NEGLIGIBLE) return -logarithm(single(absolute(x)), false).high;
    if (x > 1 / NEGLIGIBLE) return x * add(logarithm(single(x), false), single(-1)).high;
    real nearer_zero = x < (real)1.5 ? 1 : 2;
    if (absolute(x - nearer_zero) > (real)1 / 32) return log_gamma(x).high;
    real series = log_gamma_near_2(x - nearer_zero);
    return nearer_zero == 2 ? series : add(single(series), negated(logarithm(single(x), false))).high;
}

PUBLIC real MATH(tgamma)(real x) {
    if (absolute(x) < NEGLIGIBLE) return 1 / x;
    if (!(x < EXPONENT_LIMIT)) return x * INFINITY;
    if (is_pole(x)) return NAN;
    real size = exponential(log_gamma(x), 0);
    return x < 0 && !((signed_bits)x & 1) ? -size : size;
}
