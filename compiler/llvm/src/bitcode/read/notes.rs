//! What a function's block says beside its instructions: debug locations and records, attachments and names.

use outrigger_ir::metadata::{Field, Metadata, Node};
use outrigger_ir::{
    Attachment, DebugRecord, DebugRecordKind, Instruction, MetadataId, Name, Op, Result, SourceLine, Type,
    Value, bail, error,
};
use rustc_hash::FxHashMap;

use super::Input;
use super::function::FunctionReader;
use super::metadata::{Local, Numbering, require_node};
use super::record::{self, Operands, unknown};
use super::stream::{Buffer, Place};
use crate::bitcode::codes::{DEBUG_RECORDS, function as code, sundry};
use crate::{dialect, schema};

/// What a lossless read of one body adds to the module.
#[derive(Default)]
pub(super) struct Kept {
    /// The nodes of its debug locations, which follow the module's.
    pub(super) locations: Vec<Node>,
    known: FxHashMap<Node, MetadataId>,
    /// Those of the function itself.
    pub(super) attachments: Vec<(Name, MetadataId)>,
}

/// Calls `each` with the instruction, kind and node of every attachment that is kept. Those of the function
/// itself have no instruction.
#[inline(always)]
pub(super) fn for_each_attachment(
    input: &Input,
    metadata: &Metadata,
    place: Place,
    numbering: Numbering,
    operands: &mut Buffer,
    mut each: impl FnMut(Option<u64>, Name, MetadataId) -> Result<()>,
) -> Result<()> {
    input.open(place).for_each(operands, |_, operands, _| {
        let (origin, pairs) = operands.as_rchunks();
        for &[kind, node] in pairs {
            if let Some(kind) = input.metadata.kind(kind)? {
                each(origin.first().copied(), kind, require_node(metadata, numbering.get(node)?)?)?;
            }
        }
        Ok(())
    })
}

