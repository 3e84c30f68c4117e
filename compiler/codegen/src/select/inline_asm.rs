//! Inline assembly. Its operands get fixed registers, as a call's do, so its text is assembled at once.

use bstr::{BString, ByteSlice};
use outrigger_ir::{AttributeKind, InlineAsm, Op, Result, Value, bail, error};

use super::{Base, Select, Selector};
use crate::assembly::{Fragment, Text};
use crate::emit::symbol_name;
use crate::inline_asm::{Constraints, Operand, Role, expand};
use crate::machine::{Binding, Control, Instruction, Reference, Register, RegisterSet};

/// The letters that take any constant, and those that take a register, on every target.
const IMMEDIATE: &[u8] = b"insgX";
const REGISTER: &[u8] = b"rgXp";

/// What a template prints for an operand of inline assembly.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Filler {
    /// One for each word, in the order of memory.
    Registers(Vec<Register>),
    /// A base and an offset.
    Memory(Register, i32),
    Number(i32),
    /// One that needs more than a word.
    Wide(i64),
    /// A symbol and an offset.
    Address(BString, i32),
    Label(String),
}

/// How a machine writes the operands of inline assembly, and the few instructions that are put around its text.
/// Those are templates, as inline assembly itself is.
pub trait InlineSyntax {
    /// The constraint letters, for an error's help.
    const LETTERS: &str;
    /// The registers that are never allocated, for an error's help.
    const RESERVED: &str;
    /// Stores a byte, two bytes and a word of the register `$0` in the memory `$1`.
    const STORES: [&str; 3];
    /// Copies the register `$1` to `$0`.
    const MOVE: &str;
    /// Clears all but the lowest bit of `$0`.
    const KEEP_LOWEST_BIT: &str;
    /// Sets `$0` to the small number `$1`, and jumps to `$2`.
    const SET_AND_JUMP: &str;

    /// The register with this name in a constraint.
    fn register(name: &[u8]) -> Option<Register>;

    /// Whether one of the machine's own constraint letters takes a number or an address.
    fn takes(letter: u8, constant: &Filler) -> bool;

    /// Prints registers and memory, and whatever has a modifier of the machine's own. Says whether it did.
    fn print(filler: &Filler, modifier: &[u8], text: &mut Text) -> bool;
}

fn print<S: InlineSyntax>(filler: &Filler, modifier: &[u8], text: &mut Text) -> bool {
    match (filler, modifier) {
        (&Filler::Number(number), b"" | b"c") => text.decimal(number),
        (Filler::Number(number), b"n") => text.decimal(number.wrapping_neg()),
        (&Filler::Wide(number), b"" | b"c") => text.decimal(number),
        (Filler::Wide(number), b"n") => text.decimal(number.wrapping_neg()),
        (Filler::Address(name, offset), b"" | b"c") => text.quoted_name(name).push("+").decimal(*offset),
        (Filler::Label(label), b"" | b"l") => text.push(label),
        _ => return S::print(filler, modifier, text),
    };
    true
}

/// LLVM takes the name of a register in either case.
fn named<T: Select>(name: &[u8]) -> Option<Register> {
    T::Assembly::register(&name.to_ascii_lowercase())
}

