//! The writer of text.

mod attributes;
mod constants;
mod function;
mod globals;
mod metadata;
mod pieces;
mod types;

use std::hash::Hash;

use outrigger_ir::{
    AttributeSet, ConstantId, Error, GlobalId, GlobalKind, MetadataId, Module, Result, Table, Type, limits,
    verify,
};
use rustc_hash::FxHashMap;

use self::function::Locals;
use self::pieces::{Label, Quoted, put};
use crate::Release;

/// Numbers things in the order in which the text first mentions them, so that no output depends on the
/// numbers that they have in the module.
struct Mentions<T> {
    order: Vec<T>,
    numbers: FxHashMap<T, usize>,
}

impl<T: Copy + Eq + Hash> Mentions<T> {
    fn new() -> Self {
        Self { order: Vec::new(), numbers: FxHashMap::default() }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with(|| {
            self.order.push(item);
            self.order.len() - 1
        })
    }
}

struct Writer<'a> {
    module: &'a Module,
    release: Release,
    out: Vec<u8>,
    /// The first thing that could not be written.
    error: Option<Error>,
    globals: Table<GlobalId, Label<'a>>,
    structs: types::Structs<'a>,
    groups: Mentions<AttributeSet>,
    nodes: Mentions<MetadataId>,
    /// The constants that metadata holds.
    held: Vec<ConstantId>,
    /// Those of the function that is being written.
    locals: Locals<'a>,
    /// Those of the functions that a `blockaddress` names.
    other_locals: FxHashMap<GlobalId, Locals<'a>>,
}

pub(crate) fn write(module: &Module, release: Release) -> Result<Vec<u8>> {
    let module = &*crate::dialect::conform(module, release, crate::dialect::Expressions::Current)?;
    // Variables come first and functions last, and those without a name are numbered in that order.
    let mut order: Vec<GlobalId> = module.globals.keys().collect();
    order.sort_by_key(|&global| match module.globals[global].kind {
        GlobalKind::Variable(_) => 0,
        GlobalKind::Function(_) => 2,
        _ => 1,
    });
    let mut writer = Writer::new(module, release, &order);
    for global in order {
        writer.global(global);
        if let Some(error) = writer.error {
            return Err(module.locate_global(error, global));
        }
    }
    writer.attribute_groups();
    writer.metadata();
    verify::metadata_constants(module, writer.held.drain(..))?;
    // Only now is it known which structs are used, but LLVM needs their fields before any use.
    let rest = std::mem::take(&mut writer.out);
    writer.header();
    writer.struct_definitions();
    writer.comdats();
    writer.out.extend(rest);
    writer.error.map_or(Ok(writer.out), |error| Err(error.in_file(&module.file)))
}

impl<'a> Writer<'a> {
    fn new(module: &'a Module, release: Release, order: &[GlobalId]) -> Self {
        let mut globals: Table<_, _> = module.globals.iter().map(|_| Label::Number(0)).collect();
        let mut labels = pieces::Labels::default();
        order.iter().for_each(|&global| globals[global] = labels.next(module.name_of(global)));
        Self {
            module,
            release,
            out: Vec::new(),
            error: None,
            globals,
            structs: types::Structs::default(),
            groups: Mentions::new(),
            nodes: Mentions::new(),
            held: Vec::new(),
            locals: Locals::default(),
            other_locals: FxHashMap::default(),
        }
    }

    fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    /// Whether to stop. Text spells a type or constant out at each use, so it can be exponentially longer
    /// than the bitcode that it came from.
    fn is_stopped(&mut self) -> bool {
        if self.error.is_none() && self.out.len() > limits::TEXT_BYTES {
            let message = format!("the text would be longer than {} bytes", limits::TEXT_BYTES);
            self.fail(Error::new(message).with_help("write bitcode instead"));
        }
        self.error.is_some()
    }

    /// Sets a part of the module off by an empty line.
    fn paragraph(&mut self) {
        if !self.out.ends_with(b"\n\n") {
            put!(self, "\n");
        }
    }

    fn header(&mut self) {
        let module = self.module;
        put!(self, "source_filename = ", Quoted(&module.source_filename), "\n");
        for (name, value) in [("datalayout", module.layout().text()), ("triple", &module.triple)] {
            if !value.is_empty() {
                put!(self, "target ", name, " = ", Quoted(value.as_bytes()), "\n");
            }
        }
        for line in module.assembly.split_inclusive(|&byte| byte == b'\n') {
            put!(self, "module asm ", Quoted(line.strip_suffix(b"\n").unwrap_or(line)), "\n");
        }
    }

    /// Writes ` addrspace(…)` unless LLVM would assume it.
    fn address_space(&mut self, space: u32, assumed: u32) {
        if space != 0 || assumed != 0 {
            put!(self, " addrspace(", space, ")");
        }
    }

    /// As [`Self::address_space`], for a pointer to a function.
    fn program_space(&mut self, pointer: Type) {
        self.address_space(pointer.address_space().unwrap_or(0), self.module.layout().program_space);
    }
}
