// Seeded inputs and a running checksum for programs that must print the same on every target.
#define _GNU_SOURCE
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static uint32_t state = 1, checksum;

static inline uint32_t next(void) {
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

static inline uint32_t below(uint32_t limit) { return next() % limit; }

// Runs of zeros and ones provoke ties and carries.
static inline uint64_t random_bits(void) {
    uint64_t bits = next();
    bits = bits << 32 | next();
    for (int runs = below(4); runs; runs--) {
        uint64_t run = UINT64_MAX >> below(64);
        run <<= below(64);
        bits = below(2) ? bits | run : bits & ~run;
    }
    return bits;
}

static inline uint64_t bits_of(double x) {
    return (union {
               double x;
               uint64_t bits;
           }){x}
        .bits;
}

// Not a NaN, whose sign and payload differ among machines.
static inline double random_double(void) {
    uint64_t bits = random_bits();
    if (below(4)) bits = (bits & 0x800fffffffffffff) | (uint64_t)(1023 - 20 + below(50)) << 52;
    double x = (union {
                   uint64_t bits;
                   double x;
               }){bits}
                   .x;
    return x == x ? x : 0;
}

static inline void mix(uint64_t value) {
    checksum = ((checksum << 5 | checksum >> 27) ^ value) + (value >> 32);
}
static inline void mix_float(double x) { mix(x == x ? bits_of(x) : 1); }
static inline void report(const char *name) { printf("%s %08x\n", name, (unsigned)checksum); }
