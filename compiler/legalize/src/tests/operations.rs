//! Each operation, legalized, against the interpreter's own result for it.

use fastrand::Rng;
use num_bigint::BigUint;
use outrigger_interp::Interpreter;
use outrigger_ir::{DataLayout, GlobalId, Module, Op, Type};

use super::interpreter;
use super::machines::{self, Machine};
use crate::inspect::probe::{self, Probe};

/// The bytes that an address operand points into.
const BUFFER: u64 = 256;

/// The leaves of each operand.
type Input = Vec<Vec<BigUint>>;

fn tiny_machines() -> [Machine; 4] {
    [machines::tiny(2), machines::tiny(4), machines::tiny_and_rich(2), machines::tiny_and_rich(4)]
}

fn is_arithmetic(probe: &Probe) -> bool {
    probe.op.is_pure() || is_division(probe.op)
}

fn is_division(op: Op) -> bool {
    matches!(op, Op::UDiv | Op::SDiv | Op::URem | Op::SRem)
}

#[test]
fn integer_operations_agree_on_every_small_input() {
    for machine in tiny_machines() {
        for probe in probe::all(&[1, 2, 3, 4, 5, 6].map(Type::int)).filter(is_arithmetic) {
            Pair::new(&machine, probe, None).inspect(Pair::compare_exhaustively);
        }
    }
}

#[test]
fn integer_operations_agree_with_every_small_constant_in_each_place() {
    for machine in tiny_machines() {
        for probe in probe::all(&[1, 3, 4].map(Type::int)).filter(is_arithmetic) {
            for (place, number) in (0..3).flat_map(|place| (0..16u8).map(move |number| (place, number))) {
                Pair::new(&machine, probe, Some((place, number.into()))).inspect(Pair::compare_exhaustively);
            }
        }
    }
}

#[test]
fn all_operations_agree_on_edge_and_random_inputs() {
    let mut rng = Rng::with_seed(1);
    for (index, machine) in machines::all().enumerate() {
        // Only memory and casts can tell a machine from its mirror.
        let is_new = |probe: &Probe| index % 2 == 0 || !is_arithmetic(probe) || probe.op == Op::BitCast;
        let mut module = Module::default();
        let types = machine.rules.sample_types(&module);
        module.set_layout(DataLayout::parse(&machine.layout).unwrap());
        for probe in probe::all(&types).filter(is_new) {
            let Some(pair) = Pair::within(module.clone(), &machine, probe, None) else { continue };
            pair.compare((0..24).map(|_| pair.random_input(&mut rng)));
        }
    }
}

#[test]
fn integer_operations_agree_with_edge_and_random_constants() {
    let mut rng = Rng::with_seed(2);
    for machine in machines::all().step_by(2) {
        for probe in probe::all(&[8, 32, 40, 64, 128, 352].map(Type::int)).filter(is_arithmetic) {
            for _ in 0..if is_division(probe.op) || probe.op == Op::Mul { 24 } else { 4 } {
                let constant =
                    (rng.usize(..3), random_leaf(&mut rng, probe.ty, probe.ty.int_bits().unwrap()));
                let Some(pair) = Pair::new(&machine, probe, Some(constant)) else { continue };
                pair.compare((0..12).map(|_| pair.random_input(&mut rng)));
            }
        }
    }
}

/// An estimate of a quotient is furthest out for the greatest dividends, and next to a multiple of the divisor.
#[test]
fn division_by_constants_agrees_next_to_their_multiples() {
    let mut rng = Rng::with_seed(3);
    let large = [
        1000,
        3600,
        10_000,
        65_521,
        65_537,
        1_000_000,
        1_000_000_007,
        (1 << 31) - 1,
        (1 << 31) + 1,
        u32::MAX - 2,
    ];
    for machine in machines::all().step_by(2) {
        for probe in probe::all(&[Type::I32]).filter(|probe| is_division(probe.op)) {
            for divisor in (3..40).chain([60, 100, 255, 257]).chain(large) {
                let Some(pair) = Pair::new(&machine, probe, Some((1, divisor.into()))) else { continue };
                let greatest =
                    [u32::MAX, 1 << 31, divisor, rng.u32(..), rng.u32(..)].map(|it| it - it % divisor);
                let near = greatest.into_iter().flat_map(|it| [it.wrapping_sub(1), it, it.wrapping_neg()]);
                pair.compare(near.chain([u32::MAX]).map(|it| vec![vec![it.into()], vec![divisor.into()]]));
            }
        }
    }
}

