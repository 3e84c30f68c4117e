//! Finds the callers of a function that has faulted. Most functions keep no frame pointer, so the size of each
//! frame is found by following the function's code from its entry.

use std::collections::{HashSet, VecDeque};

use super::Simulator;
use crate::isa::{AluOp, Condition, INSTRUCTION_SIZE, Indexing, Instruction, Register};

/// Where the return address lies.
#[derive(Clone, Copy)]
enum Frame {
    /// This far above `sp`.
    Above(u32),
    /// In the word below `fp`, over the caller's `fp`.
    Chained,
}

/// Whether it pushes a return address, which the callee takes off the stack again.
fn pushes_return(instruction: Instruction) -> bool {
    matches!(
        instruction,
        Instruction::Memory {
            register: Register::RCA,
            base: Register::SP,
            indexing: Indexing::PreUpdate,
            ..
        }
    )
}

/// Whether it computes a return address, as one of the two instructions before a call's jump does.
fn starts_call(instruction: Instruction) -> bool {
    matches!(instruction, Instruction::AluConstant { destination: Register::RCA, source: Register::PC, .. })
}

impl Frame {
    fn after(self, instruction: Instruction) -> Self {
        let Self::Above(depth) = self else { return self };
        let rise = match instruction {
            Instruction::AluConstant { destination: Register::FP, source: Register::SP, .. } => {
                return Self::Chained;
            }
            Instruction::AluConstant {
                op,
                destination: Register::SP,
                source: Register::SP,
                constant,
                high,
                ..
            } => {
                let amount = op.constant_value(constant, high);
                if op == AluOp::Sub { amount.wrapping_neg() } else { amount }
            }
            Instruction::Memory { base: Register::SP, offset, indexing, .. }
                if indexing != Indexing::Offset && !pushes_return(instruction) =>
            {
                offset as u32
            }
            _ => 0,
        };
        Self::Above(depth.wrapping_sub(rise))
    }
}

impl Simulator<'_> {
    /// An address within each call that is under way, innermost first.
    pub(super) fn calls(&self, mut pc: u32) -> impl Iterator<Item = u32> {
        let (mut sp, mut fp) = (self.processor.get(Register::SP), self.processor.get(Register::FP));
        std::iter::from_fn(move || {
            (sp, fp) = match self.frame_at(pc)? {
                Frame::Above(depth) => (sp.wrapping_add(depth).wrapping_add(4), fp),
                Frame::Chained => (fp, self.memory.word(fp.wrapping_sub(8))?),
            };
            pc = self.memory.word(sp.wrapping_sub(4))?.wrapping_sub(INSTRUCTION_SIZE);
            Some(pc)
        })
    }

    /// The frame as it stands before the instruction at `goal`.
    fn frame_at(&self, goal: u32) -> Option<Frame> {
        let (function, offset) = self.symbol_at(goal)?;
        let code = goal - offset..(goal - offset).saturating_add(function.size).max(goal.saturating_add(1));
        let fetch = |address: u32| Instruction::decode(self.memory.word(address)?);
        let (mut waiting, mut seen) = (VecDeque::from([(code.start, Frame::Above(0))]), HashSet::new());
        // A jump through a table may lead to whatever nothing else leads to.
        let mut at_table = None;
        while let Some((address, mut frame)) = waiting.pop_front() {
            let Some(first) = fetch(address).filter(|_| code.contains(&address) && seen.insert(address))
            else {
                continue;
            };
            let next = address.saturating_add((1 + first.delay_slots()) * INSTRUCTION_SIZE);
            for address in (address..next).step_by(INSTRUCTION_SIZE as usize) {
                if address == goal {
                    return Some(frame);
                }
                frame = fetch(address).map_or(frame, |instruction| frame.after(instruction));
            }
            let before = [1, 2].map(|back| address.wrapping_sub(back * INSTRUCTION_SIZE));
            match first {
                _ if first.delay_slots() == 0 && first != Instruction::TRAP => {
                    waiting.push_front((next, frame))
                }
                // It may never come back, and then what follows has a frame of its own. So this way is tried last.
                _ if before.into_iter().filter_map(fetch).any(starts_call) => {
                    waiting.push_back((next, frame))
                }
                Instruction::Branch { condition, address } => {
                    waiting.push_front((address, frame));
                    if condition != Condition::True {
                        waiting.push_front((next, frame));
                    }
                }
                Instruction::Alu { .. } | Instruction::AluConstant { .. } => {
                    at_table = at_table.or(Some(frame))
                }
                _ => {}
            }
        }
        at_table
    }
}
