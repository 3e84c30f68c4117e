//! The table of RV32IM's instructions and their formats, which serves to encode, decode, parse and print.

use outrigger_codegen::machine::Register;

use crate::abi::ZERO;

/// Where a number lies in an instruction: for each run of its bits, the lowest, how many, and their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    runs: &'static [(u32, u32, u32)],
    is_signed: bool,
}

impl Field {
    const NONE: Self = Self { runs: &[], is_signed: false };
    pub(crate) const I: Self = Self { runs: &[(0, 12, 20)], is_signed: true };
    pub(crate) const S: Self = Self { runs: &[(0, 5, 7), (5, 7, 25)], is_signed: true };
    pub(crate) const B: Self =
        Self { runs: &[(1, 4, 8), (5, 6, 25), (11, 1, 7), (12, 1, 31)], is_signed: true };
    pub(crate) const J: Self =
        Self { runs: &[(1, 10, 21), (11, 1, 20), (12, 8, 12), (20, 1, 31)], is_signed: true };
    pub(crate) const U: Self = Self { runs: &[(0, 20, 12)], is_signed: false };
    const SHIFT: Self = Self { runs: &[(0, 5, 20)], is_signed: false };
    const FENCE: Self = Self { runs: &[(0, 8, 20)], is_signed: false };

    /// The bits of an instruction that hold `number`, cut to what fits.
    #[inline]
    pub(crate) fn place(self, number: i32) -> u32 {
        self.runs
            .iter()
            .fold(0, |word, &(low, count, at)| word | (number as u32 >> low & ((1 << count) - 1)) << at)
    }

    fn extract(self, word: u32) -> i32 {
        let bits = self
            .runs
            .iter()
            .fold(0, |bits, &(low, count, at)| bits | (word >> at & ((1 << count) - 1)) << low);
        let unused =
            self.runs.last().filter(|_| self.is_signed).map_or(0, |&(low, count, _)| 32 - low - count);
        (bits as i32) << unused >> unused
    }

    #[inline]
    pub(crate) fn holds(self, number: i32) -> bool {
        self.extract(self.place(number)) == number
    }
}

/// An instruction's operands as they are written, and where its number lies.
///
/// In the pattern, `d` is the destination, `s` and `t` are the sources, `i` is the number, and `p` and `q` are
/// what a fence orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format(pub(crate) &'static str, pub(crate) Field);

const REGISTERS: Format = Format("d, s, t", Field::NONE);
const IMMEDIATE: Format = Format("d, s, i", Field::I);
const SHIFT: Format = Format("d, s, i", Field::SHIFT);
const UPPER: Format = Format("d, i", Field::U);
const LOAD: Format = Format("d, i(s)", Field::I);
const STORE: Format = Format("t, i(s)", Field::S);
const BRANCH: Format = Format("s, t, i", Field::B);
const JUMP: Format = Format("d, i", Field::J);
const FENCE: Format = Format("p, q", Field::FENCE);
const BARE: Format = Format("", Field::NONE);

macro_rules! operations {
    ($($format:ident: $($op:ident $name:literal $bits:literal),*;)*) => {
        /// What an instruction does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Op { $($($op,)*)* }

        /// Each operation with its mnemonic, its format, and its bits when all operands are zero.
        const TABLE: &[(Op, &str, Format, u32)] = &[$($((Op::$op, $name, $format, $bits),)*)*];
    };
}

operations! {
    REGISTERS: Add "add" 0x33, Sub "sub" 0x4000_0033, Sll "sll" 0x1033, Slt "slt" 0x2033, Sltu "sltu" 0x3033,
        Xor "xor" 0x4033, Srl "srl" 0x5033, Sra "sra" 0x4000_5033, Or "or" 0x6033, And "and" 0x7033;
    REGISTERS: Mul "mul" 0x200_0033, Mulh "mulh" 0x200_1033, Mulhsu "mulhsu" 0x200_2033, Mulhu "mulhu" 0x200_3033,
        Div "div" 0x200_4033, Divu "divu" 0x200_5033, Rem "rem" 0x200_6033, Remu "remu" 0x200_7033;
    IMMEDIATE: Addi "addi" 0x13, Slti "slti" 0x2013, Sltiu "sltiu" 0x3013, Xori "xori" 0x4013, Ori "ori" 0x6013,
        Andi "andi" 0x7013;
    SHIFT: Slli "slli" 0x1013, Srli "srli" 0x5013, Srai "srai" 0x4000_5013;
    UPPER: Lui "lui" 0x37, Auipc "auipc" 0x17;
    LOAD: Lb "lb" 0x3, Lh "lh" 0x1003, Lw "lw" 0x2003, Lbu "lbu" 0x4003, Lhu "lhu" 0x5003, Jalr "jalr" 0x67;
    STORE: Sb "sb" 0x23, Sh "sh" 0x1023, Sw "sw" 0x2023;
    BRANCH: Beq "beq" 0x63, Bne "bne" 0x1063, Blt "blt" 0x4063, Bge "bge" 0x5063, Bltu "bltu" 0x6063,
        Bgeu "bgeu" 0x7063;
    JUMP: Jal "jal" 0x6f;
    FENCE: Fence "fence" 0xf;
    BARE: Ecall "ecall" 0x73, Ebreak "ebreak" 0x10_0073, Unimp "unimp" 0xc000_1073, FenceTso "fence.tso" 0x8330_000f;
}

