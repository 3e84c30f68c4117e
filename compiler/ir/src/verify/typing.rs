//! The typing rule of each operation, as instructions, constant expressions and intrinsics all need it.

use crate::{FloatPredicate, Instruction, IntPredicate, Module, Op, Type, TypeKind};

/// Fails with what the operation needs, in words that follow "needs".
pub(crate) type Rule = Result<(), &'static str>;

#[inline]
pub(super) fn need(holds: bool, what: &'static str) -> Rule {
    if holds { Ok(()) } else { Err(what) }
}

#[inline]
fn ints(ty: Type) -> bool {
    ty.lane().is_int()
}

#[inline]
fn floats(ty: Type) -> bool {
    ty.lane().is_float()
}

#[inline]
fn pointers(ty: Type) -> bool {
    ty.lane().is_pointer()
}

/// The width of an integer or float, or of each lane; 0 for any other type.
#[inline]
fn width(ty: Type) -> u32 {
    ty.lane().scalar_bits().unwrap_or(0)
}

/// Whether neither is a vector, or both have the same number of lanes.
#[inline]
fn same_shape(a: Type, b: Type) -> bool {
    a.lanes() == b.lanes() && a.is_scalable() == b.is_scalable()
}

/// Whether `mask` has one `i1` for each lane of `of`.
#[inline]
fn masks(mask: Type, of: Type) -> bool {
    mask.lane() == Type::I1 && same_shape(mask, of)
}

/// The two fields of a struct that has two.
pub(super) fn pair(module: &Module, ty: Type) -> Option<[Type; 2]> {
    match module.types.kind(ty) {
        TypeKind::Struct(structure) => structure.fields[..].try_into().ok(),
        _ => None,
    }
}

/// Whether an instruction can give or take a value of this type.
#[inline]
pub(super) fn is_value(module: &Module, ty: Type) -> bool {
    ty != Type::VOID && !(ty.is_compound() && module.types.as_function(ty).is_some())
}

/// Whether such a value exists when the program runs. Only a call can take the others.
#[inline]
pub(super) fn is_computed(module: &Module, ty: Type) -> bool {
    ty != Type::METADATA && ty != Type::LABEL && is_value(module, ty)
}

/// Checks an operation whose rule speaks only of its record and its operands' types. Unused operands may have
/// any type.
#[inline]
pub(crate) fn check(module: &Module, record: &Instruction, [a, b, c]: [Type; 3]) -> Rule {
    use Op::*;
    let ty = record.ty;
    match record.op {
        Add | Sub | Mul | And | Or | Xor | Shl | LShr | AShr | UDiv | SDiv | URem | SRem | SMin | SMax
        | UMin | UMax | SAddSat | UAddSat | SSubSat | USubSat | SShlSat | UShlSat | UMulHigh | SMulHigh => {
            need(ints(ty) && a == ty && b == ty, "two integers of one type")
        }
        ICmp => need(
            a == b
                && (ints(a) || pointers(a))
                && masks(ty, a)
                && usize::from(record.detail) < IntPredicate::ALL.len(),
            "two integers or pointers of one type",
        ),
        Load => need(a.is_pointer() && module.types.is_sized(ty), "a pointer, and a type with a size"),
        Store => need(
            b.is_pointer() && module.types.is_sized(a) && ty == Type::VOID,
            "a value with a size, and a pointer",
        ),
        Select => need(
            (a == Type::I1 || masks(a, ty))
                && b == ty
                && c == ty
                && ty != Type::TOKEN
                && is_computed(module, ty),
            "an i1, or one for each lane, and two values of one type",
        ),
        PtrAdd => need(ty.is_pointer() && a == ty && b.is_int(), "a pointer and an integer"),
        op if op.is_cast() => cast(module, op, a, ty),
        _ => check_rare(module, record, [a, b, c]),
    }
}

