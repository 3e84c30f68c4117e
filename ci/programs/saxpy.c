// A small file of C, whose compile time is mostly the compiler's start-up.
void report(const char *what, unsigned count);

void saxpy(int *y, const int *x, int a, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    y[i] += a * x[i];
  report("saxpy", count);
}
