// The entry point, which the simulator calls like a C function.
#include "start.h"

// A `main` written in IR has no `inreg` and looks for its arguments on the stack, so it gets them twice.
int main_twice(int, char **, char **, int unused, int, char **, char **) __asm__("main");

PUBLIC void _start(int count, char **arguments, char *heap_start, char *heap_limit) {
    initialize(count, arguments, heap_start, heap_limit);
    exit(main_twice(count, arguments, environ, 0, count, arguments, environ));
}
