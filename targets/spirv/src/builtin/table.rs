//! The one table of OpenCL C's built-in functions. The first row that fits is taken, in either direction.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use outrigger_ir::Type;
use outrigger_ir::kernel::Builtin as Neutral;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{BuiltIn, GroupOperation, ImageOperands as Mask, Op, OpenclStd100Op as Std, StorageClass};

use super::Operation::{self, Core, Extended, Variable};
use super::memory::{ACQUIRE, ACQUIRE_RELEASE, BOTH_MEMORIES, RELEASE, SEQUENTIAL};
use super::row::Slot::*;
use super::row::{Class, Outcome, Pointee, Row, Slot, Usage};

const DEVICE: Slot = Fixed(spirv::Scope::Device as u32);
const WORK_GROUP: Slot = Fixed(spirv::Scope::Workgroup as u32);
const SUB_GROUP: Slot = Fixed(spirv::Scope::Subgroup as u32);
const GROUPS: [(&str, Slot); 2] = [("work_group", WORK_GROUP), ("sub_group", SUB_GROUP)];

const ONE: &[Slot] = &[Value(0)];
const TWO: &[Slot] = &[Value(0), Value(1)];
const THREE: &[Slot] = &[Value(0), Value(1), Value(2)];

/// No name stands in two chapters. Each is made when a search reaches it, which spares a small kernel most of them.
pub(super) static TABLE: Table = Table {
    chapters: [
        LazyLock::new(|| Chapter::of(&[work_items])),
        LazyLock::new(|| Chapter::of(&[math, integers, vector_memory, relationals, fences])),
        LazyLock::new(|| Chapter::of(&[legacy_atomics, atomics, groups, sub_groups, images, pipes, others])),
    ],
    by_operation: OnceLock::new(),
};

pub(super) struct Table {
    chapters: [LazyLock<Chapter>; 3],
    by_operation: OnceLock<FxHashMap<Operation, SmallVec<[&'static Row; 2]>>>,
}

struct Chapter {
    rows: &'static [Row],
    by_name: Vec<&'static Row>,
}

impl Chapter {
    fn of(parts: &[fn(&mut Rows)]) -> Self {
        let mut rows = Rows(Vec::with_capacity(parts.len() * 48));
        parts.iter().for_each(|part| part(&mut rows));
        let rows: &'static [Row] = rows.0.leak();
        let mut by_name: Vec<_> = rows.iter().collect();
        by_name.sort_by_key(|&row| &*row.name);
        Self { rows, by_name }
    }

    fn named(&self, name: &str) -> &[&'static Row] {
        let rest = &self.by_name[self.by_name.partition_point(|row| &*row.name < name)..];
        &rest[..rest.iter().take_while(|row| row.name == name).count()]
    }
}

impl Table {
    pub fn rows(&self) -> impl Iterator<Item = &'static Row> {
        self.chapters.iter().flat_map(|chapter| chapter.rows)
    }

    pub fn named(&self, name: &str) -> &[&'static Row] {
        self.chapters.iter().map(|chapter| chapter.named(name)).find(|rows| !rows.is_empty()).unwrap_or(&[])
    }

    pub fn doing(&self, operation: Operation) -> &[&'static Row] {
        let by_operation = self.by_operation.get_or_init(|| {
            let mut families = FxHashMap::<_, SmallVec<_>>::default();
            self.rows().for_each(|row| families.entry(row.operation).or_default().push(row));
            families
        });
        by_operation.get(&operation).map_or(&[], |rows| rows)
    }
}

struct Rows(Vec<Row>);

impl Rows {
    fn add(&mut self, name: impl Into<Cow<'static, str>>, operation: Operation, slots: &[Slot]) -> &mut Row {
        self.0.push_mut(Row {
            name: name.into(),
            operation,
            slots: slots.into(),
            class: Class::Any,
            outcome: Outcome::Same,
            usage: Usage::Always,
            lane: None,
        })
    }
}

