//! The inner loop: runs the steps of one frame, up to its next call or its return.

use std::ops::{Add, Div, Mul, Sub};

use outrigger_ir::{Op, Result, bail};
use smallvec::SmallVec;

use crate::code::{Binary, Code, Operation, Step};
use crate::memory::{Memory, Origin};
use crate::scalar::{self, Scalar, division_fault, outcome};
use crate::thread::Thread;
use crate::words::{self, JUNK, sign_extend, truncate};

/// Why a frame stopped running.
pub(crate) enum Pause {
    Call(u32),
    /// With the result's register.
    Return(u32),
    OutOfFuel,
}

/// The registers of one frame.
struct Registers<'a>(&'a mut [u64]);

impl Registers<'_> {
    #[inline(always)]
    fn get(&self, slot: u32) -> u64 {
        self.0[slot as usize]
    }

    #[inline(always)]
    fn set(&mut self, slot: u32, value: u64) {
        self.0[slot as usize] = value;
    }

    #[inline(always)]
    fn copy(&mut self, to: u32, from: u32, count: u32) {
        self.0.copy_within(from as usize..(from + count) as usize, to as usize);
    }

    #[inline(always)]
    fn binary(&mut self, step: Binary, compute: impl FnOnce(u64, u64) -> u64) {
        self.set(step.to, truncate(compute(self.get(step.left), self.get(step.right)), step.unused));
    }

    #[inline(always)]
    fn shift(&mut self, step: Binary, compute: impl FnOnce(u64, u64) -> u64) {
        self.binary(step, |a, by| if by < u64::from(64 - step.unused) { compute(a, by) } else { JUNK });
    }

    #[inline(always)]
    fn compare<T: Ord>(&mut self, mask: u8, step: Binary, read: impl Fn(u64) -> T) {
        self.binary(step, |a, b| (mask & outcome(Some(read(a).cmp(&read(b)))) != 0).into());
    }

    #[inline(always)]
    fn float<F>(&mut self, op: Op, mask: u8, step: Binary, read: impl Fn(u64) -> F, write: impl Fn(F) -> u64)
    where
        F: Add<Output = F> + Sub<Output = F> + Mul<Output = F> + Div<Output = F> + PartialOrd,
    {
        self.binary(step, |a, b| match op {
            Op::FAdd => write(read(a) + read(b)),
            Op::FSub => write(read(a) - read(b)),
            Op::FMul => write(read(a) * read(b)),
            Op::FDiv => write(read(a) / read(b)),
            _ => (mask & outcome(read(a).partial_cmp(&read(b))) != 0).into(),
        });
    }

    fn divide(&mut self, op: Op, step: Binary) -> Result<()> {
        let (a, b, unused) = (self.get(step.left), self.get(step.right), step.unused);
        let (signed_a, signed_b) = (sign_extend(a, unused), sign_extend(b, unused));
        let result = match op {
            _ if b == 0 => return Err(division_fault(true)),
            Op::UDiv => a / b,
            Op::URem => a % b,
            _ if signed_b == -1 && signed_a << unused == i64::MIN => return Err(division_fault(false)),
            Op::SDiv => (signed_a / signed_b) as u64,
            _ => (signed_a % signed_b) as u64,
        };
        self.set(step.to, truncate(result, unused));
        Ok(())
    }

    #[inline(never)]
    fn operate(&mut self, operation: &Operation) -> Result<()> {
        let operands = operation.operands.iter().map(|it| Scalar { ty: it.ty, words: &self.0[it.range()] });
        let result = scalar::evaluate(
            operation.operator,
            operation.result.ty,
            &operands.collect::<SmallVec<[_; 3]>>(),
        )?;
        self.0[operation.result.range()].copy_from_slice(&result);
        Ok(())
    }
}

impl Thread {
    /// Runs the newest frame, whose code is `code`.
    pub(crate) fn execute(&mut self, code: &Code, memory: &mut Memory<'_>, fuel: &mut i64) -> Result<Pause> {
        let depth = self.frames.len() - 1;
        let mut next = self.frames[depth].next;
        let pause = self.steps(code, depth, &mut next, memory, fuel);
        self.frames[depth].next = next;
        pause
    }

