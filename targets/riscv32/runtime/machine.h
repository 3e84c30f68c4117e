// What the C library needs from the machine: Linux's system calls.
#pragma once
#include "libc.h"

enum { CALL_READ = 63, CALL_WRITE = 64, CALL_EXIT_GROUP = 94, CALL_KILL = 129, CALL_GETPID = 172, CALL_BRK = 214 };

// A failure gives a small negative number.
INLINE int system_call(int number, uintptr_t first, uintptr_t second, uintptr_t third) {
    register uintptr_t a0 __asm__("a0") = first, a1 __asm__("a1") = second, a2 __asm__("a2") = third;
    register int a7 __asm__("a7") = number;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
    return a0;
}

INLINE int host_write(int descriptor, const void *data, size_t size) {
    return system_call(CALL_WRITE, descriptor, (uintptr_t)data, size);
}
INLINE int host_read(int descriptor, void *data, size_t size) {
    return system_call(CALL_READ, descriptor, (uintptr_t)data, size);
}

[[noreturn]] INLINE void host_exit(int status) {
    for (;;) system_call(CALL_EXIT_GROUP, status, 0, 0);
}

[[noreturn]] INLINE void host_abort() {
    enum { SIGABRT = 6 };
    system_call(CALL_KILL, system_call(CALL_GETPID, 0, 0, 0), SIGABRT, 0);
    host_exit(128 + SIGABRT);
}
