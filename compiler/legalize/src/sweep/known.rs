//! What is known of the upper bits of integers, which spares most extensions of widened values.

use outrigger_ir::{Index, Op, Type, Value};

use super::{Extension, Operation, Sweep, Term};

/// How far back along the operands the search goes.
const REACH: u32 = 4;

/// How many of an integer's top bits are zero, and how many equal its sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Known {
    pub(crate) zeros: u32,
    signs: u32,
}

impl Known {
    fn new(zeros: u32, signs: u32) -> Self {
        Self { zeros, signs: signs.max(zeros).max(1) }
    }

    /// Of a value that has been extended by `added` bits.
    fn extended(added: u32, extension: Extension) -> Self {
        match extension {
            Extension::Any => Self::new(0, 0),
            Extension::Zero => Self::new(added, 0),
            Extension::Sign => Self::new(0, added + 1),
        }
    }

    /// Of a value that is one of two.
    fn either(self, other: Self) -> Self {
        Self::new(self.zeros.min(other.zeros), self.signs.min(other.signs))
    }
}

/// What a value's record doesn't show.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Fact {
    #[default]
    None,
    Known(Known),
    /// A `LoadZExt` whose upper bits nothing relies on yet, so that it may still become a `LoadSExt`.
    Undecided,
    /// An old load, not yet reached, that a phi relies on to be zero-extended.
    Promised,
}

impl<'s> Sweep<'s> {
    fn fact(&self, value: Value) -> Fact {
        self.scratch.borrow().facts.get(value).copied().unwrap_or_default()
    }

    fn set_fact(&self, value: Value, fact: Fact) {
        let facts = &mut self.scratch.borrow_mut().facts;
        if facts.len() <= value.index() {
            facts.resize(value.index() + 1, Fact::None);
        }
        facts[value] = fact;
    }

    /// Notes what holds for the carrier of a widened phi, since it holds on each edge of the old phi.
    pub(super) fn infer_phi(&'s self, old: Value, phi: Term<'s>) {
        let carrier = phi.carrier();
        if carrier.ty == phi.ty || !self.is_legal(carrier.ty) {
            return;
        }
        let incoming = self.read(|body| body.operands(old).to_vec());
        let incoming = incoming.into_iter().map(|value| self.term(self.rewriter.borrow().resolve(value)));
        if !incoming.clone().all(|term| matches!(term.record().op, Op::Scalar | Op::Join | Op::Load)) {
            return;
        }
        let on_edge = |term: Term<'s>| {
            if term.record().op != Op::Load {
                return term.carrier().known();
            }
            self.set_fact(term.value, Fact::Promised);
            Known::extended(carrier.bits() - phi.bits(), Extension::Zero)
        };
        if let Some(known) = incoming.map(on_edge).reduce(Known::either) {
            self.set_fact(carrier.value, Fact::Known(known));
        }
    }

    /// `new`, which stands for `old`, with the upper bits that a phi was promised.
    pub(super) fn keep_promise(&'s self, old: Value, new: Term<'s>) -> Term<'s> {
        if self.fact(old) == Fact::Promised { new.zext(self.carrier_type(new.ty)).trunc(new.ty) } else { new }
    }
}

impl<'s> Term<'s> {
    /// Notes that this legal value is the extension of its low `bits` bits.
    pub(crate) fn assume_extended(self, bits: u32, extension: Extension) {
        self.sweep.set_fact(self.value, Fact::Known(Known::extended(self.bits() - bits, extension)));
    }

    /// Lets this `LoadZExt` become a `LoadSExt`, if that is what the first use of its upper bits wants.
    pub(crate) fn leave_undecided(self) {
        self.sweep.set_fact(self.value, Fact::Undecided);
    }

    /// Whether this is a load of `bits` bits that may still be extended either way.
    pub(crate) fn is_undecided(self, bits: u32) -> bool {
        self.sweep.fact(self.value) == Fact::Undecided && self.record().payload() == bits
    }

