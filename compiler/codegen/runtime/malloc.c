// The heap: blocks that merge with free neighbours, and free lists by size, found through a bit map.
#include "libc.h"

// A block's memory starts after its header. A free block holds links there and its size in its last
// word. Each stretch of memory from `_sbrk` ends in a header that is in use and has size zero.
typedef struct block {
    size_t header;
    struct block *next, **link_to_here;
} block;

enum { IN_USE = 1, FOLLOWS_FREE = 2 };
enum { ALIGNMENT = 8, HEADER = sizeof(size_t), SMALLEST = sizeof(block) + HEADER, GROWTH = 1 << 16 };
enum { LISTS = 128, LARGEST = 0x7fff0000 };

PUBLIC struct {
    u32 occupied[LISTS / 32];
    block *lists[LISTS];
    char *end;
} __outrigger_heap;
#define heap __outrigger_heap

INLINE size_t size_of(block *b) { return b->header & -ALIGNMENT; }
INLINE block *at(void *start, ptrdiff_t offset) { return start + offset; }
INLINE block *last_header(char *end) { return at(end - (uintptr_t)end % ALIGNMENT, -HEADER); }
INLINE size_t *word_before(block *b) { return (size_t *)b - 1; }

// Small sizes have a list each. Above them there are four lists to each power of two.
INLINE unsigned list_for(size_t size) {
    if (size < 256) return size / ALIGNMENT;
    int top = 31 - leading_zeros(size);
    return 4 * top + (size >> (top - 2) & 3);
}

INLINE void unlist(block *b) {
    *b->link_to_here = b->next;
    if (b->next) b->next->link_to_here = b->link_to_here;
}

// Frees `size` bytes at `b`, which follow a block in use.
static void release(block *b, size_t size) {
    block *after = at(b, size);
    if (!(after->header & IN_USE)) {
        unlist(after);
        size += size_of(after);
        after = at(b, size);
    }
    after->header |= FOLLOWS_FREE;
    b->header = *word_before(after) = size;
    unsigned list = list_for(size);
    b->link_to_here = &heap.lists[list];
    b->next = heap.lists[list];
    if (b->next) b->next->link_to_here = &b->next;
    heap.lists[list] = b;
    heap.occupied[list / 32] |= 1u << list % 32;
}

INLINE void merge_and_release(block *b) {
    size_t size = size_of(b);
    if (b->header & FOLLOWS_FREE) {
        size += *word_before(b);
        b = at(b, -*word_before(b));
        unlist(b);
    }
    release(b, size);
}

// Puts `size` of the `available` bytes at `b` in use, and frees the rest.
INLINE void *keep(block *b, size_t size, size_t available) {
    if (available - size >= SMALLEST) {
        release(at(b, size), available - size);
    } else {
        size = available;
        at(b, size)->header &= ~FOLLOWS_FREE;
    }
    b->header = size | IN_USE | (b->header & FOLLOWS_FREE);
    return at(b, HEADER);
}

// The first block of the size's own list if it fits, or else of the next list that has one.
// A list's bit is cleared only here, once the list is seen to be empty.
INLINE block *find(size_t size) {
    unsigned list = list_for(size);
    block *b = heap.lists[list];
    if (b && size_of(b) >= size) return b;
    for (list++; list < LISTS;) {
        u32 candidates = heap.occupied[list / 32] >> list % 32;
        if (!candidates) {
            list = (list | 31) + 1;
            continue;
        }
        list += trailing_zeros(candidates);
        if (heap.lists[list]) return heap.lists[list];
        heap.occupied[list / 32] &= ~(1u << list % 32);
    }
    return nullptr;
}

// Adds a free block of at least `size` bytes.
static bool grow(size_t size) {
    size += 2 * ALIGNMENT;
    char *start = _sbrk(size);
    if (start == (char *)-1) return false;
    block *first = last_header(start);
    if (start != heap.end) {
        first = at(start, (HEADER - (uintptr_t)start) % ALIGNMENT);
        first->header = 0;
    }
    heap.end = start + size;
    block *last = last_header(heap.end);
    last->header = IN_USE;
    first->header = ((char *)last - (char *)first) | (first->header & FOLLOWS_FREE);
    merge_and_release(first);
    return true;
}

static block *find_with_effort(size_t size) {
    int saved = errno;
    if (grow(max(size, GROWTH)) || grow(size)) {
        errno = saved;
        return find(size);
    }
    block *b = heap.lists[list_for(size)];
    while (b && size_of(b) < size) b = b->next;
    return b;
}

INLINE size_t block_size(size_t request) {
    return max((request + HEADER + ALIGNMENT - 1) & -ALIGNMENT, SMALLEST);
}

static void *fail(int code) {
    errno = code;
    return nullptr;
}

PUBLIC void *malloc(size_t request) {
    if (unlikely(request >= LARGEST)) return fail(ENOMEM);
    size_t size = block_size(request);
    block *b = find(size);
    if (unlikely(!b) && !(b = find_with_effort(size))) return fail(ENOMEM);
    unlist(b);
    return keep(b, size, size_of(b));
}

PUBLIC void free(void *memory) {
    if (memory) merge_and_release(at(memory, -HEADER));
}

PUBLIC void *realloc(void *memory, size_t request) {
    if (!memory) return malloc(request);
    if (request >= LARGEST) return fail(ENOMEM);
    block *b = at(memory, -HEADER), *after = at(b, size_of(b));
    size_t size = block_size(request), available = size_of(b);
    if (size <= available) return keep(b, size, available);
    if (!(after->header & IN_USE) && size <= available + size_of(after)) {
        unlist(after);
        return keep(b, size, available + size_of(after));
    }
    void *moved = malloc(request);
    if (moved) {
        memcpy(moved, memory, available - HEADER);
        free(memory);
    }
    return moved;
}

PUBLIC void *calloc(size_t count, size_t size) {
    u64 total = (u64)count * size;
    void *memory = total < LARGEST ? malloc(total) : fail(ENOMEM);
    return memory ? memset(memory, 0, total) : nullptr;
}

PUBLIC void *memalign(size_t alignment, size_t request) {
    if (alignment & (alignment - 1)) return fail(EINVAL);
    if (alignment <= ALIGNMENT) return malloc(request);
    if (request >= LARGEST) return fail(ENOMEM);
    size_t size = block_size(request);
    char *memory = malloc(size + alignment + SMALLEST);
    if (!memory) return nullptr;
    // What is skipped must be large enough to be a block.
    size_t skipped = SMALLEST + (-(uintptr_t)(memory + SMALLEST) & (alignment - 1));
    block *front = at(memory, -HEADER), *b = at(front, skipped);
    b->header = (size_of(front) - skipped) | IN_USE;
    front->header -= size_of(b);
    merge_and_release(front);
    return keep(b, size, size_of(b));
}

PUBLIC void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

PUBLIC int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < sizeof(void *)) return EINVAL;
    void *memory = memalign(alignment, size);
    if (!memory) return errno;
    *result = memory;
    return 0;
}

PUBLIC size_t malloc_usable_size(void *memory) { return memory ? size_of(at(memory, -HEADER)) - HEADER : 0; }
