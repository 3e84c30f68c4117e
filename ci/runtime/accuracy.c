// Compares the runtimes' arithmetic for floats of WIDTH bits with the host's and with glibc's, on edge
// values and random ones. Our routines are linked under the prefix `our_`. Prints the worst errors.
#define _GNU_SOURCE
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef _Float128 quad;
typedef unsigned __int128 u128;
#if WIDTH == 32
typedef float real;
#define MODE "sf"
#define SUFFIX f
enum { PRECISION = 24, LARGEST = 127 };
#elif WIDTH == 64
typedef double real;
#define MODE "df"
#define SUFFIX
enum { PRECISION = 53, LARGEST = 1023 };
#else
typedef quad real;
#define MODE "tf"
#define SUFFIX f128
enum { PRECISION = 113, LARGEST = 16383 };
#endif

#define JOIN(a, b) JOIN_(a, b)
#define JOIN_(a, b) a##b
#define TEXT(a) TEXT_(a)
#define TEXT_(a) #a
#define HOST(name) JOIN(name, SUFFIX)
#define NAME(name) #name TEXT(SUFFIX)
#define OURS(type, symbol, ...) OURS_(JOIN(routine, __COUNTER__), type, symbol, __VA_ARGS__)
#define OURS_(local, type, symbol, ...)                        \
    ({                                                         \
        extern type local(__VA_ARGS__) __asm__("our_" symbol); \
        local;                                                 \
    })

static uint64_t state = 1;
static int failures;

static uint64_t next(void) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return (state ^ state >> 29) * 0x9e3779b97f4a7c15 ^ state >> 32;
}

static int below(int limit) { return (next() >> 33) % limit; }

// Runs of zeros and ones provoke ties and carries.
static u128 random_bits(void) {
    u128 bits = (u128)next() << 64 | next();
    for (int runs = below(4); runs; runs--) {
        u128 run = ~(u128)0 >> below(128) << below(128);
        bits = below(2) ? bits | run : bits & ~run;
    }
    return bits;
}

static u128 random_integer(int width) {
    u128 n = random_bits() >> (128 - width + below(width));
    return below(4) ? n : -n;
}

static real random_real(void) {
    quad sign = below(2) ? 1 : -1, fraction = ldexpf128(random_bits(), -128);
    const real edges[] = {
        0, 1, 2, 0.5, 3, INFINITY, NAN, HOST(nextafter)(INFINITY, 0), HOST(nextafter)(0, 1)};
    switch (below(10)) {
    case 0: return sign * edges[below(sizeof edges / sizeof *edges)];
    case 1: return sign * below(400) / 4;
    case 2: return sign * below(3) + ldexpf128(fraction - 0.5, -below(PRECISION));
    case 3: return sign * ldexpf128(1 + fraction, below(2 * LARGEST + PRECISION) - LARGEST - PRECISION + 1);
    case 4:
        return sign * ldexpf128(1 + fraction,
                                below(2) ? LARGEST - below(4) : below(PRECISION + 4) - LARGEST - PRECISION);
    case 5: return sign * ldexpf128(1 + fraction, below(300) - 150);
    case 6: return sign * (below(2) ? M_PI_2f128 * below(1000) : fraction * LARGEST);
    default: return sign * ldexpf128(1 + fraction, below(12) - 7);
    }
}

static real x, y, z;

static void fail(const char *name, quad got, quad expected) {
    if (failures++ > 20) return;
    quad values[] = {x, y, z, got, expected};
    char text[5][64];
    for (int i = 0; i < 5; i++) strfromf128(text[i], sizeof *text, "%a", values[i]);
    printf("%s is wrong on x=%s y=%s z=%s: %s, not %s\n", name, text[0], text[1], text[2], text[3], text[4]);
}

static int same(quad a, quad b) { return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b); }

#define EXACT(name, got, expected)                                                                 \
    ({                                                                                             \
        __auto_type ours = (got);                                                                  \
        typeof(ours) theirs = (expected);                                                          \
        if (!same(ours, theirs) || (theirs == theirs && ours != theirs)) fail(name, ours, theirs); \
    })

// Rounds to 8 bits of precision, as bfloat has.
static float to_bfloat(quad value) {
    if (!isfinite(value) || value == 0) return value;
    int place = fmax(ilogbf128(value), -126) - 7;
    return ldexpf128(rintf128(ldexpf128(value, -place)), place);
}

