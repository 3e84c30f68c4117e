//! Made-up modules, for any target, that grow in one direction each.
//!
//! Numbers in names are padded, so that ten times the size is ten times the text.

use std::fmt::{self, Write};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::cache;
use crate::tools::{Run, tool};

pub struct Shape {
    pub name: &'static str,
    /// A size at which compiling takes far longer than starting the process.
    pub size: usize,
    write: fn(&mut String, usize) -> fmt::Result,
}

pub const SHAPES: &[Shape] = &[
    Shape { name: "many functions", size: 4_000, write: functions },
    Shape { name: "one huge block", size: 8_000, write: block },
    Shape { name: "many blocks", size: 4_000, write: blocks },
    Shape { name: "nested conditions", size: 3_000, write: nested_conditions },
    Shape { name: "many loops", size: 2_000, write: loops },
    Shape { name: "deep loop nest", size: 2_000, write: loop_nest },
    Shape { name: "huge switch", size: 6_000, write: switch },
    Shape { name: "switch in a loop", size: 3_000, write: dispatch },
    Shape { name: "many live values", size: 6_000, write: live_values },
    Shape { name: "large initializers", size: 20_000, write: initializers },
];

impl Shape {
    /// The module of `size` as bitcode, with its text beside it as `.ll`.
    pub fn module(&self, size: usize) -> Result<PathBuf> {
        let name = format!("shapes/{}-{size}", self.name.replace(' ', "-"));
        let folder = cache::entry(&name, include_str!("shapes.rs"), |out| {
            let (mut text, file) = (String::new(), out.join("module.ll"));
            (self.write)(&mut text, size)?;
            fs::write(&file, text)?;
            // LLVM's verifier is quadratic in some of them.
            tool("llvm-as-22 --disable-verify").arg(file).run().map(drop)
        })?;
        Ok(folder.join("module.bc"))
    }
}

/// A number in a name.
#[derive(Clone, Copy)]
struct Number(usize);

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:06}", self.0)
    }
}

/// Each number below `size`, with the next.
fn steps(size: usize) -> impl DoubleEndedIterator<Item = (Number, Number)> {
    (0..size).map(|index| (Number(index), Number(index + 1)))
}

const FIRST: Number = Number(0);

/// Opens the only function, whose argument is the first `%x`.
fn open(out: &mut String) -> fmt::Result {
    writeln!(out, "define i32 @f(i32 %x{FIRST}, ptr %p) {{\nentry:")
}

fn functions(out: &mut String, size: usize) -> fmt::Result {
    writeln!(out, "define i32 @f{FIRST}(i32 %x, ptr %p) {{\n  ret i32 %x\n}}")?;
    steps(size).try_for_each(|(i, next)| {
        writeln!(
            out,
            "define i32 @f{next}(i32 %x, ptr %p) {{
  %old = load i32, ptr %p
  %sum = add i32 %old, %x
  %called = call i32 @f{i}(i32 %sum, ptr %p)
  %result = xor i32 %called, %old
  ret i32 %result\n}}"
        )
    })
}

fn block(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    for (i, next) in steps(size) {
        writeln!(
            out,
            "  %index{i} = and i32 %x{i}, 255
  %at{i} = getelementptr i32, ptr %p, i32 %index{i}
  %old{i} = load i32, ptr %at{i}
  store i32 %x{i}, ptr %at{i}
  %x{next} = add i32 %old{i}, %x{i}"
        )?;
    }
    writeln!(out, "  ret i32 %x{}\n}}", Number(size))
}

fn blocks(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    for (i, next) in steps(size) {
        writeln!(
            out,
            "  %low{i} = icmp ult i32 %x{i}, 100
  br i1 %low{i}, label %then{i}, label %else{i}
then{i}:
  %old{i} = load i32, ptr %p
  br label %join{i}
else{i}:
  store i32 %x{i}, ptr %p
  br label %join{i}
join{i}:
  %x{next} = phi i32 [%old{i}, %then{i}], [%x{FIRST}, %else{i}]"
        )?;
    }
    writeln!(out, "  ret i32 %x{}\n}}", Number(size))
}

/// Each condition's value is live in all the conditions inside it.
fn nested_conditions(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    writeln!(out, "  br label %if{FIRST}")?;
    for (i, next) in steps(size) {
        writeln!(
            out,
            "if{i}:
  %value{i} = load volatile i32, ptr %p
  %same{i} = icmp eq i32 %value{i}, %x{FIRST}
  br i1 %same{i}, label %end{i}, label %if{next}"
        )?;
    }
    let last = Number(size);
    writeln!(out, "if{last}:\n  br label %end{last}\nend{last}:\n  %sum{last} = add i32 %x{FIRST}, 1")?;
    for (i, next) in steps(size).rev() {
        writeln!(
            out,
            "  br label %end{i}
end{i}:
  %inner{i} = phi i32 [0, %if{i}], [%sum{next}, %end{next}]
  %sum{i} = add i32 %inner{i}, %value{i}"
        )?;
    }
    writeln!(out, "  ret i32 %sum{FIRST}\n}}")
}

