//! Writes each executed instruction to standard error, with the registers that it changed.

use std::collections::HashMap;

use outrigger_codegen::assembly::{Syntax, Text};
use outrigger_codegen::object::{Object, SymbolKind};

use super::{Simulator, Stop};
use crate::isa::{Isa, Register};

pub(super) struct Tracer<'a> {
    functions: HashMap<u32, &'a [u8]>,
}

impl<'a> Tracer<'a> {
    pub fn new(executable: &'a Object) -> Self {
        let functions = executable.symbols.iter().filter(|symbol| symbol.kind != SymbolKind::Variable);
        let functions = functions
            .filter_map(|symbol| Some((executable.value(symbol.definition)?, symbol.name.as_slice())));
        Self { functions: functions.collect() }
    }

    pub fn step(&self, simulator: &mut Simulator<'_>) -> Result<(), Stop> {
        let (pc, before) = (simulator.processor.pc, simulator.processor.registers);
        let mut line = Text::default();
        if let Some(name) = self.functions.get(&pc) {
            line.push(name.escape_ascii().to_string()).push(":\n");
        }
        line.push("  ").hex(pc).push("\t");
        if let Some(word) = simulator.memory.word(pc) {
            Isa.print_instruction(&mut line, &word.to_be_bytes(), None);
        }
        let outcome = simulator.step();
        for register in (0..32).map(Register::new).filter(|&register| register != Register::PC) {
            let value = simulator.processor.get(register);
            if value != before[usize::from(register.number())] {
                line.push("\t! ").push(register.name()).push(" = ").hex(value);
            }
        }
        simulator.host.write(true, line.push("\n").as_bytes())?;
        outcome
    }
}
