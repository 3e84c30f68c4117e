//! The table of instruction formats, and the encoder and decoder that follow it.

use super::{Access, AluOp, Condition, CountOp, Indexing, Instruction, Register};

/// A run of bits in an instruction word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    mask: u32,
}

const fn bits(highest: u32, lowest: u32) -> Field {
    Field { shift: lowest, mask: (1 << (highest - lowest + 1)) - 1 }
}

const fn bit(position: u32) -> Field {
    bits(position, position)
}

impl Field {
    const fn put(self, value: u32) -> u32 {
        (value & self.mask) << self.shift
    }

    const fn get(self, word: u32) -> u32 {
        word >> self.shift & self.mask
    }

    const fn put_register(self, register: Register) -> u32 {
        self.put(register.number() as u32)
    }

    const fn register(self, word: u32) -> Register {
        Register::new(self.get(word) as u8)
    }

    const fn put_flag(self, flag: bool) -> u32 {
        self.put(flag as u32)
    }

    const fn flag(self, word: u32) -> bool {
        self.get(word) != 0
    }

    const fn signed(self, word: u32) -> i16 {
        let unused = self.mask.leading_zeros();
        ((self.get(word) << unused) as i32 >> unused) as i16
    }
}

/// A number whose upper and lower bits lie apart.
#[derive(Clone, Copy)]
struct SplitField(Field, Field);

impl SplitField {
    const fn put(self, value: u32) -> u32 {
        self.0.put(value >> self.1.mask.count_ones()) | self.1.put(value)
    }

    const fn get(self, word: u32) -> u32 {
        self.0.get(word) << self.1.mask.count_ones() | self.1.get(word)
    }

    const fn condition(self, word: u32) -> Condition {
        Condition::ALL[self.get(word) as usize]
    }
}

const RD: Field = bits(27, 23);
const RS1: Field = bits(22, 18);
const RS2: Field = bits(15, 11);
const SET_FLAGS: Field = bit(17);
const CONSTANT: Field = bits(15, 0);
const ADDRESS_21: SplitField = SplitField(RS1, CONSTANT);
const STORE: Field = bit(28);
/// P (access the sum) and Q (write the sum back).
const INDEXING: Field = bits(17, 16);
/// The operation, and the bits J that tell its shifts and `sel` apart.
const OPERATION: Field = bits(10, 3);
const RI_OPERATION: Field = bits(30, 28);
const RI_HIGH: Field = bit(16);
const RR_CONDITION: SplitField = SplitField(bits(2, 0), bit(16));
const RRM_SIZE: Field = bits(2, 1);
const RRM_UNSIGNED: Field = bit(0);
const COUNT_OPERATION: Field = bits(2, 0);
const BR_CONDITION: SplitField = SplitField(bits(27, 25), bit(0));
const BR_ADDRESS: Field = bits(24, 2);
const BRR_OFFSET: Field = bits(15, 2);
const SLS_STORE: Field = bit(16);
const SPLS_BYTE: Field = bit(14);
const SPLS_STORE: Field = bit(13);
const SPLS_UNSIGNED: Field = bit(12);
const SPLS_INDEXING: Field = bits(11, 10);
const SPLS_OFFSET: Field = bits(9, 0);

/// [`OPERATION`] for each [`AluOp`].
const OPERATIONS: [u32; 9] = [0x00, 0x20, 0x40, 0x60, 0x80, 0xa0, 0xc0, 0xf0, 0xf8];
/// [`OPERATION`] for `sel`.
const SELECT: u32 = 0xe0;
/// The bytes that each [`RRM_SIZE`] stands for.
const RRM_SIZES: [u32; 3] = [2, 4, 1];

pub(super) const ADDRESS_21_MAX: u32 = ADDRESS_21.get(u32::MAX);

#[derive(Clone, Copy)]
enum Format {
    Ri,
    Rm,
    Rrm,
    Rr,
    Count,
    Br,
    Scc,
    Brr,
    Sls,
    Sli,
    Spls,
}

/// Each format, in order, with the mask and the value of the bits that identify it.
const FORMATS: [(Format, u32, u32); 11] = [
    (Format::Ri, 0x8000_0000, 0x0000_0000),
    (Format::Rm, 0xe000_0000, 0x8000_0000),
    (Format::Rrm, 0xe000_0000, 0xa000_0000),
    (Format::Rr, 0xf000_0000, 0xc000_0000),
    (Format::Count, 0xf001_fff8, 0xd000_0000),
    (Format::Br, 0xf000_0002, 0xe000_0000),
    (Format::Scc, 0xf183_fffe, 0xe000_0002),
    (Format::Brr, 0xf183_0002, 0xe100_0002),
    (Format::Sls, 0xf002_0000, 0xf000_0000),
    (Format::Sli, 0xf003_0000, 0xf002_0000),
    (Format::Spls, 0xf003_8000, 0xf003_0000),
];

