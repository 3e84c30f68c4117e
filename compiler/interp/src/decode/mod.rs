//! Turns a function's body into [`Code`]: gives each value its registers, and each instruction its steps.

mod arithmetic;
mod control;
mod memory;
mod moves;

use outrigger_ir::{
    AttributeKind, AttributeSet, Block, Body, ConstantId, Error, GlobalId, Instruction, Module, Op, Result,
    RewriteScratch, Table, Type, Value, bail, error,
};
use rustc_hash::FxHashMap;

use crate::code::{Code, Passed, Step};
use crate::program::Program;
use crate::shape::{Place, Shapes, check_size};
use crate::words;

const UNPLACED: u32 = u32::MAX;

struct Decoder<'a> {
    program: &'a Program<'a>,
    module: &'a Module,
    shapes: &'a Shapes<'a>,
    body: &'a Body,
    code: Code,
    /// Each value's first register. A constant gets its registers when it is first used.
    slots: Table<Value, u32>,
    numbers: FxHashMap<u64, u32>,
    /// The operand of each phi for each predecessor.
    incoming: FxHashMap<(Value, Block), Value>,
    /// The step at each label. Steps name labels until all are placed; the first labels are the blocks.
    labels: Vec<u32>,
    origin: u32,
}

pub(crate) fn function(program: &Program<'_>, function: GlobalId) -> Result<Code> {
    let (module, mut body) = (program.module, Body::default());
    let Some(signature) = module.function_type(function) else {
        bail!("@{} is no function that can be called", module.name_of(function));
    };
    module.load_body(function, &mut body)?;
    program.intrinsics.prepare(module, function, &mut body, &mut RewriteScratch::default())?;
    let code = Code {
        function,
        parameters: Vec::new(),
        variadic: signature.variadic,
        result: signature.result,
        result_words: 0,
        constants_start: 0,
        constants: Vec::new(),
        steps: Vec::new(),
        origins: Vec::new(),
        operations: Vec::new(),
        calls: Vec::new(),
        switches: Vec::new(),
        faults: Vec::new(),
        executed: Default::default(),
    };
    let phis = body.blocks().flat_map(|block| body.phis(block));
    let mut decoder = Decoder {
        program,
        module,
        shapes: &program.shapes,
        body: &body,
        code,
        slots: body.values.iter().map(|_| UNPLACED).collect(),
        numbers: FxHashMap::default(),
        incoming: phis
            .flat_map(|&phi| body.incoming(phi).map(move |(value, from)| ((phi, from), value)))
            .collect(),
        labels: vec![0; body.block_count()],
        origin: Instruction::NO_ORIGIN,
    };
    match decoder.decode(signature.parameters.len()) {
        Ok(()) => Ok(decoder.code),
        Err(error) => Err(module.locate(error, function, &body, decoder.origin)),
    }
}

