// Calls one arithmetic helper many times: `helpers NAME COUNT`. Nothing else here needs a helper.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint32_t u32;
typedef uint64_t u64;

static u32 state = 1;

static u32 word(void) {
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

// A number with just so many bits.
static u64 number(int bits) {
    u64 high = word() | 1u << 31;
    return (high << 32 | word()) >> (64 - bits);
}

// Either sign, a full significand, and an exponent from -8 to 7.
static float single(void) {
    u32 bits = word() & 0x807fffff;
    return __builtin_bit_cast(float, bits | (119 + word() % 16) << 23);
}

static double dual(void) {
    u64 bits = number(53) << 12 >> 12;
    bits |= (u64)(word() & 1) << 63;
    return __builtin_bit_cast(double, bits | (u64)(1015 + word() % 16) << 52);
}

#define CASE(label, type, left, operator, right)        \
    if (!strcmp(argv[1], label)) {                      \
        for (int count = atoi(argv[2]); count--;) {     \
            volatile type a = left, b = right;          \
            volatile auto result = a operator b;        \
        }                                               \
        return 0;                                       \
    }

#define INTEGERS(type, width, half)                                            \
    CASE("multiply-short-" #width, type, number(half), *, number(half))        \
    CASE("multiply-full-" #width, type, number(width), *, number(width))       \
    CASE("divide-short-" #width, type, number(half), /, number(half / 2))      \
    CASE("divide-full-" #width, type, number(width), /, number(half))

#define FLOATS(type, width, make)                          \
    CASE("float-add-" #width, type, make(), +, make())      \
    CASE("float-multiply-" #width, type, make(), *, make()) \
    CASE("float-divide-" #width, type, make(), /, make())   \
    CASE("float-compare-" #width, type, make(), <, make())

int main(int argc, char **argv) {
    INTEGERS(u32, 32, 16)
    INTEGERS(u64, 64, 32)
    FLOATS(float, 32, single)
    FLOATS(double, 64, dual)
    return 1;
}