static void check_arithmetic(void) {
#define OPERATOR(name, operator) EXACT(name, OURS(real, "__" name MODE "3", real, real)(x, y), x operator y)
#define COMPARISON(name, operator) \
    EXACT(name, OURS(int, "__" name MODE "2", real, real)(x, y) operator 0, x operator y)
    OPERATOR("add", +), OPERATOR("sub", -), OPERATOR("mul", *), OPERATOR("div", /);
    COMPARISON("eq", ==), COMPARISON("ne", !=), COMPARISON("lt", <), COMPARISON("le", <=);
    COMPARISON("gt", >), COMPARISON("ge", >=);
    EXACT("unord", OURS(int, "__unord" MODE "2", real, real)(x, y), isunordered(x, y));
}

static void check_conversions(void) {
#define INTEGER(mode, width, signed_type, type)                                                      \
    ({                                                                                               \
        type n = random_integer(width), m = random_integer(width);                                   \
        EXACT("floatun" mode, OURS(real, "__floatun" mode MODE, type)(n), n);                        \
        EXACT("float" mode, OURS(real, "__float" mode MODE, type)(n), (signed_type)n);               \
        quad range = ldexpf128(1, width);                                                            \
        if (x > -1 && x < range) EXACT("fixuns" mode, OURS(type, "__fixuns" MODE mode, real)(x), x); \
        if (x >= -range / 2 && x < range / 2)                                                        \
            EXACT("fix" mode, OURS(signed_type, "__fix" MODE mode, real)(x), x);                     \
        if (m && m != (type) - 1) {                                                                  \
            EXACT("udiv" mode, OURS(type, "__udiv" mode "3", type, type)(n, m), n / m);              \
            EXACT("umod" mode, OURS(type, "__umod" mode "3", type, type)(n, m), n % m);              \
            EXACT("div" mode, OURS(type, "__div" mode "3", type, type)(n, m),                        \
                  (signed_type)n / (signed_type)m);                                                  \
            EXACT("mod" mode, OURS(type, "__mod" mode "3", type, type)(n, m),                        \
                  (signed_type)n % (signed_type)m);                                                  \
        }                                                                                            \
    })
    INTEGER("si", 32, int32_t, uint32_t), INTEGER("di", 64, int64_t, uint64_t),
        INTEGER("ti", 128, __int128, u128);
    uint64_t a = random_integer(64), b = random_integer(64);
    EXACT("mulsi", OURS(uint32_t, "__mulsi3", uint32_t, uint32_t)(a, b), a * b);
    EXACT("muldi", OURS(uint64_t, "__muldi3", uint64_t, uint64_t)(a, b), a * b);

    real small = HOST(ldexp)(x, below(2) ? -20 : 10);
    EXACT("trunchf", OURS(_Float16, "__trunc" MODE "hf2", real)(small), small);
    EXACT("extendhf", OURS(real, "__extendhf" MODE "2", _Float16)(small), (_Float16)small);
    // A bfloat travels as a half does, and is the upper half of a float.
    union {
        _Float16 halves[2];
        float value;
    } bfloat = {{0, OURS(_Float16, "__trunc" MODE "bf2", real)(x)}};
    EXACT("truncbf", bfloat.value, to_bfloat(x));
    EXACT("extendbf", OURS(real, "__extendbf" MODE "2", _Float16)(bfloat.halves[1]), bfloat.value);
#if WIDTH > 32
    EXACT("truncsf", OURS(float, "__trunc" MODE "sf2", real)(x), x);
    EXACT("extendsf", OURS(real, "__extendsf" MODE "2", float)(x), (float)x);
#endif
#if WIDTH > 64
    EXACT("truncdf", OURS(double, "__trunctfdf2", real)(x), x);
    EXACT("extenddf", OURS(real, "__extenddftf2", double)(x), (double)x);
#endif
}

