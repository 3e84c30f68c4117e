//! What stands before a module's functions: its types and variables, each declared when it is first needed.

use std::borrow::Cow;

use outrigger_ir::{
    ConstantId, GlobalId, Linkage, Module, Result, Table, TargetType, Type, TypeKind, bail, error,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{AccessQualifier, BuiltIn, Capability, Decoration, Dim, LinkageType, Op, StorageClass};

use super::entries::is_entry_point;
use super::storage::{CONSTANT, GENERIC, Typed, storage_class};
use super::variables::Variable;
use crate::backend::Context;
use crate::grammar::Kind;
use crate::machine::{LINK_ONCE, Requirements};
use crate::module::{self, Id, Section};
use crate::rules::MEMBERS;

/// Each type `target("spirv.NAME")` that has no operands.
const HANDLES: [(&str, Op, Capability); 5] = [
    ("Sampler", Op::TypeSampler, Capability::ImageBasic),
    ("Event", Op::TypeEvent, Capability::Kernel),
    ("DeviceEvent", Op::TypeDeviceEvent, Capability::DeviceEnqueue),
    ("Queue", Op::TypeQueue, Capability::DeviceEnqueue),
    ("ReserveId", Op::TypeReserveId, Capability::Pipes),
];

pub(super) struct Declarations<'a> {
    pub(super) context: &'a Context,
    pub(super) module: &'a Module,
    pub(super) out: module::Module,
    pub(super) requirements: Requirements,
    /// The id of each function and variable, or zero.
    pub(super) globals: Table<GlobalId, Id>,
    /// The globals whose addresses stand in constants, so that any function may come by them.
    pub(super) escaped: Vec<GlobalId>,
    /// The parameters of each function that the module defines.
    pub(super) signatures: FxHashMap<GlobalId, Vec<Typed>>,
    /// Each with whether only the runtime can work it out.
    pub(super) constants: FxHashMap<ConstantId, (Id, bool)>,
    types: FxHashMap<Type, Id>,
    /// The global that each imported or exported name stands for.
    linked: FxHashMap<Cow<'a, str>, GlobalId>,
    /// By the opcode and the operands, less the result.
    interned: FxHashMap<SmallVec<[u32; 4]>, Id>,
}

/// The name by which other modules and the host know a global.
pub(super) fn symbol(module: &Module, global: GlobalId) -> Cow<'_, str> {
    match &**module.name_of(global) {
        [] => format!("__unnamed_{}", global.0).into(),
        [1, verbatim @ ..] | verbatim => String::from_utf8_lossy(verbatim),
    }
}

impl<'a> Declarations<'a> {
    pub(super) fn new(context: &'a Context, module: &'a Module) -> Self {
        let (mut out, requirements, escaped, signatures, constants, types, linked, interned) =
            <(module::Module, _, _, _, _, _, _, _)>::default();
        out.bound = 1;
        let globals = module.globals.keys().map(|_| 0).collect();
        Self {
            context,
            module,
            out,
            requirements,
            globals,
            escaped,
            signatures,
            constants,
            types,
            linked,
            interned,
        }
    }

    /// The first of `count` new ids.
    #[inline]
    pub(super) fn fresh(&mut self, count: u32) -> Id {
        self.out.bound += count;
        self.out.bound - count
    }

    pub(super) fn require(&mut self, capability: Capability) -> Result<()> {
        self.requirements.capability(&self.context.allowed, capability)
    }

    pub(super) fn decorate(&mut self, id: Id, decoration: Decoration, operands: &[u32]) {
        self.out[Section::Decorations].begin(Op::Decorate).words(&[id, decoration as u32]).words(operands);
    }

    /// Adds a type or, with its type, a constant or a variable.
    pub(super) fn declare(&mut self, op: Op, ty: Option<Id>, operands: &[u32]) -> Id {
        let id = self.fresh(1);
        self.out[Section::Globals].begin(op).words(ty.as_slice()).word(id).words(operands);
        id
    }

    /// The same, unless it is there already.
    pub(super) fn intern(&mut self, op: Op, ty: Option<Id>, operands: &[u32]) -> Id {
        let key: SmallVec<_> = [op as u32].into_iter().chain(ty).chain(operands.iter().copied()).collect();
        let known = *self.interned.entry(key).or_insert(self.out.bound);
        if known == self.out.bound { self.declare(op, ty, operands) } else { known }
    }

    /// The type of a result or a constant. Pointing to halves takes less than computing with them.
    pub(super) fn value_type(&mut self, typed: Typed) -> Result<Id> {
        if typed.ty.lane() == Type::HALF {
            self.require(Capability::Float16)?;
        }
        if typed.ty.is_pointer() { self.pointer(typed) } else { self.ty(typed.ty) }
    }

