//! What a target of Outrigger is, and how programs find one.
//!
//! A target crate implements [`Target`] and announces it with [`register!`]. Built as a `cdylib`, the same crate
//! is a plugin for [`Registry::load`]. Programs reach targets through a
//! [`Registry`] only. Everything crosses the trait as text, bytes or a [`Module`](outrigger_ir::Module).

mod kernel;
mod options;
mod plugin;
mod registry;
mod target;
mod triple;

pub use options::{
    CompileOptions, Emit, File, LiftOptions, LinkOptions, Machine, Outcome, RunOptions,
    SpecializationConstant,
};
pub use outrigger_interp::kernel::{
    Addressing, Argument, Bounds, ChannelOrder, ChannelType, Dialect, Filter, Grid, Image, Launch, Sampler,
};
pub use plugin::is_plugin_panic;
pub use registry::Registry;
#[doc(hidden)]
pub use registry::{Registration, submit};
pub use target::{
    Assembler, Capability, Device, Disassembler, FileKind, FrontEnd, Launcher, Lifter, Linker, MISSING,
    Runner, Target, Tier,
};
pub use triple::Triple;