fn leaves(module: &Module, ty: Type) -> Vec<Type> {
    match module.types.member_count(ty) {
        Some(count) => {
            (0..count).flat_map(|index| leaves(module, module.types.member(ty, index).unwrap())).collect()
        }
        None => {
            if ty == Type::VOID {
                Vec::new()
            } else {
                vec![ty]
            }
        }
    }
}

fn ones(bits: u32) -> BigUint {
    (BigUint::from(1u8) << bits) - 1u8
}

/// The widths of a float's fraction and exponent.
fn fields(ty: Type) -> Option<(u32, u32)> {
    let formats = [(Type::HALF, 10), (Type::BFLOAT, 7), (Type::F32, 23), (Type::F64, 52), (Type::F128, 112)];
    let (_, fraction) = formats.into_iter().find(|format| format.0 == ty)?;
    Some((fraction, ty.scalar_bits()? - fraction - 1))
}

fn is_nan(ty: Type, bits: &BigUint) -> bool {
    fields(ty)
        .is_some_and(|(fraction, exponent)| bits & ones(fraction + exponent) > ones(exponent) << fraction)
}

/// Bits that are often at an edge: runs of ones, powers of two and their neighbours, and for floats the
/// special exponents and those of integers.
fn random_leaf(rng: &mut Rng, ty: Type, bits: u32) -> BigUint {
    if let Some((fraction, width)) = fields(ty) {
        let (bias, greatest) = ((1 << (width - 1)) - 1, (1u32 << width) - 1);
        let exponent = [0, greatest, rng.u32(..=greatest), bias - 2 + rng.u32(..10), bias + rng.u32(..130)]
            [rng.usize(..5)];
        let top = BigUint::from(rng.u32(..2) << width | exponent.min(greatest));
        return top << fraction | random_leaf(rng, Type::I1, fraction);
    }
    let noise = BigUint::from_bytes_le(&(0..bits.div_ceil(8)).map(|_| rng.u8(..)).collect::<Vec<_>>());
    let run = ones(rng.u32(..=bits));
    let value = match rng.u8(..8) {
        0 => BigUint::from(rng.u8(..3)),
        1 => run + rng.u8(..3),
        2 => run << rng.u32(..bits),
        3 => ones(bits - 1) + rng.u8(..3),
        4 => noise & run,
        5 => BigUint::from(rng.u8(..)),
        _ => noise,
    };
    ones(bits) & if rng.u8(..4) == 0 { value ^ ones(bits) } else { value }
}

/// One operation as it is and as it was legalized.
struct Pair<'a> {
    machine: &'a Machine,
    probe: Probe,
    module: Module,
    functions: [GlobalId; 2],
    parameter_leaves: Vec<Type>,
    result_leaves: Vec<Type>,
    /// An operand that is this constant, whatever the argument.
    constant: Option<(usize, BigUint)>,
}

impl<'a> Pair<'a> {
    fn new(machine: &'a Machine, probe: Probe, constant: Option<(usize, BigUint)>) -> Option<Self> {
        let mut module = Module::default();
        module.set_layout(DataLayout::parse(&machine.layout).unwrap());
        Self::within(module, machine, probe, constant)
    }

