//! Slices, enums, `u128` and panics, with no standard library.
#![no_std]

pub enum Entry {
    Deposit(u64),
    Interest { per_mille: u16 },
    Split(u128),
    Close,
}

#[inline(never)]
fn apply(balance: u128, entry: &Entry) -> Option<u128> {
    match *entry {
        Entry::Deposit(amount) => balance.checked_add(amount.into()),
        Entry::Interest { per_mille } => Some(balance.checked_mul(1000 + u128::from(per_mille))? / 1000),
        Entry::Split(ways) => Some(balance / ways),
        Entry::Close => None,
    }
}

#[unsafe(no_mangle)]
pub fn weekday(day: u8) -> &'static str {
    match day % 5 {
        0 => "Monday",
        1 => "Tuesday",
        2 => "Wednesday",
        3 => "Thursday",
        _ => "Friday",
    }
}

#[unsafe(no_mangle)]
pub fn settle(entries: &[Entry], history: &mut [u128], name: &[u8]) -> f64 {
    assert!(!name.starts_with(b"closed"), "account {} is closed", name.len());
    let mut balance = 0;
    for (day, entry) in entries.iter().enumerate() {
        balance = apply(balance, entry).expect("the account is open");
        history[day] = balance;
    }
    history.sort_unstable();
    history.rotate_left(1);
    history.chunks(2).map(|pair| pair[0] as f64).sum()
}
