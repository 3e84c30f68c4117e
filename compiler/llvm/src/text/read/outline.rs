//! The first pass: finds where each type, global, attribute group and node stands, and skips what it holds.
//! After it, any part of the text can be parsed alone, since every name in it is known.

use std::sync::OnceLock;

use bstr::ByteSlice;
use memchr::memmem;
use outrigger_ir::{
    Attribute, AttributeSet, Block, Comdat, ComdatId, ComdatSelection, DataLayout, GlobalId, Index,
    MetadataId, Module, Result, Table, Type,
};
use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexer, Mark};
use super::symbols::Symbols;

/// `%name = type …`.
pub(super) struct TypeEntry {
    pub(super) start: Mark,
    pub(super) ty: OnceLock<Type>,
}

/// A variable, alias or function.
pub(super) struct GlobalEntry {
    pub(super) start: Mark,
    pub(super) end: usize,
    /// Whether its body adds metadata or declarations to the module, and so can't wait to be loaded.
    pub(super) adds_to_module: bool,
    /// Where a function's parameters and body open, once its header has been parsed.
    pub(super) parts: OnceLock<(Mark, Mark)>,
    /// A function's blocks, once a `blockaddress` has asked for one.
    pub(super) labels: OnceLock<Result<Box<Symbols<'static, Block>>>>,
}

/// `attributes #7 = {…}`.
pub(super) struct GroupEntry {
    pub(super) start: Mark,
    /// As written, and upgraded.
    pub(super) attributes: OnceLock<(Vec<Attribute>, AttributeSet)>,
}

pub(super) struct Outline {
    pub(super) types: Vec<TypeEntry>,
    pub(super) type_symbols: Symbols<'static, usize>,
    pub(super) globals: Table<GlobalId, GlobalEntry>,
    pub(super) global_symbols: Symbols<'static, GlobalId>,
    pub(super) comdat_symbols: Symbols<'static, ComdatId>,
    pub(super) groups: Vec<GroupEntry>,
    pub(super) group_numbers: FxHashMap<u64, usize>,
    /// Where each numbered node starts, after its `=`.
    pub(super) nodes: Table<MetadataId, Mark>,
    pub(super) node_symbols: Symbols<'static, MetadataId>,
    pub(super) named_metadata: Vec<Mark>,
}

impl Outline {
    /// Skims `text`. What needs no other part, such as the triple, goes straight into `module`.
    pub(super) fn skim(text: &[u8], module: &mut Module) -> Result<Self> {
        let mut outline = Self {
            types: Vec::new(),
            type_symbols: Symbols::new(text.len()),
            globals: Table::default(),
            global_symbols: Symbols::new(text.len()),
            comdat_symbols: Symbols::new(0),
            groups: Vec::new(),
            group_numbers: FxHashMap::default(),
            nodes: Table::default(),
            node_symbols: Symbols::new(text.len()),
            named_metadata: Vec::new(),
        };
        let mut lexer = Lexer::new(text, Mark::default());
        while lexer.token.kind != Kind::End {
            outline.entity(&mut lexer, module)?;
        }
        outline.find_undeclared_intrinsics(text);
        Ok(outline)
    }

    fn entity(&mut self, lexer: &mut Lexer<'_>, module: &mut Module) -> Result<()> {
        let start = lexer.mark();
        match (lexer.token.kind, lexer.word()) {
            (Kind::Node, _) => {
                define(&mut self.node_symbols, lexer, MetadataId::new(self.nodes.len()))?;
                lexer.expect(b'=')?;
                self.nodes.push(lexer.mark());
            }
            (Kind::Global, _) | (_, b"define" | b"declare") => {
                while lexer.token.kind != Kind::Global {
                    lexer.skip()?;
                }
                define(&mut self.global_symbols, lexer, GlobalId::new(self.globals.len()))?;
                let adds_to_module = lexer.skip_entity()?;
                let (parts, labels) = Default::default();
                self.globals.push(GlobalEntry {
                    start,
                    end: lexer.token.start,
                    adds_to_module,
                    parts,
                    labels,
                });
                return Ok(());
            }
            (Kind::Local, _) => {
                define(&mut self.type_symbols, lexer, self.types.len())?;
                self.types.push(TypeEntry { start, ty: OnceLock::new() });
            }
            (Kind::MetadataName, _) => {
                self.named_metadata.push(start);
                lexer.advance();
            }
            (_, b"attributes") => {
                lexer.advance();
                let number = lexer.take(Kind::Group, "an attribute group such as `#0`")?.number;
                lexer.expect(b'=')?;
                // As for LLVM, a later group of the same number takes its place.
                self.group_numbers.insert(number, self.groups.len());
                self.groups.push(GroupEntry { start: lexer.mark(), attributes: OnceLock::new() });
            }
            (Kind::Comdat, _) => {
                let name = module.names.intern(lexer.token.bytes());
                define(&mut self.comdat_symbols, lexer, ComdatId::new(module.comdats.len()))?;
                lexer.expect(b'=')?;
                lexer.expect_word("comdat")?;
                let selection = lexer.expect_keyword(ComdatSelection::from_keyword, "a kind of comdat")?;
                module.comdats.push(Comdat { name, selection });
                return Ok(());
            }
            // Summaries serve only LLVM's link-time optimizer, and use-list orders only its own data structure.
            (Kind::Summary, _) | (_, b"uselistorder" | b"uselistorder_bb") => lexer.advance(),
            _ => return module_property(lexer, module, self.globals.is_empty()),
        }
        lexer.skip_entity().map(drop)
    }

