//! The IR's flags on floats as SPIR-V's fast-math modes, both ways.

use outrigger_ir::Flags;
use spirv::FPFastMathMode as Mode;

const CORE: [(Mode, Flags); 5] = [
    (Mode::NOT_NAN, Flags::NO_NANS),
    (Mode::NOT_INF, Flags::NO_INFINITIES),
    (Mode::NSZ, Flags::NO_SIGNED_ZEROS),
    (Mode::ALLOW_RECIP, Flags::RECIPROCAL),
    (Mode::FAST, Flags::FAST),
];

/// These need an extension, so they are read and never written.
const EXTENDED: [(Mode, Flags); 2] =
    [(Mode::ALLOW_CONTRACT, Flags::CONTRACT), (Mode::ALLOW_REASSOC, Flags::REASSOCIATE)];

pub(crate) fn mode(flags: Flags) -> Mode {
    CORE.iter().filter(|row| flags.contains(row.1)).map(|row| row.0).collect()
}

pub(crate) fn flags(mode: Mode) -> Flags {
    CORE.iter().chain(&EXTENDED).filter(|row| mode.contains(row.0)).map(|row| row.1).collect()
}
