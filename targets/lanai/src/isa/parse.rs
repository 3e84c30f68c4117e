//! Reads Lanai instructions from assembly text, choosing the encodings that `llvm-mc` chooses.

use outrigger_codegen::assembly::{Assembler, Cursor, Expression};
use outrigger_ir::{Result, bail};

use super::{Access, AluOp, Condition, CountOp, Indexing, Instruction, Register, RelocationKind};

/// An instruction, and what a relocation has to put into it.
type Parsed = (Instruction, Option<(RelocationKind, Expression)>);

/// The relocation of `hi(…)` or `lo(…)`.
pub(super) fn half(name: &[u8]) -> Option<RelocationKind> {
    let halves = [(b"hi", RelocationKind::High16), (b"lo", RelocationKind::Low16)];
    halves.into_iter().find(|half| name.eq_ignore_ascii_case(half.0)).map(|half| half.1)
}

fn condition(name: &[u8]) -> Option<Condition> {
    match name {
        b"hi" => Some(Condition::UnsignedGreater),
        b"ls" => Some(Condition::UnsignedLessOrEqual),
        b"cc" => Some(Condition::UnsignedLess),
        b"cs" => Some(Condition::UnsignedGreaterOrEqual),
        _ => Condition::from_name(name),
    }
}

pub(super) fn instruction(mnemonic: &[u8], assembler: &mut Assembler<'_>) -> Result<()> {
    let Some(parsed) = Operands(assembler).of(mnemonic) else {
        bail!("unknown instruction `{}`", mnemonic.escape_ascii());
    };
    let (instruction, relocation) = parsed?;
    let word = if relocation.is_some() { instruction.encode_for_relocation() } else { instruction.encode() };
    assembler.emit_instruction(&word.to_be_bytes(), relocation.map(|(kind, value)| (kind as u8, value)))
}

/// An operand that is not a register.
enum Constant {
    Number(u32),
    /// `hi(…)` or `lo(…)`.
    Half(RelocationKind, Expression),
    Address(Expression),
}

struct Operands<'a, 'b>(&'a mut Assembler<'b>);

impl Operands<'_, '_> {
    fn of(&mut self, mnemonic: &[u8]) -> Option<Result<Parsed>> {
        // With a lone register, `st` means "set if true".
        let mut ahead = self.0.cursor;
        let lone_register = take_register(&mut ahead).is_some() && ahead.at_statement_end();
        let access = Access::from_name(if mnemonic == b"uld" { b"ld" } else { mnemonic });
        if let Some(access) = access.filter(|_| !lone_register) {
            return Some(self.memory(access));
        }
        let mut parts = mnemonic.splitn(3, |&byte| byte == b'.');
        let (stem, first, second) = (parts.next()?, parts.next(), parts.next());
        if let Some(op) = AluOp::from_name(stem) {
            let (set_flags, name) = match (first, second) {
                (Some(b"f"), name) => (true, name),
                (name, None) => (false, name),
                _ => return None,
            };
            return Some(self.alu(op, set_flags, name.map_or(Some(Condition::True), condition)?));
        }
        Some(match (stem, first, second) {
            (b"nop", None, _) => Ok((Instruction::NOP, None)),
            (b"mov", None, _) => self.mov(),
            (b"sel", Some(name), None) => self.select(condition(name)?),
            ([b'b', name @ ..], None, _) => self.branch(condition(name)?),
            ([b'b', name @ ..], Some(b"r"), None) => self.branch_relative(condition(name)?),
            ([b's', name @ ..], None, _) => {
                let condition = condition(name)?;
                self.register()
                    .map(|destination| (Instruction::SetCondition { condition, destination }, None))
            }
            (_, None, _) => self.count(CountOp::from_name(stem)?),
            _ => return None,
        })
    }

    fn register(&mut self) -> Result<Register> {
        take_register(&mut self.0.cursor).ok_or_else(|| self.0.cursor.error("expected a register"))
    }

    fn next_register(&mut self) -> Result<Register> {
        self.0.cursor.expect(",")?;
        self.register()
    }

