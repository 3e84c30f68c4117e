// C++ on a GPU: virtual calls, recursion, variadics, objects by value, and variables in every space.
#include "cuda.h"

struct Shape {
  __device__ virtual float area() const = 0;
};
struct Square : Shape {
  float side;
  __device__ Square(float side) : side(side) {}
  __device__ float area() const override { return side * side; }
};
struct Disc : Shape {
  float radius;
  __device__ Disc(float radius) : radius(radius) {}
  __device__ float area() const override { return 3.14159f * radius * radius; }
};

struct Link { const Link *next; int weight; };
extern __device__ const Link second;
__device__ const Link first = {&second, 1}, second = {&first, 2};
struct __attribute__((packed)) Tagged { char tag; const Link *link; };
__constant__ float weights[3] = {0.25f, 0.5f, 0.25f};
extern __shared__ float staged[];

struct Grid { int width, strides[3]; float *cells; };

__device__ __attribute__((noinline)) float measure(const Shape &shape) { return shape.area(); }
__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

__device__ __attribute__((noinline)) double total(int count, ...) {
  __builtin_va_list rest;
  __builtin_va_start(rest, count);
  double sum = 0;
  while (count--) sum += __builtin_va_arg(rest, double);
  __builtin_va_end(rest);
  return sum;
}

KERNEL calls(float *out, int n, Tagged tagged) {
  Square square(n);
  Disc disc(n);
  out[threadIdx.x] = measure(n & 1 ? (Shape &)square : disc) + fibonacci(n) + total(2, 1.5, 2.5);
  printf("%d %f %s\n", tagged.link->weight + (n ? first : second).next->weight, out[0], "done");
}

KERNEL __launch_bounds__(256, 2) blur(Grid grid, const float *__restrict__ in, int axis) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, step = grid.strides[axis];
  staged[threadIdx.x] = in[i * step];
  __syncthreads();
  if (threadIdx.x > 0 && i + 1 < grid.width)
    for (int tap = 0; tap < 3; tap++) grid.cells[i] += weights[tap] * staged[threadIdx.x + tap - 1];
}

KERNEL scale(float4 *points, const float4 *__restrict__ from, float by, unsigned __int128 *wide) {
  float4 point = from[threadIdx.x];
  points[threadIdx.x] = {point.x * by, point.y * by, point.z * by, point.w + by};
  wide[0] = wide[1] * wide[2] / wide[3];
}

KERNEL stencil(float *out, const float *in, int width, int steps) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; steps > 0; steps--, i += width)
    out[i] = in[i - 2] + in[i - 1] + in[i + 1] + in[i + 2] + in[i - width] + in[i + width];
}

KERNEL product(float *c, const float *a, const float *b, int n) {
  int row = blockIdx.y * blockDim.y + threadIdx.y, column = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}
