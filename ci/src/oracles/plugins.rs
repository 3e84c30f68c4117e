//! Targets from outside the workspace: a new one, a copy of an experimental one, and one in C.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};

use super::{Context, each};
use crate::tools::{Outrigger, Run, files, plugin, root, stem, tool};

/// Has Cargo build without optimization, into one folder for all crates outside the workspace.
pub fn sharing_builds(command: &mut Command) -> &mut Command {
    command.env("CARGO_TARGET_DIR", root().join("target/out-of-tree"));
    command.envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_INCREMENTAL", "0")])
}

/// What a command that has to end with status 1 writes.
fn failure(command: &mut Command) -> Result<String> {
    let output = command.env_remove("RUST_BACKTRACE").output()?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.code() == Some(1), "{command:?} ended with {}\n{printed}", output.status);
    Ok(printed)
}

fn edit(path: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(path)?;
    ensure!(text.matches(old).count() == 1, "{} doesn't have {old:?} once", path.display());
    Ok(fs::write(path, text.replace(old, new))?)
}

/// `new-target`, `cargo build`, `--load-target` and `conform`; then the guide's first step, and a panic.
pub fn new_target(context: &Context) -> Result<String> {
    let (outrigger, folder) = (context.outrigger, &context.scratch.join("my-chip"));
    outrigger.command("new-target my-chip").current_dir(context.scratch).run()?;
    let library = root().join(format!("target/out-of-tree/debug/{DLL_PREFIX}my_chip{DLL_SUFFIX}"));
    let build = || -> Result<()> {
        let said = sharing_builds(&mut tool("cargo build --offline")).current_dir(folder).streams()?.stderr;
        ensure!(!said.contains("my-chip` (lib) generated"), "the crate has warnings:\n{said}");
        Ok(())
    };
    let loading = |words: &str| {
        let mut command = outrigger.command(words);
        command.arg("--load-target").arg(&library).current_dir(root());
        command
    };
    build()?;
    let report = loading("conform --target my-chip").run()?;
    ensure!(report.trim_end().ends_with("my-chip passes 4 of 4 claimed stages."), "{report}");

    let mut govern = Command::new(env::current_exe()?);
    let report =
        sharing_builds(govern.arg("govern").arg(folder)).env("OUTRIGGER_BIN", outrigger.path()).run()?;
    ensure!(
        report.contains("4 claimed stages pass") && report.contains("to pass: licences, owners, entry\n"),
        "{report}"
    );

    follow(&fs::read_to_string(root().join("docs/writing-a-target.md"))?, folder)?;
    build()?;
    let report = loading("conform --target my-chip globals").run()?;
    ensure!(report.trim_end().ends_with("my-chip passes 1 of 1 claimed stages."), "{report}");

    edit(
        &folder.join("src/lib.rs"),
        "select::compile(",
        "assert!(options.passes.optimize);\nselect::compile(",
    )?;
    build()?;
    let error = failure(&mut loading("compile examples/answer.ll --target my-chip -O0"))?;
    let expected =
        "error: the plugin panicked in `compile`: assertion failed: options.passes.optimize, at src/lib.rs:";
    ensure!(error.starts_with(expected), "{error}");
    let report = failure(&mut loading("conform --target my-chip return"))?;
    ensure!(report.contains("return/constant: crashed at -O0: the plugin panicked"), "{report}");
    Ok("passes its stages as written, and one more after the guide's step".into())
}

/// Makes the change of each `diff` block: its first line names a file, and the others are one hunk.
fn follow(guide: &str, folder: &Path) -> Result<()> {
    for block in guide.split("```diff\n").skip(1).filter_map(|rest| rest.split("```").next()) {
        let (file, hunk) = block.split_once('\n').context("a diff is empty")?;
        let side = |other: char| -> String {
            let lines = hunk.lines().filter(|line| !line.starts_with(other));
            lines.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
        };
        edit(&folder.join(file.trim_start_matches("# ")), &side('+'), &side('-'))?;
    }
    Ok(())
}

