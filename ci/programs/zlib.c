/* Drives zlib: compresses made-up text in several ways, prints checksums, and inflates it again. */

#include <stdio.h>
#include <string.h>

#include "sample.h"
#include "zlib.h"

enum { SIZE = 96 * 1024, STEP = 1000 };

static unsigned char text[SIZE], packed[2 * SIZE], unpacked[SIZE];

static int round_trip(int level, int window, int strategy) {
    z_stream out = {.next_in = text, .avail_in = SIZE, .next_out = packed, .avail_out = sizeof packed};
    if (deflateInit2(&out, level, Z_DEFLATED, window, 8, strategy) != Z_OK ||
        deflate(&out, Z_FINISH) != Z_STREAM_END || deflateEnd(&out) != Z_OK)
        return 0;
    printf("level %d, window %d, strategy %d: %lu bytes, crc %08lx, adler %08lx\n", level, window, strategy,
           out.total_out, crc32(0, packed, out.total_out), adler32(1, packed, out.total_out));

    /* Small steps reach the decoder's slow paths as well as its fast one. */
    memset(unpacked, 0, SIZE);
    z_stream in = {.next_in = packed, .avail_in = out.total_out, .next_out = unpacked};
    int status = inflateInit2(&in, window);
    while (status == Z_OK) {
        in.avail_out = SIZE - in.total_out < STEP ? SIZE - in.total_out : STEP;
        status = inflate(&in, Z_NO_FLUSH);
    }
    return status == Z_STREAM_END && inflateEnd(&in) == Z_OK && memcmp(text, unpacked, SIZE) == 0;
}

int main(void) {
    static const int ways[][3] = {
        {0, 15, Z_DEFAULT_STRATEGY}, {1, 15, Z_DEFAULT_STRATEGY}, {6, 31, Z_DEFAULT_STRATEGY},
        {9, -12, Z_FILTERED},        {6, 15, Z_HUFFMAN_ONLY},     {6, 15, Z_RLE},
        {4, 15, Z_FIXED},
    };
    make_text(text, SIZE);
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        if (!round_trip(ways[i][0], ways[i][1], ways[i][2]))
            return 1;
    uLongf length = SIZE;
    packed[100] ^= 1;
    printf("damaged: %s\n", zError(uncompress(unpacked, &length, packed, sizeof packed)));
    printf("done\n");
    return 0;
}
