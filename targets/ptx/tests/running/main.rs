//! PTX, and IR with NVVM intrinsics, in the interpreter.

mod instructions;
mod programs;
mod warps;

use outrigger_ir::Result;
use outrigger_ptx::Ptx;
use outrigger_registry::{Argument, File, Launch, Target};

const HEADER: &str = ".version 8.7\n.target sm_90\n.address_size 64\n";

/// Runs the kernel `test` on one block, and gives its only argument, a buffer, and what it prints.
fn launch(ptx: &str, threads: u32, buffer: &[u64]) -> Result<(Vec<u64>, String)> {
    let mut printed = Vec::new();
    let mut launch = Launch::new("test", &[threads.into()], &mut printed);
    (launch.local, launch.max_steps) = (vec![threads], Some(10_000_000));
    launch.arguments.push(Argument::Buffer(buffer.iter().flat_map(|word| word.to_le_bytes()).collect()));
    (&Ptx as &dyn Target).launch(File { name: "test.ptx", bytes: ptx.as_bytes() }, &mut launch)?;
    let words = launch.arguments[0].bytes().as_chunks().0.iter().map(|&it| u64::from_le_bytes(it)).collect();
    Ok((words, String::from_utf8(printed).unwrap()))
}

/// A kernel whose `body` stands in line 9. Each thread has `words` of the buffer at `%own`, and its number in `%t`.
fn kernel(words: usize, body: &str) -> String {
    format!(
        "{HEADER}.entry test(.param .u64 buffer) {{
          .reg .pred %p<4>; .reg .b16 %h<4>; .reg .b32 %r<16>, %t; .reg .b64 %l<4>, %own;
          ld.param.u64 %own, [buffer];
          mov.u32 %t, %tid.x;
          mad.wide.u32 %own, %t, {}, %own;\n{body}\n}}",
        8 * words
    )
}
