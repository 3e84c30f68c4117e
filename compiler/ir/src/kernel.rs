//! A vocabulary for kernels that belongs to no target. A target maps its own names to and from it.
//!
//! It adds no operations, so a module that uses it is still plain LLVM IR:
//! - a kernel is a function with the [`CONVENTION`];
//! - an address space has the number of a [`Space`];
//! - atomics and fences are LLVM's own, with a [`Scope`] as their `syncscope`;
//! - all else is a call of a [`Builtin`].
//!
//! A launch is a grid of *groups* of *threads*. The threads of a group are counted along x, then y, then z,
//! and each run of [`WARP_SIZE`] of them is a *warp*. A *mask* has a bit for each *lane* of the warp.

use crate::{
    Attribute, AttributeKind, CallingConvention, Function, Global, GlobalId, GlobalKind, Module, Signature,
    Type,
};

/// The convention that makes a function a kernel.
pub const CONVENTION: CallingConvention = CallingConvention::SPIR_KERNEL;

/// How many threads make a warp.
pub const WARP_SIZE: u32 = 32;

/// Whether `global` has [`CONVENTION`], or another that LLVM has for kernels.
pub fn is_kernel(module: &Module, global: GlobalId) -> bool {
    let function = module.globals[global].as_function();
    function.is_some_and(|it| matches!(it.convention, CONVENTION | CallingConvention::PTX_KERNEL))
}

/// The only size of group that a kernel takes, if its `!reqd_work_group_size` names one.
pub fn required_size(module: &Module, kernel: GlobalId) -> Option<[u32; 3]> {
    let mut required = [1; 3];
    for (size, &node) in required.iter_mut().zip(module.attached(kernel, "reqd_work_group_size")?) {
        *size = module.metadata_number(node)?;
    }
    Some(required)
}

/// What a pointer may point into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Space {
    /// Any of the others. A variable in it is global.
    Generic = 0,
    /// What all threads and the host see.
    Global = 1,
    /// What one group sees. Every variable here that is only declared starts the dynamic shared memory.
    Shared = 3,
    /// Global memory that no thread writes.
    Constant = 4,
    /// What one thread sees.
    Private = 5,
}

impl Space {
    pub const ALL: &[Self] = &[Self::Generic, Self::Global, Self::Shared, Self::Constant, Self::Private];

    /// The space that has this number.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|&space| space as u32 == number)
    }

    /// The type of a pointer into it.
    pub const fn pointer(self) -> Type {
        Type::pointer(self as u32)
    }
}

/// The threads for which an atomic operation or a fence holds, from the fewest to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Scope {
    Thread,
    Warp,
    Group,
    Device,
    System,
}

impl Scope {
    pub const ALL: &[Self] = &[Self::Thread, Self::Warp, Self::Group, Self::Device, Self::System];

    /// Its `syncscope`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Thread => "singlethread",
            Self::Warp => "subgroup",
            Self::Group => "workgroup",
            Self::Device => "device",
            Self::System => "",
        }
    }

    /// The scope that has this `syncscope`.
    pub fn named(name: &[u8]) -> Option<Self> {
        Self::ALL.iter().copied().find(|scope| scope.name().as_bytes() == name)
    }
}

/// What a built-in does beside giving its result.
#[derive(PartialEq, Eq)]
enum Effect {
    /// Nothing.
    Asks,
    /// It involves other threads, so no pass may change which threads reach it together.
    Meets,
    Acts,
}