/// A plugin that has only the header to go by hands on bitcode that LLVM reads.
pub fn in_c(context: &Context) -> Result<String> {
    let (outrigger, scratch) = (context.outrigger, context.scratch);
    for compiler in ["gcc -std=c99", "clang-22 -x c++"] {
        let flags = "-Wall -Wextra -Werror -pedantic -shared -fPIC -fvisibility=hidden -I registry/include";
        let library = scratch.join("librelay.so");
        tool(&format!("{compiler} {flags} examples/plugin.c -o")).arg(&library).current_dir(root()).run()?;
        let loading = |words: &str| {
            let mut command = outrigger.command(words);
            command.env("OUTRIGGER_TARGET_PATH", scratch).current_dir(root());
            command
        };
        let listed = loading("--list-targets").run()?;
        ensure!(
            listed.lines().any(|row| row.starts_with("relay") && row.contains("out-of-tree")),
            "{listed}"
        );
        let object = scratch.join("answer.o");
        loading("compile examples/answer.ll --target relay -o").arg(&object).run()?;
        let text = tool("llvm-dis-22 -o -").arg(&object).run()?;
        ensure!(text.contains("mul i128") && text.contains("triple = \"relay"), "{text}");
        let error = failure(&mut loading("compile examples/answer.ll --target relay"))?;
        ensure!(error.starts_with("error: relay has no assembly\n  --> examples/answer.ll"), "{error}");
        let input = root().join("LICENSE");
        let echoed = loading("run examples/answer.ll --target relay").stdin(fs::File::open(&input)?).run()?;
        ensure!(echoed == fs::read_to_string(input)?, "the streams gave {echoed:?}");
    }
    let (lacking, library) = (scratch.join("lacking.c"), scratch.join("lacking"));
    fs::write(&lacking, "void absent(void);\nvoid later(void) { absent(); }\n")?;
    tool("gcc -shared -fPIC -I registry/include examples/plugin.c -o")
        .args([&library, &lacking])
        .current_dir(root())
        .run()?;
    let error = failure(outrigger.command("--list-targets --load-target").arg(&library))?;
    ensure!(error.contains("undefined symbol: absent"), "{error}");
    Ok("as C and as C++".into())
}

/// Of how many of the suite's programs one is compiled by default.
const STRIDE: usize = 12;

/// A copy of `targets/NAME`, loaded into a program that lacks it, gives the bytes of the built-in target.
/// It compiles `programs`, its file tests and programs of the bring-up suite.
pub fn copy_of(context: &Context, name: &str, programs: Vec<PathBuf>) -> Result<String> {
    let (built_in, without, scratch) = (context.outrigger, &Outrigger::find()?, context.scratch);
    ensure!(!without.command("--list-targets").run()?.contains(name), "the default build has {name}");
    let folder = &scratch.join(name);
    tool("cp --recursive").arg(root().join("targets").join(name)).arg(folder).run()?;
    stand_alone(folder)?;
    let library = plugin(sharing_builds(&mut tool("cargo")), folder)?;

    let mut inputs = [programs, files(&folder.join("tests/files"), "ll")?].concat();
    let suite = built_in.command("conform --list").run()?;
    for program in suite.lines().step_by(if context.full { 1 } else { STRIDE }) {
        let path = scratch.join(program.replace('/', "-") + ".ll");
        fs::write(&path, built_in.command("conform --print").arg(program).run()?)?;
        inputs.push(path);
    }
    let commands = ["compile -O0", "compile --emit obj --function-sections", "compile --stop-after legalize"];
    let cases: Vec<_> = inputs.iter().flat_map(|input| commands.map(|words| (input, words))).collect();
    let last = inputs.last().map(|program| (program, "link"));
    each(
        &cases.into_iter().chain(last).collect::<Vec<_>>(),
        |(input, words)| format!("{words} {}", stem(input)),
        |(input, words)| {
            let output =
                |command: &mut Command| command.args(["--target", name, "-o", "-"]).arg(input).output();
            let expected = output(&mut built_in.command(words))?;
            let loaded = output(without.command(words).arg("--load-target").arg(&library))?;
            ensure!(loaded == expected, "the outputs differ\n{}", String::from_utf8_lossy(&loaded.stderr));
            ensure!(expected.status.success() || input.starts_with(folder), "both fail");
            Ok(())
        },
    )?;
    Ok(format!("the same bytes and errors for {} inputs", inputs.len()))
}

/// Gives a copied crate the tables that it inherited from the workspace.
fn stand_alone(folder: &Path) -> Result<()> {
    let read =
        |folder: &Path| anyhow::Ok(fs::read_to_string(folder.join("Cargo.toml"))?.parse::<toml::Table>()?);
    let (mut manifest, mut whole) = (read(folder)?, read(root())?);
    let workspace = whole["workspace"].as_table_mut().context("the root has no workspace")?;
    workspace.retain(|key, _| !key.ends_with("members"));
    for (_, dependency) in workspace["dependencies"].as_table_mut().into_iter().flatten() {
        if let Some(toml::Value::String(path)) = dependency.get_mut("path") {
            *path = root().join(&path).display().to_string();
        }
    }
    manifest.insert("workspace".into(), workspace.clone().into());
    fs::write(folder.join("Cargo.toml"), manifest.to_string())?;
    Ok(fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock")).map(drop)?)
}