/// Adds rows for instructions of `OpenCL.std`, whose functions have their names unless `=` gives another.
macro_rules! extended {
    ($rows:ident, $class:ident, $slots:expr, $($instruction:ident $(= $name:ident)?)*) => {$(
        let name = [$(stringify!($name),)? stringify!($instruction)][0];
        $rows.add(name, Extended(Std::$instruction), $slots).of(Class::$class);
    )*};
}

fn work_items(rows: &mut Rows) {
    for (name, variable, beyond, neutral) in [
        ("get_global_id", BuiltIn::GlobalInvocationId, 0, Some(Neutral::GlobalId)),
        ("get_global_size", BuiltIn::GlobalSize, 1, Some(Neutral::GlobalSize)),
        ("get_global_offset", BuiltIn::GlobalOffset, 0, Some(Neutral::GlobalOffset)),
        ("get_local_id", BuiltIn::LocalInvocationId, 0, Some(Neutral::LocalId)),
        ("get_local_size", BuiltIn::WorkgroupSize, 1, Some(Neutral::LocalSize)),
        ("get_enqueued_local_size", BuiltIn::EnqueuedWorkgroupSize, 1, None),
        ("get_group_id", BuiltIn::WorkgroupId, 0, Some(Neutral::GroupId)),
        ("get_num_groups", BuiltIn::NumWorkgroups, 1, Some(Neutral::GroupCount)),
    ] {
        rows.add(name, Variable(variable), &[Axis(beyond)]);
        if let Some(neutral) = neutral {
            rows.add(neutral.name(), Variable(variable), &[Axis(beyond)]).used(Usage::Never);
        }
    }
    for (name, variable) in [
        ("get_work_dim", BuiltIn::WorkDim),
        ("get_global_linear_id", BuiltIn::GlobalLinearId),
        ("get_local_linear_id", BuiltIn::LocalInvocationIndex),
        ("get_sub_group_size", BuiltIn::SubgroupSize),
        ("get_max_sub_group_size", BuiltIn::SubgroupMaxSize),
        ("get_num_sub_groups", BuiltIn::NumSubgroups),
        ("get_enqueued_num_sub_groups", BuiltIn::NumEnqueuedSubgroups),
        ("get_sub_group_id", BuiltIn::SubgroupId),
        ("get_sub_group_local_id", BuiltIn::SubgroupLocalInvocationId),
        ("get_sub_group_eq_mask", BuiltIn::SubgroupEqMask),
        ("get_sub_group_ge_mask", BuiltIn::SubgroupGeMask),
        ("get_sub_group_gt_mask", BuiltIn::SubgroupGtMask),
        ("get_sub_group_le_mask", BuiltIn::SubgroupLeMask),
        ("get_sub_group_lt_mask", BuiltIn::SubgroupLtMask),
    ] {
        rows.add(name, Variable(variable), &[]);
    }
    rows.add(Neutral::Dimensions.name(), Variable(BuiltIn::WorkDim), &[]).used(Usage::Never);
}

fn math(rows: &mut Rows) {
    extended!(rows, Float, ONE,
        acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erfc erf exp exp2 exp10
        expm1 fabs floor ilogb lgamma log log2 log10 log1p logb rint round rsqrt sin sinh sinpi sqrt tan tanh
        tanpi tgamma trunc degrees radians sign length normalize fast_length fast_normalize
        half_cos half_exp half_exp2 half_exp10 half_log half_log2 half_log10 half_recip half_rsqrt half_sin
        half_sqrt half_tan native_cos native_exp native_exp2 native_exp10 native_log native_log2 native_log10
        native_recip native_rsqrt native_sin native_sqrt native_tan);
    extended!(rows, Float, TWO,
        atan2 atan2pi copysign fdim fmod hypot maxmag minmag nextafter pow pown powr remainder rootn cross
        distance fast_distance half_divide half_powr native_divide native_powr);
    extended!(rows, Float, THREE, fma mad);
    extended!(rows, Float, &[Value(0), Splat(1)], fmax fmin ldexp fmax_common=max fmin_common=min);
    extended!(rows, Float, &[Value(0), Splat(1), Splat(2)], fclamp=clamp mix);
    extended!(rows, Float, &[Splat(0), Value(1)], step);
    extended!(rows, Float, &[Splat(0), Splat(1), Value(2)], smoothstep);
    extended!(rows, Float, &[Value(0), Pointer(1, Pointee::Plain)], fract frexp lgamma_r modf sincos);
    extended!(rows, Float, &[Value(0), Value(1), Pointer(2, Pointee::Plain)], remquo);
    extended!(rows, Unsigned, ONE, nan);
    rows.add("dot", Core(Op::Dot), TWO).of(Class::Float);
}

