// The IEEE 754 binary format of WIDTH bits. A source that includes this is compiled once per format.
#pragma once
#include "common.h"

// MODE is what libgcc calls the format, and MATH gives a function its libm name.
#if WIDTH == 32
typedef float real;
#define MODE sf
#define MATH(name) name##f
#define BY_FORMAT(binary32, binary64, binary128) binary32
#elif WIDTH == 64
typedef double real;
#define MODE df
#define MATH(name) name
#define BY_FORMAT(binary32, binary64, binary128) binary64
#else
typedef long double real;
#define MODE tf
#define MATH(name) name##f128
#define BY_FORMAT(binary32, binary64, binary128) binary128
#endif
typedef PASTE(u, WIDTH) bits;
typedef PASTE(i, WIDTH) signed_bits;
#define double_bits unsigned _BitInt(2 * WIDTH)
static_assert(sizeof(real) == sizeof(bits));

#define HELPER(prefix, suffix) PASTE3(prefix, MODE, suffix)

enum {
    FRACTION_BITS = BY_FORMAT(23, 52, 112),
    EXPONENT_BITS = WIDTH - 1 - FRACTION_BITS,
    // The exponent field of infinities and NaNs.
    SPECIAL_EXPONENT = (1 << EXPONENT_BITS) - 1,
    BIAS = SPECIAL_EXPONENT / 2,
    // Bits kept below a significand until it is rounded. The last is sticky: set if any lost bit was.
    GUARD_BITS = 3,
};
constexpr bits SIGN = (bits)1 << (WIDTH - 1);
constexpr bits HIDDEN = (bits)1 << FRACTION_BITS;
constexpr bits QUIET = HIDDEN / 2;
constexpr bits INFINITE = SIGN - HIDDEN;
constexpr bits INVALID = INFINITE | QUIET;

INLINE bits to_bits(real x) { return bit_cast(bits, x); }
INLINE real to_real(bits x) { return bit_cast(real, x); }
INLINE bits magnitude(bits x) { return x & ~SIGN; }
INLINE bool is_negative(bits x) { return (signed_bits)x < 0; }
INLINE bool is_nan(bits x) { return magnitude(x) > INFINITE; }
INLINE bool is_infinite(bits x) { return magnitude(x) == INFINITE; }
INLINE bool is_finite(bits x) { return magnitude(x) < INFINITE; }
INLINE int exponent_field(bits x) { return (int)(x >> FRACTION_BITS) & SPECIAL_EXPONENT; }
INLINE bool is_normal_exponent(int exponent) { return exponent - 1u < SPECIAL_EXPONENT - 1u; }
INLINE bits normal_significand(bits x) { return (x & (HIDDEN - 1)) | HIDDEN; }
INLINE bits either_nan(bits a, bits b) { return (is_nan(a) ? a : b) | QUIET; }

// A finite non-zero magnitude. The significand's top bit is HIDDEN; the exponent is biased.
typedef struct {
    bits significand;
    int exponent;
} unpacked;

INLINE unpacked unpack(bits x) {
    if (likely(exponent_field(x))) return (unpacked){normal_significand(x), exponent_field(x)};
    int shift = leading_zeros(magnitude(x)) - EXPONENT_BITS;
    return (unpacked){magnitude(x) << shift, 1 - shift};
}

// For a shift below WIDTH.
INLINE bits shift_right_sticky(bits x, int shift) {
    bits kept = x >> shift;
    return kept | (kept << shift != x);
}

// Rounds to nearest, ties to even. The significand's top bit is HIDDEN << GUARD_BITS.
INLINE bits round_normal(int exponent, bits significand) {
    significand += (1 << (GUARD_BITS - 1)) - 1 + ((u32)significand >> GUARD_BITS & 1);
    // The hidden bit, and a carry out of it, add to the exponent.
    return ((bits)(exponent - 1) << FRACTION_BITS) + (significand >> GUARD_BITS);
}

// The same for any exponent.
INLINE bits round_and_pack(int exponent, bits significand) {
    if (unlikely(!is_normal_exponent(exponent))) {
        if (exponent > 0) return INFINITE;
        if (exponent < -FRACTION_BITS) return 0;
        significand = shift_right_sticky(significand, 1 - exponent);
        exponent = 1;
    }
    return round_normal(exponent, significand);
}
