//! One function's block: the sweep over its records, and its values and blocks by number.

use std::cell::RefCell;

use outrigger_ir::{
    Block, Body, Bundle, Error, GlobalId, Instruction, Module, Op, Result, Type, Value, bail, error,
};

use super::Input;
use super::constants::{ConstantBlock, ConstantScratch, Slot};
use super::metadata::Numbering;
use super::notes::Kept;
use super::record::{Operands, unknown};
use super::stream::{Buffer, Entry, Place, Stream};
use crate::bitcode::codes::block;

/// Memory that a thread uses for one function after another.
#[derive(Default)]
pub(super) struct Scratch {
    /// By number, the body's record for each value: the module's values, then the function's. Those that the
    /// function has not named yet are `Value::NONE`.
    values: Vec<Value>,
    /// The numbers of the module's values that have a record, so that no function pays for the others.
    imported: Vec<u32>,
    constants: ConstantScratch,
    pub(super) operands: Vec<Value>,
    pub(super) incoming: Vec<(Value, Block)>,
    successors: Vec<Block>,
    pub(super) numbers: Vec<u32>,
    /// The bundles for the next call, and all their operands.
    pub(super) bundles: Vec<Bundle>,
    pub(super) bundled: Vec<Value>,
}

thread_local! {
    static SCRATCH: RefCell<(Scratch, Buffer)> = RefCell::default();
}

pub(super) struct FunctionReader<'a> {
    pub(super) input: &'a Input,
    pub(super) module: &'a Module,
    pub(super) body: &'a mut Body,
    pub(super) scratch: &'a mut Scratch,
    pub(super) metadata: Numbering,
    /// Only in a lossless read.
    pub(super) kept: Option<&'a mut Kept>,
    /// The number of the next value.
    pub(super) next: u32,
    /// No value can have this number, as the block is too short to define so many.
    limit: usize,
    /// How many values have been used and not defined.
    unresolved: u32,
    block: Block,
    /// How many instructions have been read.
    pub(super) count: u32,
    /// The last instruction with a debug location.
    pub(super) located: Option<u32>,
}

/// Replaces what `body` holds with the body of `function`.
pub(super) fn read(
    input: &Input,
    module: &Module,
    function: GlobalId,
    body: &mut Body,
    kept: Option<&mut Kept>,
) -> Result<()> {
    let (Some(Some(encoded)), Some(ty)) =
        (input.bodies.get(function.0 as usize), module.function_type(function))
    else {
        bail!("the bitcode has no body for this function");
    };
    SCRATCH.with_borrow_mut(|(scratch, operands)| {
        let mut stream = input.open(encoded.place);
        body.clear(&ty.parameters);
        scratch.successors.clear();
        scratch.bundles.clear();
        scratch.bundled.clear();
        scratch.values.resize(input.values.len(), Value::NONE);
        scratch.values.extend(body.values.keys());
        let next = scratch.values.len();
        let mut reader = FunctionReader {
            input,
            module,
            body,
            scratch,
            metadata: encoded.metadata,
            kept,
            next: next as u32,
            limit: next + stream.bits_left() / 2,
            unresolved: 0,
            block: Block::ENTRY,
            count: 0,
            located: None,
        };
        let result = reader.sweep(&mut stream, operands).map_err(|error| error.at_byte(stream.byte()));
        scratch.values.truncate(input.values.len());
        scratch.imported.drain(..).for_each(|number| scratch.values[number as usize] = Value::NONE);
        result
    })
}

