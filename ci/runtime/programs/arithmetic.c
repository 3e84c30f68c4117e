// The helpers behind C's operators, and the math functions that have one right answer.
#include "random.h"
#include <math.h>

#define INTEGERS(type)                                        \
    ({                                                        \
        type a = random_bits(), b = random_bits();            \
        a >>= below(8 * sizeof a);                            \
        b >>= below(8 * sizeof b);                            \
        mix((uint64_t)a * b), mix((uint32_t)a * (uint32_t)b); \
        if (b && b != (type) - 1) mix(a / b), mix(a % b);     \
        mix_float((float)a), mix_float((double)a);            \
    })

#define FLOATS(type, suffix)                                                                               \
    ({                                                                                                     \
        type a = random_double(), b = random_double(), c = random_double(), whole;                         \
        int exponent = 0;                                                                                  \
        mix_float(a + b), mix_float(a - b), mix_float(a * b), mix_float(a / b), mix_float((float)a);       \
        mix((a < b) + 2 * (a <= b) + 4 * (a == b) + 8 * (a > b) + 16 * (a >= b));                          \
        if (fabs##suffix(a) < 2e9) mix((int32_t)a), mix((uint32_t)fabs(a)), mix(lround##suffix(a));        \
        if (fabs##suffix(a) < 9e18) mix((int64_t)a), mix((uint64_t)fabs(a)), mix(llrint##suffix(a));       \
        mix_float(sqrt##suffix(a)), mix_float(fmod##suffix(a, b)), mix_float(fma##suffix(a, b, c));        \
        mix_float(floor##suffix(a)), mix_float(ceil##suffix(a)), mix_float(round##suffix(a));              \
        mix_float(modf##suffix(a, &whole)), mix_float(whole), mix_float(ldexp##suffix(a, below(99) - 49)); \
        mix_float(frexp##suffix(a, &exponent)), mix(exponent), mix_float(remainder##suffix(a, b));         \
    })

// C leaves the signs of zeros and NaNs in complex results open.
static double unsigned_if_open(double x) { return x == 0 || x != x ? fabs(x) : x; }

static void print_complex(_Complex double z) {
    printf("%.12g %.12g\n", unsigned_if_open(__real__ z), unsigned_if_open(__imag__ z));
}

int main(void) {
    for (int i = 0; i < 3000; i++)
        INTEGERS(int32_t), INTEGERS(uint32_t), INTEGERS(int64_t), INTEGERS(uint64_t);
    report("integers");
    for (int i = 0; i < 2000; i++) FLOATS(float, f), FLOATS(double, );
    report("floats");

    double (*const functions[])(double) = {exp,   exp2,  expm1, log,  log2, log10,  log1p,  sin,
                                           cos,   tan,   asin,  acos, atan, sinh,   cosh,   tanh,
                                           asinh, acosh, atanh, erf,  erfc, lgamma, tgamma, cbrt};
    volatile double samples[] = {0.3, 1, 2.5, 10, 1e22};
    for (size_t i = 0; i < COUNT(samples); i++) {
        double x = samples[i];
        for (size_t f = 0; f < COUNT(functions); f++) printf("%.13g ", fabs(functions[f](x)));
        printf("%.13g %.13g %.13g %.5g %.5g\n", pow(x, 2.5), atan2(x, -2), hypot(x, 3), sinf(x),
               powf(x, 0.7f));
    }

    volatile _Complex double values[] = {__builtin_complex(1.0, 2.0), __builtin_complex(-3e100, 0.5e100), 0,
                                         __builtin_complex((double)INFINITY, (double)NAN)};
    for (size_t i = 0; i < 16; i++)
        print_complex(values[i / 4] * values[i % 4]), print_complex(values[i / 4] / values[i % 4]);
}
