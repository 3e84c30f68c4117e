//! Which values are live, and how often each is used. It changes nothing in the body.

use outrigger_ir::{Body, Table, Value};

/// The use counts of one body. It keeps its memory from one to the next.
#[derive(Default)]
pub struct Uses {
    counts: Table<Value, u32>,
    pending: Vec<Value>,
}

impl Uses {
    /// Counts the uses by instructions that are needed, and by all that those lead to.
    pub fn compute(&mut self, body: &Body) {
        self.start(body, body.all_instructions());
        while let Some(user) = self.next_live() {
            self.count_operands(body, user);
        }
    }

    /// Starts a count from those of `instructions` that are needed. The caller gives each of
    /// [`Self::next_live`] to [`Self::count_operands`], and may change its operands first.
    #[inline]
    pub(crate) fn start(&mut self, body: &Body, instructions: impl Iterator<Item = Value>) {
        self.counts.reset(body.values.len(), 0);
        instructions.filter(|&value| body[value].is_needed()).for_each(|value| self.pending.push(value));
    }

    #[inline]
    pub(crate) fn next_live(&mut self) -> Option<Value> {
        self.pending.pop()
    }

    #[inline]
    pub(crate) fn count_operands(&mut self, body: &Body, user: Value) {
        for &operand in body.operands(user) {
            self.counts[operand] += 1;
            if self.counts[operand] == 1 && lives_by_its_uses(body, operand) {
                self.pending.push(operand);
            }
        }
    }

    #[inline]
    pub fn count(&self, value: Value) -> u32 {
        self.counts[value]
    }

    /// Whether the instruction `value` has to be carried out.
    #[inline]
    pub fn is_live(&self, body: &Body, value: Value) -> bool {
        self.counts[value] != 0 || body[value].is_needed()
    }

    /// Notes that one user of `old` takes its work on, and reads the live values `read` in its stead.
    pub fn fold(&mut self, body: &Body, old: Value, read: impl IntoIterator<Item = Value>) {
        read.into_iter().for_each(|value| self.counts[value] += 1);
        self.pending.push(old);
        while let Some(value) = self.pending.pop() {
            self.counts[value] -= 1;
            if self.counts[value] == 0 && lives_by_its_uses(body, value) {
                self.pending.extend(body.operands(value));
            }
        }
    }
}

#[inline]
fn lives_by_its_uses(body: &Body, value: Value) -> bool {
    !body[value].op.is_detached() && !body[value].is_needed()
}
