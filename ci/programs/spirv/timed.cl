// The kernels that the benchmark times. Each has up to WORDS threads in groups of GROUP, reads random words, and
// writes one for each thread. Their arithmetic is exact or uncontracted, so all compilers give the same bits.
#pragma OPENCL FP_CONTRACT OFF

enum { SIDE = 128, GROUP = 256, WORDS = SIDE * SIDE };

#define KERNEL(name) kernel void name(global const uint *restrict in, global uint *restrict out)

KERNEL(matrix_product) {
  int row = get_global_id(0) / SIDE, column = get_global_id(0) % SIDE;
  float sum = 0;
  for (int k = 0; k < SIDE; k++) sum += (float)(in[row * SIDE + k] & 15) * (float)(in[k * SIDE + column] & 15);
  out[get_global_id(0)] = sum;
}

KERNEL(escape_time) {
  int place = get_global_id(0), steps = 0;
  float2 c = (float2)(place % SIDE, place / SIDE) * (2.0f / SIDE) - (float2)(1.5f, 1), z = 0;
  for (; steps < 256 && z.x * z.x + z.y * z.y < 4; steps++) z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
  out[place] = steps;
}

static uint4 mix_lanes(uint4 state, uint key) {
  state.x = rotate(state.x + state.y, 7u) ^ key;
  state.z = rotate(state.z ^ state.w, 11u) + state.x;
  state.w = (state.w & state.y | ~state.w & state.z) + (uint)((ulong)state.x * 0x9e3779b1u >> 32);
  return state.yzwx;
}

KERNEL(hash_rounds) {
  uint4 state = in[get_global_id(0)] + (uint4)(0, 1, 2, 3);
  for (uint round = 0; round < 256; round++) state = mix_lanes(state, round);
  out[get_global_id(0)] = state.x ^ state.y ^ state.z ^ state.w;
}

// Each group sorts its words several times over, in local memory.
KERNEL(bitonic_sort) {
  local uint words[GROUP];
  uint me = get_local_id(0), word = in[get_global_id(0)];
  for (int pass = 0; pass < 2; pass++) {
    word *= 0x2545f491;
    for (uint run = 2; run <= GROUP; run *= 2)
      for (uint gap = run / 2; gap; gap /= 2) {
        words[me] = word;
        barrier(CLK_LOCAL_MEM_FENCE);
        word = !(me & run) == !(me & gap) ? min(word, words[me ^ gap]) : max(word, words[me ^ gap]);
        barrier(CLK_LOCAL_MEM_FENCE);
      }
  }
  out[get_global_id(0)] = word;
}

// The median of the bytes in a window, from a private histogram.
KERNEL(median_filter) {
  int row = get_global_id(0) / SIDE, column = get_global_id(0) % SIDE, level = 0;
  ushort counts[64] = {0};
  global const uchar *bytes = (global const uchar *)in;
  for (int y = row - 5; y <= row + 5; y++)
    for (int x = column - 5; x <= column + 5; x++) counts[bytes[clamp(y * SIDE + x, 0, WORDS - 1)] / 4]++;
  for (int below = 0; below + counts[level] <= 60; level++) below += counts[level];
  out[get_global_id(0)] = level;
}

typedef struct {
  float3 place, speed;
} Particle;

static Particle particle(uint word) {
  float4 bytes = convert_float4(as_uchar4(word));
  return (Particle){bytes.xyz, bytes.wzy / 64};
}

// Particles drift away from the first few of their group.
KERNEL(particles) {
  local Particle all[GROUP];
  Particle mine = all[get_local_id(0)] = particle(in[get_global_id(0)]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int other = 0; other < 32; other++) {
    float3 gap = mine.place - all[other].place;
    mine.speed += gap / (1 + gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
    mine.place += mine.speed - all[other].speed;
  }
  out[get_global_id(0)] = as_uint(mine.place.x) ^ as_uint(mine.place.y) ^ as_uint(mine.place.z);
}

constant ulong PRIMES[8] = {0xffffffffffffffc5, 0x1fffffffffffffff, 4294967291, 2147483647, 65521, 8191, 251, 127};

// Each thread interprets the bytes that follow its word, on a private stack.
KERNEL(stack_machine) {
  ulong stack[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  uint top = 0;
  global const uchar *code = (global const uchar *)in + get_global_id(0);
  for (int step = 0; step < 32; step++) {
    ulong value = stack[top];
    switch (code[step] % 7) {
      case 0: stack[top = (top + 1) % 8] = code[step]; break;
      case 1: stack[top = (top + 7) % 8] += value; break;
      case 2: stack[top] = value * PRIMES[code[step] / 32]; break;
      case 3: stack[top] = value << 13 | value >> 51; break;
      case 4: stack[top] = value ^ popcount(value); break;
      case 5: step += value & 1; break;
      default: stack[(top + 4) % 8] ^= value / 10;
    }
  }
  out[get_global_id(0)] = stack[top] ^ stack[top] >> 32;
}
