// Calls in all kinds of control flow, as C and as OpenCL C. marks.h has the lines below 14.
#include "marks.h"

static __attribute__((noinline)) int choose(int n) {
  switch (n) {
  case 0:
    return n + 5;
  case 1:
    n = n * 3 + 1;
    break;
  case 2:
    n = -1;
    break;
  case 3:
    return MARK(7) ^ 2;
  case 4:
    n += MARK(n);
    break;
  case 6:
    n = MARK(inlined(n));
  }
  return MARK(n);
}

int unused(int n) {
  return MARK(n) * 5;
}

int marks(int n)
{
  long long sum = MARK(n);
  for (int i = 0; i < n; i++) {
    if (i & 1)
      sum += MARK(i);
    else
      sum *= choose(
          MARK(i + 1));
  }
#line 70000 "odd \"näme\".c"
  while (MARK(sum >> 32))
    sum -= inlined(n);
  return sum;
}

#ifndef __OPENCL_C_VERSION__
int main(int count, char **arguments) {
  return marks(count) + MARK(0);
}
#endif
