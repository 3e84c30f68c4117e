//! The parser's state. Its grammar is spread over the sibling files, one for each kind of thing.

use std::ops::{Deref, DerefMut};

use outrigger_ir::metadata::Node;
use outrigger_ir::{
    Align, Body, Error, Flags, Global, GlobalId, MetadataId, Module, Name, Op, Result, Signature, Type,
    limits,
};
use rustc_hash::FxHashMap;

use super::Source;
use super::function::Locals;
use super::lexer::{Lexer, Mark};
use super::outline::Outline;
use super::source_lines::SourceLines;
use crate::Mode;
use crate::text::keywords;

/// What a parser found that the outline lacks. It is numbered on from the outline's own.
#[derive(Default)]
pub(super) struct Additions {
    pub(super) nodes: Vec<Node>,
    pub(super) node_numbers: FxHashMap<Node, MetadataId>,
    /// Intrinsics that are called but not declared.
    pub(super) globals: Vec<Global>,
    pub(super) global_numbers: FxHashMap<(Name, Type), GlobalId>,
}

/// The use of a global as a value of some type, at some offset.
pub(super) type GlobalUse = (GlobalId, Type, usize);

/// Parses any part of an outlined text. It is its lexer, with more to it.
pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    pub(super) source: &'a Source,
    pub(super) outline: &'a Outline,
    pub(super) module: &'a Module,
    pub(super) mode: Mode,
    depth: u32,
    /// Whether this parser only looks for the labels of a function.
    pub(super) finding_labels: bool,
    pub(super) additions: Additions,
    /// Uses of globals that the module doesn't hold yet.
    pub(super) unchecked_uses: Vec<GlobalUse>,
    /// The named types that were needed before they were parsed.
    pub(super) missing_types: Vec<usize>,
    /// What the last pointer type of LLVM 14 or older points to.
    pub(super) pointee: Option<Type>,
    pub(super) signature: Signature,
    pub(super) source_lines: SourceLines,
    pub(super) body: Body,
    pub(super) locals: Locals<'a>,
}

impl<'a> Deref for Parser<'a> {
    type Target = Lexer<'a>;
    #[inline]
    fn deref(&self) -> &Lexer<'a> {
        &self.lexer
    }
}

impl DerefMut for Parser<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.lexer
    }
}

impl<'a> Parser<'a> {
    pub(super) fn new(source: &'a Source, module: &'a Module) -> Self {
        Self {
            lexer: Lexer::new(&[], Mark::default()),
            source,
            outline: &source.outline,
            module,
            mode: source.mode,
            depth: 0,
            finding_labels: false,
            additions: Additions::default(),
            unchecked_uses: Vec::new(),
            missing_types: Vec::new(),
            pointee: None,
            signature: Signature::default(),
            source_lines: SourceLines::default(),
            body: Body::default(),
            locals: Locals::new(0),
        }
    }

    pub(super) fn go_to(&mut self, mark: Mark) {
        self.lexer = Lexer::new(&self.source.text, mark);
    }

    /// Runs `parse` one level deeper.
    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            return Err(self.too_deep(self.token.start));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    pub(super) fn too_deep(&self, offset: usize) -> Error {
        self.error_at(offset, format!("this nests more than {} deep", limits::NESTING))
    }

    /// Takes a list in `brackets`, with commas between its items.
    #[inline]
    pub(super) fn list(
        &mut self,
        brackets: &[u8; 2],
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.expect(brackets[0])?;
        let mut first = true;
        while self.next_item(brackets[1], first)? {
            item(self)?;
            first = false;
        }
        Ok(())
    }

    /// As [`Self::list`], and gives the items.
    pub(super) fn collect<T>(
        &mut self,
        brackets: &[u8; 2],
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.list(brackets, |parser| item(parser).map(|item| items.push(item)))?;
        Ok(items)
    }

    #[inline]
    pub(super) fn parenthesized<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(b'(')?;
        let inner = parse(self)?;
        self.expect(b')')?;
        Ok(inner)
    }

    /// Takes a string, and interns it.
    pub(super) fn string(&mut self) -> Result<Name> {
        Ok(self.module.names.intern(self.quoted()?))
    }

    /// Takes the number after `align`.
    #[inline]
    pub(super) fn alignment(&mut self) -> Result<Align> {
        let start = self.token.start;
        Align::new(self.number_of()?)
            .ok_or_else(|| self.error_at(start, "an alignment must be a power of two, at most 4294967296"))
    }

    /// Takes the flags that `op` may carry.
    #[inline]
    pub(super) fn flags(&mut self, op: Op) -> Flags {
        let (known, mut flags) = (keywords::flags_of(op), Flags::empty());
        while let Some(flag) = self.keyword(|word| known.iter().find(|flag| flag.0.as_bytes() == word)) {
            flags |= flag.1;
        }
        flags
    }

    pub(super) fn spell(&self, ty: Type) -> String {
        self.module.types.display(&self.module.names, ty)
    }

    /// The error for a value at `offset` that has the type `found`.
    #[cold]
    pub(super) fn mismatch(&self, offset: usize, found: Type, expected: Type) -> Error {
        self.complain(
            offset,
            &format!("has type {}, but {} is expected", self.spell(found), self.spell(expected)),
        )
    }
}
