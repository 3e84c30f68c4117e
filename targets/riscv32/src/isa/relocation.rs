//! The relocations of code that is not position-independent and that no linker shortens.

use outrigger_codegen::object::RelocationError;

use super::format::{Field, split};

/// Which bits receive an address. `kind as u8` is the ELF number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RelocationKind {
    Word32 = 1,
    Branch = 16,
    Jal = 17,
    /// An `auipc` and a `jalr`.
    CallPlt = 19,
    High20 = 26,
    Low12I = 27,
    Low12S = 28,
    /// These two make the difference of two addresses, as debug information has them.
    Add32 = 35,
    Sub32 = 39,
    /// Allows a linker to shorten the code, which it need not do.
    Relax = 51,
    Relative32 = 57,
}

use RelocationKind::*;

impl RelocationKind {
    pub(super) fn from_number(number: u8) -> Option<Self> {
        let all = [Word32, Branch, Jal, CallPlt, High20, Low12I, Low12S, Add32, Sub32, Relax, Relative32];
        all.into_iter().find(|&kind| kind as u8 == number)
    }

    /// The kind that fills `field` with an address or a part of it, and the function that names that part.
    pub(crate) fn of(field: Field) -> Option<(Self, &'static str)> {
        Some(match field {
            Field::I => (Low12I, "%lo"),
            Field::S => (Low12S, "%lo"),
            Field::U => (High20, "%hi"),
            Field::B => (Branch, ""),
            Field::J => (Jal, ""),
            _ => return None,
        })
    }

    /// Puts `value` into the start of `bytes`, which will stand at `address`.
    pub(crate) fn apply(self, bytes: &mut [u8], address: u32, value: u32) -> Result<(), RelocationError> {
        let distance = value.wrapping_sub(address) as i32;
        let mut change = |index: usize, change: &dyn Fn(u32) -> u32| {
            let word = bytes.as_chunks_mut().0.get_mut(index).ok_or(RelocationError::Truncated)?;
            *word = change(u32::from_le_bytes(*word)).to_le_bytes();
            Ok(())
        };
        let fill = |field: Field, number| move |word| word & !field.place(-1) | field.place(number);
        let field = if self == Branch { Field::B } else { Field::J };
        match self {
            Word32 => change(0, &|_| value),
            Add32 => change(0, &|old| old.wrapping_add(value)),
            Sub32 => change(0, &|old| old.wrapping_sub(value)),
            Relative32 => change(0, &|_| distance as u32),
            Branch | Jal if distance % 2 != 0 => Err(RelocationError::Misaligned),
            Branch | Jal if !field.holds(distance) => Err(RelocationError::OutOfRange),
            Branch | Jal => change(0, &fill(field, distance)),
            CallPlt => {
                change(0, &fill(Field::U, split(distance).0)).and(change(1, &fill(Field::I, distance)))
            }
            High20 => change(0, &fill(Field::U, split(value as i32).0)),
            Low12I => change(0, &fill(Field::I, value as i32)),
            Low12S => change(0, &fill(Field::S, value as i32)),
            Relax => Ok(()),
        }
    }
}
