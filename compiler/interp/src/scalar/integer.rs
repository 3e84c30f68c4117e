//! Integer operations, each stated on unbounded numbers and then cut to its width.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use num_bigint::{BigInt, Sign};
use num_traits::{Signed, ToPrimitive};
use outrigger_ir::{Error, IntPredicate, Op, Result, bail, error};

use super::{Operator, Scalar};
use crate::words::{self, Words};

/// A number type in which the operation at hand can't overflow.
pub(super) trait Exact:
    Signed
    + Clone
    + Ord
    + ToPrimitive
    + From<i32>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    fn unsigned(scalar: Scalar<'_>) -> Self;

    /// The low `bits` bits in two's complement.
    fn to_words(&self, bits: u32) -> Words;

    fn signed(scalar: Scalar<'_>) -> Self {
        let (number, bits) = (Self::unsigned(scalar), scalar.bits());
        if scalar.bit(bits - 1) { number - (Self::one() << bits) } else { number }
    }

    fn read(scalar: Scalar<'_>, signed: bool) -> Self {
        if signed { Self::signed(scalar) } else { Self::unsigned(scalar) }
    }

    /// The nearest number that `bits` bits can hold.
    fn saturated(self, bits: u32, signed: bool) -> Self {
        let end = Self::one() << (bits - u32::from(signed));
        self.clamp(if signed { -end.clone() } else { Self::zero() }, end - Self::one())
    }
}

impl Exact for i128 {
    fn unsigned(scalar: Scalar<'_>) -> Self {
        scalar.words[0].into()
    }

    fn to_words(&self, bits: u32) -> Words {
        Words::from_buf_and_len([words::truncate(*self as u64, words::unused(bits)), 0], 1)
    }
}

impl Exact for BigInt {
    fn unsigned(scalar: Scalar<'_>) -> Self {
        words::to_big(scalar.words).into()
    }

    fn to_words(&self, bits: u32) -> Words {
        if self.sign() == Sign::Minus {
            words::take(bits, (!self).iter_u64_digits().chain(std::iter::repeat(0)).map(|word| !word))
        } else {
            words::take(bits, self.iter_u64_digits())
        }
    }
}

/// The error of a division by zero, or else of one whose quotient doesn't fit.
#[cold]
pub(crate) fn division_fault(by_zero: bool) -> Error {
    if by_zero { error!("division by zero") } else { error!("signed division of the least integer by -1") }
}

pub(super) fn evaluate(operator: Operator, bits: u32, operands: &[Scalar<'_>]) -> Result<Words> {
    use Op::*;
    let first = operands[0];
    let ones = || first.words.iter().map(|word| word.count_ones()).sum::<u32>();
    let zeros =
        |order: &mut dyn Iterator<Item = u32>| order.take_while(|&bit| !first.bit(bit)).count() as u64;
    let reversed = |unit: u32| {
        let mut result = words::take(bits, []);
        for start in (0..bits / unit * unit).step_by(unit as usize) {
            let field = words::field(first.words, start.into(), unit);
            words::set_field(&mut result, (bits - unit - start).into(), unit, field);
        }
        result
    };
    let doubles =
        matches!(operator.op, Mul | UMulHigh | UMulOverflow | Shl | UShlSat | SShlSat | Fshl | Fshr);
    let widest = operands.iter().fold(bits, |widest, operand| widest.max(operand.bits()));
    match operator.op {
        Ctpop => Ok(words::take(bits, [ones().into()])),
        Ctlz => Ok(words::take(bits, [zeros(&mut (0..bits).rev())])),
        Cttz => Ok(words::take(bits, [zeros(&mut (0..bits))])),
        Bswap => Ok(reversed(8)),
        BitReverse => Ok(reversed(1)),
        _ if widest + u32::from(doubles) <= 64 => arithmetic::<i128>(operator, bits, operands),
        _ => arithmetic::<BigInt>(operator, bits, operands),
    }
}

fn is_signed(operator: Operator) -> bool {
    use Op::*;
    match operator.op {
        ICmp | LessWithBorrow => IntPredicate::ALL[usize::from(operator.detail)].is_signed(),
        SExt | AShr | SDiv | SRem | SMin | SMax | SCmp | Abs | SMulHigh => true,
        op => matches!(op, SAddSat | SSubSat | SShlSat | SAddOverflow | SSubOverflow | SMulOverflow),
    }
}

fn arithmetic<N: Exact>(operator: Operator, bits: u32, operands: &[Scalar<'_>]) -> Result<Words> {
    use Op::*;
    let (op, width, signed) = (operator.op, operands[0].bits(), is_signed(operator));
    let (a, b) = (N::read(operands[0], signed), operands.get(1).map_or(N::zero(), |&b| N::read(b, signed)));
    let third = || N::unsigned(operands[2]);
    let truth = |truth: bool| N::from(i32::from(truth));
    let overflows = |exact: N| truth(exact.clone().saturated(width, signed) != exact);
    let result = match op {
        Trunc | ZExt | SExt => a,
        Add => a + b,
        Sub => a - b,
        Mul => a * b,
        And | PtrMask => a & b,
        Or => a | b,
        Xor => a ^ b,
        UDiv | SDiv | URem | SRem if b.is_zero() => return Err(division_fault(true)),
        SDiv | SRem if b == -N::one() && overflows(-a.clone()).is_one() => return Err(division_fault(false)),
        UDiv | SDiv => a / b,
        URem | SRem => a % b,
        Shl | LShr | AShr | UShlSat | SShlSat => match N::unsigned(operands[1]).to_u32() {
            Some(by) if by < width && op == Shl => a << by,
            Some(by) if by < width && matches!(op, LShr | AShr) => a >> by,
            Some(by) if by < width => (a << by).saturated(width, signed),
            _ => return Ok(words::junk(bits)),
        },
        Fshl | Fshr => {
            let by = (third() % N::from(width as i32)).to_u32().unwrap_or(0);
            (a << width | b) >> if op == Fshl { width - by } else { by }
        }
        ICmp => truth(IntPredicate::ALL[usize::from(operator.detail)].holds(a.cmp(&b))),
        SCmp | UCmp => N::from(a.cmp(&b) as i32),
        SMin | UMin => a.min(b),
        SMax | UMax => a.max(b),
        Abs => a.abs(),
        SAddSat | UAddSat => (a + b).saturated(width, signed),
        SSubSat | USubSat => (a - b).saturated(width, signed),
        SAddOverflow | UAddOverflow | Carry => overflows(a + b),
        SSubOverflow | USubOverflow => overflows(a - b),
        SMulOverflow | UMulOverflow => overflows(a * b),
        SMulHigh | UMulHigh => (a * b) >> width,
        AddWithCarry => a + b + third(),
        SubWithBorrow => a - b - third(),
        LessWithBorrow => truth(a < b + third()),
        SExtInReg => {
            let sign = N::one() << (operator.payload - 1);
            (a.clone() & (sign.clone() - N::one())) - (a & sign)
        }
        _ => bail!("`{}` has no meaning on integers", op.name()),
    };
    Ok(result.to_words(bits))
}
