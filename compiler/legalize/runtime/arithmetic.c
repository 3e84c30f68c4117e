// fp128 arithmetic and comparison.
#include "arithmetic.h"

INLINE bits multiply_significands(bits a, bits b) {
    u128 a_low = (u64)a, a_high = a >> 64, b_low = (u64)b, b_high = b >> 64;
    // The high halves are short enough that this sum can't overflow.
    u128 middle = a_high * b_low + a_low * b_high + (a_low * b_low >> 64);
    return (a_high * b_high << (128 - FRACTION_BITS)) + (middle >> (FRACTION_BITS - 64));
}
