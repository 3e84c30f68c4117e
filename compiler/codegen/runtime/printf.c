// The printf family. Floats are printed exactly, with ties going to the even digit.
#define WIDTH 64
#include "conversion.h"
#include "decimal.h"
#include "format.h"

// Text gathers in a buffer. When that is full it goes to the stream, or is dropped if there is none.
typedef struct {
    char *start, *next;
    size_t room, total;
    FILE *stream;
    bool failed;
} output;

typedef struct {
    bool left, zeros, alternate, upper;
    char positive_sign, conversion;
    // The precision is negative when none is given.
    int width, precision, size;
    // The sign, and "0x".
    char prefix[3];
    int prefix_length;
} field;

static void flush(output *out) {
    out->failed |= !__outrigger_write(out->stream, out->start, out->next - out->start);
    out->room += out->next - out->start;
    out->next = out->start;
}

static void put(output *out, const char *text, size_t length) {
    out->total += length;
    for (;;) {
        size_t part = min(length, out->room);
        out->room -= part, length -= part;
        char *next = out->next;
        while (part--) *next++ = *text++;
        out->next = next;
        if (!length || !out->stream) return;
        flush(out);
    }
}

static void repeat(output *out, char c, int count) {
    for (; count > 0; count--) put(out, &c, 1);
}

// Writes the padding and prefix before a body of that length. Gives the padding due after it.
static int open_field(output *out, const field *f, int length) {
    int padding = f->width - f->prefix_length - length;
    if (!f->left && !f->zeros) repeat(out, ' ', padding);
    if (f->prefix_length) put(out, f->prefix, f->prefix_length);
    if (f->left) return padding;
    if (f->zeros) repeat(out, '0', padding);
    return 0;
}

static void print_text(output *out, field *f, const char *text, int length) {
    f->zeros = false;
    int padding = open_field(out, f, length);
    put(out, text, length);
    repeat(out, ' ', padding);
}

INLINE char in_case(const field *f, char letter) { return f->upper ? letter - ('a' - 'A') : letter; }
INLINE void add_prefix(field *f, char c) { f->prefix[f->prefix_length++] = c; }

INLINE void add_sign(field *f, bool negative) {
    if (negative || f->positive_sign) add_prefix(f, negative ? '-' : f->positive_sign);
}

// These two write digits backwards from `end`, none for zero, and give the first.
static char *decimal_digits(char *end, u64 n) {
    for (u64 rest; n >> 32; n = rest) *--end = '0' + (u32)n - 10 * (u32)(rest = tenth(n));
    for (u32 small = n, rest; small; small = rest) *--end = '0' + small - 10 * (rest = tenth(small));
    return end;
}

static char *binary_digits(char *end, u64 n, int digit_bits, const field *f) {
    for (; n; n >>= digit_bits) {
        int digit = n & ((1 << digit_bits) - 1);
        *--end = digit < 10 ? '0' + digit : in_case(f, 'a') + digit - 10;
    }
    return end;
}

static void print_integer(output *out, field *f, u64 n) {
    char buffer[64], *end = buffer + sizeof buffer;
    int digit_bits = f->conversion == 'x' ? 4 : f->conversion == 'o' ? 3 : f->conversion == 'b';
    char *first = digit_bits ? binary_digits(end, n, digit_bits, f) : decimal_digits(end, n);
    int length = end - first, zeros = max((f->precision < 0 ? 1 : f->precision) - length, 0);
    if (f->alternate && f->conversion == 'o') {
        zeros = max(zeros, 1);
    } else if (f->alternate && digit_bits && n) {
        add_prefix(f, '0');
        add_prefix(f, in_case(f, f->conversion));
    }
    f->zeros &= f->precision < 0;
    int padding = open_field(out, f, zeros + length);
    repeat(out, '0', zeros);
    put(out, first, length);
    repeat(out, ' ', padding);
}

// Writes a part such as "e+07" backwards from `end`.
static char *exponent_part(char *end, char letter, int exponent, int least_digits) {
    char *first = decimal_digits(end, exponent < 0 ? -exponent : exponent);
    while (end - first < least_digits) *--first = '0';
    *--first = exponent < 0 ? '-' : '+';
    *--first = letter;
    return first;
}

