/* Prints the primes below its argument, or below 50, and their mean. primes.ll is made from this by

       clang-22 --target=lanai -O2 -S -emit-llvm primes.c
*/

int atoi(const char *);
int printf(const char *, ...);

static int is_prime(int n) {
    for (int divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0)
            return 0;
    return 1;
}

int main(int argc, char **argv) {
    int limit = argc > 1 ? atoi(argv[1]) : 50, count = 0;
    double sum = 0;
    for (int n = 2; n < limit; n++) {
        if (is_prime(n)) {
            printf(count++ ? " %d" : "%d", n);
            sum += n;
        }
    }
    printf("\n%d primes, whose mean is %.2f\n", count, sum / count);
    return 0;
}
