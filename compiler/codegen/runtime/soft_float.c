// libgcc's helpers for float or double on a 32-bit machine that can't multiply.
#include "arithmetic.h"
#include "convert_float.h"
#include "multiples.h"

#define INTEGER_WIDTH 32
#include "convert_integer.h"
#define INTEGER_WIDTH 64
#include "convert_integer.h"

#if WIDTH == 32
// Works up from the lowest set bit or digit, dropping the product's low bits as they become final.
INLINE bits multiply_significands(bits a, bits b) {
    if (__builtin_popcount(a) < __builtin_popcount(b)) {
        swap(a, b);
        a <<= GUARD_BITS, b >>= GUARD_BITS;
    }
    bits product = 0;
    if (__builtin_popcount(b) >= BITS_THAT_PAY_FOR_A_TABLE) {
        u32 multiples[1 << DIGIT];
        fill_multiples(multiples, a);
#pragma unroll
        for (int shift = 0; shift < FRACTION_BITS; shift += DIGIT) {
            int final_bits = FRACTION_BITS - shift < DIGIT ? FRACTION_BITS - shift : DIGIT;
            product = (product + multiples[digit_at(b, shift)]) >> final_bits;
        }
        return product;
    }
    do {
        int gap = trailing_zeros(b);
        product = (product >> gap) + a;
        b = (b >> gap) - 1;
    } while (b);
    return product;
}
#else
// The same, four bits at a time. Round numbers end in zeros, which are skipped.
INLINE bits multiply_significands(bits a, bits b) {
    if (trailing_zeros(a) - GUARD_BITS > trailing_zeros(b)) {
        swap(a, b);
        a <<= GUARD_BITS, b >>= GUARD_BITS;
    }
    int zeros = trailing_zeros(b);
    bits product = 0;
    if (zeros > FRACTION_BITS - 8) {
        // Too few bits to pay for a table.
        for (u32 rest = (u32)(b >> 32) >> (zeros - 32); rest != 1; rest >>= 1) {
            if (rest & 1) product += a;
            product >>= 1;
        }
        return product + a;
    }
    // Unrolled, this loop would be rewritten as multiplications.
    bits multiples[16], multiple = 0;
    for (bits *next = multiples; next != multiples + 16; next += 2, multiple += a) {
        next[0] = multiple;
        next[1] = multiple += a;
    }
    u32 low = b;
    if (low) {
#pragma unroll
        for (int shift = 0; shift < 32; shift += 4) product = (product + multiples[low >> shift & 15]) >> 4;
    }
#pragma unroll
    for (int shift = 32; shift < FRACTION_BITS; shift += 4)
        product = (product + multiples[b >> shift & 15]) >> 4;
    return product + a;
}

PUBLIC double __extendsfdf2(float x) { return extend(bit_cast(u32, x), SINGLE); }
PUBLIC float __truncdfsf2(double x) { return bit_cast(float, (u32)narrow(x, SINGLE)); }
#endif