// Prints the digits of `d`, which may be hexadecimal, and then the suffix.
static void print_digits(output *out, const field *f, const decimal *d, const char *suffix, const char *end) {
    int whole = max(d->point, 1);
    bool has_point = f->precision || f->alternate;
    int padding = open_field(out, f, whole + has_point + f->precision + (end - suffix));
    for (int place = -whole; place < f->precision;) {
        int digit = digit_at(d, d->point + place);
        char text[] = {digit < 10 ? '0' + digit : in_case(f, 'a') + digit - 10, '.'};
        put(out, text, 1 + (++place == 0 && has_point));
    }
    put(out, suffix, end - suffix);
    repeat(out, ' ', padding);
}

// Sets `d` to the hexadecimal digits of x's significand, rounded to the field's precision.
static void to_hexadecimal(decimal *d, field *f, bits significand) {
    int dropped = FRACTION_BITS - 4 * min(f->precision, FRACTION_BITS / 4);
    if (f->precision >= 0 && dropped) {
        significand += ((bits)1 << (dropped - 1)) - 1 + (significand >> dropped & 1);
        significand &= -((bits)1 << dropped);
    }
    d->count = 1 + FRACTION_BITS / 4, d->point = 1;
    for (int i = d->count - 1; i >= 0; i--, significand >>= 4) d->digits[i] = significand & 15;
    trim(d);
    if (f->precision < 0) f->precision = max(d->count - 1, 0);
}

static void to_decimal(decimal *d, bits significand, int exponent) {
    d->count = 0, d->point = 1, d->inexact = false;
    if (!significand) return;
    int zeros = trailing_zeros(significand);
    char buffer[20], *end = buffer + sizeof buffer;
    for (char *digit = decimal_digits(end, significand >> zeros); digit != end;)
        d->digits[d->count++] = *digit++ - '0';
    d->point = d->count;
    __outrigger_decimal_scale(d, exponent + zeros - FRACTION_BITS);
}

static void print_float(output *out, field *f, bits x) {
    add_sign(f, is_negative(x));
    if (exponent_field(x) == SPECIAL_EXPONENT) {
        return print_text(out, f, is_nan(x) ? f->upper ? "NAN" : "nan" : f->upper ? "INF" : "inf", 3);
    }
    bits significand = exponent_field(x) ? normal_significand(x) : magnitude(x);
    int exponent = significand ? max(exponent_field(x), 1) - BIAS : 0;
    char buffer[8], *end = buffer + sizeof buffer;
    decimal d;
    if (f->conversion == 'a') {
        add_prefix(f, '0');
        add_prefix(f, in_case(f, 'x'));
        to_hexadecimal(&d, f, significand);
        return print_digits(out, f, &d, exponent_part(end, in_case(f, 'p'), exponent, 1), end);
    }

    to_decimal(&d, significand, exponent);
    if (f->precision < 0) f->precision = 6;
    bool scientific = f->conversion == 'e';
    if (f->conversion == 'g') {
        int significant = max(f->precision, 1);
        __outrigger_decimal_round(&d, significant);
        scientific = d.point < -3 || d.point > significant;
        f->precision = max((f->alternate ? significant : d.count) - (scientific ? 1 : d.point), 0);
    } else {
        __outrigger_decimal_round(&d, min(f->precision, 2 * DECIMAL_DIGITS) + (scientific ? 1 : d.point));
    }
    char *suffix = end;
    if (scientific) {
        suffix = exponent_part(end, in_case(f, 'e'), d.point - 1, 2);
        d.point = 1;
    }
    print_digits(out, f, &d, suffix, end);
}

