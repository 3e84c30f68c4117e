//! Joins an instruction with one shortly before it in its block: a comparison with the arithmetic that
//! has set the flags, and an increment with the access through its pointer.

use super::step::{FLAGS, Resources, Step, resource};
use crate::isa::{AluOp, Condition, Indexing, Instruction, Register, RelocationKind};

/// How many instructions back a partner is sought.
const REACH: usize = 8;

/// A comparison whose flags still stand, and the registers that it read.
#[derive(Clone, Copy)]
pub(super) struct Comparison(Instruction, Resources);

/// The end of the code, where instructions are added.
pub(super) struct Window<'a> {
    pub(super) steps: &'a mut Vec<Step>,
    /// Where the current block starts.
    start: usize,
    pub(super) comparison: Option<Comparison>,
    /// Whether the block has set the flags itself.
    has_set_flags: bool,
    /// Whether the block relies on the flags that it starts with.
    pub(super) inherits_flags: bool,
    /// The origin that new steps get: that of the block's last selected instruction so far.
    pub(super) origin: u32,
}

/// The register that `instruction` adds a constant to, and the constant.
#[inline]
fn increment(step: &Step) -> Option<(Register, i32)> {
    match step.instruction {
        Instruction::AluConstant {
            op: op @ (AluOp::Add | AluOp::Sub),
            destination,
            source,
            constant,
            high: false,
            set_flags: false,
        } if destination == source
            && source != Register::SP
            && source != Register::FP
            && !step.is_fixed() =>
        {
            Some((source, if op == AluOp::Add { i32::from(constant) } else { -i32::from(constant) }))
        }
        _ => None,
    }
}

/// `access` with its base moved by `amount`, where its own offset counts from the base as it was `moved` before.
fn updating(access: &Step, register: Register, amount: i32, moved: i32) -> Option<Step> {
    let Instruction::Memory { access: kind, register: data, base, offset, indexing: Indexing::Offset } =
        access.instruction
    else {
        return None;
    };
    let indexing = match i32::from(offset) + moved {
        _ if base != register || data == register || amount == 0 || access.is_fixed() => return None,
        _ if access.link.kind != RelocationKind::None => return None,
        0 => Indexing::PostUpdate,
        offset if offset == amount => Indexing::PreUpdate,
        _ => return None,
    };
    let instruction = Instruction::memory(kind, data, base, amount, indexing)?;
    Some(Step { instruction, writes: access.writes | resource(base), ..*access })
}

/// The comparison of a plain subtraction's operands.
#[inline]
fn as_comparison(mut instruction: Instruction) -> Option<Instruction> {
    match &mut instruction {
        Instruction::AluConstant { op: AluOp::Sub, destination, set_flags: set_flags @ false, .. }
        | Instruction::Alu {
            op: AluOp::Sub,
            condition: Condition::True,
            destination,
            set_flags: set_flags @ false,
            ..
        } => (*destination, *set_flags) = (Register::ZERO, true),
        _ => return None,
    }
    Some(instruction)
}

fn setting_flags(mut step: Step) -> Step {
    if let Instruction::AluConstant { set_flags, .. } | Instruction::Alu { set_flags, .. } =
        &mut step.instruction
    {
        *set_flags = true;
    }
    Step { writes: step.writes | FLAGS, ..step }
}

impl<'a> Window<'a> {
    pub(super) fn new(steps: &'a mut Vec<Step>) -> Self {
        Self {
            steps,
            start: 0,
            comparison: None,
            has_set_flags: false,
            inherits_flags: false,
            origin: u32::MAX,
        }
    }

    /// Starts a block, whose flags may be those of a known comparison.
    pub(super) fn start_block(&mut self, comparison: Option<Comparison>) {
        (self.start, self.comparison, self.has_set_flags, self.inherits_flags) =
            (self.steps.len(), comparison, false, false);
        self.origin = u32::MAX;
    }

