// strtod or strtof, correctly rounded.
#include "decimal.h"
#include "format.h"

// Reads an exponent part such as "e-12", if one is there. A huge one is clamped.
static int read_exponent(const char **text, int letter) {
    const char *at = *text;
    if (to_lower(*at++) != letter || is_space(*at)) return 0;
    bool negative = read_sign(&at);
    if (!is_digit(*at)) return 0;
    int exponent = 0;
    for (; is_digit(*at); at++) exponent = min(exponent * 10 + (*at - '0'), 100000000);
    *text = at;
    return negative ? -exponent : exponent;
}

// Reads digits with an optional point. Gives null if there are none.
static const char *read_digits(const char *text, int base, decimal *d) {
    if (digit_value(text[*text == '.']) >= base) return nullptr;
    d->count = d->point = d->inexact = 0;
    for (bool in_fraction = false;; text++) {
        int digit = digit_value(*text);
        if (*text == '.' && !in_fraction) {
            in_fraction = true;
        } else if (digit >= base) {
            trim(d);
            return text;
        } else if (!digit && !d->count) {
            d->point -= in_fraction;
        } else {
            d->point += !in_fraction;
            if (d->count < DECIMAL_DIGITS) d->digits[d->count++] = digit;
            else d->inexact |= digit;
        }
    }
}

// The float nearest to the whole part of `d`, in `base`, times 2^exponent. That part has at most 64
// bits, and more than a significand with its guard bits.
static bits nearest(const decimal *d, int base, int exponent) {
    u64 whole = 0;
    for (int i = 0; i < d->point; i++) whole = (base == 16 ? whole * 16 : whole * 10) + digit_at(d, i);
    int top = 63 - leading_zeros(whole), excess = top - FRACTION_BITS - GUARD_BITS;
    bool inexact = d->inexact || d->count > d->point || trailing_zeros(whole) < excess;
    bits significand = whole >> excess | inexact;
    exponent += top + BIAS;
    bits result = round_and_pack(exponent, significand);
    bool underflow = !exponent_field(result) && trailing_zeros(significand) < GUARD_BITS + 1 - exponent;
    if (underflow || result == INFINITE) errno = ERANGE;
    return result;
}

static bits from_decimal(decimal *d) {
    // Beyond these points the result is zero or infinite, whatever the digits.
    d->point = max(min(d->point, 400), -400);
    // 1701 / 512 is log2(10) to within 0.0004, so this leaves a whole part of 57 to 63 bits.
    int scale = 61 - (d->point * 1701 >> 9);
    __outrigger_decimal_scale(d, scale);
    return nearest(d, 10, -scale);
}

PUBLIC real BY_FORMAT(strtof, strtod, )(const char *start, char **end) {
    const char *text = start, *rest;
    bits sign = read_sign(&text) ? SIGN : 0, result = 0;
    decimal d;
    if (text[0] == '0' && to_lower(text[1]) == 'x' && (rest = read_digits(text + 2, 16, &d))) {
        int exponent = read_exponent(&rest, 'p') + 4 * (d.point - 16);
        d.point = 16;
        if (d.count) result = nearest(&d, 16, exponent);
    } else if ((rest = read_digits(text, 10, &d))) {
        d.point += read_exponent(&rest, 'e');
        if (d.count) result = from_decimal(&d);
    } else if (!strncasecmp(text, "inf", 3)) {
        rest = text + (strncasecmp(text, "infinity", 8) ? 3 : 8);
        result = INFINITE;
    } else if (!strncasecmp(text, "nan", 3)) {
        rest = text += 3;
        if (*text == '(') {
            do text++;
            while (digit_value(*text) < 36 || *text == '_');
            if (*text == ')') rest = text + 1;
        }
        result = INVALID;
    } else {
        rest = start, sign = 0;
    }
    if (end) *end = (char *)rest;
    return to_real(sign | result);
}

#if WIDTH == 64
PUBLIC double atof(const char *text) { return strtod(text, nullptr); }
PUBLIC long double strtold(const char *text, char **end) { return strtod(text, end); }
#endif
