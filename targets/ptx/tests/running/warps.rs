//! What the threads of a warp or a block do together.

use crate::{kernel, launch};

/// Asserts what `body` leaves in `%r0`, in each thread of a warp.
fn check(body: &str, expected: impl Fn(u64) -> u64) {
    let (results, _) = launch(&kernel(1, &format!("{body} st.u32 [%own], %r0;")), 32, &[0; 32]).expect(body);
    assert_eq!(results, (0..32).map(expected).collect::<Vec<_>>(), "{body}");
}

#[test]
fn shuffles_stay_in_their_segments() {
    check("shfl.sync.up.b32 %r0, %t, 3, 0x1800, -1;", |lane| if lane % 8 < 3 { lane } else { lane - 3 });
    check("shfl.sync.down.b32 _|%p0, %t, 3, 0x181f, -1; selp.u32 %r0, 1, 0, %p0;", |lane| {
        (lane % 8 < 5).into()
    });
    check("shfl.sync.bfly.b32 %r0, %t, 5, 31, -1;", |lane| lane ^ 5);
    check("shfl.sync.idx.b32 %r0, %t, 10, 0x181f, -1;", |lane| lane / 8 * 8 + 2);
}

#[test]
fn polls_see_all_lanes() {
    check("setp.lt.u32 %p0, %t, 5; vote.sync.ballot.b32 %r0, !%p0, -1;", |_| 0xffff_ffe0);
    check("shr.u32 %r1, %t, 2; match.any.sync.b32 %r0, %r1, -1;", |lane| 0xf << (lane & !3));
    check("sub.s32 %r1, %t, 9; redux.sync.min.s32 %r0, %r1, -1;", |_| 0xffff_fff7);
    check("setp.lt.u32 %p0, %t, 5; bar.red.popc.u32 %r0, 0, %p0;", |_| 5);
    check("mov.u32 %r0, %lanemask_gt;", |lane| 0xffff_fffe << lane & 0xffff_ffff);
}

/// What `body` leaves in `%r0` in the first of `threads`. `%p0` holds from the thread `split` on.
fn in_block(threads: u32, split: u32, body: &str) -> u64 {
    let body = format!("setp.ge.u32 %p0, %t, {split}; mov.u32 %r0, 1; {body} st.u32 [%own], %r0;");
    launch(&kernel(1, &body), threads, &vec![0; threads as usize]).expect(&body).0[0]
}

#[test]
fn lanes_that_have_ended_match_nothing() {
    assert_eq!(in_block(32, 4, "@%p0 exit; match.all.sync.b32 %r0, 7, -1;"), 0xf);
}

#[test]
fn barriers_count_whole_warps() {
    assert_eq!(in_block(48, 0, "bar.sync 1, 64;"), 1);
    assert_eq!(in_block(48, 32, "@%p0 bar.arrive 1, 64; @!%p0 bar.sync 1, 64;"), 1);
    assert_eq!(in_block(64, 40, "@%p0 exit; barrier.sync 1, 64;"), 1);
    assert_eq!(in_block(128, 0, "bar.sync 1, 64;"), 1);
}

#[test]
fn barriers_that_are_not_aligned_take_votes_from_any_place() {
    assert_eq!(in_block(64, 32, "@%p0 exit; barrier.red.popc.u32 %r0, 0, !%p0;"), 32);
    let apart = "@%p0 barrier.red.popc.u32 %r0, 0, %p0; @!%p0 barrier.red.popc.u32 %r0, 0, %p0;";
    assert_eq!(in_block(64, 40, apart), 24);
    for (kind, split, expected) in [("and", 0, 1), ("and", 40, 0), ("or", 40, 1), ("or", 64, 0)] {
        let body = format!("barrier.red.{kind}.pred %p1, 1, 64, %p0; selp.u32 %r0, 1, 0, %p1;");
        assert_eq!(in_block(64, split, &body), expected, "{body}");
    }
}

#[test]
fn a_divergent_barrier_is_reported_at_its_line() {
    let error = launch(&kernel(1, "setp.lt.u32 %p0, %t, 5;\n@%p0 bar.sync 0;"), 8, &[0; 8]).unwrap_err();
    assert!(error.message().contains("barrier"), "{error}");
    assert_eq!(error.location().line_column, Some((10, 1)));
}

/// Each thread copies its row of 16 bytes to shared memory. Sixteen rows make each half of A, whose own halves
/// are 8 by 8, and B is read from the same numbers.
#[test]
fn matrices_are_loaded_and_multiplied() {
    let body = ".shared .align 16 .b8 rows[512];
        mov.u32 %r1, rows; mad.lo.u32 %r1, %t, 16, %r1;
        cp.async.ca.shared.global [%r1], [%own], 16; cp.async.wait_all; bar.sync 0;
        ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%r2, %r3, %r4, %r5}, [%r1];
        ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%r6, %r7}, [%r1];
        mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32
            {%r8, %r9, %r10, %r11}, {%r2, %r3, %r4, %r5}, {%r6, %r7}, {1.0, 1.0, 1.0, 1.0};
        st.v4.f32 [%own], {%r8, %r9, %r10, %r11};";
    let number = |row: usize, column: usize| ((row * 7 + column * column * 3) % 11) as f32;
    let word = |word: usize| {
        (0..4).map(|it| u64::from(number(word / 2, word % 2 * 4 + it).to_bits() >> 16) << (16 * it)).sum()
    };
    let (results, _) = launch(&kernel(2, body), 32, &(0..64).map(word).collect::<Vec<_>>()).unwrap();
    for (index, &pair) in results.iter().enumerate() {
        let (lane, band) = (index / 2, index % 2);
        for half in 0..2 {
            let (row, column) = (lane / 4 + 8 * band, lane % 4 * 2 + half);
            let sum: f32 = (0..16).map(|k| number(row + k / 8 * 16, k % 8) * number(k, column)).sum();
            assert_eq!(f32::from_bits((pair >> (32 * half)) as u32), sum + 1.0, "row {row}, column {column}");
        }
    }
}
