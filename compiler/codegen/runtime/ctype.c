// Character classes in the C locale, as functions and as the table that newlib's macros index.
#include "libc.h"

enum { UPPER = 1, LOWER = 2, DIGIT = 4, SPACE = 8, PUNCTUATION = 16, CONTROL = 32, HEX_LETTER = 64, BLANK = 128 };

// The first entry is for EOF. Later ranges override earlier ones.
#define FROM(first, last) [1 + (first) ... 1 + (last)]
#pragma clang diagnostic ignored "-Winitializer-overrides"
PUBLIC const u8 _ctype_[257] = {
    FROM(0, 127) = CONTROL,
    FROM('\t', '\r') = CONTROL | SPACE,
    FROM(' ', ' ') = SPACE | BLANK,
    FROM('!', '~') = PUNCTUATION,
    FROM('0', '9') = DIGIT,
    FROM('A', 'Z') = UPPER,
    FROM('A', 'F') = UPPER | HEX_LETTER,
    FROM('a', 'z') = LOWER,
    FROM('a', 'f') = LOWER | HEX_LETTER,
};

PUBLIC const u8 *__locale_ctype_ptr() { return _ctype_; }

INLINE bool is_graphic(int c) { return (unsigned)c - '!' <= '~' - '!'; }

PUBLIC int isalpha(int c) { return is_lower(c | 0x20); }
PUBLIC int isupper(int c) { return is_upper(c); }
PUBLIC int islower(int c) { return is_lower(c); }
PUBLIC int isdigit(int c) { return is_digit(c); }
PUBLIC int isxdigit(int c) { return digit_value(c) < 16; }
PUBLIC int isalnum(int c) { return digit_value(c) < 36; }
PUBLIC int isspace(int c) { return is_space(c); }
PUBLIC int isblank(int c) { return c == ' ' || c == '\t'; }
PUBLIC int isgraph(int c) { return is_graphic(c); }
PUBLIC int isprint(int c) { return is_graphic(c) || c == ' '; }
PUBLIC int ispunct(int c) { return is_graphic(c) && digit_value(c) >= 36; }
PUBLIC int iscntrl(int c) { return (unsigned)c < ' ' || c == 127; }
PUBLIC int isascii(int c) { return (unsigned)c < 128; }
PUBLIC int toascii(int c) { return c & 127; }
PUBLIC int tolower(int c) { return to_lower(c); }
PUBLIC int toupper(int c) { return is_lower(c) ? c - ('a' - 'A') : c; }
