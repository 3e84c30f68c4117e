//! llc's objects, from IR that is rewritten where llc's code for it would be wrong.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cache;
use crate::tools::{Run, stem, tool};

/// llc with the flags that give a right object. Its jump tables are wrong under any other relocation model.
pub const LLC: &str = "llc-22 -O2 -relocation-model=static -filetype=obj";

/// llc's object for a bitcode file.
pub fn object(bitcode: &Path) -> Result<PathBuf> {
    let name = stem(bitcode);
    let key = (fs::read(bitcode)?, include_str!("baseline.rs"));
    let folder = cache::entry(&format!("llc/{name}"), key, |out| {
        let (file, text) =
            (out.join(format!("{name}.ll")), tool("opt-22 -passes=instnamer -S").arg(bitcode).run()?);
        let compile = |spoilt: &HashSet<String>| {
            fs::write(&file, mend(&text, spoilt)?)?;
            tool(LLC).arg(&file).run().map(drop)
        };
        compile(&HashSet::new())?;
        let spoilt = spoilt_functions(&tool("llvm-objdump-22 -d").arg(file.with_extension("o")).run()?);
        if spoilt.is_empty() { Ok(()) } else { compile(&spoilt) }
    })?;
    Ok(folder.join(format!("{name}.o")))
}

/// Cuts a module in two along no natural line, so that its local functions call each other across the cut.
pub fn halves(bitcode: &Path) -> Result<[PathBuf; 2]> {
    let name = stem(bitcode);
    let half = |folder: &Path, index| folder.join(format!("{name}-half{index}.bc"));
    let folder = cache::entry(&format!("halves/{name}"), fs::read(bitcode)?, |out| {
        tool("llvm-split-22 -j 2 -o").arg(out.join("part")).arg(bitcode).run()?;
        (0..2).try_for_each(|index| Ok(fs::rename(out.join(format!("part{index}")), half(out, index))?))
    })?;
    Ok([0, 1].map(|index| half(&folder, index)))
}

/// The functions in which llc, to reach far into the frame, put an offset in the very register that it stores.
fn spoilt_functions(disassembly: &str) -> HashSet<String> {
    let (mut spoilt, mut function) = (HashSet::new(), "");
    for line in disassembly.lines() {
        if let Some((_, label)) = line.strip_suffix(">:").and_then(|line| line.split_once('<'))
            && !label.starts_with(".L")
        {
            function = label;
        } else if let Some((store, offset)) =
            line.strip_suffix(']').and_then(|it| it.split_once(", [%fp sub "))
            && store.ends_with(offset)
        {
            spoilt.insert(function.to_owned());
        }
    }
    spoilt
}

fn mend(text: &str, spoilt: &HashSet<String>) -> Result<String> {
    // Declarations that LLVM's optimizer invents lack `inreg`; those from clang are also `dso_local`.
    let invented = |line: &&str| {
        line.starts_with("declare")
            && !["dso_local", "inreg", "...", "fastcc", "@llvm."].iter().any(|word| line.contains(word))
    };
    let invented: HashSet<_> = text.lines().filter(invented).filter_map(callee).collect();
    let mut mended = String::with_capacity(text.len());
    // llc's byte stores go wrong more than 512 bytes into a frame, so structs, which may be large, come last.
    let mut lines: Vec<_> = text.lines().collect();
    for frame in lines.chunk_by_mut(|a, b| a.contains(" = alloca ") && b.contains(" = alloca ")) {
        frame.sort_by_key(|line| line.contains(" = alloca %struct."));
    }
    let mut is_spoilt = false;
    for (number, line) in lines.into_iter().enumerate() {
        if line.starts_with("define") {
            is_spoilt = callee(line).is_some_and(|name| spoilt.contains(name));
        }
        if is_spoilt
            && ["  store i8 ", "  store i16 "].iter().any(|start| line.starts_with(start))
            && let Some((store, rest)) = line.split_once(", ptr %")
            && let Some((address, rest)) = rest.split_once(',')
        {
            // Where that order wasn't enough, the address is hidden. It takes the instruction that the offset took.
            writeln!(mended, r#"  %hidden.{number} = call ptr asm "", "=r,0"(ptr %{address})"#)?;
            writeln!(mended, "{store}, ptr %hidden.{number},{rest}")?;
        } else if let Some((result, operands)) = line.split_once(" = va_arg ")
            && let Some((list, ty @ ("i64" | "double"))) = operands.rsplit_once(", ")
        {
            // llc aligns these to 8, though callers pack their arguments.
            writeln!(mended, "  %argument.{number} = load ptr, {list}")?;
            writeln!(mended, "  %next.{number} = getelementptr i8, ptr %argument.{number}, i32 8")?;
            writeln!(mended, "  store ptr %next.{number}, {list}")?;
            writeln!(mended, "{result} = load {ty}, ptr %argument.{number}, align 4")?;
        } else if line.starts_with("  ") && callee(line).is_some_and(|name| invented.contains(name)) {
            // `fastcc` puts the first four words in registers, as `inreg` would have.
            writeln!(mended, "{}", line.replacen(" call ", " call fastcc ", 1))?;
        } else {
            writeln!(mended, "{line}")?;
        }
    }
    Ok(mended)
}

/// The name in the first `@name(` of a line.
fn callee(line: &str) -> Option<&str> {
    Some(line.split_once('@')?.1.split_once('(')?.0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_store_of_its_own_offset_is_hidden() {
        let code = "0 <f>:\n st.b %r3, [%fp sub %r3]\n\n4 <g>:\n st.b %r13, [%fp sub %r3]\n";
        let text =
            ["f", "g"].map(|name| format!("define void @{name}() {{\n  store i8 1, ptr %{name}, align 1\n"));
        let mended = super::mend(&text.concat(), &super::spoilt_functions(code)).unwrap();
        assert!(
            mended.contains("(ptr %f)\n  store i8 1, ptr %hidden.1, align 1") && mended.contains("1, ptr %g")
        );
    }

    #[test]
    fn only_invented_calls_and_wide_variadic_arguments_change() {
        let text = "declare i32 @puts(ptr)\ndeclare dso_local i32 @f(ptr inreg)\n  \
                    %1 = tail call i32 @puts(ptr @s)\n  %2 = call i32 @f(ptr inreg @puts)\n  \
                    %3 = va_arg ptr %0, i32\n  %4 = va_arg ptr %0, double\n";
        let mended = super::mend(text, &Default::default()).unwrap();
        assert!(mended.contains("%1 = tail call fastcc i32 @puts(ptr @s)\n  %2 = call i32 @f("));
        assert!(
            mended.contains("%3 = va_arg") && mended.contains("%4 = load double, ptr %argument.5, align 4")
        );
    }
}
