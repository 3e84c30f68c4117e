//! A function's body: its blocks, branches and phis, and the hints and names on them.

use outrigger_ir::metadata::Node;
use outrigger_ir::verify::Verifier;
use outrigger_ir::{
    Attachment, Block, Body, Index, Instruction as Record, MetadataId, Name, Op, Result, SourceLine, Table,
    Type, Value, bail, error,
};
use spirv::{LoopControl, Op as Core};

use super::globals::{continued, parameters};
use super::ids::Meaning;
use super::site::{Site, Target};
use super::{Lift, UniqueNames, constants, kernels};
use crate::grammar::{self, Kind};
use crate::module::{Code, Id, Instruction, Operands};

/// LLVM cuts longer names of values short, after which they may clash.
const NAME_BYTES: usize = 1000;

impl<'a> Lift<'a> {
    pub(super) fn define_function(&mut self, code: &'a Code, verifier: &mut Verifier) -> Result<()> {
        let (Some(header), (parameters, true)) = (code.iter().next(), parameters(code)?) else {
            return Ok(());
        };
        let [_, id] = header.reader().words()?;
        let function = self.shared.ids.function(&self.module, id)?;
        let mut body = Body::default();
        body.clear(self.module.function_type(function).map_or(&[], |ty| &ty.parameters));
        let site = Site::new(&mut self.module, &mut body, &mut self.shared);
        let lifted = Function::new(site).lift(code, &parameters).and_then(|()| {
            verifier.body(&self.module, function, &body).map_err(|error| self.relocate(error))
        });
        lifted.map_err(|error| {
            let names = [
                self.module.globals[function].name,
                self.shared.ids.get(id).map_or(Name::EMPTY, |slot| slot.name),
            ];
            let name = names.into_iter().find(|&name| name != Name::EMPTY);
            header
                .locate(error)
                .in_symbol(name.map_or(format!("%{id}"), |name| self.module.names[name].to_string()))
        })?;
        let positions = body.notes.positions.iter().map_while(|position| self.map.position(position.0));
        body.notes.positions = positions.collect();
        self.module.set_body(function, body);
        Ok(())
    }
}

struct Function<'s, 'a> {
    site: Site<'s, 'a>,
    /// The block that is being filled, until its terminator.
    block: Option<Block>,
    /// Where the instructions of each finished block end, among those that the site has placed.
    ends: Vec<usize>,
    /// Each phi with its block. It gets its operands when all values and edges are known.
    phis: Vec<(Value, Block, Instruction<'a>)>,
    /// The hints for the loop that each block is the header of, as far as the sweep has come.
    loops: Table<Block, Option<MetadataId>>,
    /// The hints for the loop that the next branch closes.
    latch: Option<MetadataId>,
    line: SourceLine,
    names: UniqueNames,
}

impl<'s, 'a> Function<'s, 'a> {
    fn new(site: Site<'s, 'a>) -> Self {
        let (ends, phis, loops, line, names) = Default::default();
        Self { site, block: None, ends, phis, loops, latch: None, line, names }
    }

    fn lift(mut self, code: &'a Code, parameters: &[[Id; 2]]) -> Result<()> {
        for (value, &[type_id, id]) in (0..).map(Value).zip(parameters) {
            self.bind(Target { id, type_id, ..Target::NONE }, value, true)?;
        }
        for label in code.iter().filter(|instruction| instruction.opcode == Core::Label as u16) {
            self.add_block(label).map_err(|error| label.locate(error))?;
        }
        self.loops.reset(self.site.out.body.block_count(), None);
        let (mut instructions, mut has_ended) = (code.iter(), false);
        while let Some(instruction) = instructions.next() {
            let mut lift = || match instruction.known_op()? {
                Core::FunctionEnd if self.block.is_none() => {
                    has_ended = true;
                    Ok(())
                }
                Core::Label if has_ended => bail!("a block can't stand outside a function"),
                op @ Core::CompositeConstruct => {
                    self.instruction(op, instruction, Operands(&continued(instruction, &mut instructions)))
                }
                op => self.instruction(op, instruction, instruction.reader()),
            };
            lift().map_err(|error| instruction.locate(error))?;
        }
        if !has_ended {
            bail!("the function has no end");
        }
        self.finish()
    }

    fn add_block(&mut self, label: Instruction) -> Result<()> {
        let block = self.site.out.body.add_block();
        let name = self
            .site
            .shared
            .ids
            .define(label.reader().word()?, 0, Meaning::Label(block, self.site.number))?
            .name;
        let name = self.unique(name);
        self.site.out.body.notes.block_names.extend(name.map(|name| (block, name)));
        Ok(())
    }

    #[inline]
    fn unique(&mut self, name: Name) -> Option<Name> {
        let module = &*self.site.out.module;
        (name != Name::EMPTY && module.names[name].len() <= NAME_BYTES).then(|| self.names.take(module, name))
    }

