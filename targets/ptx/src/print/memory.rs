//! Loads and stores, and casts between state spaces.

use outrigger_codegen::passes::{Access, Merged};
use outrigger_ir::{Flags, Op, Value, error};
use smallvec::{SmallVec, smallvec};

use super::Printer;
use super::packing::access_type;
use super::text::{At, Class, Operand, Register, Text, Vector, emit, text};
use crate::chip::Since;
use crate::plan::{Object, access_size};
use crate::space::Space;

/// The type of an access of `count` words of `size` bytes.
fn vector_type(count: usize, size: u32) -> impl Text {
    text!((count > 1).then_some((".v", count)), ".b", 8 * size)
}

impl<'a> Printer<'a> {
    /// A pointer as the operand of an access, and its space.
    pub(super) fn address(&mut self, pointer: Value) -> (At<'a>, Space) {
        let address = self.plan.address(self.body, pointer);
        let space = self.space(address.space);
        if space == Space::Cluster {
            self.require("clusters", Since(90, 78));
        }
        if !address.is_named {
            return (At(self.register(address.base).into(), address.offset), space);
        }
        // The name of a device function's parameter stands for its copy only in a register.
        if !self.is_kernel && self.plan.object(address.base) == Some(Object::Local) {
            return (At(self.named_address(address.base, Class::B64).into(), address.offset), space);
        }
        let (name, offset) = self.name(address.base);
        (At(name, offset.wrapping_add(address.offset)), space)
    }

    /// As [`Self::address`], for an instruction that writes.
    pub(super) fn writable_address(&mut self, pointer: Value) -> (At<'a>, Space) {
        let (at, space) = self.address(pointer);
        if space.regions() == 0 {
            self.fail(error!("PTX can't write to the state space `{}`", space.suffix()));
        }
        (at, space)
    }

    /// `.volatile`, in the spaces where another thread could tell.
    fn volatility(&self, access: Value, space: Space) -> &'static str {
        if space.is_public() && self.body[access].flags.contains(Flags::VOLATILE) { ".volatile" } else { "" }
    }

    /// Whether `value` is a load that has others to do, even if it is not itself used.
    #[inline]
    pub(super) fn leads_loads(&self, value: Value) -> bool {
        matches!(self.plan.adjacent.get(value), Merged::Leader(_))
    }

    pub(super) fn load(&mut self, value: Value) {
        let members = match self.plan.adjacent.get(value) {
            Merged::Alone => return self.load_one(value),
            Merged::Follower => return,
            Merged::Leader(members) => members,
        };
        let live: SmallVec<[&Access; 16]> =
            members.iter().filter(|it| self.plan.uses.count(it.value) != 0).collect();
        let [first, _, ..] = live[..] else { return live.iter().for_each(|only| self.load_one(only.value)) };
        let (at, space) = self.address(self.body[first.value].slots[0]);
        let at = At(at.0, at.1 - (first.offset - members[0].offset));
        let total = first.size * members.len() as u32;
        let size = first.size.max(4).min(total);
        let class = Class::holding(size.max(4));
        let words: SmallVec<[Register; 4]> = (0..total / size).map(|_| self.temporary(class)).collect();
        let coherence = live.iter().map(|member| self.coherence(member.value, space)).min();
        let name = text!(self.guard, "ld", space.suffix(), coherence);
        match words[..] {
            [word] => emit!(self, [name, access_type(size, class, false)], word, at),
            _ => emit!(self, [name, vector_type(words.len(), size)], Vector(&words), at),
        }
        for member in live {
            let (offset, class) = ((member.offset - members[0].offset) as u32, self.class_of(member.value));
            let signed = self.body[member.value].op == Op::LoadSExt;
            let bytes =
                self.unpack(words[(offset / size) as usize], offset % size, member.size, class, signed);
            self.define(member.value, bytes);
        }
    }

    fn coherence(&self, load: Value, space: Space) -> &'static str {
        if space == Space::Global && self.plan.is_read_only(self.body, load) { ".nc" } else { "" }
    }

    fn load_one(&mut self, value: Value) {
        let (record, result) = (&self.body[value], self.own(value));
        let (at, space) = self.address(record.slots[0]);
        let ty = access_type(
            access_size(self.module, self.body, value),
            result.class(),
            record.op == Op::LoadSExt,
        );
        let (volatility, coherence) = (self.volatility(value, space), self.coherence(value, space));
        emit!(self, [self.guard, "ld", volatility, space.suffix(), coherence, ty], result, at);
    }

    pub(super) fn store(&mut self, value: Value) {
        let source = |store: Value| self.body[store].slots[0];
        let (first, size, words): (_, _, SmallVec<[Operand<'a>; 4]>) = match self.plan.adjacent.get(value) {
            Merged::Follower => return,
            Merged::Alone => {
                let (size, bits) = (access_size(self.module, self.body, value), self.bits(source(value)));
                (value, size, smallvec![if let (word, 0) = self.origin(bits, size) { word } else { bits }])
            }
            Merged::Leader(members) => {
                let sources: SmallVec<[Value; 16]> =
                    members.iter().map(|member| source(member.value)).collect();
                let pieces: SmallVec<[_; 16]> = sources.into_iter().map(|source| self.bits(source)).collect();
                let piece_size = members[0].size;
                let size = piece_size.max(4).min(piece_size * members.len() as u32);
                let words = pieces.chunks((size / piece_size) as usize).map(|it| self.pack(it, piece_size));
                (members[0].value, size, words.collect())
            }
        };
        let (at, space) = self.writable_address(self.body[first].slots[1]);
        let ty = vector_type(words.len(), size);
        emit!(
            self,
            [self.guard, "st", self.volatility(value, space), space.suffix(), ty],
            at,
            Vector(&words)
        );
    }

    pub(super) fn cast_space(&mut self, value: Value) {
        let (source, class) = (self.body[value].slots[0], self.class_of(value));
        let address = match self.plan.named(self.body, value) {
            Some(root) => self.named_address(root, class),
            None => self.cast_pointer(source, self.body.ty(value)),
        };
        self.define(value, address.into());
    }

    /// `pointer` as one of the type `to`.
    pub(super) fn cast_pointer(&mut self, pointer: Value, to: outrigger_ir::Type) -> Register {
        let [from, space] = [self.body.ty(pointer), to].map(|ty| self.space(ty.address_space().unwrap_or(0)));
        let (address, class) = (self.register(pointer), self.class(to));
        self.convert_address(address, from, space, class)
    }

    /// An address in the space `from` as one in `to`, whose pointers are of `class`.
    pub(super) fn convert_address(
        &mut self,
        address: Register,
        from: Space,
        to: Space,
        class: Class,
    ) -> Register {
        if from == to {
            return address;
        }
        let mut address = self.resized(address.into(), Class::B64, false);
        for (name, space) in [("cvta", from), ("cvta.to", to)].into_iter().filter(|it| it.1 != Space::Generic)
        {
            match space {
                Space::Parameter => self.require("generic addresses of parameters", Since(70, 77)),
                Space::Cluster => self.require("clusters", Since(90, 78)),
                _ => {}
            }
            let converted = self.temporary(Class::B64);
            emit!(self, [name, space.suffix(), ".u64"], converted, address);
            address = converted.into();
        }
        let address = self.resized(address, class, false);
        self.hold(address, class)
    }
}
