// Atomic operations for a machine with one thread and no interrupts, where plain accesses suffice.
#include "libc.h"

// Clang won't let C define these names, so each function gets its name as an assembler label.
#define NAMED(result, name, ...)                     \
    result atomic##name(__VA_ARGS__) __asm__(#name); \
    PUBLIC result atomic##name(__VA_ARGS__)

#define EXCHANGE(type, new_value) { type old = *place; *place = (new_value); return old; }

#define UPDATE(size, type, operation, new_value)                                                   \
    NAMED(IMPLICIT_CALL type, __atomic_fetch_##operation##_##size, type *place, type operand, int) \
        EXCHANGE(type, new_value)                                                                  \
    NAMED(type, __sync_fetch_and_##operation##_##size, type *place, type operand) EXCHANGE(type, new_value)

#define SIZED(size, type)                                                                              \
    NAMED(IMPLICIT_CALL type, __atomic_load_##size, type *place, int) { return *place; }               \
    NAMED(IMPLICIT_CALL void, __atomic_store_##size, type *place, type value, int) { *place = value; } \
    NAMED(IMPLICIT_CALL type, __atomic_exchange_##size, type *place, type value, int)                  \
        EXCHANGE(type, value)                                                                          \
    NAMED(IMPLICIT_CALL bool, __atomic_compare_exchange_##size,                                        \
          type *place, type *expected, type value, int, int) {                                         \
        bool equal = *place == *expected;                                                              \
        if (equal) *place = value;                                                                     \
        else *expected = *place;                                                                       \
        return equal;                                                                                  \
    }                                                                                                  \
    NAMED(type, __sync_lock_test_and_set_##size, type *place, type value) EXCHANGE(type, value)        \
    UPDATE(size, type, add, old + operand)                                                             \
    UPDATE(size, type, sub, old - operand)                                                             \
    UPDATE(size, type, and, old & operand)                                                             \
    UPDATE(size, type, or, old | operand)                                                              \
    UPDATE(size, type, xor, old ^ operand)                                                             \
    UPDATE(size, type, nand, ~(old & operand))

SIZED(1, u8)
SIZED(2, u16)
SIZED(4, u32)
SIZED(8, u64)

#define COMPARE_AND_SWAP(size, type)                                                        \
    NAMED(type, __sync_val_compare_and_swap_##size, type *place, type expected, type value) \
        EXCHANGE(type, old == expected ? value : old)

COMPARE_AND_SWAP(1, u8)
COMPARE_AND_SWAP(2, u16)
COMPARE_AND_SWAP(4, u32)

// The value comes as two words, since a helper call may split it between a register and the stack.
NAMED(u64, __sync_val_compare_and_swap_8, u64 *place, u64 expected, u32 first, u32 second) {
    u32 words[] = {first, second};
    EXCHANGE(u64, old == expected ? bit_cast(u64, words) : old)
}

NAMED(void, __sync_synchronize) {}
NAMED(bool, __atomic_is_lock_free, size_t, const void *) { return true; }
NAMED(void, __atomic_load, size_t size, void *place, void *result, int) {
    memmove(result, place, size);
}
NAMED(void, __atomic_store, size_t size, void *place, void *value, int) {
    memmove(place, value, size);
}

NAMED(void, __atomic_exchange, size_t size, u8 *place, u8 *value, u8 *result, int) {
    for (size_t i = 0; i < size; i++) {
        u8 old = place[i];
        place[i] = value[i];
        result[i] = old;
    }
}

NAMED(bool, __atomic_compare_exchange, size_t size, void *place, void *expected, void *value, int, int) {
    bool equal = !memcmp(place, expected, size);
    memmove(equal ? place : expected, equal ? value : place, size);
    return equal;
}
