//! Where pointers come from: a fact that holds of all the roots of a pointer holds of the pointer.

use outrigger_ir::{Body, Op, Table, Value};

/// No root has been found yet. It stays so for `undef`, which agrees with anything.
const OPEN: u32 = u32::MAX;
const MIXED: u32 = u32::MAX - 1;

/// The label that each pointer's roots agree on. It keeps its memory from one body to the next.
#[derive(Default)]
pub struct Origins {
    labels: Table<Value, u32>,
    /// Each pointer with one that is derived from it, sorted.
    edges: Vec<(Value, Value)>,
    pending: Vec<Value>,
}

/// The operands whose object a pointer points into; none for a root.
#[inline]
pub(super) fn sources(body: &Body, pointer: Value) -> &[Value] {
    match body[pointer].op {
        Op::PtrAdd | Op::GetElementPtr | Op::Freeze | Op::BitCast | Op::AddrSpaceCast => {
            &body.operands(pointer)[..1]
        }
        Op::Select => &body.operands(pointer)[1..],
        Op::Phi => body.operands(pointer),
        _ => &[],
    }
}

impl Origins {
    /// Follows pointers through offsets, casts, selects and phis. One that `label` answers for is a root,
    /// however it is made.
    pub fn compute(&mut self, body: &Body, label: impl Fn(Value) -> Option<u32>) {
        self.labels.reset(body.values.len(), MIXED);
        self.edges.clear();
        let detached = body.values.keys().filter(|&value| body[value].op.is_detached());
        for pointer in detached.chain(body.all_instructions()).filter(|&value| body.ty(value).is_pointer()) {
            let sources = sources(body, pointer);
            self.labels[pointer] = match label(pointer) {
                Some(label) => label,
                None if matches!(body[pointer].op, Op::Undef | Op::Poison) => OPEN,
                None if sources.is_empty() || !body.ty(sources[0]).is_pointer() => MIXED,
                None => {
                    self.edges.extend(sources.iter().map(|&source| (source, pointer)));
                    OPEN
                }
            };
            if self.labels[pointer] != OPEN {
                self.pending.push(pointer);
            }
        }
        self.edges.sort_unstable();
        while let Some(source) = self.pending.pop() {
            let (label, first) = (self.labels[source], self.edges.partition_point(|edge| edge.0 < source));
            for &(_, derived) in self.edges[first..].iter().take_while(|edge| edge.0 == source) {
                let old = self.labels[derived];
                self.labels[derived] = if old == OPEN || old == label { label } else { MIXED };
                if self.labels[derived] != old {
                    self.pending.push(derived);
                }
            }
        }
    }

    /// The label of all the roots of `pointer`, if they have one.
    #[inline]
    pub fn get(&self, pointer: Value) -> Option<u32> {
        self.labels.get(pointer).copied().filter(|&label| label < MIXED)
    }
}
