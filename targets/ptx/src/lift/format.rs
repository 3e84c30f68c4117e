//! PTX's types, and the IR types that hold them.

use outrigger_ir::{Result, Type, bail};

use super::syntax::Constant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Bits,
    Signed,
    Unsigned,
    Float,
}

/// What a word such as `.s32` or `.f16x2` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    pub(super) kind: Kind,
    /// The type of one number.
    pub(super) ty: Type,
    /// How many numbers are packed in a register.
    pub(super) packed: u32,
}

/// The 4 of `.v4`.
pub(super) fn lanes(word: &str) -> Option<usize> {
    [("v2", 2), ("v4", 4), ("v8", 8)].iter().find(|it| it.0 == word).map(|it| it.1)
}

/// The width of a number, or of any of PTX's addresses.
pub(super) fn width(ty: Type) -> u32 {
    match ty.lanes() {
        Some(lanes) => lanes * width(ty.lane()),
        None => ty.scalar_bits().unwrap_or(64),
    }
}

impl Format {
    pub(super) const PREDICATE: Self = Self::of(Type::I1);
    pub(super) const B32: Self = Self::of(Type::I32);
    pub(super) const B64: Self = Self::of(Type::I64);

    /// The plainest format that has this type.
    pub(super) const fn of(ty: Type) -> Self {
        Self { kind: if ty.is_float() { Kind::Float } else { Kind::Bits }, ty, packed: 1 }
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        let (word, packed) = word.strip_suffix("x2").map_or((word, 1), |word| (word, 2));
        let (kind, ty) = match word.split_at_checked(1)? {
            ("f", "16") => (Kind::Float, Type::HALF),
            ("b", "f16") => (Kind::Float, Type::BFLOAT),
            ("f", "32") => (Kind::Float, Type::F32),
            (_, bits) if packed == 2 && bits != "16" => return None,
            ("f", "64") => (Kind::Float, Type::F64),
            ("p", "red") => (Kind::Bits, Type::I1),
            ("b", "128") => (Kind::Bits, Type::I128),
            (letter, bits @ ("8" | "16" | "32" | "64")) => {
                let kinds = [("b", Kind::Bits), ("s", Kind::Signed), ("u", Kind::Unsigned)];
                (kinds.iter().find(|it| it.0 == letter)?.1, Type::int(bits.parse().ok()?))
            }
            _ => return None,
        };
        Some(Self { kind, ty, packed })
    }

    pub(super) fn is_signed(self) -> bool {
        self.kind == Kind::Signed
    }

    pub(super) fn is_float(self) -> bool {
        self.kind == Kind::Float
    }

    pub(super) fn bits(self) -> u32 {
        width(self.ty) * self.packed
    }

    pub(super) fn bytes(self) -> u64 {
        self.bits().div_ceil(8).into()
    }

    /// The type of all that a register of this format holds.
    pub(super) fn whole(self) -> Type {
        if self.packed == 1 { self.ty } else { Type::int(self.bits()) }
    }

    /// The same kind of integer, twice as wide.
    pub(super) fn doubled(self) -> Self {
        Self { ty: Type::int(2 * width(self.ty)), ..self }
    }

    /// The bits that a constant has in this format.
    pub(super) fn encode(self, constant: Constant) -> Result<u64> {
        Ok(match (constant, self.bits()) {
            (Constant::Signed(_) | Constant::Unsigned(_), 1) => (constant.as_int() != Some(0)).into(),
            _ if let Some(bits) =
                constant.as_int().filter(|_| !matches!(self.whole(), Type::F32 | Type::F64)) =>
            {
                bits
            }
            // ptxas takes a `0f` literal as bits even where a double is wanted.
            (Constant::Single(bits), 32 | 64) => bits.into(),
            (_, 32) => (constant.to_double() as f32).to_bits().into(),
            (_, 64) => constant.to_double().to_bits(),
            (_, bits) => bail!("a float constant can't have {bits} bits"),
        })
    }
}
