// What the programs beside this file share. Each probe is a kernel whose threads note the bits of what they compute.
// ci/src/oracles/spirv_writer.rs compares the notes of our SPIR-V with those of the runtime's own compiler.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#pragma OPENCL FP_CONTRACT OFF

// That file has the same numbers.
enum { THREADS = 32, GROUP = 16, NOTES = 1024 };

// `in` holds random words. The two images have 8 by 8 texels of four bytes; the first is normalized.
#define PROBE(name) kernel void name(global uint *notes, global const uint *in, global uint *scratch)
#define IMAGE_PROBE(name)                                                                                    \
    kernel void name(global uint *notes, global const uint *in, global uint *scratch, read_only image2d_t source, \
                     write_only image2d_t sink, read_write image2d_t both, sampler_t sampler)

#define BEGIN                                                                                                \
    const uint id = get_global_id(0), lane = get_local_id(0), a = in[id], b = in[id + 32], c = in[id + 64]; \
    global uint *note = notes + id * NOTES

// The macros for a scalar and for vectors of each width of lane.
#define NOTE(value) (*note++ = (value))
#define NOTE64(value) (vstore2(as_uint2(value), 0, note), note += 2)
#define NOTE_BITS(value) NOTE(as_uint(value))
#define NOTE128(value) (vstore4(as_uint4(value), 0, note), note += 4)
