//! Inline assembly. Its operands get fixed registers, as a call's do, so its text is assembled at once.

use std::io::Write;

use bstr::ByteSlice;
use outrigger_codegen::assembly::Fragment;
use outrigger_codegen::emit::symbol_name;
use outrigger_codegen::inline_asm::{Constraints, Operand, Role, expand};
use outrigger_codegen::machine::{Binding, Instruction, Reference, Register, RegisterSet};
use outrigger_codegen::select::Base;
use outrigger_ir::{AttributeKind, InlineAsm, Op, Result, Value, bail, error};

use super::Selector;
use super::opcode::{self, Opcode};
use super::register::named;
use crate::abi::REGISTERS;
use crate::isa::{self, Isa};

/// The letters that take a constant: the general ones, and Lanai's for its immediate fields.
const IMMEDIATE: &[u8] = b"insgXIJKLMNO";
const REGISTER: &[u8] = b"rgXp";

/// What the template prints for an operand.
#[derive(Clone)]
enum Placed {
    /// One for each word, the most significant first.
    Registers(Vec<Register>),
    Memory(Register),
    Constant(Option<outrigger_ir::GlobalId>, i32),
    Label(usize),
}

/// The operands' registers as they are handed out.
struct Assignment {
    free: RegisterSet,
    uses: Vec<Binding>,
    results: Vec<Binding>,
    /// How many words of the call's result earlier outputs have taken.
    result_words: usize,
    /// The text that takes outputs from their registers to memory, and cuts an `i1` to its bit.
    epilogue: String,
}

fn spelling(register: Register) -> &'static str {
    isa::Register::new(register.0 as u8).name()
}

impl Assignment {
    fn take(&mut self) -> Result<Register> {
        let register = self
            .free
            .first()
            .ok_or_else(|| error!("this inline assembly needs more registers than Lanai has"))?;
        self.free -= RegisterSet::only(register);
        Ok(register)
    }

    fn registers(&mut self, operand: &Operand<'_>, count: usize) -> Result<Vec<Register>> {
        match operand.register {
            Some(name)
                if let (Some(register), 1) = (named(name), count)
                    && register != REGISTERS.scratch =>
            {
                Ok(vec![register])
            }
            Some(name) => bail!("inline assembly can't have this operand in `{}`", name.as_bstr()),
            None if operand.allows(REGISTER) => (0..count).map(|_| self.take()).collect(),
            None => Err(error!(
                "this operand of inline assembly doesn't meet the constraint `{}`",
                operand.letters.as_bstr()
            )
            .with_help(
                "Lanai has `r` for a register, `m` for memory, and `i`, `n` and `I` to `O` for a constant",
            )),
        }
    }

    /// Registers for an output of `bytes`, which is stored at `address` after the text.
    fn through_registers(&mut self, address: Register, bytes: u64, words: usize) -> Result<Placed> {
        let store = match bytes {
            1 => "st.b",
            2 => "st.h",
            _ if bytes == 4 * words as u64 => "st",
            _ => bail!("inline assembly can't pass {bytes} bytes through registers to memory"),
        };
        let registers = (0..words).map(|_| self.take()).collect::<Result<Vec<_>>>()?;
        for (index, &register) in registers.iter().enumerate() {
            self.epilogue +=
                &format!("\n{store} %{}, {}[%{}]", spelling(register), 4 * index, spelling(address));
        }
        Ok(Placed::Registers(registers))
    }

