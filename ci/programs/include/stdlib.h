#pragma once
#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 0x7fffffff
#define alloca __builtin_alloca
void abort(void) __attribute__((noreturn)), exit(int) __attribute__((noreturn));
void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
int abs(int), atoi(const char *), rand(void), atexit(void (*)(void));
long labs(long);
long long llabs(long long);
