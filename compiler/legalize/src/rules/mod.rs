//! The rule language: how a target says which operations it has, and what becomes of the others.

mod contract;
pub(crate) mod legality;
mod plain;
mod shared;

use std::fmt;
use std::sync::OnceLock;

use outrigger_ir::{CallingConvention, Module, Op, RmwOperation, Type};
use smallvec::SmallVec;

use crate::class::{Class, ClassSet, I1, PTR};

/// A target's legal types, and its rules for each operation.
///
/// The first rule that fits an instruction decides what happens to it. After the target's own rules come
/// the shared ones, so a target lists only what it has and where it departs from them.
///
/// ```
/// use outrigger_ir::Op::{Add, Mul, Sub};
/// use outrigger_legalize::{Rules, class::*};
///
/// let mut rules = Rules::new([I32]);
/// rules.ops([Add, Sub]).legal([I32]).widen_to(I32).narrow_to(I32).scalarize();
/// rules.op(Mul).widen_to(I32).call([I32, I64]);
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) types: ClassSet,
    /// The legal integer widths, ascending. The last is the *word*.
    pub(crate) widths: Vec<u32>,
    pub(crate) own: RuleTable,
    pub(crate) shared: &'static RuleTable,
    /// Made from the rules when they are first used.
    plain: OnceLock<Box<[plain::Plain]>>,
    pub(crate) convention: CallingConvention,
    pub(crate) variadics: Variadics,
    /// The starts of the names of the target's own intrinsics.
    pub(crate) intrinsics: Vec<&'static str>,
    /// What a legal aggregate may hold beside others, and how many members, if not everything that is legal.
    pub(crate) members: Option<(ClassSet, u64)>,
    pub(crate) variable_lanes: bool,
}

/// Where the arguments after `...` stand. In each case a `va_list` is a pointer to the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variadics {
    /// Each scalar takes whole pointer-sized words, with no padding between them.
    Words,
    /// As `Words`, but a scalar or vector of two words keeps its alignment, and for a larger one there is the
    /// address of its words.
    AlignedWords,
    /// The caller stores them in a buffer, each at its type's alignment, and passes its address in their
    /// stead. [`Rules::adapt_signatures`] gives the callees that parameter.
    Buffer,
}

impl Rules {
    /// Rules for a target that has registers for `types`, and for `i1` and pointers as every target does.
    pub fn new(types: impl IntoIterator<Item = Class>) -> Self {
        let types = ClassSet::new(types.into_iter().chain([I1, PTR]));
        let mut widths: Vec<_> = types.types().filter_map(Type::int_bits).collect();
        widths.sort_unstable();
        Self {
            types,
            widths,
            own: RuleTable::default(),
            shared: shared::table(),
            plain: OnceLock::new(),
            convention: CallingConvention::C,
            variadics: Variadics::Words,
            intrinsics: Vec::new(),
            members: None,
            variable_lanes: false,
        }
    }

    /// Adds rules for one operation.
    pub fn op(&mut self, op: Op) -> Row<'_> {
        self.ops([op])
    }

    /// Adds the same rules for several operations.
    pub fn ops(&mut self, ops: impl IntoIterator<Item = Op>) -> Row<'_> {
        self.plain.take();
        self.own.ops(ops)
    }

    /// Adds rules for some of the operations of `atomicrmw`.
    pub fn atomic_rmw(&mut self, operations: impl IntoIterator<Item = RmwOperation>) -> Row<'_> {
        let operations = operations.into_iter().fold(0, |set, operation| set | 1 << operation as u32);
        Row { operations, ..self.op(Op::AtomicRmw) }
    }

    /// Sets the convention of routines, which is otherwise C's. The `__atomic` functions always follow C's.
    pub fn routine_convention(&mut self, convention: CallingConvention) {
        self.convention = convention;
    }

    /// Says where variadic arguments stand, if not as [`Variadics::Words`].
    pub fn variadics(&mut self, variadics: Variadics) {
        self.variadics = variadics;
    }

    /// Lets through the calls of intrinsics whose names start with `prefix`, such as `llvm.nvvm.`.
    pub fn claim_intrinsics(&mut self, prefix: &'static str) {
        self.intrinsics.push(prefix);
    }

    /// Leaves an aggregate legal only if it has from one to `most` members, each of `classes` or an aggregate.
    pub fn limit_aggregates(&mut self, classes: impl IntoIterator<Item = Class>, most: u64) {
        self.members = Some((ClassSet::new(classes), most));
    }

    /// Lets `extractelement` and `insertelement` keep an index that is no constant.
    pub fn allow_variable_lanes(&mut self) {
        self.variable_lanes = true;
    }

    /// Whether values of type `ty` stay whole.
    pub fn is_legal(&self, module: &Module, ty: Type) -> bool {
        legality::Legality::new(self, module).is_legal(ty)
    }

    /// The types of the `Part`s of an illegal `ty`, which are also those of the operands of its `Join`.
    pub fn part_types(&self, module: &Module, ty: Type) -> Vec<Type> {
        let mut parts = Vec::new();
        legality::Legality::new(self, module).collect_part_types(ty, &mut parts);
        parts
    }

    /// The widest legal integer type.
    pub(crate) fn word(&self) -> Type {
        Type::int(self.widths[self.widths.len() - 1])
    }
}

