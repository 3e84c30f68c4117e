/* Drives LZ4: packs made-up text into frames with the fast and the thorough compressors, and unpacks them. */

#include <stdio.h>
#include <string.h>

#include "lz4frame.h"
#include "sample.h"

enum { SIZE = 96 * 1024 };

static unsigned char text[SIZE], packed[2 * SIZE], unpacked[SIZE];

static int round_trip(int level, size_t size) {
    LZ4F_preferences_t settings = {.compressionLevel = level};
    settings.frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled;
    size_t length = LZ4F_compressFrame(packed, sizeof packed, text, size, &settings), restored = SIZE;
    LZ4F_dctx *decoder;
    if (LZ4F_isError(length) || LZ4F_createDecompressionContext(&decoder, LZ4F_VERSION))
        return 0;
    /* LZ4 hashes words as they lie in memory, so the exact length depends on the byte order. */
    printf("level %d: %zu bytes shrink to %zu tenths\n", level, size, 10 * length / size);
    memset(unpacked, 0, SIZE);
    size_t wanted = LZ4F_decompress(decoder, unpacked, &restored, packed, &length, NULL);
    LZ4F_freeDecompressionContext(decoder);
    return wanted == 0 && restored == size && memcmp(text, unpacked, size) == 0;
}

int main(void) {
    make_text(text, SIZE);
    return !(round_trip(-3, SIZE) && round_trip(1, SIZE) && round_trip(3, SIZE) && round_trip(6, SIZE / 2) &&
             round_trip(10, SIZE / 8));
}
