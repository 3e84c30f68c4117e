//! The operands that operations are tried on, as bit patterns: the edges of each type, and a few plain values.

use num_bigint::BigUint;
use outrigger_ir::{FloatKind, Type};

/// Which values an operand takes. Each leaves out those for which its operation is poison or unspecified.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Domain {
    Any,
    /// More edges than `Any`, for operations with one operand.
    Many,
    /// A few small numbers, whose products and sums are exact.
    Few,
    /// Not zero.
    Divisor,
    /// Nor -1, which overflows for one dividend.
    SignedDivisor,
    /// Less than the width.
    Shift,
    /// Less than the number of lanes.
    Lane,
    /// What `ldexp` scales by.
    Exponent,
    Finite,
    /// Floats less than 128 from zero.
    Small,
    /// Floats that the type converted to can hold.
    FitsSigned,
    FitsUnsigned,
}

fn bit(position: u32) -> BigUint {
    BigUint::from(1u8) << position
}

fn ones(count: u32) -> BigUint {
    bit(count) - 1u8
}

/// Bits that follow no pattern, of which the highest is set.
fn noise(width: u32, seed: u64) -> BigUint {
    let mut random = fastrand::Rng::with_seed(seed);
    BigUint::new((0..width.div_ceil(32)).map(|_| random.u32(..)).collect()) & ones(width) | bit(width - 1)
}

