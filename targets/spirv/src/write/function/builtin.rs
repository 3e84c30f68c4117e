//! Calls that stand for instructions: OpenCL's built-ins, and specialization constants.

use outrigger_ir::{GlobalId, Result, Type, Value, error};
use smallvec::SmallVec;
use spirv::{BuiltIn, Capability, Decoration, ImageOperands, Op};

use super::{Item, Writer};
use crate::backend::Role;
use crate::builtin::{self, Builtin, Emitter, Instruction, Operand, Operation};
use crate::grammar::{self, Category, Entry, Expected, Kind};
use crate::module::{Id, Version};
use crate::write::storage::{GENERIC, GLOBAL, LOCAL, PRIVATE, Typed};
use crate::write::stream::Key;

/// What a built-in computes with.
#[derive(Clone, Copy)]
pub(super) enum Term {
    Argument(Value),
    Number(Type, u64),
    Made(Item),
}

fn is_atomic(op: Op) -> bool {
    grammar::instruction(op).name.starts_with("Atomic")
}

impl Writer<'_> {
    pub(super) fn want_for_call(&mut self, call: Value) {
        let Some(callee) = self.body[self.body.callee(call)].as_global() else { return };
        for (index, &argument) in self.body.arguments(call).iter().enumerate() {
            let wishes = match self.context.role(callee) {
                Some(Role::Builtin(builtin)) => (builtin.pointee(index), builtin.handle(index)),
                _ => (None, self.context.handles.get(callee, index)),
            };
            match wishes {
                _ if !self.body.ty(argument).is_pointer() => {}
                (Some(pointee), _) => self.want(argument, pointee),
                (_, Some(handle)) => drop(self.scratch.handles.insert(argument, handle)),
                _ => {}
            }
        }
    }

    pub(super) fn call_builtin(&mut self, role: &Role, function: GlobalId, call: Value) -> Item {
        let (body, ty) = (self.body, self.body.ty(call));
        let is_legal = |ty| self.context.is_legal(self.module, ty);
        let has_legal_types = is_legal(ty) && body.arguments(call).iter().all(|&it| is_legal(body.ty(it)));
        match (role, body.arguments(call)) {
            (Role::Refused(error), _) => self.fail(error.clone()),
            (Role::Builtin(builtin), &[format, ..])
                if builtin.is_printf()
                    && has_legal_types
                    && ty == Type::I32
                    && body.ty(format).is_pointer() =>
            {
                self.printf(call).unwrap_or_else(|error| self.fail(error))
            }
            (Role::Builtin(builtin), _)
                if has_legal_types && !builtin.is_printf() && builtin.result() == ty =>
            {
                self.expand(builtin, call).unwrap_or_else(|error| self.fail(error))
            }
            (Role::Specialization, &[number, default])
                if let (Some(number), Some(bits)) = (body[number].as_scalar(), body[default].as_scalar())
                    && has_legal_types
                    && ty.scalar_bits().is_some() =>
            {
                Item { id: self.share(Key::Specialization(number as u32, ty, bits)), typed: ty.into() }
            }
            (Role::SpecializedComposite, members) if has_legal_types && self.are_members(ty, members) => {
                self.construct(ty.into(), members)
            }
            (Role::Exit, _) if self.is_kernel => {
                self.leave_within_block();
                Item::NONE
            }
            (Role::Exit, _) => self
                .fail(error!("in SPIR-V only a kernel can end its thread").with_help("inline this function")),
            _ => self.fail(error!(
                "this call of @{} has operands that it can't have",
                self.module.name_of(function)
            )),
        }
    }

    fn are_members(&self, ty: Type, members: &[Value]) -> bool {
        let types = &self.module.types;
        types.member_count(ty) == Some(members.len() as u64)
            && (0..)
                .zip(members)
                .all(|(index, &member)| types.member(ty, index) == Some(self.body.ty(member)))
    }

    fn expand(&mut self, builtin: &Builtin, call: Value) -> Result<Item> {
        let (body, arguments) = (self.body, self.body.arguments(call));
        let types: SmallVec<[Type; 8]> = arguments.iter().map(|&argument| body.ty(argument)).collect();
        let term = |(index, &argument): (usize, &Value)| match builtin.handle(index) {
            Some(handle) => {
                Term::Made(Item { id: self.typed(argument, handle.into()), typed: handle.into() })
            }
            None => Term::Argument(argument),
        };
        let terms: SmallVec<[Term; 8]> = arguments.iter().enumerate().map(term).collect();
        Ok(builtin.emit(self, &terms, &types)?.map_or(Item::NONE, |result| self.term(result)))
    }

    fn term(&mut self, term: Term) -> Item {
        match term {
            Term::Argument(value) => self.item(value),
            Term::Number(ty, bits) => Item { id: self.number(ty, bits), typed: ty.into() },
            Term::Made(item) => item,
        }
    }

    fn operand(&mut self, operand: Operand<Term>) -> u32 {
        match operand {
            Operand::Literal(word) => word,
            Operand::Id(Term::Argument(value)) => self.plain(value),
            Operand::Id(term) => self.term(term).id,
            Operand::Pointer(term, pointee) => {
                let (item, pointee) = (self.term(term), self.context.stored(self.module, pointee));
                // A built-in may mean the space that the IR names, unless that names none.
                let own = match term {
                    Term::Argument(value) if self.body.ty(value) != Type::PTR => {
                        self.context.plain(self.body.ty(value))
                    }
                    _ => item.typed,
                };
                self.convert(item, own.to(pointee)).id
            }
        }
    }

    /// The type of a result, which old front ends give as a pointer even if it is a handle.
    fn result_type(&self, operation: Operation, ty: Type) -> Typed {
        use Op::*;
        let kind = match operation {
            _ if !ty.is_pointer() => return ty.into(),
            Operation::Core(ConstantSampler) => "Sampler",
            Operation::Core(GroupAsyncCopy) => "Event",
            Operation::Core(
                ReserveReadPipePackets
                | ReserveWritePipePackets
                | GroupReserveReadPipePackets
                | GroupReserveWritePipePackets,
            ) => "ReserveId",
            Operation::Core(GenericCastToPtrExplicit) if ty == Type::PTR => {
                return Typed::pointer(PRIVATE, Type::I8);
            }
            _ => return self.context.plain(ty),
        };
        builtin::handle(self.module, kind, &[]).into()
    }

    fn need(&mut self, entry: Option<&Entry>) -> Result<()> {
        let entry = entry.ok_or_else(builtin::malformed)?;
        self.out.requirements.entry(&self.context.allowed, entry)
    }

    /// Adds what `op` needs, with the enumerants among its operands.
    fn need_for(&mut self, op: Op, ty: Type, operands: &[u32]) -> Result<()> {
        use Capability::*;
        let by_width = |choices: [Capability; 3]| {
            choices.get(ty.scalar_bits()?.ilog2().checked_sub(4)? as usize).copied()
        };
        let entry = grammar::instruction(op);
        let by_type = match op {
            Op::AtomicFAddEXT => by_width([AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT]),
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => {
                by_width([AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT])
            }
            _ => (is_atomic(op) && ty.scalar_bits() == Some(64)).then_some(Int64Atomics),
        };
        by_type.into_iter().for_each(|capability| self.require(capability));
        let results = if entry.results().1 { 2 } else { 0 };
        let mut expected = Expected::new(entry.operands.get(results..).unwrap_or_default());
        for &word in operands {
            let kind = expected.take().ok_or_else(builtin::malformed)?;
            match kind.category() {
                Category::Value(_) => self.need(kind.enumerant(word))?,
                Category::Mask(_) => {
                    grammar::bits(word).try_for_each(|bit| self.need(kind.enumerant(bit)))?
                }
                _ => {}
            }
            expected.choose(kind, word);
        }
        if expected.required().is_some() {
            return Err(builtin::malformed());
        }
        self.need(Some(entry))
    }

    /// Adds an instruction, with a result if it has one.
    fn any_instruction(&mut self, op: Op, typed: Typed, operands: &[u32]) -> Item {
        let (start, item) = match grammar::instruction(op).results().1 {
            true => self.begin(typed),
            false => (self.out.code.begin(&[]), Item::NONE),
        };
        self.out.code.words.extend_from_slice(operands);
        self.end(op, start);
        item
    }

    fn atomic_builtin(&mut self, op: Op, result: Type, operands: &[Operand<Term>]) -> Result<Item> {
        let (Some(pointer), Some(last)) =
            (operands.first().and_then(|it| it.id()), operands.last().and_then(|it| it.id()))
        else {
            return Err(builtin::malformed());
        };
        let accessed = match op {
            Op::AtomicStore => self.term(last).typed.ty,
            Op::AtomicFlagTestAndSet | Op::AtomicFlagClear => Type::I32,
            _ => result,
        };
        let pointer = self.term(pointer);
        let pointer = self.convert(pointer, pointer.typed.to(accessed));
        let rest: SmallVec<[Id; 6]> = operands[1..].iter().map(|&operand| self.operand(operand)).collect();
        let with = |pointer: Item| [&[pointer.id], &rest[..]].concat();
        self.need_for(op, accessed, &with(pointer))?;
        let access = |writer: &mut Self, pointer| writer.any_instruction(op, result.into(), &with(pointer));
        Ok(self.in_own_space(pointer, &[GLOBAL, LOCAL], access))
    }

    /// Whether an instruction may be about another level of an image than the first.
    fn leaves_base_level(&self, op: Op, operands: &[Operand<Term>]) -> bool {
        let level = match (op, operands) {
            (Op::ImageQueryLevels, _) => return true,
            (Op::ImageQuerySizeLod, &[_, level]) => level,
            (Op::ImageSampleExplicitLod | Op::ImageWrite, _) => match *operands {
                [.., Operand::Literal(mask), _, _] if mask & ImageOperands::GRAD.bits() != 0 => return true,
                [.., Operand::Literal(mask), level] if mask & ImageOperands::LOD.bits() != 0 => level,
                _ => return false,
            },
            _ => return false,
        };
        level.id().and_then(|level| self.known(level)) != Some(0)
    }

    fn read_variable(&mut self, variable: BuiltIn, ty: Type, lane: Option<Operand<Term>>) -> Result<Item> {
        let whole = lane.map_or(Some(ty), |_| Type::vector(ty, 3)).ok_or_else(builtin::malformed)?;
        let loaded = self.input(variable, whole);
        let Some(lane) = lane else { return Ok(loaded) };
        let op =
            if matches!(lane, Operand::Literal(_)) { Op::CompositeExtract } else { Op::VectorExtractDynamic };
        let lane = self.operand(lane);
        Ok(self.emit(op, ty, &[loaded.id, lane]))
    }

    /// Loads a built-in variable.
    pub(super) fn input(&mut self, variable: BuiltIn, ty: Type) -> Item {
        if let Err(error) = self.need(Kind::BuiltIn.enumerant(variable as u32)) {
            return self.fail(error);
        }
        let variable = self.share(Key::Input(variable, ty));
        self.emit(Op::Load, ty, &[variable])
    }
}