fn integers(rows: &mut Rows) {
    extended!(rows, Integer, ONE, clz ctz popcount);
    extended!(rows, Integer, TWO, rotate);
    extended!(rows, Signed, ONE, s_abs = abs);
    extended!(rows, Unsigned, ONE, u_abs = abs);
    extended!(rows, Signed, TWO,
        s_abs_diff=abs_diff s_add_sat=add_sat s_sub_sat=sub_sat s_hadd=hadd s_rhadd=rhadd
        s_mul_hi=mul_hi s_mul24=mul24);
    extended!(rows, Unsigned, TWO,
        u_abs_diff=abs_diff u_add_sat=add_sat u_sub_sat=sub_sat u_hadd=hadd u_rhadd=rhadd
        u_mul_hi=mul_hi u_mul24=mul24 u_upsample=upsample);
    extended!(rows, Signed, &[Value(0), Unsigned(1)], s_upsample = upsample);
    extended!(rows, Signed, THREE, s_mad_hi=mad_hi s_mad_sat=mad_sat s_mad24=mad24);
    extended!(rows, Unsigned, THREE, u_mad_hi=mad_hi u_mad_sat=mad_sat u_mad24=mad24);
    extended!(rows, Signed, &[Value(0), Splat(1)], s_max=max s_min=min);
    extended!(rows, Unsigned, &[Value(0), Splat(1)], u_max=max u_min=min);
    extended!(rows, Signed, &[Value(0), Splat(1), Splat(2)], s_clamp = clamp);
    extended!(rows, Unsigned, &[Value(0), Splat(1), Splat(2)], u_clamp = clamp);
    // Those of `cl_khr_extended_bit_ops`, whose instructions are lifted to plain IR.
    let field: &[Slot] = &[Value(0), Uint(1), Uint(2)];
    for (name, op, slots) in [
        ("bitfield_insert", Op::BitFieldInsert, &[Value(0), Value(1), Uint(2), Uint(3)][..]),
        ("bitfield_extract_signed", Op::BitFieldSExtract, field),
        ("bitfield_extract_unsigned", Op::BitFieldUExtract, field),
        ("bit_reverse", Op::BitReverse, ONE),
    ] {
        rows.add(name, Core(op), slots).of(Class::Integer).used(Usage::Never);
    }
}

fn vector_memory(rows: &mut Rows) {
    let load = [Size(0), Pointer(1, Pointee::Constant), Lanes];
    rows.add("vload#", Extended(Std::vloadn), &load);
    rows.add("vload_half", Extended(Std::vload_half), &load[..2]);
    rows.add("vloada_half", Extended(Std::vload_half), &load[..2]).used(Usage::Never);
    rows.add("vload_half#", Extended(Std::vload_halfn), &load);
    rows.add("vloada_half#", Extended(Std::vloada_halfn), &load);
    let store = [Value(0), Size(1), Pointer(2, Pointee::Plain), Rounding];
    rows.add("vstore#", Extended(Std::vstoren), &store[..3]);
    for (name, plain, rounded, usage) in [
        ("vstore_half", Std::vstore_half, Std::vstore_half_r, Usage::Always),
        ("vstorea_half", Std::vstore_half, Std::vstore_half_r, Usage::Never),
        ("vstore_half#", Std::vstore_halfn, Std::vstore_halfn_r, Usage::Always),
        ("vstorea_half#", Std::vstorea_halfn, Std::vstorea_halfn_r, Usage::Always),
    ] {
        rows.add(name, Extended(plain), &store[..3]).of(Class::Float).used(usage);
        rows.add(format!("{name}@"), Extended(rounded), &store).of(Class::Float).used(usage);
    }
}

