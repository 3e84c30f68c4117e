//! Single instructions, against the manual's definitions and against a library of floats.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::{kernel, launch};

/// Instructions, and what they leave in `%h0`, `%r0`, `%l0` or `%p0`.
#[rustfmt::skip]
const CASES: &[(&str, u64)] = &[
    ("mov.u32 %r0, (1 << 4) + 010 * -0b11 + (3 > 2 ? WARP_SZ : 0);", 24),
    ("mov.u32 %r0, 1 << 65;", 2),
    ("mov.u32 %r0, (5 % 3 - 4) >> 40;", 0xff_ffff),
    ("mov.f32 %r0, .5;", 0x3f00_0000),
    ("mov.f64 %l0, 0f3fc00000;", 0x3fc0_0000),
    ("{ .global .f64 x = 0f3fc00000; ld.global.b64 %l0, [x]; }", 0x3fc0_0000),
    ("mov.v4.u32 {%r1, %r0, %r2, %r3}, %ntid;", 1),
    ("mov.f32 %r0, -1.5e+0;", 0xbfc0_0000),
    ("add.sat.s32 %r0, 0x7fffffff, 5;", 0x7fff_ffff),
    ("add.u16x2 %r0, 0x0001ffff, 0x00010002;", 0x0002_0001),
    ("add.cc.u32 %r1, -1, 1; addc.cc.u32 %r1, -1, 0; addc.u32 %r0, 5, 0;", 6),
    ("sub.cc.u64 %l1, 0, 1; subc.u64 %l0, 5, 0;", 4),
    ("sub.cc.u64 %l1, 1, 0; subc.cc.u64 %l1, 0, 0; subc.u64 %l0, 5, 0;", 5),
    ("add.cc.u32 %r1, 0, 0; subc.u32 %r0, 5, 0;", 4),
    ("sub.cc.u32 %r1, 0, 1; addc.u32 %r0, 5, 0;", 5),
    ("mad.lo.cc.u32 %r1, -1, -1, -1; madc.hi.u32 %r0, -1, -1, 0;", 0xffff_ffff),
    ("mul.hi.s64 %l0, -2, 3;", u64::MAX),
    ("mad.wide.s16 %r0, -2, 3, 10;", 4),
    ("mul24.hi.u32 %r0, 0xff800000, 0x800000;", 0x4000_0000),
    ("mul24.lo.s32 %r0, 0xffffff, 3;", 0xffff_fffd),
    ("div.s32 %r0, 0x80000000, -1;", 0x8000_0000),
    ("div.u32 %r0, 7, 0;", 0xffff_ffff),
    ("rem.s32 %r0, -7, 2;", 0xffff_ffff),
    ("sad.s32 %r0, -3, 4, 1;", 8),
    ("dp4a.s32.u32 %r0, 0x01ff0203, 0xff020202, 1;", 264),
    ("dp2a.hi.u32.s32 %r0, 0x00030100, 0xff020000, 0;", 509),
    ("shl.b32 %r0, 1, 32;", 0),
    ("shr.s16 %h0, -8, 0x10000;", 0xffff),
    ("shf.l.clamp.b32 %r0, 0x12345678, 1, 40;", 0x1234_5678),
    ("shf.r.wrap.b32 %r0, 0x12345678, 1, 36;", 0x1123_4567),
    ("bfe.s32 %r0, 0x0000f000, 12, 4;", 0xffff_ffff),
    ("bfe.s32 %r0, 0x80000000, 40, 4;", 0xffff_ffff),
    ("bfe.s32 %r0, -1, 4, 0;", 0),
    ("bfe.u64 %l0, -1, 60, 8;", 0xf),
    ("bfi.b32 %r0, 0xab, 0x11111111, 28, 8;", 0xb111_1111),
    ("bmsk.wrap.b32 %r0, 33, 2;", 6),
    ("szext.clamp.s32 %r0, 0x80, 8;", 0xffff_ff80),
    ("bfind.s32 %r0, -5;", 2),
    ("bfind.shiftamt.u64 %r0, 1;", 63),
    ("bfind.u32 %r0, 0;", 0xffff_ffff),
    ("fns.b32 %r0, 0xaaaaaaaa, 2, 2;", 5),
    ("fns.b32 %r0, 0xaaaaaaaa, 2, -1;", 1),
    ("fns.b32 %r0, 0xaaaaaaaa, 2, 0;", 0xffff_ffff),
    ("lop3.b32 %r0, 0xf0, 0xcc, 0xaa, 0x1a;", 0x1a),
    ("lop3.and.b32 _|%p0, 1, 2, 4, 0xfe, 1;", 1),
    ("lop3.or.b32 _|%p0, 1, 2, 4, 0x80, 0;", 0),
    ("prmt.b32 %r0, 0x83020100, 0x07060504, 0xb741;", 0xff07_0401),
    ("prmt.b32.b4e %r0, 0x03020100, 0x07060504, 1;", 0x0607_0001),
    ("set.lo.u32.s32 %r0, 1, -1;", 0xffff_ffff),
    ("set.ne.f32.f32 %r0, 0f7FC00000, 1.0;", 0),
    ("setp.lt.s32 %p1|%p2, 1, 2; setp.gt.or.s32 %p0, 1, 2, !%p2;", 1),
    ("slct.u32.f32 %r0, 1, 2, 0f80000000;", 1),
    ("testp.subnormal.f32 %p0, 0f00000001;", 1),
    ("add.ftz.f32 %r0, 0f80000001, 0f80000001;", 0x8000_0000),
    ("mul.sat.f32 %r0, 0f7FC00000, 2.0;", 0),
    ("copysign.f32 %r0, -1.0, 2.0;", 0xc000_0000),
    ("min.f32 %r0, 0f7FC00000, 2.0;", 0x4000_0000),
    ("max.xorsign.abs.f32 %r0, -3.0, 2.0;", 0xc040_0000),
    ("fma.rn.relu.f16x2 %r0, 0xbc004000, 0x40004000, 0;", 0x0000_4400),
    ("ex2.approx.f32 %r0, 3.0;", 0x4100_0000),
    ("rsqrt.approx.f32 %r0, 4.0;", 0x3f00_0000),
    ("rcp.approx.ftz.f64 %l0, 0d40080000ffffffff;", 0x3fd5_5555_0000_0000),
    ("rcp.approx.ftz.f64 %l0, 0d7ff0000000000001;", 0x7fff_ffff_0000_0000),
    ("rsqrt.approx.ftz.f64 %l0, 0d40100000ffffffff;", 0x3fe0_0000_0000_0000),
    ("mov.b16 %h1, 0x3c00; add.rn.f32.f16 %r0, %h1, 1.0;", 0x4000_0000),
    ("mov.b16 %h1, 0x4000; fma.rz.f32.bf16 %r0, %h1, %h1, 1.0;", 0x40a0_0000),
    ("cvt.s8.s32 %h0, 0x180;", 0xff80),
    ("cvt.sat.u8.s32 %r0, -4;", 0),
    ("cvt.sat.s32.u64 %r0, -4;", 0x7fff_ffff),
    ("cvt.rni.s32.f32 %r0, 2.5;", 2),
    ("cvt.rmi.u32.f32 %r0, -0.5;", 0),
    ("cvt.rzi.s32.f32 %r0, 0f7FC00000;", 0),
    ("cvt.rzi.s64.f32 %l0, 0f7FC00000;", 1 << 63),
    ("cvt.rn.f16x2.f32 %r0, 1.0, 2.0;", 0x3c00_4000),
    ("cvt.rn.satfinite.f16.f32 %h0, -1e9;", 0xfbff),
    ("cvt.rna.tf32.f32 %r0, 0f3F801000;", 0x3f80_2000),
    ("cvt.rn.satfinite.e4m3x2.f32 %h0, -1000.0, 1.1875;", 0xfe3a),
    ("cvt.rn.f16x2.e4m3x2 %r0, 0xfe01;", 0xdf00_1800),
    ("mov.b64 {%h1, %h0, _, %h2}, 0x4444333322221111;", 0x2222),
    ("{ .reg .v2 .u32 v; mov.u32 v.x, 1; mov.u32 v.g, 2; mov.b64 %l0, v; }", 0x2_0000_0001),
    ("st.v2.u8 [%own], {0x81, 2}; ld.s8 %l0, [%own];", 0xffff_ffff_ffff_ff81),
    ("st.u32 [%own], -1; st.v4.u8 [%own], {1, _, 2, _}; ld.u32 %r0, [%own];", 0xff02_ff01),
    ("st.v4.u32 [%own], {_, 7, _, _}; ld.v4.u32 {_, %r0, _, _}, [%own];", 7),
    ("st.u64 [%own], 3; mov.u64 %l1, %own; ld.v4.u16 {%l1, _, %l0, _}, [%l1];", 0),
    ("createpolicy.fractional.L2::evict_last.b64 %l1, 1.0; ld.L2::cache_hint.u64 %l0, [%own], %l1;", 0),
    ("st.u32 [%own], 5; red.inc.u32 [%own], 5; atom.cas.b32 %r1, [%own], 0, 9; ld.u32 %r0, [%own];", 9),
    ("{ .local .u32 x; cvta.local.u64 %l1, x; isspacep.local %p0, %l1; }", 1),
    ("{ .shared .u32 x[2]; mov.u32 %r1, x+8; st.shared.u32 [%r1+-4], 7; ld.shared.u32 %r0, [x+4]; }", 7),
];

