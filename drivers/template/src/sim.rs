//! Runs the machine's code from `@main`. An instruction is a line of words: its name, its result, its operands.

use std::collections::HashMap;

use outrigger_ir::{Result, bail, error};
use outrigger_registry::{File, Outcome, RunOptions, Runner};

use crate::Chip;

const MEMORY_BYTES: usize = 1 << 22;
const DEEPEST_CALL: usize = 10_000;

impl Runner for Chip {
    fn run(&self, program: File<'_>, options: RunOptions<'_>) -> Result<Outcome> {
        let text = String::from_utf8_lossy(program.bytes);
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
        let labels = (0..).zip(&lines).filter_map(|(at, line)| Some((line.first()?.strip_suffix(':')?, at)));
        let mut machine = Machine {
            labels: labels.collect(),
            memory: vec![0; MEMORY_BYTES],
            frame: Frame::default(),
            callers: Vec::new(),
        };
        machine.frame.next =
            *machine.labels.get("@main").ok_or_else(|| error!("the program has no @main"))?;
        machine.frame.stack = MEMORY_BYTES as u32;
        for step in 1..=options.max_steps.unwrap_or(u64::MAX) {
            let at = machine.frame.next;
            let line = lines.get(at as usize).ok_or_else(|| error!("the program runs past its end"))?;
            if options.trace {
                writeln!(options.stderr, "{}", line.join(" "))
                    .map_err(|cause| error!("can't trace: {cause}"))?;
            }
            machine.frame.next += 1;
            if let Some(status) =
                machine.step(line).map_err(|error| error.in_file(program.name).at(at + 1, 1))?
            {
                return Ok(Outcome::new(status as i32, Some(step)));
            }
        }
        bail!("the program doesn't end within its limit of steps")
    }
}

struct Machine<'a> {
    /// The address of code is the number of its line.
    labels: HashMap<&'a str, u32>,
    memory: Vec<u8>,
    frame: Frame,
    /// Each with the register that waits for the result.
    callers: Vec<(Frame, &'a str)>,
}

#[derive(Default)]
struct Frame {
    registers: HashMap<String, u32>,
    next: u32,
    stack: u32,
}

impl<'a> Machine<'a> {
    /// Executes a line, and gives the program's status if that ends it.
    fn step(&mut self, line: &[&'a str]) -> Result<Option<u32>> {
        let values = line.iter().skip(1).map(|word| self.value(word)).collect::<Vec<_>>();
        let result = match (line, &values[..]) {
            ([], _) => None,
            ([label], _) if label.ends_with(':') => None,
            (["move", ..], &[_, value]) => Some(value),
            (["select", ..], &[_, condition, yes, no]) => Some(if condition != 0 { yes } else { no }),
            (["slot", ..], &[_, count, size, alignment]) => {
                let start = count.checked_mul(size).and_then(|size| self.frame.stack.checked_sub(size));
                self.frame.stack =
                    start.ok_or_else(|| error!("the stack is full"))? & alignment.wrapping_neg();
                Some(self.frame.stack)
            }
            (["load", ..], &[_, address, size]) => {
                Some(self.bytes(address, size)?.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte)))
            }
            (["store", ..], &[value, address, size]) => {
                self.bytes(address, size)?
                    .iter_mut()
                    .zip(value.to_le_bytes())
                    .for_each(|(to, byte)| *to = byte);
                None
            }
            (["jump", ..], &[label]) => self.jump(true, label),
            (["jump-if-equal", ..], &[left, right, label]) => self.jump(left == right, label),
            (["call", to, ..], &[_, callee, ref arguments @ ..]) => {
                if self.callers.len() == DEEPEST_CALL {
                    bail!("calls are nested too deeply");
                }
                let registers =
                    (0..).map(|n| format!("argument{n}")).zip(arguments.iter().copied()).collect();
                let callee = Frame { registers, next: callee, stack: self.frame.stack };
                self.callers.push((std::mem::replace(&mut self.frame, callee), to));
                None
            }
            (["ret", ..], &[value]) => {
                let Some((caller, to)) = self.callers.pop() else { return Ok(Some(value)) };
                self.frame = caller;
                self.frame.registers.insert(to.into(), value);
                None
            }
            (["trap"], _) => bail!("the program traps"),
            ([name, ..], &[_, left, right]) => Some(arithmetic(name, left, right)?),
            _ => bail!("this is not an instruction"),
        };
        self.frame.registers.extend(result.map(|value| (line[1].into(), value)));
        Ok(None)
    }

    /// A number, a label's address or a register's value. Registers start as 0.
    fn value(&self, word: &str) -> u32 {
        word.parse().ok().or(self.labels.get(word).or(self.frame.registers.get(word)).copied()).unwrap_or(0)
    }

    fn jump(&mut self, taken: bool, label: u32) -> Option<u32> {
        if taken {
            self.frame.next = label;
        }
        None
    }

    fn bytes(&mut self, address: u32, size: u32) -> Result<&mut [u8]> {
        let bytes = self.memory.get_mut(address as usize..).and_then(|rest| rest.get_mut(..size as usize));
        bytes.filter(|_| address != 0).ok_or_else(|| error!("there is no memory at {address:#x}"))
    }
}

fn arithmetic(name: &str, left: u32, right: u32) -> Result<u32> {
    let signed = (left as i32, right as i32);
    Ok(match name {
        "udiv" | "urem" | "sdiv" | "srem" if right == 0 => bail!("division by zero"),
        "add" => left.wrapping_add(right),
        "sub" => left.wrapping_sub(right),
        "mul" => left.wrapping_mul(right),
        "udiv" => left / right,
        "urem" => left % right,
        "sdiv" => signed.0.wrapping_div(signed.1) as u32,
        "srem" => signed.0.wrapping_rem(signed.1) as u32,
        "and" => left & right,
        "or" => left | right,
        "xor" => left ^ right,
        "shl" => left.wrapping_shl(right),
        "lshr" => left.wrapping_shr(right),
        "ashr" => signed.0.wrapping_shr(right) as u32,
        "eq" => (left == right).into(),
        "ne" => (left != right).into(),
        "ult" => (left < right).into(),
        "ule" => (left <= right).into(),
        "ugt" => (left > right).into(),
        "uge" => (left >= right).into(),
        "slt" => (signed.0 < signed.1).into(),
        "sle" => (signed.0 <= signed.1).into(),
        "sgt" => (signed.0 > signed.1).into(),
        "sge" => (signed.0 >= signed.1).into(),
        _ => bail!("there is no instruction `{name}`"),
    })
}
