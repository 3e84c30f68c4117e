// The parts of a conversion specification that printf and scanf share.
#pragma once
#include "libc.h"

INLINE int read_number(const char **format) {
    int number = 0;
    while (is_digit(**format)) number = number * 10 + (*(*format)++ - '0');
    return number;
}

// Skips a length modifier, and gives the size of the integer that it stands for.
INLINE int read_length(const char **format) {
    switch (*(*format)++) {
    case 'h': return **format == 'h' ? ++*format, sizeof(char) : sizeof(short);
    case 'l': return **format == 'l' ? ++*format, sizeof(long long) : sizeof(long);
    case 'j':
    case 'q':
    case 'L': return sizeof(long long);
    case 'z':
    case 't': return sizeof(size_t);
    default: return --*format, sizeof(int);
    }
}

INLINE void store_integer(void *place, int size, u64 value) {
    if (size == 1) *(u8 *)place = value;
    else if (size == 2) *(u16 *)place = value;
    else if (size == 4) *(u32 *)place = value;
    else *(u64 *)place = value;
}

// Defines a variadic function and its `v` form, which both hand their `arguments` to `call`.
#define VARIADIC(name, call, ...)                                       \
    PUBLIC int v##name(__VA_ARGS__, va_list arguments) { return call; } \
    PUBLIC int name(__VA_ARGS__, ...) {                                 \
        va_list arguments;                                              \
        va_start(arguments);                                            \
        int result = call;                                              \
        va_end(arguments);                                              \
        return result;                                                  \
    }
