//! What SPIR-V's instructions and enumerants are called, which operands they take, and what they need of a module.

#[rustfmt::skip]
mod generated;

use smallvec::SmallVec;
use spirv::{Capability, Op};

pub(crate) use self::generated::Kind;
use crate::module::Version;

/// An instruction, an extended instruction or an enumerant.
#[derive(Debug)]
pub(crate) struct Entry {
    /// An instruction's name lacks its `Op`.
    pub name: &'static str,
    pub number: u32,
    /// An instruction's operands, or those that follow an enumerant.
    pub operands: &'static [Operand],
    needs: u16,
}

impl Entry {
    pub fn needs(&self) -> &'static Needs {
        &generated::NEEDS[usize::from(self.needs)]
    }

    /// Whether an instruction opens with a result type, and whether it has a result.
    pub fn results(&self) -> (bool, bool) {
        match self.operands {
            [Operand::One(Kind::IdResultType), ..] => (true, true),
            [Operand::One(Kind::IdResult), ..] => (false, true),
            _ => (false, false),
        }
    }

    /// An instruction's operands after its result.
    pub fn arguments(&self) -> &'static [Operand] {
        let (typed, named) = self.results();
        &self.operands[usize::from(typed) + usize::from(named)..]
    }
}

/// What a module must have to use an [`Entry`].
#[derive(Debug)]
pub(crate) struct Needs {
    /// The version that has it with no extension, if any does.
    pub version: Option<Version>,
    /// Any one of these enables it. For a capability, these are the ones that it implies.
    pub capabilities: &'static [Capability],
    /// Any one of these brings it. If there is neither one nor a version, its capability names the extension.
    pub extensions: &'static [&'static str],
}

/// An operand's kind, and how many of it there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operand {
    One(Kind),
    Optional(Kind),
    Any(Kind),
}

/// Entries by rising number. Those that repeat a number are other names for the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table(&'static [Entry]);

impl Table {
    pub fn get(self, number: u32) -> Option<&'static Entry> {
        self.0.get(self.0.partition_point(|entry| entry.number < number)).filter(|it| it.number == number)
    }

    pub fn named(self, name: &[u8]) -> Option<&'static Entry> {
        self.0.iter().find(|entry| entry.name.as_bytes() == name)
    }

    pub fn entries(self) -> &'static [Entry] {
        self.0
    }
}

pub(crate) const INSTRUCTIONS: Table = Table(generated::INSTRUCTIONS);

/// The instructions of `OpenCL.std`.
pub(crate) const OPENCL: Table = Table(generated::OPENCL_STD);

/// The entry of a core instruction.
#[inline]
pub(crate) fn instruction(op: Op) -> &'static Entry {
    /// The index of each opcode below the extensions', which are the ones that code mostly has.
    static CORE: [u16; 512] = {
        let (mut indices, mut index) = ([0; 512], generated::INSTRUCTIONS.len());
        while index > 0 {
            index -= 1;
            let opcode = generated::INSTRUCTIONS[index].number as usize;
            if opcode < indices.len() {
                indices[opcode] = index as u16;
            }
        }
        indices
    };
    match CORE.get(op as usize) {
        Some(&index) => &generated::INSTRUCTIONS[usize::from(index)],
        None => {
            INSTRUCTIONS.get(op as u32).expect("the `spirv` crate and the tables follow the same release")
        }
    }
}

/// The extended instructions that `OpExtInstImport` imports by `name`.
pub(crate) fn extended(name: &[u8]) -> Option<Table> {
    generated::SETS.iter().find(|set| set.0.as_bytes() == name).map(|set| Table(set.1))
}

/// How the operands of a [`Kind`] are spelt.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Category {
    Id,
    Literal,
    Pair(Kind, Kind),
    /// One of the enumerants.
    Value(Table),
    /// Any of the enumerants, which are bits.
    Mask(Table),
}

impl Kind {
    /// The enumerant of this kind that has `value`. In a mask that is one bit, or none.
    pub fn enumerant(self, value: u32) -> Option<&'static Entry> {
        match self.category() {
            Category::Value(table) | Category::Mask(table) => table.get(value),
            _ => None,
        }
    }
}

/// The bits that are set in `mask`, from the lowest.
pub(crate) fn bits(mask: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..u32::BITS - mask.leading_zeros()).map(|index| 1 << index).filter(move |bit| mask & bit != 0)
}

/// The operands that an instruction may still have, which depend on those that it had so far.
#[derive(Default)]
pub(crate) struct Expected(SmallVec<[Operand; 24]>);

impl Expected {
    pub fn new(operands: &[Operand]) -> Self {
        Self(operands.iter().rev().copied().collect())
    }

    /// The kind of the next operand, which is no pair. `None` if the instruction can't go on.
    pub fn take(&mut self) -> Option<Kind> {
        let kind = match *self.0.last()? {
            Operand::Any(kind) => kind,
            Operand::One(kind) | Operand::Optional(kind) => self.0.pop().map(|_| kind)?,
        };
        let Category::Pair(first, second) = kind.category() else { return Some(kind) };
        self.0.push(Operand::One(second));
        Some(first)
    }

    /// Makes the parameters of the enumerants in `word` come next. False if one of them is not known.
    pub fn choose(&mut self, kind: Kind, word: u32) -> bool {
        let mut add =
            |entry: Option<&Entry>| entry.map(|it| self.0.extend(it.operands.iter().rev().copied()));
        match kind.category() {
            Category::Value(table) => add(table.get(word)).is_some(),
            Category::Mask(table) => bits(word).rev().all(|bit| add(table.get(bit)).is_some()),
            _ => true,
        }
    }

    /// The next operand that can't be left out, if there is one.
    pub fn required(&self) -> Option<Kind> {
        match self.0.last() {
            Some(&Operand::One(kind)) => Some(kind),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_and_the_enumerations_know_the_same_opcodes() {
        for opcode in 0..=0xffff {
            let (op, entry) = (Op::from_u32(opcode), INSTRUCTIONS.get(opcode));
            assert_eq!(op.map(|op| format!("{op:?}")).as_deref(), entry.map(|entry| entry.name));
        }
    }

    #[test]
    fn a_mask_brings_its_parameters_in_the_order_of_its_bits() {
        let mut expected = Expected::new(instruction(Op::Store).operands);
        assert_eq!([expected.take(), expected.take()], [Some(Kind::IdRef); 2]);
        assert_eq!((expected.required(), expected.take()), (None, Some(Kind::MemoryAccess)));
        assert!(expected.choose(Kind::MemoryAccess, 0b1011));
        let rest = [expected.take(), expected.take(), expected.take()];
        assert_eq!(rest, [Some(Kind::LiteralInteger), Some(Kind::IdScope), None]);
    }
}
