// Printing and reading numbers.
#include "random.h"
#include <math.h>

// A conversion with random flags, and a width and precision from the arguments.
static const char *random_format(const char *ending) {
    static char format[16];
    char *end = stpcpy(format, "%");
    for (const char *flag = "-+ #0"; *flag; flag++) {
        if (!below(4)) *end++ = *flag;
    }
    strcpy(stpcpy(end, "*.*"), ending);
    return format;
}

static void print_at_random(void) {
    const char *integers[] = {"d", "u", "x", "X", "o", "hd", "hhi", "hhu", "zu"},
               *longs[] = {"lld", "llu", "llx", "jo"};
    const char *floats[] = {"f", "e", "g", "a", "E", "G", "F", "A"};
    int width = below(40) - 10, precision = below(24) - 4;
    uint64_t n = random_bits();
    n >>= below(64);
    double x = below(4) ? random_double() : (int)below(2000) / 16.0;
    printf(random_format(integers[below(COUNT(integers))]), width, precision, (int)n);
    printf(random_format(longs[below(COUNT(longs))]), width, precision, n);
    printf(random_format(floats[below(COUNT(floats))]), width, precision, x);
    printf("|%*.*s|%*c\n", width, precision, "some text", width, 'c');
}

static void read_float(const char *text) {
    char *end;
    errno = 0;
    double x = strtod(text, &end);
    int overflow = isinf(x) && errno == ERANGE;
    printf("%a %a %d %d\n", x, strtof(text, NULL), (int)(end - text), overflow);
}

static void read_integer(const char *text, int base) {
    char *end;
    errno = 0;
    long n = strtol(text, &end, base);
    printf("%ld %d %d ", n, (int)(end - text), errno);
    printf("%lu %lld %llu\n", strtoul(text, NULL, base), strtoll(text, NULL, base),
           strtoull(text, NULL, base));
}

int main(void) {
    for (int i = 0; i < 1500; i++) print_at_random();
    printf("%f %5E %g %#g %.0e %.1100f %p %s %%\n", INFINITY, -INFINITY, NAN, 0.0, 9.5, 5e-324, NULL, "end");
    char text[1200];
    int count = snprintf(text, 5, "%d", 1234567);
    printf("%s %d %d%n", text, count, snprintf(NULL, 0, "%300d", 1), &count);
    printf(" %d\n", count);

    const char *numbers[] = {"",
                             " -",
                             "+.5e",
                             "1e400",
                             "-1e-400",
                             "0x",
                             "0x.8p1",
                             "0X1.fffffffffffff8p1023",
                             "0x1p-1075",
                             "0x1.8p-1075",
                             "infinit",
                             "-INFINITY",
                             "nan(1",
                             "9007199254740993",
                             "2.4703282292062328e-324",
                             "1.7976931348623158e308",
                             "0.000e99999999999",
                             "-2147483648",
                             "2147483648",
                             "0777",
                             "0xfg",
                             "-9223372036854775809",
                             "18446744073709551616",
                             "zz",
                             "1e+ 5",
                             "1.00000005960464477540"};
    for (size_t i = 0; i < COUNT(numbers); i++)
        read_float(numbers[i]), read_integer(numbers[i], 0), read_integer(numbers[i], 36);
    for (int i = 0; i < 500; i++) {
        int digits = below(8) ? below(20) : 900;
        double x = random_double();
        sprintf(text, below(8) ? "%.*e" : "%.*a", digits, x);
        read_float(text);
    }

    int a, b, used;
    long long big;
    double x;
    float y;
    char word[8], set[8], letter;
    count = sscanf(" 12,-0x1f 99999999999 2.5e3 -inf wordiness ab]c-z", "%d,%i%lld%lf%f %4s%*s %[]a-c]%c%n",
                   &a, &b, &big, &x, &y, word, set, &letter, &used);
    printf("%d: %d %d %lld %g %g %s %s %c %d\n", count, a, b, big, x, y, word, set, letter, used);
    printf("%d %d %d\n", sscanf("", "%d", &a), sscanf("x", "%d", &a), sscanf("1 %", "%d%%%d", &a, &b));
    count = getchar();
    printf("%d %d %d\n", count, feof(stdin), fgets(text, 9, stdin) == NULL);
}
