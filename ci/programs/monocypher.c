/* Drives Monocypher, which is mostly 64-bit arithmetic: hashes, a cipher with its tag, Argon2 and a signature. */

#include <stdio.h>
#include <string.h>

#include "monocypher.h"
#include "sample.h"

enum { SIZE = 32 * 1024, BLOCKS = 64, HASHES = 8 };

static uint8_t text[SIZE], sealed[SIZE], opened[SIZE];
static uint64_t work[BLOCKS * 128];

static void show(const char *what, const uint8_t *bytes, size_t size) {
    printf("%s ", what);
    for (size_t i = 0; i < size; i++)
        printf("%02x", bytes[i]);
    printf("\n");
}

int main(void) {
    static uint8_t hash[64], key[32], tag[16], secret[64], public[32], signature[64];
    make_text(text, SIZE);
    for (int round = 0; round < HASHES; round++)
        crypto_blake2b_keyed(hash, sizeof hash, hash, sizeof hash, text, SIZE);
    show("BLAKE2b", hash, sizeof hash);

    crypto_argon2_config cost = {.algorithm = CRYPTO_ARGON2_ID, .nb_blocks = BLOCKS, .nb_passes = 2, .nb_lanes = 1};
    crypto_argon2_inputs inputs = {.pass = text, .pass_size = 20, .salt = hash, .salt_size = 16};
    crypto_argon2(key, sizeof key, work, cost, inputs, crypto_argon2_no_extras);
    show("Argon2", key, sizeof key);

    crypto_aead_lock(sealed, tag, key, hash, NULL, 0, text, SIZE);
    show("Poly1305", tag, sizeof tag);
    if (crypto_aead_unlock(opened, tag, key, hash, NULL, 0, sealed, SIZE) || memcmp(text, opened, SIZE))
        return 1;

    crypto_eddsa_key_pair(secret, public, key);
    crypto_eddsa_sign(signature, secret, text, SIZE);
    show("EdDSA", signature, sizeof signature);
    return 0;
}
