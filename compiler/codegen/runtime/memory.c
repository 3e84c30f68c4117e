// The mem* functions. They move whole aligned words, and may read the rest of a word they need part of.
#include "libc.h"

typedef u32 __attribute__((may_alias)) word;

INLINE size_t misalignment(const void *pointer) { return (uintptr_t)pointer & 3; }

// The word that starts `shift` bits into `first` and ends in `second`.
INLINE u32 straddling(u32 first, u32 second, int shift) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return first << shift | second >> (32 - shift);
#else
    return first >> shift | second << (32 - shift);
#endif
}

// Safe for an overlap when `to` is the lower address.
INLINE void copy_upward(u8 *to, const u8 *from, size_t size) {
    u8 *end = to + size;
    if (size >= 8) {
        while (misalignment(to)) *to++ = *from++;
        size = end - to;
        word *target = (word *)to;
        const word *source = (const word *)(from - misalignment(from));
        int shift = misalignment(from) * 8;
        to += size & ~3, from += size & ~3;
        if (shift) {
            u32 first = *source;
            if (size & 4) {
                u32 second = *++source;
                *target++ = straddling(first, second, shift);
                first = second;
            }
            for (; target != (word *)to; target += 2, source += 2) {
                u32 second = source[1], third = source[2];
                target[0] = straddling(first, second, shift);
                target[1] = straddling(second, third, shift);
                first = third;
            }
        } else {
            if (size & 4) *target++ = *source++;
            if (size & 8) *target++ = *source++, *target++ = *source++;
            for (; target != (word *)to; target += 4, source += 4) {
#pragma unroll
                for (int i = 0; i < 4; i++) target[i] = source[i];
            }
        }
    }
    while (to != end) *to++ = *from++;
}

PUBLIC void *memcpy(void *to, const void *from, size_t size) {
    copy_upward(to, from, size);
    return to;
}

PUBLIC void *memmove(void *start, const void *from_start, size_t size) {
    if ((uintptr_t)start - (uintptr_t)from_start >= size) {
        copy_upward(start, from_start, size);
        return start;
    }
    u8 *to = start + size;
    const u8 *from = from_start + size;
    if (size >= 8) {
        while (misalignment(to)) *--to = *--from;
        size = (to - (u8 *)start) & ~3;
        word *target = (word *)to;
        const word *source = (const word *)(from - misalignment(from));
        int shift = misalignment(from) * 8;
        to -= size, from -= size;
        if (shift) {
            u32 second = *source;
            do {
                u32 first = *--source;
                *--target = straddling(first, second, shift);
                second = first;
            } while (target != (word *)to);
        } else {
            do *--target = *--source;
            while (target != (word *)to);
        }
    }
    while (to != start) *--to = *--from;
    return start;
}

PUBLIC void *memset(void *start, int byte, size_t size) {
    u8 *to = start, *end = to + size;
    if (size >= 8) {
        while (misalignment(to)) *to++ = byte;
        size = end - to;
        u32 pattern = (u8)byte * 0x01010101u;
        word *target = (word *)to;
        to += size & ~3;
        if (size & 4) *target++ = pattern;
        if (size & 8) *target++ = pattern, *target++ = pattern;
        for (; target != (word *)to; target += 4) {
#pragma unroll
            for (int i = 0; i < 4; i++) target[i] = pattern;
        }
    }
    while (to != end) *to++ = byte;
    return start;
}

PUBLIC int memcmp(const void *left, const void *right, size_t size) {
    const u8 *a = left, *b = right, *end = a + size;
    if (!(misalignment(a) | misalignment(b))) {
        for (const u8 *words_end = a + (size & ~3); a != words_end && *(word *)a == *(word *)b;)
            a += 4, b += 4;
    }
    for (; a != end; a++, b++) {
        if (*a != *b) return *a - *b;
    }
    return 0;
}

PUBLIC void *memchr(const void *start, int byte, size_t size) {
    for (const u8 *at = start; size; at++, size--) {
        if (*at == (u8)byte) return (void *)at;
    }
    return nullptr;
}

PUBLIC void *memrchr(const void *start, int byte, size_t size) {
    for (const u8 *at = start + size; at != start;) {
        if (*--at == (u8)byte) return (void *)at;
    }
    return nullptr;
}

PUBLIC void *memccpy(void *to, const void *from, int byte, size_t size) {
    const void *found = memchr(from, byte, size);
    if (found) size = found - from + 1;
    memcpy(to, from, size);
    return found ? to + size : nullptr;
}

PUBLIC void *memmem(const void *text, size_t size, const void *pattern, size_t pattern_size) {
    if (pattern_size > size) return nullptr;
    for (const void *last = text + (size - pattern_size); text <= last; text++) {
        if (!memcmp(text, pattern, pattern_size)) return (void *)text;
    }
    return nullptr;
}

PUBLIC void *mempcpy(void *to, const void *from, size_t size) { return memcpy(to, from, size) + size; }
PUBLIC int bcmp(const void *a, const void *b, size_t size) { return memcmp(a, b, size); }
PUBLIC void bcopy(const void *from, void *to, size_t size) { memmove(to, from, size); }
PUBLIC void bzero(void *start, size_t size) { memset(start, 0, size); }
