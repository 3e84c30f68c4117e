//! Running other programs: outside tools, and Outrigger as a user would.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The workspace's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("ci/ stands in the workspace")
}

/// A command from a program's name and its first flags, separated by spaces.
pub fn tool(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// What a command wrote.
pub struct Streams {
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command that has to succeed.
pub trait Run {
    /// Both of its streams, or an error with the command line and the end of what it wrote.
    fn streams(&mut self) -> Result<Streams>;

    /// Its standard output.
    fn run(&mut self) -> Result<String> {
        Ok(self.streams()?.stdout)
    }
}

impl Run for Command {
    fn streams(&mut self) -> Result<Streams> {
        let output = self.output().with_context(|| {
            format!("can't start {}; `cargo ci setup` installs the tools", self.get_program().display())
        })?;
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        ensure!(
            output.status.success(),
            "{self:?} ended with {}\n{}",
            output.status,
            tail(&(stdout + &stderr))
        );
        Ok(Streams { stdout, stderr })
    }
}

/// Runs `command INPUT -o OUTPUT`, and gives OUTPUT.
pub fn convert(mut command: Command, input: &Path, output: PathBuf) -> Result<PathBuf> {
    command.arg(input).arg("-o").arg(&output).run().map(|_| output)
}

fn tail(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    lines[lines.len().saturating_sub(12)..].join("\n")
}

/// The files in `folder` with `extension`, sorted.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("can't list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension() == Some(OsStr::new(extension)));
    paths.sort();
    Ok(paths)
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> &str {
    path.file_stem().and_then(OsStr::to_str).unwrap_or_default()
}

/// Fails at the first line in which two outputs differ.
pub fn expect_same(expected: &str, actual: &str) -> Result<()> {
    let (mut wanted, mut got) = (expected.split('\n'), actual.split('\n'));
    for line in 1.. {
        match (wanted.next(), got.next()) {
            (None, None) => break,
            (wanted, got) => ensure!(wanted == got, "line {line} should be {wanted:?}, but is {got:?}"),
        }
    }
    Ok(())
}

const RELEASE: &str = "--release --package outrigger";

/// Runs a build of Cargo's, and gives its messages on what it built.
fn artifacts(build: &mut Command) -> Result<Vec<Value>> {
    let lines = build.args(["--message-format", "json-render-diagnostics"]).run()?;
    let messages = lines.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    Ok(messages.filter(|message| message["reason"] == "compiler-artifact").collect())
}

/// Has `cargo` build the target in `folder` as a plugin, and gives the library.
pub fn plugin(cargo: &mut Command, folder: &Path) -> Result<PathBuf> {
    let built = artifacts(cargo.args(["rustc", "--lib", "--crate-type", "cdylib"]).current_dir(folder))?;
    built
        .last()
        .and_then(|last| last["filenames"][0].as_str())
        .map(PathBuf::from)
        .context("cargo built no library")
}

/// The `outrigger` program under test.
pub struct Outrigger(PathBuf);

impl Outrigger {
    /// The program that `OUTRIGGER_BIN` names, or else a fresh release build.
    pub fn find() -> Result<Self> {
        Self::given_or_built(RELEASE)
    }

    /// The program that `OUTRIGGER_EXPERIMENTAL_BIN` or `OUTRIGGER_BIN` names, or else a fresh build with the
    /// experimental targets. With the whole workspace's features, it is made of what `cargo test` has built already.
    pub fn experimental() -> Result<Self> {
        if let Some(path) = env::var_os("OUTRIGGER_EXPERIMENTAL_BIN") {
            return Self::at(Path::new(&path));
        }
        Self::given_or_built("--workspace --features outrigger/experimental --bin outrigger")
    }

    /// Likewise, but a release build, to be measured.
    pub fn experimental_release() -> Result<Self> {
        Self::given_or_built(&format!("{RELEASE} --features experimental --bin outrigger"))
    }

    /// A fresh release build, whatever the environment names.
    pub fn release() -> Result<Self> {
        Self::built(RELEASE)
    }

    fn given_or_built(flags: &str) -> Result<Self> {
        match env::var_os("OUTRIGGER_BIN") {
            Some(path) => Self::at(Path::new(&path)).context("OUTRIGGER_BIN names no file"),
            None => Self::built(flags),
        }
    }

    fn built(flags: &str) -> Result<Self> {
        let mut build = tool(&format!("cargo build {flags}"));
        let executable = |message: &Value| {
            message["executable"]
                .as_str()
                .filter(|_| message["target"]["name"] == "outrigger")
                .map(PathBuf::from)
        };
        let built = artifacts(build.current_dir(root()))?;
        Self::at(&built.iter().find_map(executable).context("cargo built no `outrigger`")?)
    }

    pub fn at(path: &Path) -> Result<Self> {
        Ok(Self(fs::canonicalize(path).with_context(|| format!("can't find {}", path.display()))?))
    }

    /// The program's file.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// One of the library's examples, of the same build as the program.
    pub fn example(&self, name: &str) -> Result<PathBuf> {
        if env::var_os("OUTRIGGER_BIN").is_none() {
            tool(&format!("cargo build {RELEASE} --example {name}")).current_dir(root()).run()?;
        }
        let path = self.0.with_file_name("examples").join(name);
        ensure!(path.exists(), "{} is missing; `cargo build --examples` makes it", path.display());
        Ok(path)
    }

    /// A call with its first arguments, separated by spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args(words.split_whitespace());
        command
    }

    /// `outrigger run`, with a limit far above what any right program here takes.
    pub fn simulate(&self, flags: &str) -> Command {
        self.command(&format!("run --max-steps 20000000000 {flags}"))
    }

    /// Compiles `input` to an object in `folder`.
    pub fn object(&self, input: &Path, flags: &str, folder: &Path) -> Result<PathBuf> {
        let object = folder.join(format!("{}.o", stem(input)));
        self.command(&format!("compile --emit obj {flags}")).arg(input).arg("-o").arg(&object).run()?;
        Ok(object)
    }
}
