//! Launches on a real device, through an OpenCL runtime.

mod choice;
mod loader;
mod runtime;
mod signature;

use std::time::Duration;

use outrigger_ir::{Error, Result, error};
use outrigger_registry::{Argument, Device, File, Launch};
use spirv::Capability;

use self::runtime::Session;
use self::signature::Signature;
use crate::Spirv;
use crate::module::{Module, Section, is_binary};
use crate::text::assemble;

impl Device for Spirv {
    fn describe(&self) -> Result<String> {
        choice::choose(None).map(|device| device.to_string())
    }

    fn launch(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<Duration> {
        let module = match is_binary(code.bytes) {
            true => Module::decode(code.bytes)?,
            false => Module::decode(&assemble(code.bytes)?.0)?,
        };
        let signature = Signature::of(&module, &launch.kernel)?;
        let arguments = signature.bind(&launch.arguments)?;
        if launch.shared_bytes != 0 {
            return Err(error!("OpenCL has no dynamic shared memory")
                .with_help("give the kernel a parameter that points to local memory"));
        }

        let device = choice::choose(Some((module.version, signature.address_bits)))?;
        let explain = |error: Error| match device.version < module.version {
            true => {
                error.with_circumstance(format_args!("which may be since this is SPIR-V {}", module.version))
            }
            false => error,
        };
        let mut session = Session::open(&device)?;
        // A runtime should ignore this, but Intel's has no atomics on generic pointers without it.
        let is_generic =
            module[Section::Capabilities].iter().any(|it| it.operands == [Capability::GenericPointer as u32]);
        let options = if is_generic { c"-cl-std=CL2.0" } else { c"" };
        let kernel = session.build(&module.encode()?, &launch.kernel, options).map_err(explain)?;
        let grid = launch.grid(session.bounds(kernel)?)?;
        let mut memories = Vec::new();
        for (index, argument) in (0..).zip(&arguments) {
            let at_argument = |error: Error| error.with_circumstance(format_args!("for argument {index}"));
            memories.push(session.pass(kernel, index, argument).map_err(at_argument)?);
        }
        let time = session.run(kernel, &grid)?;

        for (argument, memory) in launch.arguments.iter_mut().zip(memories) {
            match (argument, memory) {
                (Argument::Buffer(bytes), Some(memory)) => session.download(&memory, bytes)?,
                (Argument::Image(image), Some(memory)) => session.download(&memory, &mut image.pixels)?,
                _ => {}
            }
        }
        Ok(time)
    }
}
