// A table of a word's multiples, with which a product takes one addition for each digit of the other factor.
#include "common.h"

enum { DIGIT = 4, BITS_THAT_PAY_FOR_A_TABLE = 9 };

// For a word whose top digit is zero.
INLINE void fill_multiples(u32 multiples[1 << DIGIT], u32 word) {
    u32 multiple = 0;
#pragma unroll
    for (int digit = 0; digit < 1 << DIGIT; digit++, multiple += word) {
        // LLVM would otherwise rewrite the sums as multiplications.
        if (digit > 1) __asm__("" : "+r"(multiple));
        multiples[digit] = multiple;
    }
}

INLINE u32 digit_at(u32 word, int shift) { return word >> shift & ((1 << DIGIT) - 1); }
