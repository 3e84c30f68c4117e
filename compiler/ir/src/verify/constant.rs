//! The typing of constants and constant expressions.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::typing::{self, Rule, need};
use crate::{
    Block, Body, Constant, ConstantId, ConstantKind, Error, Expression, GlobalId, Index, Instruction, Module,
    Op, Result, Table, Type, TypeKind, bail, error,
};

/// Checks constants that metadata holds. No pass relies on their typing, so only a writer needs to.
pub fn metadata_constants(module: &Module, mut constants: impl Iterator<Item = ConstantId>) -> Result<()> {
    let mut checker = ConstantChecker::default();
    checker.start();
    let checked = constants.try_for_each(|id| checker.check(module, id));
    checked.map_err(|error| error!("in metadata, {}", error.message()).in_file(&module.file))
}

/// Checks each constant once, however many others hold it.
#[derive(Default)]
pub(super) struct ConstantChecker {
    /// The round in which each constant was last checked.
    rounds: Table<ConstantId, u32>,
    round: u32,
    pending: Vec<ConstantId>,
    /// How many blocks the functions have that `blockaddress` has named.
    block_counts: FxHashMap<GlobalId, usize>,
    /// Whether an operand since the start was inline assembly.
    pub met_assembly: bool,
}

impl ConstantChecker {
    /// Forgets what was checked, since the next constant may be of another module.
    pub fn start(&mut self) {
        self.round += 1;
        self.met_assembly = false;
        self.block_counts.clear();
    }

    /// Checks a constant that stands in the body of a function.
    #[inline]
    pub fn operand(
        &mut self,
        module: &Module,
        within: (GlobalId, &Body),
        record: &Instruction,
    ) -> Result<()> {
        let ty = record.ty;
        let fits = match record.op {
            Op::Scalar => record.as_scalar().is_some_and(|bits| holds_scalar(ty, bits)),
            Op::Global => ty == module.globals[GlobalId(record.payload())].pointer_type(),
            Op::Routine => ty.is_pointer(),
            Op::Constant => {
                let id = ConstantId(record.payload());
                if let ConstantKind::InlineAsm(assembly) = &module.constants[id].kind {
                    self.met_assembly = true;
                    if !ty.is_pointer() || module.types.as_function(assembly.function_type).is_none() {
                        return Err(misfit(module, ty));
                    }
                } else {
                    self.block_counts.insert(within.0, within.1.block_count());
                    self.check(module, id)?;
                }
                ty == module.constants[id].ty
            }
            _ => typing::is_value(module, ty),
        };
        if fits { Ok(()) } else { Err(misfit(module, ty)) }
    }

    /// Checks a constant and all that it holds.
    pub fn check(&mut self, module: &Module, root: ConstantId) -> Result<()> {
        if self.rounds.len() <= root.index() {
            self.rounds.resize(root.index() + 1, 0);
        }
        self.pending.clear();
        self.pending.push(root);
        while let Some(id) = self.pending.pop() {
            if std::mem::replace(&mut self.rounds[id], self.round) != self.round {
                let constant = &module.constants[id];
                self.check_one(module, constant)?;
                self.pending.extend_from_slice(constant.kind.operands());
            }
        }
        Ok(())
    }

    fn check_one(&mut self, module: &Module, &Constant { ty, ref kind }: &Constant) -> Result<()> {
        let type_of = |id: ConstantId| module.constants[id].ty;
        let count = module.types.member_count(ty);
        let fits = match kind {
            &ConstantKind::Scalar(bits) => holds_scalar(ty, bits),
            ConstantKind::Wide(bits) => {
                ty.scalar_bits().is_some_and(|width| width > 64 && bits.bits() <= width.into())
            }
            ConstantKind::Zero => {
                typing::is_value(module, ty) && ty.scalar_bits().is_none() && !ty.is_pointer()
            }
            ConstantKind::Undef | ConstantKind::Poison => typing::is_value(module, ty),
            ConstantKind::Data(bytes) => match module.types.kind(ty) {
                TypeKind::Array { element, .. } | TypeKind::Vector { lane: element, scalable: false, .. } => {
                    let size = element.scalar_bits().filter(|bits| matches!(bits, 8 | 16 | 32 | 64));
                    size.zip(count).and_then(|(bits, count)| count.checked_mul((bits / 8).into()))
                        == Some(bytes.len() as u64)
                }
                _ => false,
            },
            ConstantKind::Aggregate(members) if count == Some(members.len() as u64) && !ty.is_scalable() => {
                match module.types.kind(ty) {
                    TypeKind::Struct(structure) => {
                        !structure.opaque
                            && members.iter().map(|&id| type_of(id)).eq(structure.fields.iter().copied())
                    }
                    _ => {
                        let element = module.types.member(ty, 0);
                        members.iter().all(|&id| Some(type_of(id)) == element)
                    }
                }
            }
            ConstantKind::Aggregate(_) => false,
            &ConstantKind::Splat(lane) => ty.is_vector() && ty.lane() == type_of(lane),
            ConstantKind::Expression(expression) => return check_expression(module, ty, expression),
            &ConstantKind::BlockAddress(function, block) => {
                self.check_block_address(module, function, block)?;
                ty == module.globals[function].pointer_type()
            }
            ConstantKind::InlineAsm(_) => return Err(stray_assembly()),
            &(ConstantKind::Global(global)
            | ConstantKind::DsoLocalEquivalent(global)
            | ConstantKind::NoCfi(global)) => {
                let wanted = module.globals[global].pointer_type();
                if ty != wanted {
                    let spell = |ty| module.types.display(&module.names, ty);
                    bail!("@{} is a {}, but is used as {}", module.name_of(global), spell(wanted), spell(ty));
                }
                true
            }
            ConstantKind::PointerAuthentication(operands) => {
                ty.is_pointer() && operands.first().is_some_and(|&pointer| type_of(pointer) == ty)
            }
        };
        if fits { Ok(()) } else { Err(misfit(module, ty)) }
    }