/// The bits of an instruction word that hold an address of 21 bits.
pub(super) const fn address_21(address: u32) -> u32 {
    ADDRESS_21.put(address)
}

/// P and Q. An access with nothing to add sets neither, as LLVM has it.
const fn indexing_bits(indexing: Indexing, adds_nothing: bool) -> u32 {
    match indexing {
        _ if adds_nothing => 0b00,
        Indexing::PostUpdate => 0b01,
        Indexing::Offset => 0b10,
        Indexing::PreUpdate => 0b11,
    }
}

/// Nothing if the access ignores its offset.
const fn indexing_from(bits: u32) -> Option<Indexing> {
    [None, Some(Indexing::PostUpdate), Some(Indexing::Offset), Some(Indexing::PreUpdate)][bits as usize]
}

fn access_from(store: bool, size: u32, unsigned: bool) -> Option<Access> {
    // A loaded word has nothing to extend.
    let wanted = (store, size, unsigned && (store || size < 4));
    Access::ALL
        .iter()
        .copied()
        .find(|access| (access.is_store(), access.size(), access.is_unsigned()) == wanted)
}

fn operation_from(word: u32) -> Option<AluOp> {
    OPERATIONS.iter().position(|&bits| bits == OPERATION.get(word)).map(|index| AluOp::ALL[index])
}

impl Instruction {
    /// The instruction's word. Constants, offsets and addresses are cut to the size of their fields.
    #[inline]
    pub const fn encode(self) -> u32 {
        let (format, fields) = match self {
            Self::AluConstant { op, destination, source, constant, high, set_flags } => {
                let high = if op.is_shift() { matches!(op, AluOp::ShiftArithmetic) } else { high };
                let operation =
                    RI_OPERATION.put(OPERATIONS[op as usize] >> 5) | SET_FLAGS.put_flag(set_flags);
                let operand = RI_HIGH.put_flag(high) | CONSTANT.put(constant as u32);
                (Format::Ri, operation | RD.put_register(destination) | RS1.put_register(source) | operand)
            }
            Self::Alu { op, destination, left, right, condition, set_flags } => {
                let operation = OPERATION.put(OPERATIONS[op as usize]) | SET_FLAGS.put_flag(set_flags);
                (
                    Format::Rr,
                    operation | registers(destination, left, right) | RR_CONDITION.put(condition as u32),
                )
            }
            Self::Select { condition, destination, if_true, if_false } => {
                let operation = OPERATION.put(SELECT) | RR_CONDITION.put(condition as u32);
                (Format::Rr, operation | registers(destination, if_true, if_false))
            }
            Self::Count { op, destination, source, set_flags } => {
                let operation = COUNT_OPERATION.put(op as u32 + 1) | SET_FLAGS.put_flag(set_flags);
                (Format::Count, operation | RD.put_register(destination) | RS1.put_register(source))
            }
            Self::SetCondition { condition, destination } => {
                (Format::Scc, BR_CONDITION.put(condition as u32) | RS1.put_register(destination))
            }
            Self::LoadConstant { destination, constant } => {
                (Format::Sli, RD.put_register(destination) | ADDRESS_21.put(constant))
            }
            Self::Memory { access, register, base, offset, indexing } => {
                return encode_memory(access, register, base, offset, indexing_bits(indexing, offset == 0));
            }
            Self::MemoryIndexed { access, register, base, op, index, indexing } => {
                let adds_nothing = matches!((op, index), (AluOp::Add, Register::ZERO));
                let address = OPERATION.put(OPERATIONS[op as usize])
                    | INDEXING.put(indexing_bits(indexing, adds_nothing));
                let size = RRM_SIZE
                    .put((access.size() == RRM_SIZES[1]) as u32 + 2 * (access.size() == RRM_SIZES[2]) as u32);
                let access =
                    STORE.put_flag(access.is_store()) | size | RRM_UNSIGNED.put_flag(access.is_unsigned());
                (Format::Rrm, access | registers(register, base, index) | address)
            }
            Self::MemoryAbsolute { store, register, address } => {
                (Format::Sls, SLS_STORE.put_flag(store) | RD.put_register(register) | ADDRESS_21.put(address))
            }
            Self::Branch { condition, address } => {
                (Format::Br, BR_CONDITION.put(condition as u32) | BR_ADDRESS.put(address >> 2))
            }
            Self::BranchRelative { condition, base, offset } => {
                let target = RS1.put_register(base) | BRR_OFFSET.put((offset >> 2) as u32);
                (Format::Brr, BR_CONDITION.put(condition as u32) | target)
            }
        };
        FORMATS[format as usize].2 | fields
    }

