//! The types of generated values, and constants of them.

use std::fmt;
use std::rc::Rc;

use outrigger_ir::FloatKind;

use super::{Feature, Generator};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ty {
    Int(u32),
    Float(FloatKind),
    /// Always points into the first half of `@arena`.
    Pointer,
    Vector(u32, Rc<Ty>),
    Array(u32, Rc<Ty>),
    Struct {
        fields: Rc<[Ty]>,
        packed: bool,
    },
}

pub(super) const I1: Ty = Ty::Int(1);
pub(super) const I8: Ty = Ty::Int(8);
pub(super) const I32: Ty = Ty::Int(32);
pub(super) const I64: Ty = Ty::Int(64);

/// Half the size of `@arena`: the greatest offset of a pointer, and the greatest size of an access.
pub(super) const REACH: u32 = 64;

/// An operand. It prints with its type.
#[derive(Clone, Debug)]
pub(super) struct Value {
    pub(super) ty: Ty,
    pub(super) text: String,
}

pub(super) fn list<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.text)
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Float(kind) => f.write_str(kind.name()),
            Self::Pointer => f.write_str("ptr"),
            Self::Vector(lanes, lane) => write!(f, "<{lanes} x {lane}>"),
            Self::Array(length, element) => write!(f, "[{length} x {element}]"),
            Self::Struct { fields, packed: false } => write!(f, "{{ {} }}", list(fields.iter())),
            Self::Struct { fields, packed: true } => write!(f, "<{{ {} }}>", list(fields.iter())),
        }
    }
}

impl Ty {
    pub(super) fn pair(first: &Self, second: &Self) -> Self {
        Self::Struct { fields: [first.clone(), second.clone()].into(), packed: false }
    }

    pub(super) fn lane(&self) -> &Self {
        if let Self::Vector(_, lane) = self { lane } else { self }
    }

    pub(super) fn lanes(&self) -> Option<u32> {
        if let Self::Vector(lanes, _) = *self { Some(lanes) } else { None }
    }

    pub(super) fn with_lane(&self, lane: Self) -> Self {
        match self.lanes() {
            Some(lanes) => Self::Vector(lanes, lane.into()),
            None => lane,
        }
    }

    /// The width of an integer or float, or of each lane of a vector of them; otherwise 0.
    pub(super) fn lane_bits(&self) -> u32 {
        match self.lane() {
            Self::Int(bits) => *bits,
            Self::Float(kind) => kind.bits(),
            _ => 0,
        }
    }

    pub(super) fn bits(&self) -> u32 {
        self.lane_bits() * self.lanes().unwrap_or(1)
    }

    pub(super) fn is_int(&self) -> bool {
        matches!(self.lane(), Self::Int(_))
    }

    pub(super) fn is_float(&self) -> bool {
        matches!(self.lane(), Self::Float(_))
    }

    pub(super) fn is_number(&self) -> bool {
        self.bits() != 0
    }

    /// The types of the fields, elements or lanes.
    pub(super) fn members(&self) -> Vec<Self> {
        match self {
            Self::Vector(count, member) | Self::Array(count, member) => {
                vec![(**member).clone(); *count as usize]
            }
            Self::Struct { fields, .. } => fields.to_vec(),
            _ => Vec::new(),
        }
    }

    /// How the name of an intrinsic spells it.
    pub(super) fn suffix(&self) -> String {
        match self {
            Self::Vector(lanes, lane) => format!("v{lanes}{}", lane.suffix()),
            Self::Float(FloatKind::BFloat) => "bf16".to_owned(),
            Self::Float(kind) => format!("f{}", kind.bits()),
            Self::Pointer => "p0".to_owned(),
            _ => self.to_string(),
        }
    }

    pub(super) fn value(&self, text: impl fmt::Display) -> Value {
        Value { ty: self.clone(), text: text.to_string() }
    }

    pub(super) fn zero(&self) -> Value {
        self.value("zeroinitializer")
    }

    fn splat(&self, lane: Value) -> Value {
        if self.lanes().is_some() { self.value(format!("splat ({lane})")) } else { lane }
    }

    /// The low bits of `number`, in every lane.
    pub(super) fn int(&self, number: i64) -> Value {
        let unused = 64u32.saturating_sub(self.lane_bits());
        self.splat(self.lane().value(number << unused >> unused))
    }

    /// Two to the `exponent` in every lane, or the greatest power of two that there is.
    pub(super) fn power_of_two(&self, exponent: u32) -> Value {
        let Self::Float(kind) = *self.lane() else { return self.zero() };
        let bias = bias(kind);
        self.splat(float(kind, false, bias + exponent.min(bias), 0))
    }
}

fn fraction_bits(kind: FloatKind) -> u32 {
    match kind {
        FloatKind::Half => 10,
        FloatKind::BFloat => 7,
        FloatKind::Float => 23,
        FloatKind::Double => 52,
        _ => 112,
    }
}

fn bias(kind: FloatKind) -> u32 {
    (1 << (kind.bits() - fraction_bits(kind) - 2)) - 1
}

