//! `reflect`: answers `__nvvm_reflect`, and cuts the branches that the answers rule out.
//!
//! Libraries ask it which chip they are on, and keep instructions that this chip lacks behind the question.

use bstr::ByteSlice;
use outrigger_ir::analysis::Graph;
use outrigger_ir::{
    Block, Body, ConstantKind, GlobalId, Instruction, Module, Op, Result, Table, Type, Value, error, image,
};

use crate::annotations::module_flag;
use crate::chip::Chip;

const FUNCTIONS: [&str; 3] = ["__nvvm_reflect", "__nvvm_reflect_ocl", "llvm.nvvm.reflect"];

pub(crate) struct Reflection {
    functions: Vec<GlobalId>,
    /// Any other question has the answer 0.
    answers: [(&'static str, u64); 4],
}

impl Reflection {
    pub(crate) fn new(module: &Module, chip: Chip) -> Self {
        let functions = FUNCTIONS.iter().filter_map(|name| module.find(name));
        Self {
            functions: functions.filter(|&function| module.globals[function].is_declaration()).collect(),
            answers: [
                ("__CUDA_ARCH", 10 * u64::from(chip.number)),
                ("__CUDA_FTZ", module_flag(module, "nvvm-reflect-ftz").unwrap_or(0)),
                ("__CUDA_PREC_SQRT", module_flag(module, "nvvm-reflect-prec-sqrt").unwrap_or(1)),
                ("__CUDA_PREC_DIV", module_flag(module, "nvvm-reflect-prec-div").unwrap_or(1)),
            ],
        }
    }

    fn asks(&self, callee: &Instruction) -> bool {
        callee.as_global().is_some_and(|callee| self.functions.contains(&callee))
    }

    /// Runs the pass on a verified body. The blocks that it cuts off are left for the next pass to remove.
    pub(crate) fn run(&self, module: &Module, function: GlobalId, body: &mut Body) -> Result<()> {
        if self.functions.is_empty() || !body.values.iter().any(|record| self.asks(record)) {
            return Ok(());
        }
        let mut graph = Graph::default();
        graph.compute_order(body);
        let mut folder = Folder::default();
        folder.reached.reset(body.block_count(), false);
        folder.reached[Block::ENTRY] = true;
        folder.known.extend(body.values.iter().map(Instruction::as_scalar));
        for &block in graph.order() {
            let mut kept = body.instructions(block).to_vec();
            for &value in &kept {
                let Instruction { op, ty, origin, .. } = body[value];
                folder.known[value] = match op {
                    Op::Call if self.asks(&body[body.callee(value)]) => Some(
                        self.answer(module, body, value)
                            .map_err(|error| module.locate(error, function, body, origin))?,
                    ),
                    _ => folder.fold(body, &graph, block, value),
                };
                if let Some(bits) = folder.known[value] {
                    body[value] = Instruction::scalar(ty, bits);
                    folder.known[value] = body[value].as_scalar();
                }
            }
            kept.retain(|&value| folder.known[value].is_none());
            body.set_instructions(block, kept);
            folder.follow(body, block);
        }
        // Phis lose the edges that are gone, all at once.
        for &block in graph.order() {
            for phi in body.phis(block).to_vec() {
                let mut last = Vec::new();
                body.change_incoming(phi, |value, from| {
                    let Some(&taken) = folder.taken.get(&from) else { return Some((value, from)) };
                    (taken == block && !last.contains(&from)).then(|| (last.push(from), (value, from)).1)
                });
            }
        }
        Ok(())
    }

    fn answer(&self, module: &Module, body: &Body, call: Value) -> Result<u64> {
        let fits = matches!(body.ty(call).int_bits(), Some(..=64));
        let question = body.arguments(call).first().filter(|_| fits).and_then(|&it| string(module, body, it));
        let question = question.ok_or_else(|| error!("`__nvvm_reflect` takes a constant string"))?;
        let question = question.split_str("\0").next().unwrap_or_default();
        Ok(self.answers.iter().find(|answer| answer.0.as_bytes() == question).map_or(0, |answer| answer.1))
    }
}

/// The bytes from `pointer` to the end of the variable that it points into.
fn string(module: &Module, body: &Body, mut pointer: Value) -> Option<Vec<u8>> {
    let is_zero = |&index: &Value| body[index].as_scalar() == Some(0);
    loop {
        pointer = match (body[pointer].op, body.operands(pointer)) {
            (Op::AddrSpaceCast | Op::BitCast | Op::GetElementPtr, [base, rest @ ..])
                if rest.iter().all(is_zero) =>
            {
                *base
            }
            (Op::Call, &[callee, base])
                if module.name_of(body[callee].as_global()?).starts_with(b"llvm.nvvm.ptr.") =>
            {
                base
            }
            _ => break,
        };
    }
    let address = image::address(module, body.as_constant(module, pointer)?).ok()?;
    let initializer = module.globals[address.symbol?.global].as_variable()?.initializer?;
    match &module.constants[initializer].kind {
        ConstantKind::Data(bytes) => Some(bytes.get(usize::try_from(address.addend).ok()?..)?.to_vec()),
        ConstantKind::Zero => Some(Vec::new()),
        _ => None,
    }
}

/// Constant propagation in one sweep, which takes every loop to be run.
#[derive(Default)]
struct Folder {
    known: Table<Value, Option<u64>>,
    reached: Table<Block, bool>,
    /// Where each block goes whose branch is decided.
    taken: rustc_hash::FxHashMap<Block, Block>,
}

impl Folder {
    fn fold(&self, body: &Body, graph: &Graph, block: Block, value: Value) -> Option<u64> {
        let record = &body[value];
        record.ty.int_bits().filter(|&bits| bits <= 64)?;
        let operand = |index: usize| self.known[record.slots[index]];
        let signed = |index: usize| body[record.slots[index]].as_signed();
        Some(match record.op {
            Op::ICmp if record.int_predicate().is_signed() => {
                record.int_predicate().holds(signed(0)?.cmp(&signed(1)?)).into()
            }
            Op::ICmp => record.int_predicate().holds(operand(0)?.cmp(&operand(1)?)).into(),
            Op::And if operand(0) == Some(0) || operand(1) == Some(0) => 0,
            Op::And => operand(0)? & operand(1)?,
            Op::Or => operand(0)? | operand(1)?,
            Op::Xor => operand(0)? ^ operand(1)?,
            Op::Add => operand(0)?.wrapping_add(operand(1)?),
            Op::ZExt | Op::Trunc | Op::Freeze => operand(0)?,
            Op::Select => operand(if operand(0)? == 1 { 1 } else { 2 })?,
            Op::Phi => {
                let may_come = |&(_, from): &(Value, Block)| {
                    graph.rank(from) >= graph.rank(block)
                        || self.reached[from] && self.taken.get(&from).is_none_or(|&to| to == block)
                };
                let mut values = body.incoming(value).filter(may_come).map(|(value, _)| self.known[value]);
                let first = values.next()??;
                values.all(|other| other == Some(first)).then_some(first)?
            }
            _ => return None,
        })
    }

    /// Decides the branch of `block` if it can, and marks where that leads.
    fn follow(&mut self, body: &mut Body, block: Block) {
        let terminator = body.terminator(block);
        let edge = match (body[terminator].op, body.operands(terminator)) {
            (Op::CondBr, &[condition]) => self.known[condition].map(|truth| usize::from(truth == 0)),
            (Op::Switch, [condition, cases @ ..]) => self.known[*condition].map(|bits| {
                cases.iter().position(|&case| self.known[case] == Some(bits)).map_or(0, |case| case + 1)
            }),
            _ => None,
        };
        if let Some(to) = edge.map(|edge| body.successors(block)[edge]) {
            body[terminator] = Instruction::new(Op::Br, Type::VOID, []).with_origin(body[terminator].origin);
            body.set_successors(block, [to]);
            self.taken.insert(block, to);
        }
        if self.reached[block] {
            body.successors(block).iter().for_each(|&successor| self.reached[successor] = true);
        }
    }
}