    /// The word of an instruction whose constant, offset or address a relocation will fill. It differs
    /// from [`encode`](Self::encode) only for [`Memory`](Self::Memory), which must not ignore its offset.
    pub const fn encode_for_relocation(self) -> u32 {
        match self {
            Self::Memory { access, register, base, offset, indexing } => {
                encode_memory(access, register, base, offset, indexing_bits(indexing, false))
            }
            _ => self.encode(),
        }
    }

    /// What a word does, if it is an instruction. Words that differ only in ignored bits give the same.
    #[inline]
    pub fn decode(word: u32) -> Option<Self> {
        let &(format, ..) = FORMATS.iter().find(|&&(_, mask, value)| word & mask == value)?;
        let (rd, rs1, rs2) = (RD.register(word), RS1.register(word), RS2.register(word));
        let set_flags = SET_FLAGS.flag(word);
        let memory = |access, indexing, offset| {
            let (indexing, offset) =
                indexing_from(indexing).map_or((Indexing::Offset, 0), |indexing| (indexing, offset));
            Self::Memory { access, register: rd, base: rs1, offset, indexing }
        };
        Some(match format {
            Format::Ri => {
                let (op, high) = match (AluOp::ALL[RI_OPERATION.get(word) as usize], RI_HIGH.flag(word)) {
                    (AluOp::Shift, true) => (AluOp::ShiftArithmetic, false),
                    other => other,
                };
                let constant = CONSTANT.get(word) as u16;
                Self::AluConstant { op, destination: rd, source: rs1, constant, high, set_flags }
            }
            Format::Rr if OPERATION.get(word) == SELECT && !set_flags => Self::Select {
                condition: RR_CONDITION.condition(word),
                destination: rd,
                if_true: rs1,
                if_false: rs2,
            },
            Format::Rr => {
                let (op, condition) = (operation_from(word)?, RR_CONDITION.condition(word));
                Self::Alu { op, destination: rd, left: rs1, right: rs2, condition, set_flags }
            }
            Format::Count => {
                let op = *CountOp::ALL.get(COUNT_OPERATION.get(word).checked_sub(1)? as usize)?;
                Self::Count { op, destination: rd, source: rs1, set_flags }
            }
            Format::Rm => memory(Access::word(STORE.flag(word)), INDEXING.get(word), CONSTANT.signed(word)),
            Format::Spls => {
                let size = if SPLS_BYTE.flag(word) { 1 } else { 2 };
                let access = access_from(SPLS_STORE.flag(word), size, SPLS_UNSIGNED.flag(word))?;
                memory(access, SPLS_INDEXING.get(word), SPLS_OFFSET.signed(word))
            }
            Format::Rrm => {
                let size = *RRM_SIZES.get(RRM_SIZE.get(word) as usize)?;
                let access = access_from(STORE.flag(word), size, RRM_UNSIGNED.flag(word))?;
                let op = operation_from(word)?;
                let base_alone = (Indexing::Offset, AluOp::Add, Register::ZERO);
                let (indexing, op, index) =
                    indexing_from(INDEXING.get(word)).map_or(base_alone, |indexing| (indexing, op, rs2));
                Self::MemoryIndexed { access, register: rd, base: rs1, op, index, indexing }
            }
            Format::Sls => Self::MemoryAbsolute {
                store: SLS_STORE.flag(word),
                register: rd,
                address: ADDRESS_21.get(word),
            },
            Format::Sli => Self::LoadConstant { destination: rd, constant: ADDRESS_21.get(word) },
            Format::Scc => Self::SetCondition { condition: BR_CONDITION.condition(word), destination: rs1 },
            Format::Br => {
                Self::Branch { condition: BR_CONDITION.condition(word), address: BR_ADDRESS.get(word) << 2 }
            }
            Format::Brr => {
                let offset = BRR_OFFSET.signed(word) << 2;
                Self::BranchRelative { condition: BR_CONDITION.condition(word), base: rs1, offset }
            }
        })
    }
}

const fn registers(rd: Register, rs1: Register, rs2: Register) -> u32 {
    RD.put_register(rd) | RS1.put_register(rs1) | RS2.put_register(rs2)
}

const fn encode_memory(
    access: Access,
    register: Register,
    base: Register,
    offset: i16,
    indexing: u32,
) -> u32 {
    let (format, fields) = if access.size() == 4 {
        (Format::Rm, STORE.put_flag(access.is_store()) | INDEXING.put(indexing) | CONSTANT.put(offset as u32))
    } else {
        let access = SPLS_BYTE.put_flag(access.size() == 1)
            | SPLS_STORE.put_flag(access.is_store())
            | SPLS_UNSIGNED.put_flag(access.is_unsigned());
        (Format::Spls, access | SPLS_INDEXING.put(indexing) | SPLS_OFFSET.put(offset as u32))
    };
    FORMATS[format as usize].2 | RD.put_register(register) | RS1.put_register(base) | fields
}
