//! What each variable of the module becomes: its storage class, its type and its initializer.
//!
//! SPIR-V declares a variable before any initializer holds its address, so variables that point at each other have
//! no such order. One address in each cycle starts as a marker, which the first thread to come replaces.

use outrigger_ir::image::{self, Fixup, Image, Symbol};
use outrigger_ir::{
    ConstantId, ConstantKind, Expression, Flags, GlobalId, Module, Op, Result, StructName, StructType, Table,
    ThreadLocal, Type, bail, error,
};
use rustc_hash::FxHashMap;

use super::storage::{CONSTANT, GENERIC, GLOBAL, LOCAL, Typed, address_type};
use crate::backend::Context;
use crate::rules::MEMBERS;

/// Stands for an address that is still to be stored. Its low half serves for 32 bits. No object lies at either.
pub(crate) const MARKER: u64 = 0xfff9_3c5a_ffff_fa5d;

/// The bytes in one array of an initializer, which one instruction must be able to list.
const CHUNK: usize = 1 << 15;

#[derive(Clone, Copy)]
pub(crate) struct Variable {
    /// The type of its address.
    pub(crate) pointer: Typed,
    pub(crate) initializer: Option<ConstantId>,
    pub(crate) alignment: u64,
    pub(crate) is_constant: bool,
    /// Where a thread-local variable stands in its thread's block. The variable itself is what it starts as.
    pub(crate) thread_offset: Option<u64>,
}

/// An address that is stored when the module's code is entered.
pub(crate) struct Patch {
    pub(crate) variable: GlobalId,
    pub(crate) offset: u64,
    /// The address, as an integer.
    pub(crate) value: ConstantId,
}

#[derive(Default)]
pub(crate) struct Variables {
    /// An error stands for a variable that SPIR-V can't have.
    planned: Table<GlobalId, Option<Result<Variable>>>,
    /// Those that the module defines, each after those whose addresses it holds.
    pub(crate) order: Vec<GlobalId>,
    pub(crate) patches: Vec<Patch>,
    pub(crate) thread_locals: Vec<GlobalId>,
    /// The size and alignment of each thread's block, which every function is passed the address of.
    pub(crate) thread_block: Option<(u64, u64)>,
}

impl Variables {
    pub(crate) fn get(&self, global: GlobalId) -> Option<Result<Variable>> {
        self.planned.get(global)?.clone()
    }

    /// How many globals the module had when they were planned.
    pub(crate) fn known(&self) -> usize {
        self.planned.len()
    }

    pub(crate) fn plan(context: &Context, module: &Module) -> Result<Self> {
        let mut planner =
            Planner { context, module, variables: Self::default(), contents: FxHashMap::default() };
        planner.variables.planned.reset(module.globals.len(), None);
        for global in module.globals.keys().filter(|&it| module.globals[it].as_variable().is_some()) {
            if module.is_directive(global) {
                refuse_constructors(module, global)?;
            } else if planner.variables.planned[global].is_none() {
                planner.plan_from(global)?;
            }
        }
        Ok(planner.variables)
    }
}

/// C++ for OpenCL makes its constructors kernels, for the host to launch.
fn refuse_constructors(module: &Module, list: GlobalId) -> Result<()> {
    let is_run = ["llvm.global_ctors", "llvm.global_dtors"].iter().any(|&name| module.name_of(list) == name);
    let Some(entries) = module.globals[list].as_variable().and_then(|it| it.initializer).filter(|_| is_run)
    else {
        return Ok(());
    };
    let members = |constant: ConstantId| module.constants[constant].kind.operands();
    let functions =
        members(entries).iter().filter_map(|&it| module.constants[*members(it).get(1)?].kind.global());
    match functions.into_iter().all(|function| outrigger_ir::kernel::is_kernel(module, function)) {
        true => Ok(()),
        false => {
            let error = error!("nothing runs constructors or destructors on an OpenCL device");
            Err(module.locate_global(error.with_help("call them from a kernel"), list))
        }
    }
}

/// What a constant holds, from the simplest to write to the hardest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Contents {
    Numbers,
    Pointers,
    /// Expressions that give no pointer.
    Arithmetic,
}

struct Planner<'a> {
    context: &'a Context,
    module: &'a Module,
    variables: Variables,
    contents: FxHashMap<ConstantId, Contents>,
}

/// A variable that waits for those that it points to.
struct Open {
    global: GlobalId,
    image: Option<Image>,
    /// How many of its fix-ups have been looked at.
    done: usize,
    /// Those that close a cycle, by rising number.
    late: Vec<usize>,
}