fn relationals(rows: &mut Rows) {
    for (name, op, slots) in [
        ("isequal", Op::FOrdEqual, TWO),
        ("isnotequal", Op::FUnordNotEqual, TWO),
        ("isgreater", Op::FOrdGreaterThan, TWO),
        ("isgreaterequal", Op::FOrdGreaterThanEqual, TWO),
        ("isless", Op::FOrdLessThan, TWO),
        ("islessequal", Op::FOrdLessThanEqual, TWO),
        ("islessgreater", Op::FOrdNotEqual, TWO),
        ("islessgreater", Op::LessOrGreater, TWO),
        ("isordered", Op::Ordered, TWO),
        ("isunordered", Op::Unordered, TWO),
        ("isfinite", Op::IsFinite, ONE),
        ("isinf", Op::IsInf, ONE),
        ("isnan", Op::IsNan, ONE),
        ("isnormal", Op::IsNormal, ONE),
        ("signbit", Op::SignBitSet, ONE),
    ] {
        rows.add(name, Core(op), slots).of(Class::Float).giving(Outcome::Truth);
    }
    rows.add("any", Core(Op::Any), &[Signs(0)]).of(Class::Integer).giving(Outcome::Truth);
    rows.add("all", Core(Op::All), &[Signs(0)]).of(Class::Integer).giving(Outcome::Truth);
    extended!(rows, Any, THREE, bitselect select);
}

fn fences(rows: &mut Rows) {
    let (barrier, fence) = (Core(Op::ControlBarrier), Core(Op::MemoryBarrier));
    rows.add("barrier", barrier, &[WORK_GROUP, WORK_GROUP, Fence(SEQUENTIAL)]).used(Usage::Legacy);
    for (group, scope) in GROUPS {
        rows.add(format!("{group}_barrier"), barrier, &[scope, Scope(1), Fence(SEQUENTIAL)]);
        rows.add(format!("{group}_barrier"), barrier, &[scope, scope, Fence(SEQUENTIAL)]).used(Usage::Never);
    }
    let everything = Fixed(SEQUENTIAL | BOTH_MEMORIES);
    rows.add(Neutral::Barrier.name(), barrier, &[WORK_GROUP, WORK_GROUP, everything]).used(Usage::Never);
    for (name, order) in
        [("read_mem_fence", ACQUIRE), ("write_mem_fence", RELEASE), ("mem_fence", ACQUIRE_RELEASE)]
    {
        rows.add(name, fence, &[WORK_GROUP, Fence(order)]).used(Usage::Legacy);
    }
    rows.add("atomic_work_item_fence", fence, &[Scope(2), OrderedFence]);
}

/// The operations that the atomics of both versions have, by the ends of their names.
const UPDATES: [(&str, Op, Class); 9] = [
    ("add", Op::AtomicIAdd, Class::Integer),
    ("sub", Op::AtomicISub, Class::Integer),
    ("and", Op::AtomicAnd, Class::Integer),
    ("or", Op::AtomicOr, Class::Integer),
    ("xor", Op::AtomicXor, Class::Integer),
    ("min", Op::AtomicSMin, Class::Signed),
    ("min", Op::AtomicUMin, Class::Unsigned),
    ("max", Op::AtomicSMax, Class::Signed),
    ("max", Op::AtomicUMax, Class::Unsigned),
];

fn legacy_atomics(rows: &mut Rows) {
    let pointer = Pointer(0, Pointee::Volatile);
    let update = [pointer, Reach, Relaxed, Value(1)];
    let swap = [pointer, Reach, Relaxed, Relaxed, Value(2), Value(1)];
    for (prefix, lane) in [("atomic", Type::I32), ("atom", Type::I64)] {
        let mut add = |name: &str, op, class, slots: &[Slot]| {
            rows.add(format!("{prefix}_{name}"), Core(op), slots)
                .of(class)
                .used(Usage::Legacy)
                .only(Some(lane));
        };
        UPDATES.iter().for_each(|&(name, op, class)| add(name, op, class, &update));
        add("xchg", Op::AtomicExchange, Class::Any, &update);
        add("inc", Op::AtomicIIncrement, Class::Integer, &update[..3]);
        add("dec", Op::AtomicIDecrement, Class::Integer, &update[..3]);
        add("cmpxchg", Op::AtomicCompareExchange, Class::Integer, &swap);
    }
    rows.add("atomic_xchg", Core(Op::AtomicExchange), &update).used(Usage::Legacy).only(Some(Type::F32));
}