/// The rules of each operation, in order. Every process builds these, so operations share what they can.
#[derive(Clone, Debug)]
pub(crate) struct RuleTable {
    rules: Vec<Rule>,
    /// For each operation, its places in `rules`.
    places: Vec<SmallVec<[u32; 4]>>,
}

impl Default for RuleTable {
    fn default() -> Self {
        Self { rules: Vec::new(), places: vec![SmallVec::new(); Op::ALL.len()] }
    }
}

impl RuleTable {
    fn op(&mut self, op: Op) -> Row<'_> {
        self.ops([op])
    }

    fn ops(&mut self, ops: impl IntoIterator<Item = Op>) -> Row<'_> {
        Row { table: self, ops: ops.into_iter().collect(), operations: u32::MAX }
    }

    #[inline]
    pub(crate) fn of(&self, op: Op) -> impl Iterator<Item = &Rule> {
        self.places[op as usize].iter().map(|&place| &self.rules[place as usize])
    }

    #[inline]
    pub(crate) fn is_silent_on(&self, op: Op) -> bool {
        self.places[op as usize].is_empty()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub(crate) kind: RuleKind,
    /// A bit for each operation of `atomicrmw` that it holds for.
    pub(crate) operations: u32,
}

/// One variant for each method of [`Row`].
#[derive(Clone, Debug)]
pub(crate) enum RuleKind {
    Legal(ClassSet),
    LegalIfAligned(ClassSet),
    LegalIfApproximate(ClassSet),
    Keep,
    Widen,
    WidenTo(Type),
    WidenToLegal,
    Narrow,
    NarrowTo(Type),
    Split,
    Scalarize,
    Promote(ClassSet, Type),
    Call(ClassSet),
    Runtime(ClassSet),
    Expand,
    Unshared,
    Refuse(&'static str),
}

/// The rules for some operations, which each method adds one to.
///
/// A list of classes fits an instruction if it has *all* the types that the instruction ranges over: the
/// operands' type, for a conversion also the result's, and for an extending load or truncating store also
/// the type in memory.
pub struct Row<'a> {
    table: &'a mut RuleTable,
    ops: SmallVec<[Op; 8]>,
    operations: u32,
}

