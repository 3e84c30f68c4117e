//! Functions that do one operation on their arguments.

use outrigger_ir::verify::Verifier;
use outrigger_ir::{
    Align, AtomicInfo, Body, FloatPredicate, Function, Global, GlobalId, GlobalKind, Instruction,
    IntPredicate, Module, Op, Ordering, Result, RmwOperation, Type, error,
};

use crate::rules::legality::{Subject, has_alignment};

const REDUCTIONS: [Op; 15] = {
    use Op::*;
    [Add, Mul, And, Or, Xor, SMin, SMax, UMin, UMax, FAdd, FMul, MinNum, MaxNum, Minimum, Maximum]
};

/// One operation on given types.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe {
    pub(crate) op: Op,
    /// A predicate, or the operation of a reduction or of `atomicrmw`.
    pub(crate) variant: u8,
    pub(crate) ty: Type,
    /// See [`has_two_types`]; otherwise `ty` again.
    pub(crate) other: Type,
    pub(crate) aligned: bool,
}

/// Whether the rules see a second type in `op`: that of its result, or of its memory.
pub(crate) fn has_two_types(op: Op) -> bool {
    matches!(Subject::of(op), Subject::Conversion | Subject::Partial)
}

/// The keywords and numbers of the variants of `op`; one without a keyword if it has none.
pub(crate) fn variants(op: Op) -> Vec<(&'static str, u8)> {
    let predicates = |all: &[IntPredicate]| all.iter().map(|&it| (it.keyword(), it as u8)).collect();
    match op {
        Op::ICmp => predicates(IntPredicate::ALL),
        Op::LessWithBorrow => predicates(&[IntPredicate::Ult, IntPredicate::Slt]),
        Op::FCmp => FloatPredicate::ALL.iter().map(|&it| (it.keyword(), it as u8)).collect(),
        Op::AtomicRmw => RmwOperation::ALL.iter().map(|&it| (it.keyword(), it as u8)).collect(),
        Op::Reduce | Op::ReduceFrom => REDUCTIONS.iter().map(|&it| (it.name(), it as u8)).collect(),
        _ => vec![("", 0)],
    }
}

impl Probe {
    /// The types of the result and the operands; `None` for what is no operation of its own.
    fn signature(&self, module: &Module) -> Option<(Type, Vec<Type>)> {
        use Op::*;
        let (ty, pointer, void) = (self.ty, Type::PTR, Type::VOID);
        let like = |lane| ty.with_lane(lane);
        let (truth, index) = (like(Type::I1)?, Type::int(module.layout().pointer(0).index_bits));
        let pair = |second| module.types.tuple(&[ty, second]);
        Some(match self.op {
            ICmp | FCmp | Carry => (truth, vec![ty; 2]),
            IsFpClass => (truth, vec![ty]),
            LessWithBorrow => (truth, vec![ty, ty, truth]),
            AddWithCarry | SubWithBorrow => (ty, vec![ty, ty, truth]),
            SCmp | UCmp => (like(Type::I8)?, vec![ty; 2]),
            Select => (ty, vec![truth, ty, ty]),
            SAddOverflow | UAddOverflow | SSubOverflow | USubOverflow | SMulOverflow | UMulOverflow => {
                (pair(truth), vec![ty; 2])
            }
            Ldexp | Powi => (ty, vec![ty, like(Type::I32)?]),
            Frexp => (pair(like(Type::I32)?), vec![ty]),
            Modf => (pair(ty), vec![ty]),
            GetElementPtr | PtrAdd | PtrMask => (ty, vec![ty, like(index)?]),
            ExtractElement => (ty.lane(), vec![ty, Type::I32]),
            InsertElement => (ty, vec![ty, ty.lane(), Type::I32]),
            ExtractValue => (module.types.member(ty, 0)?, vec![ty]),
            InsertValue => (ty, vec![ty, module.types.member(ty, 0)?]),
            Reduce => (ty.lane(), vec![ty]),
            ReduceFrom => (ty.lane(), vec![ty.lane(), ty]),
            Alloca => (ty, vec![index]),
            Load | AtomicLoad | LoadZExt | LoadSExt | VaArg => (ty, vec![pointer]),
            Store | AtomicStore | StoreTrunc => (void, vec![ty, pointer]),
            AtomicRmw => (ty, vec![pointer, ty]),
            CmpXchg => (pair(Type::I1), vec![pointer, ty, ty]),
            MaskedLoad | ExpandLoad => (ty, vec![pointer, truth, ty]),
            Gather => (ty, vec![like(pointer)?, truth, ty]),
            MaskedStore | CompressStore => (void, vec![ty, pointer, truth]),
            Scatter => (void, vec![ty, like(pointer)?, truth]),
            MemCpy | MemMove => (void, vec![ty, ty, index]),
            MemSet => (void, vec![ty, Type::I8, index]),
            Switch | VaStart | VaCopy | StackRestore | Fence | Trap => {
                (void, vec![ty; self.op.arity().unwrap_or(1)])
            }
            op if op.is_detached() || op.is_terminator() => return None,
            op if has_two_types(op) => (self.other, vec![ty]),
            op => (ty, vec![ty; op.arity().filter(|_| op != Part)?]),
        })
    }

