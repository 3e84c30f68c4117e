//! A program as a kernel: one thread calls a function, and stores what it returns.

use std::io;

use outrigger_ir::Result;
use outrigger_registry::{Argument, Launch};

/// The kernel's name.
pub const NAME: &str = "report_status";

/// What the result holds until the kernel stores it, so that a missing store is no pass.
const UNSET: i32 = -1;

/// Keeps an OpenCL runtime from making vectors of threads. There is only one thread, and on some programs Intel's
/// vectorizer takes minutes or crashes.
const HINT: &str = "!vec_type_hint !{<4 x i32> poison, i32 0}";

/// LLVM text for the kernel that reports what `i32 @function()` returns.
pub fn wrapper(function: &str) -> String {
    format!(
        "\ndefine spir_kernel void @{NAME}(ptr addrspace(1) %result) {HINT} {{\n  %status = call i32 @{function}()\n  \
         store i32 %status, ptr addrspace(1) %result\n  ret void\n}}\n"
    )
}

/// What the kernel reports when `run` launches it.
pub fn status<T>(max_steps: u64, run: impl FnOnce(&mut Launch<'_>) -> Result<T>) -> Result<i32> {
    let mut stdout = io::sink();
    let mut launch = Launch::new(NAME, &[1], &mut stdout);
    launch.arguments.push(Argument::Buffer(UNSET.to_le_bytes().into()));
    launch.max_steps = Some(max_steps);
    run(&mut launch)?;
    Ok(launch.arguments[0].bytes().try_into().map_or(UNSET, i32::from_le_bytes))
}
