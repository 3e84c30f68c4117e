#pragma once
#include <stddef.h>

typedef struct tiny_file FILE;
extern FILE *stdin, *stdout, *stderr;
#define EOF (-1)
int printf(const char *, ...), fprintf(FILE *, const char *, ...);
int sprintf(char *, const char *, ...), snprintf(char *, size_t, const char *, ...);
int vprintf(const char *, __builtin_va_list), vfprintf(FILE *, const char *, __builtin_va_list);
int vsprintf(char *, const char *, __builtin_va_list);
int vsnprintf(char *, size_t, const char *, __builtin_va_list);
int puts(const char *), putchar(int), fputs(const char *, FILE *), fputc(int, FILE *), fflush(FILE *);
size_t fwrite(const void *, size_t, size_t, FILE *);
