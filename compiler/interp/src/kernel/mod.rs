//! Kernel launches. Groups run one after the other, and the threads of a group take turns in a fixed order, so a
//! launch gives the same result every time.
//!
//! ```
//! # use outrigger_interp::kernel::{self, Argument, Launch, Neutral};
//! let text = "declare i64 @outrigger.global.id(i32)
//!     define spir_kernel void @count(ptr %out) {
//!       %id = call i64 @outrigger.global.id(i32 0)
//!       %place = getelementptr i8, ptr %out, i64 %id
//!       %byte = trunc i64 %id to i8
//!       store i8 %byte, ptr %place
//!       ret void
//!     }";
//! let module = outrigger_llvm::read("count.ll", text.into(), outrigger_llvm::Mode::Compile)?;
//! let mut stdout = std::io::stdout();
//! let mut launch = Launch::new("count", &[3], &mut stdout);
//! launch.arguments.push(Argument::Buffer(vec![9; 4]));
//! kernel::run(&module, &Neutral, &mut launch)?;
//! assert_eq!(launch.arguments, [Argument::Buffer(vec![0, 1, 2, 9])]);
//! # Ok::<(), outrigger_ir::Error>(())
//! ```

mod arguments;
mod builtins;
mod dialect;
mod group;
mod images;
mod launch;
mod schedule;

use outrigger_ir::kernel::{Space, is_kernel};
use outrigger_ir::{ConstantKind, GlobalId, GlobalKind, Module, Result, error, image};

pub use self::dialect::{Call, Dialect, Halt, Intrinsic, Neutral, Offers, Party, Words};
use self::group::Group;
pub use self::images::{Addressing, ChannelOrder, ChannelType, Filter, Image, Sampler};
pub use self::launch::{Argument, Bounds, Grid, Launch};
use self::schedule::Scheduler;
use crate::memory::Origin;
use crate::{Interpreter, Options, words};

/// Runs a launch on a verified module that `dialect` has [prepared](Dialect::prepare), and gives the number of
/// instructions that its threads executed.
pub fn run(module: &Module, dialect: &dyn Dialect, launch: &mut Launch<'_>) -> Result<u64> {
    let spelt = || find(module, &dialect.spelling(&launch.kernel)?).ok();
    let kernel = find(module, &launch.kernel).or_else(|error| spelt().ok_or(error.in_file(&module.file)))?;
    run_kernel(module, dialect, kernel, launch).map_err(|error| module.locate_global(error, kernel))
}

/// The kernel that has this name or alias.
fn find(module: &Module, name: &str) -> Result<GlobalId> {
    let runs = |&global: &GlobalId| is_kernel(module, global) && !module.globals[global].is_declaration();
    let aliased = |&global: &GlobalId| match module.globals[global].kind {
        GlobalKind::Alias(target) => Some(image::address(module, target).ok()?.symbol?.global),
        _ => None,
    };
    let mut meant = std::iter::successors(module.find(name), aliased).take(module.globals.len());
    meant.find(runs).ok_or_else(|| {
        let kernels: Vec<_> =
            module.globals.keys().filter(runs).map(|it| module.name_of(it).to_string()).collect();
        let known = if kernels.is_empty() { "none".into() } else { kernels.join(", ") };
        error!("there is no kernel named {name:?}").with_help(format!("the kernels are: {known}"))
    })
}

fn run_kernel(
    module: &Module,
    dialect: &dyn Dialect,
    kernel: GlobalId,
    launch: &mut Launch<'_>,
) -> Result<u64> {
    let grid = launch.grid(dialect.bounds(module, kernel))?;
    let (stdout, max_steps) = (Box::new(&mut *launch.stdout), launch.max_steps);
    let options = Options { stdout, max_steps, check_alignment: true, ..Options::default() };
    let space = |global: GlobalId| dialect.space(module.globals[global].address_space);
    let variables = || module.globals.keys().filter(|&global| module.globals[global].as_variable().is_some());

    let mut memory = crate::Memory::new(module);
    let dynamic_size = launch.shared_bytes.into();
    let dynamic = arguments::provide(&mut memory, dynamic_size, Origin::DynamicShared, Space::Shared)?;
    let supply = |global| (space(global) == Some(Space::Shared)).then_some(dynamic);
    let mut interpreter = Interpreter::load(module, memory, options, supply)?;
    let Interpreter { program, memory, .. } = &mut interpreter;
    program.dialect = Some(dialect);
    let code = program.code(kernel)?.clone();
    let mut bound = arguments::bind(program, memory, dialect, &code, &launch.arguments)?;

    // What each group finds in shared memory: junk, unless a variable has a first value.
    let (mut blank, mut filled) = (std::mem::take(&mut bound.locals), Vec::new());
    blank.push(dynamic..dynamic + dynamic_size);
    for global in variables() {
        let Some(value) = module.globals[global].as_variable().and_then(|it| it.initializer) else {
            continue;
        };
        let (address, size) = (program.addresses[global], module.size_of(module.globals[global].value_type));
        let space = space(global).filter(|&space| space != Space::Generic).unwrap_or(Space::Global);
        memory.assign(address, space);
        match module.constants[value].kind {
            _ if space != Space::Shared || memory.writable(address, size).is_err() => {}
            ConstantKind::Undef | ConstantKind::Poison => blank.push(address..address + size),
            _ => filled.push((address, program.bytes(value)?)),
        }
    }

    let (shared_bytes, images) = (launch.shared_bytes, bound.images);
    let group = Group { grid, id: [0; 3], shared_bytes, arrivals: Default::default(), images };
    let mut scheduler = Scheduler::new(interpreter, dialect, group);
    let [width, height, depth] = grid.groups;
    for id in (0..depth).flat_map(|z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z]))) {
        let memory = &mut scheduler.interpreter.memory;
        for range in &blank {
            memory.writable(range.start, range.end - range.start)?.fill(words::JUNK as u8);
        }
        filled.iter().try_for_each(|(address, bytes)| memory.write(*address, bytes))?;
        scheduler
            .run_group(id, &code, &bound.words)
            .inspect_err(|_| launch.profile = scheduler.interpreter.profile().collect())?;
    }
    launch.profile = scheduler.interpreter.profile().collect();

    let (mut addresses, mut images) = (bound.buffers.into_iter(), scheduler.group.images.into_iter());
    for argument in &mut launch.arguments {
        match argument {
            Argument::Buffer(bytes) if let Some(address) = addresses.next() => {
                let result = scheduler.interpreter.read(address, bytes.len() as u64)?;
                bytes.copy_from_slice(result);
            }
            Argument::Image(image) if let Some(result) = images.next() => *image = result,
            _ => {}
        }
    }
    Ok(scheduler.interpreter.instructions())
}