impl Decoder<'_> {
    fn decode(&mut self, parameters: usize) -> Result<()> {
        let body = self.body;
        for value in body.values.keys().take(parameters).chain(body.all_instructions()) {
            self.origin = body[value].origin;
            self.slots[value] = self.code.constants_start;
            let words = self.shapes.words(body.ty(value))?;
            self.code.constants_start = check_size(u64::from(self.slots[value]) + u64::from(words))?;
        }
        let signature = self.module.signature(self.code.function);
        for (index, value) in body.values.keys().take(parameters).enumerate() {
            let parameter = self.passed(value, &[signature.parameter(index)])?;
            self.code.parameters.push(parameter);
        }
        self.code.result_words = self.shapes.words(self.code.result)?;
        for block in body.blocks() {
            self.bind(block.0);
            let instructions = body.instructions(block);
            self.origin = body[instructions[0]].origin;
            self.emit(Step::Enter { instructions: instructions.len() as u32 });
            for &value in instructions {
                self.origin = body[value].origin;
                // What the interpreter can't do is an error only if the program gets there.
                if let Err(error) = self.instruction(value) {
                    self.fault(error);
                }
                check_size(self.code.steps.len().max(self.code.frame_words()) as u64)?;
            }
            if let Err(error) = self.terminator(block) {
                self.fault(error);
            }
        }
        self.resolve_labels();
        Ok(())
    }

    fn instruction(&mut self, value: Value) -> Result<()> {
        use Op::*;
        let record = &self.body[value];
        match record.op {
            Call | CallBr => return self.call(value),
            op if op == Phi || op.is_terminator() => return Ok(()),
            _ => {}
        }
        let to = self.place(value)?;
        let operands = self.body.operands(value).iter().map(|&operand| self.place(operand));
        let operands = &operands.collect::<Result<Vec<_>>>()?;
        match record.op {
            Freeze | BitCast | Select | ExtractElement | InsertElement | ShuffleVector | ExtractValue
            | InsertValue | Part | Join => self.rearrange(record, to, operands),
            GetElementPtr | PtrAdd => self.element_address(value, to, operands),
            Trap => bail!("the program traps"),
            op if op.is_pure() || matches!(op, UDiv | SDiv | URem | SRem) => {
                self.arithmetic(record, to, operands)
            }
            _ => self.access(record, to, operands),
        }
    }

    fn emit(&mut self, step: Step) {
        self.code.steps.push(step);
        self.code.origins.push(self.origin);
    }

    fn fault(&mut self, error: Error) {
        self.emit(Step::Fault(self.code.faults.len() as u32));
        self.code.faults.push(error);
    }

    fn unsupported(&self, op: Op) -> Error {
        error!("the interpreter can't run `{}`", op.name())
    }

    /// Registers that hold `words` whenever the function is entered.
    fn registers(&mut self, words: impl IntoIterator<Item = u64>) -> u32 {
        let slot = self.code.frame_words() as u32;
        self.code.constants.extend(words);
        slot
    }

    fn temporary(&mut self, ty: Type) -> Result<Place> {
        let words = self.shapes.words(ty)?;
        Ok(Place { slot: self.registers((0..words).map(|_| 0)), ty })
    }

    /// A register that holds `number`.
    fn number(&mut self, number: u64) -> u32 {
        if let Some(&slot) = self.numbers.get(&number) {
            return slot;
        }
        let slot = self.registers([number]);
        self.numbers.insert(number, slot);
        slot
    }

    /// An integer of any width.
    fn integer(&mut self, ty: Type, number: u64) -> Place {
        let slot = match self.shapes.bits(ty) {
            ..=64 => self.number(number),
            bits => self.registers(words::take(bits, [number])),
        };
        Place { slot, ty }
    }

    /// The first word of a constant.
    fn constant_word(&self, place: Place) -> u64 {
        self.code.constants[(place.slot - self.code.constants_start) as usize]
    }

    fn place(&mut self, value: Value) -> Result<Place> {
        let record = &self.body[value];
        let ty = record.ty;
        if self.slots[value] == UNPLACED {
            self.slots[value] = match (record.as_scalar(), record.as_global(), record.as_constant()) {
                _ if self.shapes.words(ty)? == 0 => 0,
                (Some(bits), ..) => self.integer(ty, bits).slot,
                (_, Some(global), _) => self.integer(ty, self.program.addresses[global]).slot,
                (.., Some(constant)) => self.constant(constant, ty)?,
                _ if matches!(record.op, Op::Undef | Op::Poison) => {
                    let leaves = self.shapes.leaves(Place { slot: 0, ty })?;
                    self.registers(leaves.into_iter().flat_map(|leaf| words::junk(leaf.bits())))
                }
                _ => return Err(self.unsupported(record.op)),
            };
        }
        Ok(Place { slot: self.slots[value], ty })
    }

    fn constant(&mut self, constant: ConstantId, ty: Type) -> Result<u32> {
        let words = self.shapes.words_of(ty, &self.program.bytes(constant)?)?;
        Ok(self.registers(words))
    }

    /// An argument, parameter or result that has the attributes of all these sets.
    fn passed(&mut self, value: Value, attributes: &[AttributeSet]) -> Result<Passed> {
        let (module, place) = (self.module, self.place(value)?);
        let copied = attributes.iter().find_map(|&set| {
            let ty = module.attributes.type_of(set, AttributeKind::ByVal)?;
            let align = module.attributes.int(set, AttributeKind::Align).unwrap_or(1);
            Some((module.size_of(ty), align.max(module.align_of(ty))))
        });
        Ok(Passed { place, words: self.shapes.words(place.ty)?, copied })
    }
}
