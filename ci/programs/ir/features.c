/* C whose IR has as many different forms as possible. It is only compiled. */
#include <stdarg.h>
#include <stddef.h>

typedef float quad __attribute__((vector_size(16)));
enum colour { RED = -1, GREEN = 1u << 30 };
struct list { struct list *next, *(*step)(struct list); unsigned bits : 3; char name[5]; };
union either { long double real; __int128 whole; };
struct __attribute__((packed)) odd { char tag; double value; };

extern int outside[], missing __attribute__((weak));
_Thread_local int counter = 3;
struct list ring = {&ring, 0, 5, "a\n\"b"};
union either wide = {1.5L};
const struct odd odds[] = {{1, 0.1}, {2, -__builtin_inf()}};
int *inside __attribute__((section("places"), used)) = &outside[2];
extern int other_name __attribute__((alias("plain")));
int plain;
void keep(const void *, ...);

int jump(int n) {
  static void *const labels[] = {&&even, &&odd};
  static const int offsets[] = {0, &&odd - &&even};
  keep(offsets);
  goto *labels[n & 1];
even:
  return counter++;
odd:
  return &missing ? missing : (int)(size_t)&plain * 3;
}

double sum(int count, ...) {
  va_list list, copy;
  va_start(list, count);
  va_copy(copy, list);
  double total = 0, values[count];
  for (int i = 0; i < count; i++) total += values[i] = va_arg(list, double);
  keep(values, va_arg(copy, struct list));
  va_end(copy);
  va_end(list);
  return total;
}

long atomics(long *place, long expected, enum colour colour) {
  __atomic_thread_fence(__ATOMIC_ACQUIRE);
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  __atomic_compare_exchange_n(place, &expected, 1, 1, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED);
  switch (colour) {
    case RED: return __atomic_fetch_nand(place, 2, __ATOMIC_SEQ_CST);
    case GREEN: return __builtin_mul_overflow(expected, *place, place) + __builtin_clzl(expected);
  }
  __builtin_unreachable();
}

quad lanes(quad a, quad b, float *restrict out, const short *restrict in, _Complex float z) {
  for (int i = 0; i < 1000; i++) out[i] += in[i] * __real__(z * z);
  return __builtin_shufflevector(a, -b, 7, 0, -1, 2);
}

struct list assembly(struct list copy, int n) {
  __asm__ volatile("# %0 %1 {a|b};" : "+m"(copy), "=r"(n) : "m"(plain) : "memory");
  __asm__ goto("# %l1" : : "r"(n) : : out);
  copy.bits = n;
out:
  return copy;
}
