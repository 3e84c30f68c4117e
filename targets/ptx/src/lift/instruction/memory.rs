//! Moves, addresses, loads and stores.

use outrigger_ir::kernel::{Builtin, Space};
use outrigger_ir::{Align, AtomicInfo, Flags, Instruction, Op, Result, Type, bail, error};

use super::Site;
use crate::lift::build::{Register, Term};
use crate::lift::format::{self, Format, width};
use crate::lift::globals::SPACES;
use crate::lift::scope::Symbol;
use crate::lift::syntax::Operand;

/// Whether a modifier only tells caches what to keep.
fn is_cache_hint(word: &str) -> bool {
    matches!(word, "ca" | "cg" | "cs" | "lu" | "cv" | "wb" | "wt" | "nc" | "weak" | "mmio")
        || word.starts_with("L1::")
        || word.starts_with("L2::")
}

/// What the modifiers of a load or a store say.
struct Access {
    format: Format,
    count: usize,
    space: Space,
    flags: Flags,
    atomic: Option<AtomicInfo>,
}

/// Lanes that are loaded or stored at once.
struct Run<'s> {
    lanes: Vec<Operand<'s>>,
    /// In bytes from the instruction's address.
    offset: u64,
}

impl<'s, 'b> Site<'s, 'b> {
    pub(super) fn space(&self) -> Space {
        self.choice(SPACES).unwrap_or(Space::Generic)
    }

    /// The 4 of `.v4`, or 1.
    pub(super) fn lane_count(&self) -> usize {
        self.modifier(format::lanes).unwrap_or(1)
    }

