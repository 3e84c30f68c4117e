//! The programs, run as a user would run them. Tests that need machine code use Lanai.

#[cfg(feature = "lanai")]
mod archives;
mod conform;
mod errors;
mod general;
mod generated;
mod host;
mod kernels;
#[cfg(feature = "lanai")]
mod lanai;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(feature = "lanai")]
mod llc;
#[cfg(unix)]
mod new_target;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod plugins;
mod profile;
mod saved_files;
#[cfg(feature = "spirv")]
mod sizes;
mod source_lines;
#[cfg(feature = "spirv")]
mod spirv;
mod targets;
#[cfg(feature = "spirv")]
mod translator;

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A folder that holds the examples, in which commands run.
struct Folder(TempDir);

/// How a command ended.
#[derive(Debug)]
struct Ended {
    status: Option<i32>,
    stdout: Vec<u8>,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("primes.ll", include_str!("../../../examples/primes.ll"));
        folder.write("answer.ll", include_str!("../../../examples/answer.ll"));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// A command line whose words are separated by spaces.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(match words.next() {
            Some("outrigger-llc") => env!("CARGO_BIN_EXE_outrigger-llc"),
            Some("outrigger-llvm-spirv") => env!("CARGO_BIN_EXE_outrigger-llvm-spirv"),
            _ => env!("CARGO_BIN_EXE_outrigger"),
        });
        command.args(words).current_dir(self.0.path()).env_remove("OUTRIGGER_TARGET_PATH");
        command
    }

    fn feed(&self, line: &str, input: &[u8]) -> Ended {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let output = self.command(line).stdin(stdin).output().unwrap();
        Ended {
            status: output.status.code(),
            stdout: output.stdout,
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn run(&self, line: &str) -> Ended {
        self.feed(line, b"")
    }

    /// The standard output of a command that has to succeed without complaint.
    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let ended = self.run(line);
        assert_eq!((ended.status, ended.stderr.as_str()), (Some(0), ""), "{line}");
        String::from_utf8(ended.stdout).unwrap()
    }

    /// Expects a command to end with `status` and an error that holds each of `parts`.
    #[track_caller]
    fn fails(&self, line: &str, status: i32, parts: &[&str]) {
        let ended = self.run(line);
        assert_eq!(ended.status, Some(status), "{line}: {}", ended.stderr);
        assert!(ended.stderr.starts_with("error: "), "{line}: {}", ended.stderr);
        for part in parts {
            assert!(ended.stderr.contains(part), "{line}: no {part:?} in {}", ended.stderr);
        }
    }
}
