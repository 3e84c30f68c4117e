// A thread's place, what groups and sub-groups do together, and asynchronous copies.

PROBE(places) {
    BEGIN;
    for (uint axis = 0; axis < 3 + (a & 1); axis++) {
        NOTE(get_global_id(axis)), NOTE(get_local_id(axis)), NOTE(get_group_id(axis)), NOTE(get_global_offset(axis));
        NOTE(get_global_size(axis)), NOTE(get_local_size(axis)), NOTE(get_num_groups(axis));
    }
    NOTE(get_work_dim()), NOTE(get_global_linear_id()), NOTE(get_local_linear_id()), NOTE(get_enqueued_local_size(0));
}

#define SCANS(group, name, value, note_it)                                                                   \
    note_it(group##_reduce_##name(value)), note_it(group##_scan_inclusive_##name(value));                    \
    note_it(group##_scan_exclusive_##name(value))

#define COLLECTIVES(group)                                                                                   \
    NOTE(!!group##_all(a % 16 != 0)), NOTE(!!group##_any(a % 13 == 0)), NOTE(group##_broadcast(a, 3));            \
    SCANS(group, add, a, NOTE), SCANS(group, min, (int)b, NOTE), SCANS(group, max, c, NOTE);                 \
    SCANS(group, max, (long)(int)a, NOTE64), SCANS(group, min, (ulong)a * b, NOTE64);                        \
    SCANS(group, add, (float)(a & 255), NOTE_BITS), SCANS(group, min, (double)b, NOTE64)

PROBE(work_groups) {
    BEGIN;
    COLLECTIVES(work_group);
    NOTE(work_group_broadcast(b, 5, 0)), NOTE_BITS(work_group_broadcast((float)c, 7, 0, 0));
}

__attribute__((intel_reqd_sub_group_size(8), reqd_work_group_size(16, 1, 1))) PROBE(sub_groups) {
    BEGIN;
    NOTE(get_sub_group_size()), NOTE(get_max_sub_group_size()), NOTE(get_num_sub_groups());
    NOTE(get_sub_group_id()), NOTE(get_sub_group_local_id());
    COLLECTIVES(sub_group);
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
}

__attribute__((intel_reqd_sub_group_size(8))) PROBE(lanes) {
    BEGIN;
    NOTE(sub_group_shuffle(a, b & 7)), NOTE_BITS(sub_group_shuffle_xor((float)a, 5));
    const uint up = sub_group_shuffle_up(a, 1), down = sub_group_shuffle_down(b, 1);
    NOTE(lane % 8 == 0 ? 0 : up), NOTE(lane % 8 == 7 ? 0 : down);
    const uint4 ballot = sub_group_ballot(a & 1);
    NOTE(ballot.x & 255), NOTE(sub_group_ballot_bit_count(ballot)), NOTE(!!sub_group_inverse_ballot(ballot));
    NOTE(sub_group_broadcast_first(c)), NOTE(get_sub_group_lt_mask().x);
}

__attribute__((work_group_size_hint(16, 1, 1), vec_type_hint(float4))) PROBE(copies) {
    BEGIN;
    local uint words[2 * GROUP];
    local uint4 rows[GROUP];
    local uchar bytes[GROUP];
    event_t events[2];
    prefetch(in, 64);
    events[0] = async_work_group_copy(words, in + 5, 2 * GROUP, 0);
    events[1] = async_work_group_strided_copy(rows, (global const uint4 *)in, GROUP, 2, 0);
    events[1] = async_work_group_copy(bytes, (global const uchar *)in + 3, GROUP, events[1]);
    wait_group_events(2, events);
    NOTE(words[2 * GROUP - 1 - lane]), NOTE128(rows[lane ^ 1]), NOTE(bytes[lane]);
    event_t back = async_work_group_strided_copy(scratch + get_group_id(0), words, GROUP, 2, 0);
    wait_group_events(1, &back);
}