fn atomics(rows: &mut Rows) {
    let pointer = Pointer(0, Pointee::Atomic);
    rows.add("atomic_init", Core(Op::Store), &[pointer, Value(1)]).used(Usage::Never);
    // A function takes its values, then its orders, then a scope; it may leave out the last, or the last two.
    let mut add = |name: &str, op, class, outcome, orders: u8, values: &[Slot], usage| {
        let first = 1 + values.len() as u8;
        let named: SmallVec<[Slot; 2]> = (first..first + orders).map(Order).collect();
        let implied = &[Fixed(SEQUENTIAL | BOTH_MEMORIES); 2][..orders.into()];
        for (suffix, scope, orders, usage) in [
            ("_explicit", Scope(first + orders), &named[..], usage),
            ("_explicit", DEVICE, &named, Usage::Never),
            ("", DEVICE, implied, Usage::Never),
        ] {
            let slots = [&[pointer, scope], orders, values].concat();
            rows.add(format!("atomic_{name}{suffix}"), Core(op), &slots)
                .of(class)
                .giving(outcome)
                .used(usage);
        }
    };
    let floats = [("add", Op::AtomicFAddEXT), ("min", Op::AtomicFMinEXT), ("max", Op::AtomicFMaxEXT)];
    for (name, op, class) in UPDATES.into_iter().chain(floats.map(|(name, op)| (name, op, Class::Float))) {
        add(&format!("fetch_{name}"), op, class, Outcome::Same, 1, &[Value(1)], Usage::Always);
    }
    add("fetch_sub", Op::AtomicFAddEXT, Class::Float, Outcome::Same, 1, &[Negated(1)], Usage::Never);
    add("load", Op::AtomicLoad, Class::Any, Outcome::Same, 1, &[], Usage::Always);
    add("store", Op::AtomicStore, Class::Any, Outcome::Same, 1, &[Value(1)], Usage::Always);
    add("exchange", Op::AtomicExchange, Class::Any, Outcome::Same, 1, &[Value(1)], Usage::Always);
    add("flag_test_and_set", Op::AtomicFlagTestAndSet, Class::Integer, Outcome::Bool, 1, &[], Usage::Always);
    add("flag_clear", Op::AtomicFlagClear, Class::Integer, Outcome::Same, 1, &[], Usage::Always);
    for (name, usage) in [("compare_exchange_strong", Usage::Always), ("compare_exchange_weak", Usage::Never)]
    {
        add(
            name,
            Op::AtomicCompareExchange,
            Class::Any,
            Outcome::Exchanged,
            2,
            &[Value(2), Expected(1)],
            usage,
        );
    }
}

const SCANS: [(&str, Slot); 3] = [
    ("reduce", Literal(GroupOperation::Reduce as u32)),
    ("scan_inclusive", Literal(GroupOperation::InclusiveScan as u32)),
    ("scan_exclusive", Literal(GroupOperation::ExclusiveScan as u32)),
];