    fn find_undeclared_intrinsics(&mut self, text: &[u8]) {
        for found in memmem::find_iter(text, "llvm.") {
            let Some(before) = text[..found].strip_suffix(b"@").or(text[..found].strip_suffix(b"@\"")) else {
                continue;
            };
            let name = Lexer::new(&text[before.len()..], Mark::default()).token.symbol();
            if self.global_symbols.get(&name).is_none() {
                let user = self.globals.partition_point(|global| global.end <= found);
                if let Some(user) = self.globals.get_mut(user) {
                    user.adds_to_module = true;
                }
            }
        }
    }
}

/// Takes a name, and enters it in `symbols`.
fn define<T: Copy>(symbols: &mut Symbols<'static, T>, lexer: &mut Lexer<'_>, meaning: T) -> Result<()> {
    if symbols.entry(lexer.token.symbol().into_owned()).replace(meaning).is_some() {
        return Err(lexer.complain(lexer.token.start, "is defined twice"));
    }
    lexer.advance();
    Ok(())
}

/// `is_first` says that no function or variable has come before.
fn module_property(lexer: &mut Lexer<'_>, module: &mut Module, is_first: bool) -> Result<()> {
    if lexer.eat_word("source_filename") {
        lexer.expect(b'=')?;
        module.source_filename = lexer.quoted()?.into_owned();
    } else if lexer.eat_word("module") {
        lexer.expect_word("asm")?;
        module.assembly.extend_from_slice(&lexer.quoted()?);
        if module.assembly.last().is_some_and(|&last| last != b'\n') {
            module.assembly.push(b'\n');
        }
    } else if !lexer.eat_word("target") {
        let error = lexer.expected("a definition or declaration of LLVM IR");
        let help = "if this is source code, have its front end write IR, as `clang -c -emit-llvm` does";
        return Err(if is_first { error.with_help(help) } else { error });
    } else if lexer.eat_word("triple") {
        lexer.expect(b'=')?;
        module.triple = lexer.quoted()?.to_str_lossy().into_owned();
    } else {
        lexer.expect_word("datalayout")?;
        lexer.expect(b'=')?;
        let (line, column) = lexer.mark().position();
        module.set_layout(
            DataLayout::parse(&lexer.quoted()?.to_str_lossy()).map_err(|it| it.at(line, column))?,
        );
    }
    Ok(())
}

impl Lexer<'_> {
    /// Whether the last top-level entity ends here. Line breaks mean nothing, so only the next one tells.
    fn is_between_entities(&self) -> bool {
        use Kind::*;
        match (self.token.kind, self.word()) {
            (Local | Global | Comdat | MetadataName | Node | Summary, _) => self.peek().is(b'='),
            (_, b"target") => self.peek().token.kind == Word,
            (_, b"define" | b"declare" | b"attributes" | b"source_filename" | b"module") => true,
            (_, b"uselistorder" | b"uselistorder_bb") => true,
            (kind, _) => kind == End,
        }
    }

    /// Gives whether a metadata string or tuple may be spelt out within its brackets.
    fn skip_entity(&mut self) -> Result<bool> {
        let mut has_metadata = false;
        while !self.is_between_entities() {
            has_metadata |= self.skip()?;
        }
        Ok(has_metadata)
    }

    /// Checks that nothing is left of the entity that was parsed.
    pub(super) fn end_entity(&self) -> Result<()> {
        if self.is_between_entities() {
            Ok(())
        } else {
            Err(self.expected("the next definition or declaration"))
        }
    }
}
