// Runs the kernel of norms.cl on the host: a thread for each work-item, and one group after the other.
// It reads the inputs from standard input, and writes the lengths and the histogram to standard output.
#include <pthread.h>
#include <stdio.h>

#define GROUP 16
#define GROUPS 4
#define BUILTIN __attribute__((overloadable))
#define GLOBAL __attribute__((address_space(1)))

void norms(const float *inputs, float *lengths, int *histogram);

static float inputs[GROUPS * GROUP], lengths[GROUPS];
static int histogram[8];
static pthread_barrier_t meeting;
static size_t group;
static _Thread_local size_t thread;

BUILTIN size_t get_local_id(unsigned axis) { return axis ? 0 : thread; }
BUILTIN size_t get_local_size(unsigned axis) { return axis ? 1 : GROUP; }
BUILTIN size_t get_group_id(unsigned axis) { return axis ? 0 : group; }
BUILTIN size_t get_global_id(unsigned axis) { return axis ? 0 : group * GROUP + thread; }
BUILTIN void barrier(unsigned flags) { pthread_barrier_wait(&meeting); }
BUILTIN int atomic_inc(volatile GLOBAL int *place) { return __atomic_fetch_add(place, 1, __ATOMIC_RELAXED); }
BUILTIN int clamp(int x, int least, int most) { return x < least ? least : x > most ? most : x; }
BUILTIN float fabs(float x) { return __builtin_fabsf(x); }
BUILTIN float floor(float x) { return __builtin_floorf(x); }
BUILTIN float log2(float x) { return __builtin_log2f(x); }
BUILTIN float sqrt(float x) { return __builtin_sqrtf(x); }

static void *work(void *number) {
    thread = (size_t)number;
    norms(inputs, lengths, histogram);
    return 0;
}

int main(void) {
    if (fread(inputs, sizeof inputs, 1, stdin) != 1) return 1;
    pthread_barrier_init(&meeting, 0, GROUP);
    for (group = 0; group < GROUPS; group++) {
        pthread_t threads[GROUP];
        for (size_t number = 0; number < GROUP; number++) pthread_create(&threads[number], 0, work, (void *)number);
        for (size_t number = 0; number < GROUP; number++) pthread_join(threads[number], 0);
    }
    fwrite(lengths, sizeof lengths, 1, stdout);
    fwrite(histogram, sizeof histogram, 1, stdout);
}
