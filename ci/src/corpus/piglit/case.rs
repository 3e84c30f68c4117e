//! One `[test]` of a program, run by `outrigger run --kernel` on any target's code.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::values::{Kind, Values};
use super::{Section, setting};

/// The programs that go past the buffers that their own cases give them. A GPU doesn't notice that, but the
/// interpreter does, so their buffers get room to spare.
const OVERRUNS: [&str; 4] =
    ["execute/bswap", "execute/clz-optimizations", "execute/constant-load", "execute/pyrit-wpa-psk"];

const SPARE_BYTES: usize = 256;

/// Those that try `vload3` at an offset do so too: they first copy more numbers than their input has.
fn is_overreading_vload(kernel: &str) -> bool {
    kernel.starts_with("vload")
        && ["3_local_offset", "3_private_offset"].iter().any(|end| kernel.ends_with(end))
}

/// A launch, and the values that it must give.
pub struct Case {
    pub kernel: String,
    /// The flags that give the sizes.
    grid: Vec<String>,
    inputs: BTreeMap<u32, Values>,
    outputs: BTreeMap<u32, Values>,
    /// What each buffer has beyond its values.
    spare_bytes: usize,
}

impl Case {
    /// `section` holds the program's settings, and then the test's.
    pub(super) fn parse(program: &str, section: &Section) -> Result<Self> {
        let kernel = setting(section, "kernel_name").context("a test names no kernel")?.to_owned();
        let dimensions = setting(section, "dimensions").map_or(Ok(1), str::parse)?;
        let sizes = |flag, sizes: Option<&str>| {
            let sizes: Vec<_> =
                sizes.filter(|&it| it != "NULL")?.split_whitespace().take(dimensions).collect();
            Some(format!("--{flag}={}", sizes.join(",")))
        };
        let grid = [
            sizes("global", setting(section, "global_size").or(Some("1 1 1"))),
            sizes("local", setting(section, "local_size")),
            sizes("offset", setting(section, "global_offset")),
        ];
        let arguments = |key| {
            let parse = |(_, text): &(String, String)| {
                let (index, rest) =
                    text.split_once(char::is_whitespace).context("an argument has no type")?;
                Ok((index.parse()?, Values::parse(rest).with_context(|| format!("{kernel}: {text}"))?))
            };
            section.iter().filter(|entry| entry.0 == key).map(parse).collect::<Result<_>>()
        };
        let (inputs, outputs) = (arguments("arg_in")?, arguments("arg_out")?);
        let overruns = OVERRUNS.contains(&program) || is_overreading_vload(&kernel);
        let spare_bytes = if overruns { SPARE_BYTES } else { 0 };
        Ok(Self { spare_bytes, kernel, grid: grid.into_iter().flatten().collect(), inputs, outputs })
    }

    /// Adds the launch to `run`, which is `outrigger run` with a file and any flags, and judges what comes out.
    pub fn run(&self, mut run: Command, scratch: &Path) -> Result<()> {
        let folder = tempfile::tempdir_in(scratch)?;
        let file = |index: &u32| folder.path().join(index.to_string());
        run.args(["--kernel", &self.kernel]).args(&self.grid);
        for (index, values) in self.outputs.iter().chain(&self.inputs).collect::<BTreeMap<_, _>>() {
            let bytes = if self.inputs.contains_key(index) { values.memory() } else { values.blank_memory() };
            run.arg("--arg").arg(match values.kind {
                Kind::Value => format!("bytes:{}", hex::encode(bytes)),
                Kind::Local => format!("local:{}", bytes.len()),
                Kind::Buffer => {
                    fs::write(file(index), [bytes, vec![0; self.spare_bytes]].concat())?;
                    format!("inout:{0}:{0}", file(index).display())
                }
            });
        }
        let ended = run.output()?;
        let complaint = String::from_utf8_lossy(&ended.stderr);
        ensure!(ended.status.success(), "{}: {}: {}", self.kernel, ended.status, complaint.trim_end());
        for (index, expected) in &self.outputs {
            expected
                .judge(&fs::read(file(index))?)
                .with_context(|| format!("{}: argument {index}", self.kernel))?;
        }
        Ok(())
    }
}