static void check_exact_functions(void) {
#define UNARY(name) EXACT(#name, OURS(real, NAME(name), real)(x), HOST(name)(x))
#define BINARY(name) EXACT(#name, OURS(real, NAME(name), real, real)(x, y), HOST(name)(x, y))
    UNARY(floor), UNARY(ceil), UNARY(trunc), UNARY(round), UNARY(roundeven), UNARY(rint), UNARY(nearbyint);
    UNARY(sqrt), UNARY(logb), BINARY(fmod), BINARY(nextafter), BINARY(fdim);
    if (x != y) BINARY(fmin), BINARY(fmax);
    EXACT("fma", OURS(real, NAME(fma), real, real, real)(x, y, z), HOST(fma)(x, y, z));
    int n = below(2) ? below(300) - 150 : (int)random_integer(32), result = 0;
    EXACT("ldexp", OURS(real, NAME(ldexp), real, int)(x, n), HOST(ldexp)(x, n));
    EXACT("powi", OURS(real, "__powi" MODE "2", real, int)(x, -3), 1 / (x * x * x));
    if (!isnan(x)) EXACT("ilogb", OURS(int, NAME(ilogb), real)(x), HOST(ilogb)(x));
    real whole;
    EXACT("modf", OURS(real, NAME(__modf_fraction), real)(x), HOST(modf)(x, &whole));
    EXACT("frexp", OURS(real, NAME(__frexp_fraction), real)(x), HOST(frexp)(x, &result));
    EXACT("frexp", OURS(int, NAME(__frexp_exponent), real)(x), result);
    result = 0;
    EXACT("remainder", OURS(real, NAME(remainder), real, real)(x, y), HOST(remquo)(x, y, &result));
    EXACT("remquo", OURS(int, NAME(__remquo_quotient), real, real)(x, y), result % 8);
}

// Keeps the worst error in units of the last place. For fp128 it includes glibc's own.
static void measure(const char *name, double bound, double *worst, real got, quad exact) {
    if (!isfinite((real)exact) || exact == 0 || !isfinite(got)) {
        if (!same(got, (real)exact)) fail(name, got, exact);
        return;
    }
    double error = ldexpf128(fabsf128(got - exact), PRECISION - 1 - fmax(ilogbf128(exact), 1 - LARGEST));
    if (error > bound + (WIDTH == 128 ? 3 : 0)) fail(name, got, exact);
    *worst = fmax(*worst, error);
}

static void check_approximations(int report) {
#define MEASURE(name, bound, got, exact)             \
    ({                                               \
        static double worst;                         \
        measure(name, bound, &worst, got, exact);    \
        if (report) printf(" %s %.2f", name, worst); \
    })
#define NEAR(name, bound) MEASURE(NAME(name), bound, OURS(real, NAME(name), real)(x), name##f128(x))
#define NEAR2(name, bound) \
    MEASURE(NAME(name), bound, OURS(real, NAME(name), real, real)(x, y), name##f128(x, y))
    NEAR(exp, 1), NEAR(exp2, 1), NEAR(exp10, 1), NEAR(expm1, 1), NEAR2(pow, 1), NEAR(cbrt, 1),
        NEAR2(hypot, 1);
    NEAR(log, 1), NEAR(log2, 1), NEAR(log10, 1), NEAR(log1p, 1);
    NEAR(sin, 1), NEAR(cos, 1), NEAR(tan, 1), NEAR(asin, 1), NEAR(acos, 1), NEAR(atan, 1), NEAR2(atan2, 1);
    NEAR(sinh, 1), NEAR(cosh, 1), NEAR(tanh, 1), NEAR(asinh, 1), NEAR(acosh, 1), NEAR(atanh, 1);
#if WIDTH < 128
    NEAR(erf, 2), NEAR(erfc, 5), NEAR(tgamma, 2);
    // Around its zeros on the negative axis, only lgamma's absolute error is small.
    if (report) x = 1;
    if (!(x < 0 && fabsf128(lgammaf128(x)) < 0.25)) NEAR(lgamma, 4);
#endif
}

int main(int argument_count, char **arguments) {
    for (int left = atoi(arguments[argument_count - 1]); left--;) {
        x = random_real(),
        y = below(8) ? random_real() : x * (1 + HOST(ldexp)(below(5) - 2, -below(PRECISION)));
        z = below(2) ? random_real() : -x * y;
        check_arithmetic();
        check_conversions();
        check_exact_functions();
        if (left % 4 == 0) check_approximations(!left);
    }
    printf("\n");
    return failures != 0;
}
