//! The assembler, disassembler, linker and simulator, as the registry offers them.

use outrigger_codegen::assembly;
use outrigger_codegen::link::{self, archive_members};
use outrigger_codegen::object::{Architecture, Object};
use outrigger_ir::{Result, error};
use outrigger_registry::{
    Assembler, Disassembler, File, FileKind, LinkOptions, Linker, Machine, Outcome, RunOptions, Runner,
};

use crate::isa::{ARCHITECTURE, Isa};
use crate::{Lanai, runtime, sim};

/// What a file holds, if it is for Lanai. An archive goes by its first member.
pub(crate) fn identify(file: &[u8]) -> Option<FileKind> {
    let is_lanai =
        |file| Architecture::of_elf(file).ok().filter(|found| found.0.machine == ARCHITECTURE.machine);
    match archive_members(file) {
        Some(mut members) => {
            members.next()?.ok().and_then(|(_, member)| is_lanai(member)).and(Some(FileKind::Archive))
        }
        None => is_lanai(file)
            .map(|(_, entry)| if entry.is_some() { FileKind::Executable } else { FileKind::Object }),
    }
}

fn read(file: File<'_>) -> Result<Object> {
    match Object::from_elf(file.bytes) {
        Ok(object) if object.architecture != ARCHITECTURE => Err(error!("this ELF file is not for Lanai")),
        other => other,
    }
    .map_err(|error| error.in_file(file.name))
}

impl Assembler for Lanai {
    fn assemble(&self, source: File<'_>, _: &Machine) -> Result<Vec<u8>> {
        assembly::assemble(&Isa, source.bytes)
            .and_then(|object| object.to_elf())
            .map_err(|error| error.in_file(source.name))
    }
}

impl Disassembler for Lanai {
    fn disassemble(&self, binary: File<'_>) -> Result<Vec<u8>> {
        Ok(assembly::print(&Isa, &read(binary)?))
    }
}

impl Linker for Lanai {
    fn link(&self, inputs: &[File<'_>], _: &LinkOptions) -> Result<Vec<u8>> {
        let mut linker = link::Linker::new(&Isa);
        for input in inputs {
            linker.add_file(input.name, input.bytes)?;
        }
        linker.link(&link::Options::new(sim::PROGRAM_ADDRESSES), &mut runtime::provide)?.to_elf()
    }
}

impl Runner for Lanai {
    fn run(&self, program: File<'_>, options: RunOptions<'_>) -> Result<Outcome> {
        sim::run(&read(program)?, options).map_err(|error| error.in_file(program.name))
    }
}
