// Integer types and small macros that all runtime sources use.
#pragma once

typedef __UINT8_TYPE__ u8;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef __INT32_TYPE__ i32;
typedef __INT64_TYPE__ i64;
#ifdef __SIZEOF_INT128__
typedef unsigned __int128 u128;
typedef __int128 i128;
#endif

// A weak definition is never inlined into its neighbours, so a program can replace it alone.
#ifndef PUBLIC
#define PUBLIC __attribute__((weak))
#endif
#define INLINE static inline __attribute__((always_inline, unused))

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

// Neither takes zero.
#define leading_zeros __builtin_clzg
#define trailing_zeros __builtin_ctzg

#define bit_cast(type, value) __builtin_bit_cast(type, value)
#define swap(a, b)         \
    ({                     \
        auto first_ = (a); \
        (a) = (b);         \
        (b) = first_;      \
    })

// Joins tokens after expanding them.
#define PASTE(a, b) PASTE_EXPANDED(a, b)
#define PASTE_EXPANDED(a, b) a##b
#define PASTE3(a, b, c) PASTE(PASTE(a, b), c)

// What libgcc calls an integer of that many bits.
#define INTEGER_MODE(width) PASTE(INTEGER_MODE_, width)
#define INTEGER_MODE_32 si
#define INTEGER_MODE_64 di
#define INTEGER_MODE_128 ti
