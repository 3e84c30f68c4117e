// What the C library needs from Lanai: the simulator's host calls.
#pragma once
#include "libc.h"

// Storing a call's number performs it. Its result replaces the first argument.
static volatile struct {
    u32 arguments[3], call;
} *const host = (void *)0xffff0000;
enum { HOST_EXIT = 1, HOST_WRITE, HOST_READ, HOST_ABORT };

INLINE int host_transfer(int call, int descriptor, const void *data, size_t size) {
    host->arguments[0] = descriptor;
    host->arguments[1] = (uintptr_t)data;
    host->arguments[2] = size;
    host->call = call;
    return host->arguments[0];
}

INLINE int host_write(int descriptor, const void *data, size_t size) {
    return host_transfer(HOST_WRITE, descriptor, data, size);
}
INLINE int host_read(int descriptor, void *data, size_t size) {
    return host_transfer(HOST_READ, descriptor, data, size);
}

[[noreturn]] INLINE void host_exit(int status) {
    host->arguments[0] = status;
    for (;;) host->call = HOST_EXIT;
}

[[noreturn]] INLINE void host_abort() {
    for (;;) host->call = HOST_ABORT;
}
