//! Literal numbers, whose spelling depends on their type.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, Round, Status};

/// No number needs more characters, and converting more would take quadratic time.
const CHARACTERS: usize = 2048;

/// The type of a literal number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Int {
        bits: u32,
        signed: bool,
    },
    Half,
    BFloat,
    Single,
    Double,
    /// A float of this many bits that has no spelling but its words.
    Raw(u32),
}

impl Default for Format {
    fn default() -> Self {
        Self::Int { bits: 32, signed: false }
    }
}

impl Format {
    /// The format that the operands of `OpTypeFloat` give.
    pub fn float(bits: u32, encoding: Option<&u32>) -> Self {
        match (bits, encoding) {
            (16, None) => Self::Half,
            (16, Some(&encoding)) if encoding == spirv::FPEncoding::BFloat16KHR as u32 => Self::BFloat,
            (32, None) => Self::Single,
            (64, None) => Self::Double,
            _ => Self::Raw(bits),
        }
    }

    /// How many words a number takes.
    pub fn words(self) -> usize {
        match self {
            Self::Int { bits, .. } | Self::Raw(bits) => bits.div_ceil(32).max(1) as usize,
            Self::Double => 2,
            _ => 1,
        }
    }

    /// The text that [`Self::parse`] turns into `words`, if there is one.
    pub fn spell(self, words: &[u32]) -> Option<String> {
        let value = match *words {
            [low] => u64::from(low),
            [low, high] => u64::from(high) << 32 | u64::from(low),
            _ => return None,
        };
        let (single, double) = (f32::from_bits(value as u32), f64::from_bits(value));
        Some(match self {
            Self::Int { bits: bits @ 1..=64, signed } => {
                let number = if signed { sign_extend(value, bits).into() } else { i128::from(value) };
                (self.integer(number, false)? == value).then(|| number.to_string())?
            }
            Self::Single if single.is_normal() || single == 0.0 => format!("{single:?}"),
            Self::Double if double.is_normal() || double == 0.0 => format!("{double:?}"),
            Self::Half if value >> 16 == 0 => hexadecimal::<Half>(value),
            Self::BFloat if value >> 16 == 0 => hexadecimal::<BFloat>(value),
            Self::Single => hexadecimal::<Single>(value),
            Self::Double => hexadecimal::<Double>(value),
            _ => return None,
        })
    }

    /// The words of a number, the first in the low half.
    pub fn parse(self, text: &[u8]) -> Option<u64> {
        let text = str::from_utf8(text).ok().filter(|text| text.len() <= CHARACTERS)?;
        match self {
            Self::Half => float::<Half>(text),
            Self::BFloat => float::<BFloat>(text),
            Self::Single => float::<Single>(text),
            Self::Double => float::<Double>(text),
            Self::Int { .. } | Self::Raw(_) => {
                let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
                let (radix, digits) = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
                    Some(digits) => (16, digits),
                    None => (if digits.starts_with('0') { 8 } else { 10 }, digits),
                };
                self.integer(sign * i128::from(u64::from_str_radix(digits, radix).ok()?), radix == 16)
            }
        }
    }

    /// The words of `number`, if it fits. As a `pattern` of bits it may set the sign bit.
    fn integer(self, number: i128, pattern: bool) -> Option<u64> {
        let Self::Int { bits: bits @ 1..=64, signed } = self else { return None };
        let least = if signed { -1 << (bits - 1) } else { 0 };
        let end = if signed && !pattern { 1 << (bits - 1) } else { 1 << bits };
        let value = if signed { sign_extend(number as u64, bits) as u64 } else { number as u64 };
        (least..end).contains(&number).then_some(if bits <= 32 { u64::from(value as u32) } else { value })
    }
}

fn sign_extend(value: u64, bits: u32) -> i64 {
    (value << (64 - bits)) as i64 >> (64 - bits)
}

/// Infinities and NaNs are spelt as if their exponent were an ordinary one.
fn hexadecimal<F: Float>(bits: u64) -> String {
    let fraction_bits = F::PRECISION as u32 - 1;
    let sign = if bits >> (F::BITS - 1) == 0 { "" } else { "-" };
    let magnitude = bits & !(1 << (F::BITS - 1));
    if magnitude == 0 {
        return format!("{sign}0x0p+0");
    }
    // A subnormal number moves up until its first bit is the implicit one.
    let shift = fraction_bits.saturating_sub(magnitude.ilog2());
    let exponent = (magnitude >> fraction_bits).max(1) as i32 - F::MAX_EXP - shift as i32;
    let digits = format!("{:016x}", magnitude << shift << (64 - fraction_bits));
    match digits.trim_end_matches('0') {
        "" => format!("{sign}0x1p{exponent:+}"),
        digits => format!("{sign}0x1.{digits}p{exponent:+}"),
    }
}

fn float<F: Float>(text: &str) -> Option<u64> {
    let finite = |text: &str| {
        let parsed = F::from_str_r(text, Round::NearestTiesToEven).ok()?;
        (parsed.value.is_finite() && !parsed.status.contains(Status::OVERFLOW)).then_some(parsed.value)
    };
    match text.split_once(['p', 'P']) {
        Some((digits, exponent)) if exponent.parse() == Ok(F::MAX_EXP + 1) => {
            let half = finite(&format!("{digits}p{}", F::MAX_EXP)).filter(|half| half.ilogb() == F::MAX_EXP);
            half.map(|half| half.to_bits() + (1 << (F::PRECISION - 1)))
                .or_else(|| Some(finite(text)?.to_bits()))
        }
        _ => finite(text).map(F::to_bits),
    }
    .map(|bits| bits as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_of_every_class_come_back_from_their_text() {
        let mut random = fastrand::Rng::with_seed(5);
        for (format, bits) in
            [(Format::Half, 16), (Format::BFloat, 16), (Format::Single, 32), (Format::Double, 64)]
        {
            for _ in 0..2000 {
                // Runs of zeros and of ones reach the subnormal numbers and the NaNs.
                let value = (random.i64(..) >> random.u32(..64)) as u64 >> (64 - bits)
                    ^ random.u64(..2) << (bits - 1);
                let text = format.spell(&[value as u32, (value >> 32) as u32][..format.words()]).unwrap();
                assert_eq!(format.parse(text.as_bytes()), Some(value), "{text}");
            }
        }
        assert_eq!(Format::Single.spell(&[0xff80_0100]).unwrap(), "-0x1.0002p+128");
        assert_eq!(Format::Single.spell(&[1]).unwrap(), "0x1p-149");
        assert_eq!(Format::Single.parse(b"1e39"), None);
    }

    #[test]
    fn integers_must_fit_and_signed_ones_fill_their_word() {
        let [signed, unsigned] = [true, false].map(|signed| Format::Int { bits: 8, signed });
        let texts: [&[u8]; 5] = [b"-3", b"0xff", b"128", b"256", b"010"];
        assert_eq!(
            texts.map(|text| signed.parse(text)),
            [Some(0xffff_fffd), Some(0xffff_ffff), None, None, Some(8)]
        );
        assert_eq!(texts.map(|text| unsigned.parse(text)), [None, Some(255), Some(128), None, Some(8)]);
        assert_eq!((signed.spell(&[0xffff_fffd]).unwrap().as_str(), signed.spell(&[0xfd])), ("-3", None));
    }
}
