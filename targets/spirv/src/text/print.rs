//! A module as text. Ids stay numbers, so that the text assembles to the same words.

use outrigger_ir::{Result, bail};
use spirv::Op;

use super::number::Format;
use super::{Context, Set};
use crate::grammar::{self, Category, Entry, Expected, Kind, Operand};
use crate::module::{Instruction, Module, Operands};

/// The column at which instructions' names stand, counted from 0.
const INDENT: usize = 12;

/// The text of `module`. It is an error if an instruction is not known, or its operands don't suit it.
pub(crate) fn print(module: &Module) -> Result<Vec<u8>> {
    let Module { version, generator, bound, .. } = module;
    let header = format!("; SPIR-V\n; Version: {version}\n; Generator: {generator:#x}\n; Bound: {bound}\n");
    let mut printer = Printer { text: header.into_bytes(), context: Context::default(), raw: false };
    for instruction in module.instructions() {
        printer.instruction(instruction).map_err(|error| instruction.locate(error))?;
    }
    Ok(printer.text)
}

struct Printer {
    text: Vec<u8>,
    context: Context,
    /// Whether the instruction has had a word as `!N`. After one, `spirv-as` knows no names and no types.
    raw: bool,
}

impl Printer {
    fn instruction(&mut self, instruction: Instruction) -> Result<()> {
        let (entry, operands) = (grammar::instruction(instruction.known_op()?), instruction.operands);
        if entry.number == Op::Function as u32 {
            self.text.push(b'\n');
        }
        let (typed, named) = entry.results();
        let mut digits = itoa::Buffer::new();
        let result = match operands.get(usize::from(typed)).filter(|_| named) {
            Some(&result) => ["%", digits.format(result), " = "],
            None => [""; 3],
        };
        let padding = INDENT.saturating_sub(result.iter().map(|piece| piece.len()).sum());
        self.text.resize(self.text.len() + padding, b' ');
        result.into_iter().chain(["Op", entry.name]).for_each(|piece| self.text.extend(piece.as_bytes()));
        self.operands(entry, operands)?;
        self.text.push(b'\n');
        self.context.note(entry, operands);
        Ok(())
    }

    fn operands(&mut self, entry: &Entry, all: &[u32]) -> Result<()> {
        let (mut expected, mut rest) = (Expected::new(entry.operands), Operands(all));
        self.raw = false;
        while !rest.0.is_empty() || expected.required().is_some() {
            let Some(kind) = expected.take() else {
                bail!("there are more operands than the instruction takes")
            };
            let before = &all[..all.len() - rest.0.len()];
            let is_known = match (kind, kind.category()) {
                (Kind::IdResult, _) => rest.word().map(|_| true)?,
                (_, Category::Id) => self.numbered("%", rest.word()?),
                (Kind::LiteralString, _) => self.string(&rest.string()?),
                (Kind::LiteralExtInstInteger, _) => {
                    self.extended(self.context.set(before), rest.word()?, &mut expected)
                }
                (Kind::LiteralSpecConstantOpInteger, _) => {
                    let held = self.name(rest.word()?, grammar::INSTRUCTIONS);
                    held.map(|held| expected = Expected::new(held.arguments())).is_some()
                }
                (_, Category::Literal) => {
                    let format = self.context.literal(entry, kind, before);
                    self.number(format, rest.take(format.words())?)
                }
                _ => self.enumerants(kind, rest.word()?, &mut expected),
            };
            if !is_known {
                self.words(rest.0);
                break;
            }
        }
        Ok(())
    }

    // Each of these prints an operand, and says whether the kinds of those that follow are known.

    fn numbered(&mut self, prefix: &str, number: u32) -> bool {
        self.word(prefix);
        self.text.extend(itoa::Buffer::new().format(number).as_bytes());
        true
    }

    fn string(&mut self, string: &[u8]) -> bool {
        self.word("\"");
        for &byte in string {
            self.text.extend(matches!(byte, b'"' | b'\\' | b'\r').then_some(b'\\'));
            self.text.push(byte);
        }
        self.text.push(b'"');
        true
    }

    fn number(&mut self, format: Format, words: &[u32]) -> bool {
        match format.spell(words).filter(|_| !self.raw) {
            Some(text) => self.word(&text),
            None => self.words(words),
        }
        true
    }

    fn extended(&mut self, set: Set, number: u32, expected: &mut Expected) -> bool {
        let operands = match set {
            Set::Known(table) => self.name(number, table).map(|entry| entry.operands),
            Set::NonSemantic => self.numbered("", number).then_some(&[Operand::Any(Kind::IdRef)][..]),
            Set::Unknown => {
                self.words(&[number]);
                None
            }
        };
        operands.map(|operands| *expected = Expected::new(operands)).is_some()
    }

    fn enumerants(&mut self, kind: Kind, word: u32, expected: &mut Expected) -> bool {
        let is_known = expected.choose(kind, word);
        let is_mask = matches!(kind.category(), Category::Mask(_)) && word != 0;
        match kind.enumerant(word) {
            _ if self.raw || !is_known => self.words(&[word]),
            _ if is_mask => {
                for (index, entry) in grammar::bits(word).filter_map(|bit| kind.enumerant(bit)).enumerate() {
                    self.text.push(if index == 0 { b' ' } else { b'|' });
                    self.text.extend(entry.name.as_bytes());
                }
            }
            Some(entry) => self.word(entry.name),
            None => self.words(&[word]),
        }
        is_known
    }

    /// Prints the name that `table` has for `number`, or else the bare word.
    fn name(&mut self, number: u32, table: grammar::Table) -> Option<&'static Entry> {
        let entry = table.get(number);
        match entry {
            Some(entry) => self.word(entry.name),
            None => self.words(&[number]),
        }
        entry
    }

    fn word(&mut self, word: &str) {
        self.text.push(b' ');
        self.text.extend(word.as_bytes());
    }

    fn words(&mut self, words: &[u32]) {
        self.raw = true;
        for &word in words {
            self.numbered("!", word);
        }
    }
}
