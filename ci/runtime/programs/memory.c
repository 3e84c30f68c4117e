// Strings, memory, the heap, sorting, and leaving functions and programs.
#include "random.h"
#include <ctype.h>
#include <setjmp.h>
#include <strings.h>

static int sign(int n) { return (n > 0) - (n < 0); }
static int offset(const void *found, const void *start) {
    return found ? (const char *)found - (const char *)start : -1;
}

static void move_at_random(void) {
    static unsigned char area[160];
    for (size_t i = 0; i < sizeof area; i++) area[i] = next();
    unsigned char *to = area + below(40), *from = area + below(40);
    size_t size = below(40);
    memmove(to, from, size);
    memcpy(to + 80, from, size);
    to[80 + below(40)] ^= 1;
    mix(sign(memcmp(to + 80, from, size)));
    memset(from, next(), size);
    mix(offset(memchr(area, *to, size), area));
    for (size_t i = 0; i < sizeof area; i++) mix(area[i]);
}

static void search_at_random(void) {
    char a[32] = "", b[8] = "";
    for (int i = below(12); i--;) a[i] = "abAB,\xe9"[below(6)];
    for (int i = below(4); i--;) b[i] = "abAB,\xe9"[below(6)];
    size_t limit = below(6);
    mix(sign(strcmp(a, b))), mix(sign(strncmp(a, b, limit))), mix(sign(strcasecmp(a, b))),
        mix(strnlen(a, limit));
    mix(offset(strchr(a, *b), a)), mix(offset(strrchr(a, *b), a)), mix(offset(strstr(a, b), a));
    mix(strspn(a, b)), mix(strcspn(a, b)), mix(offset(strpbrk(a, b), a));
    strncpy(strncat(strcat(a, b), b, limit) + 2, b, limit);
    for (char *token = strtok(a, b); token; token = strtok(NULL, b))
        mix(offset(token, a)), mix(strlen(token));
    for (size_t i = 0; i < sizeof a; i++) mix(a[i]);
}

// Asks for far more in all than a machine has, so freed memory must be merged and used again.
static void churn(void) {
    static struct {
        unsigned char *memory;
        size_t size;
    } slots[200];
    for (int round = 0; round < 30000; round++) {
        int index = below(COUNT(slots));
        unsigned char *memory = slots[index].memory;
        size_t old = slots[index].size, size = 1 + below(below(8) ? 300 : 40 * round + 1),
               alignment = below(4) ? 8 : 16 << below(6);
        if (memory && (memory[0] != index || memory[old / 2] != index || memory[old - 1] != index)) abort();
        if (below(3)) {
            free(memory);
            memory = alignment > 8 ? aligned_alloc(alignment, size) : malloc(size);
            if ((uintptr_t)memory % alignment) abort();
        } else {
            memory = realloc(memory, size);
            if (old && (memory[0] != index || (old <= size && memory[old - 1] != index))) abort();
        }
        memory[0] = memory[size / 2] = memory[size - 1] = index;
        slots[index].memory = memory, slots[index].size = size;
    }
    volatile size_t huge = -20;
    printf("%d %d\n", malloc(huge) == NULL, calloc(huge, huge) == NULL);
}

static int by_first_byte(const void *a, const void *b) {
    return *(const unsigned char *)a - *(const unsigned char *)b;
}

static void sort(size_t count, size_t size) {
    unsigned char *items = malloc(count * size + 1), key = 77;
    for (size_t i = 0; i < count * size; i++) items[i] = rand();
    qsort(items, count, size, by_first_byte);
    for (size_t i = 0; i < count * size; i++) mix(items[i]);
    mix(bsearch(&key, items, count, size, by_first_byte) != NULL);
}

static jmp_buf jump;

static void farewell(void) { puts("handler"); }
__attribute__((constructor)) static void before(void) { puts("constructor"); }
__attribute__((destructor)) static void after(void) { puts("destructor"); }

int main(void) {
    for (int i = 0; i < 2000; i++) move_at_random();
    report("memory");
    for (int i = 0; i < 3000; i++) search_at_random();
    report("strings");
    for (int c = EOF; c < 256; c++) {
#define CLASS(name) mix(!name(c)), mix(!(name)(c))
        CLASS(isalpha), CLASS(isupper), CLASS(islower), CLASS(isdigit), CLASS(isxdigit), CLASS(isalnum),
            CLASS(isspace);
        CLASS(isblank), CLASS(isgraph), CLASS(isprint), CLASS(ispunct), CLASS(iscntrl), mix((tolower)(c)),
            mix((toupper)(c));
    }
    report("classes");
    churn();
    sort(0, 4), sort(1000, 4), srand(99), sort(333, 7);
    report("sorting");

    volatile int jumps = 0;
    if (setjmp(jump) == 5) printf("%d jumps\n", jumps);
    else longjmp(jump, ++jumps < 3 ? 0 : 5);

    static uint64_t wide = 5, expected = 12;
    static uint8_t narrow = 250;
    mix(__atomic_fetch_add(&wide, 7, __ATOMIC_SEQ_CST)), mix(__sync_fetch_and_xor(&narrow, 9));
    mix(__atomic_compare_exchange_n(&wide, &expected, UINT64_MAX / 3, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
    mix(__sync_val_compare_and_swap(&narrow, 243, 1)), mix(wide), mix(narrow);
    static struct {
        char text[20];
    } large = {"before"}, replacement = {"after"}, seen;
    for (int attempt = 0; attempt < 2; attempt++) {
        mix(__atomic_compare_exchange(&large, &seen, &replacement, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
    }
    report(large.text), report(seen.text);
    for (int i = 0; i < 70; i++) atexit(farewell);
}
