// A small kernel, whose compile time is mostly the compiler's start-up.
kernel void saxpy(global float *y, global const float *x, float a, uint count) {
  for (size_t i = get_global_id(0); i < count; i += get_global_size(0))
    y[i] += a * x[i];
}