impl FunctionReader<'_> {
    fn sweep(&mut self, stream: &mut Stream<'_>, operands: &mut Buffer) -> Result<()> {
        loop {
            match stream.next(operands)? {
                Entry::Record(code) => self.record(code, Operands(operands))?,
                Entry::Block(place) => match place.kind {
                    block::CONSTANTS => self.constants(place)?,
                    block::ATTACHMENTS => self.attachments(place, operands)?,
                    block::NAMES if self.kept.is_some() => self.names(place, operands)?,
                    _ => {}
                },
                Entry::End => break,
            }
        }
        if self.block == Block::ENTRY || self.block.0 as usize != self.body.block_count() {
            bail!("block {} has no terminator", self.block.0);
        }
        if self.unresolved != 0 {
            bail!("a value is used and never defined");
        }
        Ok(())
    }

    pub(super) fn declare_blocks(&mut self, count: u64) -> Result<()> {
        if self.body.block_count() != 0 || count > (self.limit - self.input.values.len()) as u64 {
            bail!("the function can't have {count} blocks");
        }
        (0..count).for_each(|_| _ = self.body.add_block());
        Ok(())
    }

    fn constants(&mut self, place: Place) -> Result<()> {
        let Scratch { values, constants, .. } = &mut *self.scratch;
        if values.len() != self.next as usize {
            bail!("constants follow a use of what is not defined yet");
        }
        let mut block = ConstantBlock::read(self.input, self.module, place, values.len(), constants)?;
        for index in 0..block.slots.len() {
            values.push(match block.slots[index] {
                Slot::Scalar(ty, bits) => self.body.scalar(ty, bits),
                _ => self.body.constant(self.module, block.intern(index)?.id),
            });
        }
        self.next = values.len() as u32;
        Ok(())
    }

    /// Places an instruction at the end of the block.
    #[inline(always)]
    pub(super) fn emit(&mut self, instruction: Instruction) -> Result<()> {
        if self.block.0 as usize >= self.body.block_count() {
            bail!("an instruction stands outside all blocks");
        }
        let instruction = instruction.with_origin(self.count);
        self.count += 1;
        let value =
            if instruction.ty == Type::VOID { self.body.add(instruction) } else { self.define(instruction)? };
        self.body.append(self.block, value);
        Ok(())
    }

    /// Ends the block, which goes to the successors that have been read.
    #[inline(always)]
    pub(super) fn terminate(&mut self, instruction: Instruction) -> Result<()> {
        self.emit(instruction)?;
        self.body.set_successors(self.block, self.scratch.successors.drain(..));
        self.block.0 += 1;
        Ok(())
    }

    /// Gives `instruction` the next number. If that was used before, it takes over the record made then.
    #[inline(always)]
    fn define(&mut self, instruction: Instruction) -> Result<Value> {
        let number = self.next as usize;
        self.next += 1;
        let value = match self.scratch.values.get(number) {
            None => {
                let value = self.body.add(instruction);
                self.scratch.values.push(value);
                return Ok(value);
            }
            Some(&Value::NONE) => self.body.add(instruction),
            Some(&value) if self.body.ty(value) == instruction.ty => {
                self.body[value] = instruction;
                self.unresolved -= 1;
                value
            }
            Some(&value) => return Err(self.mismatch(self.body.ty(value), instruction.ty)),
        };
        self.scratch.values[number] = value;
        Ok(value)
    }

    #[cold]
    fn mismatch(&self, used: Type, defined: Type) -> Error {
        let [used, defined] = [used, defined].map(|ty| self.module.types.display(&self.module.names, ty));
        error!("a value is used as {used} and defined as {defined}")
    }

    /// The value with this number. `ty` matters only if it is not defined yet; `void` says that it must be.
    #[inline(always)]
    pub(super) fn value(&mut self, number: u32, ty: Type) -> Result<Value> {
        match self.scratch.values.get(number as usize) {
            Some(&value) if value != Value::NONE => Ok(value),
            _ => self.first_use(number as usize, ty),
        }
    }

    #[inline(never)]
    fn first_use(&mut self, number: usize, ty: Type) -> Result<Value> {
        let value = if let Some(constant) = self.input.values.get(number) {
            self.scratch.imported.push(number as u32);
            self.body.constant(self.module, constant.id)
        } else if number < self.limit && ty != Type::VOID {
            if self.scratch.values.len() <= number {
                self.scratch.values.resize(number + 1, Value::NONE);
            }
            self.unresolved += 1;
            self.body.add(Instruction::new(Op::Unresolved, ty, []))
        } else {
            return Err(unknown("value", number as u64));
        };
        self.scratch.values[number] = value;
        Ok(value)
    }

    /// A value that is named by its number, and must be defined.
    pub(super) fn absolute(&mut self, number: u64) -> Result<Value> {
        self.value(u32::try_from(number).unwrap_or(u32::MAX), Type::VOID)
    }

    /// The number that an operand names by its distance back from the next value.
    #[inline(always)]
    pub(super) fn relative(&self, operands: &mut Operands<'_>) -> Result<u32> {
        Ok(self.next.wrapping_sub(operands.next()? as u32))
    }

    /// An operand whose type the instruction implies.
    #[inline(always)]
    pub(super) fn operand(&mut self, operands: &mut Operands<'_>, ty: Type) -> Result<Value> {
        let number = self.relative(operands)?;
        self.value(number, ty)
    }

    /// An operand and its type, which follows it only if it is not defined yet.
    #[inline(always)]
    pub(super) fn typed_operand(&mut self, operands: &mut Operands<'_>) -> Result<(Value, Type)> {
        let number = self.relative(operands)?;
        let ty = if number >= self.next { self.ty(operands)? } else { Type::VOID };
        let value = self.value(number, ty)?;
        Ok((value, self.body.ty(value)))
    }

    #[inline(always)]
    pub(super) fn ty(&self, operands: &mut Operands<'_>) -> Result<Type> {
        self.input.types.get(operands.next()?)
    }

    /// Reads a successor of the block.
    #[inline(always)]
    pub(super) fn successor(&mut self, operands: &mut Operands<'_>) -> Result<()> {
        let block = self.label(operands)?;
        self.scratch.successors.push(block);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn label(&self, operands: &mut Operands<'_>) -> Result<Block> {
        match operands.next()? {
            number if number < self.body.block_count() as u64 => Ok(Block(number as u32)),
            number => Err(unknown("block", number)),
        }
    }
}
