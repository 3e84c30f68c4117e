//! Text to a binary module. An id that is a number keeps it, and names get the numbers that are left.

use std::iter::Peekable;

use bstr::ByteSlice;
use outrigger_ir::{Error, Result, bail, error};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use super::lexer::{Lexer, Token};
use super::number::Format;
use super::{Context, Set};
use crate::grammar::{self, Category, Entry, Expected, Kind, Operand};
use crate::module::{Code, HEADER_WORDS, INSTRUCTION_WORDS, Id, Module, Section, Version};

/// Whether `bytes` open with an instruction.
pub(crate) fn is_assembly(bytes: &[u8]) -> bool {
    let mut tokens = Lexer::new(bytes);
    let opcode = match tokens.next() {
        Some(Token { text: [b'%', ..], .. }) => tokens.nth(1),
        first => first,
    };
    opcode.is_some_and(|token| token.opcode().is_some_and(|name| grammar::INSTRUCTIONS.named(name).is_some()))
}

/// For each instruction, its first word in the binary, and its line and column in the text.
#[derive(Default)]
pub(crate) struct SourceMap(Vec<(u32, (u32, u32))>);

impl SourceMap {
    /// The line and column of the instruction at the word `offset`.
    pub fn position(&self, offset: u32) -> Option<(u32, u32)> {
        self.0.binary_search_by_key(&offset, |entry| entry.0).ok().map(|index| self.0[index].1)
    }
}

/// The binary that `text` stands for, and where its instructions came from.
pub(crate) fn assemble(text: &[u8]) -> Result<(Vec<u8>, SourceMap)> {
    let lexer = Lexer::new(text);
    let mut module = header(lexer.clone().header())?;
    let mut assembler = Assembler {
        ids: Ids {
            numbers: lexer.clone().filter_map(|token| numeric_id(token.text)).collect(),
            ..Ids::default()
        },
        tokens: lexer.peekable(),
        next_result: None,
        opcodes: grammar::INSTRUCTIONS.entries().iter().map(|entry| (entry.name.as_bytes(), entry)).collect(),
        context: Context::default(),
        words: Vec::new(),
    };
    // The instructions keep their order, whichever sections they belong to.
    let (code, mut map) = (&mut module[Section::Globals], SourceMap::default());
    while let Some(first) = assembler.next_result.take().or_else(|| assembler.tokens.next()) {
        map.0.push(((HEADER_WORDS + code.words().len()) as u32, (first.line, first.column)));
        assembler.instruction(first, code).map_err(|error| first.locate(error))?;
    }
    let Ids { numbers, last, .. } = assembler.ids;
    module.bound = module.bound.max(numbers.into_iter().fold(last, Id::max) + 1);
    Ok((module.encode()?, map))
}

/// An empty module with what the opening comments say of its header.
fn header(comments: &[u8]) -> Result<Module> {
    let mut module = Module::default();
    module.version = Version::LATEST;
    let lines = (1..).zip(comments.lines());
    for (line, comment) in lines.flat_map(|(line, text)| text.split_str("\r").map(move |part| (line, part))) {
        let Some((key, value)) = comment.split_once_str(":") else { continue };
        let (key, value) =
            (key.trim_ascii().strip_prefix(b";").unwrap_or_default().trim_ascii(), value.trim_ascii());
        match (key, Format::default().parse(value)) {
            (b"Version", _) => {
                let version =
                    (0..=Version::LATEST.0).map(Version).find(|it| it.to_string().as_bytes() == value);
                module.version =
                    version.ok_or_else(|| error!("SPIR-V {} is not known", value.as_bstr()).at(line, 1))?;
            }
            (b"Generator", Some(number)) => module.generator = number as u32,
            (b"Bound", Some(number)) => module.bound = number as u32,
            _ => {}
        }
    }
    Ok(module)
}

fn numeric_id(text: &[u8]) -> Option<Id> {
    let digits = text.strip_prefix(b"%").filter(|digits| matches!(digits, [b'1'..=b'9', ..]))?;
    digits.to_str().ok()?.parse().ok().filter(|&id| id < Id::MAX)
}

#[derive(Default)]
struct Ids<'a> {
    numbers: FxHashSet<Id>,
    names: FxHashMap<&'a [u8], Id>,
    /// The number of the latest name.
    last: Id,
}

impl<'a> Ids<'a> {
    fn get(&mut self, token: Token<'a>) -> Result<Id> {
        let [b'%', _, ..] = token.text else { return Err(unexpected(token, "an id, such as %1")) };
        Ok(numeric_id(token.text).unwrap_or_else(|| {
            *self.names.entry(token.text).or_insert_with(|| {
                self.last += 1;
                while self.numbers.contains(&self.last) {
                    self.last += 1;
                }
                self.last
            })
        }))
    }
}

struct Assembler<'a> {
    tokens: Peekable<Lexer<'a>>,
    /// The id that opens the next instruction, if it was taken while looking for an operand.
    next_result: Option<Token<'a>>,
    opcodes: FxHashMap<&'static [u8], &'static Entry>,
    ids: Ids<'a>,
    context: Context,
    /// The operands of the instruction at hand.
    words: Vec<u32>,
}

