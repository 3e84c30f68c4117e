//! Literals, and the constant expressions that PTX takes from C.

use outrigger_ir::kernel::WARP_SIZE;
use outrigger_ir::{Result, error};

use super::Constant::{self, Double, Signed, Single, Unsigned};
use super::lexer::Kind;
use super::parser::Parser;

/// From those that bind least to those that bind most.
const OPERATORS: &[&[&str]] = &[
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

fn literal(text: &str) -> Option<Constant> {
    let digits = text.strip_suffix('U').unwrap_or(text);
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'f' | b'F', bits @ ..] if bits.len() == 8 => {
            return u32::from_str_radix(&text[2..], 16).ok().map(Single);
        }
        [b'0', b'd' | b'D', bits @ ..] if bits.len() == 16 => {
            return u64::from_str_radix(&text[2..], 16).ok().map(|bits| Double(f64::from_bits(bits)));
        }
        [b'0', b'x' | b'X', ..] => (16, &digits[2..]),
        [b'0', b'b' | b'B', ..] => (2, &digits[2..]),
        _ if text.contains(['.', 'e', 'E']) => return text.parse().ok().map(Double),
        [b'0', ..] => (8, digits),
        _ => (10, digits),
    };
    let number = u64::from_str_radix(digits, radix).ok()?;
    Some(i64::try_from(number).ok().filter(|_| !text.ends_with('U')).map_or(Unsigned(number), Signed))
}

fn compare<T: PartialOrd>(operator: &str, a: T, b: T) -> Option<Constant> {
    let holds = match operator {
        "==" => a == b,
        "!=" => a != b,
        "<" => a < b,
        ">" => a > b,
        "<=" => a <= b,
        ">=" => a >= b,
        _ => return None,
    };
    Some(Signed(holds.into()))
}

fn apply(operator: &str, left: Constant, right: Constant) -> Option<Constant> {
    let Some((a, b)) = left.as_int().zip(right.as_int()) else {
        let (a, b) = (left.to_double(), right.to_double());
        return Some(Double(match operator {
            "+" => a + b,
            "-" => a - b,
            "*" => a * b,
            "/" => a / b,
            _ => return compare(operator, a, b),
        }));
    };
    let is_signed = match operator {
        "%" => false,
        "<<" | ">>" => matches!(left, Signed(_)),
        _ => matches!((left, right), (Signed(_), Signed(_))),
    };
    let exact = |bits: u64| if is_signed { i128::from(bits as i64) } else { bits.into() };
    let bits = match operator {
        "||" => return Some(Signed((a != 0 || b != 0).into())),
        "&&" => return Some(Signed((a != 0 && b != 0).into())),
        "|" => a | b,
        "^" => a ^ b,
        "&" => a & b,
        "<<" => a << (b % 64),
        ">>" => (exact(a) >> (b % 64)) as u64,
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" => exact(a).checked_div(exact(b))? as u64,
        "%" => a.checked_rem(b)?,
        _ => return compare(operator, exact(a), exact(b)),
    };
    Some(if is_signed { Signed(bits as i64) } else { Unsigned(bits) })
}

impl Parser<'_> {
    /// A literal integer.
    pub(super) fn number(&mut self) -> Result<u64> {
        let number = literal(self.token.text).filter(|_| self.token.kind == Kind::Number);
        let number = number.and_then(Constant::as_int).ok_or_else(|| self.expected("an integer"))?;
        self.advance().map(|_| number)
    }

    /// An expression whose value is an integer.
    pub(super) fn integer(&mut self) -> Result<u64> {
        let place = self.token.place;
        self.expression()?.as_int().ok_or_else(|| place.locate(error!("expected an integer, not a float")))
    }

    pub(super) fn expression(&mut self) -> Result<Constant> {
        let condition = self.binary(0)?;
        if !self.eat_sign("?")? {
            return Ok(condition);
        }
        let then = self.nested(Self::expression)?;
        self.sign(":")?;
        let otherwise = self.nested(Self::expression)?;
        Ok(if condition.to_double() != 0.0 { then } else { otherwise })
    }

    /// Takes only operators that bind at least as `level` does.
    fn binary(&mut self, level: usize) -> Result<Constant> {
        let mut left = self.nested(Self::unary)?;
        while self.token.kind == Kind::Sign
            && let Some(own) = (level..OPERATORS.len()).find(|&it| OPERATORS[it].contains(&self.token.text))
        {
            let operator = self.advance()?;
            let right = self.nested(|parser| parser.binary(own + 1))?;
            let fault = || operator.place.locate(error!("this `{}` has no value", operator.text));
            left = apply(operator.text, left, right).ok_or_else(fault)?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Constant> {
        let (token, unexpected) = (self.token, |parser: &Self| parser.expected("a number"));
        let value = match (token.kind, token.text) {
            (Kind::Number, text) => literal(text).ok_or_else(|| unexpected(self))?,
            (Kind::Name, "WARP_SZ") => Signed(WARP_SIZE.into()),
            (Kind::Sign, "(") => return self.advance().and_then(|_| self.parenthesized()),
            (Kind::Sign, sign @ ("+" | "-" | "!" | "~")) => {
                self.advance()?;
                let value = match (sign, self.nested(Self::unary)?) {
                    ("+", value) => Some(value),
                    ("-", Single(bits)) => Some(Single(bits ^ 1 << 31)),
                    ("-", Double(number)) => Some(Double(-number)),
                    ("-", value) => apply("-", Signed(0), value),
                    ("!", value) => apply("==", Signed(0), value),
                    (_, value) => apply("^", Unsigned(u64::MAX), value),
                };
                return value.ok_or_else(|| token.place.locate(error!("this `{sign}` has no value")));
            }
            _ => return Err(unexpected(self)),
        };
        self.advance().map(|_| value)
    }

    /// A cast and its operand, or an expression and its closing parenthesis.
    fn parenthesized(&mut self) -> Result<Constant> {
        let is_signed = self.eat(Kind::Dotted, "s64")?;
        if !is_signed && !self.eat(Kind::Dotted, "u64")? {
            let value = self.expression()?;
            return self.sign(")").map(|()| value);
        }
        self.sign(")")?;
        let place = self.token.place;
        let bits = self.nested(Self::unary)?.as_int();
        let bits = bits.ok_or_else(|| place.locate(error!("only an integer can be cast")))?;
        Ok(if is_signed { Signed(bits as i64) } else { Unsigned(bits) })
    }
}
