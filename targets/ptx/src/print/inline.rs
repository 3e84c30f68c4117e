//! Inline PTX: its operands go through registers of the kinds that its constraints ask for.

use bstr::ByteSlice;
use outrigger_codegen::inline_asm::{self, Constraints, Role};
use outrigger_ir::{InlineAsm, Op, Result, Type, Value, bail, error};
use smallvec::SmallVec;

use super::Printer;
use super::text::{At, Class, Operand, Text, Vector, emit, put};
use crate::chip;

#[derive(Clone, Copy)]
enum AssemblyOperand<'a> {
    Plain(Operand<'a>),
    Memory(At<'a>),
}

impl<'a> Printer<'a> {
    pub(super) fn inline_assembly(
        &mut self,
        call: Value,
        assembly: &InlineAsm,
        mut parts: &'a [Value],
    ) -> Result<()> {
        let (module, ty) = (self.module, self.body.ty(call));
        let constraints = Constraints::of(module, self.body, call, assembly)?;
        // Nothing here reads the text, so only the front end knows which version it was written for.
        let features = module.text_attribute(self.function, "target-features").unwrap_or_default();
        self.printed.version = self.printed.version.max(chip::version_among(features.split(',')));

        // No braces go around it: one statement may use a register that another has declared.
        let several = constraints.operands.iter().filter(|it| matches!(it.role, Role::Result(_))).count() > 1;
        let (mut operands, mut results) = (Vec::<AssemblyOperand<'a>>::new(), Vec::new());
        for operand in &constraints.operands {
            let letters = operand.tied_to.map_or(operand.letters, |tied| constraints.operands[tied].letters);
            operands.push(match operand.role {
                Role::Result(field) => {
                    let ty = if several { module.types.member(ty, field as u64).unwrap_or(ty) } else { ty };
                    let holder = self.holder(letters, ty)?;
                    results.push((holder, ty));
                    AssemblyOperand::Plain(holder)
                }
                Role::Argument(number) => {
                    let tied = operand.tied_to.map(|tied| operands[tied]);
                    self.assembly_input(&self.body.arguments(call)[number], letters, tied)?
                }
                Role::Memory(number) => {
                    AssemblyOperand::Memory(At(self.register(self.body.arguments(call)[number]).into(), 0))
                }
                Role::Label(_) => bail!("PTX has no `asm goto`"),
            });
        }
        let unique = self.next_label();
        let special = |name: &[u8]| match name {
            b"uid" => Some(unique.to_string()),
            b"comment" => Some("//".to_owned()),
            b"private" => Some("$L__".to_owned()),
            _ => None,
        };
        put!(self.out, "\t");
        inline_asm::expand(&module.names[assembly.text], self.out, special, |number, _, out| {
            match operands.get(number) {
                Some(AssemblyOperand::Plain(operand)) => operand.put(out),
                Some(AssemblyOperand::Memory(at)) => at.put(out),
                None => bail!("this inline assembly has no operand ${number}"),
            }
            Ok(())
        })?;
        put!(self.out, "\n");
        for (holder, ty) in results {
            let count = self.piece_count(ty);
            match parts.split_off(..count) {
                Some(pieces) => self.assembly_output(holder, ty, pieces),
                None => self.assembly_output(holder, ty, &[call]),
            }
        }
        Ok(())
    }

    /// How many legal pieces a scalar or a vector has.
    fn piece_count(&self, ty: Type) -> usize {
        match ty.lanes() {
            Some(lanes) if matches!(ty.lane(), Type::HALF | Type::BFLOAT) && lanes % 2 == 0 => {
                lanes as usize / 2
            }
            Some(lanes) => lanes as usize,
            None => self.module.store_size(ty).div_ceil(8) as usize,
        }
    }

    /// A new register for a `ty`, of the kind that a constraint asks for.
    fn holder(&mut self, letters: &[u8], ty: Type) -> Result<Operand<'a>> {
        let class_of = |letter: &u8| match letter {
            b'b' => Some(Some(Class::Predicate)),
            b'c' | b'h' => Some(Some(Class::B16)),
            b'r' | b'f' => Some(Some(Class::B32)),
            b'l' | b'd' | b'N' => Some(Some(Class::B64)),
            b'q' => Some(None),
            _ => None,
        };
        let Some(class) = letters.iter().find_map(class_of) else {
            let help = "PTX has b (predicate), c and h (16 bits), r and f (32), l and d (64), q (128) and n";
            return Err(
                error!("PTX has no constraint {:?} for this operand", letters.as_bstr()).with_help(help)
            );
        };
        let bits = if ty.is_compound() { u64::MAX } else { self.module.layout().bits(ty) };
        let fits = match class {
            None => bits == 128 && !ty.is_vector(),
            Some(Class::Predicate) => ty == Type::I1,
            Some(class) if ty.is_vector() => {
                bits == class.bits().into() && ty.lane().scalar_bits() >= Some(8)
            }
            Some(_) => bits <= 64,
        };
        if !fits {
            bail!(
                "the constraint {:?} can't hold a {}",
                letters.as_bstr(),
                self.module.types.display(&self.module.names, ty)
            );
        }
        Ok(class.map(|class| self.temporary(class).into()).unwrap_or_else(|| {
            self.require("128-bit registers", chip::Since(70, 83));
            let name = Operand::Numbered("%q", self.next_label());
            put!(&mut self.printed.text, "\t.reg .b128 ", name, ";\n");
            name
        }))
    }

    fn assembly_input(
        &mut self,
        argument: &'a Value,
        letters: &[u8],
        tied: Option<AssemblyOperand<'a>>,
    ) -> Result<AssemblyOperand<'a>> {
        let (ty, pieces) = (self.body.ty(*argument), self.pieces(argument));
        if let (&[only], true) = (pieces, letters.iter().any(|letter| b"inEF".contains(letter))) {
            match self.body[only].op {
                Op::Scalar if ty == Type::I1 => {
                    return Ok(AssemblyOperand::Plain(Operand::Int(-self.immediate(only))));
                }
                Op::Scalar => return Ok(AssemblyOperand::Plain(self.typed(only))),
                Op::Global => return Ok(AssemblyOperand::Plain(self.name(only).0)),
                _ => {}
            }
        }
        let holder = match tied {
            Some(AssemblyOperand::Plain(holder)) => holder,
            _ => self.holder(letters, ty)?,
        };
        let pieces: SmallVec<[_; 8]> = pieces.iter().map(|&piece| self.bits(piece)).collect();
        match (holder, &pieces[..]) {
            (Operand::Register(register), [_, ..]) => {
                let size = self.module.store_size(ty) as u32 / pieces.len() as u32;
                let bits = if let [only] = pieces[..] { only } else { self.pack(&pieces, size) };
                emit!(
                    self,
                    ["mov", register.class().untyped()],
                    register,
                    self.resized(bits, register.class(), false)
                );
            }
            _ => emit!(self, ["mov.b128"], holder, Vector(&pieces)),
        }
        Ok(AssemblyOperand::Plain(holder))
    }

    /// Defines the `pieces` of a `ty` from the register that inline assembly left it in.
    fn assembly_output(&mut self, holder: Operand<'a>, ty: Type, pieces: &[Value]) {
        let Operand::Register(register) = holder else {
            let halves: SmallVec<[_; 2]> = pieces.iter().map(|&piece| self.own(piece)).collect();
            return emit!(self, ["mov.b128"], Vector(&halves), holder);
        };
        let bits = 8 * self.module.store_size(ty) as u32 / pieces.len() as u32;
        for (start, &piece) in (0..).step_by(bits as usize).zip(pieces) {
            let (class, mut shifted) = (self.class_of(piece), register);
            if start != 0 {
                shifted = self.temporary(register.class());
                emit!(self, ["shr", register.class().int(false)], shifted, register, start);
            }
            if class == Class::Predicate && register.class() != class {
                emit!(self, ["setp.ne", register.class().untyped()], self.own(piece), register, 0);
            } else {
                let bits = self.resized(shifted.into(), class, false);
                self.define(piece, bits);
            }
        }
    }
}