impl Row<'_> {
    fn add(&mut self, kind: RuleKind) -> &mut Self {
        let RuleTable { rules, places } = &mut *self.table;
        self.ops.iter().for_each(|&op| places[op as usize].push(rules.len() as u32));
        rules.push(Rule { kind, operations: self.operations });
        self
    }

    /// The target has the operation on these types.
    pub fn legal(&mut self, types: impl IntoIterator<Item = Class>) -> &mut Self {
        self.add(RuleKind::Legal(ClassSet::new(types)))
    }

    /// The target has the access on these types, at addresses that are a multiple of its size.
    pub fn legal_if_aligned(&mut self, types: impl IntoIterator<Item = Class>) -> &mut Self {
        self.add(RuleKind::LegalIfAligned(ClassSet::new(types)))
    }

    /// The target has an approximation on these types, which does for an operation with the flag `afn`.
    pub fn legal_if_approximate(&mut self, types: impl IntoIterator<Item = Class>) -> &mut Self {
        self.add(RuleKind::LegalIfApproximate(ClassSet::new(types)))
    }

    /// The target has the operation on all its legal types.
    pub fn keep(&mut self) -> &mut Self {
        self.add(RuleKind::Keep)
    }

    /// On a narrower integer, it is done in `wide`.
    pub fn widen_to(&mut self, wide: Class) -> &mut Self {
        self.add(RuleKind::WidenTo(wide.ty()))
    }

    /// On a wider integer, it is done in pieces of type `piece`.
    pub fn narrow_to(&mut self, piece: Class) -> &mut Self {
        self.add(RuleKind::NarrowTo(piece.ty()))
    }

    /// On a vector, it is done lane by lane.
    pub fn scalarize(&mut self) -> &mut Self {
        self.add(RuleKind::Scalarize)
    }

    /// On floats of these types, it is done in `wide` and the result is rounded.
    pub fn promote(&mut self, types: impl IntoIterator<Item = Class>, wide: Class) -> &mut Self {
        self.add(RuleKind::Promote(ClassSet::new(types), wide.ty()))
    }

    /// On these types it calls the target's library, by the name that libgcc, libc or libm has for it.
    pub fn call(&mut self, types: impl IntoIterator<Item = Class>) -> &mut Self {
        self.add(RuleKind::Call(ClassSet::new(types)))
    }

    /// On these types it calls Outrigger's own routine, which [`Rules::link_routines`] adds to the module.
    pub fn runtime(&mut self, types: impl IntoIterator<Item = Class>) -> &mut Self {
        self.add(RuleKind::Runtime(ClassSet::new(types)))
    }

    /// It is spelt out in other operations.
    pub fn expand(&mut self) -> &mut Self {
        self.add(RuleKind::Expand)
    }

    /// No other thread is there to see it: an atomic access becomes a plain one, and a fence goes.
    pub fn unshared(&mut self) -> &mut Self {
        self.add(RuleKind::Unshared)
    }

    /// It is an error, and `help` names the way out.
    pub fn refuse(&mut self, help: &'static str) -> &mut Self {
        self.add(RuleKind::Refuse(help))
    }

    /// On an integer type that is held in a wider one, it is done in that.
    fn widen(&mut self) -> &mut Self {
        self.add(RuleKind::Widen)
    }

    /// It is done in the next wider legal integer type.
    fn widen_to_legal(&mut self) -> &mut Self {
        self.add(RuleKind::WidenToLegal)
    }

    /// On an integer type that is held in words, it is done on those.
    fn narrow(&mut self) -> &mut Self {
        self.add(RuleKind::Narrow)
    }

    /// On a vector, it is done on the pieces that hold it, or else lane by lane.
    fn split(&mut self) -> &mut Self {
        self.add(RuleKind::Split)
    }
}

/// Prints the call that made the rule.
impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |set: &ClassSet| set.types().collect::<Vec<_>>();
        match self {
            Self::Legal(types) => write!(f, "legal({:?})", list(types)),
            Self::LegalIfAligned(types) => write!(f, "legal_if_aligned({:?})", list(types)),
            Self::LegalIfApproximate(types) => write!(f, "legal_if_approximate({:?})", list(types)),
            Self::Keep => write!(f, "keep()"),
            Self::Widen => write!(f, "widen()"),
            Self::WidenTo(wide) => write!(f, "widen_to({wide:?})"),
            Self::WidenToLegal => write!(f, "widen_to_legal()"),
            Self::Narrow => write!(f, "narrow()"),
            Self::NarrowTo(piece) => write!(f, "narrow_to({piece:?})"),
            Self::Split => write!(f, "split()"),
            Self::Scalarize => write!(f, "scalarize()"),
            Self::Promote(types, wide) => write!(f, "promote({:?}, {wide:?})", list(types)),
            Self::Call(types) => write!(f, "call({:?})", list(types)),
            Self::Runtime(types) => write!(f, "runtime({:?})", list(types)),
            Self::Expand => write!(f, "expand()"),
            Self::Unshared => write!(f, "unshared()"),
            Self::Refuse(help) => write!(f, "refuse({help:?})"),
        }
    }
}