    /// Whether this carrier is known to be the extension of its low `bits` bits.
    pub(crate) fn is_extended(self, bits: u32, extension: Extension) -> bool {
        match extension {
            _ if bits >= self.bits() => true,
            Extension::Any => true,
            Extension::Zero => self.known().zeros >= self.bits() - bits,
            Extension::Sign => self.known().signs > self.bits() - bits,
        }
    }

    /// This carrier, made the extension of its low `bits` bits.
    pub(crate) fn extend_in_place(self, bits: u32, extension: Extension) -> Self {
        if extension == Extension::Sign && self.is_undecided(bits) {
            self.sweep.write(|body| body[self.value].op = Op::LoadSExt);
            self.sweep.set_fact(self.value, Fact::None);
        }
        if self.is_extended(bits, extension) {
            self
        } else if extension == Extension::Zero {
            self & self.constant(-1) >> (self.bits() - bits)
        } else {
            let record = outrigger_ir::Instruction::new(Op::SExtInReg, self.ty, [self.value]);
            self.sweep.emit(record.with_payload(bits))
        }
    }

    /// What is known of a carrier. The loads that the answer rests on stay as they are from now on.
    pub(crate) fn known(self) -> Known {
        self.known_within(REACH)
    }

    fn known_within(self, reach: u32) -> Known {
        use Op::*;
        let (bits, unknown) = (self.bits(), Known::new(0, 0));
        let operation = Operation { sweep: self.sweep, record: self.record() };
        let of = |index| if reach == 0 { unknown } else { operation.operand(index).known_within(reach - 1) };
        let amount = || operation.operand(1).scalar().map_or(0, |amount| amount.min(bits.into()) as u32);
        let known = match operation.op {
            Scalar => {
                let number = operation.as_signed().unwrap_or(0) << (64 - bits);
                Known::new(number.leading_zeros(), number.leading_ones())
            }
            LoadZExt => {
                self.sweep.set_fact(self.value, Fact::None);
                Known::extended(bits - operation.payload(), Extension::Zero)
            }
            LoadSExt | SExtInReg => Known::extended(bits - operation.payload(), Extension::Sign),
            ZExt => Known::new(bits - operation.operand(0).bits() + of(0).zeros, 0),
            SExt => Known::new(0, bits - operation.operand(0).bits() + of(0).signs),
            Trunc => {
                let (source, lost) = (of(0), operation.operand(0).bits() - bits);
                Known::new(source.zeros.saturating_sub(lost), source.signs.saturating_sub(lost))
            }
            And => {
                let (left, right) = (of(0), of(1));
                Known::new(left.zeros.max(right.zeros), left.either(right).signs)
            }
            Or | Xor | SMin | SMax | UMin | UMax => of(0).either(of(1)),
            Select => of(1).either(of(2)),
            Shl if amount() > 0 => Known::new(of(0).zeros.saturating_sub(amount()), 0),
            LShr => Known::new(of(0).zeros + amount(), 0),
            AShr => Known::new(0, of(0).signs + amount()),
            UDiv | URem => Known::new(of(0).zeros, 0),
            Ctlz | Cttz | Ctpop => Known::new(bits - bits.ilog2() - 1, 0),
            Join => self.known_of_words(self.sweep.rules.word(), reach),
            _ => match self.sweep.fact(self.value) {
                Fact::Known(known) => known,
                _ => unknown,
            },
        };
        Known::new(known.zeros.min(bits), known.signs.min(bits))
    }

    fn known_of_words(self, word: Type, reach: u32) -> Known {
        let (words, word_bits) = (self.pieces(), word.int_bits().unwrap_or(0));
        let zero_words = words[1..].iter().rev().take_while(|word| word.scalar() == Some(0)).count();
        let top = words[words.len() - 1 - zero_words].known_within(reach);
        if zero_words == 0 { top } else { Known::new(zero_words as u32 * word_bits + top.zeros, 0) }
    }
}