    fn place(
        &mut self,
        selector: &mut Selector<'_>,
        call: Value,
        operand: &Operand<'_>,
        earlier: &mut [Placed],
    ) -> Result<Placed> {
        let body = selector.body;
        Ok(match operand.role {
            Role::Label(position) => Placed::Label(position),
            Role::Memory(argument) => {
                let (variable, register) = (selector.register(body.arguments(call)[argument]), self.take()?);
                self.uses.push(Binding { variable, register });
                let attributes = selector.module.attributes[body.call(call).attributes].parameter(argument);
                match selector.module.attributes.type_of(attributes, AttributeKind::ElementType) {
                    // An output that must be in a register is stored afterwards.
                    Some(ty) if operand.is_output && operand.allows(b"r") && !operand.allows(b"mo") => self
                        .through_registers(
                        register,
                        selector.module.store_size(ty),
                        selector.words(ty).len(),
                    )?,
                    _ => Placed::Memory(register),
                }
            }
            Role::Result(field) => {
                let (ty, words) = (body.ty(call), selector.words(body.ty(call)));
                let own = selector
                    .module
                    .types
                    .member(ty, field as u64)
                    .filter(|_| ty.is_aggregate())
                    .unwrap_or(ty);
                let registers = self.registers(operand, selector.words(own).len())?;
                for (&word, &register) in words.iter().skip(self.result_words).zip(&registers) {
                    self.results
                        .extend(selector.incoming(call, word).map(|variable| Binding { variable, register }));
                    if word.is_flag {
                        self.epilogue +=
                            &format!("\nsh %{0}, 31, %{0}\nsh %{0}, -31, %{0}", spelling(register));
                    }
                }
                self.result_words += registers.len();
                Placed::Registers(registers)
            }
            Role::Argument(argument) => {
                let value = body.arguments(call)[argument];
                if let Some(constant) = constant(selector, value).filter(|_| operand.allows(IMMEDIATE)) {
                    return Ok(constant);
                }
                let words = selector.words(body.ty(value));
                if let Some(output) = operand.tied_to
                    && let Placed::Memory(address) = earlier[output]
                {
                    let bytes = selector.module.store_size(body.ty(value));
                    earlier[output] = self.through_registers(address, bytes, words.len())?;
                }
                let registers = match operand.tied_to.map(|output| &earlier[output]) {
                    Some(Placed::Registers(registers)) => registers.clone(),
                    _ => self.registers(operand, words.len())?,
                };
                for (&word, &register) in words.iter().rev().zip(registers.iter().rev()) {
                    self.uses.push(Binding { variable: selector.outgoing(value, word), register });
                }
                Placed::Registers(registers)
            }
        })
    }
}

fn constant(selector: &Selector<'_>, mut value: Value) -> Option<Placed> {
    let (body, bits) = (selector.body, selector.body.ty(value).int_bits().unwrap_or(32));
    if body[value].op == Op::Join {
        value = *body.operands(value).first()?;
    }
    let unused = if bits == 1 { 0 } else { 32 - bits.min(32) };
    match selector.address(value) {
        (Base::Reference(Reference::None), number) => {
            Some(Placed::Constant(None, number << unused >> unused))
        }
        (Base::Reference(Reference::Global(global)), offset) => Some(Placed::Constant(Some(global), offset)),
        _ => None,
    }
}

fn print(
    selector: &Selector<'_>,
    placed: &Placed,
    modifier: &[u8],
    unique: &str,
    out: &mut Vec<u8>,
) -> Option<()> {
    match (placed, modifier) {
        (Placed::Registers(registers), b"") => write!(out, "%{}", spelling(*registers.first()?)),
        (Placed::Registers(registers), b"H") => write!(out, "%{}", spelling(*registers.get(1)?)),
        (Placed::Memory(register), b"") => write!(out, "0[%{}]", spelling(*register)),
        (Placed::Constant(None, number), b"" | b"c") => write!(out, "{number}"),
        (Placed::Constant(None, number), b"n") => write!(out, "{}", number.wrapping_neg()),
        (&Placed::Constant(Some(global), offset), b"" | b"c") => {
            let name = symbol_name(selector.module, global);
            out.push(b'"');
            out.extend(
                name.iter()
                    .flat_map(|&byte| [b'\\', byte].into_iter().skip(usize::from(!b"\"\\".contains(&byte)))),
            );
            write!(out, "\"+{offset}")
        }
        (Placed::Label(position), b"" | b"l") => write!(out, ".Lgoto_{unique}_{position}"),
        _ => return None,
    }
    .ok()
}

