//! Switches: jump tables where cases lie close together, and a balanced tree of comparisons over the rest.

use outrigger_ir::{Block, IntPredicate, Op, Table, Value};

use super::branch::Way;
use super::{Operand, Select, Selector, Test, block_address};
use crate::machine::Register;

/// A table takes about as long as this many ranges take to search.
const LEAST_TABLE: usize = 5;
/// The most entries that a table may have for each range in it.
const SPARSENESS: i64 = 12;
/// Likewise for the numbers of blocks, which lie as far apart as an interpreter's handlers are long.
const ADDRESS_SPARSENESS: i64 = 256;
/// Up to this many clusters are tested one after the other.
const LONGEST_CHAIN: usize = 3;

/// The values from `low` to `high`, as signed numbers, which all go one way.
#[derive(Clone, Copy)]
struct Range {
    low: i64,
    high: i64,
    way: Way,
}

/// One range, or several that share a table.
type Cluster<'a> = &'a [Range];

#[derive(Default)]
pub(super) struct Scratch {
    ranges: Vec<Range>,
    /// Each block's position among the successors of the table at hand.
    positions: Table<Block, u32>,
    ways: Vec<Way>,
}

/// What is known at a node of the tree.
#[derive(Clone, Copy)]
struct Search {
    value: Register,
    low: i64,
    high: i64,
    /// The way for values in no cluster, with the share of its weight that comes by here.
    default: Way,
    default_is_reachable: bool,
}

fn weight(clusters: &[Cluster<'_>]) -> f32 {
    clusters.iter().copied().flatten().map(|range| range.way.weight).sum()
}

fn cluster(mut ranges: &[Range], sparseness: i64) -> Vec<Cluster<'_>> {
    let mut clusters = Vec::new();
    while let [first, ..] = ranges {
        let is_dense = |&(count, range): &(i64, &Range)| range.high - first.low < count * sparseness;
        let dense = (1..).zip(ranges).take_while(is_dense).count();
        let (own, rest) = ranges.split_at(if dense >= LEAST_TABLE { dense } else { 1 });
        clusters.push(own);
        ranges = rest;
    }
    clusters
}

