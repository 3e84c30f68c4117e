// Times a kernel out of two SPIR-V modules on one core: `timer FIRST SECOND TURNS [KERNEL THREADS GROUP]...`.
// Each kernel takes an input and an output. Its line of results holds two times, in milliseconds, for each turn.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 1 << 16, MOST_BYTES = 1 << 24 };

static cl_context context;
static cl_command_queue queue;
static cl_int status;

static void check(cl_int error, const char *action) {
    if (!error) return;
    fprintf(stderr, "can't %s: error %d\n", action, error);
    exit(1);
}

// One core of the processor, since threads that wait for each other are most of the noise.
static void open_device(void) {
    const cl_device_partition_property one[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0};
    const cl_queue_properties timed[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
    cl_platform_id platform;
    cl_device_id device;
    cl_uint cores;
    check(clGetPlatformIDs(1, &platform, NULL), "find the runtime");
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL), "find the processor");
    check(clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof cores, &cores, NULL), "count its cores");
    if (cores > 1) check(clCreateSubDevices(device, one, 1, &device, NULL), "take one core");
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "make a context");
    queue = clCreateCommandQueueWithProperties(context, device, timed, &status);
    check(status, "make a queue");
}

static cl_program build(const char *path) {
    static char code[MOST_BYTES];
    FILE *file = fopen(path, "rb");
    check(!file, "open a module");
    cl_program program = clCreateProgramWithIL(context, code, fread(code, 1, sizeof code, file), &status);
    check(status ? status : clBuildProgram(program, 0, NULL, "", NULL, NULL), "build a module");
    return program;
}

// Gives the nanoseconds of one launch, and in `written` its output.
static cl_ulong launch(cl_kernel kernel, size_t threads, size_t group, cl_mem output, cl_uint *written) {
    cl_event event;
    cl_ulong start, end;
    const size_t bytes = WORDS * sizeof *written;
    check(clEnqueueFillBuffer(queue, output, &(cl_uint){0}, sizeof(cl_uint), 0, bytes, 0, NULL, NULL), "clear");
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &threads, &group, 0, NULL, &event), "launch");
    check(clEnqueueReadBuffer(queue, output, CL_TRUE, 0, bytes, written, 0, NULL, NULL), "read the output");
    check(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL), "time a launch");
    check(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL), "time a launch");
    clReleaseEvent(event);
    return end - start;
}

int main(int argc, char **argv) {
    static cl_uint words[2][WORDS];
    check(argc % 3 != 1 || argc < 4, "read the arguments");
    open_device();
    const cl_program programs[2] = {build(argv[1]), build(argv[2])};
    for (int word = 0; word < WORDS; word++) words[0][word] = mrand48();
    cl_mem buffers[2];
    for (int index = 0; index < 2; index++) {
        buffers[index] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof *words, words[0], &status);
        check(status, "make a buffer");
    }
    for (char **job = argv + 4; *job; job += 3) {
        cl_kernel kernels[2];
        for (int side = 0; side < 2; side++) {
            kernels[side] = clCreateKernel(programs[side], job[0], &status);
            check(status, "find a kernel");
            for (int index = 0; index < 2; index++)
                check(clSetKernelArg(kernels[side], index, sizeof(cl_mem), &buffers[index]), "pass a buffer");
        }
        // The two work on the same buffers, and each goes first in every other turn.
        for (int turn = 0; turn < atoi(argv[3]); turn++) {
            cl_ulong times[2];
            for (int step = 0; step < 2; step++) {
                const int side = (turn + step) % 2;
                times[side] = launch(kernels[side], atoi(job[1]), atoi(job[2]), buffers[1], words[side]);
            }
            printf("%f %f ", times[0] / 1e6, times[1] / 1e6);
        }
        if (memcmp(words[0], words[1], sizeof *words) != 0) {
            fprintf(stderr, "%s gives other values out of one module than out of the other\n", job[0]);
            return 1;
        }
        putchar('\n');
    }
}
