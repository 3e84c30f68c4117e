//! PTX's operands, and how they are appended to a buffer without `fmt`.

use outrigger_ir::{Block, Module, Type};

use crate::symbols::PARAMETER;

/// Something that can be appended to PTX text.
pub(crate) trait Text: Copy {
    fn put(self, out: &mut Vec<u8>);
}

/// Makes one [`Text`] of several.
macro_rules! text {
    ($only:expr $(,)?) => { $only };
    ($first:expr, $($rest:expr),+ $(,)?) => { ($first, $crate::print::text::text!($($rest),+)) };
}

/// Appends several [`Text`]s to a buffer.
macro_rules! put {
    ($out:expr, $($piece:expr),+ $(,)?) => {{
        let pieces = $crate::print::text::text!($($piece),+);
        $crate::print::text::Text::put(pieces, $out);
    }};
}

/// Prints an instruction: the parts of its name in brackets, then its operands.
macro_rules! emit {
    ($printer:expr, [$($name:expr),+] $(, $first:expr $(, $rest:expr)*)? $(,)?) => {{
        let pieces = $crate::print::text::text!("\t", $($name,)+ $(" ", $first, $(", ", $rest,)*)? ";\n");
        $crate::print::text::Text::put(pieces, $printer.out);
    }};
}
pub(crate) use {emit, put, text};

impl Text for &str {
    #[inline]
    fn put(self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.as_bytes());
    }
}

impl<A: Text, B: Text> Text for (A, B) {
    #[inline]
    fn put(self, out: &mut Vec<u8>) {
        self.0.put(out);
        self.1.put(out);
    }
}

impl<T: Text> Text for Option<T> {
    #[inline]
    fn put(self, out: &mut Vec<u8>) {
        self.into_iter().for_each(|text| text.put(out));
    }
}

macro_rules! numbers {
    ($($ty:ty),*) => {$(
        impl Text for $ty {
            #[inline]
            fn put(self, out: &mut Vec<u8>) {
                itoa::Buffer::new().format(self).put(out);
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize, i32, i64);

/// A block, as its label.
impl Text for Block {
    fn put(self, out: &mut Vec<u8>) {
        put!(out, "$L", self.0);
    }
}

/// The kinds of register. A float is in the one of its width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Predicate,
    B16,
    B32,
    B64,
}

impl Class {
    pub(crate) const ALL: [Self; 4] = [Self::Predicate, Self::B16, Self::B32, Self::B64];

    /// The class that holds a `ty` in one register.
    #[inline]
    pub(crate) fn of(module: &Module, ty: Type) -> Option<Self> {
        match ty {
            Type::I1 => Some(Self::Predicate),
            Type::I16 | Type::HALF | Type::BFLOAT => Some(Self::B16),
            Type::I32 | Type::F32 => Some(Self::B32),
            Type::I64 | Type::F64 => Some(Self::B64),
            _ if ty.is_pointer() => Some(Self::holding(module.layout().bits(ty) as u32 / 8)),
            _ => {
                (ty.lanes() == Some(2) && matches!(ty.lane(), Type::HALF | Type::BFLOAT)).then_some(Self::B32)
            }
        }
    }

    /// The narrowest class of at least `bytes` bytes, or the widest.
    #[inline]
    pub(crate) fn holding(bytes: u32) -> Self {
        match bytes {
            ..=2 => Self::B16,
            3..=4 => Self::B32,
            _ => Self::B64,
        }
    }

    #[inline]
    pub(crate) fn bits(self) -> u32 {
        [1, 16, 32, 64][self as usize]
    }

    /// What the names of its registers start with.
    #[inline]
    pub(crate) fn prefix(self) -> &'static str {
        ["%p", "%rs", "%r", "%rd"][self as usize]
    }

    /// Its type in an instruction that only moves bits.
    #[inline]
    pub(crate) fn untyped(self) -> &'static str {
        [".pred", ".b16", ".b32", ".b64"][self as usize]
    }

    /// Its type in an instruction that takes it for an integer.
    #[inline]
    pub(crate) fn int(self, signed: bool) -> &'static str {
        [[".pred", ".u16", ".u32", ".u64"], [".pred", ".s16", ".s32", ".s64"]][usize::from(signed)]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Register(u32);

impl Register {
    pub(crate) const NONE: Self = Self(u32::MAX);

    #[inline]
    pub(crate) fn new(class: Class, number: u32) -> Self {
        Self(number << 2 | class as u32)
    }

    #[inline]
    pub(crate) fn class(self) -> Class {
        Class::ALL[self.0 as usize & 3]
    }
}

impl Text for Register {
    fn put(self, out: &mut Vec<u8>) {
        put!(out, self.class().prefix(), self.0 >> 2);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operand<'a> {
    Register(Register),
    Int(i64),
    /// The bits of a float, in the class of its width.
    Float(Class, u64),
    Name(&'a str),
    /// A name of the function's own that ends in a number.
    Numbered(&'static str, u32),
    /// A function's parameter, by the start of its name and its number.
    Parameter(&'a str, u32),
}

impl From<Register> for Operand<'_> {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl Text for Operand<'_> {
    fn put(self, out: &mut Vec<u8>) {
        match self {
            Self::Register(register) => register.put(out),
            Self::Int(number) => number.put(out),
            Self::Float(class, bits) => {
                (if class == Class::B32 { "0f" } else { "0d" }).put(out);
                let digits = (0..class.bits() / 4).rev().map(|digit| (bits >> (4 * digit)) as usize & 15);
                out.extend(digits.map(|digit| b"0123456789ABCDEF"[digit]));
            }
            Self::Name(name) => name.put(out),
            Self::Numbered(name, number) => put!(out, name, number),
            Self::Parameter(prefix, number) => put!(out, prefix, PARAMETER, number),
        }
    }
}

/// `+offset`, unless it is zero.
#[derive(Clone, Copy)]
pub(crate) struct Offset(pub(crate) i64);

impl Text for Offset {
    fn put(self, out: &mut Vec<u8>) {
        if self.0 != 0 {
            put!(out, "+", self.0);
        }
    }
}

/// `[base+offset]`.
#[derive(Clone, Copy)]
pub(crate) struct At<'a>(pub(crate) Operand<'a>, pub(crate) i64);

impl At<'_> {
    pub(crate) fn plus(self, offset: u64) -> Self {
        Self(self.0, self.1.wrapping_add_unsigned(offset))
    }
}

impl Text for At<'_> {
    fn put(self, out: &mut Vec<u8>) {
        put!(out, "[", self.0, Offset(self.1), "]");
    }
}

/// `a, b, c`.
#[derive(Clone, Copy)]
pub(crate) struct List<'a, T>(pub(crate) &'a [T]);

impl<T: Text> Text for List<'_, T> {
    fn put(self, out: &mut Vec<u8>) {
        for (index, &member) in self.0.iter().enumerate() {
            put!(out, (index > 0).then_some(", "), member);
        }
    }
}

/// `{a, b}`, or just `a`.
#[derive(Clone, Copy)]
pub(crate) struct Vector<'a, T>(pub(crate) &'a [T]);

impl<T: Text> Text for Vector<'_, T> {
    fn put(self, out: &mut Vec<u8>) {
        match *self.0 {
            [only] => only.put(out),
            _ => put!(out, "{", List(self.0), "}"),
        }
    }
}
