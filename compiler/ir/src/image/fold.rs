//! Folds constant expressions to sums of a number and multiples of addresses.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::{Address, Symbol};
use crate::{
    ConstantId, ConstantKind, Error, Expression, IntPredicate, Module, Op, Result, Type, bail, error,
};

/// No global is taken to lie nearer than this to either end of the address space.
const MARGIN: i64 = 256;

/// An integer of `bits` bits: `number`, plus each term's address times its factor.
#[derive(Clone)]
pub(super) struct Sum {
    bits: u32,
    /// Signed, and within `bits` bits.
    number: BigInt,
    terms: SmallVec<[Term; 2]>,
}

#[derive(Clone, Copy)]
struct Term {
    symbol: Symbol,
    factor: i64,
}

fn ones(bits: u32) -> BigInt {
    (BigInt::one() << bits) - 1
}

fn unsigned(number: &BigInt, bits: u32) -> BigUint {
    (number & ones(bits)).into_parts().1
}

fn signed(number: BigInt, bits: u32) -> BigInt {
    if number.bits() < u64::from(bits) {
        return number;
    }
    if number.bit(u64::from(bits - 1)) { number | !ones(bits) } else { number & ones(bits) }
}

fn pointer_bits(module: &Module, symbol: Symbol) -> u32 {
    module.layout().pointer(module.globals[symbol.global].address_space).bits
}

fn inexpressible(what: &str) -> Error {
    error!("no relocation can express {what}").with_help("compute this value when the program runs")
}

impl Sum {
    fn number(bits: u32, number: impl Into<BigInt>) -> Self {
        Self { bits, number: signed(number.into(), bits), terms: SmallVec::new() }
    }

    pub(super) fn as_number(&self) -> Option<BigUint> {
        self.terms.is_empty().then(|| unsigned(&self.number, self.bits))
    }

    /// `self + other * factor`.
    fn plus(mut self, other: &Self, factor: &BigInt) -> Result<Self> {
        self.number = signed(self.number + &other.number * factor, self.bits);
        for term in &other.terms {
            let index = self.terms.iter().position(|own| own.symbol == term.symbol);
            let before = index.map_or(0, |index| self.terms.swap_remove(index).factor);
            match signed(factor * term.factor + before, self.bits).to_i64() {
                Some(0) => {}
                Some(factor) if self.terms.len() < 16 => self.terms.push(Term { factor, ..*term }),
                _ => return Err(inexpressible("this sum of addresses")),
            }
        }
        Ok(self)
    }

    /// Whether this is one address that can't wrap around, so that it is the same number at any greater width.
    fn stays_in_range(&self, module: &Module, offset: &BigInt) -> bool {
        let [Term { symbol, factor: 1 }] = self.terms[..] else { return false };
        let size = module.size_of(module.globals[symbol.global].value_type);
        self.bits >= pointer_bits(module, symbol)
            && (BigInt::from(-MARGIN)..=BigInt::from(size) + MARGIN).contains(offset)
    }

    fn resize(self, module: &Module, bits: u32, sign_extend: bool) -> Result<Self> {
        match self.as_number() {
            Some(number) if !sign_extend => Ok(Self::number(bits, number)),
            None if bits > self.bits && (sign_extend || !self.stays_in_range(module, &self.number)) => {
                Err(inexpressible("the extension of this address to more bits"))
            }
            _ => Ok(Self { bits, number: signed(self.number, bits), terms: self.terms }),
        }
    }

    /// This as an address in its low bits, how many those are, and the number that stands above them.
    pub(super) fn split(&self, module: &Module) -> Result<(Address, u32, BigUint)> {
        let (symbol, minus) = match self.terms[..] {
            [] => (None, None),
            [Term { symbol, factor: 1 }] => (Some(symbol), None),
            [Term { symbol, factor: 1 }, Term { symbol: minus, factor: -1 }]
            | [Term { symbol: minus, factor: -1 }, Term { symbol, factor: 1 }] => (Some(symbol), Some(minus)),
            _ => return Err(inexpressible("this sum of addresses")),
        };
        let bits = symbol.map_or(64, |symbol| pointer_bits(module, symbol)).min(self.bits).min(64);
        let low = signed(self.number.clone(), bits);
        if symbol.is_some() && bits < self.bits && !self.stays_in_range(module, &low) {
            return Err(inexpressible("this sum of addresses in more bits than a pointer has"));
        }
        let rest = unsigned(&((&self.number - &low) >> bits), self.bits - bits);
        Ok((Address { symbol, minus, addend: low.to_i64().unwrap_or(0) }, bits, rest))
    }
}

pub(super) struct Folder<'a> {
    module: &'a Module,
    addresses: Option<&'a dyn Fn(Symbol) -> u64>,
    /// Expressions share operands, so without this the work could double at each level.
    folded: FxHashMap<(ConstantId, u32), Sum>,
}