impl<'a> Assembler<'a> {
    fn instruction(&mut self, first: Token<'a>, code: &mut Code) -> Result<()> {
        let (result, opcode) = match self.tokens.next_if(|token| token.text == b"=") {
            Some(_) => (
                Some(self.ids.get(first)?),
                self.tokens.next().ok_or_else(|| error!("the text ends after `=`"))?,
            ),
            None => (None, first),
        };
        let entry = opcode.opcode().and_then(|name| self.opcodes.get(name).copied());
        let known = entry.and_then(|entry| Some((entry, Op::from_u32(entry.number)?)));
        let (entry, op) = known.ok_or_else(|| unexpected(opcode, "an instruction"))?;
        match (entry.results().1, result) {
            (true, None) => bail!("Op{} needs a result, as in `%name = Op{0}`", entry.name),
            (false, Some(_)) => bail!("Op{} has no result", entry.name),
            _ => self.operands(entry, result.unwrap_or_default())?,
        }
        if self.words.len() >= INSTRUCTION_WORDS {
            bail!("this has more than the {INSTRUCTION_WORDS} words that an instruction may have");
        }
        self.context.note(entry, &self.words);
        code.push(op, &self.words);
        Ok(())
    }

    /// The next token, unless it opens another instruction.
    fn operand_token(&mut self) -> Option<Token<'a>> {
        let token = self.tokens.next_if(|token| token.opcode().is_none())?;
        self.next_result = self.tokens.peek().filter(|next| next.text == b"=").map(|_| token);
        self.next_result.is_none().then_some(token)
    }

    fn operands(&mut self, entry: &Entry, result: Id) -> Result<()> {
        let (mut expected, mut raw) = (Expected::new(entry.operands), false);
        self.words.clear();
        loop {
            if expected.required() == Some(Kind::IdResult) {
                expected.take();
                self.words.push(result);
            }
            let Some(token) = self.operand_token() else { break };
            let kind = expected.take();
            // After a bare word, an operand's look says what it is.
            raw |= token.text.starts_with(b"!");
            let kind = match token.text {
                [b'%', ..] if raw => Kind::IdRef,
                [b'"', ..] if raw => Kind::LiteralString,
                _ if raw => {
                    let word = Format::default().parse(token.text.strip_prefix(b"!").unwrap_or(token.text));
                    self.words.push(word.ok_or_else(|| unexpected(token, "a word"))? as u32);
                    continue;
                }
                _ => kind.ok_or_else(|| unexpected(token, &format!("the end of this Op{}", entry.name)))?,
            };
            self.operand(entry, kind, token, &mut expected)?;
        }
        match expected.required().filter(|_| !raw) {
            Some(kind) => bail!("this Op{} lacks an operand of the kind {kind:?}", entry.name),
            None => Ok(()),
        }
    }

    fn operand(
        &mut self,
        entry: &Entry,
        kind: Kind,
        token: Token<'a>,
        expected: &mut Expected,
    ) -> Result<()> {
        let unknown = || unexpected(token, &format!("an operand of the kind {kind:?}"));
        let word = match (kind, kind.category()) {
            (_, Category::Id) => self.ids.get(token)?,
            (Kind::LiteralString, _) => {
                let string = token.string().filter(|string| !string.contains(&0));
                let string =
                    string.ok_or_else(|| unexpected(token, "a string in quotes, with no zero byte"))?;
                crate::module::push_string(&mut self.words, &string);
                return Ok(());
            }
            (Kind::LiteralExtInstInteger, _) => {
                let named = match self.context.set(&self.words) {
                    Set::Known(table) => table.named(token.text).map(|it| (it.number, it.operands)),
                    _ => None,
                };
                let numbered =
                    || Some((Format::default().parse(token.text)? as u32, &[Operand::Any(Kind::IdRef)][..]));
                let (number, operands) =
                    named.or_else(numbered).ok_or_else(|| unexpected(token, "an instruction of this set"))?;
                *expected = Expected::new(operands);
                number
            }
            (Kind::LiteralSpecConstantOpInteger, _) => {
                let held = self
                    .opcodes
                    .get(token.text)
                    .ok_or_else(|| unexpected(token, "an instruction's name without `Op`"))?;
                *expected = Expected::new(held.arguments());
                held.number
            }
            (_, Category::Value(table)) => table.named(token.text).ok_or_else(unknown)?.number,
            (_, Category::Mask(table)) => {
                let mut names = token.text.split_str("|");
                names.try_fold(0, |mask, name| Some(mask | table.named(name)?.number)).ok_or_else(unknown)?
            }
            _ => {
                let format = self.context.literal(entry, kind, &self.words);
                let bits = format
                    .parse(token.text)
                    .ok_or_else(|| unexpected(token, "a number that fits its type"))?;
                self.words.extend([bits as u32, (bits >> 32) as u32].into_iter().take(format.words()));
                return Ok(());
            }
        };
        expected.choose(kind, word);
        self.words.push(word);
        Ok(())
    }
}

#[cold]
fn unexpected(token: Token, wanted: &str) -> Error {
    let shown: String = token.text.chars().take(40).take_while(|it| !it.is_control()).collect();
    token.locate(error!("expected {wanted}, but found `{shown}`"))
}
