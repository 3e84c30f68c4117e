//! The metadata by which OpenCL's compilers know a kernel: its arguments, and its execution modes.

use bstr::ByteSlice;
use outrigger_ir::metadata::Node;
use outrigger_ir::{
    ConstantId, ConstantKind, Flags, GlobalId, MetadataId, Module, Name, Result, StructName, Type, TypeKind,
    bail, error, limits,
};
use rustc_hash::FxHashMap;
use spirv::{ExecutionMode, FunctionParameterAttribute as Parameter, Op};

use super::Lift;
use super::globals::parameters;
use crate::builtin::{self, HINTED_LANES, Spelling, space};
use crate::module::{Id, Instruction};

/// By their numbers in SPIR-V.
const ACCESSES: [&str; 3] = ["read_only", "write_only", "read_write"];

fn constant(module: &mut Module, constant: ConstantId) -> MetadataId {
    module.metadata.nodes.push(Node::Constant(constant))
}

pub(super) fn number(module: &mut Module, number: u32) -> MetadataId {
    constant(module, module.constants.intern(Type::I32, ConstantKind::Scalar(number.into())))
}

fn string(module: &mut Module, text: impl AsRef<[u8]>) -> MetadataId {
    module.metadata.nodes.push(Node::String(module.names.intern(text)))
}

/// A tuple of `first`, if there is one, and `numbers`.
fn numbers(module: &mut Module, first: Option<MetadataId>, numbers: &[u32]) -> MetadataId {
    let operands: Vec<_> = first.into_iter().chain(numbers.iter().map(|&it| number(module, it))).collect();
    tuple(module, operands)
}

pub(super) fn tuple(module: &mut Module, operands: impl IntoIterator<Item = MetadataId>) -> MetadataId {
    module
        .metadata
        .nodes
        .push(Node::Tuple { distinct: false, operands: operands.into_iter().map(Some).collect() })
}

/// `!{!"name", i32 …}`.
pub(super) fn hint(module: &mut Module, name: &str, parameters: &[u32]) -> MetadataId {
    let name = string(module, name);
    numbers(module, Some(name), parameters)
}

/// Attaches `node` to `global`, in place of an earlier one of its kind.
fn attach(module: &mut Module, global: GlobalId, kind: &str, node: MetadataId) {
    let (kind, attachments) = (module.names.intern(kind), &mut module.globals[global].attachments);
    attachments.retain(|attachment| attachment.0 != kind);
    attachments.push((kind, node));
}

fn add_named(module: &mut Module, name: &str, nodes: Vec<MetadataId>) {
    module.metadata.named.push((module.names.intern(name), nodes));
}

/// What is said of one argument, as text.
#[derive(Default)]
struct Argument {
    space: u32,
    access: Vec<u8>,
    ty: Vec<u8>,
    qualifiers: Vec<u8>,
    name: Vec<u8>,
}

