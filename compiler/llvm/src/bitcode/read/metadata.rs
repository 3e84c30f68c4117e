//! Metadata blocks. Every record that defines a node gets an entry in the module's table, kept or not, so that
//! a node's number in the file gives its place there.

use outrigger_ir::metadata::{Metadata, Node};
use outrigger_ir::{MetadataId, Module, Name, Result, SourceLine, Type, bail, error};
use rustc_hash::FxHashMap;

use super::record::{self, Operands, unknown};
use super::stream::{Bits, Buffer, Place};
use super::{Input, nodes};
use crate::Mode;
use crate::bitcode::codes::metadata as code;
use crate::schema;

/// How one function, or the module, numbers metadata: the module's nodes come first, then its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbering {
    shared: u32,
    first_own: u32,
    count: u32,
}

impl Numbering {
    #[inline]
    pub(super) fn get(self, number: u64) -> Result<MetadataId> {
        if number >= u64::from(self.count) {
            return Err(unknown("metadata node", number));
        }
        Ok(self.place(number as u32))
    }

    /// A node by a number that counts from 1.
    #[inline]
    pub(super) fn optional(self, number: u64) -> Result<Option<MetadataId>> {
        number.checked_sub(1).map(|number| self.get(number)).transpose()
    }

    #[inline]
    fn place(self, number: u32) -> MetadataId {
        MetadataId(number.checked_sub(self.shared).map_or(number, |own| self.first_own.wrapping_add(own)))
    }
}

/// `id`, unless it is a string or a constant: those can't be attached, named or a scope.
#[inline]
pub(super) fn require_node(metadata: &Metadata, id: MetadataId) -> Result<MetadataId> {
    if let Some(Node::String(_) | Node::Constant(_)) = metadata.nodes.get(id) {
        bail!("this metadata must be a node, not a string or a constant");
    }
    Ok(id)
}

/// Metadata that holds values of a function, and so is no node of the module.
pub(super) enum Local {
    /// A value's type and number.
    Value(Type, u64),
    List(Box<[MetadataId]>),
}

/// What a node of debug information says about source lines.
#[derive(Clone, Copy)]
enum Source {
    Unknown,
    /// Its directory and its name.
    File([MetadataId; 2]),
    Scope {
        file: MetadataId,
        line: u32,
    },
}

/// What bodies need to know about the module's metadata.
#[derive(Default)]
pub(super) struct MetadataIndex {
    /// By number, the name of each kind of attachment; `None` for one that is not kept.
    kinds: FxHashMap<u64, Option<Name>>,
    /// By node.
    sources: Vec<Source>,
    pub(super) locals: FxHashMap<MetadataId, Local>,
}

impl MetadataIndex {
    /// The name of a kind of attachment, unless it is not kept.
    #[inline]
    pub(super) fn kind(&self, number: u64) -> Result<Option<Name>> {
        self.kinds.get(&number).copied().ok_or_else(|| unknown("metadata kind", number))
    }

    /// The file that a scope stands in, and for a function the line at which its body opens.
    #[inline]
    pub(super) fn place_of(&self, module: &Module, scope: MetadataId) -> SourceLine {
        let find = |node: MetadataId| self.sources.get(node.0 as usize).copied().unwrap_or(Source::Unknown);
        let Source::Scope { file, line } = find(scope) else { return SourceLine::default() };
        let Source::File(names) = find(file) else { return SourceLine::default() };
        let [directory, file] = names.map(|name| match module.metadata.nodes.get(name) {
            Some(&Node::String(name)) => name,
            _ => Name::EMPTY,
        });
        SourceLine { directory, file, line, column: 0 }
    }
}

/// Turns numbers into nodes while those may still lie ahead.
pub(super) struct References {
    numbering: Numbering,
    /// How many nodes there must be.
    needed: u64,
}

impl References {
    #[inline]
    pub(super) fn get(&mut self, number: u64) -> MetadataId {
        self.needed = self.needed.max(number.saturating_add(1));
        self.numbering.place(number as u32)
    }

    /// A node by a number that counts from 1.
    #[inline]
    pub(super) fn optional(&mut self, number: u64) -> Option<MetadataId> {
        number.checked_sub(1).map(|number| self.get(number))
    }
}

pub(super) struct MetadataReader<'a> {
    input: &'a Input,
    module: &'a mut Module,
    index: MetadataIndex,
    references: References,
    in_function: bool,
    /// For the named metadata that comes next.
    name: Name,
    /// What the block has named or attached to globals, which may still lie ahead.
    roots: Vec<MetadataId>,
    operands: Buffer,
}

impl<'a> MetadataReader<'a> {
    pub(super) fn new(input: &'a Input, module: &'a mut Module) -> Self {
        let references = References { numbering: Numbering::default(), needed: 0 };
        let (index, name, roots, operands) = Default::default();
        Self { input, module, index, references, in_function: false, name, roots, operands }
    }

    /// Starts on the nodes of another function. All of the module's must have been read.
    pub(super) fn begin_function(&mut self) {
        let first_own = self.module.metadata.nodes.len() as u32;
        let shared = if self.in_function { self.references.numbering.shared } else { first_own };
        self.references = References { numbering: Numbering { shared, first_own, count: shared }, needed: 0 };
        self.in_function = true;
    }

    pub(super) fn numbering(&self) -> Numbering {
        self.references.numbering
    }

    pub(super) fn finish(self) -> MetadataIndex {
        self.index
    }

