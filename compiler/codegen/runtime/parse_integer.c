// The strtol family.
#include "libc.h"

// Reads an integer whose type's largest value is `limit`, and clamps it to that type.
static u64 parse(const char *start, char **end, int base, u64 limit, bool is_signed) {
    if (end) *end = (char *)start;
    if (base < 0 || base == 1 || base > 36) return errno = EINVAL, 0;
    const char *text = start;
    bool negative = read_sign(&text), overflow = false;
    if ((!base || base == 16) && text[0] == '0' && to_lower(text[1]) == 'x' && digit_value(text[2]) < 16) {
        text += 2, base = 16;
    }
    if (!base) base = *text == '0' ? 8 : 10;
    if (digit_value(*text) >= base) return 0;

    u64 value = 0;
    for (int digit; (digit = digit_value(*text)) < base; text++) {
        if (value >> 58) {
            overflow |= __builtin_mul_overflow(value, (u64)base, &value);
            overflow |= __builtin_add_overflow(value, (u64)digit, &value);
        } else {
            value = value * base + digit;
        }
    }
    if (end) *end = (char *)text;
    // One past the largest signed value is, once cut to size, the smallest.
    limit += is_signed && negative;
    if (overflow || value > limit) return errno = ERANGE, limit;
    return negative ? -value : value;
}

#define PARSER(name, type, limit)                              \
    PUBLIC type name(const char *text, char **end, int base) { \
        return parse(text, end, base, limit, (type) - 1 < 0);  \
    }

PARSER(strtol, long, __LONG_MAX__)
PARSER(strtoul, unsigned long, -1ul)
PARSER(strtoll, long long, INT64_MAX)
PARSER(strtoull, unsigned long long, UINT64_MAX)
PARSER(strtoimax, intmax_t, INTMAX_MAX)
PARSER(strtoumax, uintmax_t, UINTMAX_MAX)

PUBLIC int atoi(const char *text) { return strtol(text, nullptr, 10); }
PUBLIC long atol(const char *text) { return strtol(text, nullptr, 10); }
PUBLIC long long atoll(const char *text) { return strtoll(text, nullptr, 10); }
