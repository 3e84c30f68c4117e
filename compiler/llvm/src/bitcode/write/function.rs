//! One function's block: the numbers of its values, and all that stands around its instructions.

use outrigger_ir::{
    Body, ConstantId, ConstantKind, GlobalId, Index, MetadataId, Module, Op, Result, Table, Type, Value, bail,
};
use rustc_hash::FxHashMap;

use super::Writer;
use super::metadata::debug_location;
use super::stream::Block;
use crate::bitcode::codes::{DEBUG_RECORDS, block, function as code, metadata, sundry};

/// The number of a record that is not written.
const UNUSED: u64 = u64::MAX;

pub(super) struct FunctionWriter<'a, 'm> {
    pub(super) writer: &'a mut Writer<'m>,
    pub(super) body: &'a Body,
    /// Each value's number, among the metadata if that is its type.
    pub(super) numbers: Table<Value, u64>,
    /// The number of the next instruction with a result.
    pub(super) next: u64,
    pub(super) block: Block,
    /// The operands of the record that is being built.
    pub(super) record: Vec<u64>,
}

/// `first` is the number of the first argument.
pub(super) fn write(writer: &mut Writer<'_>, function: GlobalId, body: &Body, first: u64) -> Result<Block> {
    let numbers = body.values.iter().map(|_| UNUSED).collect();
    let block = Block::new(block::FUNCTION);
    let mut this = FunctionWriter { writer, body, numbers, next: first, block, record: Vec::new() };
    this.block.record(code::BLOCK_COUNT, &[body.block_count() as u64]);
    let detached = this.detached_values();
    let constants = this.number_values(&detached)?;
    this.number_metadata(&detached);
    let attachments = this.instructions(function)?;
    this.names();
    this.block.nest(attachments);
    this.writer.constants.forget(&constants);
    Ok(this.block)
}

/// The mask of a `shufflevector`, which bitcode holds as a constant.
pub(super) fn shuffle_mask(module: &Module, body: &Body, shuffle: Value) -> ConstantId {
    let (constants, lanes) = (&module.constants, body.numbers(&body[shuffle]));
    let ty = body.ty(shuffle).with_lane(Type::I32).unwrap_or(Type::I32);
    let lane = |&lane: &u32| match lane {
        u32::MAX => constants.intern(Type::I32, ConstantKind::Poison),
        _ => constants.intern(Type::I32, ConstantKind::Scalar(lane.into())),
    };
    match lanes.first() {
        Some(&u32::MAX) if ty.is_scalable() => constants.intern(ty, ConstantKind::Poison),
        _ if ty.is_scalable() => constants.zero(ty),
        _ => constants.intern(ty, ConstantKind::Aggregate(lanes.iter().map(lane).collect())),
    }
}

impl FunctionWriter<'_, '_> {
    /// The constants and metadata that the body uses, each once.
    fn detached_values(&self) -> Vec<Value> {
        let body = self.body;
        let operands = body.all_instructions().flat_map(|instruction| body.operands(instruction));
        let in_records = body.notes.debug_records.iter().flat_map(|record| &record.operands);
        let (mut seen, mut found) = (vec![false; body.values.len()], Vec::new());
        for operand in operands.chain(in_records).filter(|&&operand| body[operand].op.is_detached()) {
            for &value in body.operands(*operand).iter().chain([operand]) {
                if body[value].op.is_detached() && !std::mem::replace(&mut seen[value.index()], true) {
                    found.push(value);
                }
            }
        }
        found
    }

    /// Numbers the arguments, the constants and the instructions. Writes and gives the function's own constants.
    fn number_values(&mut self, detached: &[Value]) -> Result<Vec<ConstantId>> {
        let (module, body) = (self.writer.module, self.body);
        for argument in body.values.keys().take_while(|&value| body[value].op == Op::Argument) {
            self.numbers[argument] = self.next;
            self.next += 1;
        }
        let used: Vec<_> =
            detached.iter().filter_map(|&value| Some((value, body.as_constant(module, value)?))).collect();
        let shuffles = body.all_instructions().filter(|&value| body[value].op == Op::ShuffleVector);
        for constant in used.iter().map(|it| it.1).chain(shuffles.map(|it| shuffle_mask(module, body, it))) {
            self.writer.constants.want(module, constant)?;
        }
        let (block, constants) = self.writer.define_constants(self.next)?;
        self.block.nest(block);
        self.next += constants.len() as u64;
        used.iter().for_each(|&(value, constant)| self.numbers[value] = self.writer.constant(constant));
        let results = body.all_instructions().filter(|&value| body.ty(value) != Type::VOID);
        results.zip(self.next..).for_each(|(value, number)| self.numbers[value] = number);
        Ok(constants)
    }

