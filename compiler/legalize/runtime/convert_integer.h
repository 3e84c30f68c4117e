// Conversions between this format and integers of INTEGER_WIDTH bits. Include it once per width.
// Values out of range saturate, and a NaN becomes zero.
#include "format.h"

#define UNSIGNED PASTE(u, INTEGER_WIDTH)
#define SIGNED PASTE(i, INTEGER_WIDTH)
#define INTEGER INTEGER_MODE(INTEGER_WIDTH)
#define from_unsigned PASTE(from_u, INTEGER_WIDTH)
#define whole_part PASTE(whole_part_u, INTEGER_WIDTH)

INLINE bits from_unsigned(UNSIGNED n) {
    if (!n) return 0;
    int top = INTEGER_WIDTH - 1 - leading_zeros(n);
    if (top <= FRACTION_BITS) {
        return ((bits)(BIAS + top - 1) << FRACTION_BITS) + ((bits)n << (FRACTION_BITS - top));
    }
    int excess = top - FRACTION_BITS - GUARD_BITS;
    if (excess <= 0) return round_normal(BIAS + top, (bits)n << -excess);
    return round_normal(BIAS + top, (bits)(n >> excess) | (trailing_zeros(n) < excess));
}

// For a magnitude of at least one that fits.
INLINE UNSIGNED whole_part(bits x, int top) {
    bits significand = normal_significand(x);
#if INTEGER_WIDTH <= WIDTH
    return (UNSIGNED)(significand << EXPONENT_BITS >> (WIDTH - INTEGER_WIDTH)) >> (INTEGER_WIDTH - 1 - top);
#else
    if (top <= FRACTION_BITS) return significand >> (FRACTION_BITS - top);
    return (UNSIGNED)significand << (top - FRACTION_BITS);
#endif
}

PUBLIC real PASTE3(__floatun, INTEGER, MODE)(UNSIGNED n) { return to_real(from_unsigned(n)); }

PUBLIC real PASTE3(__float, INTEGER, MODE)(SIGNED n) {
    return to_real((n < 0 ? SIGN : 0) | from_unsigned(n < 0 ? -(UNSIGNED)n : (UNSIGNED)n));
}

PUBLIC UNSIGNED HELPER(__fixuns, INTEGER)(real value) {
    bits x = to_bits(value);
    int top = exponent_field(x) - BIAS;
    if (top < 0 || is_negative(x)) return 0;
    if (unlikely(top >= INTEGER_WIDTH)) return is_nan(x) ? 0 : ~(UNSIGNED)0;
    return whole_part(x, top);
}

PUBLIC SIGNED HELPER(__fix, INTEGER)(real value) {
    bits x = to_bits(value);
    int top = exponent_field(x) - BIAS;
    if (top < 0) return 0;
    if (unlikely(top >= INTEGER_WIDTH - 1)) return is_nan(x) ? 0 : (~(UNSIGNED)0 >> 1) + is_negative(x);
    return is_negative(x) ? -whole_part(x, top) : whole_part(x, top);
}

#undef UNSIGNED
#undef SIGNED
#undef INTEGER
#undef from_unsigned
#undef whole_part
#undef INTEGER_WIDTH
