//! Requests and replies: lists of byte strings under keys. A number is its decimal digits, and a flag is set by
//! having any value.

use std::cell::Cell;
use std::str::FromStr;

use outrigger_ir::{Error, Result, error};

/// A request or a reply on the side that owns its memory.
#[derive(Default)]
pub(super) struct Message(Vec<Entry>);

struct Entry {
    key: String,
    /// Each ends in a zero byte that is no part of it, for C.
    values: Vec<Vec<u8>>,
    /// Whether this is an option that the other side has not asked for yet.
    overlooked: Cell<bool>,
}

impl Message {
    /// Adds a value after any others under `key`.
    pub fn put(&mut self, key: &str, value: impl AsRef<[u8]>) {
        let index = self.0.iter().position(|entry| entry.key == key).unwrap_or_else(|| {
            self.0.push(Entry { key: key.to_owned(), values: Vec::new(), overlooked: false.into() });
            self.0.len() - 1
        });
        self.0[index].values.push([value.as_ref(), &[0]].concat());
    }

    /// Adds the text of each value.
    pub fn put_all(&mut self, key: &str, values: impl IntoIterator<Item: ToString>) {
        values.into_iter().for_each(|value| self.put(key, value.to_string()));
    }

    /// Adds values that would make the result wrong if they were ignored.
    pub fn put_option(&mut self, key: &str, values: impl IntoIterator<Item: ToString>) {
        self.put_all(key, values);
        self.entry(key).into_iter().for_each(|entry| entry.overlooked.set(true));
    }

    /// An option that the other side never asked for, so one that it doesn't know.
    pub fn overlooked(&self) -> Option<&str> {
        self.0.iter().find(|entry| entry.overlooked.get()).map(|entry| entry.key.as_str())
    }

    /// Every value, with its key.
    pub fn values(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().flat_map(|entry| entry.values.iter().map(|it| (entry.key.as_str(), unterminated(it))))
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.key == key)
    }
}

fn unterminated(value: &[u8]) -> &[u8] {
    &value[..value.len() - 1]
}

/// The value of a flag, if it is set.
pub(super) fn flag(set: bool) -> Option<&'static str> {
    set.then_some("")
}

/// A message that is being read, on either side.
pub(super) trait Values {
    fn get(&self, key: &str, index: usize) -> Option<&[u8]>;

    fn has(&self, key: &str) -> bool {
        self.get(key, 0).is_some()
    }

    fn all(&self, key: &str) -> Vec<&[u8]> {
        (0..).map_while(|index| self.get(key, index)).collect()
    }

    /// The first value of a key that has to be there.
    fn bytes(&self, key: &str) -> Result<&[u8]> {
        self.get(key, 0).ok_or_else(|| broken(key, "is missing"))
    }

    fn text(&self, key: &str) -> Result<&str> {
        text(key, self.bytes(key)?)
    }

    fn required<T: FromStr>(&self, key: &str) -> Result<T> {
        parse(key, self.bytes(key)?)
    }

    fn optional<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        self.get(key, 0).map(|value| parse(key, value)).transpose()
    }

    fn list<T: FromStr>(&self, key: &str) -> Result<Vec<T>> {
        self.all(key).into_iter().map(|value| parse(key, value)).collect()
    }

    /// What the value of `key` stands for in `table`.
    fn choice<T: Copy>(&self, key: &str, table: &[(T, &str)]) -> Result<T> {
        let name = self.text(key)?;
        let known = table.iter().find(|entry| entry.1 == name);
        known.map(|entry| entry.0).ok_or_else(|| broken(key, &format!("has the unknown value {name:?}")))
    }
}

impl Values for Message {
    fn get(&self, key: &str, index: usize) -> Option<&[u8]> {
        let entry = self.entry(key)?;
        entry.overlooked.set(false);
        entry.values.get(index).map(|value| unterminated(value))
    }
}

pub(super) fn text<'a>(key: &str, value: &'a [u8]) -> Result<&'a str> {
    str::from_utf8(value).map_err(|_| broken(key, "is not UTF-8"))
}

pub(super) fn parse<T: FromStr>(key: &str, value: &[u8]) -> Result<T> {
    let text = text(key, value)?;
    text.parse().map_err(|_| broken(key, &format!("can't be {text:?}")))
}

/// The error for a message that doesn't keep to the ABI.
pub(super) fn broken(key: &str, fault: &str) -> Error {
    error!("the plugin ABI's key `{key}` {fault}")
}
