//! Attributes, their groups, and calling conventions.

use outrigger_ir::{Attribute, AttributeKind, AttributeSet, CallingConvention, Name, Type};

use super::Writer;
use super::pieces::{Piece, put};
use crate::Release;
use crate::schema::names::Names;
use crate::text::keywords::*;

/// The attributes of a parameter or result, each after a space.
impl Piece for AttributeSet {
    fn put(self, writer: &mut Writer<'_>) {
        writer.module.attributes[self].iter().for_each(|attribute| writer.attribute(attribute, false));
    }
}

/// After a space; nothing for C's.
impl Piece for CallingConvention {
    fn put(self, writer: &mut Writer<'_>) {
        match CALLING_CONVENTIONS.name(self.0.into()) {
            _ if self == Self::C => {}
            // Every release takes a number, but these got their names after LLVM 15.
            Some(name) if writer.release == Release::NEWEST || !matches!(self.0, 21 | 102..) => {
                put!(writer, " ", name)
            }
            _ => put!(writer, " cc ", self.0),
        }
    }
}

impl Writer<'_> {
    /// Writes the attributes of a function, call or variable, as the number of their group.
    pub(super) fn group(&mut self, set: AttributeSet) {
        if set != AttributeSet::default() {
            put!(self, " #", self.groups.number(set));
        }
    }

    pub(super) fn attribute_groups(&mut self) {
        for (number, set) in std::mem::take(&mut self.groups.order).into_iter().enumerate() {
            put!(self, if number == 0 { "\n" } else { "" }, "attributes #", number, " = {");
            self.module.attributes[set].iter().for_each(|attribute| self.attribute(attribute, true));
            put!(self, " }\n");
        }
    }

    fn attribute(&mut self, attribute: &Attribute, in_group: bool) {
        use AttributeKind::*;
        put!(self, " ", attribute.kind().map_or("", AttributeKind::keyword));
        match *attribute {
            Attribute::Text(key, Name::EMPTY) => put!(self, key),
            Attribute::Text(key, value) => put!(self, key, "=", value),
            Attribute::Type(_, ty) => put!(self, "(", ty, ")"),
            Attribute::Int(Align | AlignStack, bytes) if in_group => put!(self, "=", bytes),
            Attribute::Int(Align, bytes) => put!(self, " ", bytes),
            Attribute::Int(UwTable, 2) => {}
            Attribute::Int(kind, number) => {
                put!(self, "(");
                self.unpacked(kind, number);
                put!(self, ")");
            }
            Attribute::Ranges(kind, bits, ref ranges) => {
                put!(self, "(");
                self.separated(", ", ranges, |writer, (low, high)| match kind {
                    Range => put!(writer, Type::int(bits), " ", low, ", ", high),
                    _ => put!(writer, "(", low, ", ", high, ")"),
                });
                put!(self, ")");
            }
            _ => {}
        }
    }

    /// Writes what an attribute has in parentheses, from the one number that bitcode makes of it.
    fn unpacked(&mut self, kind: AttributeKind, number: u64) {
        let (high, low) = (number >> 32, number & u64::from(u32::MAX));
        match kind {
            AttributeKind::AllocSize if low == NO_ELEMENT_COUNT => put!(self, high),
            AttributeKind::AllocSize | AttributeKind::VScaleRange => put!(self, high, ",", low),
            AttributeKind::UwTable => self.enumerator(&UNWIND_TABLES, number),
            AttributeKind::NoFpClass => self.flag_names(&FLOAT_CLASSES, number, " "),
            AttributeKind::AllocKind => {
                put!(self, "\"");
                self.flag_names(&ALLOCATION_KINDS, number, ",");
                put!(self, "\"");
            }
            AttributeKind::Captures => {
                self.flag_names(&CAPTURES, number >> 4, ", ");
                if number & 15 != number >> 4 {
                    put!(self, ", ret: ");
                    self.flag_names(&CAPTURES, number & 15, ", ");
                }
            }
            AttributeKind::Memory => {
                let other = number >> OTHER_MEMORY & 3;
                self.enumerator(&ACCESSES, other);
                for &(shift, name) in MEMORY_KINDS.entries.iter().filter(|kind| number >> kind.0 & 3 != other)
                {
                    put!(self, ", ", name, ": ");
                    self.enumerator(&ACCESSES, number >> shift & 3);
                }
            }
            _ => put!(self, number),
        }
    }

    /// Writes the name of `number`, or if it has none, the number.
    pub(super) fn enumerator(&mut self, names: &Names, number: u64) {
        match names.name(number) {
            Some(name) => put!(self, names.prefix, name),
            None => put!(self, number),
        }
    }

    /// Writes the names of the flags in `flags`, and the rest as a number.
    pub(super) fn flag_names(&mut self, names: &Names, flags: u64, separator: &str) {
        let mut rest = flags;
        for &(flag, name) in names.entries {
            if flag != 0 && rest & u64::from(flag) == flag.into() {
                put!(self, if rest == flags { "" } else { separator }, names.prefix, name);
                rest &= !u64::from(flag);
            }
        }
        if rest != 0 || flags == 0 {
            put!(self, if rest == flags { "" } else { separator });
            self.enumerator(names, rest);
        }
    }
}
