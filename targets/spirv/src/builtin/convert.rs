//! Conversions with rounding and saturation, whose names spell their result.

use outrigger_ir::Type;
use spirv::{FPRoundingMode, Op};

use super::mangle::Scalar;
use super::row::Class::{self, Float, Signed, Unsigned};

/// Each conversion, with the classes of its operand and its result.
pub(super) const CONVERSIONS: [(Op, Class, Class); 9] = [
    (Op::FConvert, Float, Float),
    (Op::ConvertFToS, Float, Signed),
    (Op::ConvertFToU, Float, Unsigned),
    (Op::ConvertSToF, Signed, Float),
    (Op::ConvertUToF, Unsigned, Float),
    (Op::SConvert, Signed, Signed),
    (Op::UConvert, Unsigned, Unsigned),
    (Op::SatConvertSToU, Signed, Unsigned),
    (Op::SatConvertUToS, Unsigned, Signed),
];

const ROUNDINGS: [(&str, FPRoundingMode); 4] = [
    ("_rte", FPRoundingMode::RTE),
    ("_rtz", FPRoundingMode::RTZ),
    ("_rtp", FPRoundingMode::RTP),
    ("_rtn", FPRoundingMode::RTN),
];

/// The classes of the operand and the result of a conversion.
pub(super) fn classes(op: Op) -> Option<(Class, Class)> {
    CONVERSIONS.iter().find(|row| row.0 == op).map(|row| (row.1, row.2))
}

pub(super) fn class_of(scalar: Scalar) -> Class {
    match scalar.is_unsigned() {
        true => Unsigned,
        false if scalar.ty().is_float() => Float,
        false => Signed,
    }
}

/// What the end of a name says about a conversion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Modes {
    pub saturated: bool,
    pub rounding: Option<FPRoundingMode>,
}

impl Modes {
    /// Takes them off the end of `name`.
    pub fn strip(name: &str) -> (&str, Self) {
        let rounded =
            ROUNDINGS.iter().find_map(|&(suffix, mode)| Some((name.strip_suffix(suffix)?, Some(mode))));
        let (name, rounding) = rounded.unwrap_or((name, None));
        let stem = name.strip_suffix("_sat");
        (stem.unwrap_or(name), Self { saturated: stem.is_some(), rounding })
    }

    pub fn suffix(self) -> String {
        let rounding = ROUNDINGS.iter().find(|row| Some(row.1) == self.rounding).map_or("", |row| row.0);
        format!("{}{rounding}", if self.saturated { "_sat" } else { "" })
    }
}

/// A name without the number that ends it, and that number.
pub(super) fn strip_lanes(name: &str) -> (&str, Option<u32>) {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (stem, name[stem.len()..].parse().ok())
}

/// A type's name in OpenCL C, such as `uint4`.
pub(crate) fn type_name(ty: Type, unsigned: bool) -> Option<String> {
    let lanes = ty.lanes().map_or(String::new(), |lanes| lanes.to_string());
    Some(format!("{}{lanes}", Scalar::of(ty.lane(), unsigned)?.name()))
}

/// The instruction that converts `from` to `to`, and the decorations that it needs; `None` if the bits stay.
pub(super) fn choose(from: Scalar, to: Scalar, modes: Modes) -> Option<(Op, Modes)> {
    let (source, mut target) = (class_of(from), class_of(to));
    let integers = source != Float && target != Float;
    if integers && !modes.saturated {
        target = source;
    }
    if source == target && from.ty() == to.ty() {
        return None;
    }
    let op = CONVERSIONS.iter().find(|row| (row.1, row.2) == (source, target))?.0;
    let widens = from.ty().scalar_bits() < to.ty().scalar_bits();
    let saturated = modes.saturated && target != Float && (source == Float || source == target && !widens);
    let exact = integers || source == target && widens;
    Some((op, Modes { saturated, rounding: modes.rounding.filter(|_| !exact) }))
}