    /// The first position at which a partner is sought.
    #[inline]
    fn reach(&self) -> usize {
        self.start.max(self.steps.len().saturating_sub(REACH))
    }

    /// The position of the last instruction that reads or writes `read_or_written`, or writes `written`.
    #[inline]
    fn last_touching(&self, read_or_written: Resources, written: Resources) -> Option<usize> {
        let from = self.reach();
        let touches =
            |step: &Step| step.reads & read_or_written | step.writes & (read_or_written | written) != 0;
        self.steps[from..].iter().rposition(touches).map(|position| from + position)
    }

    /// Drops the block's last instruction if it adds `amount`, whose low half is zero, to `register`.
    pub(super) fn take_back_sum(&mut self, register: Register, amount: i32) -> bool {
        let sum = Instruction::AluConstant {
            op: AluOp::Add,
            destination: register,
            source: register,
            constant: (amount >> 16) as u16,
            high: true,
            set_flags: false,
        };
        self.steps.len() > self.start && self.steps.pop_if(|last| last.instruction == sum).is_some()
    }

    #[inline]
    pub(super) fn push(&mut self, mut step: Step) {
        step.origin = self.origin;
        if self.comparison.is_some_and(|known| Some(known.0) == as_comparison(step.instruction))
            && let Some(last) = self.steps[self.start..].last_mut().filter(|last| last.writes == FLAGS)
        {
            (*last, self.comparison) = (setting_flags(step), None);
            return;
        }
        if step.writes == FLAGS && step.reads & FLAGS == 0 {
            if self.comparison.is_some_and(|known| known.0 == step.instruction) {
                self.inherits_flags |= !self.has_set_flags;
                return;
            }
            if self.take_flags_from_difference(&step) {
                return;
            }
            self.comparison = Some(Comparison(step.instruction, step.reads));
        } else {
            self.comparison.take_if(|known| step.writes & (known.1 | FLAGS) != 0);
        }
        self.has_set_flags |= step.writes & FLAGS != 0;
        if let Some((pointer, amount)) = increment(&step) {
            if let Some(earlier) = self.last_touching(resource(pointer), 0)
                && let Some(joined) = updating(&self.steps[earlier], pointer, amount, 0)
            {
                self.steps[earlier] = joined;
                return;
            }
        } else if let Instruction::Memory { base, .. } = step.instruction
            && base != Register::SP
            && let Some(earlier) = self.last_touching(resource(base), 0)
            && let Some((pointer, amount)) = increment(&self.steps[earlier])
            && let Some(joined) = updating(&step, pointer, amount, amount)
        {
            self.steps.remove(earlier);
            step = joined;
        }
        self.steps.push(step);
    }

    /// Has an earlier subtraction of the same operands stand in for a comparison, if there is one.
    fn take_flags_from_difference(&mut self, comparison: &Step) -> bool {
        let from = self.last_touching(FLAGS, comparison.reads).map_or(self.reach(), |last| last + 1);
        let is_same = |step: &&mut Step| as_comparison(step.instruction) == Some(comparison.instruction);
        let Some(difference) = self.steps[from..].iter_mut().find(is_same) else { return false };
        (*difference, self.comparison, self.has_set_flags) = (setting_flags(*difference), None, true);
        true
    }

    /// Has the instruction that computed `register` set Z and N by it, if it can.
    pub(super) fn take_sign_from_writer(&mut self, register: Register) -> bool {
        let Some(position) = self.last_touching(FLAGS, resource(register)) else { return false };
        let writer = &mut self.steps[position];
        let is_plain =
            writer.reads & FLAGS == 0 && writer.link.kind == RelocationKind::None && resource(register) != 0;
        match &mut writer.instruction {
            Instruction::AluConstant { destination, set_flags, .. }
            | Instruction::Alu { destination, set_flags, condition: Condition::True, .. }
                if is_plain && *destination == register =>
            {
                *set_flags = true;
                writer.writes |= FLAGS;
                (self.comparison, self.has_set_flags) = (None, true);
                true
            }
            _ => false,
        }
    }
}