fn float(kind: FloatKind, negative: bool, exponent: u32, fraction: u128) -> Value {
    let bits =
        u128::from(negative) << (kind.bits() - 1) | u128::from(exponent) << fraction_bits(kind) | fraction;
    Ty::Float(kind).value(match kind {
        FloatKind::Half => format!("0xH{bits:04X}"),
        FloatKind::BFloat => format!("0xR{bits:04X}"),
        FloatKind::Float => format!("0x{:016X}", f64::from(f32::from_bits(bits as u32)).to_bits()),
        FloatKind::Double => format!("0x{bits:016X}"),
        _ => format!("0xL{:016X}{:016X}", bits as u64, bits >> 64),
    })
}

impl Generator {
    pub(super) fn new_int_type(&mut self) -> Ty {
        Ty::Int(match self.random.u32(..10) {
            0..5 => self.one_of(&[1, 8, 16, 32, 32, 64, 64]),
            5 if self.has(Feature::WideIntegers) => self.one_of(&[65, 96, 127, 128, 128, 129, 192, 256]),
            6 if self.has(Feature::WideIntegers) => self.random.u32(65..300),
            7 => self.one_of(&[24, 31, 33, 40, 48, 63]),
            _ => self.random.u32(1..64),
        })
    }

    pub(super) fn new_float_type(&mut self) -> Ty {
        let rare = [
            (FloatKind::Half, Feature::Half),
            (FloatKind::BFloat, Feature::BFloat),
            (FloatKind::Fp128, Feature::Fp128),
        ];
        let (kind, feature) = self.one_of(&rare);
        let common = self.one_of(&[FloatKind::Float, FloatKind::Double]);
        Ty::Float(if self.has(feature) && self.chance(40) { kind } else { common })
    }

    pub(super) fn new_vector_type(&mut self) -> Ty {
        let lane = if self.chance(25) { self.new_float_type() } else { self.new_int_type() };
        let most = (400 / lane.bits()).max(1);
        Ty::Vector(self.one_of(&[1, 2, 2, 3, 4, 4, 4, 5, 7, 8, 9, 16]).min(most), lane.into())
    }

    /// Any type, in which aggregates nest at most `depth` deep.
    pub(super) fn new_type(&mut self, depth: u32) -> Ty {
        match self.random.u32(..12) {
            0..2 => self.new_float_type(),
            2..4 => self.new_vector_type(),
            4 => Ty::Pointer,
            5 if depth > 0 => Ty::Array(self.random.u32(..4), self.new_type(depth - 1).into()),
            6 if depth > 0 => {
                let fields = (0..self.random.u32(..4)).map(|_| self.new_type(depth - 1)).collect();
                Ty::Struct { fields, packed: self.chance(25) }
            }
            _ => self.new_int_type(),
        }
    }

    /// A constant, which is often a value at an edge.
    pub(super) fn constant(&mut self, ty: &Ty) -> Value {
        match *ty {
            Ty::Int(bits) => self.int_constant(bits),
            Ty::Float(kind) => self.float_constant(kind),
            Ty::Pointer => {
                ty.value(format!("getelementptr (i8, ptr @arena, i32 {})", self.random.u32(..REACH)))
            }
            Ty::Vector(..) if self.chance(30) => ty.splat(self.constant(ty.lane())),
            _ => {
                let members = list(ty.members().iter().map(|member| self.constant(member)));
                ty.value(match ty {
                    Ty::Vector(..) => format!("<{members}>"),
                    Ty::Array(..) => format!("[{members}]"),
                    Ty::Struct { packed: true, .. } => format!("<{{ {members} }}>"),
                    _ => format!("{{ {members} }}"),
                })
            }
        }
    }

    fn int_constant(&mut self, bits: u32) -> Value {
        let edge = if self.chance(50) { bits - 1 } else { self.random.u32(..bits) };
        let style = self.random.u32(..10);
        let mut bit = |index: u32| match style {
            0 => index == edge,
            1 => index < edge,
            2 => index >= edge,
            3 => index < edge && self.random.bool(),
            _ => self.random.bool(),
        };
        let digit = |start: u32| {
            (start..bits.min(start + 4)).map(|index| u32::from(bit(index)) << (index - start)).sum::<u32>()
        };
        let digits: String =
            (0..bits).step_by(4).rev().map(digit).map(|digit| format!("{digit:X}")).collect();
        match (style, u64::from_str_radix(&digits, 16)) {
            (4..7, _) => Ty::Int(bits).int(self.random.i64(-3..12)),
            (_, Ok(number)) if bits <= 64 => Ty::Int(bits).int(number as i64),
            _ => Ty::Int(bits).value(format!("u0x{digits}")),
        }
    }

    fn float_constant(&mut self, kind: FloatKind) -> Value {
        let (bias, width) = (bias(kind), fraction_bits(kind));
        let (any, quiet) = (self.random.u128(..1 << width), 1 << (width - 1));
        let (exponent, fraction) = match self.random.u32(..24) {
            0 => (0, 0),
            1 => (0, any),
            2 => (2 * bias + 1, self.one_of(&[0, quiet])),
            3 => (self.one_of(&[1, 2 * bias]), any),
            4 => (self.random.u32(1..=2 * bias), any),
            5..12 => (self.random.u32(bias - 2..bias + 8), any >> (width - 3) << (width - 3)),
            _ => (self.random.u32(bias - 6..=(2 * bias).min(bias + 34)), any),
        };
        float(kind, self.chance(35), exponent, fraction)
    }
}
