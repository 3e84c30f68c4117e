//! The routines of libgcc, libatomic and libm. Each name is taken apart into an operation and its types.

use outrigger_ir::{FloatKind, FloatPredicate, Op, Result, Type};

use super::Request;
use crate::scalar::{Operator, Scalar, evaluate};
use crate::words::{self, Words};

#[derive(Clone, Copy)]
pub(super) enum Routine {
    /// Takes `count` operands of one type, and then an `int` if the operation has an exponent.
    Operation {
        operator: Operator,
        count: usize,
        from: Precision,
        to: Precision,
    },
    /// Gives -1, 0 or 1 for floats that are less, equal or greater, and this for those that are unordered.
    Compare(Type, i64),
    /// Gives member 0 of the operation's result, and stores member 1 through its last argument.
    Split(Op, Precision),
    /// Rounds by the operation, and gives an integer.
    RoundToInteger(Op, Precision),
    /// A function that is no operation of the IR.
    Special(fn(f64, f64) -> f64, Precision),
    Atomic(Atomic, u32),
}

/// A type; or `None` for `long double`, which is whatever the call passes.
type Precision = Option<Type>;

#[derive(Clone, Copy)]
pub(super) enum Atomic {
    Load,
    Exchange,
    CompareExchange,
    Modify { op: Op, inverted: bool, gives_new: bool },
}

const MODES: [(&str, Type); 11] = [
    ("qi", Type::I8),
    ("hi", Type::I16),
    ("si", Type::I32),
    ("di", Type::I64),
    ("ti", Type::I128),
    ("hf", Type::HALF),
    ("bf", Type::BFLOAT),
    ("sf", Type::F32),
    ("df", Type::F64),
    ("tf", Type::F128),
    ("xf", Type::float(FloatKind::X86Fp80)),
];

/// Takes GCC's name for a type off the end of `name`.
fn strip_mode(name: &str) -> Option<(&str, Type)> {
    MODES.iter().find_map(|&(mode, ty)| Some((name.strip_suffix(mode)?, ty)))
}

fn operation(operator: impl Into<Operator>, count: usize, from: Precision, to: Precision) -> Option<Routine> {
    Some(Routine::Operation { operator: operator.into(), count, from, to })
}

impl Routine {
    pub(super) fn named(name: &str) -> Option<Self> {
        let suffixes =
            [("", Some(Type::F64)), ("f", Some(Type::F32)), ("f128", Some(Type::F128)), ("l", None)];
        let math = suffixes.iter().find_map(|&(suffix, ty)| Self::math(name.strip_suffix(suffix)?, ty));
        math.or_else(|| Self::atomic(name.strip_prefix("__atomic_")?))
            .or_else(|| Self::support(name.strip_prefix("__")?))
    }

    fn support(name: &str) -> Option<Self> {
        let (stem, ty) = strip_mode(name.trim_end_matches(['2', '3']))?;
        if let Some((stem, from)) = strip_mode(stem) {
            let op = match stem {
                "extend" => Op::FpExt,
                "trunc" => Op::FpTrunc,
                "fix" => Op::FpToSi,
                "fixuns" => Op::FpToUi,
                "float" => Op::SiToFp,
                "floatun" => Op::UiToFp,
                _ => return None,
            };
            return operation(op, 1, Some(from), Some(ty));
        }
        let (op, count) = match (stem, ty.is_float()) {
            ("eq" | "ne" | "lt" | "le" | "cmp", true) => return Some(Self::Compare(ty, 1)),
            ("gt" | "ge", true) => return Some(Self::Compare(ty, -1)),
            ("unord", true) => {
                return operation(
                    Operator::detailed(Op::FCmp, FloatPredicate::Uno as u8),
                    2,
                    Some(ty),
                    Some(Type::I1),
                );
            }
            ("add", true) => (Op::FAdd, 2),
            ("sub", true) => (Op::FSub, 2),
            ("mul", true) => (Op::FMul, 2),
            ("div", true) => (Op::FDiv, 2),
            ("neg", true) => (Op::FNeg, 1),
            ("powi", true) => (Op::Powi, 1),
            ("mul", false) => (Op::Mul, 2),
            ("div", false) => (Op::SDiv, 2),
            ("udiv", false) => (Op::UDiv, 2),
            ("mod", false) => (Op::SRem, 2),
            ("umod", false) => (Op::URem, 2),
            ("ashl", false) => (Op::Shl, 2),
            ("ashr", false) => (Op::AShr, 2),
            ("lshr", false) => (Op::LShr, 2),
            ("clz", false) => (Op::Ctlz, 1),
            ("ctz", false) => (Op::Cttz, 1),
            ("popcount", false) => (Op::Ctpop, 1),
            ("bswap", false) => (Op::Bswap, 1),
            _ => return None,
        };
        operation(op, count, Some(ty), Some(ty))
    }

