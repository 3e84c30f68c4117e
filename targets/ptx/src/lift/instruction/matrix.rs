//! `ldmatrix` and `mma`, as shuffles. Four lanes in a row are a *quad*, which holds one row of A and of C, and one
//! column of B.

use outrigger_ir::kernel::Builtin;
use outrigger_ir::{Op, Result, Type};

use super::Site;
use super::rounding::{ROUNDINGS, Rounding};
use crate::lift::build::Term;
use crate::lift::format::{Format, Kind, width};

const QUAD: u64 = 4;

/// The bits of a `float` that a `tf32` has.
const TENSOR_FLOAT: u64 = 0xffff_e000;

/// The numbers of `m16n8k16`.
fn shape(word: &str) -> Option<[u32; 3]> {
    let sizes = word.strip_prefix('m')?.split(['n', 'k']).map(|size| size.parse::<u8>().ok().map(u32::from));
    sizes.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A `float` stands for a `tf32`.
fn factor(word: &str) -> Option<Format> {
    let nibble = |kind| Some(Format { kind, ty: Type::int(4), packed: 1 });
    match word {
        "tf32" => Some(Format::of(Type::F32)),
        "s4" => nibble(Kind::Signed),
        "u4" => nibble(Kind::Unsigned),
        "f16" | "bf16" | "f64" | "s8" | "u8" => Format::named(word),
        _ => None,
    }
}

impl<'b> Site<'_, 'b> {
    /// What `lane` has in `value`.
    fn fetch(&self, value: Term<'b>, lane: Term<'b>) -> Term<'b> {
        let word = |index| {
            self.builder.builtin(
                Builtin::Shuffle,
                &[self.builder.word(u32::MAX), value.piece(Type::I32, index), lane],
            )
        };
        Term::join(&(0..value.width() / 32).map(word).collect::<Vec<_>>()).to(value.ty)
    }

    pub(super) fn load_matrix(&self) -> Result<()> {
        self.ignore(|word| matches!(word, "sync" | "aligned" | "m8n8" | "b16"));
        let (count, is_transposed) =
            (self.need(self.choice(&[("x1", 1), ("x2", 2), ("x4", 4)]))?, self.has("trans"));
        let [to, address] = self.operands()?;
        let (own_row, lane) = (self.address(address, self.space())?, self.lane());
        let (quad, member) = (lane / QUAD, lane & (QUAD - 1));
        // The lanes give the addresses of the rows, eight for each matrix.
        let at =
            |row: Term<'b>, bytes: Term<'b>| self.fetch(own_row, row).binary(Op::PtrAdd, bytes.to(Type::I64));
        let load = |matrix: u64| match is_transposed {
            false => at(quad + 8 * matrix, member * 4).load(Type::I32),
            true => {
                Term::join(&[0, 1].map(|row| at(member * 2 + (8 * matrix + row), quad * 2).load(Type::I16)))
            }
        };
        self.write_lanes(to, &(0..count).map(load).collect::<Vec<_>>(), false)
    }

    /// A row of A or a column of B, as numbers of the type `ty`, from these registers of a quad.
    fn line(&self, registers: &[Term<'b>], quad: Term<'b>, format: Format, ty: Type) -> Vec<Term<'b>> {
        let words = registers
            .iter()
            .flat_map(|&it| (0..QUAD).map(move |member| self.fetch(it, quad * QUAD + member)));
        let numbers = words.flat_map(|word| {
            (0..word.width() / u64::from(format.bits())).map(move |index| word.piece(format.ty, index))
        });
        let widen = |number: Term<'b>| match number.ty {
            Type::F32 => (number.bits() & TENSOR_FLOAT).to(Type::F32).to_float(ty),
            _ if format.is_float() => number.to_float(ty),
            _ => number.extend(ty, format.is_signed()),
        };
        numbers.map(widen).collect()
    }

    /// The manual leaves the order and the rounding of a sum of floats open. Here it is made in `double`.
    pub(super) fn multiply_matrices(&self) -> Result<()> {
        self.ignore(|word| matches!(word, "sync" | "aligned"));
        let [rows, columns, depth] = self.need(self.modifier(shape))?;
        let (result, left, right) = (self.format()?, self.modifier(factor), self.modifier(factor));
        let (left, right, addend) = (self.need(left)?, self.need(right)?, self.format()?);
        let register = Format::of(Type::int(left.bits().max(32)));
        // How many registers of each lane make a line.
        let chunks = (depth * left.bits() / (QUAD as u32 * register.bits())) as usize;
        let is_regular = matches!((rows, columns), (8 | 16, 8)) && chunks > 0 && left.bits() == right.bits();
        let agrees =
            [right, addend, result].iter().all(|it| it.is_float() == left.is_float() && it.packed == 1);
        let layouts = [self.one_of(&["row", "col"]), self.one_of(&["row", "col"])];
        self.need((is_regular && agrees && layouts == [Some("row"), Some("col")]).then_some(()))?;

        let ([d, a, b, c], bands) = (self.operands()?, rows as usize / 8);
        let (a, b) = (self.read_lanes(a, register, bands * chunks)?, self.read_lanes(b, register, chunks)?);
        let c = match addend.ty {
            Type::HALF => self
                .read_lanes(c, Format::B32, bands)?
                .iter()
                .flat_map(|it| [0, 1].map(|half| it.piece(Type::HALF, half)))
                .collect(),
            _ => self.read_lanes(c, addend, 2 * bands)?,
        };
        let (lane, wide) = (self.lane(), if left.is_float() { Type::F64 } else { Type::I64 });
        let columns = [0, 1].map(|column| self.line(&b, (lane & (QUAD - 1)) * 2 + column, right, wide));
        let (rounding, saturates) =
            (self.choice(ROUNDINGS).unwrap_or(Rounding::Nearest), self.has("satfinite"));
        let mut results = Vec::new();
        for (band, starts) in c.chunks(2).enumerate() {
            let registers: Vec<_> = a.iter().copied().skip(band).step_by(bands).collect();
            let row = self.line(&registers, lane / QUAD, left, wide);
            let sums = columns.iter().zip(starts).map(|(column, &start)| {
                let pairs = row.iter().zip(column);
                if left.is_float() {
                    return pairs
                        .fold(start.to_float(wide), |sum, (&a, &b)| rounding.multiply_add(a, b, sum))
                        .to_float(result.ty);
                }
                let sum = pairs.fold(start.extend(wide, true), |sum, (&a, &b)| sum + a * b);
                if saturates { sum.clamped(32, true) } else { sum }.to(result.ty)
            });
            let sums: Vec<_> = sums.collect();
            results.extend(if width(result.ty) == 16 { vec![Term::join(&sums)] } else { sums });
        }
        self.write_lanes(d, &results, false)
    }
}