#[test]
fn instructions_give_what_the_manual_defines() {
    for &(text, expected) in CASES {
        let widenings = [
            ("%h0", "cvt.u64.u16 %l0, %h0;"),
            ("%r0", "cvt.u64.u32 %l0, %r0;"),
            ("%p0", "selp.u64 %l0, 1, 0, %p0;"),
        ];
        let widen = widenings.iter().find(|it| text.contains(it.0)).map_or("", |it| it.1);
        let (result, _) =
            launch(&kernel(1, &format!("{text} {widen} st.u64 [%own], %l0;")), 1, &[0]).expect(text);
        assert_eq!(result[0], expected, "{text} gives {:#x}", result[0]);
    }
}

const ROUNDINGS: [(&str, Round); 4] = [
    ("rn", Round::NearestTiesToEven),
    ("rz", Round::TowardZero),
    ("rm", Round::TowardNegative),
    ("rp", Round::TowardPositive),
];

/// Runs `instruction` in each rounding mode, on operands in `%l1` to `%l3` that are often special or near each other.
fn compare<F: Float, R: Float>(instruction: &str, exact: impl Fn([F; 3], Round) -> R) {
    const THREADS: usize = 256;
    let mut random = fastrand::Rng::with_seed(7);
    let special =
        [F::ZERO, F::INFINITY, F::largest(), F::SMALLEST, F::smallest_normalized(), F::from_u128(1).value];
    let mut number = || {
        let bits = F::from_bits(u128::from(random.u64(..) >> (64 - F::BITS)));
        let magnitude = [special[random.usize(..special.len())], bits, bits.frexp(&mut 0)][random.usize(..3)];
        (if random.bool() { -magnitude } else { magnitude }).to_bits() as u64
    };
    let inputs: Vec<_> = (0..3 * THREADS).map(|_| number()).collect();
    for (mode, round) in ROUNDINGS {
        let text = instruction.replace("MODE", mode);
        let body = format!(
            "ld.u64 %l1, [%own]; ld.u64 %l2, [%own+8]; ld.u64 %l3, [%own+16]; {text}; st.u64 [%own], %l0;"
        );
        let (outputs, _) = launch(&kernel(3, &body), THREADS as u32, &inputs).expect(&text);
        for (input, output) in inputs.as_chunks::<3>().0.iter().zip(outputs.chunks(3)) {
            let (wanted, got) =
                (exact(input.map(|it| F::from_bits(it.into())), round), R::from_bits(output[0].into()));
            assert!(
                wanted.bitwise_eq(got) || wanted.is_nan() && got.is_nan(),
                "{text} of {input:x?}: {got}, not {wanted}"
            );
        }
    }
}