    /// `None` if there is no such operation, it has no one right result, or the machine refuses it.
    fn within(
        mut module: Module,
        machine: &'a Machine,
        probe: Probe,
        constant: Option<(usize, BigUint)>,
    ) -> Option<Self> {
        use Op::*;
        let is_approximate = (Powi..=Tanh).contains(&probe.op) || probe.op == FMulAdd;
        let needs_program =
            matches!(probe.op, Alloca | VaArg | VaStart | VaCopy | Trap | MemCpy | MemMove | MemSet)
                || matches!(
                    probe.op,
                    StackSave | StackRestore | FrameAddress | ReturnAddress | AddrSpaceCast
                );
        if is_approximate || needs_program {
            return None;
        }
        let [(original, before), (legalized, mut after)] =
            [probe.build(&mut module).ok()?, probe.build(&mut module).ok()?];
        if let Some((place, number)) = &constant {
            let instruction = after.all_instructions().next()?;
            let ty = after.ty(*after.operands(instruction).get(*place)?);
            let id = (number.bits() <= ty.int_bits()?.into())
                .then(|| module.constants.bits(ty, number.clone()))?;
            after.operands_mut(instruction)[*place] = after.constant(&module, id);
        }
        let outcome = machine.legalize(&module, legalized, &mut after);
        outcome.inspect_err(|error| assert!(error.help().is_some(), "{}: {error}", machine.name)).ok()?;
        module.set_body(original, before);
        module.set_body(legalized, after);
        let signature = module.function_type(original)?;
        let parameter_leaves = signature.parameters.iter().flat_map(|&ty| leaves(&module, ty)).collect();
        let (result_leaves, functions) = (leaves(&module, signature.result), [original, legalized]);
        Some(Self { machine, probe, module, functions, parameter_leaves, result_leaves, constant })
    }

    fn parameters(&self) -> &[Type] {
        &self.module.function_type(self.functions[0]).unwrap().parameters
    }

    fn bits(&self, leaf: Type) -> u32 {
        self.module.layout().bits(leaf) as u32
    }

    fn random_input(&self, rng: &mut Rng) -> Input {
        let mut input: Input = Vec::new();
        for &ty in self.parameters() {
            let leaves = leaves(&self.module, ty)
                .into_iter()
                .map(|leaf| random_leaf(rng, leaf, self.bits(leaf)))
                .collect();
            let repeats = !input.is_empty() && ty == self.parameters()[input.len() - 1] && rng.u8(..8) == 0;
            input.push(if repeats { input[input.len() - 1].clone() } else { leaves });
        }
        input
    }

    fn compare_exhaustively(&self) {
        let is_free = |&(place, _): &(usize, &Type)| self.constant.as_ref().is_none_or(|it| it.0 != place);
        let widths: Vec<_> = self
            .parameters()
            .iter()
            .enumerate()
            .map(|it| if is_free(&it) { self.bits(*it.1) } else { 0 })
            .collect();
        let total: u32 = widths.iter().sum();
        // Only three operands of five or six bits have too many combinations.
        self.compare((0..1u64 << total).step_by(if total > 13 { 61 } else { 1 }).map(|all| {
            let operand = |rest: &mut u64, &bits: &u32| {
                Some(vec![(std::mem::replace(rest, *rest >> bits) & ((1 << bits) - 1)).into()])
            };
            widths.iter().scan(all, operand).collect()
        }));
    }

    /// Moves an input to where the operation is defined; `None` if that would change the constant.
    fn defined(&self, mut input: Input) -> Option<Input> {
        use Op::*;
        if let Some((place, number)) = &self.constant {
            input[*place] = vec![number.clone()];
        }
        let (op, lane) = (self.probe.op, self.probe.ty.lane());
        let bits = self.bits(lane);
        let below =
            |operand: &mut Vec<BigUint>, limit: u32| operand.iter_mut().for_each(|leaf| *leaf %= limit);
        match op {
            Shl | LShr | AShr | UShlSat | SShlSat => below(&mut input[1], bits),
            ExtractElement | InsertElement => below(input.last_mut()?, self.probe.ty.lanes()?),
            FpToSi | FpToUi => {
                let (fraction, width) = fields(lane)?;
                let limit = ((1 << (width - 1)) - 1 + self.bits(self.probe.other.lane())
                    - u32::from(op == FpToSi))
                .min((1 << width) - 1);
                for leaf in &mut input[0] {
                    let sign = &*leaf >> (bits - 1) & BigUint::from(u8::from(op == FpToSi));
                    *leaf = sign << (bits - 1)
                        | (&*leaf & ones(bits - 1)).min((BigUint::from(limit) << fraction) - 1u8);
                }
            }
            // Of two NaNs, either may be the one that is stored.
            AtomicRmw => input[1].iter().all(|leaf| !is_nan(lane, leaf)).then_some(())?,
            _ if is_division(op) => {
                let overflows = |x: &BigUint, y: &BigUint| {
                    matches!(op, SDiv | SRem) && *x == ones(bits - 1) + 1u8 && *y == ones(bits)
                };
                input[0]
                    .iter()
                    .zip(&input[1])
                    .all(|(x, y)| *y != BigUint::ZERO && !overflows(x, y))
                    .then_some(())?;
            }
            _ => {}
        }
        self.constant.as_ref().is_none_or(|(place, number)| input[*place][0] == *number).then_some(input)
    }

