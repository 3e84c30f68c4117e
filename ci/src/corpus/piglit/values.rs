//! The values of one argument, such as `buffer float3[2] repeat 1.5 tolerance 4 ulp`, and their place in memory.

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustc_apfloat::ieee::{Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

use crate::corpus::opencl::{Kind, Named};

/// Fills outputs before a launch, so that a missing store is never taken for a stored zero.
const BLANK: u8 = 0xa5;

/// The names that piglit's images and samplers use, and where each stands in OpenCL's list of its kind.
const ENUMERATORS: &[Named] = &[
    Named(5, "RGBA"),
    Named(7, "SIGNED_INT8"),
    Named(10, "UNSIGNED_INT8"),
    Named(14, "FLOAT"),
    Named(0, "NONE"),
    Named(1, "CLAMP_TO_EDGE"),
    Named(0, "NEAREST"),
    Named(1, "LINEAR"),
];

/// A type of number, with its size in bytes.
#[derive(Clone, Copy)]
enum Scalar {
    Signed(usize),
    Unsigned(usize),
    Float(usize),
}

const SCALARS: &[(&str, Scalar)] = &[
    ("char", Scalar::Signed(1)),
    ("short", Scalar::Signed(2)),
    ("int", Scalar::Signed(4)),
    ("long", Scalar::Signed(8)),
    ("uchar", Scalar::Unsigned(1)),
    ("ushort", Scalar::Unsigned(2)),
    ("uint", Scalar::Unsigned(4)),
    ("ulong", Scalar::Unsigned(8)),
    ("half", Scalar::Float(2)),
    ("float", Scalar::Float(4)),
    ("double", Scalar::Float(8)),
];

/// An integer as C writes it.
fn integer(word: &str) -> Result<i128> {
    let digits = word.trim_start_matches(['+', '-']).to_lowercase();
    let magnitude = match digits.strip_prefix("0x") {
        Some(digits) => i128::from_str_radix(digits, 16)?,
        None => i128::from_str_radix(&digits, if digits.starts_with('0') { 8 } else { 10 })?,
    };
    Ok(if word.starts_with('-') { -magnitude } else { magnitude })
}

fn float(word: &str) -> Result<f64> {
    let word = word.to_lowercase();
    if !word.contains("0x") {
        return Ok(word.parse()?);
    }
    let word = if word.contains('p') { word } else { word + "p0" };
    let number: Double = word.parse().map_err(|_| anyhow!("{word} is no number"))?;
    Ok(f64::from_bits(number.to_bits() as u64))
}

fn convert<From: FloatConvert<To>, To: Float>(bits: u64) -> u64 {
    From::from_bits(bits.into()).convert(&mut false).value.to_bits() as u64
}

/// The distance from `number` to the next of type `F` that is further from zero.
fn spacing<F: Float>(number: f64) -> f64 {
    let exponent = Double::from_bits(number.to_bits().into()).ilogb().max(F::MIN_EXP);
    f64::from(exponent + 1 - F::PRECISION as i32).exp2()
}

impl Scalar {
    fn size(self) -> usize {
        let (Self::Signed(size) | Self::Unsigned(size) | Self::Float(size)) = self;
        size
    }

    fn bits(self, word: &str) -> Result<u64> {
        Ok(match self {
            Self::Float(2) => convert::<Double, Half>(float(word)?.to_bits()),
            Self::Float(4) => convert::<Double, Single>(float(word)?.to_bits()),
            Self::Float(_) => float(word)?.to_bits(),
            _ => integer(word)? as u64,
        })
    }

    fn as_integer(self, bits: u64) -> i128 {
        let unused = 64 - 8 * self.size();
        match self {
            Self::Signed(_) => ((bits << unused) as i64 >> unused).into(),
            _ => (bits << unused >> unused).into(),
        }
    }

    /// A float's value, and its unit in the last place.
    fn as_float(self, bits: u64) -> (f64, f64) {
        let (bits, spacing): (_, fn(f64) -> f64) = match self.size() {
            2 => (convert::<Half, Double>(bits), spacing::<Half>),
            4 => (convert::<Single, Double>(bits), spacing::<Single>),
            _ => (bits, spacing::<Double>),
        };
        let number = f64::from_bits(bits);
        (number, if number.is_finite() { spacing(number) } else { 0.0 })
    }
}

/// An image or a sampler, from words among which its properties stand as names and values.
fn opaque(kind: &str, words: &[&str]) -> Result<Kind> {
    let property = |name| {
        words.iter().skip_while(|&&word| word != name).nth(1).with_context(|| format!("there is no {name}"))
    };
    let named = |name| {
        let word = property(name)?;
        ENUMERATORS.iter().find(|it| it.1 == *word).copied().with_context(|| format!("{word} is unknown"))
    };
    Ok(match kind {
        "image" => Kind::Image {
            order: named("image_channel_order")?,
            channel: named("image_channel_data_type")?,
            size: [property("image_width")?.parse()?, property("image_height")?.parse()?],
        },
        _ => Kind::Sampler {
            normalized: ["1", "true"].contains(property("normalized_coords")?),
            addressing: named("addressing_mode")?,
            filter: named("filter_mode")?,
        },
    })
}

pub(super) struct Values {
    pub(super) kind: Kind,
    scalar: Scalar,
    lanes: usize,
    length: usize,
    /// The bits of each number; they repeat if there are too few.
    numbers: Vec<u64>,
    tolerance: f64,
    in_ulp: bool,
}

impl Values {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let (text, tolerance) = text.split_once("tolerance").unwrap_or((text, "0"));
        let words: Vec<_> = text.split_whitespace().collect();
        let (kind, ty, numbers) = match &words[..] {
            ["sampler", rest @ ..] => (opaque("sampler", rest)?, "int[0]", &[][..]),
            ["image", ty, rest @ ..] => {
                let pixels = rest.split(|word| word.starts_with("image_")).next().unwrap_or_default();
                (opaque("image", rest)?, *ty, pixels)
            }
            ["buffer", ty, "NULL"] => (Kind::Local, *ty, &[][..]),
            ["buffer", ty, numbers @ ..] => (Kind::Buffer, *ty, numbers),
            [ty, numbers @ ..] => (Kind::Value, *ty, numbers),
            [] => bail!("there is no type"),
        };
        let (ty, length) = ty.trim_end_matches(']').split_once('[').unwrap_or((ty, "1"));
        let (name, lanes) = ty.split_at(ty.find(|it: char| it.is_ascii_digit()).unwrap_or(ty.len()));
        let scalar = SCALARS.iter().find(|it| it.0 == name).context("the type is unknown")?.1;
        let lanes = if lanes.is_empty() { 1 } else { lanes.parse()? };
        let length = match kind {
            Kind::Image { size: [width, height], .. } => (width * height) as usize,
            _ => length.parse()?,
        };
        let numbers = match numbers {
            [repeat, rest @ ..] if repeat.eq_ignore_ascii_case("repeat") => rest,
            _ if kind == Kind::Local || numbers.len() == lanes * length => numbers,
            _ => bail!("there are {} numbers, not {}", numbers.len(), lanes * length),
        };
        let numbers = numbers.iter().map(|word| scalar.bits(word)).collect::<Result<_>>()?;
        let (in_ulp, tolerance) = (tolerance.contains("ulp"), float(tolerance.replace("ulp", "").trim())?);
        Ok(Self { kind, scalar, lanes, length, numbers, tolerance, in_ulp })
    }

    /// A vector of three takes the room of four.
    fn stride(&self) -> usize {
        self.lanes.next_power_of_two() * self.scalar.size()
    }

    /// Each number, and the offset at which it stands.
    fn placed(&self) -> impl Iterator<Item = (usize, u64)> {
        let offset = |index| index / self.lanes * self.stride() + index % self.lanes * self.scalar.size();
        (0..self.lanes * self.length).map(offset).zip(self.numbers.iter().copied().cycle())
    }

    pub(super) fn blank_memory(&self) -> Vec<u8> {
        vec![BLANK; self.length * self.stride()]
    }

    pub(super) fn memory(&self) -> Vec<u8> {
        let (mut memory, size) = (self.blank_memory(), self.scalar.size());
        self.placed()
            .for_each(|(offset, bits)| memory[offset..][..size].copy_from_slice(&bits.to_le_bytes()[..size]));
        memory
    }

    /// Fails at the first number in `memory` that is out of tolerance. All NaNs are equal, and so are both zeros.
    pub(super) fn judge(&self, memory: &[u8]) -> Result<()> {
        let scalar = self.scalar;
        for (index, (offset, wanted)) in self.placed().enumerate() {
            let bytes = memory.get(offset..offset + scalar.size()).context("the buffer is too short")?;
            let got = bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
            if let Scalar::Float(_) = scalar {
                let ((got, _), (wanted, ulp)) = (scalar.as_float(got), scalar.as_float(wanted));
                let tolerance = self.tolerance * if self.in_ulp { ulp } else { 1.0 };
                let is_right =
                    got == wanted || got.is_nan() && wanted.is_nan() || (got - wanted).abs() <= tolerance;
                ensure!(is_right, "number {index} is {got:e}, not {wanted:e}");
            } else {
                let (got, wanted) = (scalar.as_integer(got), scalar.as_integer(wanted));
                ensure!(
                    (got - wanted).abs() <= self.tolerance as i128,
                    "number {index} is {got}, not {wanted}"
                );
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(expected: &str, actual: &str) -> bool {
        Values::parse(expected).unwrap().judge(&Values::parse(actual).unwrap().memory()).is_ok()
    }

    #[test]
    fn a_vector_of_three_is_padded() {
        let values = Values::parse("buffer char3[2] repeat 010 -0x1").unwrap();
        assert_eq!(values.memory(), [8, 255, 8, BLANK, 255, 8, 255, BLANK]);
    }

    #[test]
    fn a_tolerance_is_kept_to_the_last_place() {
        assert!(passes("float 1 tolerance 2 ulp", "float 0x1.000004p0"));
        assert!(!passes("float 1 tolerance 2 ulp", "float 0x1.000006p0"));
        assert!(
            passes("half 0 tolerance 1 ulp", "half 0x1p-24")
                && !passes("half 0 tolerance 1 ulp", "half 0x1p-23")
        );
        assert!(
            passes("double2 nan 0", "double2 -nan -0") && !passes("float inf tolerance 9 ulp", "float 3e38")
        );
        assert!(passes("int -1 tolerance 2", "int 1") && !passes("uint 0 tolerance 2", "uint -1"));
    }
}
