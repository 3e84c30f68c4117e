//! Assembly text, in the syntax of Khronos's `spirv-as` and `spirv-dis`.

mod assemble;
mod lexer;
mod number;
mod print;

use outrigger_ir::Result;
use outrigger_registry::{Assembler, Disassembler, File, Machine};
use rustc_hash::FxHashMap;
use spirv::Op;

pub(crate) use self::assemble::{SourceMap, assemble, is_assembly};
use self::number::Format;
pub(crate) use self::print::print;
use crate::Spirv;
use crate::grammar::{self, Entry, Table};
use crate::module::{Id, Module, Operands};

impl Assembler for Spirv {
    fn assemble(&self, source: File<'_>, _: &Machine) -> Result<Vec<u8>> {
        assemble(source.bytes).map(|(binary, _)| binary).map_err(|error| error.in_file(source.name))
    }
}

impl Disassembler for Spirv {
    fn disassemble(&self, binary: File<'_>) -> Result<Vec<u8>> {
        Module::decode(binary.bytes)
            .and_then(|module| print(&module))
            .map_err(|error| error.in_file(binary.name))
    }
}

/// What earlier instructions say about how later operands are spelt.
#[derive(Default)]
struct Context {
    /// Of number types and of their values, unless it is the default.
    formats: FxHashMap<Id, Format>,
    sets: FxHashMap<Id, Set>,
}

/// An imported set of extended instructions.
#[derive(Clone, Copy, Default)]
enum Set {
    Known(Table),
    /// Its instructions go by number, and take only ids.
    NonSemantic,
    #[default]
    Unknown,
}

impl Context {
    fn note(&mut self, entry: &Entry, operands: &[u32]) {
        let (id, format) = match (Op::from_u32(entry.number), operands) {
            (Some(Op::TypeInt), &[id, bits, signed]) => (id, Format::Int { bits, signed: signed != 0 }),
            (Some(Op::TypeFloat), &[id, bits, ref encoding @ ..]) => {
                (id, Format::float(bits, encoding.first()))
            }
            (Some(Op::ExtInstImport), &[id, ref name @ ..]) => {
                let name = Operands(name).string().unwrap_or_default();
                let other = if name.starts_with(b"NonSemantic.") { Set::NonSemantic } else { Set::Unknown };
                self.sets.insert(id, grammar::extended(&name).map_or(other, Set::Known));
                return;
            }
            (_, &[ty, id, ..]) if entry.results().0 => (id, self.format(ty)),
            _ => return,
        };
        if format != Format::default() {
            self.formats.insert(id, format);
        }
    }

    fn format(&self, id: Id) -> Format {
        self.formats.get(&id).copied().unwrap_or_default()
    }

    /// The format of an instruction's literal number of `kind`, given the operands before it.
    fn literal(&self, entry: &Entry, kind: grammar::Kind, before: &[u32]) -> Format {
        match (kind, before.first()) {
            (grammar::Kind::LiteralFloat, _) => Format::Single,
            (grammar::Kind::LiteralContextDependentNumber, Some(&ty)) => self.format(ty),
            (_, Some(&selector)) if entry.number == Op::Switch as u32 => self.format(selector),
            _ => Format::default(),
        }
    }

    /// The set of an extended instruction, given the operands before its number.
    fn set(&self, before: &[u32]) -> Set {
        before.last().and_then(|set| self.sets.get(set)).copied().unwrap_or_default()
    }
}
