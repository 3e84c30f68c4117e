// Builds one OpenCL program, from SPIR-V or from source, and runs launches of it: `host PROGRAM OPTIONS JOB RESULTS`.
// It shares no code with Outrigger, and treats both kinds of program alike. ci/src/corpus/opencl.rs writes the job
// and reads the results, which are 64-bit numbers, and bytes that follow their count.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE, BUFFER, LOCAL, IMAGE, SAMPLER };
enum { SPIRV_MAGIC = 0x07230203, MOST_ARGUMENTS = 256, MOST_BYTES = 1 << 26 };

// Some kernels go past their buffers, which would corrupt the runtime's heap.
enum { SPARE_BYTES = 4096, BLANK = 0xa5 };

struct argument {
    size_t kind, size, region[3];
    char *bytes;
    cl_mem memory;
};

static FILE *job, *results;
static cl_context context;
static cl_command_queue queue;

// The first error of the current launch.
static cl_int status;

static void note(cl_int error) { status = status ? status : error; }

static uint64_t get(void) {
    uint64_t number;
    if (fread(&number, sizeof number, 1, job) != 1) exit(0);
    return number;
}

static void put(uint64_t number) { fwrite(&number, sizeof number, 1, results); }

static char *get_bytes(size_t *size) {
    *size = get();
    char *bytes = memset(malloc(*size + SPARE_BYTES), BLANK, *size + SPARE_BYTES);
    if (fread(bytes, 1, *size, job) != *size) exit(1);
    return bytes;
}

static void set_argument(cl_kernel kernel, cl_uint index, struct argument *it) {
    const cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
    cl_int error = 0;
    *it = (struct argument){.kind = get()};
    it->bytes = get_bytes(&it->size);
    if (it->kind == VALUE || it->kind == LOCAL) {
        note(clSetKernelArg(kernel, index, it->size, it->kind == VALUE ? it->bytes : NULL));
    } else if (it->kind == SAMPLER) {
        cl_uint normalized = get(), addressing = CL_ADDRESS_NONE + get(), filter = CL_FILTER_NEAREST + get();
        cl_sampler sampler = clCreateSampler(context, normalized, addressing, filter, &error);
        note(error ? error : clSetKernelArg(kernel, index, sizeof sampler, &sampler));
    } else {
        if (it->kind == BUFFER) {
            it->memory = clCreateBuffer(context, flags, it->size + SPARE_BYTES, it->bytes, &error);
        } else {
            cl_image_format format;
            format.image_channel_order = CL_R + get(), format.image_channel_data_type = CL_SNORM_INT8 + get();
            it->region[0] = get(), it->region[1] = get(), it->region[2] = 1;
            cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, it->region[0], it->region[1]};
            it->memory = clCreateImage(context, flags, &format, &shape, it->bytes, &error);
        }
        note(error ? error : clSetKernelArg(kernel, index, sizeof it->memory, &it->memory));
    }
}

static void read_back(struct argument *it) {
    const size_t origin[3] = {0};
    if (it->kind == BUFFER) note(clEnqueueReadBuffer(queue, it->memory, 1, 0, it->size, it->bytes, 0, NULL, NULL));
    if (it->kind == IMAGE)
        note(clEnqueueReadImage(queue, it->memory, 1, origin, it->region, 0, 0, it->bytes, 0, NULL, NULL));
}

// Its results are a status, and then the bytes of each argument.
static void launch(cl_program program) {
    size_t length, sizes[3][3], axes[3];
    char *name = get_bytes(&length);
    name[length] = 0;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    for (int list = 0; list < 3; list++) {
        axes[list] = get();
        for (size_t axis = 0; axis < axes[list]; axis++) sizes[list][axis] = get();
    }
    struct argument arguments[MOST_ARGUMENTS];
    size_t count = get();
    for (size_t index = 0; index < count; index++) set_argument(kernel, get(), &arguments[index]);
    const size_t *global = sizes[0], *local = axes[1] ? sizes[1] : NULL, *offset = axes[2] ? sizes[2] : NULL;
    if (!status) note(clEnqueueNDRangeKernel(queue, kernel, axes[0], offset, global, local, 0, NULL, NULL));
    note(clFinish(queue));
    for (size_t index = 0; index < count && !status; index++) read_back(&arguments[index]);
    put(status);
    for (struct argument *it = arguments; it < arguments + count; it++) {
        put(it->size);
        fwrite(it->bytes, 1, it->size, results);
    }
    fflush(results);
}

int main(int argc, char **argv) {
    static char code[MOST_BYTES];
    FILE *file = argc == 5 ? fopen(argv[1], "rb") : NULL;
    if (!file || !(job = fopen(argv[3], "rb")) || !(results = fopen(argv[4], "wb"))) return 2;
    size_t size = fread(code, 1, sizeof code, file);

    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL)) return 2;
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    queue = clCreateCommandQueue(context, device, 0, &status);
    if (status) return 2;

    const char *source = code;
    cl_program program = memcmp(code, &(uint32_t){SPIRV_MAGIC}, 4) == 0
                             ? clCreateProgramWithIL(context, code, size, &status)
                             : clCreateProgramWithSource(context, 1, &source, &size, &status);
    if (!status) note(clBuildProgram(program, 1, &device, argv[2], NULL, NULL));
    if (status) {
        code[0] = 0;
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof code, code, NULL);
        fprintf(stderr, "the build fails with error %d\n%s\n", status, code);
        return 1;
    }
    for (;;) launch(program);
}
