//! Phis of any type, and the branches and loops that expansions make.

use outrigger_ir::{Block, Type, Value};

use super::{Sweep, Term, Terms};

impl<'s> Sweep<'s> {
    /// Places the phis that hold a `ty`, one for each legal piece. Their operands are yet to be set.
    fn open_phi(&'s self, ty: Type, from: &[(Value, Block)]) -> Term<'s> {
        if self.is_legal(ty) {
            return self.place(self.write(|body| body.phi(ty, from)));
        }
        self.hold(ty, &self.piece_types(ty).map(|piece| self.open_phi(piece, from)).collect::<Terms<'_>>())
    }

    /// Gives an open phi its value and block for each edge.
    fn close_phi(&'s self, phi: Term<'s>, incoming: impl IntoIterator<Item = (Term<'s>, Block)>) {
        let (mut phis, mut values) = (Vec::new(), Vec::new());
        phi.collect_legal(&mut phis);
        for (edge, (term, block)) in incoming.into_iter().enumerate() {
            values.clear();
            term.collect_legal(&mut values);
            self.write(|body| {
                for (&phi, &value) in phis.iter().zip(&values) {
                    (body.operands_mut(phi)[edge], body.incoming_blocks_mut(phi)[edge]) = (value, block);
                }
            });
        }
    }

    pub(super) fn open_old_phi(&'s self, old: Value) {
        let ty = self.record(old).ty;
        self.vet_type(ty);
        if self.has_failed() {
            return;
        }
        let phi = self.open_phi(ty, &self.read(|body| body.incoming(old).collect::<Vec<_>>()));
        if ty.is_int() {
            self.infer_phi(old, phi);
        }
        self.replace(old, phi);
        self.scratch.borrow_mut().open_phis.push((old, phi.value));
    }

    pub(super) fn close_old_phis(&'s self) {
        loop {
            let Some((old, phi)) = self.scratch.borrow_mut().open_phis.pop() else { return };
            let phi = self.term(phi);
            let edge = |(value, block)| {
                let rewriter = self.rewriter.borrow();
                let (reached, value) = (rewriter.is_reachable(block), rewriter.resolve(value));
                drop(rewriter);
                (if reached { self.term(value) } else { self.poison(phi.ty) }, block)
            };
            self.close_phi(
                phi,
                self.read(|body| body.incoming(old).collect::<Vec<_>>()).into_iter().map(edge),
            );
        }
    }

    fn block(&self) -> Block {
        self.rewriter.borrow().block()
    }

    /// Ends this block with a branch, and goes on in `next`.
    fn branch(&self, condition: Term<'s>, [then, otherwise]: [Block; 2], next: Block) {
        let mut rewriter = self.rewriter.borrow_mut();
        rewriter.branch(condition.value, then, otherwise);
        rewriter.switch_to(next);
    }

    /// Ends this block, and goes on in `next`.
    fn fall_into(&self, next: Block) {
        let mut rewriter = self.rewriter.borrow_mut();
        rewriter.jump(next);
        rewriter.switch_to(next);
    }

    /// What `then` emits, which runs only if `condition` holds; or else `otherwise`.
    pub(crate) fn choose(
        &'s self,
        condition: Term<'s>,
        then: impl FnOnce() -> Term<'s>,
        otherwise: Term<'s>,
    ) -> Term<'s> {
        if let Some(known) = condition.scalar() {
            return if known == 1 { then() } else { otherwise };
        }
        let (before, [inside, after]) =
            (self.block(), self.write(|body| [body.add_block(), body.add_block()]));
        self.branch(condition, [inside, after], inside);
        let taken = (then(), self.block());
        self.fall_into(after);
        if otherwise.ty == Type::VOID {
            return otherwise;
        }
        let phi = self.open_phi(otherwise.ty, &[(Value::NONE, Block::NONE); 2]);
        self.close_phi(phi, [(otherwise, before), taken]);
        phi
    }

    /// Runs what `then` emits only if `condition` holds.
    pub(crate) fn when(&'s self, condition: Term<'s>, then: impl FnOnce()) {
        let nothing = self.nothing();
        let then = || {
            then();
            nothing
        };
        self.choose(condition, then, nothing);
    }

    /// A loop that runs at least once. `step` gives the next state and whether to go on. Gives the last state.
    pub(crate) fn repeat<const N: usize>(
        &'s self,
        initial: [Term<'s>; N],
        step: impl FnOnce([Term<'s>; N]) -> ([Term<'s>; N], Term<'s>),
    ) -> [Term<'s>; N] {
        let (before, [header, after]) =
            (self.block(), self.write(|body| [body.add_block(), body.add_block()]));
        self.fall_into(header);
        let state = initial.map(|term| self.open_phi(term.ty, &[(Value::NONE, Block::NONE); 2]));
        let (next, goes_on) = step(state);
        for ((phi, initial), next) in state.into_iter().zip(initial).zip(next) {
            self.close_phi(phi, [(initial, before), (next, self.block())]);
        }
        self.branch(goes_on, [header, after], after);
        next
    }
}
