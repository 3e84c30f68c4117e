//! Brings a launch's arguments into memory, and into the words of the kernel's parameters.

use std::ops::Range;

use outrigger_ir::kernel::Space;
use outrigger_ir::{Result, bail, error};

use super::{Argument, Dialect, Image, Sampler};
use crate::code::{Code, Passed};
use crate::memory::{Memory, Origin};
use crate::program::Program;
use crate::words;

/// Keeps buffers so far apart that an index which is well out of bounds still lands in none.
const BUFFER_ALIGNMENT: u64 = 1 << 16;

/// The handle of a launch's first image, which is neither a sampler's nor an address.
pub(super) const FIRST_IMAGE: u64 = 0x40;

/// The arguments of a launch, as every thread gets them.
#[derive(Default)]
pub(super) struct Bound {
    pub(super) words: Vec<u64>,
    /// The address of each [`Argument::Buffer`], in order.
    pub(super) buffers: Vec<u64>,
    /// The memory of each [`Argument::Local`].
    pub(super) locals: Vec<Range<u64>>,
    /// A copy of each [`Argument::Image`], in order.
    pub(super) images: Vec<Image>,
}

/// A new object in `space` for memory that the host provides.
pub(super) fn provide(memory: &mut Memory<'_>, size: u64, origin: Origin, space: Space) -> Result<u64> {
    let (_, address) = memory.demand(size, BUFFER_ALIGNMENT, origin)?;
    memory.assign(address, space);
    Ok(address)
}

pub(super) fn bind(
    program: &Program<'_>,
    memory: &mut Memory<'_>,
    dialect: &dyn Dialect,
    code: &Code,
    arguments: &[Argument],
) -> Result<Bound> {
    let (wanted, given) = (code.parameters.len(), arguments.len());
    if wanted != given {
        bail!(
            "the kernel takes {wanted} argument{}, and the launch has {given}",
            if wanted == 1 { "" } else { "s" }
        );
    }
    let mut bound = Bound::default();
    for (index, (&parameter, argument)) in (0..).zip(code.parameters.iter().zip(arguments)) {
        let ty = parameter.place.ty;
        let points_into =
            ty.address_space().filter(|_| parameter.copied.is_none()).and_then(|it| dialect.space(it));
        let address = match (argument, points_into) {
            (Argument::Value(bytes), _) => {
                bound.pass(program, memory, parameter, index, bytes)?;
                continue;
            }
            (Argument::Image(_) | Argument::Sampler(_), _) if !dialect.has_images() || !ty.is_pointer() => {
                bail!("argument {index} is an image or a sampler, but the kernel takes none there")
            }
            (Argument::Image(image), _) => {
                image.check()?;
                bound.images.push(image.clone());
                FIRST_IMAGE + bound.images.len() as u64 - 1
            }
            (&Argument::Sampler(Sampler { filter, addressing, normalized }), _) => {
                0x10 << filter as u64 | (addressing as u64) << 1 | u64::from(normalized)
            }
            _ if ty.is_float() || ty.is_vector() => {
                let ty = program.module.types.display(&program.module.names, ty);
                bail!("argument {index} is a pointer, but the kernel takes {ty}")
            }
            (Argument::Null, _) => 0,
            (Argument::Buffer(_), Some(Space::Shared)) => {
                bail!("argument {index} is a buffer, but the kernel takes a pointer to shared memory")
            }
            (Argument::Local(_), Some(Space::Global | Space::Constant)) => {
                bail!("argument {index} is shared memory, but the kernel takes a pointer to a buffer")
            }
            (Argument::Buffer(bytes), _) => {
                let address = provide(memory, bytes.len() as u64, Origin::Argument(index), Space::Global)?;
                memory.write(address, bytes)?;
                *bound.buffers.push_mut(address)
            }
            (&Argument::Local(size), _) => {
                let address = provide(memory, size.into(), Origin::Argument(index), Space::Shared)?;
                bound.locals.push_mut(address..address + u64::from(size)).start
            }
        };
        // Lifted code may take an address as an integer or as bytes.
        let module = program.module;
        let is_pointer = ty.is_pointer() && parameter.copied.is_none();
        let mut bytes =
            vec![0; module.store_size(if is_pointer { ty } else { Space::Generic.pointer() }) as usize];
        words::to_bytes(&[address], &mut bytes, module.layout().big_endian);
        bound.pass(program, memory, parameter, index, &bytes)?;
    }
    Ok(bound)
}

impl Bound {
    /// Passes a value that is given as its bytes.
    fn pass(
        &mut self,
        program: &Program<'_>,
        memory: &mut Memory<'_>,
        parameter: Passed,
        index: u32,
        bytes: &[u8],
    ) -> Result<()> {
        let (module, ty, given) = (program.module, parameter.place.ty, bytes.len() as u64);
        let sizes =
            parameter.copied.map_or_else(|| [module.size_of(ty), module.store_size(ty)], |it| [it.0; 2]);
        if !sizes.contains(&given) {
            let error = error!("argument {index} has {given} bytes, but its parameter has {}", sizes[0]);
            return Err(match parameter.copied {
                Some(_) => error,
                None => error.with_help(format!("its type is {}", module.types.display(&module.names, ty))),
            });
        }
        match parameter.copied {
            Some(_) => self.words.push(memory.place(bytes)?),
            None => self.words.extend(program.shapes.words_of(ty, bytes)?),
        }
        Ok(())
    }
}
