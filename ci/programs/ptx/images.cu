// Textures and surfaces, through the intrinsics that CUDA's headers have no built-ins for.
#include "cuda.h"

typedef unsigned long long Handle;
#define NVVM(name) __asm("llvm.nvvm." name)

__device__ float4 fetch(Handle, float, float) NVVM("tex.unified.2d.v4f32.f32");
__device__ float4 fetch_level(Handle, int, float, float, float) NVVM("tex.unified.2d.array.level.v4f32.f32");
__device__ float4 fetch_volume(Handle, int, int, int) NVVM("tex.unified.3d.v4f32.s32");
__device__ float4 gather(Handle, float, float) NVVM("tld4.unified.g.2d.v4f32.f32");
__device__ int width_of(Handle) NVVM("txq.width");
__device__ short read_byte(Handle, int, int) NVVM("suld.2d.i8.clamp");
__device__ void write_pair(Handle, int, int, int, int, int) NVVM("sust.b.3d.v2i32.trap");

KERNEL resample(Handle texture, Handle surface) {
  int x = threadIdx.x, y = threadIdx.y;
  float u = (float)x / width_of(texture), v = y;
  float sum = fetch(texture, u, v).x + fetch_level(texture, x, u, v, 2).y + fetch_volume(texture, x, y, 0).z;
  write_pair(surface, 8 * x, y, 0, sum + gather(texture, u, v).w, read_byte(surface, x, y));
}
