// libgcc's integer helpers for a 32-bit machine that can count bits but can't multiply or divide.
#include "common.h"
#include "multiples.h"

#define INTEGER_WIDTH 32
#include "divide.h"
#define INTEGER_WIDTH 64
#include "divide.h"

INLINE u32 high(u64 x) { return x >> 32; }
INLINE u64 join(u32 high, u32 low) { return (u64)high << 32 | low; }

// A product takes one addition for each set bit of the sparser factor.
INLINE u32 multiply(u32 a, u32 b) {
    if (__builtin_popcount(a) < __builtin_popcount(b)) swap(a, b);
    u32 product = 0;
    for (; b; b &= b - 1) product += a << trailing_zeros(b);
    return product;
}

INLINE u64 multiply_sparse(u32 a, u32 b) {
    u64 product = b & 1 ? a : 0;
    for (b &= ~1; b; b &= b - 1) {
        int shift = trailing_zeros(b);
        product += join(a >> (32 - shift), a << shift);
    }
    return product;
}

// Four bits of b at a time, from a table of the multiples of as much of a as keeps them in one word.
INLINE u64 multiply_dense(u32 a, u32 b) {
    u32 multiples[1 << DIGIT], kept = a << DIGIT >> DIGIT, bottom = 0, top = 0;
    fill_multiples(multiples, kept);
#pragma unroll
    for (int shift = 0; shift < 32; shift += DIGIT) {
        u32 part = multiples[digit_at(b, shift)];
        bottom += part << shift;
        top = (top + part) >> DIGIT;
    }
    return a == kept ? join(top, bottom) : join(top, bottom) + multiply_sparse(b, a - kept);
}

INLINE u64 multiply_wide(u32 a, u32 b) {
    if (__builtin_popcount(a) < __builtin_popcount(b)) swap(a, b);
    if (__builtin_popcount(b) < BITS_THAT_PAY_FOR_A_TABLE) return multiply_sparse(a, b);
    if (a > b) swap(a, b);
    return multiply_dense(a, b);
}

// Small negative numbers are mostly ones, so two negative factors are both negated.
PUBLIC u32 __mulsi3(u32 a, u32 b) {
    if (unlikely((i32)(a & b) < 0)) a = -a, b = -b;
    return multiply(a, b);
}

// Without their signs, most factors have no high word.
PUBLIC u64 __muldi3(u64 a, u64 b) {
    u32 cross = 0, signs = high(a ^ b);
    if (high(a)) {
        if ((i64)a < 0) a = -a;
        if (high(a)) cross = multiply(high(a), absolute_i64(b));
    }
    if (high(b)) {
        if ((i64)b < 0) b = -b;
        if (high(b)) cross += multiply(a, high(b));
    }
    u64 product = multiply_wide(a, b) + join(cross, 0);
    return (i32)signs < 0 ? -product : product;
}

PUBLIC u64 __ashldi3(u64 x, int shift) {
    if (shift >= 32) return join((u32)x << (shift - 32), 0);
    return join(high(x) << shift | (u32)x >> 1 >> (31 - shift), (u32)x << shift);
}

PUBLIC u64 __lshrdi3(u64 x, int shift) {
    if (shift >= 32) return high(x) >> (shift - 32);
    return join(high(x) >> shift, (u32)x >> shift | high(x) << 1 << (31 - shift));
}

PUBLIC u64 __ashrdi3(u64 x, int shift) {
    i32 top = high(x);
    if (shift >= 32) return top >> (shift - 32);
    return join(top >> shift, (u32)x >> shift | high(x) << 1 << (31 - shift));
}

PUBLIC i32 __mulosi4(i32 a, i32 b, int *overflow) {
    i64 product = (i64)a * b;
    *overflow = product != (i32)product;
    return product;
}

PUBLIC i64 __mulodi4(i64 a, i64 b, int *overflow) {
    u64 limit = (u64)__INT64_MAX__ + ((a ^ b) < 0);
    // Calling the division by name keeps LLVM from recognizing this test and calling us for it.
    *overflow = a && absolute_i64(b) > __udivdi3(limit, absolute_i64(a));
    return __muldi3(a, b);
}