    fn pointer(&mut self, typed: Typed) -> Result<Id> {
        if typed.space() == GENERIC {
            self.require(Capability::GenericPointer)?;
        }
        let operands = [storage_class(typed.space())? as u32, self.ty(typed.pointee)?];
        Ok(self.intern(Op::TypePointer, None, &operands))
    }

    fn ty(&mut self, ty: Type) -> Result<Id> {
        if let Some(&known) = self.types.get(&ty) {
            return Ok(known);
        }
        let needed = match ty {
            Type::I8 => Some(Capability::Int8),
            Type::I16 => Some(Capability::Int16),
            Type::I64 => Some(Capability::Int64),
            Type::HALF => Some(Capability::Float16Buffer),
            Type::F64 => Some(Capability::Float64),
            _ => (ty.lanes() > Some(4)).then_some(Capability::Vector16),
        };
        needed.map(|capability| self.require(capability)).transpose()?;
        let id = match self.module.types.kind(ty) {
            _ if ty == Type::VOID => self.declare(Op::TypeVoid, None, &[]),
            TypeKind::Int(1) => self.declare(Op::TypeBool, None, &[]),
            TypeKind::Int(bits @ (8 | 16 | 32 | 64)) => self.declare(Op::TypeInt, None, &[bits, 0]),
            TypeKind::Float(kind) if matches!(ty, Type::HALF | Type::F32 | Type::F64) => {
                self.declare(Op::TypeFloat, None, &[kind.bits()])
            }
            TypeKind::Pointer(_) => self.pointer(self.context.plain(ty))?,
            TypeKind::Vector { lane, lanes: lanes @ (2..=4 | 8 | 16), scalable: false } => {
                let lane = self.ty(lane)?;
                self.declare(Op::TypeVector, None, &[lane, lanes])
            }
            TypeKind::Array { element, length } => {
                let count = if length > u32::MAX.into() { Type::I64 } else { Type::I32 };
                let operands = [self.ty(element)?, self.scalar(count, length)?];
                self.intern(Op::TypeArray, None, &operands)
            }
            TypeKind::Struct(structure) if structure.fields.len() as u64 <= MEMBERS => {
                let fields: Result<Vec<_>> = structure.fields.iter().map(|&field| self.ty(field)).collect();
                let id = self.declare(Op::TypeStruct, None, &fields?);
                if structure.packed {
                    self.decorate(id, Decoration::CPacked, &[]);
                }
                if let outrigger_ir::StructName::Named(name) = structure.name {
                    self.name(id, &self.module.names[name]);
                }
                id
            }
            TypeKind::Struct(_) => bail!("a parameter or result of SPIR-V can have at most {MEMBERS} parts"),
            TypeKind::Target(target) if let Some(id) = self.handle(target)? => id,
            _ => bail!("SPIR-V has no type {}", self.module.types.display(&self.module.names, ty)),
        };
        self.types.insert(ty, id);
        Ok(id)
    }

    fn handle(&mut self, target: &TargetType) -> Result<Option<Id>> {
        let Some(kind) = self.module.names[target.name].strip_prefix(b"spirv.") else { return Ok(None) };
        Ok(Some(match (kind, &*target.integers) {
            (b"Image" | b"SignedImage", operands) if let Some(image) = self.image(operands)? => image,
            (b"SampledImage", operands) if let Some(image) = self.image(operands)? => {
                self.intern(Op::TypeSampledImage, None, &[image])
            }
            (b"Pipe", &[access @ 0..=2]) => {
                self.require(Capability::Pipes)?;
                self.intern(Op::TypePipe, None, &[access])
            }
            (_, []) if let Some(&(_, op, capability)) = HANDLES.iter().find(|it| it.0.as_bytes() == kind) => {
                self.require(capability)?;
                self.intern(op, None, &[])
            }
            _ => return Ok(None),
        }))
    }

    fn image(&mut self, operands: &[u32]) -> Result<Option<Id>> {
        let &[dimension, 0..=2, 0 | 1, multisampled @ (0 | 1), 0, 0, access @ 0..=2] = operands else {
            return Ok(None);
        };
        let by_dimension = match Dim::from_u32(dimension) {
            Some(Dim::Dim1D) => Some(Capability::Sampled1D),
            Some(Dim::DimBuffer) => Some(Capability::SampledBuffer),
            Some(Dim::Dim2D | Dim::Dim3D) => None,
            _ => return Ok(None),
        };
        let by_access = (access == AccessQualifier::ReadWrite as u32).then_some(Capability::ImageReadWrite);
        let by_samples = (multisampled == 1).then_some(Capability::ImageMipmap);
        for capability in
            [Some(Capability::ImageBasic), by_dimension, by_access, by_samples].into_iter().flatten()
        {
            self.require(capability)?;
        }
        let operands = [&[self.ty(Type::VOID)?], operands].concat();
        Ok(Some(self.intern(Op::TypeImage, None, &operands)))
    }

