// Tensor cores, fed by asynchronous copies.
#include "cuda.h"

#if __CUDA_ARCH__ >= 800
#define SHARED __attribute__((address_space(3)))
#define GLOBAL __attribute__((address_space(1)))
struct Two { int first, second; };
struct Four { int a, b, c, d; };

__device__ Four load_four(SHARED void *) __asm("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3");
__device__ Two load_two(SHARED void *) __asm("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p3");
__device__ float4 multiply(int, int, int, int, int, int, float, float, float, float)
    __asm("llvm.nvvm.mma.m16n8k16.row.col.bf16");

KERNEL tile(float4 *out, const char *in, int steps) {
  alignas(16) __shared__ char staged[1024];
  float4 sum = {};
  for (int step = 0; step < steps; step++) {
    SHARED char *mine = (SHARED char *)staged + 16 * threadIdx.x;
    __nvvm_cp_async_ca_shared_global_16(mine, (const GLOBAL char *)in + 1024 * step + 16 * threadIdx.x);
    __nvvm_cp_async_commit_group();
    __nvvm_cp_async_wait_group(0);
    __syncthreads();
    Four a = load_four(mine);
    Two b = load_two(mine + 512);
    sum = multiply(a.a, a.b, a.c, a.d, b.first, b.second, sum.x, sum.y, sum.z, sum.w);
  }
  out[threadIdx.x] = sum;
}
#endif

#if __CUDA_ARCH__ >= 700
KERNEL fragments(float *out, const int *left, const int *right) {
  int a[8], b[8];
  float c[8] = {};
  __hmma_m16n16k16_ld_a(a, left, 16, 0);
  __hmma_m16n16k16_ld_b(b, right, 16, 1);
  __hmma_m16n16k16_mma_f32f32(c, a, b, c, 1, 0);
  __hmma_m16n16k16_st_c_f32(out, c, 16, 0);
}
#endif
