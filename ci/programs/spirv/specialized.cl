// A kernel with specialization constants of three sizes.
#define SPECIALIZED(type) type __attribute__((overloadable)) __spirv_SpecConstant(int id, type otherwise)
SPECIALIZED(bool);
SPECIALIZED(int);
SPECIALIZED(double);

kernel void specialized(global double *out) {
  *out = __spirv_SpecConstant(2, (bool)true) ? 0 : __spirv_SpecConstant(7, 3) + __spirv_SpecConstant(9, 1.5);
}
