// What the C library's files use of each other. Layouts and numbers agree with newlib's headers.
//
// A program gets only the definitions it uses, each with its own copy of the static functions and
// constants behind it. So variables are never static; private ones begin with `__outrigger_`.
#pragma once
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "common.h"

// Marks what compilers call of their own accord, such as `__atomic_load_4` and `__cxa_atexit`. They pass no argument
// of those in registers where a convention leaves the choice to `inreg`.
#define IMPLICIT_CALL __attribute__((regparm(0)))

enum { ENOENT = 2, EBADF = 9, ENOMEM = 12, EINVAL = 22, ESPIPE = 29, EDOM = 33, ERANGE = 34, ENOSYS = 88 };
int *__errno();
#define errno (*__errno())

// The program's memory above its data.
extern struct heap_bounds {
    char *start, *next, *limit;
} __outrigger_heap_bounds;

void *_sbrk(ptrdiff_t);
int _read(int, void *, size_t), _write(int, const void *, size_t);
[[noreturn]] void _exit(int), exit(int), abort();
// Prints a line on standard error and aborts.
[[noreturn]] void __outrigger_fail(const char *);
int atexit(void (*)());

void *malloc(size_t), *realloc(void *, size_t), *memalign(size_t, size_t), free(void *);

void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t), *memchr(const void *, int, size_t);
int memcmp(const void *, const void *, size_t), strncasecmp(const char *, const char *, size_t);
size_t strlen(const char *), strnlen(const char *, size_t);
char *strchr(const char *, int), *strerror(int);
unsigned long long strtoull(const char *, char **, int);
double strtod(const char *, char **);
float strtof(const char *, char **);

// newlib's macros read `flags` and `descriptor` in place.
typedef struct {
    u8 *next;
    int unread, unused;
    short flags, descriptor;
    u8 *buffer;
} FILE;
enum { EOF = -1, AT_END = 0x20, FAILED = 0x40 };
extern FILE __outrigger_streams[3];
#define standard_input (&__outrigger_streams[0])
#define standard_output (&__outrigger_streams[1])
#define standard_error (&__outrigger_streams[2])

// The functions of <stdio.h> use these rather than each other, because a program that replaces one
// of them often calls another to do the work.
bool __outrigger_write(FILE *, const void *, size_t);
int __outrigger_peek(FILE *);
int fprintf(FILE *, const char *format, ...);

INLINE void skip_byte(FILE *stream) { stream->next++, stream->unread--; }

INLINE bool is_digit(int c) { return (unsigned)c - '0' < 10; }
INLINE bool is_upper(int c) { return (unsigned)c - 'A' < 26; }
INLINE bool is_lower(int c) { return (unsigned)c - 'a' < 26; }
INLINE bool is_space(int c) { return c == ' ' || (unsigned)c - '\t' < 5; }
INLINE int to_lower(int c) { return is_upper(c) ? c + ('a' - 'A') : c; }

// At least 36 for a character that is a digit in no base.
INLINE int digit_value(int c) {
    return is_digit(c) ? c - '0' : is_lower(c | 0x20) ? (c | 0x20) - 'a' + 10 : 36;
}

// Skips white space and a sign, and says whether that was a minus.
INLINE bool read_sign(const char **text) {
    while (is_space(**text)) ++*text;
    bool negative = **text == '-';
    *text += negative || **text == '+';
    return negative;
}

#define min(a, b) __builtin_elementwise_min(a, (typeof(a))(b))
#define max(a, b) __builtin_elementwise_max(a, (typeof(a))(b))
