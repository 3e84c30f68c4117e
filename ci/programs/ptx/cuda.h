// What these programs need of CUDA's headers.
#include <__clang_cuda_builtin_vars.h>

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define KERNEL extern "C" __global__ void

struct alignas(16) float4 { float x, y, z, w; };
extern "C" __device__ int printf(const char *, ...);
extern "C" __device__ void __cxa_pure_virtual() { __builtin_trap(); }
