// OpenCL C's own features: generic pointers, variables of the program, structs by value, and loops with hints.

typedef struct {
    uchar tag;
    uint3 triple;
    union {
        float real;
        short halves[2];
    };
    global const uint *source;
} Record;

typedef struct __attribute__((packed)) {
    char tag;
    long wide;
    short tail[3];
} Packed;

global uint counts[THREADS] = {1, 2, 3};
global uint *global second = &counts[1];
constant Packed TABLE[2] = {{1, -2, {3, 4, 5}}, {-6, 1L << 40, {7}}};
constant char *constant WORDS[3] = {"one", "three", "five" + 1};

__attribute__((noinline)) uint bump(uint *word) {
    return ++*word + (to_global(word) != 0) + 2 * (to_local(word) != 0) + 4 * (to_private(word) != 0);
}

__attribute__((noinline)) Record change(Record record, bool deeply) {
    record.triple = deeply ? record.triple.zxy + record.source[record.tag] : ~record.triple;
    record.halves[deeply] = record.tag;
    return record;
}

PROBE(pointers) {
    BEGIN;
    local uint shared[GROUP];
    uint own = a, *choices[] = {&own, shared + lane, scratch + id};
    shared[lane] = b;
    for (uint turn = 0; turn < 4; turn++) NOTE(bump(choices[(c + turn) % 3]));
    NOTE(own), NOTE(shared[lane]), NOTE(*second), NOTE(counts[a % 4]), NOTE(choices[a % 3] == &own);
    NOTE(TABLE[a & 1].tail[b % 3]), NOTE64(TABLE[b & 1].wide), NOTE(WORDS[c % 3][a % 3]);
}

PROBE(records) {
    BEGIN;
    const Record first = {a & 63, (uint3)(a, b, c), {(float)c}, in}, next = change(first, b & 1);
    NOTE128((uint4)(next.triple, first.triple.x)), NOTE_BITS(next.real);
    ((global Packed *)scratch)[id] = TABLE[c & 1];
}

PROBE(loops) {
    BEGIN;
    uint sum = 0, digits[10] = {0};
#pragma unroll 4
    for (uint turn = 0; turn < a % 50; turn++) sum = sum * 3 + in[turn];
#pragma nounroll
    for (uint rest = b; rest; rest /= 10) {
        if (rest % 7 == 0) continue;
        if (rest % 31 == 0) break;
#pragma unroll
        for (uint inner = rest % 3; inner < c % 5; inner++) digits[rest % 10] += inner;
    }
    switch (c % 6) {
    case 0: sum ^= a;
    case 1: case 4: sum += digits[1]; break;
    case 3: sum = rotate(sum, b);
    }
    NOTE(sum), NOTE(digits[a % 10]);
}
