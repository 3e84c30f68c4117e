// Exact decimal numbers that can be scaled by powers of two, for printing and reading floats.
#pragma once
#include "libc.h"

// A point halfway between two doubles has at most 768 significant digits.
enum { DECIMAL_DIGITS = 800 };

// 0.digits × 10^point, without zeros at either end of the digits.
typedef struct {
    int count, point;
    // Whether non-zero digits beyond the last were dropped.
    bool inexact;
    u8 digits[DECIMAL_DIGITS + 10];
} decimal;

// n / 10 without dividing: n × 0.8 is a repeating binary fraction. The estimate is at most one short.
#define tenth(n)                                        \
    ({                                                  \
        auto estimate = ((n) >> 1) + ((n) >> 2);        \
        estimate += estimate >> 4;                      \
        estimate += estimate >> 8;                      \
        estimate += estimate >> 16;                     \
        estimate += (u64)estimate >> 32;                \
        estimate >>= 3;                                 \
        estimate + ((u32)(n) - (u32)estimate * 10 > 9); \
    })

void __outrigger_decimal_scale(decimal *, int power_of_two);
// Rounds to that many significant digits, ties to even. The number may be zero or negative.
void __outrigger_decimal_round(decimal *, int digits);

INLINE void trim(decimal *d) {
    while (d->count && !d->digits[d->count - 1]) d->count--;
}

INLINE int digit_at(const decimal *d, int index) {
    return (unsigned)index < (unsigned)d->count ? d->digits[index] : 0;
}
