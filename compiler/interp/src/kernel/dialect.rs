//! The hook by which a target gives the interpreter its own intrinsics, and what they see of a launch.

use std::rc::Rc;

use outrigger_ir::kernel::{self, Builtin, Space};
use outrigger_ir::{Error, GlobalId, Module, Result, Type, error};
use smallvec::SmallVec;

use super::arguments::FIRST_IMAGE;
use super::group::Group;
use super::{Bounds, Grid, Image, builtins};
use crate::code::Passed;
use crate::memory::Memory;

/// How a target's IR spells kernels, where that differs from [`outrigger_ir::kernel`].
pub trait Dialect: Sync {
    /// Changes a verified module before it runs: say, to mark as kernels the functions that metadata names.
    fn prepare(&self, _module: &mut Module) -> Result<()> {
        Ok(())
    }

    /// What the target's code calls the kernel that the IR called `name`, if its names are more limited.
    fn spelling(&self, _name: &str) -> Option<String> {
        None
    }

    /// What the address space `number` is. Accesses to one that it doesn't know may go to any memory.
    fn space(&self, number: u32) -> Option<Space> {
        Space::numbered(number)
    }

    /// The sizes of group that a kernel takes.
    fn bounds(&self, module: &Module, kernel: GlobalId) -> Bounds {
        Bounds { required: kernel::required_size(module, kernel), ..Bounds::default() }
    }

    /// Whether kernels take images and samplers, each as a pointer. An image's is a handle for [`Call::image`], below
    /// 2²⁴. A sampler's is the number that OpenCL C spells with `CLK_` flags.
    fn has_images(&self) -> bool {
        false
    }

    /// What a function does that the module calls and doesn't define. It is asked once for each name.
    fn intrinsic(&self, _name: &str) -> Option<Intrinsic> {
        None
    }
}

/// The dialect that adds nothing to [`outrigger_ir::kernel`].
#[derive(Clone, Copy, Debug)]
pub struct Neutral;

impl Dialect for Neutral {}

/// A value: each scalar in it, taking fields and lanes depth first, has as many words as its bits need.
pub type Words = SmallVec<[u64; 2]>;

/// Runs one call, and gives its result. Bits that the result's type lacks must be zero, unless it is a scalar.
///
/// One that [meets](Call::meet) other threads is run again from its start when they have all come, so it must
/// change nothing before its last meeting.
pub type Intrinsic = Box<dyn Fn(&mut Call<'_, '_>) -> Result<Words, Halt>>;

/// Why an intrinsic has no result: an error, or a wait that `?` passes on to the interpreter.
#[derive(Debug)]
pub struct Halt(pub(super) Reason);

#[derive(Debug)]
pub(super) enum Reason {
    Fault(Error),
    Wait(Party, Words),
    Exit,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self(Reason::Fault(error))
    }
}

/// The threads that take part in a meeting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Party {
    /// All threads of the group, at this very call. Anything else is a divergent barrier.
    Group,
    /// The first `count` threads to come to the barrier `number`; for a count of 0, all that haven't ended.
    /// A warp counts as a whole one, once all its lanes that haven't ended have come.
    Barrier { number: u32, count: u32 },
    /// The lanes in this mask that haven't ended, in calls of the same function.
    Warp(u32),
    /// Those lanes of the warp that come to this call together.
    Converged,
}

/// What the threads of a meeting brought. In a warp they go by their lanes, otherwise by their places in the group.
#[derive(Clone, Debug)]
pub struct Offers(pub(super) Rc<[(u32, Words)]>);

impl Offers {
    /// Each thread and its offer, in rising order.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &[u64])> {
        self.0.iter().map(|(thread, offer)| (*thread, &offer[..]))
    }

    /// The offer of one thread, if it takes part.
    pub fn of(&self, thread: u32) -> Option<&[u64]> {
        self.0.binary_search_by_key(&thread, |offer| offer.0).ok().map(|index| &self.0[index].1[..])
    }
}

/// One thread's call of an intrinsic.
pub struct Call<'c, 'a> {
    pub(super) module: &'a Module,
    pub(super) memory: &'c mut Memory<'a>,
    pub(super) stdout: &'c mut dyn std::io::Write,
    pub(super) group: &'c mut Group,
    /// The thread's place in its group.
    pub(super) thread: u32,
    pub(super) registers: &'c [u64],
    pub(super) arguments: &'c [Passed],
    pub(super) result: Type,
    /// The meetings of this call that have taken place, and that this run of it hasn't come to yet.
    pub(super) met: &'c [Offers],
}

impl<'c, 'a> Call<'c, 'a> {
    pub fn module(&self) -> &'a Module {
        self.module
    }

    pub fn grid(&self) -> Grid {
        self.group.grid
    }

    /// The types of the arguments.
    pub fn argument_types(&self) -> impl ExactSizeIterator<Item = Type> + use<'c> {
        self.arguments.iter().map(|argument| argument.place.ty)
    }

    pub fn result_type(&self) -> Type {
        self.result
    }

    /// An argument, laid out as [`Words`] says; empty if the call has no such argument.
    pub fn words(&self, index: usize) -> &'c [u64] {
        let argument = self.arguments.get(index);
        argument.map_or(&[], |it| &self.registers[it.place.slot as usize..][..it.words as usize])
    }

    /// The bits of an argument of at most 64 bits, zero-extended; 0 if the call has no such argument.
    pub fn word(&self, index: usize) -> u64 {
        self.words(index).first().copied().unwrap_or(0)
    }

    /// Reads memory. An address means the same in every address space.
    pub fn read(&self, address: u64, length: u64) -> Result<&[u8]> {
        self.memory.read(address, length)
    }

    /// Writes memory. No other thread runs during a call, so reading and then writing is atomic.
    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        self.memory.write(address, bytes)
    }

    /// The image that the kernel got as `handle`.
    pub fn image(&mut self, handle: u64) -> Result<&mut Image> {
        let number = handle.checked_sub(FIRST_IMAGE).and_then(|number| usize::try_from(number).ok());
        let image = number.and_then(|number| self.group.images.get_mut(number));
        image.ok_or_else(|| error!("what is passed for an image is none"))
    }

    /// Does what a built-in does with these arguments, and gives its result.
    pub fn builtin(&mut self, builtin: Builtin, arguments: &[u64]) -> Result<u64, Halt> {
        builtins::run(self, builtin, std::array::from_fn(|index| arguments.get(index).copied().unwrap_or(0)))
    }

    /// Waits for the other threads of `party`, and gives what each of them offers.
    pub fn meet(&mut self, party: Party, offer: &[u64]) -> Result<Offers, Halt> {
        self.met.split_off_first().cloned().ok_or_else(|| Halt(Reason::Wait(party, offer.into())))
    }
}
