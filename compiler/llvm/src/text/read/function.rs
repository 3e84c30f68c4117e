//! A function's body: its blocks, the names of its values, and what stands around each instruction.

use outrigger_ir::{
    Attachment, Block, ConstantKind, DebugRecord, DebugRecordKind, GlobalId, Index, Instruction, Op, Result,
    SourceLine, Table, Type, Value,
};
use rustc_hash::FxHashMap;

use super::lexer::{Form, Kind, Mark, Token};
use super::parser::Parser;
use super::symbols::{Symbol, Symbols};
use crate::Mode;

/// What a local name stands for.
#[derive(Clone, Copy)]
enum Local {
    Value(Value),
    Block(Block),
}

/// The state of the body that is being parsed.
pub(super) struct Locals<'a> {
    symbols: Symbols<'a, Local>,
    /// The number that the next value or block without a name gets.
    next_number: u32,
    /// The record of each constant.
    constants: FxHashMap<(Op, Type, u64), Value>,
    /// The values that were used before their definition, and where.
    early_uses: Vec<(Value, usize)>,
    /// Blocks are numbered as they are mentioned. This is each one's place in the order of definition.
    block_order: Table<Block, Block>,
    first_mentions: Table<Block, usize>,
    defined_blocks: usize,
    /// The labels in the order of definition, if they are asked for.
    labels: Vec<Symbol<'a>>,
    /// The block that is being filled.
    pub(super) block: Block,
}

impl Locals<'_> {
    /// The state for a function that takes `length` bytes of text.
    pub(super) fn new(length: usize) -> Self {
        Self {
            symbols: Symbols::new(length),
            next_number: 0,
            constants: FxHashMap::with_capacity_and_hasher((length / 256).min(1024), Default::default()),
            early_uses: Vec::new(),
            block_order: Table::default(),
            first_mentions: Table::default(),
            defined_blocks: 0,
            labels: Vec::new(),
            block: Block::ENTRY,
        }
    }
}

impl<'a> Parser<'a> {
    /// Parses the body of `function` into `self.body`.
    pub(super) fn function_body(
        &mut self,
        function: GlobalId,
        (parameters, body): (Mark, Mark),
    ) -> Result<()> {
        self.locals = Locals::new(self.outline.globals[function].end.saturating_sub(parameters.offset));
        self.body.clear(&[]);
        self.go_to(parameters);
        self.parameters(|parser, ty, name| {
            let number = parser.body.values.len() as u32;
            parser.define(name, Instruction::new(Op::Argument, ty, []).with_payload(number)).map(drop)
        })?;
        self.go_to(body);
        self.expect(b'{')?;
        loop {
            self.basic_block()?;
            while self.eat_word("uselistorder") {
                self.use_list_order()?;
            }
            if self.eat(b'}') {
                self.end_entity()?;
                if !self.body.notes.source_lines.is_empty() {
                    self.body.notes.start = self.start_line(parameters, body).unwrap_or_default();
                }
                return self.finish_body();
            }
        }
    }

    fn use_list_order(&mut self) -> Result<()> {
        if self.word() == b"label" { self.label().map(drop) } else { self.typed_value().map(drop) }?;
        self.expect(b',')?;
        self.list(b"{}", |parser| parser.number_of::<u32>().map(drop))
    }

    fn finish_body(&mut self) -> Result<()> {
        let Locals { early_uses, block_order, first_mentions, .. } = &self.locals;
        let values =
            early_uses.iter().filter(|early| self.body[early.0].op == Op::Unresolved).map(|early| early.1);
        let blocks = block_order.entries().filter(|it| *it.1 == Block::NONE).map(|it| first_mentions[it.0]);
        if let Some(offset) = values.chain(blocks).min() {
            return Err(self.complain(offset, "is not defined"));
        }
        self.body.renumber_blocks(block_order);
        Ok(())
    }

    /// The block of `function` that `blockaddress` names. The function is parsed once more to find it.
    pub(super) fn block_of(&self, function: GlobalId, label: Token<'_>) -> Result<Block> {
        if self.finding_labels {
            return Ok(Block::ENTRY);
        }
        let entry = &self.outline.globals[function];
        let labels = entry.labels.get_or_init(|| {
            let mut parser = Parser::new(self.source, self.module);
            parser.finding_labels = true;
            parser.global_definition(function)?;
            if let Some(&parts) = entry.parts.get() {
                parser.function_body(function, parts)?;
            }
            let mut labels = Symbols::new(0);
            for (index, label) in parser.locals.labels.into_iter().enumerate() {
                *labels.entry(label.into_owned()) = Some(Block::new(index));
            }
            Ok(Box::new(labels))
        });
        let block = labels.as_ref().map_err(Clone::clone)?.get(&label.symbol());
        block.ok_or_else(|| self.complain(label.start, "is no block of that function"))
    }

