// What C++ needs of the Itanium ABI when it has no standard library. Throwing aborts.
#include "libc.h"

PUBLIC IMPLICIT_CALL int __cxa_guard_acquire(char *guard) { return !*guard; }
PUBLIC IMPLICIT_CALL void __cxa_guard_release(char *guard) { *guard = 1; }
PUBLIC IMPLICIT_CALL void __cxa_guard_abort(char *) {}

IMPLICIT_CALL int __cxa_atexit(void (*)(void *), void *, void *);
PUBLIC IMPLICIT_CALL int __cxa_thread_atexit(void (*function)(void *), void *argument, void *library) {
    return __cxa_atexit(function, argument, library);
}

static void *checked(void *memory) {
    if (!memory) __outrigger_fail("out of memory");
    return memory;
}

// `new` and `new[]`, plain, aligned and nothrow; `delete` and `delete[]`, also sized. In a name, `size_t` is `m`
// where it is a `long` and `j` where it is an `int`.
#define WITH_SIZE(new, delete, m)                                                                               \
    PUBLIC void *new##m(size_t size) { return checked(malloc(size)); }                                          \
    PUBLIC void *new##m##RKSt9nothrow_t(size_t size, void *) { return malloc(size); }                           \
    PUBLIC void *new##m##St11align_val_t(size_t size, size_t align) { return checked(memalign(align, size)); }  \
    PUBLIC void delete##Pv##m(void *memory, size_t) { delete##Pv(memory); }                                     \
    PUBLIC void delete##Pv##m##St11align_val_t(void *memory, size_t, size_t) { free(memory); }
#define OPERATORS(new, delete)                                                         \
    PUBLIC void delete##Pv(void *memory) { free(memory); }                             \
    PUBLIC void delete##PvRKSt9nothrow_t(void *memory, void *) { delete##Pv(memory); } \
    PUBLIC void delete##PvSt11align_val_t(void *memory, size_t) { free(memory); }      \
    WITH_SIZE(new, delete, m) WITH_SIZE(new, delete, j)

OPERATORS(_Znw, _Zdl)
OPERATORS(_Zna, _Zda)
PUBLIC const char _ZSt7nothrow = 0;

PUBLIC void __cxa_pure_virtual() { __outrigger_fail("a pure virtual function was called"); }
PUBLIC void __cxa_deleted_virtual() { __outrigger_fail("a deleted virtual function was called"); }
PUBLIC void _ZSt9terminatev() { __outrigger_fail("std::terminate was called"); }
PUBLIC IMPLICIT_CALL void *__cxa_allocate_exception(size_t size) { return checked(malloc(size)); }
PUBLIC IMPLICIT_CALL void __cxa_free_exception(void *exception) { free(exception); }

// Only a throw leads to the others, but landing pads name them.
#define CANNOT_UNWIND(name) \
    PUBLIC void name() { __outrigger_fail("an exception was thrown, and this target can't unwind"); }
CANNOT_UNWIND(__cxa_throw)
CANNOT_UNWIND(__cxa_rethrow)
CANNOT_UNWIND(__cxa_throw_bad_array_new_length)
CANNOT_UNWIND(__cxa_begin_catch)
CANNOT_UNWIND(__cxa_end_catch)
CANNOT_UNWIND(__gxx_personality_v0)
CANNOT_UNWIND(__gcc_personality_v0)
CANNOT_UNWIND(_Unwind_Resume)

// The type information of every polymorphic class points into one of these virtual tables.
PUBLIC void *const _ZTVN10__cxxabiv117__class_type_infoE[3] = {};
PUBLIC void *const _ZTVN10__cxxabiv120__si_class_type_infoE[3] = {};
PUBLIC void *const _ZTVN10__cxxabiv121__vmi_class_type_infoE[3] = {};