impl<'a> Folder<'a> {
    pub(super) fn new(module: &'a Module, addresses: Option<&'a dyn Fn(Symbol) -> u64>) -> Self {
        Self { module, addresses, folded: FxHashMap::default() }
    }

    fn lane_bits(&self, ty: Type) -> u32 {
        self.module.layout().bits(ty.lane()) as u32
    }

    /// One lane of a vector. A scalar is the same in every lane.
    pub(super) fn scalar(&mut self, id: ConstantId, lane: u32) -> Result<Sum> {
        let (ty, kind) = (self.module.constants[id].ty, &self.module.constants[id].kind);
        let (bits, lane) = (self.lane_bits(ty), if ty.is_vector() { lane } else { 0 });
        if bits == 0 {
            bail!("a constant of type {} is no number", self.module.types.display(&self.module.names, ty));
        }
        if let Some(global) = kind.global() {
            let block = if let ConstantKind::BlockAddress(_, block) = *kind { Some(block) } else { None };
            let symbol = Symbol { global, block };
            return Ok(match self.addresses {
                Some(addresses) => Sum::number(bits, addresses(symbol)),
                None => Sum { terms: smallvec![Term { symbol, factor: 1 }], ..Sum::number(bits, 0) },
            });
        }
        match kind {
            ConstantKind::Scalar(number) => Ok(Sum::number(bits, *number)),
            ConstantKind::Wide(number) => Ok(Sum::number(bits, number.clone())),
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => Ok(Sum::number(bits, 0)),
            // Tables are full of these, and remembering one costs more than folding it.
            ConstantKind::Expression(expression) if self.is_element_of_global(expression) => {
                self.expression(expression, ty, lane)
            }
            ConstantKind::Expression(expression) => {
                if let Some(sum) = self.folded.get(&(id, lane)) {
                    return Ok(sum.clone());
                }
                let sum = self.expression(expression, ty, lane)?;
                self.folded.insert((id, lane), sum.clone());
                Ok(sum)
            }
            _ => match self.module.constants.member(id, lane.into(), ty.lane()) {
                Some(member) => self.scalar(member, 0),
                None => Err(inexpressible("a signed pointer or inline assembly")),
            },
        }
    }

    fn is_element_of_global(&self, expression: &Expression) -> bool {
        let is_leaf = |&operand: &ConstantId| self.module.constants[operand].kind.operands().is_empty();
        expression.op == Op::GetElementPtr && expression.operands.iter().all(is_leaf)
    }

    fn number(&mut self, id: ConstantId, lane: u32, role: &str) -> Result<BigUint> {
        self.scalar(id, lane)?.as_number().ok_or_else(|| inexpressible(&format!("an address {role}")))
    }

    /// Where a lane starts in the integer that has its vector's bits.
    fn lane_start(&self, ty: Type, lane: u32) -> u64 {
        let place = if self.module.layout().big_endian { ty.lanes().unwrap_or(1) - 1 - lane } else { lane };
        u64::from(place) * u64::from(self.lane_bits(ty))
    }

    /// A vector or scalar as the integer with the same bits.
    pub(super) fn packed(&mut self, id: ConstantId) -> Result<BigUint> {
        let (ty, mut packed) = (self.module.constants[id].ty, BigUint::ZERO);
        for lane in 0..ty.lanes().unwrap_or(1) {
            let (number, start) =
                (self.number(id, lane, "packed with other lanes")?, self.lane_start(ty, lane));
            (0..number.bits())
                .filter(|&bit| number.bit(bit))
                .for_each(|bit| packed.set_bit(start + bit, true));
        }
        Ok(packed)
    }

    fn expression(&mut self, expression: &Expression, ty: Type, lane: u32) -> Result<Sum> {
        let (module, op, bits) = (self.module, expression.op, self.lane_bits(ty));
        let lanes = |id: ConstantId| module.constants[id].ty.lanes().unwrap_or(1);
        let poison = Sum::number(bits, 0);
        let mut index =
            |id, lane| self.number(id, lane, "as an index").map(|it| it.to_u32().unwrap_or(u32::MAX));
        match (op, &expression.operands[..]) {
            (Op::BitCast, &[from]) if lanes(from) != ty.lanes().unwrap_or(1) => {
                Ok(Sum::number(bits, self.packed(from)? >> self.lane_start(ty, lane)))
            }
            (Op::Trunc | Op::ZExt | Op::SExt | Op::BitCast, &[from])
            | (Op::PtrToInt | Op::PtrToAddr | Op::IntToPtr | Op::AddrSpaceCast, &[from]) => {
                self.scalar(from, lane)?.resize(module, bits, op == Op::SExt)
            }
            (Op::GetElementPtr, [base, indices @ ..]) => {
                self.element(expression.source, *base, indices, lane)
            }
            (Op::Select, &[condition, yes, no]) => {
                let chosen = if index(condition, lane)? != 0 { yes } else { no };
                self.scalar(chosen, lane)
            }
            (Op::ExtractElement, &[vector, at]) => match index(at, 0)? {
                at if at < lanes(vector) => self.scalar(vector, at),
                _ => Ok(poison),
            },
            (Op::InsertElement, &[vector, element, at]) => {
                let chosen = if index(at, 0)? == lane { element } else { vector };
                self.scalar(chosen, lane)
            }
            (Op::ShuffleVector, &[first, second, mask]) => match index(mask, lane)? {
                at if at < lanes(first) => self.scalar(first, at),
                at if at < 2 * lanes(first) => self.scalar(second, at - lanes(first)),
                _ => Ok(poison),
            },
            (_, &[left, right]) if ty.lane().is_int() && op != Op::FCmp => {
                let (left, right) = (self.scalar(left, lane)?, self.scalar(right, lane)?);
                match op {
                    Op::ICmp => self.compare(IntPredicate::ALL[usize::from(expression.detail)], left, &right),
                    _ => binary(op, left, right),
                }
            }
            _ => Err(inexpressible(&format!("`{}` in a constant", op.name()))),
        }
    }

