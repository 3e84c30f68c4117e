//! Branches, switches and loops. Every cycle uses up a counter, so all end.

use super::types::{I8, I32, I64, REACH, Ty, Value, list};
use super::{Feature, Generator};

/// How often a loop goes round at most.
const ROUNDS: u32 = 7;

/// A phi whose line is written once all its edges are known.
struct Phi {
    value: Value,
    line: usize,
    edges: Vec<String>,
}

/// A block of a region.
#[derive(Default)]
struct Node {
    label: String,
    /// Later blocks. The first is the next, or else the next is reached some other way.
    forward: Vec<usize>,
    /// A block that is not later.
    backward: Option<usize>,
    /// One bit for each block that dominates it.
    dominators: u32,
    phis: Vec<Phi>,
    values: Vec<Value>,
}

impl Node {
    fn successors(&self) -> impl Iterator<Item = usize> {
        self.forward.iter().copied().chain(self.backward)
    }
}

impl Generator {
    fn new_phis(&mut self, most: u32) -> Vec<Phi> {
        let mut ty = self.any_type();
        let phi = |_| {
            // Phis of one type often exchange their values, which is the hard case for leaving SSA.
            if self.chance(50) {
                ty = self.any_type();
            }
            Phi { value: ty.value(self.name("%phi")), line: 0, edges: Vec::new() }
        };
        (0..most).map(phi).collect()
    }

    fn place_phis(&mut self, phis: &mut [Phi]) {
        for phi in phis {
            phi.line = self.draft.lines.len();
            self.line("");
            self.keep(phi.value.clone());
        }
    }

    /// Gives each phi a value for `count` edges from the current block.
    fn feed(&mut self, phis: &mut [Phi], count: usize) {
        for phi in phis {
            let value = self.operand(&phi.value.ty);
            phi.edges.extend(vec![format!("[{}, {}]", value.text, self.draft.block); count]);
        }
    }

    fn finish_phis(&mut self, phis: &[Phi]) {
        for Phi { value, line, edges } in phis {
            self.draft.lines[*line] = format!("  {} = phi {} {}", value.text, value.ty, list(edges));
        }
    }

    /// Runs `write` one level deeper, where code may run `repeats` times as often.
    fn nested(&mut self, repeats: u32, write: impl FnOnce(&mut Self)) {
        let outer = (self.draft.depth, self.draft.repeats);
        (self.draft.depth, self.draft.repeats) = (outer.0 + 1, outer.1 * repeats);
        write(self);
        (self.draft.depth, self.draft.repeats) = outer;
    }

    /// A loop with a counter that steps through `@arena`, as optimizers leave one.
    pub(super) fn counted_loop(&mut self) {
        let (ty, rounds) = (&self.one_of(&[I32, I32, I64, I8]), self.masked(ROUNDS - 1));
        let rounds = self.resize(&rounds, ty, "zext");
        let (head, exit, count) = (self.name("%loop"), self.name("%exit"), self.random.u32(..5));
        let (downward, mut phis) = (self.chance(30), self.new_phis(count));
        self.feed(&mut phis, 1);
        let (first, last) = if downward { (rounds, ty.int(0)) } else { (ty.int(0), rounds) };
        let edges = vec![format!("[{}, {}]", first.text, self.draft.block)];
        let mut counter = [Phi { value: ty.value(self.name("%counter")), line: 0, edges }];
        self.line(format!("br label {head}"));
        self.start_block(&head);
        self.nested(ROUNDS, |it| {
            it.place_phis(&mut counter);
            it.place_phis(&mut phis);
            let (index, start) = (counter[0].value.clone(), it.draft.scope.len());
            let bytes = it.one_of(&[1, 2, 4, 8]);
            let (element, base) = (&Ty::Int(bytes * 8), it.random.u32(..REACH / 8) * 8);
            let base = Ty::Pointer.value(format!("getelementptr (i8, ptr @arena, i32 {base})"));
            let address = it.offset(&base, element, &index);
            let loaded = it.emit(element, format!("load {element}, {address}, align {bytes}"));
            it.keep(loaded);
            it.statements(6);
            if it.chance(50) {
                let stored = it.operand(element);
                it.line(format!("store {stored}, {address}, align {bytes}"));
            }
            it.feed(&mut phis, 1);
            if it.chance(60) {
                it.observe_from(start);
            }
            let next = it.binary(
                if downward { "add nsw" } else { "add nuw nsw" },
                &index,
                &ty.int(if downward { -1 } else { 1 }),
            );
            let again = match it.chance(50) {
                true => it.compare("ne", &index, &last),
                false => it.compare(if downward { "sge" } else { "ule" }, &next, &last),
            };
            counter[0].edges.push(format!("[{}, {}]", next.text, it.draft.block));
            it.line(format!("br {again}, label {head}, label {exit}"));
        });
        self.finish_phis(&counter);
        self.finish_phis(&phis);
        self.start_block(&exit);
    }

