//! Expressions: read into postfix form, and evaluated once the labels in them are known.

use outrigger_ir::{Result, bail, limits};
use smallvec::SmallVec;

use super::Assembler;
use super::label::{LabelId, Labels};

/// An operand whose value may depend on labels.
#[derive(Clone, Copy, Debug)]
pub struct Expression {
    form: Form,
    /// Where it stands in the text.
    pub(super) position: usize,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Constant(i64),
    /// A range of [`Labels::terms`].
    Terms(usize, usize),
}

impl Expression {
    /// The value, if the text so far settles it.
    pub fn constant(self) -> Option<i64> {
        match self.form {
            Form::Constant(value) => Some(value),
            Form::Terms(..) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Term {
    Number(i64),
    Label(LabelId),
    Operator(Operator),
}

#[derive(Clone, Copy)]
pub(super) enum Operator {
    Add,
    Subtract,
    Or,
    And,
    Xor,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
}

/// The binary operators by rising precedence, which is the GNU assembler's and not C's.
const OPERATORS: [&[(&str, Operator)]; 3] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("|", Operator::Or), ("&", Operator::And), ("^", Operator::Xor)],
    &[
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("%", Operator::Remainder),
        ("<<", Operator::ShiftLeft),
        (">>", Operator::ShiftRight),
    ],
];

/// `plus - minus + constant`.
#[derive(Clone, Copy, Default)]
pub(super) struct Value {
    pub plus: Option<LabelId>,
    pub minus: Option<LabelId>,
    pub constant: i64,
}

impl Value {
    pub fn number(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    pub fn as_number(self) -> Option<i64> {
        (self.plus.is_none() && self.minus.is_none()).then_some(self.constant)
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, constant: self.constant.wrapping_neg() }
    }
}

impl Assembler<'_> {
    /// Reads an expression.
    pub fn expression(&mut self) -> Result<Expression> {
        let (position, start) = (self.cursor.position(), self.labels.terms.len());
        self.binary(0, 0)?;
        let mut expression = Expression { form: Form::Terms(start, self.labels.terms.len()), position };
        if let Some(value) = self.labels.evaluate(expression).ok().and_then(Value::as_number) {
            self.labels.terms.truncate(start);
            expression.form = Form::Constant(value);
        }
        Ok(expression)
    }

    /// Reads an expression whose value must be known by now.
    pub fn number(&mut self) -> Result<i64> {
        let expression = self.expression()?;
        self.labels.number(expression).map_err(|error| self.cursor.locate(expression.position, error))
    }

    fn binary(&mut self, level: usize, depth: u32) -> Result<()> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary(depth) };
        self.binary(level + 1, depth)?;
        while let Some(&(_, operator)) = operators.iter().find(|(token, _)| self.cursor.eat(token)) {
            self.binary(level + 1, depth)?;
            self.labels.terms.push(Term::Operator(operator));
        }
        Ok(())
    }

    fn unary(&mut self, depth: u32) -> Result<()> {
        if depth > limits::NESTING {
            return Err(self.cursor.error(format!("this expression nests deeper than {}", limits::NESTING)));
        }
        for (token, left, operator) in
            [("-", 0, Operator::Subtract), ("+", 0, Operator::Add), ("~", -1, Operator::Xor)]
        {
            if self.cursor.eat(token) {
                self.labels.terms.push(Term::Number(left));
                self.unary(depth + 1)?;
                self.labels.terms.push(Term::Operator(operator));
                return Ok(());
            }
        }
        if self.cursor.eat("(") {
            self.binary(0, depth + 1)?;
            return self.cursor.expect(")");
        }
        let term = self.primary()?;
        self.labels.terms.push(term);
        Ok(())
    }

    fn primary(&mut self) -> Result<Term> {
        let start = self.cursor;
        let label = match start.peek() {
            b'0'..=b'9' => return self.literal(),
            b'\'' => return Ok(Term::Number(self.cursor.character()?.into())),
            b'"' => self.label()?,
            _ => match self.cursor.word().ok_or_else(|| start.error("expected an expression"))? {
                b"." => self.labels.anonymous(self.here(), start.position()),
                // In a static program, a call through the table of procedures is a direct one.
                name => self.labels.named(name.strip_suffix(b"@plt").unwrap_or(name), start.position()),
            },
        };
        // A constant may be set again later, so its present value is what counts.
        Ok(self.labels.value(label).as_number().map_or(Term::Label(label), Term::Number))
    }

    /// Reads a number, or a reference to a numbered label such as `1f`.
    fn literal(&mut self) -> Result<Term> {
        let start = self.cursor;
        let token = self.cursor.take_while(|byte| byte.is_ascii_alphanumeric());
        let (digits, radix) = match token {
            [digits @ .., direction @ (b'b' | b'f')] if digits.iter().all(u8::is_ascii_digit) => {
                let label = self.labels.numbered(digits, *direction == b'f', start.position());
                return label
                    .map(Term::Label)
                    .ok_or_else(|| start.error("no label with this number comes before"));
            }
            [b'0', b'x' | b'X', digits @ ..] => (digits, 16),
            [b'0', b'b' | b'B', digits @ ..] => (digits, 2),
            [b'0', ..] => (token, 8),
            _ => (token, 10),
        };
        let value = str::from_utf8(digits).ok().and_then(|digits| u64::from_str_radix(digits, radix).ok());
        value
            .map(|value| Term::Number(value as i64))
            .ok_or_else(|| start.error("expected a number of at most 64 bits"))
    }
}