    fn basic_block(&mut self) -> Result<()> {
        let label = self.eat_kind(Kind::Label);
        let start = label.map_or(self.token.start, |label| label.start);
        let symbol = self.new_symbol(label)?;
        if self.finding_labels {
            self.locals.labels.push(symbol.clone());
        }
        let block =
            self.block_called(symbol, start).filter(|&block| self.locals.block_order[block] == Block::NONE);
        let block = block.ok_or_else(|| self.complain(start, "is defined twice, or used as a value"))?;
        let place = Block::new(self.locals.defined_blocks);
        (self.locals.block, self.locals.block_order[block]) = (block, place);
        self.locals.defined_blocks += 1;
        if let Some(label) = label.filter(|&label| self.keeps_name(label)) {
            self.body.notes.block_names.push((place, self.name_of(label)));
        }
        while !self.statement()?.is_terminator() {}
        Ok(())
    }

    fn keeps_name(&self, name: Token<'_>) -> bool {
        self.mode == Mode::Lossless && name.form != Form::Number && !name.text.is_empty()
    }

    /// Takes an instruction with its debug records, name and attachments.
    fn statement(&mut self) -> Result<Op> {
        let origin = self.body.notes.positions.len() as u32;
        while self.token.kind == Kind::Record {
            self.debug_record(origin)?;
        }
        self.body.notes.positions.push(self.mark().position());
        let name = self.eat_kind(Kind::Local);
        if name.is_some() {
            self.expect(b'=')?;
        }
        let (record, mut comma) = self.instruction()?;
        let record = record.with_origin(origin);
        let value = match (record.ty, name) {
            (Type::VOID, Some(name)) => {
                return Err(self.complain(name.start, "names an instruction with no result"));
            }
            (Type::VOID, None) => self.body.add(record),
            _ => self.define(name, record)?,
        };
        self.body.append(self.locals.block, value);
        while comma || self.eat(b',') {
            self.instruction_attachment(origin)?;
            comma = false;
        }
        Ok(record.op)
    }

    fn instruction_attachment(&mut self, origin: u32) -> Result<()> {
        let kind = self.take(Kind::MetadataName, "metadata such as `!dbg !0`")?;
        if kind.text == b"dbg" {
            let line = self.source_line();
            self.body.notes.source_lines.resize(origin as usize, SourceLine::default());
            self.body.notes.source_lines.push(line);
        }
        if let Some((kind, node)) = self.attachment(kind)? {
            self.body.notes.attachments.push(Attachment { origin, kind, node });
        }
        Ok(())
    }

    fn debug_record(&mut self, origin: u32) -> Result<()> {
        let kind =
            DebugRecordKind::from_keyword(self.token.text).ok_or_else(|| self.expected("a debug record"))?;
        let start = self.token.start;
        self.advance();
        if self.mode == Mode::Compile {
            return self.skip_parentheses();
        }
        let operands = self.collect(b"()", Self::metadata_value)?;
        if !crate::dialect::fits_debug_record(&self.body, kind, &operands) {
            return Err(self.wrong_operands(start));
        }
        self.body.notes.debug_records.push(DebugRecord { origin, kind, operands });
        Ok(())
    }

