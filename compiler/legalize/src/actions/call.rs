//! Calling a routine for an operation, by the name and signature that libgcc, libatomic, libc or libm has.

use outrigger_ir::{
    Attribute, AttributeKind, CallInfo, CallingConvention, Flags, FloatKind, FloatPredicate, Instruction,
    IntPredicate, Op, Ordering, RmwOperation, Signature, Type, error,
};

use crate::expand::memory::Place;
use crate::expand::{bulk, divide, float, multiply};
use crate::rules::legality::Library;
use crate::sweep::{Operation, Term};
use crate::{routines, runtime};

pub(super) fn call(operation: Operation<'_>, library: Library) -> Option<Term<'_>> {
    use Op::*;
    let cheaper = match operation.op {
        Mul => multiply::by_constant(operation, |steps| operation.sweep.affords(steps)),
        UDiv | SDiv | URem | SRem => divide::shortcut(operation),
        // These must not become calls: they may be what the library itself is made of.
        MemCpy | MemSet if operation.flags.contains(Flags::INLINE) => return None,
        MemCpy | MemMove | MemSet => bulk::inline(operation),
        FCmp => float::compare_bits(operation),
        _ => None,
    };
    cheaper.or_else(|| Caller { operation, library }.routine())
}

/// GCC's name for a machine mode.
fn mode(ty: Type) -> Option<&'static str> {
    Some(match (ty.int_bits(), ty.float_kind()) {
        (Some(8), _) => "qi",
        (Some(16), _) => "hi",
        (Some(32), _) => "si",
        (Some(64), _) => "di",
        (Some(128), _) => "ti",
        (_, Some(FloatKind::Half)) => "hf",
        (_, Some(FloatKind::BFloat)) => "bf",
        (_, Some(FloatKind::Float)) => "sf",
        (_, Some(FloatKind::Double)) => "df",
        (_, Some(FloatKind::Fp128)) => "tf",
        _ => return None,
    })
}

/// libm's name for the function `stem` on `ty`.
fn math(stem: &str, ty: Type) -> Option<String> {
    let suffix = match ty {
        Type::F32 => "f",
        Type::F64 => "",
        Type::F128 => "f128",
        _ => return None,
    };
    Some(format!("{stem}{suffix}"))
}

/// The routine for an operation that takes and gives just what the operation does.
fn name(op: Op, from: Type, to: Type) -> Option<String> {
    use Op::*;
    let binary = |stem: &str| Some(format!("__{stem}{}3", mode(to)?));
    let conversion = |stem: &str, end: &str| Some(format!("__{stem}{}{}{end}", mode(from)?, mode(to)?));
    match op {
        Mul | FMul => binary("mul"),
        SDiv | FDiv => binary("div"),
        UDiv => binary("udiv"),
        SRem => binary("mod"),
        URem => binary("umod"),
        FAdd => binary("add"),
        FSub => binary("sub"),
        FpExt => conversion("extend", "2"),
        FpTrunc => conversion("trunc", "2"),
        FpToSi => conversion("fix", ""),
        FpToUi => conversion("fixuns", ""),
        SiToFp => conversion("float", ""),
        UiToFp => conversion("floatun", ""),
        FRem => math("fmod", to),
        RoundEven => math("rint", to),
        MinNum => math("fmin", to),
        MaxNum => math("fmax", to),
        Fma | Sqrt | Floor | Ceil | FTrunc | Round | Pow | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Sin
        | Cos | Tan | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh => math(op.name(), to),
        _ => None,
    }
}

struct Caller<'s> {
    operation: Operation<'s>,
    library: Library,
}

