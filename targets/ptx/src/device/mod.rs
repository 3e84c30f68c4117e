//! Launches on a real GPU, through NVIDIA's CUDA driver.

mod driver;
mod local;

use std::time::Duration;

use outrigger_ir::{Result, bail, error};
use outrigger_registry::{Argument, Device, File, Launch};

use self::driver::Gpu;
use crate::Ptx;
use crate::lift::{dialect, syntax};

/// The bytes of an address.
const POINTER: u64 = 8;

impl Device for Ptx {
    fn describe(&self) -> Result<String> {
        Gpu::first()?.describe()
    }

    fn launch(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<Duration> {
        let text = String::from_utf8_lossy(code.bytes);
        let text = text.trim_start_matches('\u{feff}');
        let program = syntax::program(text)?;
        let head = find(&program, &launch.kernel)?;
        check_arguments(head, launch).map_err(|error| head.place.locate(error))?;

        let context = Gpu::first()?.context()?;
        let kernel = context.kernel(&local::rewrite(text, &program, head, &launch.arguments)?, head.name)?;
        let mut bounds = dialect::bounds(|key| {
            head.directives.iter().find(|it| it.0 == key).map(|it| it.1.clone()).unwrap_or_default()
        });
        bounds.most_threads = bounds.most_threads.min(kernel.most_threads()?);
        let grid = launch.grid(bounds)?;
        let blocks = grid.groups.map(|count| count.try_into().unwrap_or(u32::MAX));

        let (mut values, mut buffers, mut shared) = (Vec::new(), Vec::new(), u64::from(launch.shared_bytes));
        for argument in &launch.arguments {
            let address = match argument {
                Argument::Value(bytes) => {
                    values.push(bytes.clone());
                    continue;
                }
                Argument::Buffer(bytes) => *buffers.push_mut(context.upload(bytes)?),
                &Argument::Local(size) => {
                    let start = shared.next_multiple_of(local::ALIGNMENT);
                    shared = start + u64::from(size);
                    start
                }
                _ => 0,
            };
            values.push(address.to_le_bytes().into());
        }
        let shared =
            i32::try_from(shared).map_err(|_| error!("no GPU has {shared} bytes of shared memory"))?;
        let time = kernel.run(blocks, grid.local, shared as u32, &values)?;

        let results = launch.arguments.iter_mut().filter_map(|argument| match argument {
            Argument::Buffer(bytes) => Some(bytes),
            _ => None,
        });
        results.zip(buffers).try_for_each(|(bytes, address)| context.download(address, bytes))?;
        Ok(time)
    }
}

fn find<'p, 'a>(program: &'p syntax::Program<'a>, name: &str) -> Result<&'p syntax::Function<'a>> {
    let kernels = || program.functions.iter().filter(|it| it.is_kernel && it.body.is_some());
    let named = |name: &str| kernels().find(|kernel| kernel.name == name);
    named(name).or_else(|| named(&crate::symbols::escape(name.as_bytes()))).ok_or_else(|| {
        let names: Vec<_> = kernels().map(|kernel| kernel.name).collect();
        error!("this PTX has no kernel named {name:?}")
            .with_help(format!("its kernels are: {}", names.join(", ")))
    })
}

/// The driver takes the arguments on trust.
fn check_arguments(kernel: &syntax::Function<'_>, launch: &Launch<'_>) -> Result<()> {
    let (wanted, given) = (kernel.parameters.len(), launch.arguments.len());
    if wanted != given {
        bail!("the kernel has {wanted} parameters, and the launch has {given} arguments");
    }
    for (index, (parameter, argument)) in kernel.parameters.iter().zip(&launch.arguments).enumerate() {
        let size = match argument {
            Argument::Value(bytes) => bytes.len() as u64,
            Argument::Buffer(_) | Argument::Local(_) | Argument::Null => POINTER,
            _ => bail!("argument {index} is an image or a sampler, which a launch of PTX can't pass"),
        };
        if size != parameter.size {
            bail!("argument {index} has {size} bytes, but its parameter has {}", parameter.size);
        }
    }
    if launch.offset.iter().any(|&offset| offset != 0) {
        bail!("CUDA's launches have no offset");
    }
    Ok(())
}
