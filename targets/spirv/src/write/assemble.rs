//! Puts the written functions together, and gives out the module's ids in their order.

use outrigger_ir::{GlobalId, Module, Name, Result, SourceLine, Type, error};
use rustc_hash::FxHashMap;
use spirv::{AddressingModel, Capability, MemoryModel, Op, SourceLanguage};

use super::declarations::Declarations;
use super::function::Written;
use super::reach::Reach;
use super::signature;
use super::storage::{PRIVATE, Typed, address_type};
use super::stream::Key;
use crate::backend::Context;
use crate::module::{self, Code, Id, Section};

/// The highest bound on ids (section 2.17 of the specification).
const BOUND: u32 = 0x3f_ffff;

/// A source file's path is cut after so many bytes, to fit one instruction.
const PATH_BYTES: usize = 1 << 16;

struct Assembler<'a> {
    declarations: Declarations<'a>,
    shared: FxHashMap<Key, Id>,
    routines: FxHashMap<Name, GlobalId>,
}

pub(crate) fn module(
    context: &Context,
    module: &Module,
    mut functions: Vec<(GlobalId, Written)>,
) -> Result<module::Module> {
    let mut declarations = Declarations::new(context, module);
    declarations.signatures =
        functions.iter_mut().map(|it| (it.0, std::mem::take(&mut it.1.parameters))).collect();
    for capability in [Capability::Addresses, Capability::Kernel] {
        declarations.require(capability)?;
    }
    for &variable in &context.variables.order {
        declarations.variable(variable).map_err(|error| module.locate_global(error, variable))?;
    }
    let routines = functions.iter().map(|it| (module.globals[it.0].name, it.0)).collect();
    let mut assembler = Assembler { declarations, shared: FxHashMap::default(), routines };
    let (mut definitions, mut reaches) = (Vec::new(), FxHashMap::default());
    for (function, written) in functions {
        let (code, reach) =
            assembler.function(function, written).map_err(|error| module.locate_global(error, function))?;
        definitions.push(code);
        reaches.insert(function, reach);
    }
    let mut declarations = assembler.declarations;
    declarations.out.functions.extend(definitions);
    declarations.entry_points(reaches)?;
    declarations.finish()
}

