// Division of 128-bit integers.
#define INTEGER_WIDTH 128
#include "divide.h"
