//! Metadata: numbered and named nodes, attachments, operands, and the fields of debug information.

use num_bigint::BigInt;
use outrigger_ir::metadata::{Field, Node};
use outrigger_ir::{ConstantKind, Index, Instruction, MetadataId, Name, Op, Result, Type, Value, limits};
use rustc_hash::FxHashMap;

use super::lexer::{Kind, Token};
use super::parser::Parser;
use crate::Mode;
use crate::schema::names::{ENCODINGS, Names, OPERATIONS, SUBPROGRAM_FLAGS, VIRTUALITIES};
use crate::schema::{self, FieldKind, FieldSchema, Packing, Schema, code};

impl Parser<'_> {
    pub(super) fn numbered_node(&mut self, id: MetadataId) -> Result<Node> {
        self.go_to(self.outline.nodes[id]);
        let distinct = self.eat_word("distinct");
        if self.mode == Mode::Compile && self.token.kind == Kind::MetadataName {
            return Ok(Node::Skipped);
        }
        let node = self.node(distinct)?;
        self.end_entity()?;
        Ok(node)
    }

    /// Parses all `!name = !{…}`. Those of one name are joined.
    pub(super) fn named_metadata(&mut self) -> Result<Vec<(Name, Vec<MetadataId>)>> {
        let (mut named, mut positions) = (Vec::new(), FxHashMap::default());
        for &start in &self.outline.named_metadata {
            self.go_to(start);
            let name = self.take(Kind::MetadataName, "a name")?;
            let name = self.module.names.intern(name.bytes());
            self.expect(b'=')?;
            self.expect(b'!')?;
            let position = *positions.entry(name).or_insert_with(|| {
                named.push((name, Vec::new()));
                named.len() - 1
            });
            named[position].1.extend(self.collect(b"{}", Self::node_reference)?);
            self.end_entity()?;
        }
        Ok(named)
    }

    /// The number of a node that has none in the text.
    pub(super) fn add_node(&mut self, node: Node) -> MetadataId {
        let additions = &mut self.additions;
        let next = MetadataId::new(self.outline.nodes.len() + additions.nodes.len());
        *additions.node_numbers.entry(node).or_insert_with_key(|node| {
            additions.nodes.push(node.clone());
            next
        })
    }

    /// Takes a tuple or a node of debug information: by its number, or spelt out.
    #[inline]
    pub(super) fn node_reference(&mut self) -> Result<MetadataId> {
        match self.eat_kind(Kind::Node) {
            Some(number) => {
                let node = self.outline.node_symbols.get(&number.symbol());
                node.ok_or_else(|| self.complain(number.start, "is not defined"))
            }
            None => self.inline_node(),
        }
    }

    fn inline_node(&mut self) -> Result<MetadataId> {
        if self.mode == Mode::Compile && self.eat_kind(Kind::MetadataName).is_some() {
            self.skip_parentheses()?;
            return Ok(self.skipped_node());
        }
        let node = self.nested(|parser| parser.node(false))?;
        Ok(self.add_node(node))
    }

    /// The node that stands for all skipped ones without a number: the first after the numbered ones.
    pub(super) fn skipped_node(&self) -> MetadataId {
        MetadataId::new(self.outline.nodes.len())
    }

    fn node(&mut self, distinct: bool) -> Result<Node> {
        if let Some(name) = self.eat_kind(Kind::MetadataName) {
            let schema = schema::by_name(name.text);
            let schema =
                schema.ok_or_else(|| self.complain(name.start, "is no known kind of metadata node"))?;
            return Ok(Node::Special { distinct, kind: schema.code, fields: self.fields(schema)?.into() });
        }
        if !self.eat(b'!') {
            return Err(self.expected("a metadata node"));
        }
        Ok(Node::Tuple { distinct, operands: self.collect(b"{}", Self::optional_metadata)?.into() })
    }

    fn optional_metadata(&mut self) -> Result<Option<MetadataId>> {
        if self.eat_word("null") { Ok(None) } else { self.metadata().map(Some) }
    }

    fn starts_metadata(&self) -> bool {
        matches!(self.token.kind, Kind::Node | Kind::MetadataName) || self.is(b'!')
    }

    /// Takes a node, a string or a constant.
    fn metadata(&mut self) -> Result<MetadataId> {
        let node = if !self.starts_metadata() {
            Node::Constant(self.typed_constant()?)
        } else if self.is(b'!') && self.peek().token.kind == Kind::String {
            self.advance();
            Node::String(self.string()?)
        } else {
            return self.node_reference();
        };
        Ok(self.add_node(node))
    }

    /// Takes the node of an attachment of `kind`, and gives both unless the mode drops them.
    #[inline]
    pub(super) fn attachment(&mut self, kind: Token<'_>) -> Result<Option<(Name, MetadataId)>> {
        let (kind, node) = (kind.bytes(), self.node_reference()?);
        Ok(self.mode.keeps_attachment(&kind).then(|| (self.module.names.intern(kind), node)))
    }

    /// Takes an operand of type `metadata`, which may hold values of the function.
    pub(super) fn metadata_value(&mut self) -> Result<Value> {
        let wrapped = |parser: &mut Self| {
            let ty = parser.ty()?;
            if ty == Type::METADATA {
                Err(parser.error("metadata can't wrap metadata"))
            } else {
                parser.value(ty)
            }
        };
        let record = if self.token.kind == Kind::MetadataName && self.token.text == b"DIArgList" {
            self.advance();
            let values = self.collect(b"()", wrapped)?;
            self.body.pooled(Op::ArgumentList, Type::METADATA, values)
        } else if self.starts_metadata() {
            Instruction::new(Op::Metadata, Type::METADATA, []).with_payload(self.metadata()?.0)
        } else {
            Instruction::new(Op::ValueMetadata, Type::METADATA, [wrapped(self)?])
        };
        Ok(self.body.add(record))
    }

    fn fields(&mut self, schema: &Schema) -> Result<Vec<Field>> {
        if schema.code == code::EXPRESSION {
            return self.collect(b"()", |parser| match parser.keyword(|word| ENCODINGS.number(word)) {
                Some(encoding) => Ok(Field::Int(encoding)),
                None => parser.enumerator(&OPERATIONS).map(Field::Int),
            });
        }
        let fixed = schema.fields.iter().filter(|field| !matches!(field.kind, FieldKind::Operands));
        let mut fields: Vec<Field> = fixed.map(FieldSchema::left_out).collect();
        let (start, mut seen) = (self.token.start, 0u32);
        let definition =
            SUBPROGRAM_FLAGS.number(b"DISPFlagDefinition").filter(|_| schema.code == code::SUBPROGRAM);
        let mut old_flags = definition.unwrap_or(0);
        self.list(b"()", |parser| {
            let label = parser.take(Kind::Label, "the name of a field")?;
            let Some(position) = schema.position(label.text) else {
                return match schema.code == code::SUBPROGRAM && parser.old_flag(label.text, &mut old_flags)? {
                    true => Ok(()),
                    false => Err(parser.complain(label.start, &format!("is no field of !{}", schema.name))),
                };
            };
            if seen >> position & 1 != 0 {
                return Err(parser.complain(label.start, "is given twice"));
            }
            seen |= 1 << position;
            match schema.fields[position].kind {
                FieldKind::Operands => fields.extend(parser.collect(b"{}", Self::node_field)?),
                FieldKind::Node
                    if schema.code == code::GENERIC_SUBRANGE && parser.token.kind == Kind::Integer =>
                {
                    fields[position] = parser.constant_expression_field()?;
                }
                _ => fields[position] = parser.field(&schema.fields[position])?,
            }
            Ok(())
        })?;
        for (position, field) in schema.fields.iter().enumerate().filter(|field| seen >> field.0 & 1 == 0) {
            if field.name == "spFlags" {
                fields[position] = Field::Int(old_flags);
            } else if field.always && field.default.is_none() {
                return Err(
                    self.error_at(start, format!("!{} needs the field `{}`", schema.name, field.name))
                );
            }
        }
        Ok(fields)
    }

    /// Takes the value of a subprogram's field from before `spFlags`, if `name` is one.
    fn old_flag(&mut self, name: &[u8], flags: &mut u64) -> Result<bool> {
        let flag: &[u8] = match name {
            b"virtuality" => {
                *flags |= self.enumerator(&VIRTUALITIES)? & 3;
                return Ok(true);
            }
            b"isLocal" => b"DISPFlagLocalToUnit",
            b"isDefinition" => b"DISPFlagDefinition",
            b"isOptimized" => b"DISPFlagOptimized",
            _ => return Ok(false),
        };
        let flag = SUBPROGRAM_FLAGS.number(flag).unwrap_or(0);
        *flags = if self.truth()? { *flags | flag } else { *flags & !flag };
        Ok(true)
    }

    fn truth(&mut self) -> Result<bool> {
        let truth = |word: &[u8]| matches!(word, b"true" | b"false").then_some(word == b"true");
        self.expect_keyword(truth, "`true` or `false`")
    }

    fn enumerator(&mut self, names: &Names) -> Result<u64> {
        if self.token.kind == Kind::Integer { self.number_of() } else { self.one_of(names) }
    }

    fn node_field(&mut self) -> Result<Field> {
        Ok(self.optional_metadata()?.map_or(Field::Absent, Field::Node))
    }

    fn constant_expression_field(&mut self) -> Result<Field> {
        let operations = [OPERATIONS.number(b"DW_OP_consts").unwrap_or(0), self.number_of::<i64>()? as u64];
        let fields = operations.map(Field::Int).into();
        Ok(Field::Node(self.add_node(Node::Special { distinct: false, kind: code::EXPRESSION, fields })))
    }

    fn field(&mut self, field: &FieldSchema) -> Result<Field> {
        let number = match field.kind {
            FieldKind::Bound | FieldKind::Signed if self.token.kind == Kind::Integer => {
                self.number_of::<i64>()? as u64
            }
            FieldKind::Size if self.token.kind == Kind::Integer => self.number_of()?,
            FieldKind::Unsigned | FieldKind::Signed => self.number_of()?,
            FieldKind::Bool => self.truth()?.into(),
            FieldKind::Enumerator(names) => self.enumerator(names)?,
            FieldKind::Flags(names) => {
                let mut flags = self.enumerator(names)?;
                while self.eat(b'|') {
                    flags |= self.enumerator(names)?;
                }
                flags
            }
            FieldKind::Wide => {
                let (start, value) = (self.token.start, self.integer()?);
                let bits = if value < BigInt::ZERO { (!&value).bits() + 1 } else { value.bits() + 1 };
                if value.bits() > limits::INTEGER_BITS.into() {
                    return Err(self.error_at(start, "this number is wider than any integer type"));
                }
                let width = (bits.next_multiple_of(64) as u32).min(limits::INTEGER_BITS);
                return Ok(Field::Wide(Box::new((width, value))));
            }
            FieldKind::String => {
                return Ok(match self.string()? {
                    Name::EMPTY if field.name != "source" => Field::Absent,
                    string => Field::Node(self.add_node(Node::String(string))),
                });
            }
            _ if field.packing == Packing::Required => return self.node_reference().map(Field::Node),
            _ => return self.node_field(),
        };
        Ok(match field.kind {
            FieldKind::Bound | FieldKind::Size => {
                let constant = self.module.constants.intern(Type::I64, ConstantKind::Scalar(number));
                Field::Node(self.add_node(Node::Constant(constant)))
            }
            _ => Field::Int(number),
        })
    }
}
