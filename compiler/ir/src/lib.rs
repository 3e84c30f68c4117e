//! Outrigger's intermediate representation: one IR from the readers to instruction selection.
//!
//! A [`Module`] holds tables that threads share: names, types, constants and attributes, each interned
//! and each able to grow through `&self`. A [`Body`] is one function's flat arrays, which one thread owns.
//! The number that a table gives a late entry depends on timing, so no output may depend on it.

pub mod analysis;
mod attributes;
mod body;
mod constant;
mod error;
mod expansion;
mod global;
pub mod image;
mod index;
mod instruction;
mod interner;
pub mod intrinsic;
pub mod kernel;
mod layout;
pub mod limits;
pub mod link;
pub mod metadata;
mod module;
mod notes;
mod op;
pub mod pass;
pub mod raise;
mod rewrite;
mod scratch;
mod types;
pub mod verify;

pub use attributes::{Attribute, AttributeKind, AttributeList, AttributeSet, Attributes, Signature};
pub use body::{Body, Span};
pub use constant::{Constant, ConstantKind, Constants, Expression, InlineAsm};
pub use error::{Error, Location, Result};
pub use global::{
    CallingConvention, Comdat, ComdatSelection, DllStorage, Function, Global, GlobalKind, Linkage,
    ThreadLocal, UnnamedAddress, Variable, Visibility,
};
pub use index::{Block, ComdatId, ConstantId, GlobalId, Index, MetadataId, Name, Table, Value};
pub use instruction::{
    Align, AtomicInfo, Bundle, CallInfo, Flags, FloatPredicate, Instruction, IntPredicate, Ordering,
    RmwOperation, TailKind,
};
pub use interner::{HashedNumbers, Names};
pub use layout::{DataLayout, PointerLayout};
pub use module::{BodyLoader, Module};
pub use notes::{Attachment, DebugRecord, DebugRecordKind, Notes, SourceLine};
pub use op::Op;
pub use rewrite::{RewriteScratch, Rewriter};
pub use scratch::ScratchMap;
pub use types::{FloatKind, FunctionType, StructName, StructType, TargetType, Type, TypeKind, Types};