    pub(super) fn read_block(&mut self, place: Place) -> Result<()> {
        let (mut operands, first) = (std::mem::take(&mut self.operands), self.module.metadata.nodes.len());
        self.input.open(place).for_each(&mut operands, |code, operands, stream| {
            self.record(code, Operands(operands), stream.blob)
        })?;
        self.operands = operands;
        if self.references.needed > u64::from(self.numbering().count) {
            return Err(unknown("metadata node", self.references.needed - 1).at_byte(place.byte()));
        }
        let metadata = &self.module.metadata;
        self.roots
            .drain(..)
            .try_for_each(|root| require_node(metadata, root).map(drop))
            .and_then(|()| {
                metadata.nodes.iter().skip(first).try_for_each(|node| nodes::check(metadata, node))
            })
            .map_err(|error| error.at_byte(place.byte()))
    }

    fn define(&mut self, node: Node) {
        self.references.numbering.count += 1;
        self.module.metadata.nodes.push(node);
    }

    fn define_local(&mut self, local: Local) {
        if self.input.mode == Mode::Lossless {
            self.index.locals.insert(MetadataId(self.module.metadata.nodes.len() as u32), local);
        }
        self.define(Node::Skipped);
    }

    fn record(&mut self, code: u32, mut operands: Operands<'_>, blob: &[u8]) -> Result<()> {
        match code {
            code::STRINGS => self.strings(operands.next()?, operands.next()?, blob)?,
            code::OLD_STRING => self.define(Node::String(record::name(&self.module.names, operands.0))),
            code::VALUE => {
                let (ty, number) = (self.input.types.get(operands.next()?)?, operands.next()?);
                match self.input.values.get(number as usize) {
                    Some(constant) => self.define(Node::Constant(constant.id)),
                    None if self.in_function => self.define_local(Local::Value(ty, number)),
                    None => return Err(unknown("constant", number)),
                }
            }
            code::ARGUMENT_LIST => {
                let members = operands.0.iter().map(|&number| self.references.get(number)).collect();
                self.define_local(Local::List(members));
            }
            code::TUPLE | code::DISTINCT_TUPLE => {
                let operands = operands.0.iter().map(|&number| self.references.optional(number)).collect();
                self.define(Node::Tuple { distinct: code == code::DISTINCT_TUPLE, operands });
            }
            code::NAME => self.name = record::name(&self.module.names, operands.0),
            code::NAMED
                if self.input.mode == Mode::Compile && &self.module.names[self.name] == "llvm.dbg.cu" => {}
            code::NAMED if self.name == Name::EMPTY => bail!("named metadata has no name"),
            code::NAMED => {
                let nodes: Vec<_> = operands.0.iter().map(|&number| self.references.get(number)).collect();
                self.roots.extend(&nodes);
                self.module.metadata.named.push((self.name, nodes));
            }
            code::KIND if operands.0.len() < 2 => bail!("a kind of metadata has no name"),
            code::KIND => {
                let (number, name) = (operands.next()?, record::name(&self.module.names, operands.0));
                self.index.kinds.insert(
                    number,
                    self.input.mode.keeps_attachment(&self.module.names[name]).then_some(name),
                );
            }
            code::GLOBAL_ATTACHMENT => self.global_attachments(operands)?,
            code::INDEX_OFFSET | code::INDEX => {}
            _ => self.special(code, operands)?,
        }
        Ok(())
    }

    /// The blob holds the strings' lengths as a bitstream, and from `offset` on their bytes.
    fn strings(&mut self, count: u64, offset: u64, blob: &[u8]) -> Result<()> {
        let malformed = || error!("the metadata's strings are malformed");
        let (lengths, mut bytes) = blob.split_at_checked(offset as usize).ok_or_else(malformed)?;
        if count > offset * 8 / 6 {
            return Err(malformed());
        }
        let mut lengths = Bits::new(lengths);
        for _ in 0..count {
            let string = bytes.split_off(..lengths.variable6() as usize).ok_or_else(malformed)?;
            self.define(Node::String(self.module.names.intern(string)));
        }
        Ok(())
    }

    fn global_attachments(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let number = operands.next()?;
        let global = self.module.globals.get_mut(number as usize).ok_or_else(|| unknown("global", number))?;
        while let Some(kind) = operands.optional() {
            let node = self.references.get(operands.next()?);
            self.roots.push(node);
            global.attachments.extend(self.index.kind(kind)?.map(|kind| (kind, node)));
        }
        Ok(())
    }

    /// A node of debug information.
    fn special(&mut self, code: u32, operands: Operands<'_>) -> Result<()> {
        let Some(schema) = u8::try_from(code).ok().and_then(schema::by_code) else {
            bail!("unknown metadata record {code}");
        };
        let field = |name: &[u8]| schema.position(name).and_then(|field| operands.0.get(1 + field).copied());
        let mut node =
            |name: &[u8]| field(name).and_then(|it| self.references.optional(it)).unwrap_or(MetadataId::NONE);
        let source = match schema.code {
            schema::code::FILE => Some(Source::File([node(b"directory"), node(b"filename")])),
            schema::code::SUBPROGRAM | schema::code::LEXICAL_BLOCK | schema::code::LEXICAL_BLOCK_FILE => {
                let line = field(b"scopeLine").filter(|&line| line != 0).or_else(|| field(b"line"));
                Some(Source::Scope { file: node(b"file"), line: line.unwrap_or(0) as u32 })
            }
            _ => None,
        };
        if let Some(source) = source {
            self.index.sources.resize(self.module.metadata.nodes.len(), Source::Unknown);
            self.index.sources.push(source);
        }
        let node = match self.input.mode {
            Mode::Compile => Node::Skipped,
            Mode::Lossless => nodes::read(schema, operands, &mut self.references)?,
        };
        self.define(node);
        Ok(())
    }
}
