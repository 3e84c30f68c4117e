// The system calls under this C library and under newlib. The only files are the standard streams.
#include "libc.h"
#include "machine.h"

PUBLIC struct heap_bounds __outrigger_heap_bounds;
PUBLIC int errno_variable __asm__("errno");
PUBLIC char *__outrigger_no_variables[1];
PUBLIC char **environ = __outrigger_no_variables;

PUBLIC int *__errno() { return &errno_variable; }
PUBLIC int *__errno_location() { return __errno(); }

static int fail(int code) {
    errno = code;
    return -1;
}

INLINE bool is_open(int descriptor) { return (unsigned)descriptor < 3; }
INLINE int transferred(int count) { return count < 0 ? fail(EBADF) : count; }

static void *move_break(ptrdiff_t change) {
    struct heap_bounds *heap = &__outrigger_heap_bounds;
    char *old = heap->next;
    bool fits = change < 0 ? -(size_t)change <= (size_t)(old - heap->start)
                           : (size_t)change <= (size_t)(heap->limit - old);
    if (!fits) return (void *)(intptr_t)fail(ENOMEM);
    heap->next += change;
    return old;
}

// The start of newlib's `struct stat`.
struct status {
    short device, inode;
    u32 mode;
};

static int describe(int descriptor, struct status *status) {
    if (!is_open(descriptor)) return fail(EBADF);
    enum { CHARACTER_DEVICE = 0020000 };
    *status = (struct status){.mode = CHARACTER_DEVICE};
    return 0;
}

// newlib calls either name, depending on how it was configured.
#define SYSTEM_CALL(type, name, parameters, result) \
    PUBLIC type name parameters { return result; }  \
    PUBLIC type _##name parameters { return result; }

SYSTEM_CALL(int, write, (int descriptor, const void *data, size_t size),
            transferred(host_write(descriptor, data, size)))
SYSTEM_CALL(int, read, (int descriptor, void *data, size_t size),
            transferred(host_read(descriptor, data, size)))
SYSTEM_CALL(void *, sbrk, (ptrdiff_t change), move_break(change))
SYSTEM_CALL(int, fstat, (int descriptor, struct status *status), describe(descriptor, status))
SYSTEM_CALL(int, isatty, (int descriptor), is_open(descriptor))
SYSTEM_CALL(int, close, (int descriptor), is_open(descriptor) ? 0 : fail(EBADF))
SYSTEM_CALL(int, lseek, (int descriptor, long, int), fail(is_open(descriptor) ? ESPIPE : EBADF))
SYSTEM_CALL(int, getpid, (), 1)
SYSTEM_CALL(int, kill, (int, int signal), signal ? (host_abort(), 0) : 0)
SYSTEM_CALL(int, open, (const char *, int, ...), fail(ENOENT))
SYSTEM_CALL(int, stat, (const char *, struct status *), fail(ENOENT))
SYSTEM_CALL(int, link, (const char *, const char *), fail(ENOENT))
SYSTEM_CALL(int, unlink, (const char *), fail(ENOENT))
SYSTEM_CALL(int, execve, (const char *, char **, char **), fail(ENOENT))
SYSTEM_CALL(int, fcntl, (int, int, ...), fail(ENOSYS))
SYSTEM_CALL(int, fork, (), fail(ENOSYS))
SYSTEM_CALL(int, wait, (int *), fail(ENOSYS))
SYSTEM_CALL(int, gettimeofday, (void *, void *), fail(ENOSYS))
SYSTEM_CALL(long, times, (void *), fail(ENOSYS))

PUBLIC void _exit(int status) { host_exit(status); }
PUBLIC void _Exit(int status) { host_exit(status); }
PUBLIC void abort() { host_abort(); }

PUBLIC char *getenv(const char *) { return nullptr; }
PUBLIC long clock() { return -1; }

PUBLIC i64 time(i64 *result) {
    if (result) *result = -1;
    return -1;
}

// newlib's `__libc_init_array` and `__libc_fini_array` call these.
PUBLIC void _init() {}
PUBLIC void _fini() {}

PUBLIC void __outrigger_fail(const char *message) {
    host_write(2, message, strlen(message));
    host_write(2, "\n", 1);
    abort();
}

PUBLIC uintptr_t __stack_chk_guard = 0xff0a0d00;
PUBLIC void __stack_chk_fail() { __outrigger_fail("a stack buffer overflowed"); }

PUBLIC void __assert_func(const char *file, int line, const char *function, const char *condition) {
    fprintf(standard_error, "%s:%d: %s: assertion `%s' failed\n", file, line, function ?: "?", condition);
    abort();
}

PUBLIC void __assert(const char *file, int line, const char *condition) {
    __assert_func(file, line, nullptr, condition);
}