/// Loops over an array, one after the other.
fn loops(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    writeln!(out, "  br label %before{FIRST}")?;
    for (i, next) in steps(size) {
        writeln!(
            out,
            "before{i}:
  br label %loop{i}
loop{i}:
  %count{i} = phi i32 [0, %before{i}], [%next{i}, %loop{i}]
  %at{i} = getelementptr i32, ptr %p, i32 %count{i}
  store i32 1{i}, ptr %at{i}
  %next{i} = add i32 %count{i}, 1
  %done{i} = icmp eq i32 %next{i}, %x{FIRST}
  br i1 %done{i}, label %before{next}, label %loop{i}"
        )?;
    }
    writeln!(out, "before{}:\n  ret i32 0\n}}", Number(size))
}

/// Each loop's counter is live in all the loops inside it.
fn loop_nest(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    writeln!(out, "  br label %head{FIRST}\nhead{FIRST}:\n  br label %head{}", Number(1))?;
    for (outer, i) in steps(size) {
        writeln!(
            out,
            "head{i}:
  %count{i} = phi i32 [0, %head{outer}], [%next{i}, %latch{i}]
  store i32 %count{i}, ptr %p
  br label %head{}",
            Number(i.0 + 1)
        )?;
    }
    writeln!(out, "head{}:\n  br label %latch{}", Number(size + 1), Number(size))?;
    for (outer, i) in steps(size).rev() {
        writeln!(
            out,
            "latch{i}:
  %next{i} = add i32 %count{i}, 1
  %again{i} = icmp ult i32 %next{i}, %x{FIRST}
  br i1 %again{i}, label %head{i}, label %latch{outer}"
        )?;
    }
    writeln!(out, "latch{FIRST}:\n  ret i32 0\n}}")
}

/// Dense runs of cases with gaps between them, which all meet in one phi.
fn switch(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    writeln!(out, "  switch i32 %x{FIRST}, label %join [")?;
    for (i, _) in steps(size) {
        writeln!(out, "    i32 {}, label %case{i}", 100_000_000 + i.0 + i.0 / 20 * 1000)?;
    }
    writeln!(out, "  ]")?;
    for (i, _) in steps(size) {
        writeln!(out, "case{i}:\n  %value{i} = xor i32 %x{FIRST}, {}\n  br label %join", 1000 + i.0 % 1000)?;
    }
    write!(out, "join:\n  %result = phi i32 [0, %entry]")?;
    steps(size).try_for_each(|(i, _)| write!(out, ", [%value{i}, %case{i}]"))?;
    writeln!(out, "\n  ret i32 %result\n}}")
}

/// An interpreter's loop, whose cases have a constant each.
fn dispatch(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    writeln!(out, "  br label %fetch\nfetch:\n  %code = load volatile i32, ptr %p")?;
    writeln!(out, "  switch i32 %code, label %stop [")?;
    steps(size).try_for_each(|(i, _)| writeln!(out, "    i32 1{i}, label %case{i}"))?;
    writeln!(out, "  ]")?;
    steps(size)
        .try_for_each(|(i, _)| writeln!(out, "case{i}:\n  store i32 7{i}, ptr %p\n  br label %fetch"))?;
    writeln!(out, "stop:\n  ret i32 0\n}}")
}

/// All values are loaded before any is used, and the uses are spread over many blocks.
fn live_values(out: &mut String, size: usize) -> fmt::Result {
    open(out)?;
    steps(size).try_for_each(|(i, _)| writeln!(out, "  %value{i} = load volatile i32, ptr %p"))?;
    for (i, next) in steps(size) {
        writeln!(out, "  %twice{i} = shl i32 %x{i}, 1\n  %x{next} = xor i32 %twice{i}, %value{i}")?;
        if i.0 % 4 == 0 {
            writeln!(out, "  %stop{i} = icmp eq i32 %x{next}, 0")?;
            writeln!(out, "  br i1 %stop{i}, label %stop, label %on{i}\non{i}:")?;
        }
    }
    writeln!(out, "  ret i32 %x{}\nstop:\n  ret i32 0\n}}", Number(size))
}

/// A string, an array of numbers, and an array of structs that point into it.
fn initializers(out: &mut String, size: usize) -> fmt::Result {
    let list = |element: &dyn Fn(usize) -> String| (0..size).map(element).collect::<Vec<_>>().join(", ");
    let array = "addrspace(1) constant";
    writeln!(out, "%entry = type {{ ptr addrspace(1), i16, i8 }}")?;
    writeln!(out, "@text = {array} [{} x i8] c\"{}\"", 8 * size, "lagoon.\\0A".repeat(size))?;
    writeln!(out, "@numbers = {array} [{size} x i32] [{}]", list(&|i| format!("i32 {}", 1_000_000 + 7 * i)))?;
    let entry = |i| {
        let number = format!("getelementptr (i32, ptr addrspace(1) @numbers, i32 {})", Number(i));
        format!("%entry {{ ptr addrspace(1) {number}, i16 {}, i8 1 }}", 1000 + i % 9000)
    };
    writeln!(out, "@entries = {array} [{size} x %entry] [{}]", list(&entry))
}
