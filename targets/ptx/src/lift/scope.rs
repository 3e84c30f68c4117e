//! What the names in a function stand for.

use std::rc::Rc;

use outrigger_ir::Block;
use rustc_hash::FxHashMap;

use super::build::{Register, Term};
use super::globals::Prototype;

/// The registers of a vector have numbers in a row, and no vector has more than this many.
const MOST_LANES: u64 = 8;

#[derive(Clone)]
pub(super) enum Symbol<'b> {
    /// The first of so many lanes.
    Register(Register, u64),
    /// A scalar in `.param` that is kept in a register.
    Parameter(Register),
    /// The generic address of something on the stack. If it is `.local`, its own address is a private one.
    Slot {
        address: Term<'b>,
        is_local: bool,
    },
    /// The address of a variable or a function.
    Global(Term<'b>),
    Label(Block),
    Targets(Rc<[Block]>),
    Prototype(Prototype),
}

struct Entry<'b> {
    symbol: Symbol<'b>,
    /// How many names it makes, if it is one like `%r<5>`.
    count: Option<u64>,
    /// Its position among all declarations. A later one hides an earlier.
    age: usize,
}

#[derive(Default)]
pub(super) struct Scopes<'b> {
    entries: FxHashMap<Rc<str>, Vec<Entry<'b>>>,
    declared: Vec<Rc<str>>,
    /// For each open scope, how many names were declared before it.
    starts: Vec<usize>,
}

impl<'b> Scopes<'b> {
    pub(super) fn open(&mut self) {
        self.starts.push(self.declared.len());
    }

    pub(super) fn close(&mut self) {
        for name in self.declared.split_off(self.starts.pop().unwrap_or(0)) {
            self.entries.get_mut(&name).and_then(Vec::pop);
        }
    }

    pub(super) fn declare(&mut self, name: &str, count: Option<u64>, symbol: Symbol<'b>) {
        // A family has a key of its own, since `%r` and `%r<5>` don't hide each other.
        let key: Rc<str> = if count.is_some() { format!("{name}<").into() } else { name.into() };
        self.entries.entry(key.clone()).or_default().push(Entry { symbol, count, age: self.declared.len() });
        self.declared.push(key);
    }

    pub(super) fn find(&self, name: &str) -> Option<Symbol<'b>> {
        let plain = self.entries.get(name).and_then(|entries| entries.last()).map(|entry| (entry, 0));
        let digits =
            name.bytes().rev().take_while(u8::is_ascii_digit).take(u64::MAX.ilog10() as usize).count();
        let members = (name.len() - digits..name.len()).filter_map(|split| {
            let number: u64 = name[split..].parse().ok()?;
            let mut families = self.entries.get(&*format!("{}<", &name[..split]))?.iter().rev();
            Some((families.find(|entry| entry.count > Some(number))?, number))
        });
        let (entry, number) = members.chain(plain).max_by_key(|(entry, _)| entry.age)?;
        let mut symbol = entry.symbol.clone();
        if let Symbol::Register(register, _) | Symbol::Parameter(register) = &mut symbol {
            register.index = number.checked_mul(MOST_LANES)?;
        }
        Some(symbol)
    }
}