impl Assembler<'_> {
    fn function(&mut self, function: GlobalId, mut written: Written) -> Result<(Code, Reach)> {
        let id = self.declarations.function(function)?;
        let ids: Vec<_> = written.keys.iter().map(|&key| self.resolve(key)).collect::<Result<_>>()?;
        let mut dropped = Vec::new();
        for cast in &written.casts {
            let (to, words) = (self.parameter(cast.callee, cast.parameter), &mut written.code.words);
            if cast.from == to {
                words[cast.used_at] = words[cast.start + 3];
                dropped.push(cast.start);
            } else if !cast.from.ty.is_pointer() || !to.ty.is_pointer() {
                return Err(super::function::mixed_handles());
            }
        }
        let declarations = &mut self.declarations;
        declarations.requirements.merge(&written.requirements);
        let first = declarations.fresh(written.results);
        if declarations.out.bound > BOUND {
            return Err(
                error!("a module of SPIR-V can have at most {BOUND} ids").with_help("split the module")
            );
        }
        let mut code = declarations.head(function, id, &declarations.parameters(function), first)?;
        written.code.relocate(first, &ids);
        written.code.copy_to(&mut code, dropped);
        written.decorations.relocate(first, &ids);
        written.decorations.copy_to(&mut declarations.out[Section::Decorations], []);

        let mut reach = Reach { forbids_contraction: written.forbids_contraction, ..Reach::default() };
        for (key, id) in written.keys.into_iter().zip(ids) {
            match key {
                Key::Function(callee) | Key::FunctionAddress(callee) => reach.functions.push(callee),
                Key::Routine(name) => reach.functions.extend(self.routines.get(&name)),
                Key::Variable(_) | Key::Text(_) => reach.variables.push(id),
                Key::Input(..) => reach.inputs.push(id),
                _ => {}
            }
        }
        Ok((code, reach))
    }

    fn parameter(&self, function: GlobalId, number: u32) -> Typed {
        let Declarations { context, module, signatures, .. } = &self.declarations;
        let declared = || signature::parameter(context, module, function, number as usize).0;
        signatures.get(&function).map_or_else(declared, |parameters| parameters[number as usize])
    }

    #[inline]
    fn resolve(&mut self, key: Key) -> Result<Id> {
        if let Some(&known) = self.shared.get(&key) {
            return Ok(known);
        }
        let id = self.declare(key)?;
        self.shared.insert(key, id);
        Ok(id)
    }

    fn declare(&mut self, key: Key) -> Result<Id> {
        let declarations = &mut self.declarations;
        let (context, module) = (declarations.context, declarations.module);
        match key {
            Key::Type(typed) => declarations.value_type(typed),
            Key::Parameter(function, number) => self.resolve(Key::Type(self.parameter(function, number))),
            Key::FunctionPointer(ty) => {
                let ty =
                    module.types.as_function(ty).ok_or_else(|| error!("this call has no function type"))?;
                let block = context.variables.thread_block.map(|_| Typed::pointer(PRIVATE, Type::I8));
                let parameters: Vec<_> =
                    ty.parameters.iter().map(|&it| context.passed(module, it)).chain(block).collect();
                declarations.function_pointer(ty.result, &parameters)
            }
            Key::Scalar(ty, bits) => declarations.scalar(ty, bits),
            Key::Null(typed) => declarations.null(typed),
            Key::Undefined(typed) => {
                let ty = declarations.value_type(typed)?;
                Ok(declarations.intern(Op::Undef, Some(ty), &[]))
            }
            Key::Constant(constant) => declarations.constant(constant),
            Key::Specialization(number, ty, bits) => declarations.specialization(number, ty, bits),
            Key::Sampler(ty, modes) => {
                let ty = declarations.value_type(ty.into())?;
                Ok(declarations.declare(Op::ConstantSampler, Some(ty), &modes.map(u32::from)))
            }
            Key::Variable(variable) => declarations.variable(variable),
            Key::Text(variable) => declarations.text(variable),
            Key::Function(function) => declarations.function(function),
            Key::Routine(name) => match self.routines.get(&name) {
                Some(&routine) => declarations.function(routine),
                None => Err(error!("the runtime has no routine {}", &module.names[name])),
            },
            Key::FunctionAddress(function) => {
                declarations.function_address(address_type(module), function, 0)
            }
            Key::Input(builtin, ty) => declarations.input(builtin, ty),
            Key::SourceFile(directory, file) => {
                let path = SourceLine { directory, file, ..SourceLine::default() }.path(&module.names);
                let (id, path) = (declarations.fresh(1), String::from_utf8_lossy(&path));
                let path = &path[..path.floor_char_boundary(PATH_BYTES)];
                declarations.out[Section::Sources].begin(Op::String).word(id).string(path);
                Ok(id)
            }
            Key::OpenCl => {
                let id = declarations.fresh(1);
                declarations.out[Section::Imports].begin(Op::ExtInstImport).word(id).string("OpenCL.std");
                Ok(id)
            }
        }
    }
}

impl Declarations<'_> {
    /// Adds what can be said only once all is known.
    fn finish(mut self) -> Result<module::Module> {
        if self.out[Section::EntryPoints].words().is_empty() {
            self.require(Capability::Linkage)?;
        }
        let Self { context, module, mut out, mut requirements, .. } = self;
        out.version = requirements.version.max(context.allowed.lowest);
        requirements.capabilities.sort_unstable();
        requirements
            .capabilities
            .iter()
            .for_each(|&it| out[Section::Capabilities].push(Op::Capability, &[it as u32]));
        requirements.extensions.sort_unstable();
        for extension in requirements.extensions {
            out[Section::Extensions].begin(Op::Extension).string(extension);
        }
        let addressing = if address_type(module) == Type::I64 {
            AddressingModel::Physical64
        } else {
            AddressingModel::Physical32
        };
        out[Section::MemoryModel].push(Op::MemoryModel, &[addressing as u32, MemoryModel::OpenCL as u32]);
        let version = module.named_tuples("opencl.ocl.version").find_map(|version| match *version {
            [major, minor] => Some(
                module.metadata_number::<u32>(major)?.min(99) * 100_000
                    + module.metadata_number::<u32>(minor)?.min(99) * 1000,
            ),
            _ => None,
        });
        let language = if version.is_some() { SourceLanguage::OpenCL_C } else { SourceLanguage::Unknown };
        out[Section::Sources].push(Op::Source, &[language as u32, version.unwrap_or(0)]);
        Ok(out)
    }
}
