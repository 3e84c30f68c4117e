//! The module block. One sweep notes where its parts stand; they are then read in the order that they need
//! each other, which is not the same in all producers' files.

use outrigger_ir::{CallingConvention, ConstantKind, DataLayout, GlobalId, Module, Name, Result, bail};

use super::constants::{ConstantBlock, ConstantScratch, Interned};
use super::globals::GlobalReader;
use super::metadata::{MetadataReader, Numbering};
use super::record::{self, Operands, Shelf, Shelved, unknown};
use super::stream::{Buffer, Entry, Place};
use super::types::TypeTable;
use super::{EncodedBody, Input, attributes, notes};
use crate::Mode;
use crate::bitcode::codes::{SYNC_SCOPES, block, function, module as code, sundry};

/// The parts of the module block.
#[derive(Default)]
struct Parts {
    shelf: Shelf,
    /// Those about globals.
    records: Vec<Shelved>,
    blocks: Vec<Place>,
    version: u64,
}

impl Parts {
    fn blocks(&self, kind: u32) -> impl Iterator<Item = Place> {
        self.blocks.iter().copied().filter(move |place| place.kind == kind)
    }
}

pub(super) fn read(input: &mut Input, module: &mut Module, place: Place, strings: &[u8]) -> Result<()> {
    let parts = sweep(input, module, place)?;
    read_tables(input, module, &parts)?;

    let mut globals = GlobalReader::new((parts.version == 2).then_some(strings));
    for &record in &parts.records {
        let operands = parts.shelf.operands(record);
        globals.read(input, module, record, operands).map_err(|error| error.at_byte(record.byte))?;
    }
    if parts.version < 2 {
        parts.blocks(block::NAMES).try_for_each(|place| read_old_names(input, module, place))?;
    }
    find_bodies(input, module, &parts)?;
    read_values(input, module, &parts)?;
    globals.finish(input, module)?;
    read_metadata(input, module, &parts)
}

fn sweep(input: &Input, module: &mut Module, place: Place) -> Result<Parts> {
    let (mut stream, mut operands, mut parts) = (input.open(place), Buffer::default(), Parts::default());
    let mut all = || loop {
        match stream.next(&mut operands)? {
            Entry::Record(code::VERSION) => parts.version = Operands(&operands).next()?,
            Entry::Record(code::TRIPLE) => module.triple = record::text(&operands),
            Entry::Record(code::DATA_LAYOUT) => {
                module.set_layout(DataLayout::parse(&record::text(&operands))?)
            }
            Entry::Record(code::SOURCE_FILENAME) => {
                module.source_filename = record::bytes(&operands).collect()
            }
            Entry::Record(code::ASSEMBLY) => {
                module.assembly = record::bytes(&operands).collect();
                if module.assembly.last().is_some_and(|&last| last != b'\n') {
                    module.assembly.push(b'\n');
                }
            }
            Entry::Record(
                code::NAMES_OFFSET | code::METADATA_COUNT | code::HASH | code::DEPENDENT_LIBRARY,
            ) => {}
            Entry::Record(code) => parts.records.push(parts.shelf.put(code, &operands, stream.byte())),
            Entry::Block(place) => parts.blocks.push(place),
            Entry::End => return Result::Ok(()),
        }
    };
    all().map_err(|error: outrigger_ir::Error| error.at_byte(stream.byte()))?;
    match parts.version {
        0 => bail!("the bitcode is older than LLVM 3.3"),
        1 | 2 => Ok(parts),
        version => Err(unknown("module version", version)),
    }
}

/// Abbreviations, types, attributes and the tables of strings that instructions name.
fn read_tables(input: &mut Input, module: &Module, parts: &Parts) -> Result<()> {
    for place in parts.blocks(block::INFO) {
        input.abbreviations.read(&input.bytes, place)?;
    }
    if let Some(place) = parts.blocks(block::TYPES).next() {
        input.types = TypeTable::read(input.open(place), module)?;
    }
    let mut groups = attributes::Groups::default();
    if let Some(place) = parts.blocks(block::ATTRIBUTE_GROUPS).next() {
        groups = attributes::read_groups(input.open(place), module, &input.types)?;
    }
    if let Some(place) = parts.blocks(block::ATTRIBUTE_LISTS).next() {
        input.attribute_lists = attributes::read_lists(input.open(place), module, &groups)?;
    }
    input.bundle_tags = read_strings(input, module, parts.blocks(block::BUNDLE_TAGS))?;
    input.sync_scopes = read_strings(input, module, parts.blocks(block::SYNC_SCOPES))?;
    if input.sync_scopes.is_empty() {
        input.sync_scopes = SYNC_SCOPES.map(|scope| module.names.intern(scope)).into();
    }
    Ok(())
}