impl<T: Select> Selector<'_, T> {
    /// Ends `block` with a `switch`, an `indirectbr` or the choice of a `callbr`.
    pub(super) fn switch(&mut self, block: Block, terminator: Value) -> usize {
        let (body, op) = (self.body, self.body[terminator].op);
        let (operands, ways) = (body.operands(terminator), &self.scratch.edges.ways);
        let Some(&default) = ways.first() else { return self.function.code.instructions.len() };
        let default_is_reachable =
            op != Op::IndirectBr && body[body.instructions(default.to)[0]].op != Op::Unreachable;
        let mut ranges = std::mem::take(&mut self.scratch.switch.ranges);
        ranges.clear();
        for (position, &way) in
            ways.iter().enumerate().filter(|it| it.1.to != default.to || op == Op::IndirectBr)
        {
            let case = match op {
                Op::Switch => self.number(operands[position]).unwrap_or(0),
                Op::IndirectBr => block_address(way.to),
                _ => position as u32,
            };
            ranges.push(Range { low: i64::from(case as i32), high: i64::from(case as i32), way });
        }
        ranges.sort_unstable_by_key(|range| range.low);
        ranges.dedup_by(|next, last| {
            let joins = next.way.to == last.way.to && next.low <= last.high + 1;
            if joins {
                (last.high, last.way.weight) = (next.high, last.way.weight + next.way.weight);
            }
            joins
        });
        let value = if op == Op::CallBr { self.chosen_successor } else { self.register(operands[0]) };
        let highest = Some(op).filter(|&op| op == Op::Switch).and_then(|_| self.highest(operands[0]));
        let (low, high) = highest.map_or((i32::MIN.into(), i32::MAX.into()), |highest| (0, highest));
        ranges.retain(|range| range.high >= low && range.low <= high);
        let clusters = cluster(&ranges, if op == Op::IndirectBr { ADDRESS_SPARSENESS } else { SPARSENESS });
        let start = self.search(block, &clusters, Search { value, low, high, default, default_is_reachable });
        self.scratch.switch.ranges = ranges;
        start
    }

    /// A bound on a value that is plainly not negative.
    fn highest(&self, value: Value) -> Option<i64> {
        let record = &self.body[value];
        match record.op {
            Op::LoadZExt => Some((1 << record.payload()) - 1),
            Op::And => self.number(record.slots[1]).filter(|&mask| mask as i32 >= 0).map(i64::from),
            _ => None,
        }
    }

    /// Ends `block` with the choice among `clusters`, and says where its code starts.
    fn search(&mut self, block: Block, clusters: &[Cluster<'_>], search: Search) -> usize {
        let Search { value, default, .. } = search;
        if clusters.len() > LONGEST_CHAIN {
            let (below, above) = clusters.split_at(clusters.len() / 2);
            let (pivot, default) = (above[0][0].low, Way { weight: default.weight / 2.0, ..default });
            let below = self.subtree(below, Search { high: pivot - 1, default, ..search });
            let above = self.subtree(above, Search { low: pivot, default, ..search });
            return self.fork(
                block,
                |_| Test::Compare(IntPredicate::Slt, value, pivot as u32),
                [below, above],
            );
        }
        let by_weight =
            |&a: &usize, &b: &usize| weight(&clusters[a..=a]).total_cmp(&weight(&clusters[b..=b]));
        let Some(busiest) = (0..clusters.len()).rev().max_by(by_weight) else {
            return self.jump(block, default);
        };
        let (own, rest) = (clusters[busiest], [&clusters[..busiest], &clusters[busiest + 1..]].concat());
        let (low, high) = (own[0].low, own[own.len() - 1].high);
        let is_certain =
            low <= search.low && high >= search.high || rest.is_empty() && !search.default_is_reachable;
        // A table that can start at zero spares a subtraction.
        let first =
            if own.len() > 1 && (0..SPARSENESS * 2).contains(&low) && rest.is_empty() { 0 } else { low };
        let index = if first == 0 { value } else { self.variable() };
        let rebase = |this: &mut Self| {
            if first != 0 {
                T::compute(this, Op::Add, index, value, Operand::Number((first as u32).wrapping_neg()));
            }
        };
        let within = |this: &mut Self| {
            rebase(this);
            Test::Compare(IntPredicate::Ule, index, (high - first) as u32)
        };
        match own {
            [only] if is_certain => self.jump(block, only.way),
            [only] => {
                let test = |this: &mut Self| match () {
                    _ if low == high => Test::Compare(IntPredicate::Eq, value, low as u32),
                    _ if low <= search.low => Test::Compare(IntPredicate::Sle, value, high as u32),
                    _ if high >= search.high => Test::Compare(IntPredicate::Sge, value, low as u32),
                    _ => within(this),
                };
                let missed = self.subtree(&rest, search);
                self.fork(block, test, [only.way, missed])
            }
            _ if is_certain => {
                let start = self.function.code.instructions.len();
                rebase(self);
                self.table(block, own, index, first, default);
                start
            }
            _ => {
                let missed = self.subtree(&rest, search);
                let to = self.extra_block(|this, table| this.table(table, own, index, first, default));
                self.fork(block, within, [Way { to, weight: weight(&[own]), ..default }, missed])
            }
        }
    }

    /// The way into the choice among `clusters`.
    fn subtree(&mut self, clusters: &[Cluster<'_>], search: Search) -> Way {
        if clusters.is_empty() {
            return search.default;
        }
        let to = self.extra_block(|this, block| this.search(block, clusters, search));
        Way { to, weight: weight(clusters) + search.default.weight, ..search.default }
    }

    /// Ends `block` with a jump through a table whose first entry is for the value `first`, and says where
    /// that code starts. A table has several ranges, so the block has several successors.
    fn table(
        &mut self,
        block: Block,
        ranges: Cluster<'_>,
        index: Register,
        first: i64,
        default: Way,
    ) -> usize {
        let Scratch { positions, ways, .. } = &mut self.scratch.switch;
        positions.resize(self.body.block_count(), 0);
        ways.clear();
        let mut position_of = |way: Way| {
            match ways.get_mut(positions[way.to] as usize).filter(|known| known.to == way.to) {
                Some(known) if way.to != default.to => known.weight += way.weight,
                Some(_) => {}
                None => {
                    positions[way.to] = ways.len() as u32;
                    ways.push(way);
                }
            }
            positions[way.to]
        };
        let mut entries = Vec::new();
        for range in ranges {
            if (entries.len() as i64) < range.low - first {
                entries.resize((range.low - first) as usize, position_of(default));
            }
            entries.resize((range.high - first + 1) as usize, position_of(range.way));
        }
        let (table, ways) = (self.function.add_table(entries), std::mem::take(ways));
        let start = self.function.code.instructions.len();
        T::table_jump(self, table, index);
        self.connect(block, &ways);
        self.scratch.switch.ways = ways;
        start
    }
}
