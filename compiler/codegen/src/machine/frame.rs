//! The stack frame: what it must hold, and where each thing goes.

use outrigger_ir::{Result, Table, error};

outrigger_ir::indices! {
    /// Memory in the frame whose size is known when compiling.
    pub FrameObject;
}

const SLOT_SIZE: u64 = 4;

/// C programs expect `alloca` to suit `__attribute__((aligned))`, which is this, though the IR may ask for less.
/// Frames are multiples of it, and objects at least as large are aligned to it within them. So they have it
/// whenever the callers' frames are ours, at no cost in instructions.
pub const GENEROUS_ALIGNMENT: u32 = 16;

/// How high an object stands under a stack protector: what is likely to overflow goes just below its word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    Plain,
    Record,
    Array,
    Canary,
}

/// What a function needs of the stack.
#[derive(Default)]
pub struct Frame {
    /// Size and alignment.
    pub(super) objects: Table<FrameObject, (u64, u64)>,
    tiers: Table<FrameObject, Tier>,
    /// The most bytes of arguments that a call passes on the stack.
    pub(crate) outgoing: u32,
    /// The bytes just below the incoming stack arguments in which a variadic function stores those that came
    /// in registers. The target sets them aside, apart from the [`FrameLayout`].
    pub below_incoming: u32,
    /// Whether the stack pointer moves in the body, or the frame's address is asked for.
    pub needs_pointer: bool,
    /// Whether the function makes a call that returns to it.
    pub has_calls: bool,
}

impl Frame {
    pub(super) fn clear(&mut self) {
        self.objects.clear();
        self.tiers.clear();
        (self.outgoing, self.below_incoming, self.needs_pointer, self.has_calls) = (0, 0, false, false);
    }

    /// Adds an object, aligned to no more than the stack is.
    pub(crate) fn add_object(&mut self, size: u64, alignment: u64) -> FrameObject {
        self.tiers.push(Tier::Plain);
        self.objects.push((size, alignment))
    }

    /// Does nothing for `NONE`.
    pub(crate) fn set_tier(&mut self, object: FrameObject, tier: Tier) {
        if object != FrameObject::NONE {
            self.tiers[object] = tier;
        }
    }

    /// Whether anything in the frame has an address that the program can take.
    pub fn has_objects(&self) -> bool {
        !self.objects.is_empty()
    }
}

/// Offsets from the aligned stack pointer: first the outgoing arguments, then the spill slots, then the
/// objects, the small ones first, so that short offsets reach most of them.
#[derive(Default)]
#[non_exhaustive]
pub struct FrameLayout {
    /// Where the outgoing arguments end, rounded up so that the stack is aligned there too.
    pub above_outgoing: u32,
    first_slot: u32,
    offsets: Table<FrameObject, u32>,
    order: Vec<FrameObject>,
    /// All of it, not rounded up.
    pub size: u32,
}

impl FrameLayout {
    /// Lays out `frame` with `slots` spill slots.
    pub(crate) fn compute(&mut self, frame: &Frame, slots: u32) -> Result<()> {
        self.above_outgoing = frame.outgoing.next_multiple_of(GENEROUS_ALIGNMENT);
        self.first_slot = if frame.needs_pointer { self.above_outgoing } else { frame.outgoing };
        self.order.clear();
        self.order.extend(frame.objects.keys());
        self.order.sort_by_key(|&object| (frame.tiers[object], frame.objects[object].0));
        self.offsets.reset(frame.objects.len(), 0);
        let too_large = || {
            error!("this function's variables take 2 GiB or more, which a 32-bit stack can't hold")
                .with_help("make the large ones static, or take them from the heap")
        };
        let fit = |end: u64| Some(end).filter(|&end| end < (1 << 31) - 64).ok_or_else(too_large);
        let mut end = fit(u64::from(self.first_slot) + u64::from(slots) * SLOT_SIZE)?;
        for &object in &self.order {
            let (size, alignment) = frame.objects[object];
            let generous = u64::from(GENEROUS_ALIGNMENT);
            let offset =
                end.next_multiple_of(if size >= generous { alignment.max(generous) } else { alignment });
            self.offsets[object] = offset as u32;
            end = fit(offset.saturating_add(size))?;
        }
        self.size = end as u32;
        Ok(())
    }

    #[inline]
    pub fn slot(&self, slot: u32) -> u32 {
        self.first_slot + slot * SLOT_SIZE as u32
    }

    #[inline]
    pub fn object(&self, object: FrameObject) -> u32 {
        self.offsets[object]
    }
}