    /// The operands of an access, without a last one that is a policy for caches.
    pub(super) fn access_operands(&self) -> &'s [Operand<'s>] {
        let (operands, has_policy) = (&self.instruction.operands[..], self.has("L2::cache_hint"));
        self.ignore(is_cache_hint);
        &operands[..operands.len().saturating_sub(has_policy.into())]
    }

    pub(super) fn copy(&self) -> Result<()> {
        let (format, count, [to, from]) = (self.format()?, self.lane_count(), self.operands()?);
        let piece = |pieces: usize| {
            let bits = format.bits() / pieces as u32;
            self.need((matches!(pieces, 2 | 4) && bits >= 8).then(|| Format::of(Type::int(bits))))
        };
        match (self.lanes(to).len(), self.lanes(from).len()) {
            (0, _) | (_, 0) => bail!("a vector has at least one lane"),
            (1, pieces @ 2..) => self.give(Term::join(&self.read_lanes(from, piece(pieces)?, pieces)?)),
            (pieces @ 2.., 1) if count == 1 => {
                let (whole, ty) = (self.read(from, format)?, piece(pieces)?.ty);
                self.write_lanes(
                    to,
                    &(0..pieces as u64).map(|it| whole.piece(ty, it)).collect::<Vec<_>>(),
                    false,
                )
            }
            _ => self.write_lanes(to, &self.read_lanes(from, format, count)?, false),
        }
    }

    pub(super) fn address_space(&self) -> Result<()> {
        let (space, [_, source]) = (self.need(self.choice(SPACES))?, self.operands()?);
        if self.name() == "isspacep" {
            let arguments = [self.pointer(source, Space::Generic)?, self.builder.word(space as u32)];
            return self.give(self.builder.builtin(Builtin::PointsInto, &arguments));
        }
        let (from, to) = if self.has("to") { (Space::Generic, space) } else { (space, Space::Generic) };
        self.give(self.pointer(source, from)?.to_space(to.pointer()).to(self.int_format()?.ty))
    }

    fn access(&self) -> Result<Access> {
        let flags = if self.has("volatile") { Flags::VOLATILE } else { Flags::empty() };
        let atomic = self.ordering().map(|ordering| self.ordered(ordering));
        Ok(Access { format: self.format()?, count: self.lane_count(), space: self.space(), flags, atomic })
    }

    /// The memory of a lane that is `_` isn't touched, so the others then go one by one.
    fn runs(&self, access: &Access, operand: &Operand<'s>) -> Result<Vec<Run<'s>>> {
        let lanes = self.counted_lanes(operand, access.count)?;
        let is_used = |lane: &Operand<'_>| !matches!(lane, Operand::Sink);
        if lanes.iter().all(is_used) {
            return Ok(vec![Run { lanes, offset: 0 }]);
        }
        let used = (0..).zip(lanes).filter(|(_, lane)| is_used(lane));
        Ok(used
            .map(|(index, lane)| Run { lanes: vec![lane], offset: index * access.format.bytes() })
            .collect())
    }

    /// The register of the scalar parameter that `address` names, and the bit at which `run` starts in it.
    fn parameter(
        &self,
        access: &Access,
        address: &Operand<'_>,
        run: &Run<'_>,
    ) -> Result<Option<(Register, u64)>> {
        let Some((name, offset)) = address.as_named_address() else { return Ok(None) };
        let Some(Symbol::Parameter(register)) = self.function.find(name) else { return Ok(None) };
        let bits = access.format.bits() * access.count as u32;
        let last = i64::from(width(register.ty) / 8) - i64::from(bits / 8);
        if !(0..=last).contains(&offset) || access.format.bits() < 8 {
            bail!("this access is outside `{name}`, which has {} bits", width(register.ty));
        }
        Ok(Some((register, 8 * (offset as u64 + run.offset))))
    }

    /// Emits the load or the store of `run`. An atomic one is of one integer.
    fn transfer(&self, access: &Access, run: &Run<'_>, record: Instruction, atomic: Op) -> Term<'b> {
        // The whole vector has to be aligned, whichever lanes are used.
        let size = access.format.bytes() * access.count as u64;
        let align = Align::new(1 << (size | run.offset).trailing_zeros()).unwrap_or(Align::ONE);
        let record = record.with_align(align).with_flags(access.flags);
        let Some(info) = access.atomic else { return self.builder.emit(record) };
        let info = self.builder.body().add_atomic(info);
        self.builder.emit(Instruction { op: atomic, ..record }.with_payload(info))
    }

    fn vector_type(&self, format: Format, count: usize) -> Result<Type> {
        self.need(Type::vector(format.whole(), count as u32))
    }

    pub(super) fn load(&self) -> Result<()> {
        let [to, address] = self.access_operands() else { bail!("a load takes a register and an address") };
        let access = self.access()?;
        let (runs, lane) = (self.runs(&access, to)?, access.format.whole());
        // All is read before anything is set, since a lane may be the register that holds the address.
        let loaded =
            runs.iter().map(|run| self.load_run(&access, address, run)).collect::<Result<Vec<_>>>()?;
        for (run, whole) in runs.iter().zip(loaded) {
            for (index, to) in (0..).zip(&run.lanes) {
                let value = match whole.ty.is_vector() {
                    true => self.builder.op(Op::ExtractElement, lane, [whole, self.builder.word(index)]),
                    false => whole.piece(lane, index.into()),
                };
                self.write(to, value, access.format.is_signed())?;
            }
        }
        Ok(())
    }

    fn load_run(&self, access: &Access, address: &Operand<'_>, run: &Run<'_>) -> Result<Term<'b>> {
        if let Some((register, start)) = self.parameter(access, address, run)? {
            return Ok(self.builder.read(register).bits() >> start);
        }
        let ty = match run.lanes.len() {
            1 => access.format.whole(),
            count if access.atomic.is_some() => Type::int(access.format.bits() * count as u32),
            count => self.vector_type(access.format, count)?,
        };
        let pointer = self.address(address, access.space)?.offset(run.offset as i64);
        Ok(self.transfer(access, run, pointer.loading(ty), Op::AtomicLoad))
    }

    pub(super) fn store(&self) -> Result<()> {
        let [address, from] = self.access_operands() else { bail!("a store takes an address and a value") };
        let access = self.access()?;
        self.runs(&access, from)?.iter().try_for_each(|run| self.store_run(&access, address, run))
    }

    fn store_run(&self, access: &Access, address: &Operand<'_>, run: &Run<'_>) -> Result<()> {
        let lanes =
            run.lanes.iter().map(|lane| self.read(lane, access.format)).collect::<Result<Vec<_>>>()?;
        if let Some((register, start)) = self.parameter(access, address, run)? {
            let (new, old) = (Term::join(&lanes).bits(), self.builder.read(register).bits());
            let kept = || old & !((!new.like(0)).to(old.ty) << start);
            self.builder
                .write(register, if new.ty == old.ty { new } else { kept() | new.to(old.ty) << start });
            return Ok(());
        }
        let whole = if lanes.len() == 1 || access.atomic.is_some() {
            Term::join(&lanes)
        } else {
            self.vector(&lanes)?
        };
        let pointer = self.address(address, access.space)?.offset(run.offset as i64);
        self.transfer(access, run, pointer.storing(whole), Op::AtomicStore);
        Ok(())
    }

    fn vector(&self, lanes: &[Term<'b>]) -> Result<Term<'b>> {
        let empty = self.builder.op(Op::Poison, self.vector_type(Format::of(lanes[0].ty), lanes.len())?, []);
        let insert =
            |all: Term<'b>, (index, &lane)| all.ternary(Op::InsertElement, lane, self.builder.word(index));
        Ok((0..).zip(lanes).fold(empty, insert))
    }

    /// `cp.async` copies at once, so there is never anything to wait for.
    pub(super) fn copy_memory(&self) -> Result<()> {
        self.need(self.one_of(&["async"]))?;
        if self.one_of(&["commit_group", "wait_group", "wait_all"]).is_some() {
            return Ok(());
        }
        let [to, from, size, rest @ ..] = self.access_operands() else { return Err(self.unknown()) };
        let (to, from, size) =
            (self.address(to, self.space())?, self.address(from, self.space())?, self.immediate(size)?);
        let align = Align::new(size).ok_or_else(|| error!("`cp.async` can't copy {size} bytes"))?;
        let bulk = |op, operands: [Term<'b>; 3]| {
            self.builder.emit(Instruction::new(op, Type::VOID, operands.map(|it| it.value)).with_align(align))
        };
        let mut length = self.builder.word(size as u32);
        if let [limit] = rest {
            bulk(Op::MemSet, [to, self.builder.constant(Type::I8, 0), length]);
            length = match self.read(limit, Format::PREDICATE) {
                Ok(skips) if !matches!(limit, Operand::Constant(_)) => skips.choose(0, length),
                _ => self.read(limit, Format::B32)?.at_most(length),
            };
        }
        bulk(Op::MemCpy, [to, from, length]);
        Ok(())
    }

    pub(super) fn stack(&self) -> Result<()> {
        let (builder, format) = (self.builder, self.int_format()?);
        let address = match (self.name(), &self.instruction.operands[..]) {
            ("stacksave", [_]) => builder.op(Op::StackSave, Type::PTR, []),
            ("stackrestore", [saved]) => {
                builder.op(
                    Op::StackRestore,
                    Type::VOID,
                    [self.pointer(saved, Space::Private)?.to_space(Type::PTR)],
                );
                return Ok(());
            }
            ("alloca", [_, size, alignment @ ..]) => {
                let alignment = alignment.first().map_or(Ok(8), |it| self.immediate(it))?;
                let align = Align::new(alignment).ok_or_else(|| error!("{alignment} is no alignment"))?;
                let record = Instruction::new(Op::Alloca, Type::PTR, [self.read(size, format)?.value]);
                builder.emit(record.with_type_payload(Type::I8).with_align(align))
            }
            _ => return Err(self.unknown()),
        };
        self.give(address.to_space(Space::Private.pointer()).to(format.ty))
    }
}
