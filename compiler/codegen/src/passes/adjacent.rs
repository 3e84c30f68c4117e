//! Finds the loads, and the stores, of one block that can be done as one wider access. It changes nothing.

use outrigger_ir::{Table, Value};

/// The most accesses that wait for a neighbour, which bounds the work for each.
const WINDOW: usize = 128;

/// A load or store that may move among others.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub value: Value,
    /// The address is `base + offset`.
    pub base: Value,
    pub offset: i64,
    /// In bytes, a power of two.
    pub size: u32,
    pub alignment: u64,
    /// A bit for each region of memory that it may touch; none if it reads what nothing writes.
    pub regions: u32,
}

impl Access {
    fn may_overlap(&self, other: &Self) -> bool {
        let distance = other.offset.wrapping_sub(self.offset);
        let is_apart = distance >= self.size.into() || distance <= -i64::from(other.size);
        self.regions & other.regions != 0 && !(self.base == other.base && is_apart)
    }
}

/// What becomes of an access.
#[derive(Clone, Copy, Debug)]
pub enum Merged<'a> {
    Alone,
    /// These accesses, of one size and by rising address, are all done here.
    Leader(&'a [Access]),
    /// It is done with another.
    Follower,
}

const ALONE: (u32, u32) = (0, 0);
const FOLLOWER: (u32, u32) = (1, 0);

/// Is told of a body's accesses in their order, and groups them: loads at the first, stores at the last.
#[derive(Default)]
pub struct Adjacent {
    widest: u32,
    /// Each with its position in the order.
    loads: Vec<(Access, u32)>,
    stores: Vec<(Access, u32)>,
    /// The stores that are, or may move to be, after the first of `loads`. No load may pass one that it overlaps.
    passed: Vec<Access>,
    position: u32,
    members: Vec<Access>,
    /// The start and length of each leader's members.
    groups: Table<Value, (u32, u32)>,
}

impl Adjacent {
    /// Starts on a body of `values` values, for a target whose widest access has `widest` bytes.
    pub fn begin(&mut self, values: usize, widest: u32) {
        self.widest = widest;
        self.members.clear();
        self.groups.reset(values, ALONE);
    }

    pub fn load(&mut self, access: Access) {
        if self.stores.iter().any(|(store, _)| store.may_overlap(&access)) {
            self.close_stores();
        }
        if self.loads.len() == WINDOW || self.passed.iter().any(|store| store.may_overlap(&access)) {
            self.close_loads();
        }
        if self.loads.is_empty() {
            self.passed.extend(self.stores.iter().map(|store| store.0));
        }
        self.position += 1;
        self.loads.push((access, self.position));
    }

    pub fn store(&mut self, access: Access) {
        if self.stores.len() == WINDOW || self.stores.iter().any(|(store, _)| store.may_overlap(&access)) {
            self.close_stores();
        }
        if self.passed.len() >= WINDOW {
            self.close_loads();
        }
        self.passed.extend(self.loads.first().map(|_| access));
        self.position += 1;
        self.stores.push((access, self.position));
    }

    /// Marks a point that no access may cross, as the end of a block is.
    pub fn barrier(&mut self) {
        self.close_loads();
        self.close_stores();
        self.position = 0;
    }