    fn element(&mut self, source: Type, base: ConstantId, indices: &[ConstantId], lane: u32) -> Result<Sum> {
        let (module, mut sum) = (self.module, self.scalar(base, lane)?);
        let mut ty = module.types.array(source, 0);
        for &index in indices {
            let index = self.scalar(index, lane)?.resize(module, sum.bits, true)?;
            let position = index.number.to_u64().unwrap_or(u64::MAX);
            let member = module.types.member(ty, position);
            let member = member.ok_or_else(|| error!("this `getelementptr` names no member of its type"))?;
            sum = match module.types.kind(ty) {
                crate::TypeKind::Struct(_) => {
                    let offset = Sum::number(sum.bits, module.member_offset(ty, position));
                    sum.plus(&offset, &BigInt::one())?
                }
                _ => sum.plus(&index, &module.size_of(member).into())?,
            };
            ty = member;
        }
        Ok(sum)
    }

    fn compare(&self, predicate: IntPredicate, left: Sum, right: &Sum) -> Result<Sum> {
        let order = match (left.as_number(), right.as_number()) {
            (Some(_), Some(_)) if predicate.is_signed() => left.number.cmp(&right.number),
            (Some(left), Some(right)) => left.cmp(&right),
            _ => match left.plus(right, &-BigInt::one())?.as_number() {
                Some(difference) if predicate.is_equality() => difference.cmp(&BigUint::ZERO),
                _ => return Err(inexpressible("a comparison of addresses")),
            },
        };
        Ok(Sum::number(1, u8::from(predicate.holds(order))))
    }
}

fn binary(op: Op, left: Sum, right: Sum) -> Result<Sum> {
    let (bits, one) = (left.bits, BigInt::one());
    if matches!(op, Op::Mul | Op::And | Op::Or | Op::Xor) && left.terms.is_empty() && !right.terms.is_empty()
    {
        return binary(op, right, left);
    }
    let (zero, all_ones) = (Sum::number(bits, 0), right.number == -&one);
    let shift = unsigned(&right.number, bits).to_u32().unwrap_or(bits).min(bits);
    let refusal = || inexpressible(&format!("`{}` of an address", op.name()));
    let number: BigInt = match (op, left.as_number(), right.as_number()) {
        (Op::Add, ..) => return left.plus(&right, &one),
        (Op::Sub, ..) => return left.plus(&right, &-one),
        (_, _, None) => return Err(refusal()),
        (Op::Mul, ..) => return zero.plus(&left, &right.number),
        (Op::Shl, ..) => return zero.plus(&left, &(one << shift)),
        (Op::Xor, ..) if all_ones => return right.plus(&left, &-one),
        (Op::And, ..) if all_ones => return Ok(left),
        (Op::Or | Op::Xor | Op::LShr | Op::AShr, ..) if right.number.is_zero() => return Ok(left),
        (_, None, _) => return Err(refusal()),
        (Op::UDiv | Op::SDiv | Op::URem | Op::SRem, ..) if right.number.is_zero() => {
            bail!("this constant divides by zero")
        }
        (Op::And, ..) => left.number & right.number,
        (Op::Or, ..) => left.number | right.number,
        (Op::Xor, ..) => left.number ^ right.number,
        (Op::AShr, ..) => left.number >> shift,
        (Op::SDiv, ..) => left.number / right.number,
        (Op::SRem, ..) => left.number % right.number,
        (Op::LShr, Some(left), _) => (left >> shift).into(),
        (Op::UDiv, Some(left), Some(right)) => (left / right).into(),
        (Op::URem, Some(left), Some(right)) => (left % right).into(),
        _ => return Err(inexpressible(&format!("`{}` in a constant", op.name()))),
    };
    Ok(Sum::number(bits, number))
}