fn read_strings(input: &Input, module: &Module, places: impl Iterator<Item = Place>) -> Result<Vec<Name>> {
    let mut strings = Vec::new();
    for place in places {
        input.open(place).for_each(&mut Buffer::default(), |_, characters, _| {
            strings.push(record::name(&module.names, characters));
            Ok(())
        })?;
    }
    Ok(strings)
}

/// Before LLVM 5, a block of its own named the globals.
fn read_old_names(input: &Input, module: &mut Module, place: Place) -> Result<()> {
    input.open(place).for_each(&mut Buffer::default(), |code, operands, _| {
        let ((sundry::VALUE_NAME, [number, name @ ..]) | (sundry::FUNCTION_NAME, [number, _, name @ ..])) =
            (code, operands)
        else {
            return Err(unknown("symbol table record", code));
        };
        let global = module.globals.get_mut(*number as usize).ok_or_else(|| unknown("global", *number))?;
        global.name = record::name(&module.names, name);
        Ok(())
    })
}

/// Function blocks stand in the order of the definitions.
fn find_bodies(input: &mut Input, module: &Module, parts: &Parts) -> Result<()> {
    let (defined, found) = (module.definitions().count(), parts.blocks(block::FUNCTION).count());
    if defined != found {
        bail!("the module defines {defined} functions and has {found} bodies");
    }
    input.bodies.resize(module.globals.len(), None);
    for (function, place) in module.definitions().zip(parts.blocks(block::FUNCTION)) {
        input.bodies[function.0 as usize] = Some(EncodedBody { place, metadata: Numbering::default() });
    }
    Ok(())
}

fn read_values(input: &mut Input, module: &Module, parts: &Parts) -> Result<()> {
    input.values.extend(module.globals.entries().map(|(number, global)| Interned {
        id: module.constants.intern(global.pointer_type(), ConstantKind::Global(number)),
        depth: 0,
    }));
    let mut scratch = ConstantScratch::default();
    for place in parts.blocks(block::CONSTANTS) {
        let mut block = ConstantBlock::read(input, module, place, input.values.len(), &mut scratch)?;
        let constants: Vec<_> =
            (0..block.slots.len()).map(|index| block.intern(index)).collect::<Result<_>>()?;
        input.values.extend(constants);
    }
    Ok(())
}

/// All metadata nodes, those inside function blocks too: threads that decode bodies can't add any.
fn read_metadata(input: &mut Input, module: &mut Module, parts: &Parts) -> Result<()> {
    let mut reader = MetadataReader::new(input, module);
    for place in parts.blocks(block::METADATA_KINDS).chain(parts.blocks(block::METADATA)) {
        reader.read_block(place)?;
    }
    let mut numberings = Vec::new();
    let mut operands = Buffer::default();
    for body in input.bodies.iter().flatten() {
        reader.begin_function();
        let mut stream = input.open(body.place);
        loop {
            match stream.next(&mut operands).map_err(|error| error.at_byte(stream.byte()))? {
                Entry::Block(place) if place.kind == block::METADATA => reader.read_block(place)?,
                Entry::Block(_) | Entry::Record(function::BLOCK_COUNT) => {}
                Entry::Record(_) | Entry::End => break,
            }
        }
        numberings.push(reader.numbering());
    }
    input.metadata = reader.finish();
    input.bodies.iter_mut().flatten().zip(numberings).for_each(|(body, numbering)| body.metadata = numbering);
    if input.mode == Mode::Compile {
        module.globals.keys().try_for_each(|function| read_kernel_attachments(input, module, function))?;
    }
    Ok(())
}

/// A function's own attachments follow its instructions, so only kernels, whose launch they describe, are
/// worth the sweep.
fn read_kernel_attachments(input: &Input, module: &mut Module, function: GlobalId) -> Result<()> {
    let global = &mut module.globals[function];
    let convention = global.as_function().map(|it| it.convention);
    let is_kernel =
        matches!(convention, Some(CallingConvention::PTX_KERNEL | CallingConvention::SPIR_KERNEL));
    let Some(body) = input.bodies[function.0 as usize].filter(|_| is_kernel) else { return Ok(()) };
    let (mut stream, mut operands) = (input.open(body.place), Buffer::default());
    loop {
        match stream.next(&mut operands).map_err(|error| error.at_byte(stream.byte()))? {
            Entry::Block(place) if place.kind == block::ATTACHMENTS => {
                notes::for_each_attachment(
                    input,
                    &module.metadata,
                    place,
                    body.metadata,
                    &mut operands,
                    |origin, kind, node| {
                        global.attachments.extend(origin.is_none().then_some((kind, node)));
                        Ok(())
                    },
                )?;
            }
            Entry::Block(_) | Entry::Record(_) => {}
            Entry::End => return Ok(()),
        }
    }
}
