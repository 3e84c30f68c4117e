/* Drives the GSM speech codec, which is 16-bit fixed point: encodes a made-up voice and decodes it again. */

#include <stdio.h>

#include "gsm.h"
#include "sample.h"

enum { FRAMES = 24, SAMPLES = 160 };

int main(void) {
    gsm encoder = gsm_create(), decoder = gsm_create();
    unsigned state = 1, sum = 0;
    int phase = 0, level = 0;
    for (int number = 0; number < FRAMES; number++) {
        static gsm_signal signal[SAMPLES];
        static gsm_frame frame;
        /* A sawtooth of rising pitch with some noise, smoothed. */
        for (int i = 0; i < SAMPLES; i++) {
            phase = (phase + 900 + 40 * number) & 0xffff;
            level += ((phase >> 2) - 8192 + (int)(next_random(&state) >> 22) - level) >> 1;
            signal[i] = level;
        }
        gsm_encode(encoder, signal, frame);
        if (gsm_decode(decoder, frame, signal))
            return 1;
        for (int i = 0; i < SAMPLES; i++)
            sum = (sum << 1 | sum >> 31) + signal[i];
        printf("frame %08x, sound %08x\n", checksum(0, frame, sizeof frame), sum);
    }
    gsm_destroy(encoder);
    gsm_destroy(decoder);
    return 0;
}
