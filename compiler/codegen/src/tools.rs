//! A register machine's compiler, assembler, disassembler and linker, as the registry offers them.

use std::marker::PhantomData;

use outrigger_ir::{Module, Result, error};
use outrigger_registry::{
    Assembler, CompileOptions, Disassembler, Emit, File, FileKind, LinkOptions, Linker, Machine,
};

use crate::backend::{self, Backend};
use crate::emit::Sections;
use crate::link::{self, archive_members};
use crate::object::{Architecture, Object, Section, SectionKind};
use crate::{assembly, dwarf, runtime};

/// The tools of the machine `B`. [`backend_methods!`](crate::backend_methods) has its `Target` offer them.
pub struct Tools<B>(PhantomData<B>);

impl<B: Backend> Tools<B> {
    pub const ALL: Self = Self(PhantomData);

    /// What `Target::compile` does.
    pub fn compile(module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        let sections = Sections { functions: options.function_sections, variables: options.data_sections };
        let object = backend::compile::<B>(module, &options.passes, sections)?;
        let write = |object: Object| match options.emit {
            Emit::Object => Self::write(object),
            _ => Ok(assembly::print(B::SYNTAX, &object)),
        };
        tracing::debug_span!("write").in_scope(|| object.map_or(Ok(Vec::new()), write))
    }

    /// The object as an ELF file, with its line table and the machine's attributes.
    fn write(mut object: Object) -> Result<Vec<u8>> {
        dwarf::encode(&mut object, B::SYNTAX)?;
        if let Some(attributes) = B::SYNTAX.attributes() {
            let (kind, bytes) = (SectionKind::Attributes, attributes.bytes.to_vec());
            object.add_section(Section { kind, bytes, ..Section::new(attributes.section) });
        }
        object.to_elf()
    }

    /// What a file holds, if it is for this machine. An archive goes by its first member.
    pub fn identify(file: &[u8]) -> Option<FileKind> {
        let machine = B::SYNTAX.architecture().machine;
        let own = |file| Architecture::of_elf(file).ok().filter(|found| found.0.machine == machine);
        match archive_members(file) {
            Some(mut members) => own(members.next()?.ok()?.1).and(Some(FileKind::Archive)),
            None => own(file).map(|(_, entry)| entry.map_or(FileKind::Object, |_| FileKind::Executable)),
        }
    }

    /// Reads an object or an executable for this machine.
    pub fn read(file: File<'_>) -> Result<Object> {
        match Object::from_elf(file.bytes) {
            Ok(object) if object.architecture != B::SYNTAX.architecture() => {
                Err(error!("this ELF file is not for {}", B::NAME))
            }
            other => other,
        }
        .map_err(|error| error.in_file(file.name))
    }
}

impl<B: Backend> Assembler for Tools<B> {
    fn assemble(&self, source: File<'_>, _: &Machine) -> Result<Vec<u8>> {
        assembly::assemble(B::SYNTAX, source.bytes)
            .and_then(Self::write)
            .map_err(|error| error.in_file(source.name))
    }
}

impl<B: Backend> Disassembler for Tools<B> {
    fn disassemble(&self, binary: File<'_>) -> Result<Vec<u8>> {
        Ok(assembly::print(B::SYNTAX, &Self::read(binary)?))
    }
}

impl<B: Backend> Linker for Tools<B> {
    fn link(&self, inputs: &[File<'_>], _: &LinkOptions) -> Result<Vec<u8>> {
        let mut linker = link::Linker::new(B::SYNTAX);
        for input in inputs {
            linker.add_file(input.name, input.bytes)?;
        }
        Self::write(linker.link(&B::PROGRAM, &mut runtime::provide::<B>)?)
    }
}

/// The methods of `Target` that follow from a `Backend`: its data layout, passes and rules, and its tools for files.
///
/// It stands inside the `impl Target`, in a crate that depends on Outrigger's `ir`, `legalize` and `registry`.
#[macro_export]
macro_rules! backend_methods {
    () => {
        fn data_layout(&self, _: &::outrigger_registry::Triple) -> ::outrigger_ir::Result<&str> {
            Ok(<Self as $crate::backend::Backend>::DATA_LAYOUT)
        }

        fn passes(&self) -> &[&str] {
            $crate::backend::PASSES
        }

        fn rules(&self, _: &::outrigger_registry::Machine) -> Option<&::outrigger_legalize::Rules> {
            Some(<Self as $crate::backend::Backend>::rules())
        }

        fn identify(&self, bytes: &[u8]) -> Option<::outrigger_registry::FileKind> {
            $crate::tools::Tools::<Self>::identify(bytes)
        }

        fn assembler(&self) -> Option<&dyn ::outrigger_registry::Assembler> {
            Some(&$crate::tools::Tools::<Self>::ALL)
        }

        fn disassembler(&self) -> Option<&dyn ::outrigger_registry::Disassembler> {
            Some(&$crate::tools::Tools::<Self>::ALL)
        }

        fn linker(&self) -> Option<&dyn ::outrigger_registry::Linker> {
            Some(&$crate::tools::Tools::<Self>::ALL)
        }
    };
}