fn check_rare(module: &Module, record: &Instruction, [a, b, c]: [Type; 3]) -> Rule {
    use Op::*;
    let ty = record.ty;
    match record.op {
        Abs | Ctlz | Cttz | Ctpop | BitReverse => {
            need(ints(ty) && a == ty, "an integer of its result's type")
        }
        Bswap => {
            need(ints(ty) && a == ty && width(ty).is_multiple_of(16), "an integer of an even number of bytes")
        }
        Fshl | Fshr => need(ints(ty) && [a, b, c] == [ty; 3], "three integers of one type"),
        SCmp | UCmp => need(
            ints(a) && a == b && ints(ty) && width(ty) > 1 && same_shape(a, ty),
            "two integers of one type, and a result of at least two bits",
        ),
        SAddOverflow | UAddOverflow | SSubOverflow | USubOverflow | SMulOverflow | UMulOverflow => need(
            ints(a) && a == b && pair(module, ty).is_some_and(|[sum, flag]| sum == a && masks(flag, a)),
            "two integers of one type, and a struct of that and i1 as its result",
        ),
        FNeg | FAbs | Canonicalize | Sqrt | Floor | Ceil | FTrunc | Round | RoundEven | Exp | Exp2
        | Exp10 | Log | Log2 | Log10 | Sin | Cos | Tan | Asin | Acos | Atan | Sinh | Cosh | Tanh => {
            need(floats(ty) && a == ty, "a float of its result's type")
        }
        FAdd | FSub | FMul | FDiv | FRem | CopySign | MinNum | MaxNum | Minimum | Maximum | MinimumNum
        | MaximumNum | Pow | Atan2 => need(floats(ty) && a == ty && b == ty, "two floats of one type"),
        Fma | FMulAdd => need(floats(ty) && [a, b, c] == [ty; 3], "three floats of one type"),
        FCmp => need(
            floats(a) && a == b && masks(ty, a) && usize::from(record.detail) < FloatPredicate::ALL.len(),
            "two floats of one type",
        ),
        FpToSiSat | FpToUiSat => cast(module, FpToSi, a, ty),
        Ldexp => need(floats(ty) && a == ty && ints(b) && same_shape(b, ty), "a float and an integer"),
        Powi => need(
            floats(ty) && a == ty && ints(b) && (b.is_int() || same_shape(b, ty)),
            "a float and an integer",
        ),
        Frexp => need(
            floats(a) && pair(module, ty).is_some_and(|[x, n]| x == a && ints(n) && same_shape(n, a)),
            "a float, and a struct of that and an integer as its result",
        ),
        Modf => need(floats(a) && pair(module, ty) == Some([a, a]), "a float, and two of them as its result"),
        IsFpClass => {
            need(floats(a) && masks(ty, a) && record.payload() < 1 << 10, "a float and a mask of classes")
        }
        PtrMask => need(pointers(ty) && a == ty && ints(b) && same_shape(b, ty), "a pointer and an integer"),
        Freeze => need(a == ty && is_computed(module, ty), "a value of its result's type"),
        ExtractElement => need(a.is_vector() && a.lane() == ty && b.is_int(), "a vector and an integer"),
        InsertElement => need(
            ty.is_vector() && a == ty && b == ty.lane() && c.is_int(),
            "a vector, a value of its lane type and an integer",
        ),
        Reduce => need(a.is_vector() && a.lane() == ty && reduces(record), "a vector of its result's type"),
        ReduceFrom => need(
            a == ty && b.is_vector() && b.lane() == ty && reduces(record),
            "a start value, and a vector of its type",
        ),
        SExtInReg => need(
            ints(ty) && a == ty && (1..=width(ty)).contains(&record.payload()),
            "an integer, and a width within it",
        ),
        Carry => need(ints(a) && a == b && masks(ty, a), "two integers of one type"),
        AddWithCarry | SubWithBorrow => {
            need(ints(ty) && a == ty && b == ty && masks(c, ty), "two integers of one type, and an i1")
        }
        LessWithBorrow => need(
            ints(a)
                && a == b
                && masks(c, a)
                && ty == c
                && [IntPredicate::Ult as u8, IntPredicate::Slt as u8].contains(&record.detail),
            "two integers of one type, an i1, and ult or slt",
        ),
        _ => check_memory(module, record, [a, b, c]),
    }
}

