//! The section of types, constants and variables, and the declarations of functions.

use std::borrow::Cow;

use outrigger_ir::{
    Attribute, AttributeKind, AttributeSet, CallingConvention, ConstantKind, Function, Global, GlobalId,
    GlobalKind, Linkage, Name, Result, Signature, Type, UnnamedAddress, Variable, bail, error,
};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{FunctionControl, FunctionParameterAttribute as Parameter, LinkageType, Op, StorageClass};

use super::ids::Meaning;
use super::{Lift, UniqueNames};
use crate::builtin::{self, space};
use crate::grammar;
use crate::module::{Code, Id, Instruction, Instructions, Operands, Section};

/// What clang puts before a kernel's name for the function that other kernels call.
const CALLABLE_PREFIX: &[u8] = b"__clang_ocl_kern_imp_";

/// The value of the attribute `memory(read)`.
const READS_MEMORY: u64 = 0x555;

/// The names of globals.
#[derive(Default)]
pub(super) struct Symbols {
    external: FxHashMap<Name, GlobalId>,
    /// Those of them that nothing has defined so far.
    imported: FxHashSet<Name>,
    /// The names that internal globals would like. They get them last, since built-ins may need them.
    internal: Vec<(GlobalId, Name)>,
}

/// The operands of `first`, and those of the instructions of `SPV_INTEL_long_composites` that follow it in `rest`.
pub(super) fn continued<'a>(first: Instruction<'a>, rest: &mut Instructions<'a>) -> Cow<'a, [u32]> {
    let mut operands = Cow::Borrowed(first.operands);
    while let Some(next) = rest.clone().next() {
        let skipped = match next.op() {
            Some(
                Op::TypeStructContinuedINTEL
                | Op::ConstantCompositeContinuedINTEL
                | Op::SpecConstantCompositeContinuedINTEL,
            ) => 0,
            Some(Op::CompositeConstructContinuedINTEL) => 2,
            _ => break,
        };
        operands.to_mut().extend(next.operands.iter().skip(skipped));
        rest.next();
    }
    operands
}

impl<'a> Lift<'a> {
    /// Gives each function its global, so that constants can hold its address before its type is known.
    pub(super) fn reserve_functions(&mut self) -> Result<()> {
        let kernel_names: FxHashSet<Name> = self.preamble.entries.iter().map(|entry| entry.1).collect();
        for header in self.source.functions.iter().filter_map(|code| code.iter().next()) {
            let mut reserve = || {
                let [_, id] = header.reader().words()?;
                let linkage = match (self.preamble.kernels.get(&id), self.shared.ids.decorations(id).linkage)
                {
                    (Some(&name), _) => Some((name, LinkageType::Export)),
                    // Khronos's translator exports a kernel's code, and makes the entry point call that.
                    (None, Some((name, kind))) if kernel_names.contains(&name) => Some((
                        self.module.names.intern([CALLABLE_PREFIX, &self.module.names[name]].concat()),
                        kind,
                    )),
                    (None, linkage) => linkage,
                };
                let global = Global::new(Name::EMPTY, Type::VOID, GlobalKind::Function(Function::default()));
                self.add_global(header, [0, id], linkage, global)
            };
            reserve().map_err(|error| header.locate(error))?;
        }
        Ok(())
    }

    /// Defines `id`, of the type `type_id`, as the address of `global`. Imports of one name share a global.
    fn add_global(
        &mut self,
        instruction: Instruction,
        [type_id, id]: [Id; 2],
        linkage: Option<(Name, LinkageType)>,
        mut global: Global,
    ) -> Result<()> {
        let (globals, ty) = (&mut self.module.globals, global.pointer_type());
        (global.name, global.linkage) = match linkage {
            Some((name, LinkageType::LinkOnceODR)) => (name, Linkage::LinkOnceOdr),
            Some((name, _)) => (name, Linkage::External),
            None => (Name::EMPTY, Linkage::Internal),
        };
        if global.value_type.is_aggregate() && self.module.names[global.name].starts_with(b"llvm.") {
            global.linkage = Linkage::Appending;
        }
        global.line = instruction.offset;
        let is_alike = |other: &Global| {
            other.pointer_type() == ty && other.as_function().is_some() == global.as_function().is_some()
        };
        let added = match linkage.map(|(name, kind)| (name, kind, self.symbols.external.get(&name))) {
            Some((_, LinkageType::Import, Some(&other))) if is_alike(&globals[other]) => other,
            Some((name, _, Some(&other)))
                if is_alike(&globals[other]) && self.symbols.imported.remove(&name) =>
            {
                globals[other] = global;
                other
            }
            Some((name, _, Some(_))) => {
                bail!("two things are linked by the name {:?}", &self.module.names[name])
            }
            Some((name, kind, None)) => {
                self.symbols.imported.extend((kind == LinkageType::Import).then_some(name));
                *self.symbols.external.entry(name).or_insert(globals.push(global))
            }
            None => {
                let added = globals.push(global);
                self.symbols.internal.push((added, self.shared.ids.get(id)?.name));
                added
            }
        };
        let address = self.module.constants.intern(ty, ConstantKind::Global(added));
        self.shared.ids.define(id, type_id, Meaning::Constant(address)).map(drop)
    }