impl<'s> Caller<'s> {
    fn routine(&self) -> Option<Term<'s>> {
        use Op::*;
        let (operation, ty) = (self.operation, self.operation.ty);
        let first = operation.all_operands().first().copied()?;
        Some(match operation.op {
            FCmp => self.compare(operation.float_predicate())?,
            Powi => self.call(&format!("__powi{}2", mode(ty)?), ty, &[first, self.exponent()]),
            Ldexp => self.call(&math("ldexp", ty)?, ty, &[first, self.exponent()]),
            Frexp => {
                // libm's takes a pointer, so this is always the shared runtime's pair of routines.
                let shared = Self { operation, library: Library::Shared };
                let fraction = shared.call(&math("__frexp_fraction", first.ty)?, first.ty, &[first]);
                let exponent = shared.call(&math("__frexp_exponent", first.ty)?, Type::I32, &[first]);
                operation.pair(fraction, exponent.sext(operation.sweep.member_type(ty, 1)))
            }
            MemCpy | MemMove | MemSet => {
                let [destination, source, length] = operation.operands();
                let source = if source.ty.is_int() { source.zext(Type::I32) } else { generic(source) };
                let length = length.zext(operation.sweep.index_type(Type::PTR));
                self.call(operation.op.name(), Type::VOID, &[generic(destination), source, length])
            }
            AtomicLoad | AtomicStore | AtomicRmw | CmpXchg => self.atomic()?,
            op => self.call(&name(op, first.ty, ty)?, ty, &operation.all_operands()),
        })
    }

    /// The second operand as an `int`.
    fn exponent(&self) -> Term<'s> {
        let exponent = self.operation.operand(1);
        let clamp = |term: Term<'s>| term.binary(Op::SMin, i32::MAX).binary(Op::SMax, i32::MIN);
        if exponent.bits() > 32 { clamp(exponent) } else { exponent }.sext(Type::I32)
    }

    /// Each routine gives an integer that stands to 0 as its name says, and never does for a NaN.
    fn compare(&self, predicate: FloatPredicate) -> Option<Term<'s>> {
        use FloatPredicate::*;
        let (stem, test) = match predicate {
            Oeq => ("eq", IntPredicate::Eq),
            Olt => ("lt", IntPredicate::Slt),
            Ole => ("le", IntPredicate::Sle),
            Ogt => ("gt", IntPredicate::Sgt),
            Oge => ("ge", IntPredicate::Sge),
            Uno => ("unord", IntPredicate::Ne),
            Ueq => return Some(self.compare(Uno)? | self.compare(Oeq)?),
            _ => return Some(!self.compare(FloatPredicate::ALL[True as usize - predicate as usize])?),
        };
        let operands = self.operation.operands::<2>();
        Some(self.call(&format!("__{stem}{}2", mode(operands[0].ty)?), Type::I32, &operands).is(test, 0))
    }

    fn atomic(&self) -> Option<Term<'s>> {
        use RmwOperation::*;
        let (operation, sweep) = (self.operation, self.operation.sweep);
        let (info, ty) = (sweep.read(|body| body.atomic(&operation)), operation.query().ty);
        let (int, size) = (sweep.int_like(ty), sweep.module.store_size(ty));
        let order = |ordering| {
            let number = match ordering {
                Ordering::Acquire => 2,
                Ordering::Release => 3,
                Ordering::AcquireRelease => 4,
                Ordering::Sequential => 5,
                _ => 0,
            };
            sweep.int(Type::I32, number)
        };
        let call = |stem: &str, result, arguments: &[Term<'s>]| {
            self.call_with(CallingConvention::C, &format!("__atomic_{stem}_{size}"), result, arguments)
        };
        let (address, value) =
            (|index| generic(operation.operand(index)), |index| operation.operand(index).to_int());
        Some(match operation.op {
            Op::AtomicLoad => call("load", int, &[address(0), order(info.ordering)]).reinterpret(ty),
            Op::AtomicStore => call("store", Type::VOID, &[address(1), value(0), order(info.ordering)]),
            Op::AtomicRmw => {
                let stem = match info.operation {
                    Xchg => "exchange".to_owned(),
                    Add | Sub | And | Nand | Or | Xor => format!("fetch_{}", info.operation.keyword()),
                    _ => return None,
                };
                call(&stem, int, &[address(0), value(1), order(info.ordering)]).reinterpret(ty)
            }
            _ => {
                let expected = Place::new(sweep.stack_slot(int, size), size);
                expected.store(value(1));
                let arguments = [
                    address(0),
                    generic(expected.address),
                    value(2),
                    order(info.ordering),
                    order(info.failure),
                ];
                let exchanged = call("compare_exchange", Type::I1, &arguments);
                operation.pair(expected.load(ty), exchanged)
            }
        })
    }

    fn call(&self, name: &str, result: Type, arguments: &[Term<'s>]) -> Term<'s> {
        self.call_with(self.operation.sweep.rules.convention, name, result, arguments)
    }

    fn call_with(
        &self,
        convention: CallingConvention,
        name: &str,
        result: Type,
        arguments: &[Term<'s>],
    ) -> Term<'s> {
        let (sweep, module) = (self.operation.sweep, self.operation.sweep.module);
        let symbol = match self.library {
            Library::Target => module.names.intern(name),
            Library::Shared => module.names.intern(format!("{}{name}", routines::PREFIX)),
        };
        if self.library == Library::Shared && !runtime::defines(name) {
            sweep.fail(error!("`{}` needs {name}, which the shared runtime lacks", self.operation.query()));
        }
        let pointer = Type::pointer(module.layout().program_space);
        let callee = sweep.detached(Instruction::new(Op::Routine, pointer, []).with_payload(symbol.0));
        let parameters: Vec<_> = arguments.iter().map(|argument| argument.ty).collect();
        let mut info = CallInfo::new(module.types.function(result, &parameters, false), convention);
        // The only narrow integers that routines take are unsigned, and C extends them.
        let is_narrow = |ty: &Type| ty.int_bits().is_some_and(|bits| bits < 32);
        if parameters.iter().any(is_narrow) {
            let extended = module.attributes.set(&[Attribute::Flag(AttributeKind::ZeroExt)]);
            let parameters =
                parameters.iter().map(|ty| if is_narrow(ty) { extended } else { Default::default() });
            info.attributes =
                module.attributes.list(&Signature { parameters: parameters.collect(), ..Default::default() });
        }
        let operands = std::iter::once(&callee).chain(arguments).map(|operand| operand.value);
        sweep.emit(
            sweep.write(|body| body.pooled(Op::Call, result, operands).with_payload(body.add_call(info))),
        )
    }
}

/// A pointer in the address space that libraries take.
fn generic(pointer: Term<'_>) -> Term<'_> {
    pointer.cast(Op::AddrSpaceCast, Type::PTR)
}
