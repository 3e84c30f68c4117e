// Division of integers of INTEGER_WIDTH bits by shifts and subtractions, under libgcc's names.
// Include it once per width. Dividing by zero gives all ones, and the dividend as the remainder.
#include "common.h"

#define UNSIGNED PASTE(u, INTEGER_WIDTH)
#define SIGNED PASTE(i, INTEGER_WIDTH)
#define INTEGER INTEGER_MODE(INTEGER_WIDTH)
#define step PASTE(step_u, INTEGER_WIDTH)
#define divide_with_remainder PASTE(divide_with_remainder_u, INTEGER_WIDTH)
#define divide PASTE(divide_u, INTEGER_WIDTH)
#define absolute PASTE(absolute_i, INTEGER_WIDTH)

// One variable holds the remainder at its top and gathers the quotient's bits at its bottom.
INLINE UNSIGNED step(UNSIGNED state, UNSIGNED divisor) {
    UNSIGNED doubled = state + state;
    return state >= divisor >> 1 ? doubled - (divisor - 1) : doubled;
}

// For a divisor other than zero.
INLINE UNSIGNED divide_with_remainder(UNSIGNED n, UNSIGNED divisor, UNSIGNED *remainder) {
    if (n < divisor) return *remainder = n, 0;
    int steps = leading_zeros(divisor) - leading_zeros(n);
    divisor <<= steps;
    UNSIGNED top_bit = n >= divisor, state = top_bit ? n - divisor : n;
    if (steps & 1) state = step(state, divisor);
    for (int pairs = steps >> 1; pairs; pairs--) state = step(step(state, divisor), divisor);
    *remainder = state >> steps;
    return state ^ (*remainder ^ top_bit) << steps;
}

INLINE UNSIGNED divide(UNSIGNED n, UNSIGNED divisor, bool want_remainder) {
    if (n < divisor) return want_remainder ? n : 0;
    if (!(divisor & (divisor - 1))) {
        if (want_remainder) return n & (divisor - 1);
        return divisor ? n >> trailing_zeros(divisor) : ~(UNSIGNED)0;
    }
#if INTEGER_WIDTH == 64
    if (!(n >> 32)) return divide_u32(n, divisor, want_remainder);
    if (!(divisor >> 16)) {
        // Short division in 16-bit digits, whose steps are half as wide.
        u32 remainder = 0;
        for (int digits = 4; digits; digits--) {
            u32 part = remainder << 16 | n >> 48;
            n = n << 16 | divide_with_remainder_u32(part, divisor, &remainder);
        }
        return want_remainder ? remainder : n;
    }
#elif INTEGER_WIDTH == 128
    if (!(n >> 64)) return want_remainder ? (u64)n % (u64)divisor : (u64)n / (u64)divisor;
#endif
    UNSIGNED remainder, quotient = divide_with_remainder(n, divisor, &remainder);
    return want_remainder ? remainder : quotient;
}

INLINE UNSIGNED absolute(SIGNED n) { return n < 0 ? -(UNSIGNED)n : (UNSIGNED)n; }

PUBLIC UNSIGNED PASTE3(__udiv, INTEGER, 3)(UNSIGNED a, UNSIGNED b) { return divide(a, b, false); }
PUBLIC UNSIGNED PASTE3(__umod, INTEGER, 3)(UNSIGNED a, UNSIGNED b) { return divide(a, b, true); }

PUBLIC SIGNED PASTE3(__div, INTEGER, 3)(SIGNED a, SIGNED b) {
    UNSIGNED quotient = divide(absolute(a), absolute(b), false);
    return (a ^ b) < 0 ? -quotient : quotient;
}

PUBLIC SIGNED PASTE3(__mod, INTEGER, 3)(SIGNED a, SIGNED b) {
    UNSIGNED remainder = divide(absolute(a), absolute(b), true);
    return a < 0 ? -remainder : remainder;
}

#undef UNSIGNED
#undef SIGNED
#undef INTEGER
#undef step
#undef divide_with_remainder
#undef divide
#undef absolute
#undef INTEGER_WIDTH