impl Op {
    /// The operation whose number is `op as u8`.
    #[inline]
    pub(crate) fn numbered(number: u8) -> Self {
        TABLE[usize::from(number)].0
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub(crate) fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    #[inline]
    pub(crate) fn format(self) -> Format {
        TABLE[self as usize].2
    }

    #[inline]
    pub(crate) fn is_store(self) -> bool {
        matches!(self, Self::Sb | Self::Sh | Self::Sw)
    }

    /// The same operation with a number for its second source, if there is one.
    #[inline]
    pub(crate) fn with_number(self) -> Option<Self> {
        use Op::*;
        let pairs = [(Add, Addi), (And, Andi), (Sll, Slli), (Srl, Srli), (Sra, Srai), (Or, Ori), (Xor, Xori)];
        pairs.into_iter().chain([(Slt, Slti), (Sltu, Sltiu)]).find(|pair| pair.0 == self).map(|pair| pair.1)
    }

    /// For a branch, the one that is taken where it is not. They stand in pairs in the table.
    #[inline]
    pub(crate) fn inverted(self) -> Self {
        Self::numbered(Self::Beq as u8 + ((self as u8 - Self::Beq as u8) ^ 1))
    }
}

/// An instruction. What its format lacks is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Instruction {
    pub(crate) op: Op,
    /// The destination and the two sources.
    pub(crate) registers: [Register; 3],
    pub(crate) number: i32,
}

/// The letters of an instruction's registers in a pattern, and their places in its word.
pub(crate) const REGISTER_LETTERS: [u8; 3] = *b"dst";
const REGISTER_PLACES: [u32; 3] = [7, 15, 20];

impl Instruction {
    #[inline]
    pub(crate) const fn new(op: Op, registers: [Register; 3], number: i32) -> Self {
        Self { op, registers, number }
    }

    pub(crate) const fn bare(op: Op) -> Self {
        Self::new(op, [ZERO; 3], 0)
    }

    #[inline]
    pub(crate) fn encode(self) -> u32 {
        let (_, _, Format(_, field), bits) = TABLE[self.op as usize];
        let registers = self.registers.into_iter().zip(REGISTER_PLACES);
        registers.fold(bits | field.place(self.number), |word, (register, at)| word | register.0 << at)
    }

    pub(crate) fn decode(word: u32) -> Option<Self> {
        const OPCODE: u32 = 0x7f;
        let candidates = TABLE.iter().filter(|row| row.3 & OPCODE == word & OPCODE);
        let mut readings = candidates.map(|&(op, _, Format(pattern, field), _)| {
            let register = |slot: usize| match pattern.as_bytes().contains(&REGISTER_LETTERS[slot]) {
                true => Register(word >> REGISTER_PLACES[slot] & 31),
                false => ZERO,
            };
            Self::new(op, std::array::from_fn(register), field.extract(word))
        });
        readings.find(|reading| reading.encode() == word)
    }
}

/// The operands of a `lui` or `auipc` and of the instruction after it that add up to `number`.
#[inline]
pub(crate) fn split(number: i32) -> (i32, i32) {
    let low = number << 20 >> 20;
    ((number.wrapping_sub(low) as u32 >> 12) as i32, low)
}

/// The one or two instructions that put `number` in `register`.
#[inline]
pub(crate) fn load_number(register: Register, number: i32) -> impl Iterator<Item = Instruction> {
    let (high, low) = split(number);
    let upper = (high != 0).then_some(Instruction::new(Op::Lui, [register, ZERO, ZERO], high));
    let lower = Instruction::new(Op::Addi, [register, if high == 0 { ZERO } else { register }, ZERO], low);
    upper.into_iter().chain((low != 0 || high == 0).then_some(lower))
}

/// The `auipc` and `jalr` that reach any address by way of `through`, and leave the next one in `link`.
pub(crate) const fn far_jump(link: Register, through: Register) -> [Instruction; 2] {
    [
        Instruction::new(Op::Auipc, [through, ZERO, ZERO], 0),
        Instruction::new(Op::Jalr, [link, through, ZERO], 0),
    ]
}