    fn constant(&mut self) -> Result<Constant> {
        let (start, mut ahead) = (self.0.cursor, self.0.cursor);
        if let Some(kind) = ahead.word().and_then(half).filter(|_| ahead.eat("(")) {
            self.0.cursor = ahead;
            let value = self.0.expression()?;
            self.0.cursor.expect(")")?;
            return Ok(Constant::Half(kind, value));
        }
        if start.peek() == b'%' {
            return Err(start.error("expected a constant, or one of the registers `%r0` to `%r31`"));
        }
        let value = self.0.expression()?;
        match value.constant() {
            Some(number @ -0x8000_0000..=0xffff_ffff) => Ok(Constant::Number(number as u32)),
            Some(_) => Err(start.error("this constant has more than 32 bits")),
            None => Ok(Constant::Address(value)),
        }
    }

    fn alu(&mut self, op: AluOp, set_flags: bool, condition: Condition) -> Result<Parsed> {
        // llc prints `0x0` for `r0` where it makes the offset of a distant stack slot.
        let left = if self.0.cursor.eat("0x0") { Register::ZERO } else { self.register()? };
        self.0.cursor.expect(",")?;
        let start = self.0.cursor;
        if let Some(right) = take_register(&mut self.0.cursor) {
            let destination = self.next_register()?;
            return Ok((Instruction::Alu { op, destination, left, right, condition, set_flags }, None));
        }
        let (constant, destination) = (self.constant()?, self.next_register()?);
        let (problem, help) = match constant {
            _ if condition != Condition::True => {
                ("an instruction with a constant can't have a condition", IN_REGISTER)
            }
            Constant::Number(value) => {
                match Instruction::alu_constant(op, destination, left, value, set_flags) {
                    Some(instruction) => return Ok((instruction, None)),
                    None if op.is_shift() => ("this shift is out of range", "shift by -31 to 31"),
                    None => ("this constant doesn't fit in one half of a word", IN_REGISTER),
                }
            }
            Constant::Half(kind, value) if !op.is_shift() => {
                return Ok(with_half(op, destination, left, set_flags, kind, value));
            }
            _ => ("this operand can't hold an address", "use `mov hi(…)` and `or lo(…)`"),
        };
        Err(start.error(problem).with_help(help))
    }

    fn mov(&mut self) -> Result<Parsed> {
        let start = self.0.cursor;
        if let Some(source) = take_register(&mut self.0.cursor) {
            return Ok((Instruction::copy(self.next_register()?, source), None));
        }
        let (constant, destination) = (self.constant()?, self.next_register()?);
        match constant {
            Constant::Number(value) => Instruction::constant(destination, value)
                .map(|instruction| (instruction, None))
                .ok_or_else(|| {
                    start
                        .error("no one instruction makes this constant")
                        .with_help("use `mov hi(…)` and `or lo(…)`")
                }),
            Constant::Half(kind, value) => {
                Ok(with_half(AluOp::Add, destination, Register::ZERO, false, kind, value))
            }
            Constant::Address(value) => Ok((
                Instruction::LoadConstant { destination, constant: 0 },
                Some((RelocationKind::Address21, value)),
            )),
        }
    }

    fn select(&mut self, condition: Condition) -> Result<Parsed> {
        let (if_true, if_false, destination) =
            (self.register()?, self.next_register()?, self.next_register()?);
        Ok((Instruction::Select { condition, destination, if_true, if_false }, None))
    }

    fn count(&mut self, op: CountOp) -> Result<Parsed> {
        let (source, destination) = (self.register()?, self.next_register()?);
        Ok((Instruction::Count { op, destination, source, set_flags: false }, None))
    }

    fn branch(&mut self, condition: Condition) -> Result<Parsed> {
        let Some(target) = take_register(&mut self.0.cursor) else {
            let target = self.0.expression()?;
            return Ok((
                Instruction::Branch { condition, address: 0 },
                Some((RelocationKind::Branch25, target)),
            ));
        };
        let (left, right) =
            if condition == Condition::True { (Register::ZERO, target) } else { (target, Register::ZERO) };
        Ok((
            Instruction::Alu {
                op: AluOp::Or,
                destination: Register::PC,
                left,
                right,
                condition,
                set_flags: false,
            },
            None,
        ))
    }

    fn branch_relative(&mut self, condition: Condition) -> Result<Parsed> {
        let start = self.0.cursor;
        let offset = i16::try_from(self.0.number()?).ok().filter(|offset| offset % 4 == 0);
        let offset = offset.ok_or_else(|| start.error("expected a multiple of 4 that fits in 16 bits"))?;
        Ok((Instruction::BranchRelative { condition, base: Register::ZERO, offset }, None))
    }

