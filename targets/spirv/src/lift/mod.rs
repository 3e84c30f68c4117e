//! SPIR-V back to IR, as clang writes it for the `spir` and `spir64` triples.
//!
//! One sweep over the module fills a table with what each [id](ids) stands for. [`Site`](site::Site) states what each
//! instruction means, once: that serves function bodies and `OpSpecConstantOp` alike.

mod composite;
mod constants;
mod decorations;
mod function;
mod globals;
mod ids;
mod kernels;
mod memory;
mod operation;
mod preamble;
mod site;
#[cfg(test)]
mod tests;
mod types;

use outrigger_ir::{DataLayout, Error, Module, Name, Result, raise, verify};
use outrigger_registry::{File, LiftOptions, Lifter, SpecializationConstant};
use rustc_hash::{FxHashMap, FxHashSet};

use self::ids::Ids;
use crate::Spirv;
use crate::builtin::{Speller, Spelling};
use crate::module::{self, Instruction};
use crate::text::{self, SourceMap};

/// The spellings of built-ins, by the names that Khronos's translator has for them.
const ENVIRONMENTS: [&str; 3] = ["CL1.2", "CL2.0", "SPV-IR"];
const SPELLINGS: [Spelling; 3] = [Spelling::OpenCl12, Spelling::OpenCl20, Spelling::Spirv];

impl Lifter for Spirv {
    fn lift(&self, code: File<'_>, options: &LiftOptions) -> Result<Module> {
        with_module(code, |source, map| {
            let mut lift = Lift::new(source, map, options)?;
            (lift.module.file, lift.module.source_filename) = (code.name.into(), code.name.into());
            lift.declarations()?;
            lift.definitions()
        })
    }

    fn environments(&self) -> &[&str] {
        &ENVIRONMENTS
    }

    fn specialization_constants(&self, code: File<'_>) -> Result<Vec<SpecializationConstant>> {
        with_module(code, |source, map| {
            let mut lift = Lift::new(source, map, &LiftOptions::default())?;
            lift.declarations()?;
            Ok(lift.specializable)
        })
    }
}

/// Runs `work` on a binary or on assembly text. An error at an instruction of text gets its line.
fn with_module<T>(code: File<'_>, work: impl FnOnce(&module::Module, &SourceMap) -> Result<T>) -> Result<T> {
    let run = || {
        if !text::is_assembly(code.bytes) {
            return work(&module::Module::decode(code.bytes)?, &SourceMap::default());
        }
        let (binary, map) = text::assemble(code.bytes)?;
        work(&module::Module::decode(&binary)?, &map).map_err(|error| {
            match error.location().byte.and_then(|byte| map.position((byte / 4) as u32)) {
                Some((line, column)) => error.at(line, column),
                None => error,
            }
        })
    };
    run().map_err(|error| error.in_file(code.name))
}

/// A module that is being lifted.
struct Lift<'a> {
    source: &'a module::Module,
    map: &'a SourceMap,
    spelling: Spelling,
    module: Module,
    shared: Shared<'a>,
    preamble: preamble::Preamble<'a>,
    symbols: globals::Symbols,
    /// The names that struct types have taken.
    struct_names: UniqueNames,
    /// The values that the caller gives to specialization constants.
    chosen: FxHashMap<u32, Vec<u8>>,
    /// The module's specialization constants, with their own values.
    specializable: Vec<SpecializationConstant>,
}

/// What lifting an instruction needs beside the IR.
struct Shared<'a> {
    ids: Ids,
    speller: Speller,
    /// The constants that only code can compute.
    deferred: Vec<Instruction<'a>>,
    /// How many bodies have been started.
    bodies: u32,
}

impl<'a> Lift<'a> {
    fn new(source: &'a module::Module, map: &'a SourceMap, options: &LiftOptions) -> Result<Self> {
        let environment = ENVIRONMENTS.iter().position(|&name| Some(name) == options.environment.as_deref());
        let spelling = SPELLINGS[environment.unwrap_or(0)];
        let speller = Speller::new(spelling);
        Ok(Self {
            source,
            map,
            spelling,
            module: Module::default(),
            shared: Shared { ids: Ids::new(source)?, speller, deferred: Vec::new(), bodies: 0 },
            preamble: Default::default(),
            symbols: Default::default(),
            struct_names: Default::default(),
            chosen: options.constants.iter().map(|constant| (constant.id, constant.value.clone())).collect(),
            specializable: Vec::new(),
        })
    }

    /// Lifts all that stands before the functions.
    fn declarations(&mut self) -> Result<()> {
        let wide = self.read_preamble()?;
        self.module.triple = if wide { "spir64-unknown-unknown" } else { "spir-unknown-unknown" }.into();
        self.module.set_layout(DataLayout::parse(crate::data_layout(wide))?);
        self.reserve_functions()?;
        self.read_globals()
    }

    fn definitions(mut self) -> Result<Module> {
        self.declare_functions()?;
        verify::globals(&self.module).map_err(|error| self.relocate(error))?;
        let mut verifier = verify::Verifier::default();
        for code in &self.source.functions {
            self.define_function(code, &mut verifier)?;
        }
        self.describe_kernels()?;
        self.name_internals();
        let mut module = self.module;
        for global in module.globals.iter_mut() {
            global.line = self.map.position(global.line).map_or(0, |position| position.0);
        }
        raise::module(&mut module)?;
        Ok(module)
    }

    /// Gives an error of the verifier its instruction. While they are verified, the "line" of an instruction or a
    /// global is its word.
    #[cold]
    fn relocate(&self, error: Error) -> Error {
        let offset = error.location().line_column.map(|position| position.0);
        match self.source.instructions().find(|instruction| Some(instruction.offset) == offset) {
            Some(instruction) => {
                instruction.locate(Error::new(error.message().replace(" on line ", " at word ")))
            }
            None => error,
        }
    }
}

/// Hands out names that differ.
#[derive(Default)]
struct UniqueNames {
    taken: FxHashSet<Name>,
    /// The last number that was put after a name.
    suffix: u32,
}

impl UniqueNames {
    fn take(&mut self, module: &Module, wanted: Name) -> Name {
        let mut name = wanted;
        while !self.taken.insert(name) {
            self.suffix += 1;
            name = module
                .names
                .intern([&module.names[wanted][..], format!(".{}", self.suffix).as_bytes()].concat());
        }
        name
    }
}