// Reads a conversion specification from after its '%'.
INLINE const char *read_field(const char *format, field *f, va_list *arguments) {
    f->left = f->zeros = f->alternate = f->positive_sign = f->prefix_length = 0;
    for (;; format++) {
        if (*format == '-') f->left = true;
        else if (*format == '0') f->zeros = true;
        else if (*format == '#') f->alternate = true;
        else if (*format == '+') f->positive_sign = '+';
        else if (*format == ' ') f->positive_sign = f->positive_sign ?: ' ';
        else if (*format != '\'') break;
    }
    f->width = *format == '*' ? format++, va_arg(*arguments, int) : read_number(&format);
    if (f->width < 0) f->left = true, f->width = -f->width;
    f->precision = -1;
    if (*format == '.')
        f->precision = *++format == '*' ? format++, va_arg(*arguments, int) : read_number(&format);
    f->size = read_length(&format);
    f->upper = is_upper(*format);
    f->conversion = to_lower(*format);
    return *format ? format + 1 : format;
}

INLINE u64 next_integer(va_list *arguments, int size, bool is_signed) {
    if (size == 8) return va_arg(*arguments, u64);
    int unused = 32 - 8 * size;
    u32 n = va_arg(*arguments, u32) << unused;
    return is_signed ? (i64)((i32)n >> unused) : (i64)(n >> unused);
}

// Says whether the conversion is a known one.
INLINE bool print_argument(output *out, field *f, va_list *arguments) {
    switch (f->conversion) {
    case 'd':
    case 'i': {
        i64 n = next_integer(arguments, f->size, true);
        add_sign(f, n < 0);
        print_integer(out, f, n < 0 ? -(u64)n : (u64)n);
        return true;
    }
    case 'u':
    case 'o':
    case 'x':
    case 'b': print_integer(out, f, next_integer(arguments, f->size, false)); return true;
    case 'p': {
        uintptr_t address = (uintptr_t)va_arg(*arguments, void *);
        f->conversion = 'x', f->alternate = true;
        if (address) print_integer(out, f, address);
        else print_text(out, f, "(nil)", 5);
        return true;
    }
    case 'a':
    case 'e':
    case 'f':
    case 'g': {
        bool is_wider = sizeof(long double) > sizeof(double) && f->size == sizeof(long long);
        print_float(out, f, to_bits(is_wider ? (double)va_arg(*arguments, long double) : va_arg(*arguments, double)));
        return true;
    }
    case 'c': print_text(out, f, &(char){va_arg(*arguments, int)}, 1); return true;
    case 's': {
        const char *text = va_arg(*arguments, char *) ?: "(null)";
        print_text(out, f, text, strnlen(text, f->precision < 0 ? SIZE_MAX : (size_t)f->precision));
        return true;
    }
    case 'n': store_integer(va_arg(*arguments, void *), f->size, out->total); return true;
    case '%': put(out, "%", 1); return true;
    default: return false;
    }
}

PUBLIC void __outrigger_format(output *out, const char *format, va_list arguments) {
    while (*format) {
        const char *start = format;
        if (*format == '%') {
            field f;
            format = read_field(format + 1, &f, &arguments);
            if (print_argument(out, &f, &arguments)) continue;
        }
        while (*format && *format != '%') format++;
        put(out, start, format - start);
    }
}

static int print_to_stream(FILE *stream, const char *format, va_list arguments) {
    char buffer[256];
    output out = {buffer, buffer, sizeof buffer, 0, stream, false};
    __outrigger_format(&out, format, arguments);
    out.failed |= !__outrigger_write(stream, buffer, out.next - buffer);
    return out.failed ? -1 : (int)out.total;
}

static int print_to_string(char *text, size_t size, const char *format, va_list arguments) {
    output out = {text, text, size ? size - 1 : 0, 0, nullptr, false};
    __outrigger_format(&out, format, arguments);
    if (size) *out.next = 0;
    return out.total;
}

static int print_to_heap(char **text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = print_to_string(nullptr, 0, format, again) + 1;
    va_end(again);
    *text = malloc(size);
    return *text ? print_to_string(*text, size, format, arguments) : -1;
}

VARIADIC(printf, print_to_stream(standard_output, format, arguments), const char *format)
VARIADIC(fprintf, print_to_stream(stream, format, arguments), FILE *stream, const char *format)
VARIADIC(sprintf, print_to_string(text, SIZE_MAX, format, arguments), char *text, const char *format)
VARIADIC(snprintf, print_to_string(text, size, format, arguments), char *text, size_t size,
         const char *format)
VARIADIC(asprintf, print_to_heap(text, format, arguments), char **text, const char *format)
