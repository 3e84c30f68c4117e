/* Drives stb's image codecs: writes a made-up picture as JPEG, which takes floats, and as PNG, and reads both. */

#include <stdio.h>
#include <string.h>

#include "../vendor/stb/stb_image.h"
#include "../vendor/stb/stb_image_write.h"
#include "sample.h"

enum { WIDTH = 96, HEIGHT = 80, CHANNELS = 3, SIZE = WIDTH * HEIGHT * CHANNELS };

static unsigned char picture[SIZE], file[2 * SIZE];
static int length;

static void append(void *context, void *bytes, int size) {
    memcpy(file + length, bytes, size);
    length += size;
}

/* Decodes the file, and empties it for the next. */
static int read_back(const char *format) {
    int width, height, channels;
    unsigned char *pixels = stbi_load_from_memory(file, length, &width, &height, &channels, CHANNELS);
    if (!pixels || width != WIDTH || height != HEIGHT)
        return 0;
    printf("%s: %d bytes, checksum %08x; pixels %08x\n", format, length, checksum(0, file, length),
           checksum(0, pixels, SIZE));
    stbi_image_free(pixels);
    length = 0;
    return 1;
}

int main(void) {
    unsigned state = 1;
    unsigned char *pixel = picture;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            *pixel++ = 2 * x + (next_random(&state) >> 30);
            *pixel++ = (x ^ y) & 16 ? 3 * y : 200;
            *pixel++ = x + y;
        }
    return !(stbi_write_jpg_to_func(append, NULL, WIDTH, HEIGHT, CHANNELS, picture, 80) && read_back("JPEG") &&
             stbi_write_png_to_func(append, NULL, WIDTH, HEIGHT, CHANNELS, picture, 0) && read_back("PNG"));
}