    /// Adds the function to `module`, without its body. Fails if the operation doesn't exist on these types.
    pub(crate) fn build(&self, module: &mut Module) -> Result<(GlobalId, Body)> {
        let (result, parameters) =
            self.signature(module).ok_or_else(|| error!("`{}` can't be tried on its own", self.op.name()))?;
        let mut body = Body::default();
        body.clear(&parameters);
        let (entry, record) = (body.add_block(), self.record(module, &mut body, result));
        let (value, mut last) = (body.add(record), entry);
        body.append(entry, value);
        if self.op == Op::Switch {
            last = body.add_block();
            body.set_successors(entry, [last; 2]);
        }
        let ret = match result {
            Type::VOID => body.add(Instruction::new(Op::RetVoid, Type::VOID, [])),
            _ => body.add(Instruction::new(Op::Ret, Type::VOID, [value])),
        };
        body.append(last, ret);

        let ty = module.types.function(result, &parameters, self.op == Op::VaStart);
        let name = module.names.intern(format!("probe.{}", module.globals.len()));
        let function = module.globals.push(Global::new(name, ty, GlobalKind::Function(Function::default())));
        Verifier::default().body(module, function, &body)?;
        Ok((function, body))
    }

    fn record(&self, module: &Module, body: &mut Body, result: Type) -> Instruction {
        use Op::*;
        let mut operands: Vec<_> = body.values.keys().collect();
        if self.op == Switch {
            operands.push(body.constant(module, module.constants.zero(self.ty)));
        }
        let mut record = Instruction { op: self.op, ..Instruction::new(Poison, result, []) };
        match self.op.arity() {
            Some(arity) => record.slots[..arity].copy_from_slice(&operands),
            None => record = body.pooled(self.op, result, operands),
        }
        record.detail = self.variant;
        if has_alignment(self.op) {
            let bytes = if self.aligned { module.store_size(self.other).next_power_of_two() } else { 1 };
            record = record.with_align(Align::new(bytes).unwrap_or_default());
        }
        let atomic = |failure| {
            let operation = RmwOperation::ALL[usize::from(self.variant)];
            AtomicInfo { ordering: Ordering::Sequential, failure, operation, ..AtomicInfo::default() }
        };
        let lanes = self.ty.lanes().unwrap_or(0);
        match self.op {
            Alloca | GetElementPtr => record.with_type_payload(Type::I32),
            LoadZExt | LoadSExt | StoreTrunc => record.with_payload(self.other.int_bits().unwrap_or(0)),
            SExtInReg => record.with_payload(self.ty.lane().int_bits().unwrap_or(0).div_ceil(3)),
            // NaNs, negative normal numbers and zeros.
            IsFpClass => record.with_payload(0x6b),
            ExtractValue | InsertValue => record.with_payload(body.add_numbers(&[0])),
            ShuffleVector => {
                let odd_lanes: Vec<_> = (0..lanes).map(|lane| 2 * lane + 1).collect();
                record.with_payload(body.add_numbers(&odd_lanes))
            }
            AtomicLoad | AtomicStore | AtomicRmw | Fence => {
                record.with_payload(body.add_atomic(atomic(Ordering::NotAtomic)))
            }
            CmpXchg => record.with_payload(body.add_atomic(atomic(Ordering::Sequential))),
            _ => record,
        }
    }
}

/// Every operation on every one of `types`, and on every pair where it has two. Most are ill-typed.
pub(crate) fn all(types: &[Type]) -> impl Iterator<Item = Probe> {
    let on = move |(op, ty): (Op, Type)| {
        let fits = move |other: &Type| match op {
            Op::BitCast => true,
            _ if has_two_types(op) => other.lanes() == ty.lanes(),
            _ => *other == ty,
        };
        let alignments = if has_alignment(op) { &[true, false][..] } else { &[true] };
        types.iter().copied().filter(fits).flat_map(move |other| {
            let variants = variants(op).into_iter();
            variants.flat_map(move |(_, variant)| {
                alignments.iter().map(move |&aligned| Probe { op, variant, ty, other, aligned })
            })
        })
    };
    Op::ALL.iter().flat_map(move |&op| types.iter().map(move |&ty| (op, ty))).flat_map(on)
}