fn compare_arithmetic<F: Float>(ty: &str) {
    compare::<F, F>(&format!("add.MODE.{ty} %l0, %l1, %l2"), |[a, b, _], round| a.add_r(b, round).value);
    compare::<F, F>(&format!("sub.MODE.{ty} %l0, %l1, %l2"), |[a, b, _], round| a.sub_r(b, round).value);
    compare::<F, F>(&format!("mul.MODE.{ty} %l0, %l1, %l2"), |[a, b, _], round| a.mul_r(b, round).value);
    compare::<F, F>(&format!("div.MODE.{ty} %l0, %l1, %l2"), |[a, b, _], round| a.div_r(b, round).value);
    compare::<F, F>(&format!("fma.MODE.{ty} %l0, %l1, %l2, %l3"), |[a, b, c], round| {
        a.mul_add_r(b, c, round).value
    });
}

#[test]
fn arithmetic_rounds_in_each_direction() {
    compare_arithmetic::<Single>("f32");
    compare_arithmetic::<Double>("f64");
    let roots = |mode| {
        launch(&kernel(1, &format!("sqrt.{mode}.f64 %l0, 2.0; st.u64 [%own], %l0;")), 1, &[0]).unwrap().0[0]
    };
    let nearest = 2f64.sqrt().to_bits();
    assert_eq!(["rn", "rz", "rm", "rp"].map(roots), [nearest, nearest - 1, nearest - 1, nearest]);
}

#[test]
fn conversions_round_in_each_direction() {
    compare::<Double, Single>("cvt.MODE.f32.f64 %l0, %l1", |[a, ..], round| {
        a.convert_r(round, &mut false).value
    });
    compare::<Double, Half>("cvt.MODE.f16.f64 %l0, %l1", |[a, ..], round| {
        a.convert_r(round, &mut false).value
    });
    compare::<Single, BFloat>("cvt.MODE.bf16.f32 %l0, %l1", |[a, ..], round| {
        a.convert_r(round, &mut false).value
    });
    compare::<Double, Single>("cvt.MODE.f32.u64 %l0, %l1", |[a, ..], round| {
        Single::from_u128_r(a.to_bits(), round).value
    });
    let signed = |number: Double| i128::from(number.to_bits() as i64);
    compare::<Double, Double>("cvt.MODE.f64.s64 %l0, %l1", |[a, ..], round| {
        Double::from_i128_r(signed(a), round).value
    });
    compare::<Double, Half>("cvt.MODE.f16.s64 %l0, %l1", |[a, ..], round| {
        Half::from_i128_r(signed(a), round).value
    });
}

/// All cases in a row.
pub fn all() -> String {
    CASES.iter().map(|case| case.0).collect()
}