fn check_memory(module: &Module, record: &Instruction, [a, b, c]: [Type; 3]) -> Rule {
    use Op::*;
    let (ty, void) = (record.ty, record.ty == Type::VOID);
    let part_of = |whole: Type| whole.is_int() && (1..=width(whole)).contains(&record.payload());
    match record.op {
        Alloca => need(
            ty.is_pointer() && a.is_int() && module.types.is_sized(record.type_payload()),
            "a type with a size, and an integer count",
        ),
        LoadZExt | LoadSExt => {
            need(a.is_pointer() && part_of(ty), "a pointer, and a width within its integer")
        }
        StoreTrunc => {
            need(part_of(a) && b.is_pointer() && void, "an integer, a width within it, and a pointer")
        }
        MaskedLoad | ExpandLoad => need(
            ty.is_vector() && a.is_pointer() && masks(b, ty) && c == ty,
            "a pointer, an i1 for each lane, and a vector of its result's type",
        ),
        Gather => need(
            ty.is_vector() && pointers(a) && same_shape(a, ty) && masks(b, ty) && c == ty,
            "a pointer and an i1 for each lane, and a vector of its result's type",
        ),
        MaskedStore | CompressStore => need(
            a.is_vector() && b.is_pointer() && masks(c, a) && void,
            "a vector, a pointer, and an i1 for each lane",
        ),
        Scatter => need(
            a.is_vector() && pointers(b) && same_shape(b, a) && masks(c, a) && void,
            "a vector, and a pointer and an i1 for each lane",
        ),
        MemCpy | MemMove => {
            need(a.is_pointer() && b.is_pointer() && c.is_int() && void, "two pointers and a length")
        }
        MemSet => {
            need(a.is_pointer() && b == Type::I8 && c.is_int() && void, "a pointer, an i8 and a length")
        }
        StackSave | FrameAddress | ReturnAddress => need(ty.is_pointer(), "a pointer as its result"),
        VaStart | StackRestore => need(a.is_pointer() && void, "a pointer"),
        VaCopy => need(a.is_pointer() && b.is_pointer() && void, "two pointers"),
        VaArg => need(a.is_pointer() && is_computed(module, ty), "a pointer, and the type of a value"),
        Trap => need(void, "no result"),
        _ => Err("to stand elsewhere"),
    }
}

/// Whether a reduction's operation suits its lanes.
fn reduces(record: &Instruction) -> bool {
    use Op::*;
    match Op::ALL.get(usize::from(record.detail)) {
        Some(Add | Mul | And | Or | Xor | SMin | SMax | UMin | UMax) => record.ty.is_int(),
        Some(FAdd | FMul | MinNum | MaxNum | Minimum | Maximum) => record.ty.is_float(),
        _ => false,
    }
}

#[inline]
fn cast(module: &Module, op: Op, from: Type, to: Type) -> Rule {
    let (holds, what) = match op {
        Op::Trunc => (ints(from) && ints(to) && width(from) > width(to), "an integer wider than its result"),
        Op::ZExt | Op::SExt => {
            (ints(from) && ints(to) && width(from) < width(to), "an integer narrower than its result")
        }
        Op::FpTrunc => {
            (floats(from) && floats(to) && width(from) > width(to), "a float wider than its result")
        }
        Op::FpExt => {
            (floats(from) && floats(to) && width(from) < width(to), "a float narrower than its result")
        }
        Op::FpToUi | Op::FpToSi => (floats(from) && ints(to), "a float, and an integer as its result"),
        Op::UiToFp | Op::SiToFp => (ints(from) && floats(to), "an integer, and a float as its result"),
        Op::PtrToInt | Op::PtrToAddr => {
            (pointers(from) && ints(to), "a pointer, and an integer as its result")
        }
        Op::IntToPtr => (ints(from) && pointers(to), "an integer, and a pointer as its result"),
        Op::AddrSpaceCast => (
            pointers(from) && pointers(to) && from.lane() != to.lane(),
            "a pointer into another address space than its result",
        ),
        _ => return bit_cast(module, from, to),
    };
    need(holds, what)?;
    need(same_shape(from, to), "as many lanes as its result has")
}