fn groups(rows: &mut Rows) {
    for (group, scope) in GROUPS {
        rows.add(format!("{group}_all"), Core(Op::GroupAll), &[scope, Truth(0)]).giving(Outcome::Truth);
        rows.add(format!("{group}_any"), Core(Op::GroupAny), &[scope, Truth(0)]).giving(Outcome::Truth);
        for (name, op, class) in [
            ("add", Op::GroupIAdd, Class::Integer),
            ("add", Op::GroupFAdd, Class::Float),
            ("min", Op::GroupSMin, Class::Signed),
            ("min", Op::GroupUMin, Class::Unsigned),
            ("min", Op::GroupFMin, Class::Float),
            ("max", Op::GroupSMax, Class::Signed),
            ("max", Op::GroupUMax, Class::Unsigned),
            ("max", Op::GroupFMax, Class::Float),
        ] {
            for (kind, scan) in SCANS {
                rows.add(format!("{group}_{kind}_{name}"), Core(op), &[scope, scan, Value(0)]).of(class);
            }
        }
    }
    for place in [Size(1), Coordinates(2), Coordinates(3)] {
        rows.add("work_group_broadcast", Core(Op::GroupBroadcast), &[WORK_GROUP, Value(0), place]);
    }
    rows.add("sub_group_broadcast", Core(Op::GroupBroadcast), &[SUB_GROUP, Value(0), Uint(1)]);

    let (copy, to, from) =
        (Core(Op::GroupAsyncCopy), Pointer(0, Pointee::Plain), Pointer(1, Pointee::Constant));
    rows.add("async_work_group_copy", copy, &[WORK_GROUP, to, from, Size(2), UnitStride, Value(3)]);
    rows.add("async_work_group_strided_copy", copy, &[WORK_GROUP, to, from, Size(2), Size(3), Value(4)]);
    rows.add(
        "wait_group_events",
        Core(Op::GroupWaitEvents),
        &[WORK_GROUP, Value(0), Pointer(1, Pointee::Plain)],
    );
}

/// The functions of the extensions `cl_khr_subgroup_*` and `cl_intel_subgroups`.
fn sub_groups(rows: &mut Rows) {
    let from_lane: &[Slot] = &[Value(0), Uint(1)];
    let [(_, whole), (_, inclusive), (_, exclusive)] = SCANS;
    for (name, op, slots, outcome) in [
        ("elect", Op::GroupNonUniformElect, &[][..], Outcome::Truth),
        ("non_uniform_all", Op::GroupNonUniformAll, &[Truth(0)], Outcome::Truth),
        ("non_uniform_any", Op::GroupNonUniformAny, &[Truth(0)], Outcome::Truth),
        ("non_uniform_all_equal", Op::GroupNonUniformAllEqual, ONE, Outcome::Truth),
        ("non_uniform_broadcast", Op::GroupNonUniformBroadcast, from_lane, Outcome::Same),
        ("broadcast_first", Op::GroupNonUniformBroadcastFirst, ONE, Outcome::Same),
        ("ballot", Op::GroupNonUniformBallot, &[Truth(0)], Outcome::Same),
        ("inverse_ballot", Op::GroupNonUniformInverseBallot, &[Unsigned(0)], Outcome::Truth),
        ("ballot_bit_extract", Op::GroupNonUniformBallotBitExtract, &[Unsigned(0), Uint(1)], Outcome::Truth),
        ("ballot_bit_count", Op::GroupNonUniformBallotBitCount, &[whole, Unsigned(0)], Outcome::Same),
        (
            "ballot_inclusive_scan",
            Op::GroupNonUniformBallotBitCount,
            &[inclusive, Unsigned(0)],
            Outcome::Same,
        ),
        (
            "ballot_exclusive_scan",
            Op::GroupNonUniformBallotBitCount,
            &[exclusive, Unsigned(0)],
            Outcome::Same,
        ),
        ("ballot_find_lsb", Op::GroupNonUniformBallotFindLSB, &[Unsigned(0)], Outcome::Same),
        ("ballot_find_msb", Op::GroupNonUniformBallotFindMSB, &[Unsigned(0)], Outcome::Same),
        ("shuffle", Op::GroupNonUniformShuffle, from_lane, Outcome::Same),
        ("shuffle_xor", Op::GroupNonUniformShuffleXor, from_lane, Outcome::Same),
        ("shuffle_up", Op::GroupNonUniformShuffleUp, from_lane, Outcome::Same),
        ("shuffle_down", Op::GroupNonUniformShuffleDown, from_lane, Outcome::Same),
        ("rotate", Op::GroupNonUniformRotateKHR, TWO, Outcome::Same),
        ("clustered_rotate", Op::GroupNonUniformRotateKHR, &[Value(0), Value(1), Uint(2)], Outcome::Same),
    ] {
        rows.add(format!("sub_group_{name}"), Core(op), &[&[SUB_GROUP], slots].concat()).giving(outcome);
    }
    for (name, op, class) in [
        ("add", Op::GroupNonUniformIAdd, Class::Integer),
        ("add", Op::GroupNonUniformFAdd, Class::Float),
        ("mul", Op::GroupNonUniformIMul, Class::Integer),
        ("mul", Op::GroupNonUniformFMul, Class::Float),
        ("min", Op::GroupNonUniformSMin, Class::Signed),
        ("min", Op::GroupNonUniformUMin, Class::Unsigned),
        ("min", Op::GroupNonUniformFMin, Class::Float),
        ("max", Op::GroupNonUniformSMax, Class::Signed),
        ("max", Op::GroupNonUniformUMax, Class::Unsigned),
        ("max", Op::GroupNonUniformFMax, Class::Float),
        ("and", Op::GroupNonUniformBitwiseAnd, Class::Integer),
        ("or", Op::GroupNonUniformBitwiseOr, Class::Integer),
        ("xor", Op::GroupNonUniformBitwiseXor, Class::Integer),
        ("logical_and", Op::GroupNonUniformLogicalAnd, Class::Integer),
        ("logical_or", Op::GroupNonUniformLogicalOr, Class::Integer),
        ("logical_xor", Op::GroupNonUniformLogicalXor, Class::Integer),
    ] {
        let (value, outcome) =
            if name.starts_with("logical") { (Truth(0), Outcome::Truth) } else { (Value(0), Outcome::Same) };
        for (kind, scan) in SCANS {
            let name = format!("sub_group_non_uniform_{kind}_{name}");
            rows.add(name, Core(op), &[SUB_GROUP, scan, value]).of(class).giving(outcome);
        }
        let slots = [SUB_GROUP, Literal(GroupOperation::ClusteredReduce as u32), value, Uint(1)];
        rows.add(format!("sub_group_clustered_reduce_{name}"), Core(op), &slots).of(class).giving(outcome);
    }
    let from_two = [Value(0), Value(1), Uint(2)];
    rows.add("intel_sub_group_shuffle", Core(Op::SubgroupShuffleINTEL), from_lane);
    rows.add("intel_sub_group_shuffle_xor", Core(Op::SubgroupShuffleXorINTEL), from_lane);
    rows.add("intel_sub_group_shuffle_up", Core(Op::SubgroupShuffleUpINTEL), &from_two);
    rows.add("intel_sub_group_shuffle_down", Core(Op::SubgroupShuffleDownINTEL), &from_two);
}

