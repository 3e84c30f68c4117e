// What each machine's start-up code does before it calls `main`.
#pragma once
#include "libc.h"

// The linker defines these.
extern void (*__init_array_start[])(int, char **, char **), (*__init_array_end[])(int, char **, char **);
extern void (*__fini_array_start[])(), (*__fini_array_end[])();

extern char **environ;

static void run_destructors() {
    for (int left = __fini_array_end - __fini_array_start; left;) __fini_array_start[--left]();
}

INLINE void initialize(int count, char **arguments, char *heap_start, char *heap_limit) {
    __outrigger_heap_bounds = (struct heap_bounds){heap_start, heap_start, heap_limit};
    // Through `atexit`, so that they also run when another C library supplies `exit`.
    if (__fini_array_end - __fini_array_start) atexit(run_destructors);
    for (int i = 0; i < __init_array_end - __init_array_start; i++)
        __init_array_start[i](count, arguments, environ);
}
