// Shuffles, votes, barriers, atomics, halves and inline PTX, as far as the chip has them.
#include "cuda.h"

typedef _Float16 half2 __attribute__((ext_vector_type(2)));

KERNEL reduce(int *out, const int *in) {
  __shared__ int sums[32];
  int sum = in[threadIdx.x];
  for (int distance = 16; distance > 0; distance /= 2) sum += __nvvm_shfl_sync_down_i32(-1, sum, distance, 31);
  if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = sum;
  if (__nvvm_bar0_or(sum < 0) && __nvvm_vote_ballot_sync(-1, sum > 9)) __nvvm_atom_add_gen_i(out, sums[1]);
#if __CUDA_ARCH__ >= 700
  out[1] = __nvvm_match_any_sync_i32(-1, sum);
#endif
#if __CUDA_ARCH__ >= 800
  out[2] = __nvvm_redux_sync_max(sum, -1);
#endif
}

KERNEL atomics(long *counts, double *sum, unsigned char *flag, short *turn, _Float16 *small) {
  __atomic_fetch_add(sum, 1.0, __ATOMIC_RELAXED);
  __atomic_fetch_add(small, 1, __ATOMIC_RELAXED);
  __atomic_fetch_or(flag, 4, __ATOMIC_ACQ_REL);
  while (__atomic_load_n(turn, __ATOMIC_ACQUIRE) != (short)blockIdx.x) {}
  __atomic_fetch_nand(counts, 3, __ATOMIC_SEQ_CST);
  __atomic_exchange_n(turn, 0, __ATOMIC_RELEASE);
  __nvvm_membar_gl();
}

KERNEL halves(half2 *pairs, __bf16 *brains, int *whole) {
  pairs[0] = __builtin_elementwise_max(__builtin_elementwise_abs(pairs[1] * pairs[2] + pairs[3]), -pairs[4]);
  brains[0] = brains[1] * brains[2] + (__bf16)whole[0];
  whole[1] = (int)brains[3] + (pairs[5].x < pairs[5].y) + (int)__builtin_floorf16(pairs[6].y);
}

KERNEL carries(unsigned *words, const float *in) {
  unsigned low = words[0], high, lane;
  asm("add.cc.u32 %0, %0, %2; addc.u32 %1, %3, 0;" : "+r"(low), "=r"(high) : "r"(words[1]), "n"(7));
  asm volatile("{ .reg .u32 t; mov.u32 t, %%laneid; shl.b32 %0, t, 1; }" : "=r"(lane));
  words[lane] = low ^ high ^ (unsigned)__nvvm_ldg_f(in);
}