fn images(rows: &mut Rows) {
    rows.add("__translate_sampler_initializer", Core(Op::ConstantSampler), &[SamplerBits]);
    for (suffix, lane, extension, texel) in [
        ("f", Type::F32, Mask::NONE, Value as fn(_) -> _),
        ("h", Type::HALF, Mask::NONE, Value),
        ("i", Type::I32, Mask::NONE, Value),
        ("ui", Type::I32, Mask::ZERO_EXTEND, Unsigned),
    ] {
        let with = |mask: Mask| ImageOperands((mask | extension).bits());
        for (op, slots) in [
            (Op::ImageSampleExplicitLod, &[Sampled, Value(2), with(Mask::LOD), BaseLevel][..]),
            (Op::ImageSampleExplicitLod, &[Sampled, Value(2), with(Mask::LOD), Value(3)]),
            (Op::ImageSampleExplicitLod, &[Sampled, Value(2), with(Mask::GRAD), Gradient(3), Gradient(4)]),
            (Op::ImageRead, &[Value(0), Value(1), with(Mask::NONE)]),
            (Op::ImageRead, &[Value(0), Value(1), with(Mask::SAMPLE), Value(2)]),
        ] {
            rows.add(format!("read_image{suffix}"), Core(op), slots).giving(Outcome::Texel).only(Some(lane));
        }
        for slots in [
            &[Value(0), Value(1), texel(2), with(Mask::NONE)][..],
            &[Value(0), Value(1), texel(3), with(Mask::LOD), Value(2)],
        ] {
            rows.add(format!("write_image{suffix}"), Core(Op::ImageWrite), slots).only(Some(lane));
        }
    }
    for (name, outcome) in [
        ("get_image_width", Outcome::Extent(0)),
        ("get_image_height", Outcome::Extent(1)),
        ("get_image_depth", Outcome::Extent(2)),
        ("get_image_dim", Outcome::Extents),
        ("get_image_array_size", Outcome::Layers),
    ] {
        // An instruction gives all sizes at once, so it is spelt as several calls.
        rows.add(name, Core(Op::ImageQuerySizeLod), &[Value(0), Fixed(0)]).giving(outcome).used(Usage::Never);
        rows.add(name, Core(Op::ImageQuerySize), ONE).giving(outcome).used(Usage::Never);
    }
    // The numbers of `CLK_R` and `CLK_SNORM_INT8`.
    rows.add("get_image_channel_order", Core(Op::ImageQueryOrder), ONE).giving(Outcome::Plus(0x10b0));
    rows.add("get_image_channel_data_type", Core(Op::ImageQueryFormat), ONE).giving(Outcome::Plus(0x10d0));
    rows.add("get_image_num_mip_levels", Core(Op::ImageQueryLevels), ONE);
    rows.add("get_image_num_samples", Core(Op::ImageQuerySamples), ONE);
}

