// Built-ins that piglit lacks, and whose results are exact. Each thread writes pairs of a line and a result.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_subgroups : enable

#define THREADS 40
#define WORDS 512
#define PUT(value) (*out++ = __LINE__, *out++ = (value))
#define ROUNDED(bits, name, x) \
    PUT(bits(name##_rte(x))), PUT(bits(name##_rtz(x))), PUT(bits(name##_rtp(x))), PUT(bits(name##_rtn(x)))
#define SATURATED(x) \
    PUT(convert_char_sat(x)), PUT(convert_uchar_sat(x)), PUT(convert_int_sat(x)), PUT(convert_uint_sat(x)), \
    PUT(convert_long_sat(x)), PUT(convert_ulong_sat(x))

constant long edges[] = {0, -1, 127, 128, -129, 255, INT_MAX, INT_MIN, UINT_MAX, LONG_MAX, LONG_MIN, 16777217};

kernel void exact(global long *results) {
    int id = get_local_linear_id();
    global long *out = results + id * WORDS;
    long n = id < 12 ? edges[id] : (long)(id * 0x9e3779b97f4a7c15) >> (id * 7 % 60);
    double d = (double)n / 8;
    float f = (float)(id - 20) / 4;

    ROUNDED(as_int, convert_float, n);
    ROUNDED(as_int, convert_float, (ulong)n);
    ROUNDED(as_int, convert_float, (int)n);
    ROUNDED(as_int, convert_float, (uint)n);
    ROUNDED(as_long, convert_double, n);
    ROUNDED(as_long, convert_double, (ulong)n);
    ROUNDED(as_int, convert_float, d);
    ROUNDED(, convert_int, f);
    ROUNDED(, convert_short_sat, d);
    SATURATED(n);
    SATURATED((ulong)n);
    SATURATED((short)n);
    SATURATED((uint)n);
    SATURATED(d);

    ushort halves[8];
    vstore_half_rtz(d, 0, (half *)halves);
    vstore_half_rtp((float)d, 1, (half *)halves);
    vstore_half2_rtn((float2)(d, f / 3), 1, (half *)halves);
    PUT(as_long(vload4(0, halves)));
    PUT(as_long(vload_half2(1, (half *)halves)));

    float4 v = (float4)(f, 2, -3, id);
    PUT(dot(v, v.wzyx) * 16);
    PUT(as_long(convert_short4(cross(v, v.wzyx) * 16)));
    PUT(rint(distance((float2)(3 * id, 0), (float2)(0, 4 * id))));
    PUT(rint(normalize((float3)(0, f + 0.125f, 0)).y));
    PUT(any(isless(v.xw, (float2)0)) + 2 * all(isnotequal(v, (float4)0)));

    PUT(work_group_reduce_add(n));
    PUT(work_group_scan_inclusive_min((int)n));
    PUT(work_group_scan_exclusive_max((uint)n));
    PUT(as_int(work_group_scan_exclusive_min(-f)));
    PUT(work_group_broadcast(n, 3, 2));
    PUT(!!work_group_any(id == 7) + 2 * !!work_group_all(id != 7));

    // Runtimes differ in the size of a sub-group, so these say only whether they are right.
    int lane = get_sub_group_local_id(), lanes = get_sub_group_size();
    PUT(sub_group_reduce_add(lane) == lanes * (lanes - 1) / 2);
    PUT(sub_group_scan_exclusive_add(1L << 40) == (long)lane << 40);
    PUT(sub_group_scan_inclusive_max((float)lane) == lane);
    PUT(sub_group_broadcast(lane + 5, 0) == 5 && sub_group_all(lane < lanes) && !sub_group_any(lane < 0));

    local long copies[THREADS];
    work_group_barrier(CLK_GLOBAL_MEM_FENCE);
    event_t copy = async_work_group_strided_copy(copies, results + 1, THREADS, WORDS, 0);
    wait_group_events(1, &copy);
    PUT(copies[THREADS - 1 - id]);

    local atomic_int total, turn;
    if (id == 0) atomic_init(&total, 0), atomic_init(&turn, 1);
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_fetch_add_explicit(&total, id, memory_order_acq_rel, memory_scope_work_group);
    int expected = id == 3 ? 1 : -1;
    PUT(atomic_compare_exchange_strong(&turn, &expected, 1) + 2 * expected);
    barrier(CLK_LOCAL_MEM_FENCE);
    PUT(atomic_load(&total));
    long *pointer = id % 2 ? (long *)copies : (long *)results;
    PUT(id % 2 ? !!to_local(pointer) : !!to_global(pointer));
}