    /// The symbol of a new value or block. Numbers must rise, and one without a name takes the next.
    #[inline]
    fn new_symbol(&mut self, name: Option<Token<'a>>) -> Result<Symbol<'a>> {
        let next = self.locals.next_number;
        let number = match name {
            Some(name) if name.form == Form::Number && name.number < next.into() => {
                return Err(
                    self.complain(name.start, &format!("is out of order: the next free number is {next}"))
                );
            }
            Some(name) if name.form == Form::Number => name.number as u32,
            Some(name) if !name.text.is_empty() => return Ok(Symbol::Name(name.bytes())),
            _ => next,
        };
        self.locals.next_number =
            number.checked_add(1).ok_or_else(|| self.error("no number is left for this"))?;
        Ok(Symbol::Number(number))
    }

    /// Adds a record that has a result. It takes the place that earlier uses left for it.
    #[inline]
    fn define(&mut self, name: Option<Token<'a>>, record: Instruction) -> Result<Value> {
        let symbol = self.new_symbol(name)?;
        let entry = self.locals.symbols.entry(symbol);
        let value = match *entry {
            None => {
                let value = self.body.add(record);
                *entry = Some(Local::Value(value));
                value
            }
            Some(Local::Value(value)) if self.body[value].op == Op::Unresolved => {
                let early = std::mem::replace(&mut self.body[value], record);
                if early.ty != record.ty {
                    let offset = self.locals.early_uses[early.payload() as usize].1;
                    return Err(self.mismatch(offset, record.ty, early.ty));
                }
                value
            }
            Some(Local::Value(_)) => return Err(self.redefinition(name, "is defined twice")),
            Some(Local::Block(_)) => return Err(self.redefinition(name, "is also the name of a block")),
        };
        if let Some(name) = name.filter(|&name| self.keeps_name(name)) {
            self.body.notes.value_names.push((value, self.name_of(name)));
        }
        Ok(value)
    }

    #[cold]
    fn redefinition(&self, name: Option<Token<'_>>, complaint: &str) -> outrigger_ir::Error {
        match name {
            Some(name) => self.complain(name.start, complaint),
            None => self.error(format!("`%{}` {complaint}", self.locals.next_number - 1)),
        }
    }

    /// The block called `symbol`; `None` if a value is.
    #[inline]
    fn block_called(&mut self, symbol: Symbol<'a>, offset: usize) -> Option<Block> {
        let locals = &mut self.locals;
        let local = locals.symbols.entry(symbol).get_or_insert_with(|| {
            locals.block_order.push(Block::NONE);
            locals.first_mentions.push(offset);
            Local::Block(self.body.add_block())
        });
        match *local {
            Local::Block(block) => Some(block),
            Local::Value(_) => None,
        }
    }

    /// Takes `%name`, of a block.
    #[inline]
    pub(super) fn block(&mut self) -> Result<Block> {
        let name = self.take(Kind::Local, "the name of a block")?;
        self.block_called(name.symbol(), name.start).ok_or_else(|| self.complain(name.start, "is no block"))
    }

    /// Takes `label %name`.
    #[inline]
    pub(super) fn label(&mut self) -> Result<Block> {
        self.expect_word("label")?;
        self.block()
    }

    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    /// Takes an operand of type `ty`.
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.token.kind != Kind::Local || ty == Type::METADATA {
            return self.constant_value(ty);
        }
        let start = self.token.start;
        let symbol = self.token.symbol();
        self.advance();
        let Locals { symbols, early_uses, .. } = &mut self.locals;
        let local = symbols.entry(symbol).get_or_insert_with(|| {
            let value =
                self.body.add(Instruction::new(Op::Unresolved, ty, []).with_payload(early_uses.len() as u32));
            early_uses.push((value, start));
            Local::Value(value)
        });
        match *local {
            Local::Value(value) if self.body.ty(value) == ty => Ok(value),
            Local::Value(value) => Err(self.mismatch(start, self.body.ty(value), ty)),
            Local::Block(_) => Err(self.mismatch(start, Type::LABEL, ty)),
        }
    }

    fn constant_value(&mut self, ty: Type) -> Result<Value> {
        if let (Some(bits), Some(..=64)) = (self.token.small_integer(), ty.int_bits()) {
            self.advance();
            return Ok(self.leaf(Instruction::scalar(ty, bits)));
        }
        if ty == Type::METADATA {
            return self.metadata_value();
        }
        let kind = self.constant_kind(ty)?;
        Ok(self.constant_leaf(ty, kind))
    }

    /// The value of a constant, in the most direct form that it has.
    pub(super) fn constant_leaf(&mut self, ty: Type, kind: ConstantKind) -> Value {
        let record = |op| Instruction::new(op, ty, []);
        self.leaf(match kind {
            ConstantKind::Scalar(bits) => Instruction::scalar(ty, bits),
            ConstantKind::Undef => record(Op::Undef),
            ConstantKind::Poison => record(Op::Poison),
            ConstantKind::Global(global) => record(Op::Global).with_payload(global.0),
            kind => record(Op::Constant).with_payload(self.module.constants.intern(ty, kind).0),
        })
    }

    /// The one value that has this constant's record.
    #[inline]
    pub(super) fn leaf(&mut self, record: Instruction) -> Value {
        let key = (record.op, record.ty, record.as_scalar().unwrap_or(record.payload().into()));
        *self.locals.constants.entry(key).or_insert_with(|| self.body.add(record))
    }
}
