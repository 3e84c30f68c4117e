// The scanf family.
#include "conversion.h"

typedef struct {
    FILE *stream;
    // How many bytes were read, and how many more the current field may take.
    int consumed, width;
    // The text of the number being read.
    char token[512];
    size_t length;
} input;

INLINE int peek(input *in) { return in->width ? __outrigger_peek(in->stream) : EOF; }

static int take(input *in) {
    in->consumed++, in->width--;
    skip_byte(in->stream);
    return in->stream->next[-1];
}

static void skip_space(input *in) {
    in->width = INT32_MAX;
    while (is_space(peek(in))) take(in);
}

// Moves the next byte to the token if it is in `set`, whatever its case.
static bool accept(input *in, const char *set) {
    int c = peek(in);
    if (c <= 0 || !strchr(set, to_lower(c)) || in->length == sizeof in->token - 1) return false;
    in->token[in->length++] = take(in);
    in->token[in->length] = 0;
    return true;
}

static bool accept_digits(input *in, int base) {
    bool any = false;
    while (accept(in, &"fedcba9876543210"[16 - base])) any = true;
    return any;
}

static bool accept_word(input *in, const char *word) {
    while (*word && accept(in, (char[]){*word, 0})) word++;
    return !*word;
}

static bool scan_integer(input *in, int base, void *place, int size) {
    accept(in, "+-");
    bool zero = accept(in, "0");
    if (zero && (!base || base == 16) && accept(in, "x")) base = 16;
    if (!base) base = zero ? 8 : 10;
    if (!accept_digits(in, base) && !zero) return false;
    if (place) store_integer(place, size, strtoull(in->token, nullptr, base));
    return true;
}

static bool scan_float(input *in, void *place, char length) {
    accept(in, "+-");
    if (accept(in, "i")) {
        if (!accept_word(in, "nf") || (accept(in, "i") && !accept_word(in, "nity"))) return false;
    } else if (accept(in, "n")) {
        if (!accept_word(in, "an")) return false;
    } else {
        bool any = accept(in, "0");
        int base = any && accept(in, "x") ? 16 : 10;
        any |= accept_digits(in, base);
        if (accept(in, ".")) any |= accept_digits(in, base);
        if (!any) return false;
        if (accept(in, base == 16 ? "p" : "e")) accept(in, "+-"), accept_digits(in, 10);
    }
    if (place && length == 'L') *(long double *)place = strtod(in->token, nullptr);
    else if (place && length == 'l') *(double *)place = strtod(in->token, nullptr);
    else if (place) *(float *)place = strtof(in->token, nullptr);
    return true;
}

// Whether c is in the set written between `set` and `end`, such as "^a-z_".
static bool in_set(int c, const u8 *set, const u8 *end) {
    bool inverted = *set == '^';
    for (set += inverted; set < end; set++) {
        int low = *set;
        if (set[1] == '-' && set + 2 < end) set += 2;
        if (low <= c && c <= *set) return !inverted;
    }
    return inverted;
}

// For %c, %s and %[, whose set `format` points at.
static bool scan_text(input *in, char conversion, const char **format, char *place) {
    const char *set = *format, *end = nullptr;
    if (conversion == '[') {
        // A bracket that comes first is a member.
        if (!*set || (*set == '^' && !set[1]) || !(end = strchr(set + 1 + (*set == '^'), ']'))) return false;
        *format = end + 1;
    }
    int length = 0;
    for (int c; (c = peek(in)) != EOF; length++) {
        if (end ? !in_set(c, (const u8 *)set, (const u8 *)end) : conversion == 's' && is_space(c)) break;
        take(in);
        if (place) place[length] = c;
    }
    if (place && length && conversion != 'c') place[length] = 0;
    return length;
}

static bool scan_field(input *in, const char **format, void *place, int size) {
    char length = (*format)[-1], conversion = to_lower(*(*format)++);
    in->length = 0;
    switch (conversion) {
    case 'd':
    case 'u': return scan_integer(in, 10, place, size);
    case 'i': return scan_integer(in, 0, place, size);
    case 'o': return scan_integer(in, 8, place, size);
    case 'x':
    case 'p': return scan_integer(in, 16, place, size);
    case 'a':
    case 'e':
    case 'f':
    case 'g': return scan_float(in, place, length);
    case 'c':
    case 's':
    case '[': return scan_text(in, conversion, format, place);
    default: return false;
    }
}

static int scan(FILE *stream, const char *format, va_list arguments) {
    input in;
    in.stream = stream, in.consumed = 0;
    int assigned = 0;
    while (*format) {
        char c = *format++;
        in.width = 1;
        if (is_space(c)) {
            skip_space(&in);
        } else if (c != '%' || *format == '%') {
            if (c == '%') format++, skip_space(&in);
            if (peek(&in) != (u8)c) return assigned || peek(&in) != EOF ? assigned : EOF;
            take(&in);
        } else {
            bool discard = *format == '*';
            format += discard;
            int width = read_number(&format), size = read_length(&format);
            void *place = discard ? nullptr : va_arg(arguments, void *);
            if (*format == 'n') {
                if (place) store_integer(place, size, in.consumed);
                format++;
                continue;
            }
            if (*format != 'c' && *format != '[') skip_space(&in);
            in.width = width ?: *format == 'c' ? 1 : INT32_MAX;
            if (peek(&in) == EOF) return assigned ?: EOF;
            if (!scan_field(&in, &format, place, size)) break;
            assigned += !discard;
        }
    }
    return assigned;
}

static int scan_string(const char *text, const char *format, va_list arguments) {
    FILE stream = {.next = (u8 *)text, .unread = strlen(text), .flags = AT_END};
    return scan(&stream, format, arguments);
}

VARIADIC(scanf, scan(standard_input, format, arguments), const char *format)
VARIADIC(fscanf, scan(stream, format, arguments), FILE *stream, const char *format)
VARIADIC(sscanf, scan_string(text, format, arguments), const char *text, const char *format)
