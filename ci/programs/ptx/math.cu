// NVIDIA's math library, which asks `__nvvm_reflect` about the chip, beside LLVM's own math intrinsics.
#include "cuda.h"

extern "C" {
__device__ float __nv_sinf(float), __nv_tanhf(float), __nv_sqrtf(float), __nv_powf(float, float);
__device__ double __nv_cos(double), __nv_erf(double), __nv_lgamma(double), __nv_rsqrt(double);
__device__ int __nv_clzll(long long), __nv_float2int_rd(float);
}

KERNEL library(float *f, double *d) {
  f[0] = __nv_sinf(f[1]) + __nv_tanhf(f[2]) + __nv_sqrtf(f[3]) + __nv_powf(f[4], f[5]);
  d[0] = __nv_cos(d[1]) + __nv_erf(d[2]) + __nv_lgamma(d[3]) + __nv_rsqrt(d[4]);
  d[1] = __nv_clzll(d[5]) + __nv_float2int_rd(f[6]);
}

KERNEL runtime(float *f, double *d) {
  f[0] = __builtin_elementwise_exp(f[1]) + __builtin_elementwise_sin(f[2]);
  d[0] = __builtin_elementwise_pow(d[1], d[2]) + __builtin_elementwise_log(d[3]);
}
