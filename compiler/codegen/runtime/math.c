// The parts of <math.h> and of complex arithmetic that rest on the shared runtime's routines:
// those that take pointers, return integers or work on long double.
#include "format.h"

typedef typeof(__builtin_complex((real)0, (real)0)) complex;
#define COMPLEX_HELPER(prefix) PASTE3(prefix, BY_FORMAT(sc, dc, tc), 3)

real MATH(__frexp_fraction)(real), MATH(__modf_fraction)(real), MATH(remainder)(real, real);
real MATH(trunc)(real), MATH(round)(real), MATH(rint)(real), MATH(sin)(real), MATH(cos)(real);
real MATH(ldexp)(real, int), MATH(hypot)(real, real);
int MATH(__frexp_exponent)(real), MATH(__remquo_quotient)(real, real);

INLINE bool infinite(real x) { return is_infinite(to_bits(x)); }
INLINE real with_sign(real x, real sign) { return to_real(magnitude(to_bits(x)) | (to_bits(sign) & SIGN)); }

PUBLIC real MATH(fabs)(real x) { return with_sign(x, 0); }
PUBLIC real MATH(copysign)(real x, real sign) { return with_sign(x, sign); }
PUBLIC real MATH(nan)(const char *) { return to_real(INVALID); }
PUBLIC int MATH(isnan)(real x) { return is_nan(to_bits(x)); }
PUBLIC int MATH(isinf)(real x) { return infinite(x); }
PUBLIC int MATH(finite)(real x) { return is_finite(to_bits(x)); }
PUBLIC long MATH(lround)(real x) { return MATH(round)(x); }
PUBLIC long MATH(lrint)(real x) { return MATH(rint)(x); }
PUBLIC long long MATH(llround)(real x) { return MATH(round)(x); }
PUBLIC long long MATH(llrint)(real x) { return MATH(rint)(x); }
PUBLIC real MATH(scalbn)(real x, int n) { return MATH(ldexp)(x, n); }
PUBLIC real MATH(scalbln)(real x, long n) { return MATH(ldexp)(x, n); }
PUBLIC real MATH(cabs)(complex z) { return MATH(hypot)(__real__ z, __imag__ z); }

// newlib's macros call these.
#define NEWLIB(name) PASTE(name, BY_FORMAT(f, d, ))
PUBLIC int NEWLIB(__isnan)(real x) { return is_nan(to_bits(x)); }
PUBLIC int NEWLIB(__isinf)(real x) { return infinite(x); }
PUBLIC int NEWLIB(__signbit)(real x) { return is_negative(to_bits(x)); }

PUBLIC int NEWLIB(__fpclassify)(real value) {
    enum { FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL };
    bits x = magnitude(to_bits(value));
    return x > INFINITE    ? FP_NAN
           : x == INFINITE ? FP_INFINITE
           : x >= HIDDEN   ? FP_NORMAL
           : x             ? FP_SUBNORMAL
                           : FP_ZERO;
}

PUBLIC real MATH(frexp)(real x, int *exponent) {
    *exponent = MATH(__frexp_exponent)(x);
    return MATH(__frexp_fraction)(x);
}

PUBLIC real MATH(modf)(real x, real *whole) {
    *whole = MATH(trunc)(x);
    return MATH(__modf_fraction)(x);
}

PUBLIC real MATH(remquo)(real x, real y, int *quotient) {
    *quotient = MATH(__remquo_quotient)(x, y);
    return MATH(remainder)(x, y);
}

PUBLIC void MATH(sincos)(real x, real *sine, real *cosine) {
    *sine = MATH(sin)(x);
    *cosine = MATH(cos)(x);
}

// For C11 G.5.1, which recovers infinities and zeros from results that are NaN in both parts.
INLINE bool both_nan(real x, real y) { return is_nan(to_bits(x)) && is_nan(to_bits(y)); }
static real unit_if_infinite(real x) { return with_sign(infinite(x), x); }
static real zero_if_nan(real x) { return is_nan(to_bits(x)) ? with_sign(0, x) : x; }

