/* Made-up data for the drivers, and a checksum of what they make of it. */

#pragma once
#include <stddef.h>

/* The next number of a sequence whose high bits are the good ones. */
static inline unsigned next_random(unsigned *state) {
    return *state = *state * 1664525 + 1013904223;
}

/* Words, with a stray byte now and then, so that there are both matches and literals. */
static inline void make_text(unsigned char *text, size_t size) {
    static const char *const words[] = {"hull ", "float ", "boom ", "paddle ", "sail, ", "reef.\n", "the ", "lagoon "};
    unsigned state = 1;
    for (size_t at = 0; at < size;) {
        for (const char *letter = words[next_random(&state) >> 29]; *letter && at < size; letter++)
            text[at++] = *letter;
        if ((state >> 20 & 7) == 0)
            text[at - 1] = state >> 8;
    }
}

static inline unsigned checksum(unsigned sum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        sum = (sum << 5 | sum >> 27) + ((const unsigned char *)bytes)[i];
    return sum;
}
