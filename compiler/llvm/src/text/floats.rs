//! Text spells the narrow floats as the `double` of the same value. A NaN keeps its payload at the top.

use outrigger_ir::FloatKind;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

/// Converts without any loss, or not at all.
fn convert<From: FloatConvert<To>, To: Float>(bits: u64) -> Option<u64> {
    let value = From::from_bits(bits.into());
    if !value.is_nan() {
        let mut lost = false;
        let converted = value.convert(&mut lost).value;
        return (!lost).then(|| converted.to_bits() as u64);
    }
    // A conversion would make a signalling NaN quiet.
    let payload = bits << (65 - From::PRECISION);
    let infinity = if value.is_negative() { -To::INFINITY } else { To::INFINITY };
    (payload << (To::PRECISION - 1) == 0).then(|| infinity.to_bits() as u64 | payload >> (65 - To::PRECISION))
}

/// The float of `kind` that is exactly `double`.
pub(super) fn narrow(double: u64, kind: FloatKind) -> Option<u64> {
    match kind {
        FloatKind::Half => convert::<Double, Half>(double),
        FloatKind::BFloat => convert::<Double, BFloat>(double),
        FloatKind::Float => convert::<Double, Single>(double),
        FloatKind::Double => Some(double),
        _ => None,
    }
}

/// The `double` that is exactly this `float`.
pub(super) fn widen(float: u64) -> u64 {
    convert::<Single, Double>(float).unwrap_or_default()
}
