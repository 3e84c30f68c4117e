/* Drives bzip2: compresses made-up text with each of its two sorts, and unpacks it with each of its decoders. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bzlib.h"
#include "sample.h"

enum { SIZE = 64 * 1024 };

static unsigned char text[SIZE], packed[2 * SIZE], unpacked[SIZE];

void bz_internal_error(int code) {
    exit(code);
}

static int round_trip(unsigned size, int small) {
    unsigned length = sizeof packed, restored = SIZE;
    if (BZ2_bzBuffToBuffCompress((char *)packed, &length, (char *)text, size, 1, 0, 0) != BZ_OK)
        return 0;
    printf("%u bytes become %u, checksum %08x\n", size, length, checksum(0, packed, length));
    memset(unpacked, 0, SIZE);
    return BZ2_bzBuffToBuffDecompress((char *)unpacked, &restored, (char *)packed, length, small, 0) == BZ_OK &&
           restored == size && memcmp(text, unpacked, size) == 0;
}

int main(void) {
    make_text(text, SIZE);
    /* A block under 10,000 bytes takes the fallback sort. */
    return !(round_trip(SIZE, 0) && round_trip(9000, 1));
}
