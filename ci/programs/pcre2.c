/* Drives PCRE2: compiles patterns of several kinds, and finds all their matches with both of its matchers. */

#include <stdio.h>

#include "pcre2.h"
#include "sample.h"

enum { SIZE = 8 * 1024, COMPILATIONS = 20, WORKSPACE = 1000 };

static unsigned char text[SIZE];

static const char *const patterns[] = {
    "lagoon|paddle|reef",
    "(?i)\\bS[AEIOU]+L\\b, (?:THE )?\\w+",
    "\\b(\\w+) \\1\\b",
    "(?m)^(?<first>\\w+)(?: \\w+){2,5}?\\.$",
    "(?<=the )[^\\s,.]{4,}(?! boom)",
    "[[:^print:]]|\\p{Lu}",
    "(h(?:[^ht]++|(?1))*t)",
};

static pcre2_code *compile(const char *pattern) {
    int error;
    PCRE2_SIZE place;
    return pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, 0, &error, &place, NULL);
}

static void find_all(const pcre2_code *code, int automaton) {
    static int workspace[WORKSPACE];
    pcre2_match_data *match = pcre2_match_data_create(16, NULL);
    PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(match), at = 0;
    unsigned count = 0, sum = 0;
    int status;
    while ((status = automaton ? pcre2_dfa_match(code, text, SIZE, at, 0, match, NULL, workspace, WORKSPACE)
                               : pcre2_match(code, text, SIZE, at, 0, match, NULL)) >= 0) {
        count++;
        sum = checksum(sum, text + bounds[0], bounds[1] - bounds[0]);
        at = bounds[1];
    }
    printf("  %u matches, checksum %08x, then status %d\n", count, sum, status);
    pcre2_match_data_free(match);
}

int main(void) {
    make_text(text, SIZE);
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        for (int round = 1; round < COMPILATIONS; round++)
            pcre2_code_free(compile(patterns[i]));
        pcre2_code *code = compile(patterns[i]);
        if (!code)
            return 1;
        printf("%s\n", patterns[i]);
        find_all(code, 0);
        find_all(code, 1);
        pcre2_code_free(code);
    }
    return 0;
}