    /// Makes `value` what `target` stands for. It takes the id's name if it `is_new`.
    #[inline]
    fn bind(&mut self, target: Target, value: Value, is_new: bool) -> Result<()> {
        let slot = self.site.shared.ids.define(target.id, target.type_id, Meaning::Local)?;
        (slot.body, slot.value) = (self.site.number, value);
        let name = slot.name;
        if is_new && let Some(name) = self.unique(name) {
            self.site.out.body.notes.value_names.push((value, name));
        }
        Ok(())
    }

    fn label(&self, id: Id) -> Result<Block> {
        match self.site.shared.ids.meaning(id)? {
            Meaning::Label(block, body) if body == self.site.number => Ok(block),
            _ => Err(error!("%{id} is not a block of this function")),
        }
    }

    #[inline]
    fn instruction(&mut self, op: Core, instruction: Instruction<'a>, mut operands: Operands) -> Result<()> {
        match (op, self.block) {
            (Core::Line, _) => {
                let [file, line, column] = operands.words()?;
                if let Meaning::String(file) = self.site.shared.ids.meaning(file)? {
                    self.line = SourceLine { directory: Name::EMPTY, file, line, column };
                }
            }
            (Core::NoLine, _) => self.line = SourceLine::default(),
            _ if self.site.shared.skips(op, operands)? => {}
            (Core::Function | Core::FunctionParameter, None) if self.ends.is_empty() => {}
            (Core::Label, None) => self.block = Some(Block::new(self.ends.len())),
            (Core::Label | Core::FunctionEnd, Some(_)) => bail!("the block before this has no terminator"),
            (_, None) => bail!("this instruction can't stand outside a block"),
            (_, Some(block)) => {
                let notes = &mut self.site.out.body.notes;
                self.site.out.origin = notes.positions.len() as u32;
                if self.line.line != 0 {
                    notes.source_lines.resize(notes.positions.len(), SourceLine::default());
                    notes.source_lines.push(self.line);
                }
                notes.positions.push((instruction.offset, 1));
                self.in_block(block, op, instruction, operands)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn in_block(
        &mut self,
        block: Block,
        op: Core,
        instruction: Instruction<'a>,
        mut operands: Operands,
    ) -> Result<()> {
        match op {
            Core::Branch
            | Core::BranchConditional
            | Core::Switch
            | Core::Return
            | Core::ReturnValue
            | Core::Unreachable => {
                return self.terminator(block, op, operands);
            }
            Core::SelectionMerge => return Ok(()),
            Core::LoopMerge => {
                operands.take(2)?;
                return self.loop_hints(operands).map(|hints| self.loops[block] = hints);
            }
            Core::LoopControlINTEL => return self.loop_hints(operands).map(|hints| self.latch = hints),
            _ if !grammar::instruction(op).results().0 => return self.site.effect(op, operands),
            _ => {}
        }
        let target = self.site.target(&mut operands)?;
        if let Some(meaning) = self.site.towards_variable(op, target, operands.0) {
            return self.site.shared.ids.define(target.id, target.type_id, meaning).map(drop);
        }
        let value = match op {
            Core::Phi => {
                let record = self.site.out.body.phi(target.ty, &[]);
                let phi = self.site.out.place(record);
                self.phis.push((phi, block, instruction));
                phi
            }
            _ => self.site.compute(op, target, operands)?,
        };
        if target.ty == Type::VOID {
            return self.site.shared.ids.define(target.id, target.type_id, Meaning::Ignored).map(drop);
        }
        // A cast that changes nothing gives an older value, which keeps its name.
        self.bind(target, value, self.site.out.body[value].origin == self.site.out.origin)
    }

    fn terminator(&mut self, block: Block, op: Core, mut operands: Operands) -> Result<()> {
        let (record, targets) = match op {
            Core::Branch => (Record::new(Op::Br, Type::VOID, []), vec![operands.word()?]),
            Core::BranchConditional => {
                let (condition, targets) = (self.site.next(&mut operands)?, operands.take(2)?);
                if let [then, otherwise] = *operands.0 {
                    let node = kernels::hint(self.site.out.module, "branch_weights", &[then, otherwise]);
                    self.attach("prof", node);
                }
                (Record::new(Op::CondBr, Type::VOID, [condition]), targets.to_vec())
            }
            Core::Switch => self.switch(operands)?,
            Core::Return => (Record::new(Op::RetVoid, Type::VOID, []), Vec::new()),
            Core::ReturnValue => {
                (Record::new(Op::Ret, Type::VOID, [self.site.next(&mut operands)?]), Vec::new())
            }
            _ => (Record::new(Op::Unreachable, Type::VOID, []), Vec::new()),
        };
        let successors = targets.into_iter().map(|id| self.label(id)).collect::<Result<Vec<_>>>()?;
        if let Some(hints) =
            self.latch.take().or_else(|| successors.iter().find_map(|&header| self.loops[header]))
        {
            self.attach("llvm.loop", hints);
        }
        self.site.out.place(record);
        self.site.out.body.set_successors(block, successors);
        self.ends.push(self.site.out.placed.len());
        (self.block, self.line) = (None, SourceLine::default());
        Ok(())
    }

    fn switch(&mut self, mut operands: Operands) -> Result<(Record, Vec<Id>)> {
        let (mut values, mut targets) = (vec![self.site.next(&mut operands)?], vec![operands.word()?]);
        let out = &mut self.site.out;
        let ty = out.ty(values[0]);
        let bits = ty.int_bits().ok_or_else(|| error!("the selector must be an integer"))?;
        while !operands.0.is_empty() {
            let case = constants::scalar(out.module, ty, operands.take(bits.div_ceil(32) as usize)?);
            values.push(out.body.constant(out.module, case));
            targets.push(operands.word()?);
        }
        Ok((out.body.pooled(Op::Switch, Type::VOID, values), targets))
    }

    fn attach(&mut self, kind: &str, node: MetadataId) {
        let out = &mut self.site.out;
        out.body.notes.attachments.push(Attachment {
            origin: out.origin,
            kind: out.module.names.intern(kind),
            node,
        });
    }

    /// The metadata for a loop control and its parameters, if it says something that LLVM knows.
    fn loop_hints(&mut self, mut operands: Operands) -> Result<Option<MetadataId>> {
        let (module, control) = (&mut *self.site.out.module, LoopControl::from_bits_retain(operands.word()?));
        let mut count = None;
        for bit in grammar::bits(control.bits()).take_while(|&bit| bit <= LoopControl::PARTIAL_COUNT.bits()) {
            let parameters =
                operands.take(Kind::LoopControl.enumerant(bit).map_or(0, |entry| entry.operands.len()))?;
            count = parameters.first().copied().filter(|_| bit == LoopControl::PARTIAL_COUNT.bits());
        }
        let hint = match count {
            _ if control.contains(LoopControl::DONT_UNROLL) => {
                kernels::hint(module, "llvm.loop.unroll.disable", &[])
            }
            Some(count) => kernels::hint(module, "llvm.loop.unroll.count", &[count]),
            None if control.contains(LoopControl::UNROLL) => {
                kernels::hint(module, "llvm.loop.unroll.enable", &[])
            }
            None => return Ok(None),
        };
        let itself = MetadataId::new(module.metadata.nodes.len());
        Ok(Some(
            module
                .metadata
                .nodes
                .push(Node::Tuple { distinct: true, operands: [Some(itself), Some(hint)].into() }),
        ))
    }

    fn finish(mut self) -> Result<()> {
        let body = &*self.site.out.body;
        let blocks = (0..self.ends.len()).map(Block::new);
        let mut edges: Vec<_> =
            blocks.clone().flat_map(|from| body.successors(from).iter().map(move |&to| (to, from))).collect();
        edges.sort_unstable();
        let mut given = Table::default();
        given.reset(self.ends.len(), (Value::NONE, Value::NONE));
        for (phi, block, instruction) in std::mem::take(&mut self.phis) {
            let edges = &edges
                [edges.partition_point(|edge| edge.0 < block)..edges.partition_point(|edge| edge.0 <= block)];
            self.fill_phi(phi, instruction, edges, &mut given).map_err(|error| instruction.locate(error))?;
        }
        let out = self.site.out;
        let mut start = 0;
        for (block, end) in blocks.zip(self.ends) {
            let prologue = if block == Block::ENTRY { &out.slots[..] } else { &[] };
            out.body.set_instructions(block, prologue.iter().chain(&out.placed[start..end]).copied());
            start = end;
        }
        Ok(())
    }

    /// SPIR-V has a value for each block that leads here, and the IR one for each edge. `given` holds, for each
    /// block, the last phi that named it and the value that this gave.
    fn fill_phi(
        &mut self,
        phi: Value,
        instruction: Instruction,
        edges: &[(Block, Block)],
        given: &mut Table<Block, (Value, Value)>,
    ) -> Result<()> {
        let (mut operands, old) = (Operands(&instruction.operands[2..]), self.site.out.body[phi]);
        self.site.out.origin = old.origin;
        while !operands.0.is_empty() {
            let [value, from] = operands.words()?;
            given[self.label(from)?] = (phi, self.site.value(value)?);
        }
        let edge = |&(_, from): &(Block, Block)| (given[from].0 == phi).then_some((given[from].1, from));
        let incoming = edges.iter().map(edge).collect::<Option<Vec<_>>>();
        let incoming = incoming.ok_or_else(|| error!("a block that leads here gives no value"))?;
        self.site.out.body[phi] = self.site.out.body.phi(old.ty, &incoming).with_origin(old.origin);
        Ok(())
    }
}