    fn memory(&mut self, access: Access) -> Result<Parsed> {
        let stored = access.is_store().then(|| self.register()).transpose()?;
        if stored.is_some() {
            self.0.cursor.expect(",")?;
        }
        let start = self.0.cursor;
        let address = self.address(access)?;
        let register = stored.map_or_else(|| self.next_register(), Ok)?;
        let absolute = |address| Instruction::MemoryAbsolute { store: access.is_store(), register, address };
        let relative = |base, offset: u32, indexing| {
            let (low, high) = access.offsets().into_inner();
            let out_of_range = || start.error(format!("an offset must be from {low} to {high} here"));
            Instruction::memory(access, register, base, offset as i32, indexing).ok_or_else(out_of_range)
        };
        Ok(match address {
            Address::Indexed(base, op, index, indexing) => {
                (Instruction::MemoryIndexed { access, register, base, op, index, indexing }, None)
            }
            Address::Offset(base, Constant::Number(offset), indexing) => {
                (relative(base, offset, indexing)?, None)
            }
            Address::Offset(base, Constant::Half(kind @ RelocationKind::Low16, value), indexing)
                if access.size() == 4 =>
            {
                (relative(base, 0, indexing)?, Some((kind, value)))
            }
            Address::Absolute(Constant::Address(value)) if access.size() == 4 => {
                (absolute(0), Some((RelocationKind::Address21, value)))
            }
            Address::Absolute(Constant::Number(address)) => {
                match RelocationKind::WordAddress21.check(address) {
                    Ok(()) if access.size() == 4 => (absolute(address), None),
                    _ => (relative(Register::ZERO, address, Indexing::Offset)?, None),
                }
            }
            _ => return Err(start.error("this access can't hold such an address").with_help(IN_REGISTER)),
        })
    }

    /// `OFFSET[BASE]`, `[BASE OP INDEX]` or `[ADDRESS]`. A `*`, `++` or `--` beside the base updates it.
    fn address(&mut self, access: Access) -> Result<Address> {
        let offset = (self.0.cursor.peek() != b'[').then(|| self.constant()).transpose()?;
        self.0.cursor.expect("[")?;
        let mut ahead = self.0.cursor;
        let before = take_update(&mut ahead);
        let address = if let Some(base) = take_register(&mut ahead) {
            self.0.cursor = ahead;
            let (indexing, step) = match before {
                Some(step) => (Indexing::PreUpdate, step),
                None => take_update(&mut self.0.cursor)
                    .map_or((Indexing::Offset, 0), |step| (Indexing::PostUpdate, step)),
            };
            let start = self.0.cursor;
            match (offset, self.0.cursor.word()) {
                (None, None) => {
                    Address::Offset(base, Constant::Number((step * access.size() as i32) as u32), indexing)
                }
                (Some(offset), None) if step == 0 => Address::Offset(base, offset, indexing),
                (None, Some(name)) if step == 0 => {
                    let op =
                        AluOp::from_name(name).ok_or_else(|| start.error("expected an operation or `]`"))?;
                    Address::Indexed(base, op, self.register()?, indexing)
                }
                _ => {
                    return Err(
                        start.error("an address takes only one of an offset, an index, `++` and `--`")
                    );
                }
            }
        } else if offset.is_none() {
            Address::Absolute(self.constant()?)
        } else {
            return Err(ahead.error("expected a register"));
        };
        self.0.cursor.expect("]")?;
        Ok(address)
    }
}

const IN_REGISTER: &str = "put it in a register first";

enum Address {
    Offset(Register, Constant, Indexing),
    Indexed(Register, AluOp, Register, Indexing),
    Absolute(Constant),
}

fn with_half(
    op: AluOp,
    destination: Register,
    source: Register,
    set_flags: bool,
    kind: RelocationKind,
    value: Expression,
) -> Parsed {
    let high = kind == RelocationKind::High16;
    (Instruction::AluConstant { op, destination, source, constant: 0, high, set_flags }, Some((kind, value)))
}

/// Moves past a register, with or without `%`, if one comes next.
fn take_register(cursor: &mut Cursor<'_>) -> Option<Register> {
    let mut ahead = *cursor;
    ahead.eat("%");
    Register::from_name(ahead.word()?).inspect(|_| *cursor = ahead)
}

/// Moves past a mark of update. Returns its step in items, or zero if the offset gives it.
fn take_update(cursor: &mut Cursor<'_>) -> Option<i32> {
    [("*", 0), ("++", 1), ("--", -1)].into_iter().find(|(mark, _)| cursor.eat(mark)).map(|(_, step)| step)
}
