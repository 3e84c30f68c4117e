// The conversions that machines with float and double still lack.
#include "convert_float.h"

#define INTEGER_WIDTH 128
#include "convert_integer.h"

PUBLIC real HELPER(__extendhf, 2)(_Float16 x) { return extend(bit_cast(u16, x), HALF); }
PUBLIC real HELPER(__extendbf, 2)(__bf16 x) { return extend(bit_cast(u16, x), BFLOAT); }
PUBLIC _Float16 HELPER(__trunc, hf2)(real x) { return bit_cast(_Float16, (u16)narrow(x, HALF)); }
PUBLIC __bf16 HELPER(__trunc, bf2)(real x) { return bit_cast(__bf16, (u16)narrow(x, BFLOAT)); }

#if WIDTH == 128
#define INTEGER_WIDTH 32
#include "convert_integer.h"
#define INTEGER_WIDTH 64
#include "convert_integer.h"

PUBLIC real __extendsftf2(float x) { return extend(bit_cast(u32, x), SINGLE); }
PUBLIC real __extenddftf2(double x) { return extend(bit_cast(u64, x), DOUBLE); }
PUBLIC float __trunctfsf2(real x) { return bit_cast(float, (u32)narrow(x, SINGLE)); }
PUBLIC double __trunctfdf2(real x) { return bit_cast(double, (u64)narrow(x, DOUBLE)); }
#endif