impl FunctionReader<'_> {
    /// The instruction that a debug location or record follows and belongs to.
    #[inline]
    fn last_instruction(&self) -> Result<u32> {
        self.count.checked_sub(1).ok_or_else(|| error!("debug information stands before all instructions"))
    }

    #[inline]
    fn set_source_line(&mut self, source: SourceLine) -> Result<u32> {
        let origin = self.last_instruction()?;
        if self.located.replace(origin) == Some(origin) {
            bail!("an instruction has two debug locations");
        }
        self.body.notes.source_lines.resize(origin as usize, SourceLine::default());
        self.body.notes.source_lines.push(source);
        Ok(origin)
    }

    pub(super) fn location(&mut self, operands: &mut Operands<'_>) -> Result<()> {
        let (line, column) = (operands.next()?, operands.next()?);
        let scope = self.metadata.get(operands.next()?.wrapping_sub(1))?;
        let file = self.input.metadata.place_of(self.module, scope);
        let origin = self.set_source_line(SourceLine { line: line as u32, column: column as u32, ..file })?;
        let Some(kept) = &mut self.kept else { return Ok(()) };

        require_node(&self.module.metadata, scope)?;
        let inlined_at = self.metadata.optional(operands.next()?)?.map_or(Field::Absent, Field::Node);
        let place = [Field::Int(line), Field::Int(column), Field::Node(scope), inlined_at];
        let fields = place.into_iter().chain([(); 3].map(|()| Field::Int(operands.or_zero()))).collect();
        let location = Node::Special { distinct: false, kind: schema::code::LOCATION, fields };
        let node = *kept.known.entry(location).or_insert_with_key(|location| {
            kept.locations.push(location.clone());
            MetadataId((self.module.metadata.nodes.len() + kept.locations.len() - 1) as u32)
        });
        self.body.notes.attachments.push(Attachment { origin, kind: self.module.names.intern("dbg"), node });
        Ok(())
    }

    pub(super) fn same_location(&mut self) -> Result<()> {
        let Some(&source) = self.body.notes.source_lines.last() else { return Ok(()) };
        let origin = self.set_source_line(source)?;
        if let (Some(_), Some(&last)) = (&self.kept, self.body.notes.attachments.last()) {
            self.body.notes.attachments.push(Attachment { origin, ..last });
        }
        Ok(())
    }

    pub(super) fn debug_record(&mut self, code: u32, operands: &mut Operands<'_>) -> Result<()> {
        if self.kept.is_none() {
            return Ok(());
        }
        let (kind, order) = match DEBUG_RECORDS.iter().find(|it| it.0 == code) {
            Some(&(_, kind, order)) => (kind, order),
            None => (DebugRecordKind::Value, DEBUG_RECORDS[0].2),
        };
        let mut values = vec![Value::NONE; order.len()];
        for &position in order {
            values[position] = if code == code::DEBUG_SIMPLE_VALUE && position == 0 {
                let value = self.typed_operand(operands)?.0;
                self.wrap(value)
            } else {
                self.metadata_operand(operands.next()?)?
            };
        }
        if !dialect::fits_debug_record(self.body, kind, &values) {
            bail!("a #{} has a value where it needs a node", kind.keyword());
        }
        let origin = self.last_instruction()?;
        self.body.notes.debug_records.push(DebugRecord { origin, kind, operands: values });
        Ok(())
    }

    /// The metadata with this number, as a value.
    pub(super) fn metadata_operand(&mut self, number: u64) -> Result<Value> {
        let node = self.metadata.get(number)?;
        if let Some(Local::List(members)) = self.input.metadata.locals.get(&node) {
            let member =
                |&node| self.held_value(node)?.ok_or_else(|| error!("a DIArgList holds more than values"));
            let members: Vec<_> = members.iter().map(member).collect::<Result<_>>()?;
            let list = self.body.pooled(Op::ArgumentList, Type::METADATA, members);
            return Ok(self.body.add(list));
        }
        Ok(match self.held_value(node)? {
            Some(value) => self.wrap(value),
            None => self.body.add(Instruction::new(Op::Metadata, Type::METADATA, []).with_payload(node.0)),
        })
    }

    fn wrap(&mut self, value: Value) -> Value {
        self.body.add(Instruction::new(Op::ValueMetadata, Type::METADATA, [value]))
    }

    /// The value that `node` stands for, if it is no more than that.
    fn held_value(&mut self, node: MetadataId) -> Result<Option<Value>> {
        match (self.input.metadata.locals.get(&node), &self.module.metadata.nodes[node]) {
            (Some(&Local::Value(ty, number)), _) => self.value(number as u32, ty).map(Some),
            (_, &Node::Constant(constant)) => Ok(Some(self.body.constant(self.module, constant))),
            _ => Ok(None),
        }
    }

    pub(super) fn attachments(&mut self, place: Place, operands: &mut Buffer) -> Result<()> {
        let attachments = &mut self.body.notes.attachments;
        let metadata = &self.module.metadata;
        for_each_attachment(self.input, metadata, place, self.metadata, operands, |origin, kind, node| {
            match (origin, &mut self.kept) {
                (Some(origin), _) if origin >= u64::from(self.count) => {
                    return Err(unknown("instruction", origin));
                }
                (Some(origin), _) => attachments.push(Attachment { origin: origin as u32, kind, node }),
                (None, Some(kept)) => kept.attachments.push((kind, node)),
                (None, None) => {}
            }
            Ok(())
        })?;
        attachments.sort_by_key(|attachment| attachment.origin);
        if self.located.is_some() { self.start_line(place, operands) } else { Ok(()) }
    }

    /// Notes where the body opens, by the function's own `!dbg`.
    fn start_line(&mut self, attachments: Place, operands: &mut Buffer) -> Result<()> {
        const DBG: u64 = 0;
        self.input.open(attachments).for_each(operands, |_, operands, _| {
            if let ([], pairs) = operands.as_rchunks()
                && let Some(&[_, node]) = pairs.iter().find(|pair: &&[u64; 2]| pair[0] == DBG)
            {
                self.body.notes.start = self.input.metadata.place_of(self.module, self.metadata.get(node)?);
            }
            Ok(())
        })
    }

    pub(super) fn names(&mut self, place: Place, operands: &mut Buffer) -> Result<()> {
        self.input.open(place).for_each(operands, |code, operands, _| {
            let mut operands = Operands(operands);
            let name = record::name(&self.module.names, operands.0.get(1..).unwrap_or_default());
            match code {
                sundry::VALUE_NAME => {
                    let value = self.absolute(operands.next()?)?;
                    self.body.notes.value_names.push((value, name));
                }
                sundry::BLOCK_NAME => self.body.notes.block_names.push((self.label(&mut operands)?, name)),
                _ => return Err(unknown("symbol table record", code)),
            }
            Ok(())
        })?;
        self.body.notes.value_names.sort_unstable();
        self.body.notes.block_names.sort_unstable();
        Ok(())
    }
}