    fn math(stem: &str, ty: Precision) -> Option<Self> {
        use Op::*;
        const SAME_NAME: [Op; 26] = [
            FAbs, CopySign, Fma, Sqrt, Floor, Ceil, FTrunc, Round, RoundEven, Pow, Exp, Exp2, Exp10, Log,
            Log2, Log10, Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh,
        ];
        let special = |function| Some(Self::Special(function, ty));
        let op = match stem {
            "fmod" => FRem,
            "rint" | "nearbyint" => RoundEven,
            "fmin" => MinNum,
            "fmax" => MaxNum,
            "fminimum" => Minimum,
            "fmaximum" => Maximum,
            "ldexp" | "scalbn" => return operation(Ldexp, 1, ty, ty),
            "__frexp_fraction" => Frexp,
            "__frexp_exponent" => return operation(Operator::detailed(Frexp, 1), 1, ty, Some(Type::I32)),
            "frexp" => return Some(Self::Split(Frexp, ty)),
            "modf" => return Some(Self::Split(Modf, ty)),
            "lround" | "llround" => return Some(Self::RoundToInteger(Round, ty)),
            "lrint" | "llrint" => return Some(Self::RoundToInteger(RoundEven, ty)),
            "acosh" => return special(|a, _| libm::acosh(a)),
            "asinh" => return special(|a, _| libm::asinh(a)),
            "atanh" => return special(|a, _| libm::atanh(a)),
            "cbrt" => return special(|a, _| libm::cbrt(a)),
            "erf" => return special(|a, _| libm::erf(a)),
            "erfc" => return special(|a, _| libm::erfc(a)),
            "expm1" => return special(|a, _| libm::expm1(a)),
            "lgamma" => return special(|a, _| libm::lgamma(a)),
            "log1p" => return special(|a, _| libm::log1p(a)),
            "tgamma" => return special(|a, _| libm::tgamma(a)),
            "fdim" => return special(libm::fdim),
            "hypot" => return special(libm::hypot),
            "remainder" => return special(libm::remainder),
            _ => SAME_NAME.into_iter().find(|op| op.name() == stem)?,
        };
        operation(op, op.arity()?, ty, ty)
    }

    fn atomic(name: &str) -> Option<Self> {
        let (stem, size) = name.rsplit_once('_')?;
        let atomic = match stem {
            "load" => Atomic::Load,
            "store" | "exchange" => Atomic::Exchange,
            "compare_exchange" => Atomic::CompareExchange,
            _ => {
                let word = stem.strip_prefix("fetch_").or(stem.strip_suffix("_fetch"))?;
                let ops = [Op::Add, Op::Sub, Op::And, Op::Or, Op::Xor];
                let op = ops.into_iter().find(|op| op.name() == word.trim_start_matches('n'))?;
                Atomic::Modify { op, inverted: word == "nand", gives_new: stem.ends_with("_fetch") }
            }
        };
        Some(Self::Atomic(atomic, size.parse().ok().filter(|size| (1..=16).contains(size))?))
    }

