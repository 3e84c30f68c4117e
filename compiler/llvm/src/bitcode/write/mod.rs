//! The writer.
//!
//! Blocks are built in the order in which numbers become known, and then nested in the order that LLVM reads
//! them: the type and attribute tables are built last and stand first.

mod constants;
mod function;
mod globals;
mod instructions;
mod metadata;
pub(super) mod stream;
mod tables;

use outrigger_ir::{Body, GlobalId, Module, Result, verify};

use super::codes::{MAGIC, block, module as code, sundry};
use crate::Release;
use crate::dialect::{self, Expressions};
use constants::ConstantNumbers;
use metadata::MetadataNumbers;
use stream::Block;
use tables::Tables;

struct Writer<'a> {
    module: &'a Module,
    tables: Tables<'a>,
    constants: ConstantNumbers,
    metadata: MetadataNumbers,
}

pub(crate) fn write(module: &Module, release: Release, expressions: Expressions) -> Result<Vec<u8>> {
    let module = &*dialect::conform(module, release, expressions)?;
    let mut identification = Block::new(block::IDENTIFICATION);
    identification.text(sundry::PRODUCER, &[], format!("LLVM{release}.0.0-outrigger").as_bytes());
    identification.record(sundry::EPOCH, &[0]);

    let (contents, strings) =
        module_block(module, release, expressions).map_err(|error| error.in_file(&module.file))?;
    let mut string_table = Block::new(block::STRING_TABLE);
    string_table.blob(sundry::STRING_TABLE, &[], &strings);

    let mut file = Block::file(MAGIC);
    [identification, contents, string_table].into_iter().for_each(|block| file.nest(block));
    Ok(file.finish())
}

/// The bodies of a module that has them all in memory.
fn bodies(module: &Module) -> impl Iterator<Item = (GlobalId, &Body)> {
    module
        .definitions()
        .filter_map(|function| Some((function, module.globals[function].as_function()?.body.as_deref()?)))
}

/// The module's block, and the string table that it names.
fn module_block(module: &Module, release: Release, expressions: Expressions) -> Result<(Block, Vec<u8>)> {
    let metadata = MetadataNumbers::new(module);
    let mut constants = ConstantNumbers::new(expressions);
    for (number, global) in module.globals.entries() {
        let wanted = globals::constants_of(global).try_for_each(|constant| constants.want(module, constant));
        wanted.map_err(|error| module.locate_global(error, number))?;
    }
    let mut held = metadata.order.iter().filter_map(|&node| module.metadata_constant(Some(node)));
    verify::metadata_constants(module, held.clone())?;
    held.try_for_each(|constant| constants.want(module, constant))?;

    let mut writer = Writer { module, tables: Tables::new(module, release), constants, metadata };
    let (constant_block, shared_constants) = writer.define_constants(module.globals.len() as u64)?;
    let shared_values = (module.globals.len() + shared_constants.len()) as u64;
    let mut blocks = vec![constant_block, writer.metadata_block()?];
    for (function, body) in bodies(module) {
        let block = function::write(&mut writer, function, body, shared_values);
        blocks.push(block.map_err(|error| module.locate_global(error, function))?);
    }
    let globals = writer.global_records()?;

    let mut contents = Block::new(block::MODULE);
    contents.record(code::VERSION, &[2]);
    contents.nest(Block::info());
    writer.tables.write(&mut contents)?;
    globals.write(module, &mut contents);
    blocks.into_iter().for_each(|block| contents.nest(block));
    Ok((contents, globals.string_table))
}