    /// Adds a function under a name that must be new.
    pub(super) fn add_copy(&mut self, copy: Global) -> Result<()> {
        let name = copy.name;
        match self.symbols.external.insert(name, self.module.globals.push(copy)) {
            Some(_) => bail!("two things are linked by the name {:?}", &self.module.names[name]),
            None => Ok(()),
        }
    }

    pub(super) fn name_internals(&mut self) {
        let module = &mut self.module;
        let mut names =
            UniqueNames { taken: module.globals.iter().map(|global| global.name).collect(), suffix: 0 };
        for &(global, name) in &self.symbols.internal {
            if name != Name::EMPTY && !module.names[name].starts_with(b"llvm.") {
                module.globals[global].name = names.take(module, name);
            }
        }
    }

    pub(super) fn read_globals(&mut self) -> Result<()> {
        let mut instructions = self.source[Section::Globals].iter();
        while let Some(instruction) = instructions.next() {
            let operands = continued(instruction, &mut instructions);
            self.global(instruction, Operands(&operands)).map_err(|error| instruction.locate(error))?;
        }
        Ok(())
    }

    fn global(&mut self, instruction: Instruction<'a>, operands: Operands) -> Result<()> {
        let op = instruction.known_op()?;
        if self.shared.skips(op, operands)? {
            return Ok(());
        }
        match (op, grammar::instruction(op).name) {
            (Op::Variable | Op::UntypedVariableKHR, _) => self.declare_variable(op, instruction),
            (_, name) if name.starts_with("Type") => self.declare_type(op, operands),
            (_, name) if op == Op::Undef || name.contains("Constant") => {
                self.declare_constant(op, instruction, operands)
            }
            _ => bail!("this instruction can't be lifted among the types, constants and variables"),
        }
    }

    fn declare_variable(&mut self, op: Op, instruction: Instruction) -> Result<()> {
        let (module, ids, mut operands) = (&self.module, &self.shared.ids, instruction.reader());
        let [type_id, id, class] = operands.words()?;
        let (decorations, space) = (*ids.decorations(id), ids.ty(type_id)?.address_space());
        let ty = ids.variable_type(op, type_id, &mut operands)?;
        let import = decorations.linkage.filter(|linkage| linkage.1 == LinkageType::Import);
        let named =
            || builtin::variable(&module.names[import?.0]).filter(|_| class == StorageClass::Input as u32);
        if let Some(built_in) = decorations.built_in.or_else(named) {
            return self.shared.ids.define(id, type_id, Meaning::Variable(built_in)).map(drop);
        }
        let mut variable = Variable::default();
        variable.constant = decorations.constant || space == Some(space::CONSTANT);
        variable.initializer = match operands.optional() {
            _ if import.is_some() => None,
            Some(initializer) => Some(ids.constant(initializer)?),
            None if space == Some(space::LOCAL) => Some(module.constants.intern(ty, ConstantKind::Undef)),
            None => Some(module.constants.zero(ty)),
        };
        let is_literal = variable.constant
            && decorations.linkage.is_none()
            && module.types.member(ty, 0) == Some(Type::I8);
        let mut global = Global::new(Name::EMPTY, ty, GlobalKind::Variable(variable));
        global.address_space = space.ok_or_else(|| ids.is_not(type_id, "a pointer type"))?;
        global.align = decorations.alignment(module, ids)?;
        // OpenCL's compilers take the format of `printf` only from a variable whose address doesn't matter.
        global.unnamed_address = if is_literal { UnnamedAddress::Global } else { UnnamedAddress::No };
        self.add_global(instruction, [type_id, id], decorations.linkage, global)
    }

    pub(super) fn declare_functions(&mut self) -> Result<()> {
        for code in &self.source.functions {
            let Some(header) = code.iter().next() else { continue };
            self.declare_function(header, code).map_err(|error| header.locate(error))?;
        }
        Ok(())
    }

