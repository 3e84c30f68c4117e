// The kernels that `cargo ci gpu` times. Each reads `side * side` small whole numbers, so that every order of
// adding gives the same sums, and writes to as many zeros.
#include "cuda.h"

constexpr int BLOCK = 256, TILE = 16, WARP = 32;

static __device__ int place() { return blockIdx.x * blockDim.x + threadIdx.x; }

KERNEL saxpy(const float *in, float *out, int side) {
  if (int i = place(); i < side * side) out[i] += 2.5f * in[i];
}

KERNEL reduction(const float *in, int *out, int side) {
  __shared__ int sums[BLOCK / WARP];
  int sum = place() < side * side ? in[place()] : 0;
  for (int step = WARP / 2; step; step /= 2) sum += __nvvm_shfl_sync_down_i32(~0u, sum, step, WARP - 1);
  if (threadIdx.x % WARP == 0) sums[threadIdx.x / WARP] = sum;
  __syncthreads();
  if (threadIdx.x) return;
  for (int warp = 1; warp < BLOCK / WARP; warp++) sum += sums[warp];
  __atomic_fetch_add(out, sum, __ATOMIC_RELAXED);
}

KERNEL scan(const float *in, float *out, int side) {
  __shared__ float sums[2][BLOCK];
  int own = threadIdx.x, now = 0;
  sums[now][own] = place() < side * side ? in[place()] : 0;
  for (int step = 1; step < BLOCK; step *= 2, now ^= 1) {
    __syncthreads();
    sums[now ^ 1][own] = sums[now][own] + (own >= step ? sums[now][own - step] : 0);
  }
  if (place() < side * side) out[place()] = sums[now][own];
}

KERNEL histogram(const float *in, int *out, int side) {
  __shared__ int bins[BLOCK];
  bins[threadIdx.x] = 0;
  __syncthreads();
  if (place() < side * side) __atomic_fetch_add(&bins[int(in[place()]) % BLOCK], 1, __ATOMIC_RELAXED);
  __syncthreads();
  if (int count = bins[threadIdx.x]) __atomic_fetch_add(&out[threadIdx.x], count, __ATOMIC_RELAXED);
}

KERNEL stencil(const float *__restrict__ in, float *__restrict__ out, int side) {
  int x = place(), y = blockIdx.y * blockDim.y + threadIdx.y, i = y * side + x;
  if (x > 0 && y > 0 && x < side - 1 && y < side - 1)
    out[i] = 0.5f * in[i] + 0.125f * (in[i - 1] + in[i + 1] + in[i - side] + in[i + side]);
}

KERNEL product(const float *in, float *out, int side) {
  __shared__ float left[TILE][TILE], right[TILE][TILE];
  int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = place();
  float sum = 0;
  for (int start = 0; start < side; start += TILE) {
    left[y][x] = in[row * side + start + x];
    right[y][x] = in[(start + y) * side + column];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  out[row * side + column] = sum;
}