/// Clang calls these for pipes, and adds the size and alignment of a packet to each call.
fn pipes(rows: &mut Rows) {
    use Op::*;
    let reading = [ReadPipe, ReservedReadPipe, ReserveReadPipePackets, CommitReadPipe];
    let writing = [WritePipe, ReservedWritePipe, ReserveWritePipePackets, CommitWritePipe];
    for (access, verb, suffix, [transfer, reserved, reserve, commit], in_groups) in [
        (0, "read", "ro", reading, [GroupReserveReadPipePackets, GroupCommitReadPipe]),
        (1, "write", "wo", writing, [GroupReserveWritePipePackets, GroupCommitWritePipe]),
    ] {
        let plain = [Pipe(access), Value(1), Value(2), Value(3)];
        let slots = [plain[0], Pointer(1, Pointee::Bytes), Value(2), Value(3)];
        rows.add(format!("__{verb}_pipe_2"), Core(transfer), &slots);
        let slots = [plain[0], Value(1), Value(2), Pointer(3, Pointee::Bytes), Value(4), Value(5)];
        rows.add(format!("__{verb}_pipe_4"), Core(reserved), &slots);
        for (step, alone, together) in [("reserve", reserve, in_groups[0]), ("commit", commit, in_groups[1])]
        {
            rows.add(format!("__{step}_{verb}_pipe"), Core(alone), &plain);
            for (group, scope) in GROUPS {
                rows.add(
                    format!("__{group}_{step}_{verb}_pipe"),
                    Core(together),
                    &[&[scope], &plain[..]].concat(),
                );
            }
        }
        rows.add(format!("__get_pipe_num_packets_{suffix}"), Core(GetNumPipePackets), &plain[..3]);
        rows.add(format!("__get_pipe_max_packets_{suffix}"), Core(GetMaxPipePackets), &plain[..3]);
    }
    rows.add("is_valid_reserve_id", Core(IsValidReserveId), ONE).giving(Outcome::Bool);
}

fn others(rows: &mut Rows) {
    extended!(rows, Any, &[Value(0), Unsigned(1)], shuffle);
    extended!(rows, Any, &[Value(0), Value(1), Unsigned(2)], shuffle2);
    extended!(rows, Any, &[Pointer(0, Pointee::Constant), Size(1)], prefetch);
    let pointer = Pointer(0, Pointee::Bytes);
    extended!(rows, Any, &[pointer, Rest], printf);
    for (name, class) in [
        ("__to_global", StorageClass::CrossWorkgroup),
        ("__to_local", StorageClass::Workgroup),
        ("__to_private", StorageClass::Function),
    ] {
        rows.add(name, Core(Op::GenericCastToPtrExplicit), &[pointer, Literal(class as u32)]);
    }
    rows.add("get_fence", Core(Op::GenericPtrMemSemantics), &[pointer]).giving(Outcome::FenceFlags);
}