impl Labels {
    pub(super) fn terms_of(&self, expression: Expression) -> &[Term] {
        match expression.form {
            Form::Constant(_) => &[],
            Form::Terms(start, end) => &self.terms[start..end],
        }
    }

    pub(super) fn number(&self, expression: Expression) -> Result<i64> {
        match self.evaluate(expression)?.as_number() {
            Some(number) => Ok(number),
            None => bail!("expected a number, but this depends on an address that is not known here"),
        }
    }

    pub(super) fn evaluate(&self, expression: Expression) -> Result<Value> {
        let mut stack = SmallVec::<[Value; 4]>::from_iter(expression.constant().map(Value::number));
        for &term in self.terms_of(expression) {
            match term {
                Term::Number(number) => stack.push(Value::number(number)),
                Term::Label(label) => stack.push(self.value(label)),
                Term::Operator(operator) => {
                    let left = stack.len() - 2;
                    stack[left] = self.apply(operator, stack[left], stack[left + 1])?;
                    stack.pop();
                }
            }
        }
        Ok(stack[0])
    }

    fn apply(&self, operator: Operator, left: Value, right: Value) -> Result<Value> {
        let shift = |amount| u32::try_from(amount).unwrap_or(u32::MAX);
        Ok(Value::number(match (operator, left.as_number().zip(right.as_number())) {
            (Operator::Add, _) => return self.add(left, right),
            (Operator::Subtract, _) => return self.add(left, right.negated()),
            (_, None) => bail!("only `+` and `-` apply to addresses"),
            (Operator::Divide | Operator::Remainder, Some((_, 0))) => bail!("division by zero"),
            (Operator::Or, Some((a, b))) => a | b,
            (Operator::And, Some((a, b))) => a & b,
            (Operator::Xor, Some((a, b))) => a ^ b,
            (Operator::Multiply, Some((a, b))) => a.wrapping_mul(b),
            (Operator::Divide, Some((a, b))) => a.wrapping_div(b),
            (Operator::Remainder, Some((a, b))) => a.wrapping_rem(b),
            (Operator::ShiftLeft, Some((a, b))) => a.unbounded_shl(shift(b)),
            (Operator::ShiftRight, Some((a, b))) => (a as u64).unbounded_shr(shift(b)) as i64,
        }))
    }

    fn add(&self, left: Value, right: Value) -> Result<Value> {
        let (mut pluses, mut minuses) = ([left.plus, right.plus], [left.minus, right.minus]);
        let mut constant = left.constant.wrapping_add(right.constant);
        for plus in &mut pluses {
            for minus in &mut minuses {
                if let Some(distance) = plus.zip(*minus).and_then(|(plus, minus)| self.distance(minus, plus))
                {
                    constant = constant.wrapping_add(distance);
                    (*plus, *minus) = (None, None);
                }
            }
        }
        match (pluses, minuses) {
            ([Some(_), Some(_)], _) | (_, [Some(_), Some(_)]) => {
                bail!("addresses can't be added to each other")
            }
            _ => Ok(Value { plus: pluses[0].or(pluses[1]), minus: minuses[0].or(minuses[1]), constant }),
        }
    }
}
