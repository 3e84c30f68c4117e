// A CUDA kernel that needs no toolkit. It is only compiled.
__attribute__((constant)) float weights[4] = {0.25f, 0.5f};
__attribute__((device)) unsigned finished;

__attribute__((global)) __attribute__((launch_bounds(128))) void blur(float *out, const float *__restrict__ in) {
  __attribute__((shared)) float tile[128];
  int lane = __nvvm_read_ptx_sreg_tid_x();
  tile[lane] = in[lane];
  __syncthreads();
#pragma unroll 2
  for (int i = 0; i < lane; i++) out[lane] += tile[i] * weights[i & 3];
  asm volatile("membar.gl;");
  __atomic_fetch_add(&finished, 1, __ATOMIC_RELAXED);
}