    #[inline(always)]
    fn steps(
        &mut self,
        code: &Code,
        depth: usize,
        next: &mut usize,
        memory: &mut Memory<'_>,
        fuel: &mut i64,
    ) -> Result<Pause> {
        let (frame, steps) = (&self.frames[depth], &code.steps[..]);
        let mut r = Registers(&mut self.registers[frame.base..]);
        loop {
            let step = &steps[*next];
            *next += 1;
            match *step {
                Step::Enter { instructions } => {
                    *fuel -= i64::from(instructions);
                    if *fuel < 0 {
                        return Ok(Pause::OutOfFuel);
                    }
                }
                Step::Jump { target } => *next = target as usize,
                Step::Branch { condition, targets: [then, otherwise] } => {
                    *next = if r.get(condition) != 0 { then } else { otherwise } as usize;
                }
                Step::Switch { value, cases, default } => {
                    let cases = &code.switches[cases as usize];
                    let found = cases.binary_search_by_key(&r.get(value), |case| case.0);
                    *next = found.map_or(default, |index| cases[index].1) as usize;
                }
                Step::Call(call) => return Ok(Pause::Call(call)),
                Step::Return { value } => return Ok(Pause::Return(value)),
                Step::Fault(fault) => return Err(code.faults[fault as usize].clone()),

                Step::Copy { to, from } => r.set(to, r.get(from)),
                Step::CopyMany { to, from, count } => r.copy(to, from, count),
                Step::CopyBits { to, to_bit, from, from_bit, length } => {
                    let field = words::field(&r.0[from as usize..], from_bit.into(), length.into());
                    words::set_field(&mut r.0[to as usize..], to_bit.into(), length.into(), field);
                }
                Step::Junk { to, unused } => {
                    self.serial = self.serial.wrapping_add(1);
                    r.set(to, truncate(JUNK.wrapping_mul(self.serial.into()).rotate_left(32), unused));
                }
                Step::Select { to, condition, choices } => {
                    r.set(to, r.get(choices[usize::from(r.get(condition) == 0)]));
                }
                Step::Extract { to, vector, index, lanes, words } => {
                    r.copy(to, vector + (r.get(index) % u64::from(lanes)) as u32 * words, words);
                }
                Step::Insert { vector, from, index, lanes, words } => {
                    r.copy(vector + (r.get(index) % u64::from(lanes)) as u32 * words, from, words);
                }

                Step::Truncate { to, from, unused } => r.set(to, truncate(r.get(from), unused)),
                Step::SignExtend { to, from, from_unused, unused } => {
                    r.set(to, truncate(sign_extend(r.get(from), from_unused) as u64, unused));
                }
                Step::Add(step) => r.binary(step, u64::wrapping_add),
                Step::Sub(step) => r.binary(step, u64::wrapping_sub),
                Step::Mul(step) => r.binary(step, u64::wrapping_mul),
                Step::And(step) => r.binary(step, |a, b| a & b),
                Step::Or(step) => r.binary(step, |a, b| a | b),
                Step::Xor(step) => r.binary(step, |a, b| a ^ b),
                Step::Shl(step) => r.shift(step, |a, by| a << by),
                Step::LShr(step) => r.shift(step, |a, by| a >> by),
                Step::AShr(step) => r.shift(step, |a, by| (sign_extend(a, step.unused) >> by) as u64),
                Step::Divide(op, step) => r.divide(op, step)?,
                Step::Unsigned(mask, step) => r.compare(mask, step, |word| word),
                Step::Signed(mask, step) => r.compare(mask, step, |word| (word << step.unused) as i64),
                Step::Index { sum, scale, right_unused } => {
                    let scale = r.get(scale);
                    r.binary(sum, |a, b| {
                        a.wrapping_add((sign_extend(b, right_unused) as u64).wrapping_mul(scale))
                    });
                }
                Step::Float(op, mask, step) => {
                    r.float(op, mask, step, |word| f32::from_bits(word as u32), |it| it.to_bits().into());
                }
                Step::Double(op, mask, step) => r.float(op, mask, step, f64::from_bits, f64::to_bits),
                Step::Operation(index) => r.operate(&code.operations[index as usize])?,

                Step::Load(it) => {
                    r.set(it.value, memory.load(r.get(it.address).wrapping_add(it.offset.into()), it.size)?);
                }
                Step::Store(it) => {
                    memory.store(
                        r.get(it.address).wrapping_add(it.offset.into()),
                        it.size,
                        r.get(it.value),
                    )?;
                }
                Step::CheckAlignment { address, logarithm } => {
                    if r.get(address).trailing_zeros() < logarithm.into() {
                        bail!(
                            "the address {:#x} isn't aligned to {} bytes",
                            r.get(address),
                            1u64 << logarithm
                        );
                    }
                }
                Step::CheckSpace { address, space } => memory.check_space(r.get(address), space)?,
                Step::CopyMemory { to, from, length } => {
                    memory.copy(r.get(to), r.get(from), r.get(length))?
                }
                Step::FillMemory { to, byte, length } => {
                    memory.writable(r.get(to), r.get(length))?.fill(r.get(byte) as u8);
                }
                Step::Allocate { to, count, size, logarithm } => {
                    let size = r.get(count).saturating_mul(r.get(size));
                    let (object, address) = memory.demand(size, 1 << logarithm, Origin::Stack)?;
                    self.stack.push(object);
                    r.set(to, address);
                }
                Step::SaveStack { to } => r.set(to, self.stack.len() as u64 + 1),
                Step::RestoreStack { from } => {
                    let height = (r.get(from).saturating_sub(1) as usize).max(frame.stack_start);
                    self.stack.drain(height.min(self.stack.len())..).for_each(|object| memory.free(object));
                }
                Step::Variadics { to } => r.set(to, frame.variadics),
            }
        }
    }
}