impl Planner<'_> {
    /// Plans `root` and all that it leads to, depth first.
    fn plan_from(&mut self, root: GlobalId) -> Result<()> {
        let module = self.module;
        let mut path = vec![self.open(root)?];
        let mut on_path = rustc_hash::FxHashSet::from_iter([root]);
        while let Some(open) = path.last_mut() {
            let Some(fixup) = open.image.as_ref().and_then(|image| image.fixups.get(open.done)) else {
                let Some(open) = path.pop() else { break };
                let global = open.global;
                on_path.remove(&global);
                let planned = self.close(open).map_err(|error| module.locate_global(error, global));
                if module.globals[global].is_emitted() {
                    self.variables.order.push(global);
                    planned.clone()?;
                }
                self.variables.planned[global] = Some(planned);
                continue;
            };
            let named = || {
                [Some(fixup.symbol), fixup.minus]
                    .into_iter()
                    .flatten()
                    .map(|it| self.context.place(it.global).0)
            };
            let is_new = |&it: &GlobalId| {
                module.globals[it].as_variable().is_some() && self.variables.planned[it].is_none()
            };
            if named().any(|global| on_path.contains(&global)) {
                open.late.push(open.done);
            } else if let Some(next) = named().find(is_new) {
                on_path.insert(next);
                path.push(self.open(next)?);
                continue;
            }
            open.done += 1;
        }
        Ok(())
    }

    fn initializer(&self, global: GlobalId) -> Option<ConstantId> {
        let variable = &self.module.globals[global];
        variable.as_variable()?.initializer.filter(|_| variable.is_emitted())
    }

    fn open(&mut self, global: GlobalId) -> Result<Open> {
        let linked = self.initializer(global).filter(|&it| self.contents(it) != Contents::Numbers);
        let image = linked.map(|it| image::layout(self.module, it)).transpose();
        Ok(Open {
            global,
            image: image.map_err(|it| self.module.locate_global(it, global))?,
            done: 0,
            late: Vec::new(),
        })
    }

    fn contents(&mut self, id: ConstantId) -> Contents {
        let constant = &self.module.constants[id];
        match &constant.kind {
            ConstantKind::Aggregate(_) | ConstantKind::Splat(_) => {
                if let Some(&known) = self.contents.get(&id) {
                    return known;
                }
                let members = constant.kind.operands().iter().map(|&member| self.contents(member));
                let contents = members.max().unwrap_or(Contents::Numbers);
                self.contents.insert(id, contents);
                contents
            }
            ConstantKind::Expression(_) if !constant.ty.is_pointer() => Contents::Arithmetic,
            kind if kind.global().is_some() || !kind.operands().is_empty() => Contents::Pointers,
            _ => Contents::Numbers,
        }
    }

    fn close(&mut self, Open { global, image, late, .. }: Open) -> Result<Variable> {
        let (context, module) = (self.context, self.module);
        let (record, initializer) = (&module.globals[global], self.initializer(global));
        let space = match (record.address_space, context.space(record.address_space)) {
            (0 | GENERIC, _) => GLOBAL,
            (_, space @ (GLOBAL | CONSTANT | LOCAL)) => space,
            (space, _) => {
                let help = "a variable is in space 0 or 1 (global), 2 (constant) or 3 (local)";
                return Err(error!("SPIR-V has no variables in address space {space}").with_help(help));
            }
        };
        let ty = if module.types.is_sized(record.value_type) { record.value_type } else { Type::I8 };
        let (size, alignment) = context.padded(module.size_of(ty), module.variable_align(record));
        let is_exact = size == module.size_of(ty) || initializer.is_none();
        let mut pointee =
            context.stored(module, if is_exact { ty } else { module.types.array(Type::I8, size) });
        let initializer = match initializer.map(|id| (id, &module.constants[id].kind)) {
            None => None,
            Some((_, ConstantKind::Undef | ConstantKind::Poison)) if space == LOCAL => None,
            Some((id, _)) if image::is_zero(module, id) => Some(module.constants.zero(pointee)),
            Some(_) if space == LOCAL => bail!("a variable in local memory can't have an initializer"),
            Some((id, _)) if is_exact && late.is_empty() && self.is_direct(id) => Some(id),
            Some((id, _)) => {
                let mut image = image.map_or_else(|| image::layout(module, id), Ok)?;
                image.bytes.resize(size as usize, 0);
                self.postpone(global, space, &mut image, &late)?;
                let packed = self.pack(&image)?;
                pointee = module.constants[packed].ty;
                Some(packed)
            }
        };
        let alignment = if late.is_empty() { alignment } else { alignment.max(module.size_of(Type::PTR)) };
        let is_constant = record.as_variable().is_some_and(|it| it.constant) && late.is_empty();
        let mut thread_offset = None;
        if record.thread_local != ThreadLocal::No {
            if !record.is_emitted() || !matches!(record.address_space, 0 | GENERIC) {
                bail!("a thread-local variable must be defined in this module, in address space 0 or 4");
            }
            let (end, strictest) = self.variables.thread_block.unwrap_or((0, 1));
            let start = end.checked_next_multiple_of(alignment).unwrap_or(u64::MAX);
            (thread_offset, self.variables.thread_block) =
                (Some(start), Some((start.saturating_add(size.max(1)), strictest.max(alignment))));
            self.variables.thread_locals.push(global);
        }
        Ok(Variable {
            pointer: Typed::pointer(space, pointee),
            initializer,
            alignment,
            is_constant,
            thread_offset,
        })
    }

    /// Whether SPIR-V has a constant of the very same shape.
    fn is_direct(&mut self, id: ConstantId) -> bool {
        let ty = self.module.constants[id].ty;
        ty.lane() != Type::I1
            && self.context.is_legal(self.module, ty)
            && self.contents(id) != Contents::Arithmetic
    }

    /// Turns the fix-ups `late` into patches.
    fn postpone(&mut self, variable: GlobalId, space: u32, image: &mut Image, late: &[usize]) -> Result<()> {
        for fixup in late.iter().map(|&number| image.fixups[number]) {
            let size = u64::from(fixup.size);
            if space == CONSTANT || !matches!(size, 4 | 8) || !fixup.offset.is_multiple_of(size) {
                let help = "put it in global memory, with each address in an aligned word";
                return Err(error!("this variable can't point back to itself").with_help(help));
            }
            image.bytes[fixup.offset as usize..][..size as usize]
                .copy_from_slice(&MARKER.to_le_bytes()[..size as usize]);
            self.variables.patches.push(Patch { variable, offset: fixup.offset, value: self.integer(fixup) });
        }
        let mut numbers = 0..;
        image.fixups.retain(|_| numbers.next().is_some_and(|number| late.binary_search(&number).is_err()));
        Ok(())
    }

    /// An image as a packed struct of byte arrays and addresses.
    fn pack(&self, image: &Image) -> Result<ConstantId> {
        let (types, constants) = (&self.module.types, &self.module.constants);
        let bytes = |chunk: &[u8]| {
            let ty = types.array(Type::I8, chunk.len() as u64);
            let is_zero = chunk.iter().all(|&byte| byte == 0);
            constants.intern(ty, if is_zero { ConstantKind::Zero } else { ConstantKind::Data(chunk.into()) })
        };
        let (mut members, mut next) = (Vec::new(), 0);
        for &fixup in &image.fixups {
            if !matches!(fixup.size, 1 | 2 | 4 | 8) {
                bail!("SPIR-V can't put an address into {} bytes", fixup.size);
            }
            members.extend(image.bytes[next..fixup.offset as usize].chunks(CHUNK).map(bytes));
            members.push(self.address(fixup));
            next = fixup.offset as usize + fixup.size as usize;
        }
        members.extend(image.bytes[next..].chunks(CHUNK).map(bytes));
        let structure = |members: &[ConstantId]| {
            let fields = members.iter().map(|&member| constants[member].ty).collect();
            let ty = types.structure(StructType {
                name: StructName::Literal,
                fields,
                packed: true,
                opaque: false,
            });
            constants.intern(ty, ConstantKind::Aggregate(members.into()))
        };
        while members.len() > 1 {
            members = members.chunks(MEMBERS as usize).map(structure).collect();
        }
        Ok(members.first().copied().unwrap_or_else(|| constants.zero(Type::I8)))
    }

    fn expression(&self, op: Op, ty: Type, operands: &[ConstantId]) -> ConstantId {
        let (flags, source) = (Flags::empty(), if op == Op::GetElementPtr { Type::I8 } else { Type::VOID });
        let expression =
            Expression { op, detail: 0, flags, source, in_range: None, operands: operands.into() };
        self.module.constants.intern(ty, ConstantKind::Expression(Box::new(expression)))
    }

    fn symbol(&self, Symbol { global, block }: Symbol) -> ConstantId {
        let kind =
            block.map_or(ConstantKind::Global(global), |block| ConstantKind::BlockAddress(global, block));
        self.module.constants.intern(self.module.globals[global].pointer_type(), kind)
    }

    fn number(&self, ty: Type, number: i64) -> ConstantId {
        let unused = 64 - ty.int_bits().unwrap_or(64);
        self.module.constants.intern(ty, ConstantKind::Scalar((number as u64) << unused >> unused))
    }

    /// What a fix-up puts in: a pointer if it is one, since not every runtime can relocate an integer.
    fn address(&self, fixup: Fixup) -> ConstantId {
        let (word, base) = (address_type(self.module), self.symbol(fixup.symbol));
        if fixup.minus.is_some() || Type::int(8 * fixup.size) != word {
            return self.integer(fixup);
        }
        self.expression(
            Op::GetElementPtr,
            self.module.constants[base].ty,
            &[base, self.number(word, fixup.addend)],
        )
    }

    fn integer(&self, fixup: Fixup) -> ConstantId {
        let ty = Type::int(8 * fixup.size);
        let integer = |symbol| self.expression(Op::PtrToInt, ty, &[self.symbol(symbol)]);
        let sum = self.expression(Op::Add, ty, &[integer(fixup.symbol), self.number(ty, fixup.addend)]);
        fixup.minus.map_or(sum, |minus| self.expression(Op::Sub, ty, &[sum, integer(minus)]))
    }
}
