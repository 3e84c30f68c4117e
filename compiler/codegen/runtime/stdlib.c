// Sorting, searching, random numbers and the integer arithmetic of <stdlib.h>.
#include "libc.h"

typedef int (*comparison)(const void *, const void *);

// A merge sort, which is stable. `scratch` has room for half of the elements.
static void merge_sort(char *left, size_t count, size_t size, comparison compare, char *scratch) {
    if (count < 2) return;
    size_t half = count / 2, half_size = half * size;
    char *right = left + half_size, *end = right + half_size + (count & 1 ? size : 0);
    merge_sort(left, half, size, compare, scratch);
    merge_sort(right, count - half, size, compare, scratch);
    memcpy(scratch, left, half_size);
    for (; left != right; left += size) {
        char *smaller;
        if (right != end && compare(scratch, right) > 0) smaller = right, right += size;
        else smaller = scratch, scratch += size;
        if (size == sizeof(u32) && __builtin_is_aligned(left, sizeof(u32))) *(u32 *)left = *(u32 *)smaller;
        else memcpy(left, smaller, size);
    }
}

// Needs no memory.
static void shell_sort(char *base, size_t count, size_t size, comparison compare) {
    for (size_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        size_t stride = gap * size;
        for (size_t next = stride; next < count * size; next += size) {
            for (char *b = base + next; b >= base + stride && compare(b - stride, b) > 0; b -= stride) {
                for (size_t i = 0; i < size; i++) swap(b[i], (b - stride)[i]);
            }
        }
    }
}

PUBLIC void qsort(void *base, size_t count, size_t size, comparison compare) {
    alignas(max_align_t) char nearby[1024];
    size_t needed = count / 2 * size;
    char *scratch = needed <= sizeof nearby ? nearby : malloc(needed);
    if (!scratch) return shell_sort(base, count, size, compare);
    merge_sort(base, count, size, compare, scratch);
    if (scratch != nearby) free(scratch);
}

PUBLIC void *bsearch(const void *key, const void *base, size_t count, size_t size, comparison compare) {
    while (count) {
        const void *middle = base + count / 2 * size;
        int order = compare(key, middle);
        if (!order) return (void *)middle;
        if (order > 0) base = middle + size, count--;
        count /= 2;
    }
    return nullptr;
}

// The additive generator x[n] = x[n - 31] + x[n - 3]. It is seeded as glibc's is, so that a program
// prints the same here as on Linux.
PUBLIC struct {
    u32 history[32], count;
    bool seeded;
} __outrigger_random;

static u32 advance() {
    u32 *history = __outrigger_random.history, n = __outrigger_random.count++;
    return history[n % 32] = history[(n - 31) % 32] + history[(n - 3) % 32];
}

static void seed_random(i32 seed) {
    u32 *history = __outrigger_random.history;
    seed = seed ?: 1;
    for (int n = 0; n < 31; n++) {
        history[n] = seed;
        seed = (i64)seed * 16807 % INT32_MAX;
        if (seed < 0) seed += INT32_MAX;
    }
    for (int n = 31; n < 34; n++) history[n % 32] = history[n - 31];
    __outrigger_random.count = 34;
    __outrigger_random.seeded = true;
    for (int discarded = 0; discarded < 310; discarded++) advance();
}

INLINE int next_random() {
    if (!__outrigger_random.seeded) seed_random(1);
    return advance() >> 1;
}

PUBLIC int rand() { return next_random(); }
PUBLIC long random() { return next_random(); }
PUBLIC void srand(unsigned seed) { seed_random(seed); }
PUBLIC void srandom(unsigned seed) { seed_random(seed); }

#define ARITHMETIC(prefix, type)                               \
    PUBLIC type prefix##abs(type n) { return n < 0 ? -n : n; } \
    PUBLIC struct {                                            \
        type quotient, remainder;                              \
    } prefix##div(type a, type b) {                            \
        return (typeof(prefix##div(a, b))){a / b, a % b};      \
    }

ARITHMETIC(, int)
ARITHMETIC(l, long)
ARITHMETIC(ll, long long)
ARITHMETIC(imax, intmax_t)

PUBLIC int ffs(int n) { return n ? trailing_zeros((unsigned)n) + 1 : 0; }
