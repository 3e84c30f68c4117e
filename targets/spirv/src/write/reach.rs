//! What a kernel names through all that it may call. Many kernels may share one large call graph, so each fact is
//! spread once from callees to callers, and not sought from each kernel.

use std::collections::BTreeMap;

use outrigger_ir::GlobalId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::module::Id;

/// Stands for a function that every kernel may call, and that names all whose addresses stand in constants.
const ESCAPED: GlobalId = GlobalId::NONE;

/// What a function names itself.
#[derive(Default)]
pub(super) struct Reach {
    pub(super) functions: Vec<GlobalId>,
    pub(super) variables: Vec<Id>,
    pub(super) inputs: Vec<Id>,
    pub(super) forbids_contraction: bool,
}

/// The functions of which something holds, by themselves or through their calls.
struct Holders(FxHashSet<GlobalId>);

impl Holders {
    fn spread(mut pending: Vec<GlobalId>, callers: &FxHashMap<GlobalId, Vec<GlobalId>>) -> Self {
        let mut holders = FxHashSet::default();
        while let Some(function) = pending.pop() {
            if holders.insert(function) {
                pending.extend(callers.get(&function).into_iter().flatten());
            }
        }
        Self(holders)
    }

    fn include(&self, kernel: GlobalId) -> bool {
        self.0.contains(&kernel) || self.0.contains(&ESCAPED)
    }
}

/// The call graph of a module.
pub(super) struct Reaches {
    own: FxHashMap<GlobalId, Reach>,
    forbidding: Holders,
    with_variables: Holders,
    /// There are only a few built-in variables.
    by_input: Vec<(Id, Holders)>,
}

impl Reaches {
    /// `own` has each function that the module defines.
    pub(super) fn new(mut own: FxHashMap<GlobalId, Reach>, escaped: Reach) -> Self {
        own.insert(ESCAPED, escaped);
        let (mut callers, mut readers) = (FxHashMap::<_, Vec<_>>::default(), BTreeMap::<_, Vec<_>>::new());
        for (&function, reach) in &own {
            reach.functions.iter().for_each(|&callee| callers.entry(callee).or_default().push(function));
            reach.inputs.iter().for_each(|&input| readers.entry(input).or_default().push(function));
        }
        let holders = |holds: &dyn Fn(&Reach) -> bool| {
            Holders::spread(own.iter().filter(|it| holds(it.1)).map(|it| *it.0).collect(), &callers)
        };
        // Nothing is known of an import.
        let imports = |reach: &Reach| reach.functions.iter().any(|callee| !own.contains_key(callee));
        Self {
            forbidding: holders(&|reach| reach.forbids_contraction || imports(reach)),
            with_variables: holders(&|reach| !reach.variables.is_empty()),
            by_input: readers
                .into_iter()
                .map(|(input, own)| (input, Holders::spread(own, &callers)))
                .collect(),
            own,
        }
    }

    pub(super) fn forbids_contraction(&self, kernel: GlobalId) -> bool {
        self.forbidding.include(kernel)
    }

    pub(super) fn inputs(&self, kernel: GlobalId) -> impl Iterator<Item = Id> {
        self.by_input.iter().filter(move |it| it.1.include(kernel)).map(|it| it.0)
    }

    /// The other variables, some more than once. The search enters only functions that lead to one.
    pub(super) fn variables(&self, kernel: GlobalId) -> Vec<Id> {
        let (mut pending, mut seen, mut variables) =
            (vec![kernel, ESCAPED], FxHashSet::default(), Vec::new());
        while let Some(function) = pending.pop() {
            if self.with_variables.0.contains(&function) && seen.insert(function) {
                pending.extend(&self.own[&function].functions);
                variables.extend(&self.own[&function].variables);
            }
        }
        variables
    }
}