impl Emitter for Writer<'_> {
    type Id = Term;

    fn constant(&mut self, ty: Type, bits: u64) -> Result<Term> {
        let width = ty.lane().scalar_bits().ok_or_else(builtin::malformed)?;
        Ok(Term::Number(ty, bits & u64::MAX >> 64u32.saturating_sub(width)))
    }

    fn known(&self, term: Term) -> Option<u64> {
        match term {
            Term::Argument(value) => self.body[value].as_scalar(),
            Term::Number(ty, bits) => (!ty.is_vector()).then_some(bits),
            Term::Made(_) => None,
        }
    }

    fn allows(&self, version: Version) -> bool {
        version <= self.context.allowed.highest
    }

    fn store_unless(&mut self, skips: Term, pointer: Operand<Term>, value: Term) -> Result<()> {
        let [skips, pointer, value] =
            [Operand::Id(skips), pointer, Operand::Id(value)].map(|it| self.operand(it));
        let [storing, end] = [self.fresh(), self.fresh()];
        self.out.code.push(Op::BranchConditional, &[skips, end, storing]);
        self.place_label(storing);
        self.out.code.push(Op::Store, &[pointer, value]);
        self.out.code.push(Op::Branch, &[end]);
        self.place_label(end);
        Ok(())
    }

    fn emit(&mut self, instruction: Instruction<Term>) -> Result<Term> {
        let Instruction { operation, result, ref operands, rounding, saturated } = instruction;
        let typed = self.result_type(operation, result);
        let (op, mut words) = match operation {
            Operation::Variable(variable) => {
                return self.read_variable(variable, result, operands.first().copied()).map(Term::Made);
            }
            Operation::Core(op) if is_atomic(op) => {
                return self.atomic_builtin(op, result, operands).map(Term::Made);
            }
            Operation::Core(op) => (op, SmallVec::<[Id; 8]>::new()),
            Operation::Extended(number) => (Op::ExtInst, [self.share(Key::OpenCl), number as u32][..].into()),
        };
        words.extend(operands.iter().map(|&operand| self.operand(operand)));
        if let (Op::GenericCastToPtrExplicit | Op::GenericPtrMemSemantics, Some(Term::Argument(pointer))) =
            (op, operands.first().and_then(|it| it.id()))
        {
            words[0] = self.typed(pointer, Typed::pointer(GENERIC, Type::I8));
        }
        if op != Op::ExtInst {
            self.need_for(op, result, &words)?;
        }
        if self.leaves_base_level(op, operands) {
            self.require(Capability::ImageMipmap);
        }
        let item = match (op, &words[..]) {
            (Op::ConstantSampler, &[addressing, normalized, filter]) => {
                let modes = [addressing, normalized, filter].map(|mode| mode as u8);
                Item { id: self.share(Key::Sampler(typed.ty, modes)), typed }
            }
            _ => self.any_instruction(op, typed, &words),
        };
        if let Some(rounding) = rounding {
            self.decorate(item.id, Decoration::FPRoundingMode, &[rounding as u32]);
        }
        if saturated {
            self.decorate(item.id, Decoration::SaturatedConversion, &[]);
        }
        Ok(Term::Made(item))
    }
}