    /// Numbers the operands that are metadata, and writes those that hold values.
    fn number_metadata(&mut self, detached: &[Value]) {
        let (body, mut block) = (self.body, Block::new(block::METADATA));
        let mut next = self.writer.metadata.order.len() as u64..;
        let mut wrapped = FxHashMap::default();
        for &value in detached.iter().filter(|&&value| body.ty(value) == Type::METADATA) {
            let mut members = Vec::new();
            for &held in body.operands(value) {
                // What a pass has removed is gone for the debugger too.
                let Some(number) = Some(self.numbers[held]).filter(|&number| number != UNUSED) else {
                    continue;
                };
                members.push(*wrapped.entry(number).or_insert_with(|| {
                    block.record(metadata::VALUE, &[self.writer.tables.ty(body.ty(held)), number]);
                    next.next().unwrap_or_default()
                }));
            }
            self.numbers[value] = match (body[value].op, &members[..]) {
                (Op::Metadata, _) => self.writer.metadata.get(MetadataId(body[value].payload())),
                (Op::ValueMetadata, &[number]) => number,
                (op, _) => {
                    block.record(
                        if op == Op::ArgumentList { metadata::ARGUMENT_LIST } else { metadata::TUPLE },
                        &members,
                    );
                    next.next().unwrap_or_default()
                }
            };
        }
        self.block.nest(block);
    }

    /// Writes the instructions with their debug locations and records, and gives the block of attachments.
    fn instructions(&mut self, function: GlobalId) -> Result<Block> {
        let (module, body) = (self.writer.module, self.body);
        let mut attachments = Block::new(block::ATTACHMENTS);
        let own = module.globals[function].attachments.iter().copied();
        self.writer.attach(&mut attachments, metadata::ATTACHMENT, None, own);
        let (mut position, mut last_location) = (0, None);
        for block in (0..body.block_count()).map(outrigger_ir::Block::new) {
            // A block that has been removed keeps its number, by which a `blockaddress` names others.
            if body.instructions(block).is_empty() {
                self.block.record(code::UNREACHABLE, &[]);
                position += 1;
            }
            for &value in body.instructions(block) {
                let origin = body[value].origin;
                self.instruction(block, value)
                    .map_err(|error| module.locate(error, function, body, origin))?;
                let attached = body.notes.attachments_of(origin);
                if let Some(fields) =
                    attached.iter().find_map(|attachment| debug_location(module, attachment))
                {
                    if last_location.replace(fields) == Some(fields) {
                        self.block.record(code::SAME_LOCATION, &[]);
                    } else {
                        self.record.extend(fields.iter().map(|field| self.writer.metadata.word(field)));
                        self.finish_record(code::LOCATION);
                    }
                }
                let others =
                    attached.iter().filter(|attachment| debug_location(module, attachment).is_none());
                let others = others.map(|attachment| (attachment.kind, attachment.node));
                self.writer.attach(&mut attachments, metadata::ATTACHMENT, Some(position), others);
                self.debug_records(origin)?;
                position += 1;
            }
        }
        Ok(attachments)
    }

    pub(super) fn finish_record(&mut self, code: u32) {
        self.block.record(code, &self.record);
        self.record.clear();
    }

    /// The records that stand before an instruction in text follow it in bitcode.
    fn debug_records(&mut self, origin: u32) -> Result<()> {
        let records = &self.body.notes.debug_records;
        let rest = &records[records.partition_point(|record| record.origin < origin)..];
        for record in rest.iter().take_while(|record| record.origin == origin) {
            let form = DEBUG_RECORDS
                .iter()
                .find(|form| form.1 == record.kind && form.2.len() == record.operands.len());
            let Some(&(code, _, order)) = form else { bail!("a #{} is malformed", record.kind.keyword()) };
            self.record.extend(order.iter().map(|&position| self.numbers[record.operands[position]]));
            self.finish_record(code);
        }
        Ok(())
    }

    fn names(&mut self) {
        let (names, notes) = (&self.writer.module.names, &self.body.notes);
        let mut block = Block::new(block::NAMES);
        for &(value, name) in &notes.value_names {
            if self.numbers[value] != UNUSED && !self.body[value].op.is_constant() {
                block.text(sundry::VALUE_NAME, &[self.numbers[value]], &names[name]);
            }
        }
        for &(label, name) in &notes.block_names {
            block.text(sundry::BLOCK_NAME, &[label.0.into()], &names[name]);
        }
        self.block.nest(block);
    }
}
