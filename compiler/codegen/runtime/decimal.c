// Scaling and rounding of exact decimal numbers.
#include "decimal.h"

// Ten times two to this power fits in a word, and it adds at most nine digits.
enum { LONGEST_SHIFT = 28, MOST_NEW_DIGITS = 9 };

// Short division by 2^shift. The quotient is written behind the digits being read.
static void halve(decimal *d, int shift) {
    int read = 0, written = 0;
    u32 remainder = 0;
    while (!(remainder >> shift)) remainder = remainder * 10 + digit_at(d, read++);
    d->point -= read - 1;
    while ((remainder || read < d->count) && written < DECIMAL_DIGITS) {
        int next = digit_at(d, read++);
        d->digits[written++] = remainder >> shift;
        remainder = (remainder & ((1 << shift) - 1)) * 10 + next;
    }
    d->inexact |= remainder || read < d->count;
    d->count = written;
}

static void double_up(decimal *d, int shift) {
    u8 *end = d->digits + d->count + MOST_NEW_DIGITS, *first = end;
    u32 carry = 0;
    for (int read = d->count - 1; read >= 0 || carry; read--) {
        u32 sum = carry + (digit_at(d, read) << shift);
        carry = tenth(sum);
        *--first = sum - carry * 10;
    }
    d->point += end - first - d->count;
    while (end - first > DECIMAL_DIGITS) d->inexact |= *--end;
    d->count = end - first;
    memmove(d->digits, first, d->count);
}

PUBLIC void __outrigger_decimal_scale(decimal *d, int power) {
    while (power && d->count) {
        int shift = min(power < 0 ? -power : power, LONGEST_SHIFT);
        if (power < 0) halve(d, shift), power += shift;
        else double_up(d, shift), power -= shift;
        trim(d);
    }
}

PUBLIC void __outrigger_decimal_round(decimal *d, int digits) {
    if (digits >= d->count) return;
    int first_dropped = digit_at(d, digits);
    bool tie_goes_up = d->inexact || d->count > digits + 1 || digit_at(d, digits - 1) & 1;
    d->count = max(digits, 0);
    if (first_dropped + tie_goes_up <= 5) return trim(d);
    while (d->count && d->digits[d->count - 1] == 9) d->count--;
    if (d->count) d->digits[d->count - 1]++;
    else d->digits[0] = 1, d->count = 1, d->point++;
}