    /// Gives a function or a variable its name and its linkage.
    pub(super) fn describe_global(&mut self, global: GlobalId, id: Id) -> Result<()> {
        let (module, record) = (self.module, &self.module.globals[global]);
        let name = symbol(module, global);
        self.name(id, name.as_bytes());
        // A caller in another module would not pass the thread's block.
        let is_threaded = match self.context.variables.get(global) {
            Some(variable) => variable?.thread_offset.is_some(),
            None => self.context.variables.thread_block.is_some(),
        };
        let linkage = match record.linkage {
            _ if !record.is_emitted() => LinkageType::Import,
            // No other module can refer to it, and the name that it is given may be another global's.
            _ if module.name_of(global).is_empty() => return Ok(()),
            linkage if linkage.is_local() || is_threaded || is_entry_point(module, global) => return Ok(()),
            Linkage::LinkOnceOdr | Linkage::WeakOdr if self.context.allowed.has(LINK_ONCE) => {
                LinkageType::LinkOnceODR
            }
            _ => LinkageType::Export,
        };
        if self.linked.insert(name.clone(), global).is_some_and(|other| other != global) {
            let error =
                error!("two globals would both be called {name:?} in SPIR-V").with_help("rename one of them");
            return Err(module.locate_global(error, global));
        }
        self.link(id, &name, linkage)
    }

    fn link(&mut self, id: Id, name: &str, linkage: LinkageType) -> Result<()> {
        let entry = Kind::LinkageType.enumerant(linkage as u32);
        entry.map(|entry| self.requirements.entry(&self.context.allowed, entry)).transpose()?;
        let head = [id, Decoration::LinkageAttributes as u32];
        self.out[Section::Decorations].begin(Op::Decorate).words(&head).string(name).word(linkage as u32);
        Ok(())
    }

    /// The id of a variable. All that its initializer names must have theirs, or be imports.
    pub(super) fn variable(&mut self, global: GlobalId) -> Result<Id> {
        if self.globals[global] == 0 {
            let variable = self.planned(global)?;
            let id = self.declare_variable(variable)?;
            self.globals[global] = id;
            self.describe_global(global, id)?;
        }
        Ok(self.globals[global])
    }

    /// A new variable in constant memory that holds what `global` does.
    pub(super) fn text(&mut self, global: GlobalId) -> Result<Id> {
        let variable = self.planned(global)?;
        self.declare_variable(Variable {
            pointer: Typed::pointer(CONSTANT, variable.pointer.pointee),
            ..variable
        })
    }

    fn planned(&self, global: GlobalId) -> Result<Variable> {
        let unplanned = || Err(error!("@{} is no variable that code can use", self.module.name_of(global)));
        self.context.variables.get(global).unwrap_or_else(unplanned)
    }

    fn declare_variable(&mut self, variable: Variable) -> Result<Id> {
        let (ty, class) = (self.pointer(variable.pointer)?, storage_class(variable.pointer.space())?);
        let initializer = variable.initializer.map(|it| self.constant(it)).transpose()?;
        let id = self.declare(Op::Variable, Some(ty), &[&[class as u32], initializer.as_slice()].concat());
        self.decorate(id, Decoration::Alignment, &[variable.alignment.min(1 << 31) as u32]);
        if variable.is_constant {
            self.decorate(id, Decoration::Constant, &[]);
        }
        Ok(id)
    }

    pub(super) fn input(&mut self, builtin: BuiltIn, ty: Type) -> Result<Id> {
        let operands = [StorageClass::Input as u32, self.ty(ty)?];
        let pointer = self.intern(Op::TypePointer, None, &operands);
        let (id, name) = (
            self.declare(Op::Variable, Some(pointer), &operands[..1]),
            format!("__spirv_BuiltIn{builtin:?}"),
        );
        self.name(id, name.as_bytes());
        self.decorate(id, Decoration::BuiltIn, &[builtin as u32]);
        self.decorate(id, Decoration::Constant, &[]);
        self.link(id, &name, LinkageType::Import)?;
        Ok(id)
    }
}