impl Domain {
    /// The values for a scalar of type `ty`, where `tried` is converted to `other`.
    pub fn values(self, ty: Type, tried: Type, other: Type) -> Vec<BigUint> {
        let width = ty.scalar_bits().unwrap_or(1);
        let all = match ty.float_kind() {
            Some(kind) => self.floats(Format::of(kind), other.lane().scalar_bits().unwrap_or(1)),
            None => self.integers(width, tried.lanes().unwrap_or(1)),
        };
        let mut values = Vec::new();
        for value in all.into_iter().map(|value| value & ones(width)) {
            let barred = match self {
                Self::Divisor | Self::SignedDivisor if ty.is_float() => {
                    &value & ones(width - 1) == BigUint::ZERO
                }
                Self::Divisor => value == BigUint::ZERO,
                Self::SignedDivisor => value == BigUint::ZERO || value == ones(width),
                _ => false,
            };
            if !barred && !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    fn integers(self, width: u32, lanes: u32) -> Vec<BigUint> {
        let small = |numbers: &[i32]| -> Vec<_> {
            let wrapped = |number: i32| bit(width + 32) - number.unsigned_abs();
            numbers
                .iter()
                .map(|&number| if number < 0 { wrapped(number) } else { number.unsigned_abs().into() })
                .collect()
        };
        let below = |limit: u32, numbers: &[u32]| {
            numbers.iter().filter(|&&it| it < limit).map(|&it| it.into()).collect()
        };
        let (top, half) = (width - 1, width / 2);
        let edges = [ones(top), bit(top), ones(half), bit(half), noise(width, 1), noise(width, 2) >> 2u8];
        let edges = [small(&[0, 1, -1, 7]), edges.into()].concat();
        match self {
            Self::Few => small(&[2, 3, 5]),
            Self::Shift => below(width, &[0, 1, 7, 16, 31, 32, 33, 64, half, top]),
            Self::Lane => below(lanes, &[0, 1, 2, lanes / 2, lanes - 1]),
            Self::Exponent => small(&[0, 1, -1, -20, 130, -140, 1100, -1070, i32::MAX, i32::MIN]),
            Self::SignedDivisor => [edges, small(&[-7, -8, 10])].concat(),
            // A conversion to a float of each precision finds a tie, and a value just past it.
            Self::Many => {
                let ties = [8, 11, 24, 53, 113]
                    .into_iter()
                    .filter(|&precision| precision + 2 < top)
                    .flat_map(|precision| {
                        let tie = bit(top - 1) | bit(top - 1 - precision);
                        [&tie + 1u8, &tie | bit(top - precision), tie]
                    });
                edges.into_iter().chain(ties).collect()
            }
            _ => edges,
        }
    }

    fn floats(self, format: Format, integer_bits: u32) -> Vec<BigUint> {
        let Format { fraction, bias, sign } = format;
        let number = |exponent: i32, bits: BigUint| {
            BigUint::from(exponent.saturating_add(bias).clamp(0, 2 * bias + 1).unsigned_abs()) << fraction
                | bits
        };
        let power = |exponent| number(exponent, BigUint::ZERO);
        let eighths = |exponent, eighths: u8| number(exponent, BigUint::from(eighths) << (fraction - 3));
        let negative = |value: BigUint| value | bit(sign);
        let (infinity, last) = (power(bias + 1), fraction.cast_signed());
        let mut values = vec![
            BigUint::ZERO,
            bit(sign),
            power(0),
            negative(number(0, bit(0))),
            bit(0),
            number(1 - bias, bit(0)),
            number(bias, ones(fraction)),
            number(-2, noise(fraction, 3)),
            negative(number(4, noise(fraction, 4))),
            negative(infinity.clone()),
            &infinity | bit(fraction - 1),
            infinity,
        ];
        match self {
            Self::Few => return vec![eighths(0, 4), negative(power(1)), eighths(2, 2)],
            Self::Any | Self::Divisor => return values,
            _ => {}
        }
        let halves = [
            power(-1),
            number(-2, ones(fraction)),
            eighths(0, 4),
            eighths(1, 2),
            number(last - 1, ones(fraction)),
        ];
        let limits = [7, 15, 30, 31, 32, 62, 63, 64, 127]
            .map(|exponent| [power(exponent), number(exponent - 1, ones(fraction))]);
        // Ties for each narrower format, and values just past them, which rounding twice gets wrong.
        let ties = [8, 11, 24, 53].into_iter().filter(|&precision| precision < fraction);
        let ties =
            ties.flat_map(|precision| [0u8, 1].map(|past| number(0, bit(fraction - precision) + past)));
        let tiny =
            [ones(fraction), number(-25, bit(0)), number(-140, noise(fraction, 5)), number(last, bit(0))];
        for value in halves.into_iter().chain(limits.into_iter().flatten()).chain(ties).chain(tiny) {
            values.extend([negative(value.clone()), value]);
        }
        let limit = match self {
            Self::Finite => bias + 1,
            Self::Small => 7,
            Self::FitsSigned => integer_bits.cast_signed() - 1,
            Self::FitsUnsigned => integer_bits.cast_signed(),
            _ => i32::MAX,
        };
        let is_nan = |value: &BigUint| value & ones(sign) > power(bias + 1);
        values.retain(|value| match self {
            Self::Many => !is_nan(value) || value.bit((fraction - 1).into()),
            Self::FitsUnsigned if value.bit(sign.into()) => value & ones(sign) < power(0),
            _ => value & ones(sign) < power(limit),
        });
        values
    }
}

/// The fields of a binary floating-point format.
#[derive(Clone, Copy)]
pub(super) struct Format {
    /// How many bits the fraction has.
    fraction: u32,
    bias: i32,
    /// The position of the sign bit.
    sign: u32,
}

impl Format {
    pub fn of(kind: FloatKind) -> Self {
        let exponent = match kind {
            FloatKind::Half => 5,
            FloatKind::BFloat | FloatKind::Float => 8,
            FloatKind::Double => 11,
            _ => 15,
        };
        Self { fraction: kind.bits() - 1 - exponent, bias: (1 << (exponent - 1)) - 1, sign: kind.bits() - 1 }
    }

    /// All bits but the sign.
    pub fn magnitude(self) -> BigUint {
        ones(self.sign)
    }

    pub fn infinity(self) -> BigUint {
        ones(self.sign) - ones(self.fraction)
    }
}
