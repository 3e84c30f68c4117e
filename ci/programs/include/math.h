#pragma once
#include <stddef.h>

#define HUGE_VAL __builtin_huge_val()
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
double fabs(double), sqrt(double), floor(double), ceil(double), sin(double), cos(double);
double exp(double), log(double), pow(double, double), fmod(double, double), copysign(double, double);
float fabsf(float), sqrtf(float), floorf(float), ceilf(float), copysignf(float, float);