    /// A random graph, which may be irreducible. It is entered at its first block and left at its last.
    fn plan(&mut self) -> Vec<Node> {
        let (last, cyclic) = (self.random.u32(2..7), self.chance(45));
        let mut nodes: Vec<Node> = (0..=last)
            .map(|_| Node { label: self.name("%block"), dominators: u32::MAX, ..Node::default() })
            .collect();
        for index in 0..last {
            let reached = nodes.iter().any(|node| node.forward.contains(&(index as usize + 1)));
            let count = self.one_of(&[1, 1, 2, 2, 2, 5, 9]);
            let node = &mut nodes[index as usize];
            node.backward =
                (cyclic && index > 0 && self.chance(50)).then(|| self.random.u32(1..=index) as usize);
            node.forward = (0..if node.backward.is_some() { 1 } else { count })
                .map(|_| self.random.u32(index + 1..=last) as usize)
                .collect();
            if !reached {
                node.forward[0] = index as usize + 1;
            }
        }
        nodes[0].dominators = 1;
        for index in (1..nodes.len()).cycle().take(nodes.len().pow(2)) {
            let predecessors = nodes.iter().filter(|node| node.successors().any(|it| it == index));
            nodes[index].dominators =
                predecessors.fold(u32::MAX, |all, node| all & node.dominators) | 1 << index;
        }
        for index in 1..nodes.len() {
            let edges = nodes.iter().flat_map(Node::successors).filter(|&it| it == index).count();
            let count = if edges > 1 { self.random.u32(..4) } else { self.chance(10).into() };
            nodes[index].phis = self.new_phis(count);
        }
        nodes
    }

    pub(super) fn region(&mut self) {
        let (mut nodes, outer) = (self.plan(), self.draft.scope.len());
        let fuel = nodes.iter().any(|node| node.backward.is_some()).then(|| self.name("%fuel"));
        if let Some(fuel) = &fuel {
            self.draft.allocas.push(format!("  {fuel} = alloca i32"));
            self.line(format!("store i32 {ROUNDS}, ptr {fuel}"));
        }
        self.nested(if fuel.is_some() { ROUNDS } else { 1 }, |it| {
            for index in 0..nodes.len() {
                it.draft.scope.truncate(outer);
                let dominators =
                    nodes[..index].iter().enumerate().filter(|it| nodes[index].dominators >> it.0 & 1 != 0);
                it.draft
                    .scope
                    .extend(dominators.flat_map(|(_, node)| &node.values).map(|value| (value.clone(), true)));
                let start = it.draft.scope.len();
                if index > 0 {
                    it.start_block(&nodes[index].label);
                    it.place_phis(&mut nodes[index].phis);
                }
                if index + 1 < nodes.len() {
                    it.statements(2);
                    it.leave(&mut nodes, index, start, fuel.as_deref().unwrap_or_default());
                }
            }
        });
        nodes.iter().for_each(|node| self.finish_phis(&node.phis));
    }

    /// Ends block `index`, whose own values stand in scope from `start` on.
    fn leave(&mut self, nodes: &mut [Node], index: usize, start: usize, fuel: &str) {
        let successors: Vec<_> = nodes[index].successors().collect();
        for (target, node) in nodes.iter_mut().enumerate().filter(|(target, _)| successors.contains(target)) {
            self.feed(&mut node.phis, successors.iter().filter(|&&it| it == target).count());
        }
        self.observe_from(start);
        nodes[index].values = self.draft.scope[start..].iter().map(|it| it.0.clone()).collect();
        let labels: Vec<_> = successors.iter().map(|&it| nodes[it].label.as_str()).collect();
        let terminator = match labels[..] {
            [next, back] if nodes[index].backward.is_some() => {
                let left = self.emit(&I32, format!("load i32, ptr {fuel}"));
                let left = self.binary("sub", &left, &I32.int(1));
                self.line(format!("store {left}, ptr {fuel}"));
                let mut again = self.compare("sgt", &left, &I32.int(0));
                if self.chance(40) {
                    let wanted = self.condition();
                    again = self.binary("and", &again, &wanted);
                }
                format!("br {again}, label {back}, label {next}")
            }
            [next] => format!("br label {next}"),
            [then, otherwise] => format!("br {}, label {then}, label {otherwise}", self.condition()),
            _ if self.has(Feature::IndirectBranches) && self.chance(20) => self.indirect_branch(&labels),
            _ => self.switch(&labels),
        };
        self.line(terminator);
    }

    fn indirect_branch(&mut self, labels: &[&str]) -> String {
        let (table, index) = (self.name("@targets"), self.below(labels.len() as u32));
        let addresses =
            list(labels.iter().map(|label| format!("ptr blockaddress({}, {label})", self.function)));
        self.globals.push(format!("{table} = internal constant [{} x ptr] [{addresses}]", labels.len()));
        let entry = self.offset(&Ty::Pointer.value(table), &Ty::Pointer, &index);
        let address = self.emit(&Ty::Pointer, format!("load ptr, {entry}"));
        format!("indirectbr {address}, [{}]", list(labels.iter().map(|label| format!("label {label}"))))
    }

    /// Its cases lie among 16 evenly spaced values, one of which the condition is.
    fn switch(&mut self, labels: &[&str]) -> String {
        let ty = &Some(self.any_type()).filter(|ty| matches!(ty, Ty::Int(4..))).unwrap_or(I32);
        let stride = self.one_of(&[1, 1, 1, 3, 1001, 0x1234_5677]);
        let first = self.one_of(&[0, 0, 1, -5, 120, i64::from(i32::MAX) - 6]);
        let choice = self.masked(15);
        let choice = self.resize(&choice, ty, "zext");
        let scaled = self.binary("mul", &choice, &ty.int(stride));
        let condition = self.binary("add", &scaled, &ty.int(first));
        let mut steps: Vec<i64> = (0..self.random.i64(labels.len() as i64..=16)).collect();
        let mut case = |label| {
            let step = steps.swap_remove(self.random.u32(..steps.len() as u32) as usize);
            format!("\n    {}, label {label}", ty.int(first + step * stride))
        };
        format!(
            "switch {condition}, label {} [{} ]",
            labels[0],
            labels[1..].iter().map(&mut case).collect::<String>()
        )
    }
}
