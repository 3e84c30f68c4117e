// MARK(x) calls a function that is named after its line, so the code itself says which line is right.
#ifdef __OPENCL_C_VERSION__
#define UNDEFINED
#else
#define UNDEFINED __attribute__((weak))
#endif
#define NAMED(line, x) ({ extern UNDEFINED int line_##line(int); line_##line(x); })
#define AT(line, x) NAMED(line, x)
#define MARK(x) AT(__LINE__, x)

static inline int inlined(int n) {
  return MARK(n) + 1;
}