    pub(super) fn run(self, request: &mut Request<'_, '_>) -> Result<Words> {
        let passed =
            [FloatKind::Double, FloatKind::X86Fp80].into_iter().find(|it| it.bits() == request.bits(0));
        let actual = |precision: Precision| precision.unwrap_or(passed.map_or(Type::F128, Type::float));
        let argument = |index, ty| Number::new(ty, request.words(index));
        let result = match self {
            Self::Operation { operator, count, from, to } => {
                let exponent =
                    matches!(operator.op, Op::Ldexp | Op::Powi).then(|| argument(count, Type::I32));
                let operands: Vec<_> =
                    (0..count).map(|index| argument(index, actual(from))).chain(exponent).collect();
                apply(operator, actual(to), &operands)?
            }
            Self::Compare(ty, unordered) => {
                let operands = [argument(0, ty), argument(1, ty)];
                for (predicate, result) in
                    [(FloatPredicate::Olt, -1), (FloatPredicate::Oeq, 0), (FloatPredicate::Ogt, 1)]
                {
                    if apply(Operator::detailed(Op::FCmp, predicate as u8), Type::I1, &operands)?.words[0]
                        != 0
                    {
                        return Ok(words::take(64, [result as i64 as u64]));
                    }
                }
                Number::new(Type::I64, &[unordered as u64])
            }
            Self::Split(op, ty) => {
                let (ty, operands) = (actual(ty), [argument(0, actual(ty))]);
                let stored = apply(
                    Operator::detailed(op, 1),
                    if op == Op::Frexp { Type::I32 } else { ty },
                    &operands,
                )?;
                stored.store(request, request.unsigned(1))?;
                apply(op, ty, &operands)?
            }
            Self::RoundToInteger(op, ty) => {
                apply(Op::FpToSi, Type::I64, &[apply(op, actual(ty), &[argument(0, actual(ty))])?])?
            }
            Self::Special(function, ty) => {
                let [a, b] = [0, 1].map(|index| apply(Op::FpExt, Type::F64, &[argument(index, actual(ty))]));
                let result = function(f64::from_bits(a?.words[0]), f64::from_bits(b?.words[0]));
                apply(Op::FpTrunc, actual(ty), &[Number::new(Type::F64, &[result.to_bits()])])?
            }
            Self::Atomic(atomic, size) => atomic.run(request, Type::int(size * 8))?,
        };
        Ok(result.words)
    }
}

impl Atomic {
    fn run(self, request: &mut Request<'_, '_>, ty: Type) -> Result<Number> {
        let [address, second] = request.arguments();
        let (old, operand) = (Number::load(request, address, ty)?, Number::new(ty, request.words(1)));
        match self {
            Self::Load => {}
            Self::Exchange => operand.store(request, address)?,
            Self::CompareExchange => {
                let equal = Number::load(request, second, ty)?.words == old.words;
                let (value, to) =
                    if equal { (Number::new(ty, request.words(2)), address) } else { (old, second) };
                return value.store(request, to).map(|()| Number::new(Type::I1, &[equal.into()]));
            }
            Self::Modify { op, inverted, gives_new } => {
                let flipped = Number::new(ty, &[if inverted { u64::MAX } else { 0 }; 2]);
                let new = apply(Op::Xor, ty, &[apply(op, ty, &[old.clone(), operand])?, flipped])?;
                return new.store(request, address).map(|()| if gives_new { new } else { old });
            }
        }
        Ok(old)
    }
}

/// A scalar that owns its words.
#[derive(Clone)]
struct Number {
    ty: Type,
    words: Words,
}

impl Number {
    fn new(ty: Type, words: &[u64]) -> Self {
        Self { ty, words: words::take(ty.scalar_bits().unwrap_or(0), words.iter().copied()) }
    }

    fn load(request: &Request<'_, '_>, address: u64, ty: Type) -> Result<Self> {
        let module = request.interpreter.program.module;
        let bytes = request.interpreter.memory.read(address, module.store_size(ty))?;
        Ok(Self { ty, words: words::from_bytes(bytes, module.layout().big_endian) })
    }

    fn store(&self, request: &mut Request<'_, '_>, address: u64) -> Result<()> {
        let module = request.interpreter.program.module;
        let bytes = request.interpreter.memory.writable(address, module.store_size(self.ty))?;
        words::to_bytes(&self.words, bytes, module.layout().big_endian);
        Ok(())
    }
}

fn apply(operator: impl Into<Operator>, ty: Type, operands: &[Number]) -> Result<Number> {
    let operands: Vec<_> = operands.iter().map(|it| Scalar { ty: it.ty, words: &it.words }).collect();
    Ok(Number { ty, words: evaluate(operator.into(), ty, &operands)? })
}