    fn check_block_address(&mut self, module: &Module, function: GlobalId, block: Block) -> Result<()> {
        let name = module.name_of(function);
        if !module.globals[function].as_function().is_some_and(|it| it.defined) {
            bail!("`blockaddress` needs a function with a body, which @{name} is not");
        }
        if let Entry::Vacant(entry) = self.block_counts.entry(function) {
            let mut body = Body::default();
            module.load_body(function, &mut body)?;
            entry.insert(body.block_count());
        }
        if !(1..self.block_counts[&function]).contains(&block.index()) {
            bail!("`blockaddress` needs a block of @{name} other than the first");
        }
        Ok(())
    }
}

#[inline]
fn holds_scalar(ty: Type, bits: u64) -> bool {
    match ty.scalar_bits() {
        Some(width) => width == 64 || width < 64 && bits >> width == 0,
        None => ty.is_pointer() && bits == 0,
    }
}

#[cold]
fn misfit(module: &Module, ty: Type) -> Error {
    error!("a constant doesn't fit its type, {}", module.types.display(&module.names, ty))
}

#[cold]
pub(super) fn stray_assembly() -> Error {
    error!("inline assembly can only be called")
}

/// The integer that a constant is, or that it has in all its lanes.
pub(super) fn splat_value(module: &Module, id: ConstantId) -> Option<u64> {
    let scalar = |id: ConstantId| match module.constants[id].kind {
        ConstantKind::Scalar(bits) => Some(bits),
        _ => None,
    };
    let ty = module.constants[id].ty;
    let Some(lanes) = ty.lanes() else { return scalar(id) };
    let lane = |lane: u32| module.constants.member(id, lane.into(), ty.lane());
    let first = lane(0).filter(|_| ty.lane() == Type::I32)?;
    scalar(first).filter(|_| (1..lanes).all(|other| lane(other) == Some(first)))
}

fn check_expression(module: &Module, ty: Type, expression: &Expression) -> Result<()> {
    expression_rule(module, ty, expression).map_err(|rule| {
        let types: Vec<_> = expression.operands.iter().map(|&id| module.constants[id].ty).collect();
        let complaint = typing::complaint(module, expression.op.name(), rule, &types, ty);
        error!("the constant expression {complaint}")
    })
}

fn expression_rule(module: &Module, ty: Type, expression: &Expression) -> Rule {
    let Expression { op, detail, source, ref operands, .. } = *expression;
    let type_of = |slot: usize| operands.get(slot).map_or(Type::VOID, |&id| module.constants[id].ty);
    let number = |id: ConstantId| match module.constants[id].kind {
        ConstantKind::Scalar(bits) => u32::try_from(bits).ok(),
        ConstantKind::Undef | ConstantKind::Poison => Some(u32::MAX),
        _ => None,
    };
    match op {
        Op::GetElementPtr => {
            let indices =
                operands.iter().skip(1).map(|&id| (module.constants[id].ty, splat_value(module, id)));
            typing::element_pointer(module, ty, source, type_of(0), indices)
        }
        Op::ExtractValue | Op::InsertValue => {
            let path: Option<Vec<_>> =
                operands.iter().skip(op.arity().unwrap_or(0)).map(|&id| number(id)).collect();
            typing::member(module, op, ty, [type_of(0), type_of(1)], &path.ok_or("numbers as indices")?)
        }
        Op::ShuffleVector => {
            let lanes = type_of(2).lanes().filter(|_| type_of(2).lane() == Type::I32 && operands.len() == 3);
            let lane = |lane: u32| number(module.constants.member(operands[2], lane.into(), Type::I32)?);
            let mask: Option<Vec<_>> = lanes.and_then(|lanes| (0..lanes).map(lane).collect());
            typing::shuffle(ty, [type_of(0), type_of(1)], &mask.ok_or("a vector of i32 numbers as its mask")?)
        }
        _ => {
            let computes = op.is_pure() || matches!(op, Op::UDiv | Op::SDiv | Op::URem | Op::SRem);
            need(op.is_instruction() && computes, "to be an instruction, not a constant")?;
            need(op.arity() == Some(operands.len()), "another number of operands")?;
            let record = Instruction { op, detail, ..Instruction::new(Op::Poison, ty, []) };
            typing::check(module, &record, [type_of(0), type_of(1), type_of(2)])
        }
    }
}