macro_rules! builtins {
    ($($(#[$doc:meta])* $variant:ident $name:literal $effect:ident ($($parameter:ident),*) $result:ident;)*) => {
        /// A function that every kernel may call. Its name starts with `outrigger.`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Builtin {
            $(#[doc = concat!("`outrigger.", $name, "`:")] $(#[$doc])* $variant,)*
        }

        impl Builtin {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            const fn row(self) -> (&'static str, Effect, &'static [Type], Type) {
                match self {
                    $(Self::$variant => {
                        (concat!("outrigger.", $name), Effect::$effect, &[$(Type::$parameter),*], Type::$result)
                    })*
                }
            }
        }
    };
}

builtins! {
    /// the thread's place in its group, along an axis from 0 to 2. Along any other, places are 0 and sizes 1.
    LocalId "local.id" Asks (I32) I64;
    /// the size of a group along an axis.
    LocalSize "local.size" Asks (I32) I64;
    /// the group's place in the grid along an axis.
    GroupId "group.id" Asks (I32) I64;
    /// the number of groups along an axis.
    GroupCount "group.count" Asks (I32) I64;
    /// the thread's place in the grid along an axis, plus the offset.
    GlobalId "global.id" Asks (I32) I64;
    /// the number of threads along an axis.
    GlobalSize "global.size" Asks (I32) I64;
    /// what the launch adds to each global id along an axis.
    GlobalOffset "global.offset" Asks (I32) I64;
    /// how many axes the launch names.
    Dimensions "dimensions" Asks () I32;
    /// the thread's place in its warp.
    LaneId "lane.id" Asks () I32;
    /// the warp's place in its group.
    WarpId "warp.id" Asks () I32;
    /// the bytes of dynamic shared memory that the launch asks for.
    DynamicSharedSize "dynamic.shared.size" Asks () I32;
    /// whether a generic pointer points into the [`Space`] of this number.
    PointsInto "points.into" Asks (PTR, I32) I1;

    /// waits until all threads of the group stand at this very call, and orders their accesses to memory.
    Barrier "barrier" Meets () VOID;
    /// a barrier that counts the threads that pass true.
    BarrierCount "barrier.count" Meets (I1) I32;
    /// a barrier that tells whether all threads pass true.
    BarrierAll "barrier.all" Meets (I1) I1;
    /// a barrier that tells whether any thread passes true.
    BarrierAny "barrier.any" Meets (I1) I1;
    /// `(number, count)` waits until `count` threads have come to the barrier `number`, from any place.
    /// A warp counts as [`WARP_SIZE`] threads, once all its lanes that haven't ended have come.
    /// A count of 0 stands for all threads of the group that haven't ended.
    BarrierWait "barrier.wait" Meets (I32, I32) VOID;
    /// `(number, count, vote)` waits likewise, and counts the waiting threads that pass true.
    BarrierWaitCount "barrier.wait.count" Meets (I32, I32, I1) I32;
    /// `(number, count)` comes to a numbered barrier, and doesn't wait.
    BarrierArrive "barrier.arrive" Meets (I32, I32) VOID;

    /// the mask of some lanes that run this call together, the caller among them.
    ActiveMask "warp.active" Meets () I32;
    /// waits for the lanes in a mask that haven't ended. So do all that follow, whose first argument is the mask.
    WarpBarrier "warp.barrier" Meets (I32) VOID;
    /// `(mask, value, lane)` gives the value that `lane` passes; any value, if that lane takes no part.
    Shuffle "warp.shuffle" Meets (I32, I32, I32) I32;
    /// the mask of the lanes that pass true.
    Ballot "warp.ballot" Meets (I32, I1) I32;
    /// whether all lanes pass true.
    VoteAll "warp.all" Meets (I32, I1) I1;
    /// whether any lane passes true.
    VoteAny "warp.any" Meets (I32, I1) I1;
    /// whether all lanes pass the same.
    VoteUniform "warp.uniform" Meets (I32, I1) I1;
    /// the mask of the lanes that pass the same as the caller.
    MatchAny "warp.match.any" Meets (I32, I64) I32;
    /// the mask of the lanes that take part if all pass the same value, and otherwise 0.
    MatchAll "warp.match.all" Meets (I32, I64) I32;
    /// the sum of what the lanes pass.
    ReduceAdd "warp.reduce.add" Meets (I32, I32) I32;
    /// the least, with sign.
    ReduceSMin "warp.reduce.smin" Meets (I32, I32) I32;
    /// the greatest, with sign.
    ReduceSMax "warp.reduce.smax" Meets (I32, I32) I32;
    /// the least, without sign.
    ReduceUMin "warp.reduce.umin" Meets (I32, I32) I32;
    /// the greatest, without sign.
    ReduceUMax "warp.reduce.umax" Meets (I32, I32) I32;
    /// the bits that all lanes have.
    ReduceAnd "warp.reduce.and" Meets (I32, I32) I32;
    /// the bits that any lane has.
    ReduceOr "warp.reduce.or" Meets (I32, I32) I32;
    /// the bits that an odd number of lanes have.
    ReduceXor "warp.reduce.xor" Meets (I32, I32) I32;

    /// `(format, arguments)` prints as C does, and gives the number of arguments that it read. They lie one after
    /// the other, promoted as in C, each aligned to its size.
    Printf "printf" Acts (PTR, PTR) I32;
    /// ends the thread.
    Exit "exit" Acts () VOID;
}

impl Builtin {
    /// The built-in that has this name.
    pub fn named(name: &[u8]) -> Option<Self> {
        name.strip_prefix(b"outrigger.")?;
        Self::ALL.iter().copied().find(|builtin| builtin.name().as_bytes() == name)
    }

    pub const fn name(self) -> &'static str {
        self.row().0
    }

    pub const fn parameters(self) -> &'static [Type] {
        self.row().2
    }

    pub const fn result(self) -> Type {
        self.row().3
    }

    /// A declaration of it, for `module`'s list of globals.
    pub fn declaration(self, module: &Module) -> Global {
        let mut attributes = vec![Attribute::Flag(AttributeKind::NoUnwind)];
        match self.row().1 {
            Effect::Asks => attributes.extend([
                Attribute::Flag(AttributeKind::WillReturn),
                Attribute::Int(AttributeKind::Memory, 0),
            ]),
            Effect::Meets => attributes.push(Attribute::Flag(AttributeKind::Convergent)),
            Effect::Acts => {}
        }
        let signature = Signature { function: module.attributes.set(&attributes), ..Signature::default() };
        let function = Function { attributes: module.attributes.list(&signature), ..Function::default() };
        let ty = module.types.function(self.result(), self.parameters(), false);
        Global::new(module.names.intern(self.name()), ty, GlobalKind::Function(function))
    }
}