    /// Which operand holds addresses.
    fn address_operand(&self) -> Option<usize> {
        use Op::*;
        match self.probe.op {
            Load | LoadZExt | LoadSExt | AtomicLoad | AtomicRmw | CmpXchg | MaskedLoad | Gather
            | ExpandLoad => Some(0),
            Store | StoreTrunc | AtomicStore | MaskedStore | Scatter | CompressStore => Some(1),
            _ => None,
        }
    }

    /// Points the address operand, if there is one, into new memory, and gives where that starts.
    fn allocate(&self, interpreter: &mut Interpreter, input: &mut Input, rng: &mut Rng) -> Option<u64> {
        let place = self.address_operand()?;
        // Memory of all zeros lets a `cmpxchg` succeed at times.
        let mask = if rng.u8(..3) == 0 { 0 } else { u8::MAX };
        let bytes: Vec<_> = (0..2 * BUFFER).map(|_| rng.u8(..) & mask).collect();
        let start = interpreter.allocate(&bytes).unwrap().next_multiple_of(BUFFER);
        let step =
            if self.probe.aligned { self.module.store_size(self.probe.other).next_power_of_two() } else { 1 };
        input[place].iter_mut().for_each(|leaf| *leaf = (start + rng.u64(..4) * step % (BUFFER / 2)).into());
        Some(start)
    }

    /// The leaves of the result, with all NaNs alike where their bits are open.
    fn call(&self, interpreter: &mut Interpreter, function: GlobalId, input: &Input) -> Vec<BigUint> {
        let words_in = |ty| self.bits(ty).div_ceil(64) as usize;
        let mut arguments = Vec::new();
        for (leaf, &ty) in input.iter().flatten().zip(&self.parameter_leaves) {
            arguments.extend(leaf.iter_u64_digits().chain(std::iter::repeat(0)).take(words_in(ty)));
        }
        let result = interpreter.call(function, &arguments);
        let mut words = result.unwrap_or_else(|error| panic!("{}: {error}", self.label(input))).iter();
        let op = self.probe.op;
        let keeps_nans = !op.is_pure() || matches!(op, Op::FNeg | Op::FAbs | Op::CopySign | Op::BitCast);
        let leaf = |&ty: &Type| {
            let bits = words
                .by_ref()
                .take(words_in(ty))
                .enumerate()
                .map(|(at, &word)| BigUint::from(word) << (64 * at))
                .sum();
            if !keeps_nans && is_nan(ty, &bits) { ones(self.bits(ty)) } else { bits }
        };
        self.result_leaves.iter().map(leaf).collect()
    }

    fn compare(&self, inputs: impl Iterator<Item = Input>) {
        let inputs: Vec<_> = inputs.filter_map(|input| self.defined(input)).collect();
        // With an interpreter each, and all memory handed out first, both see the same addresses.
        let [expected, found] = self.functions.map(|function| {
            let (mut interpreter, mut rng, mut inputs) =
                (interpreter(&self.module), Rng::with_seed(0), inputs.clone());
            let buffers: Vec<_> =
                inputs.iter_mut().map(|it| self.allocate(&mut interpreter, it, &mut rng)).collect();
            let run = |(input, buffer): (&Input, Option<u64>)| {
                let result = self.call(&mut interpreter, function, input);
                (result, buffer.map(|start| interpreter.read(start, BUFFER).unwrap().to_vec()))
            };
            inputs.iter().zip(buffers).map(run).collect::<Vec<_>>()
        });
        for ((input, expected), found) in inputs.iter().zip(expected).zip(found) {
            assert!(found.0 == expected.0, "{}: {:x?}, not {:x?}", self.label(input), found.0, expected.0);
            assert!(found.1 == expected.1, "{}: memory differs", self.label(input));
        }
    }

    fn label(&self, input: &Input) -> String {
        let Self { machine, probe, constant, .. } = self;
        format!("{} ({}): {probe:?} of {input:x?}, constant {constant:x?}", machine.name, machine.layout)
    }
}