fn bit_cast(module: &Module, from: Type, to: Type) -> Rule {
    let lanes = |ty: Type| (ty.lanes().unwrap_or(1), ty.is_scalable());
    if pointers(from) || pointers(to) {
        return need(
            from.lane() == to.lane() && lanes(from) == lanes(to),
            "pointers into one address space on both sides, or on neither",
        );
    }
    let bits = |ty: Type| match ty {
        Type::X86_AMX => (8192, false),
        _ => (module.layout().bits(ty), ty.is_scalable()),
    };
    let plain = |ty: Type| !ty.is_aggregate() && module.types.is_sized(ty);
    need(plain(from) && plain(to) && bits(from) == bits(to), "a scalar or vector of its result's size")
}

/// Checks `getelementptr`. Each index comes with its type, and with its value if it is the same constant in
/// all lanes.
#[inline]
pub(super) fn element_pointer(
    module: &Module,
    ty: Type,
    source: Type,
    base: Type,
    indices: impl Iterator<Item = (Type, Option<u64>)>,
) -> Rule {
    need(pointers(base) && base.lane() == ty.lane(), "a pointer, into the address space of its result")?;
    need(module.types.is_sized(source), "a type with a size to step over")?;
    let (mut reached, mut any_vector) = (source, base.is_vector());
    let fits = |operand: Type| !operand.is_vector() || same_shape(operand, ty);
    for (position, (index, constant)) in indices.enumerate() {
        need(ints(index), "integers as indices")?;
        need(fits(index), "vectors of one length")?;
        any_vector |= index.is_vector();
        if position == 0 {
            continue;
        }
        reached = match module.types.kind(reached) {
            TypeKind::Struct(structure) => {
                let field = constant.filter(|_| index.lane() == Type::I32 && !index.is_scalable());
                *field
                    .and_then(|field| structure.fields.get(field as usize))
                    .ok_or("the number of a field, as a constant i32, to enter a struct")?
            }
            TypeKind::Array { element, .. } | TypeKind::Vector { lane: element, .. } => element,
            _ => return Err("no more indices than its type has levels"),
        };
    }
    need(fits(base) && any_vector == ty.is_vector(), "vectors of one length")
}

/// Checks `extractvalue` or `insertvalue`.
pub(crate) fn member(module: &Module, op: Op, ty: Type, [whole, part]: [Type; 2], path: &[u32]) -> Rule {
    let step = |ty: Type, &index: &u32| {
        let within = ty.is_aggregate() && module.types.member_count(ty)? > u64::from(index);
        module.types.member(ty, index.into()).filter(|_| within)
    };
    let reached = path.iter().try_fold(whole, step).filter(|_| !path.is_empty());
    let reached = reached.ok_or("a struct or array, and the indices of one of its members")?;
    match op {
        Op::ExtractValue => need(reached == ty, "the member's type as that of its result"),
        _ => need(reached == part && whole == ty, "a value of the member's type"),
    }
}

/// Checks `shufflevector`.
pub(crate) fn shuffle(ty: Type, [a, b]: [Type; 2], mask: &[u32]) -> Rule {
    let lanes = a.lanes().filter(|_| a == b).ok_or("two vectors of one type")?;
    let fits = ty.lane() == a.lane() && ty.is_scalable() == a.is_scalable();
    need(fits && ty.lanes() == Some(mask.len() as u32), "a result with one lane for each of its mask")?;
    need(
        !ty.is_scalable() || [0, u32::MAX].iter().any(|same| mask.iter().all(|lane| lane == same)),
        "`zeroinitializer` or `poison` as the mask of scalable vectors",
    )?;
    need(
        mask.iter().all(|&lane| lane < 2 * lanes || lane == u32::MAX),
        "a mask of lanes that its vectors have",
    )
}

/// The message for a broken rule.
#[cold]
pub(crate) fn complaint(module: &Module, name: &str, rule: &str, operands: &[Type], result: Type) -> String {
    let spell = |ty| module.types.display(&module.names, ty);
    let mut list: Vec<_> = operands.iter().take(8).map(|&ty| spell(ty)).collect();
    list.extend((operands.len() > 8).then(|| "…".to_owned()));
    format!("`{name}` needs {rule}; this one takes ({}) and gives {}", list.join(", "), spell(result))
}
