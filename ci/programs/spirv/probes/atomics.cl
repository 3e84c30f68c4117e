// The atomic functions of OpenCL 1.2 and 2.0, and fences. Each thread notes results only of words of its own.

#define OLD(prefix, type, p, note_it)                                                                        \
    note_it(prefix##_add(p, (type)a)), note_it(prefix##_sub(p, (type)b)), note_it(prefix##_inc(p));           \
    note_it(prefix##_dec(p)), note_it(prefix##_min(p, (type)(int)c)), note_it(prefix##_max(p, (type)(int)b)); \
    note_it(prefix##_or(p, (type)a)), note_it(prefix##_and(p, (type)b)), note_it(prefix##_xor(p, (type)c));   \
    note_it(prefix##_xchg(p, (type)a)), note_it(prefix##_cmpxchg(p, (type)b, (type)c));                       \
    note_it(prefix##_cmpxchg(p, (type)a, (type)c)), note_it(*p)

PROBE(old) {
    BEGIN;
    local ulong words[GROUP];
    global ulong *own = (global ulong *)scratch + id;
    words[lane] = b;
    OLD(atomic, int, (global int *)own, NOTE);
    OLD(atomic, uint, (local uint *)(words + lane), NOTE);
    OLD(atom, uint, (global uint *)own, NOTE);
    OLD(atom, long, (local long *)(words + lane), NOTE64);
    OLD(atom, ulong, own, NOTE64);
    NOTE_BITS(atomic_xchg((global float *)own, (float)a));
    mem_fence(CLK_GLOBAL_MEM_FENCE), read_mem_fence(CLK_LOCAL_MEM_FENCE), write_mem_fence(CLK_GLOBAL_MEM_FENCE);
    NOTE64(*own);
}

#define NEW(type, place, note_it)                                                                            \
    {                                                                                                        \
        volatile atomic_##type *p = (atomic_##type *)(place);                                                \
        type expected = b;                                                                                   \
        atomic_init(p, (type)a);                                                                             \
        note_it(atomic_fetch_add(p, (type)b)), note_it(atomic_fetch_sub_explicit(p, (type)c, memory_order_relaxed)); \
        note_it(atomic_fetch_min_explicit(p, (type)(int)a, memory_order_acq_rel, memory_scope_work_group));  \
        note_it(atomic_fetch_max(p, (type)(int)b)), note_it(atomic_fetch_or(p, (type)c));                    \
        note_it(atomic_fetch_and(p, (type)a)), note_it(atomic_fetch_xor(p, (type)b));                        \
        NOTE(atomic_compare_exchange_strong(p, &expected, (type)c)), note_it(expected);                      \
        NOTE(atomic_compare_exchange_strong_explicit(p, &expected, (type)a, memory_order_acq_rel, memory_order_acquire)); \
        while (!atomic_compare_exchange_weak(p, &expected, expected + 1)) {}                                 \
        note_it(atomic_exchange(p, (type)c)), note_it(atomic_load(p));                                       \
        atomic_store_explicit(p, (type)b, memory_order_release, memory_scope_device);                        \
        note_it(atomic_load_explicit(p, memory_order_acquire));                                              \
    }

PROBE(modern) {
    BEGIN;
    local ulong words[GROUP];
    global ulong *own = (global ulong *)scratch + id;
    NEW(int, own, NOTE) NEW(uint, words + lane, NOTE) NEW(long, words + lane, NOTE64) NEW(ulong, own, NOTE64)

    volatile atomic_float *real = (atomic_float *)own;
    float expected = a;
    atomic_store(real, (float)b);
    NOTE(atomic_compare_exchange_strong(real, &expected, 1.5f)), NOTE_BITS(expected);
    NOTE_BITS(atomic_exchange(real, (float)c)), NOTE_BITS(atomic_load(real));

    volatile atomic_flag *flag = (atomic_flag *)(words + lane);
    atomic_flag_clear(flag);
    NOTE(atomic_flag_test_and_set(flag)), NOTE(atomic_flag_test_and_set_explicit(flag, memory_order_acquire));
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device);
}

PROBE(contended) {
    BEGIN;
    local atomic_uint sum;
    if (lane == 0) atomic_init(&sum, 0);
    work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_work_group);
    atomic_fetch_add_explicit(&sum, a, memory_order_relaxed, memory_scope_work_group);
    atomic_max(scratch, b), atomic_add(scratch + 1, c);
    barrier(CLK_LOCAL_MEM_FENCE);
    NOTE(atomic_load(&sum));
}