    #[inline]
    pub fn get(&self, access: Value) -> Merged<'_> {
        match self.groups[access] {
            ALONE => Merged::Alone,
            FOLLOWER => Merged::Follower,
            (start, length) => Merged::Leader(&self.members[start as usize..][..length as usize]),
        }
    }

    fn close_loads(&mut self) {
        let mut loads = std::mem::take(&mut self.loads);
        self.group(&mut loads, |position| position);
        self.loads = loads;
        self.passed.clear();
    }

    fn close_stores(&mut self) {
        let mut stores = std::mem::take(&mut self.stores);
        self.group(&mut stores, |position| !position);
        self.stores = stores;
    }

    /// Empties `waiting` into groups, each led by the member whose position has the least `rank`.
    fn group(&mut self, waiting: &mut Vec<(Access, u32)>, rank: fn(u32) -> u32) {
        waiting
            .sort_unstable_by_key(|&(access, position)| (access.base, access.size, access.offset, position));
        let mut rest = &waiting[..];
        while let Some(&(first, _)) = rest.first() {
            let most = (first.alignment.min(self.widest.into()) / u64::from(first.size)).max(1) as usize;
            let continues = |&(index, (next, _)): &(i64, &(Access, u32))| {
                (next.base, next.size) == (first.base, first.size)
                    && next.offset.wrapping_sub(first.offset) == index * i64::from(first.size)
            };
            let group;
            (group, rest) =
                rest.split_at(1 << (0..).zip(rest).take(most).take_while(continues).count().ilog2());
            if group.len() > 1 {
                group.iter().for_each(|(member, _)| self.groups[member.value] = FOLLOWER);
                let leader =
                    group.iter().min_by_key(|member| rank(member.1)).map_or(first, |member| member.0);
                self.groups[leader.value] = (self.members.len() as u32, group.len() as u32);
                self.members.extend(group.iter().map(|member| member.0));
            }
        }
        waiting.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays `l` and `s` accesses of four bytes, each at a base and an offset, and gives the size of each group.
    fn groups(script: &[(char, u32, i64)]) -> Vec<usize> {
        let mut adjacent = Adjacent::default();
        adjacent.begin(script.len(), 16);
        for (number, &(kind, base, offset)) in (0..).zip(script) {
            let (value, base, alignment) = (Value(number), Value(base), 1 << (offset | 16).trailing_zeros());
            let access = Access { value, base, offset, size: 4, alignment, regions: 1 };
            if kind == 'l' { adjacent.load(access) } else { adjacent.store(access) }
        }
        adjacent.barrier();
        let size = |number| match adjacent.get(Value(number)) {
            Merged::Alone => 1,
            Merged::Leader(members) => members.len(),
            Merged::Follower => 0,
        };
        (0..script.len() as u32).map(size).collect()
    }

    #[test]
    fn loads_meet_at_the_first_and_stores_at_the_last() {
        assert_eq!(groups(&[('l', 0, 4), ('l', 0, 0), ('l', 0, 12), ('l', 0, 8)]), [4, 0, 0, 0]);
        assert_eq!(groups(&[('s', 0, 4), ('s', 0, 8), ('s', 0, 12)]), [1, 0, 2]);
        assert_eq!(groups(&[('l', 0, 0), ('s', 0, 0), ('l', 0, 4), ('s', 0, 4)]), [2, 0, 0, 2]);
    }

    #[test]
    fn nothing_passes_what_may_overlap_it() {
        assert_eq!(groups(&[('l', 0, 0), ('s', 1, 0), ('l', 0, 4), ('s', 1, 4)]), [1, 1, 1, 1]);
        assert_eq!(groups(&[('s', 0, 0), ('l', 0, 0), ('s', 0, 4)]), [1, 1, 1]);
        assert_eq!(groups(&[('s', 0, 0), ('s', 1, 0), ('s', 0, 4)]), [1, 1, 1]);
    }

    #[test]
    fn a_load_stays_behind_a_store_that_may_move_down() {
        let mut adjacent = Adjacent::default();
        adjacent.begin(4, 16);
        let access = |number, offset, size| Access {
            value: Value(number),
            base: Value(0),
            offset,
            size,
            alignment: 8,
            regions: 1,
        };
        adjacent.store(access(0, 4, 2));
        adjacent.load(access(1, 0, 4));
        adjacent.store(access(2, 8, 2));
        adjacent.load(access(3, 4, 4));
        adjacent.barrier();
        assert!(matches!(adjacent.get(Value(3)), Merged::Alone));
    }
}