PUBLIC complex COMPLEX_HELPER(__mul)(real a, real b, real c, real d) {
    real ac = a * c, bd = b * d, ad = a * d, bc = b * c, x = ac - bd, y = ad + bc;
    if (!both_nan(x, y)) return __builtin_complex(x, y);
    bool left = infinite(a) || infinite(b), right = infinite(c) || infinite(d);
    if (left || right || infinite(ac) || infinite(bd) || infinite(ad) || infinite(bc)) {
        auto left_part = left ? unit_if_infinite : zero_if_nan;
        auto right_part = right ? unit_if_infinite : zero_if_nan;
        a = left_part(a), b = left_part(b), c = right_part(c), d = right_part(d);
        x = to_real(INFINITE) * (a * c - b * d), y = to_real(INFINITE) * (a * d + b * c);
    }
    return __builtin_complex(x, y);
}

PUBLIC complex COMPLEX_HELPER(__div)(real a, real b, real c, real d) {
    // Scaling the divisor to about one keeps its squared length in range.
    int scale = 1 - MATH(__frexp_exponent)(magnitude(to_bits(c)) > magnitude(to_bits(d)) ? c : d);
    c = MATH(ldexp)(c, scale), d = MATH(ldexp)(d, scale);
    real length = c * c + d * d;
    real x = MATH(ldexp)((a * c + b * d) / length, scale);
    real y = MATH(ldexp)((b * c - a * d) / length, scale);
    if (!both_nan(x, y)) return __builtin_complex(x, y);
    real size = to_real(INFINITE);
    if (length == 0) return __builtin_complex(with_sign(size, c) * a, with_sign(size, c) * b);
    if ((infinite(a) || infinite(b)) && is_finite(to_bits(length))) {
        a = unit_if_infinite(a), b = unit_if_infinite(b);
    } else if ((infinite(c) || infinite(d)) && is_finite(to_bits(a)) && is_finite(to_bits(b))) {
        c = unit_if_infinite(c), d = unit_if_infinite(d), size = 0;
    }
    return __builtin_complex(size * (a * c + b * d), size * (b * c - a * d));
}

#if WIDTH == 64 && __SIZEOF_LONG_DOUBLE__ == 8
#define FORWARD(result, name, parameters, ...) \
    result name parameters;                    \
    PUBLIC result name##l parameters { return name(__VA_ARGS__); }
#define UNARY(name) FORWARD(real, name, (real x), x)
#define BINARY(name) FORWARD(real, name, (real x, real y), x, y)

UNARY(fabs) UNARY(floor) UNARY(ceil) UNARY(trunc) UNARY(round) UNARY(roundeven) UNARY(rint)
UNARY(nearbyint) UNARY(logb) UNARY(sqrt) UNARY(cbrt) UNARY(exp) UNARY(exp2) UNARY(exp10) UNARY(expm1)
UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p) UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin)
UNARY(acos) UNARY(atan) UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh)
UNARY(erf) UNARY(erfc) UNARY(lgamma) UNARY(tgamma)
BINARY(copysign) BINARY(fmod) BINARY(remainder) BINARY(nextafter) BINARY(fmin) BINARY(fmax)
BINARY(fdim) BINARY(pow) BINARY(atan2) BINARY(hypot)
FORWARD(int, ilogb, (real x), x)
FORWARD(long, lround, (real x), x)
FORWARD(long, lrint, (real x), x)
FORWARD(long long, llround, (real x), x)
FORWARD(long long, llrint, (real x), x)
FORWARD(real, ldexp, (real x, int n), x, n)
FORWARD(real, scalbn, (real x, int n), x, n)
FORWARD(real, frexp, (real x, int *exponent), x, exponent)
FORWARD(real, modf, (real x, real *whole), x, whole)
FORWARD(real, fma, (real x, real y, real z), x, y, z)
#endif