/// Each label of a `callbr` leads to a stub after the text, which leaves the label's position in `outcome`.
fn add_stubs(text: &mut Vec<u8>, labels: usize, unique: &str, outcome: Register) {
    for position in 0..=labels {
        let outcome = spelling(outcome);
        text.extend(
            format!("\n.Lgoto_{unique}_{position}:\nbt .Lgoto_{unique}_end\nmov {position}, %{outcome}")
                .bytes(),
        );
    }
    text.extend(format!("\n.Lgoto_{unique}_end:\n").bytes());
}

pub(super) fn select(selector: &mut Selector<'_>, call: Value, assembly: &InlineAsm) -> Result<()> {
    let (module, body) = (selector.module, selector.body);
    let constraints = Constraints::of(module, body, call, assembly)?;
    let mentioned =
        constraints.clobbers.iter().copied().chain(constraints.operands.iter().filter_map(|it| it.register));
    let free = REGISTERS.allocatable - mentioned.filter_map(named).collect();
    let mut assignment =
        Assignment { free, uses: Vec::new(), results: Vec::new(), result_words: 0, epilogue: String::new() };
    let mut placed = Vec::new();
    for operand in &constraints.operands {
        let place = assignment.place(selector, call, operand, &mut placed)?;
        placed.push(place);
    }

    let (mut text, unique) = (Vec::new(), format!("{}_{}", selector.id.0, selector.function.fragments.len()));
    let special = |name: &[u8]| match name {
        b"uid" => Some(unique.replace('_', "000")),
        b"comment" => Some("!".to_owned()),
        b"private" => Some(".L".to_owned()),
        _ => None,
    };
    expand(&module.names[assembly.text], &mut text, special, |number, modifier, out| {
        let printed = placed.get(number).and_then(|placed| print(selector, placed, modifier, &unique, out));
        printed.ok_or_else(|| {
            error!("this inline assembly has no operand `${{{number}:{}}}`", modifier.as_bstr())
        })
    })?;
    text.extend(assignment.epilogue.bytes());
    if body[call].op == Op::CallBr {
        let register = assignment.take()?;
        add_stubs(
            &mut text,
            placed.iter().filter(|it| matches!(it, Placed::Label(_))).count(),
            &unique,
            register,
        );
        assignment.results.push(Binding { variable: selector.chosen_successor, register });
    }
    let fragment = Fragment::assemble(&Isa, &text).map_err(|error| {
        let line = error.location().line_column.and_then(|place| text.lines().nth(place.0 as usize - 1));
        error!(
            "in the inline assembly `{}`: {}",
            line.unwrap_or_default().trim_ascii().as_bstr(),
            error.message()
        )
    })?;
    emit(selector, fragment, assignment)
}

/// The allocator doesn't manage registers such as `sp`, so operands in those are copied.
fn emit(selector: &mut Selector<'_>, fragment: Fragment, assignment: Assignment) -> Result<()> {
    let split = |bindings: Vec<Binding>| -> (Vec<_>, Vec<_>) {
        bindings.into_iter().partition(|binding| REGISTERS.allocatable.contains(binding.register))
    };
    let ((uses, copied_in), (results, copied_out)) = (split(assignment.uses), split(assignment.results));
    let shares = |bindings: &[Binding]| {
        bindings.iter().map(|it| it.register).collect::<RegisterSet>().len() < bindings.len()
    };
    if shares(&uses) || shares(&results) {
        bail!("this inline assembly has two operands in one register");
    }
    copied_in.iter().for_each(|binding| selector.emit(Instruction::copy(binding.register, binding.variable)));
    let site = opcode::bare(Opcode::Fragment).with_reference(selector.fragment(fragment));
    selector.emit_site(site, &uses, &results, REGISTERS.allocatable - assignment.free);
    copied_out
        .iter()
        .for_each(|binding| selector.emit(Instruction::copy(binding.variable, binding.register)));
    // It may make a call of its own, which needs the stack aligned. A `naked` function sees to that itself.
    let own = selector.module.signature(selector.id).function;
    selector.function.frame.has_calls |= !selector.module.attributes.has(own, AttributeKind::Naked);
    Ok(())
}