/// One piece of inline assembly, as its operands are given their registers.
struct Statement<'s, 'a, T> {
    selector: &'s mut Selector<'a, T>,
    call: Value,
    /// What tells its labels from those of any other in the module.
    unique: String,
    free: RegisterSet,
    uses: Vec<Binding>,
    results: Vec<Binding>,
    /// How many words of the call's result earlier outputs have taken.
    result_words: usize,
    /// The allocator's moves overwrite its scratch register, so an operand in that is handed over in this one.
    stand_in: Option<Register>,
    /// The line before the text, which fills the scratch register.
    prologue: Option<(&'static str, Vec<Filler>)>,
    /// The lines that follow the text: those that take outputs to memory, and cut an `i1` to its bit.
    epilogue: Vec<(&'static str, Vec<Filler>)>,
}

impl<T: Select> Statement<'_, '_, T> {
    fn take(&mut self) -> Result<Register> {
        let Some(register) = self.free.narrowed(self.free - T::REGISTERS.preserved).first() else {
            bail!("this inline assembly needs more registers than the machine has");
        };
        self.free -= RegisterSet::only(register);
        Ok(register)
    }

    /// The register in which the allocator sees an operand that the text has in `register`.
    fn bound(&mut self, register: Register, is_output: bool) -> Result<Register> {
        if register != T::REGISTERS.scratch {
            return Ok(register);
        }
        if is_output && self.selector.body[self.call].op == Op::CallBr {
            bail!("`asm goto` can't have its output in this register");
        }
        let stand_in = self.stand_in.map_or_else(|| self.take(), Ok)?;
        self.stand_in = Some(stand_in);
        let line =
            |ends: [Register; 2]| (T::Assembly::MOVE, ends.map(|it| Filler::Registers(vec![it])).into());
        match is_output {
            true => self.epilogue.push(line([stand_in, register])),
            false => self.prologue = Some(line([register, stand_in])),
        }
        Ok(stand_in)
    }

    fn label(&self, name: impl std::fmt::Display) -> Filler {
        Filler::Label(format!(".Lgoto_{}_{name}", self.unique))
    }

    fn registers(&mut self, operand: &Operand<'_>, count: usize) -> Result<Vec<Register>> {
        match operand.register {
            Some(name) if let (Some(register), 1) = (named::<T>(name), count) => Ok(vec![register]),
            Some(name) => bail!("inline assembly can't have this operand in `{}`", name.as_bstr()),
            None if operand.allows(REGISTER) => (0..count).map(|_| self.take()).collect(),
            None => {
                let letters = operand.letters.as_bstr();
                Err(error!("this operand of inline assembly doesn't meet the constraint `{letters}`")
                    .with_help(T::Assembly::LETTERS))
            }
        }
    }

    /// Registers for an output of `bytes`, which is stored at `address` after the text.
    fn through_registers(&mut self, address: Register, bytes: u64, words: usize) -> Result<Filler> {
        let store = match bytes {
            1 | 2 => T::Assembly::STORES[bytes as usize - 1],
            _ if bytes == 4 * words as u64 => T::Assembly::STORES[2],
            _ => bail!("inline assembly can't pass {bytes} bytes through registers to memory"),
        };
        let registers = (0..words).map(|_| self.take()).collect::<Result<Vec<_>>>()?;
        for (index, &register) in (0..).zip(&registers) {
            self.epilogue
                .push((store, vec![Filler::Registers(vec![register]), Filler::Memory(address, 4 * index)]));
        }
        Ok(Filler::Registers(registers))
    }

    fn memory(&mut self, operand: &Operand<'_>, argument: usize) -> Result<Filler> {
        let (module, body) = (self.selector.module, self.selector.body);
        let (variable, register) =
            (self.selector.register(body.arguments(self.call)[argument]), self.take()?);
        self.uses.push(Binding { variable, register });
        let attributes = module.attributes[body.call(self.call).attributes].parameter(argument);
        match module.attributes.type_of(attributes, AttributeKind::ElementType) {
            // An output that must be in a register is stored afterwards.
            Some(ty) if operand.is_output && operand.allows(b"r") && !operand.allows(b"mo") => {
                self.through_registers(register, module.store_size(ty), self.selector.words(ty).len())
            }
            _ => Ok(Filler::Memory(register, 0)),
        }
    }

    fn result(&mut self, operand: &Operand<'_>, field: usize) -> Result<Filler> {
        let ty = self.selector.body.ty(self.call);
        let own = self.selector.module.types.member(ty, field as u64).filter(|_| ty.is_aggregate());
        let registers = self.registers(operand, self.selector.words(own.unwrap_or(ty)).len())?;
        for (&word, &register) in self.selector.words(ty).iter().skip(self.result_words).zip(&registers) {
            let (variable, register) = (self.selector.incoming(self.call, word), self.bound(register, true)?);
            self.results.extend(variable.map(|variable| Binding { variable, register }));
            if word.is_flag {
                self.epilogue.push((T::Assembly::KEEP_LOWEST_BIT, vec![Filler::Registers(vec![register])]));
            }
        }
        self.result_words += registers.len();
        Ok(Filler::Registers(registers))
    }

    fn argument(&mut self, operand: &Operand<'_>, value: Value, earlier: &mut [Filler]) -> Result<Filler> {
        let is_taken = |constant: &Filler| {
            operand.allows(IMMEDIATE) || operand.letters.iter().any(|&it| T::Assembly::takes(it, constant))
        };
        if let Some(constant) = self.constant(value).filter(is_taken) {
            return Ok(constant);
        }
        let (module, ty) = (self.selector.module, self.selector.body.ty(value));
        let mut words = self.selector.words(ty);
        if let Some(output) = operand.tied_to
            && let Filler::Memory(address, _) = earlier[output]
        {
            earlier[output] = self.through_registers(address, module.store_size(ty), words.len())?;
        }
        let registers = match operand.tied_to.map(|output| &earlier[output]) {
            Some(Filler::Registers(registers)) => registers.clone(),
            _ => self.registers(operand, words.len())?,
        };
        // An input may be narrower than the output that it is tied to, and is then its low part.
        let mut lowest_first = registers.clone();
        if module.layout().big_endian {
            words.reverse();
            lowest_first.reverse();
        }
        for (word, register) in words.into_iter().zip(lowest_first) {
            let (variable, register) = (self.selector.outgoing(value, word), self.bound(register, false)?);
            if !self.uses.iter().any(|it| (it.variable, it.register) == (variable, register)) {
                self.uses.push(Binding { variable, register });
            }
        }
        Ok(Filler::Registers(registers))
    }

    fn constant(&self, mut value: Value) -> Option<Filler> {
        let (body, bits) = (self.selector.body, self.selector.body.ty(value).int_bits().unwrap_or(32));
        if body[value].op == Op::Join {
            let words = body.operands(value);
            let numbers = words.iter().rev().map(|&word| self.selector.number(word));
            if let Some(numbers) = numbers.collect::<Option<Vec<_>>>().filter(|_| bits <= 128) {
                let whole = numbers.into_iter().fold(0, |whole, word| whole << 32 | i128::from(word));
                let number = i64::try_from(whole << (128 - bits) >> (128 - bits)).ok()?;
                return Some(number.try_into().map_or(Filler::Wide(number), Filler::Number));
            }
            let (&low, high) = words.split_first()?;
            value = high.iter().all(|&word| self.selector.number(word) == Some(0)).then_some(low)?;
        }
        let unused = if bits == 1 { 0 } else { 32 - bits.min(32) };
        match self.selector.address(value) {
            (Base::Reference(Reference::None), number) => Some(Filler::Number(number << unused >> unused)),
            (Base::Reference(Reference::Global(global)), offset) => {
                Some(Filler::Address(symbol_name(self.selector.module, global), offset))
            }
            _ => None,
        }
    }

    /// Each label of a `callbr` leads to a stub after the text, which leaves the label's position in a register.
    fn add_stubs(&mut self, labels: usize) -> Result<()> {
        let register = self.take()?;
        for position in 0..=labels {
            let fillers =
                vec![Filler::Registers(vec![register]), Filler::Number(position as i32), self.label("end")];
            self.epilogue.push(("$0:", vec![self.label(position)]));
            self.epilogue.push((T::Assembly::SET_AND_JUMP, fillers));
        }
        self.epilogue.push(("$0:", vec![self.label("end")]));
        self.results.push(Binding { variable: self.selector.chosen_successor, register });
        Ok(())
    }

    /// Appends a template with its operands filled in, and a line end.
    fn fill(&self, template: &[u8], fillers: &[Filler], out: &mut Vec<u8>) -> Result<()> {
        let special = |name: &[u8]| match name {
            b"uid" => Some(self.unique.replace('_', "000")),
            b"comment" => Some(char::from(T::SYNTAX.comment()).to_string()),
            b"private" => Some(".L".to_owned()),
            _ => None,
        };
        expand(template, out, special, |number, modifier, out| {
            let mut text = Text::default();
            if !fillers.get(number).is_some_and(|filler| print::<T::Assembly>(filler, modifier, &mut text)) {
                bail!("this inline assembly has no operand `${{{number}:{}}}`", modifier.as_bstr());
            }
            out.extend_from_slice(text.as_bytes());
            Ok(())
        })?;
        out.push(b'\n');
        Ok(())
    }

    fn assemble(&self, template: &[u8], fillers: &[Filler]) -> Result<Fragment> {
        let mut text = Vec::new();
        if let Some((template, fillers)) = &self.prologue {
            self.fill(template.as_bytes(), fillers, &mut text)?;
        }
        self.fill(template, fillers, &mut text)?;
        for (template, fillers) in &self.epilogue {
            self.fill(template.as_bytes(), fillers, &mut text)?;
        }
        Fragment::assemble(T::SYNTAX, &text).map_err(|error| {
            let line = error.location().line_column.and_then(|place| text.lines().nth(place.0 as usize - 1));
            let line = line.unwrap_or_default().trim_ascii().as_bstr();
            error!("in the inline assembly `{line}`: {}", error.message())
        })
    }

    /// The allocator doesn't manage registers such as the stack pointer, so operands in those are copied.
    fn emit(self, fragment: Fragment, clobbers: RegisterSet) -> Result<()> {
        let Self { selector, uses, results, .. } = self;
        let is_naked = selector.module.has_attribute(selector.id, AttributeKind::Naked);
        // A `naked` function has no frame to save them in.
        let clobbers = if is_naked { clobbers - T::REGISTERS.preserved } else { clobbers };
        let split = |bindings: Vec<Binding>| -> (Vec<_>, Vec<_>) {
            bindings.into_iter().partition(|binding| T::REGISTERS.allocatable.contains(binding.register))
        };
        let ((uses, copied_in), (results, copied_out)) = (split(uses), split(results));
        let shares = |bindings: &[Binding]| {
            bindings.iter().map(|it| it.register).collect::<RegisterSet>().len() < bindings.len()
        };
        if shares(&uses) || shares(&results) {
            bail!("this inline assembly has two operands in one register");
        }
        copied_in.iter().for_each(|it| selector.emit(Instruction::copy(it.register, it.variable)));
        selector.function.fragments.push(fragment);
        let reference = Reference::Fragment(selector.function.fragments.len() as u32 - 1);
        selector.emit_site(Control::Fragment, reference, &uses, &results, clobbers);
        copied_out.iter().for_each(|it| selector.emit(Instruction::copy(it.variable, it.register)));
        // It may make a call of its own, which needs the stack aligned. A `naked` function sees to that itself.
        selector.function.frame.has_calls |= !is_naked;
        Ok(())
    }
}

impl<T: Select> Selector<'_, T> {
    /// Selects a `call` or `callbr` of inline assembly.
    pub(super) fn inline_assembly(&mut self, call: Value, assembly: &InlineAsm) -> Result<()> {
        let (module, body, file) = (self.module, self.body, T::REGISTERS);
        let Constraints { operands, clobbers } = Constraints::of(module, body, call, assembly)?;
        let names = clobbers.into_iter().chain(operands.iter().filter_map(|it| it.register));
        let mentioned = names.filter_map(named::<T>).collect();
        let mut statement = Statement {
            unique: format!("{}_{}", self.id.0, self.function.fragments.len()),
            selector: self,
            call,
            free: file.allocatable - mentioned,
            uses: Vec::new(),
            results: Vec::new(),
            result_words: 0,
            stand_in: None,
            prologue: None,
            epilogue: Vec::new(),
        };
        let mut fillers = Vec::new();
        for operand in &operands {
            let filler = match operand.role {
                Role::Label(position) => statement.label(position),
                Role::Memory(argument) => statement.memory(operand, argument)?,
                Role::Result(field) => statement.result(operand, field)?,
                Role::Argument(at) => statement.argument(operand, body.arguments(call)[at], &mut fillers)?,
            };
            fillers.push(filler);
        }
        if body[call].op == Op::CallBr {
            statement.add_stubs(operands.iter().filter(|it| matches!(it.role, Role::Label(_))).count())?;
        }
        let fragment = statement.assemble(&module.names[assembly.text], &fillers)?;
        let clobbers = (file.allocatable - statement.free) | (mentioned & file.preserved);
        statement.emit(fragment, clobbers)
    }
}