impl Lift<'_> {
    pub(super) fn describe_kernels(&mut self) -> Result<()> {
        let strings = self.preamble.argument_strings.iter().map(|&string| self.module.names[string].to_vec());
        // Each is `kind.kernel.` and a list, in which a type's name seldom has a dot.
        let strings = strings
            .filter_map(|text| text.rsplit_once_str(".").map(|(key, list)| (key.to_vec(), list.to_vec())));
        let strings: FxHashMap<_, _> = strings.collect();
        for code in &self.source.functions {
            let Some(&[_, id, ..]) = code.iter().next().map(|header| header.operands) else { continue };
            if self.preamble.kernels.contains_key(&id) {
                self.describe_arguments(
                    self.shared.ids.function(&self.module, id)?,
                    &parameters(code)?.0,
                    &strings,
                )?;
            }
        }
        let mut others = Vec::new();
        let mut contracts = true;
        for instruction in std::mem::take(&mut self.preamble.modes) {
            others.extend(self.execution_mode(instruction).map_err(|error| instruction.locate(error))?);
            contracts &= instruction.operands[1] != ExecutionMode::ContractionOff as u32;
        }
        self.describe_module(others, contracts);
        let mut room = limits::growth(self.source.parts().map(|code| code.words().len()).sum());
        for (id, name, instruction) in std::mem::take(&mut self.preamble.entries) {
            self.entry_point(id, name, &mut room).map_err(|error| instruction.locate(error))?;
        }
        Ok(())
    }

    /// A function that is an entry point under a second name gets a copy, if there is `room` for its values.
    fn entry_point(&mut self, id: Id, name: Name, room: &mut usize) -> Result<()> {
        let global = &self.module.globals[self.shared.ids.function(&self.module, id)?];
        if global.is_declaration()
            || self.module.types.as_function(global.value_type).is_none_or(|ty| ty.result != Type::VOID)
        {
            bail!("an entry point needs a function with a body and no result");
        }
        if global.name != name {
            let size =
                global.as_function().and_then(|it| it.body.as_ref()).map_or(0, |body| body.values.len());
            *room = room
                .checked_sub(size)
                .ok_or_else(|| error!("too many entry points share their functions"))?;
            let mut copy = global.clone();
            copy.name = name;
            self.add_copy(copy)?;
        }
        Ok(())
    }

    fn describe_module(&mut self, modes: Vec<MetadataId>, contracts: bool) {
        let module = &mut self.module;
        let source = self
            .preamble
            .source_version
            .filter(|&version| version >= 100_000)
            .map(|it| [it / 100_000, it / 1000 % 100]);
        let version =
            source.unwrap_or([1, 2]).max(if self.spelling == Spelling::OpenCl20 { [2, 0] } else { [1, 0] });
        let node = numbers(module, None, &version);
        add_named(module, "opencl.ocl.version", vec![node]);
        let node = numbers(module, None, if version[0] < 2 { &[1, 2] } else { &[2, 0] });
        add_named(module, "opencl.spir.version", vec![node]);
        if contracts {
            add_named(module, "opencl.enable.FP_CONTRACT", Vec::new());
        }
        if !modes.is_empty() {
            add_named(module, "spirv.ExecutionMode", modes);
        }
    }

    /// Attaches a mode that OpenCL C has an attribute for. Any other gives its node of `!spirv.ExecutionMode`.
    fn execution_mode(&mut self, instruction: Instruction) -> Result<Option<MetadataId>> {
        let (module, ids, mut operands) = (&mut self.module, &self.shared.ids, instruction.reader());
        let [id, mode] = operands.words()?;
        let kernel = ids.function(module, id)?;
        let values = match instruction.op() {
            Some(Op::ExecutionModeId) => {
                operands.0.iter().map(|&id| Ok(ids.number(module, id)? as u32)).collect()
            }
            _ => Result::Ok(operands.0.to_vec()),
        };
        let kind = match ExecutionMode::from_u32(mode) {
            Some(ExecutionMode::LocalSize | ExecutionMode::LocalSizeId) => "reqd_work_group_size",
            Some(ExecutionMode::LocalSizeHint | ExecutionMode::LocalSizeHintId) => "work_group_size_hint",
            Some(ExecutionMode::SubgroupSize) => "intel_reqd_sub_group_size",
            Some(ExecutionMode::VecTypeHint) => {
                let hint = operands.word()?;
                let lane = HINTED_LANES
                    .get(hint as u16 as usize)
                    .ok_or_else(|| error!("the hint {hint:#x} is not known"))?;
                let ty = Type::vector(*lane, hint >> 16).filter(|_| hint >> 16 > 1).unwrap_or(*lane);
                let example = constant(module, module.constants.intern(ty, ConstantKind::Undef));
                let node = numbers(module, Some(example), &[lane.is_int().into()]);
                attach(module, kernel, "vec_type_hint", node);
                return Ok(None);
            }
            // The others that take ids give defaults for fast math or sizes of sub-groups, which no metadata holds.
            _ if instruction.op() == Some(Op::ExecutionModeId) => return Ok(None),
            _ => {
                let address = constant(module, ids.constant(id)?);
                return Ok(Some(numbers(module, Some(address), &instruction.operands[1..])));
            }
        };
        let node = numbers(module, None, &values?);
        attach(module, kernel, kind, node);
        Ok(None)
    }

    fn describe_arguments(
        &mut self,
        kernel: GlobalId,
        parameters: &[[Id; 2]],
        strings: &FxHashMap<Vec<u8>, Vec<u8>>,
    ) -> Result<()> {
        let mut arguments =
            parameters.iter().map(|&[ty, id]| self.argument(ty, id)).collect::<Result<Vec<_>>>()?;
        let module = &mut self.module;
        let kept = |kind: &str| {
            let list = strings.get(&[kind.as_bytes(), b".", module.name_of(kernel)].concat())?;
            Some(split_list(list)).filter(|list| list.len() == parameters.len())
        };
        let (types, qualifiers) = (kept("kernel_arg_type"), kept("kernel_arg_type_qual"));
        let base_types: Vec<_> = arguments.iter().map(|argument| argument.ty.clone()).collect();
        arguments
            .iter_mut()
            .zip(types.unwrap_or_default())
            .for_each(|(argument, ty)| argument.ty = ty.into());
        arguments
            .iter_mut()
            .zip(qualifiers.unwrap_or_default())
            .for_each(|(argument, text)| argument.qualifiers = text.into());

        let spaces =
            numbers(module, None, &arguments.iter().map(|argument| argument.space).collect::<Vec<_>>());
        attach(module, kernel, "kernel_arg_addr_space", spaces);
        let mut texts = |kind, texts: Vec<&Vec<u8>>| {
            let strings: Vec<_> = texts.into_iter().map(|text| string(module, text)).collect();
            let node = tuple(module, strings);
            attach(module, kernel, kind, node);
        };
        texts("kernel_arg_access_qual", arguments.iter().map(|argument| &argument.access).collect());
        texts("kernel_arg_type", arguments.iter().map(|argument| &argument.ty).collect());
        texts("kernel_arg_base_type", base_types.iter().collect());
        texts("kernel_arg_type_qual", arguments.iter().map(|argument| &argument.qualifiers).collect());
        if arguments.iter().all(|argument| !argument.name.is_empty()) {
            texts("kernel_arg_name", arguments.iter().map(|argument| &argument.name).collect());
        }
        Ok(())
    }

    fn argument(&self, type_id: Id, id: Id) -> Result<Argument> {
        let (module, ids) = (&self.module, &self.shared.ids);
        let (ty, decorations) = (ids.ty(type_id)?, ids.decorations(id));
        let name = module.names[ids.get(id)?.name].to_vec();
        let mut argument = Argument { access: "none".into(), name, ..Argument::default() };
        if let Some((name, access)) = builtin::handle_name(module, ty) {
            argument.space = if access.is_some() { space::GLOBAL } else { space::PRIVATE };
            argument.access =
                access.and_then(|access| ACCESSES.get(access as usize)).map_or("none", |it| it).into();
            argument.qualifiers = if name == "pipe" { "pipe" } else { "" }.into();
            argument.ty = name.into();
        } else if ty.is_pointer() && !decorations.has(Parameter::ByVal) {
            argument.space = ty.address_space().unwrap_or_default();
            let qualifiers = [
                (decorations.has(Parameter::NoAlias), "restrict"),
                (argument.space == space::CONSTANT, "const"),
                (decorations.flags.contains(Flags::VOLATILE), "volatile"),
            ];
            argument.qualifiers = bstr::join(" ", qualifiers.iter().filter(|it| it.0).map(|it| it.1));
            argument.ty = (type_name(module, ids.pointee(type_id).unwrap_or(Type::VOID), false) + "*").into();
        } else {
            argument.ty =
                type_name(module, ids.pointee(type_id).unwrap_or(ty), decorations.has(Parameter::Zext))
                    .into();
        }
        Ok(argument)
    }
}

/// A type as OpenCL C would spell it.
fn type_name(module: &Module, ty: Type, unsigned: bool) -> String {
    match module.types.kind(ty) {
        TypeKind::Array { element, .. } => type_name(module, element, unsigned),
        TypeKind::Pointer(_) => "void*".into(),
        TypeKind::Struct(structure) => match structure.name {
            StructName::Named(name) => module.names[name]
                .to_string()
                .replacen("struct.", "struct ", 1)
                .replacen("union.", "union ", 1),
            _ => "struct".into(),
        },
        _ => builtin::type_name(ty, unsigned).unwrap_or_else(|| module.types.display(&module.names, ty)),
    }
}

/// The entries of a list, each of which a comma ends. One within brackets doesn't count.
fn split_list(list: &[u8]) -> Vec<&[u8]> {
    let mut depth = 0i64;
    let mut entries: Vec<_> = list
        .split(|byte| {
            depth += i64::from(b"<(".contains(byte)) - i64::from(b">)".contains(byte));
            depth == 0 && *byte == b','
        })
        .collect();
    entries.pop();
    entries
}