    fn declare_function(&mut self, header: Instruction, code: &Code) -> Result<()> {
        let [_, id, control, type_id] = header.reader().words()?;
        let (module, ids, global) =
            (&self.module, &self.shared.ids, self.shared.ids.function(&self.module, id)?);
        let ty = ids.ty(type_id)?;
        let signature = module.types.as_function(ty).ok_or_else(|| ids.is_not(type_id, "a function type"))?;
        let (parameters, has_body) = parameters(code)?;
        let types = parameters.iter().map(|&[ty, _]| ids.ty(ty)).collect::<Result<Vec<_>>>()?;
        if types[..] != signature.parameters[..] {
            bail!("the parameters are not those of the function's type");
        }
        let is_defined = module.globals[global].as_function().is_some_and(|function| function.defined);
        match (has_body, ids.decorations(id).linkage) {
            (false, Some((_, LinkageType::Import))) if is_defined => return Ok(()),
            (true, _) if is_defined => bail!("the function is defined twice"),
            (true, _) | (false, Some((_, LinkageType::Import))) => {}
            (false, _) => bail!("a function needs a body, unless it is imported"),
        }
        let mut function = Function::default();
        function.defined = has_body;
        if !module.name_of(global).starts_with(b"llvm.") {
            let is_kernel = self.preamble.kernels.contains_key(&id);
            function.convention =
                if is_kernel { CallingConvention::SPIR_KERNEL } else { CallingConvention::SPIR_FUNCTION };
            let parameter = |(index, (&[type_id, id], &ty)): (usize, (&[Id; 2], &Type))| {
                self.value_attributes(
                    id,
                    ty,
                    ids.pointee(type_id),
                    index < 2 && signature.result == Type::VOID && !is_kernel,
                )
            };
            function.attributes = module.attributes.list(&Signature {
                function: module
                    .attributes
                    .set(&function_attributes(FunctionControl::from_bits_retain(control))),
                result: if signature.result.is_int() {
                    self.value_attributes(id, signature.result, None, false)?
                } else {
                    AttributeSet::default()
                },
                parameters: parameters
                    .iter()
                    .zip(&types)
                    .enumerate()
                    .map(parameter)
                    .collect::<Result<_>>()?,
            });
        }
        let global = &mut self.module.globals[global];
        (global.value_type, global.kind) = (ty, GlobalKind::Function(function));
        Ok(())
    }

    /// The attributes of the parameter `id`, or of the result of the function `id`, that suit its type.
    fn value_attributes(
        &self,
        id: Id,
        ty: Type,
        pointee: Option<Type>,
        may_return: bool,
    ) -> Result<AttributeSet> {
        let (module, ids) = (&self.module, &self.shared.ids);
        let decorations = ids.decorations(id);
        let first = |choices: &[(Parameter, AttributeKind)]| {
            choices.iter().find(|it| decorations.has(it.0)).map(|it| it.1)
        };
        let mut attributes = Vec::new();
        if ty.is_int() {
            let extensions =
                [(Parameter::Zext, AttributeKind::ZeroExt), (Parameter::Sext, AttributeKind::SignExt)];
            attributes.extend(first(&extensions).map(Attribute::Flag));
        } else if ty.is_pointer() {
            let accesses = [
                (Parameter::NoReadWrite, AttributeKind::ReadNone),
                (Parameter::NoWrite, AttributeKind::ReadOnly),
            ];
            attributes.extend(
                decorations.has(Parameter::NoAlias).then_some(Attribute::Flag(AttributeKind::NoAlias)),
            );
            attributes.extend(first(&accesses).map(Attribute::Flag));
            let pointee = pointee.filter(|&pointee| module.types.is_sized(pointee));
            if decorations.has(Parameter::ByVal) {
                let copied = pointee
                    .ok_or_else(|| error!("%{id} is passed by value, but points to no type with a size"))?;
                attributes.push(Attribute::Type(AttributeKind::ByVal, copied));
            } else if decorations.has(Parameter::Sret) && may_return {
                attributes.extend(pointee.map(|result| Attribute::Type(AttributeKind::StructRet, result)));
            }
            attributes.extend(
                decorations
                    .alignment(module, ids)?
                    .bytes()
                    .map(|bytes| Attribute::Int(AttributeKind::Align, bytes)),
            );
            attributes.extend(
                decorations.has(Parameter::NoCapture).then_some(Attribute::Int(AttributeKind::Captures, 0)),
            );
        }
        Ok(module.attributes.set(&attributes))
    }
}

/// The type and id of each parameter of a function, and whether it has a body.
pub(super) fn parameters(code: &Code) -> Result<(Vec<[Id; 2]>, bool)> {
    let mut parameters = Vec::new();
    for instruction in code.iter() {
        match instruction.op() {
            Some(Op::FunctionParameter) => parameters.push(instruction.reader().words()?),
            Some(Op::Label) => return Ok((parameters, true)),
            Some(Op::FunctionEnd) => return Ok((parameters, false)),
            _ => {}
        }
    }
    bail!("the function has no end")
}

/// Any function may hold a barrier, so all are `convergent`.
fn function_attributes(control: FunctionControl) -> Vec<Attribute> {
    use AttributeKind::*;
    let inlining: &[_] = match control {
        _ if control.contains(FunctionControl::OPT_NONE_EXT) => &[NoInline, OptNone],
        _ if control.contains(FunctionControl::DONT_INLINE) => &[NoInline],
        _ if control.contains(FunctionControl::INLINE) => &[AlwaysInline],
        _ => &[],
    };
    // LLVM and Khronos's translator write `Const` for functions that do read memory.
    let reads = control.intersects(FunctionControl::PURE | FunctionControl::CONST);
    let flags = [Convergent, NoUnwind].iter().chain(inlining).map(|&kind| Attribute::Flag(kind));
    flags.chain(reads.then_some(Attribute::Int(Memory, READS_MEMORY))).collect()
}
