//! Images and samplers in the interpreter. Each instruction on them becomes a call of an intrinsic that takes the
//! same operands, so it works on whatever format the launch's image has.

mod pixel;
mod sample;
#[cfg(test)]
mod tests;

use outrigger_interp::kernel::{Addressing, Call, Filter, Intrinsic, Sampler, Words};
use outrigger_ir::{Op, Result, Type, Value, bail, error};
use smallvec::SmallVec;
use spirv::Op as Core;

use self::pixel::{Color, Format};
use super::{Lowering, PREFIX, operands};
use crate::builtin::{self, Instruction, malformed};

/// A sampled image is the image's handle, with the sampler's bits from here on.
const SAMPLER_SHIFT: u64 = 24;

/// An intrinsic, whose first argument is an image and whose last says whether that is an array.
type Routine = fn(&mut Call<'_, '_>) -> Result<Words>;

const ROUTINES: [(Core, Routine); 9] = [
    (Core::ImageRead, read),
    (Core::ImageSampleExplicitLod, read_sampled),
    (Core::ImageWrite, write),
    (Core::ImageQuerySize, sizes),
    (Core::ImageQuerySizeLod, sizes),
    (Core::ImageQueryOrder, |call| Ok([call.image(call.word(0))?.order as u64][..].into())),
    (Core::ImageQueryFormat, |call| Ok([call.image(call.word(0))?.channel as u64][..].into())),
    (Core::ImageQueryLevels, |call| call.image(call.word(0)).map(|_| [1][..].into())),
    (Core::ImageQuerySamples, |call| call.image(call.word(0)).map(|_| [1][..].into())),
];

impl Lowering<'_> {
    /// Handles are treated as the pointers that they become.
    pub(super) fn image(&mut self, instruction: &Instruction, op: Core) -> Result<Option<Value>> {
        let result = instruction.result;
        let handle = match op {
            Core::ConstantSampler => {
                let [addressing, normalized, filter] = [0, 1, 2].map(|index| instruction.literal(index));
                self.ir.uint(builtin::sampler_bits([addressing?, normalized?, filter?]))
            }
            Core::SampledImage => {
                let [image, sampler] =
                    operands(instruction)?.map(|it| self.ir.cast(Op::PtrToInt, it, Type::I32));
                let sampler = self.ir.op_by(Op::Shl, sampler, SAMPLER_SHIFT);
                self.ir.op(Op::Or, [image, sampler])
            }
            _ if ROUTINES.iter().any(|row| row.0 == op) => {
                return self.call_on_image(instruction, op).map(Some);
            }
            _ => return Ok(None),
        };
        Ok(Some(self.ir.cast(Op::IntToPtr, handle, result)))
    }

    /// Halves are passed as floats. An image has one level and one sample, so the operands that pick those go.
    fn call_on_image(&mut self, instruction: &Instruction, op: Core) -> Result<Value> {
        let mut arguments: SmallVec<[_; 4]> = instruction.operands.iter().map_while(|it| it.id()).collect();
        for argument in &mut arguments {
            if self.ir.ty(*argument).lane() == Type::HALF {
                *argument = self.ir.resize(Op::FpExt, *argument, Type::F32);
            }
        }
        let is_array = self.handle.and_then(|handle| builtin::is_array(self.ir.module, handle));
        arguments.push(self.ir.uint(is_array.ok_or_else(malformed)?.into()));
        let wanted = instruction.result;
        let result = wanted.with_lane(Type::F32).filter(|_| wanted.lane() == Type::HALF).unwrap_or(wanted);
        // Each call declares its own, since overloads differ in their types.
        let name = format!("{PREFIX}{op:?}.{}", self.ir.module.globals.len());
        let value = self.call_import(&name, result, &arguments);
        Ok(self.ir.cast(Op::FpTrunc, value, wanted))
    }
}

pub(super) fn intrinsic(name: &str) -> Option<Intrinsic> {
    let stem = name.strip_prefix(PREFIX)?.split_once('.')?.0;
    let routine = ROUTINES.iter().find(|row| format!("{:?}", row.0) == stem)?.1;
    Some(Box::new(move |call| Ok(routine(call)?)))
}

fn lane_of(call: &Call<'_, '_>, argument: usize) -> Type {
    call.argument_types().nth(argument).unwrap_or(Type::VOID).lane()
}

/// The second argument's lanes, of which an image takes the first few.
fn coordinates(call: &Call<'_, '_>) -> [f64; 3] {
    let number = |&word: &u64| match lane_of(call, 1) {
        Type::F32 => f32::from_bits(word as u32).into(),
        _ => (word as i32).into(),
    };
    std::array::from_fn(|axis| call.words(1).get(axis).map_or(0.0, number))
}

/// The lanes of a result of type `ty`.
fn lanes(color: Color, ty: Type) -> Words {
    let word = |&channel: &f64| match ty.lane() {
        Type::F32 => (channel as f32).to_bits().into(),
        _ => u64::from(channel as i64 as u32),
    };
    color.iter().take(ty.lanes().unwrap_or(1) as usize).map(word).collect()
}

fn read(call: &mut Call<'_, '_>) -> Result<Words> {
    let (place, result) = (coordinates(call), call.result_type());
    let image = call.image(call.word(0))?;
    Ok(lanes(Format::of(image, result.lane())?.read(image, place.map(|it| it as i64))?, result))
}

fn read_sampled(call: &mut Call<'_, '_>) -> Result<Words> {
    let (place, result, handle) = (coordinates(call), call.result_type(), call.word(0));
    let (sampler, is_array) =
        (sampler(handle >> SAMPLER_SHIFT)?, call.word(call.argument_types().len() - 1) != 0);
    let image = call.image(handle & ((1 << SAMPLER_SHIFT) - 1))?;
    Ok(lanes(sample::color(image, &Format::of(image, result.lane())?, sampler, is_array, place)?, result))
}

fn write(call: &mut Call<'_, '_>) -> Result<Words> {
    let (place, lane, words) = (coordinates(call), lane_of(call, 2), call.words(2));
    let image = call.image(call.word(0))?;
    let format = Format::of(image, lane)?;
    let color =
        std::array::from_fn(|channel| format.given(words.get(channel).map_or(0, |&word| word as u32)));
    format.write(image, place.map(|it| it as i64), color).map(|()| Words::new())
}

fn sizes(call: &mut Call<'_, '_>) -> Result<Words> {
    let (axes, size) = (call.result_type().lanes().unwrap_or(1), &call.image(call.word(0))?.size);
    if size.len() != axes as usize {
        bail!("the kernel takes an image with {axes} axes, and this one has {}", size.len());
    }
    Ok(size.iter().map(|&size| size.into()).collect())
}

fn sampler(bits: u64) -> Result<Sampler> {
    let filter = match bits >> 4 {
        1 => Some(Filter::Nearest),
        2 => Some(Filter::Linear),
        _ => None,
    };
    let both = filter.zip(Addressing::ALL.get(bits as usize >> 1 & 7));
    let (filter, &addressing) = both.ok_or_else(|| error!("what is passed for a sampler is none"))?;
    Ok(Sampler::new(filter, addressing, bits & 1 != 0))
}
