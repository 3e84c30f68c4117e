//! One `[test]` of a program, as a launch on an OpenCL runtime or by `outrigger run --kernel`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::values::Values;
use super::{Section, setting};
use crate::corpus::opencl::{Kind, Launch};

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
    /// As a [`Launch`] has it.
    grid: [Vec<u64>; 3],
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
        let sizes = |key, default| {
            let sizes = setting(section, key).filter(|&it| it != "NULL").unwrap_or(default);
            sizes.split_whitespace().take(dimensions).map(str::parse).collect::<Result<_, _>>()
        };
        let grid = [sizes("global_size", "1 1 1")?, sizes("local_size", "")?, sizes("global_offset", "")?];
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
        Ok(Self { spare_bytes, kernel, grid, inputs, outputs })
    }

    /// An output that is no input starts blank.
    pub fn launch(&self) -> Launch<'_> {
        let blank = self.outputs.iter().map(|(&index, it)| (index, (it.kind, it.blank_memory())));
        let given = self.inputs.iter().map(|(&index, it)| (index, (it.kind, it.memory())));
        let arguments: BTreeMap<_, _> = blank.chain(given).collect();
        let arguments = arguments.into_iter().map(|(index, (kind, bytes))| (index, kind, bytes)).collect();
        Launch { kernel: &self.kernel, grid: &self.grid, arguments }
    }

    /// Judges the outputs, whose bytes after the launch `result` gives by their indices.
    pub fn judge(&self, result: impl Fn(u32) -> Result<Vec<u8>>) -> Result<()> {
        self.outputs.iter().try_for_each(|(&index, expected)| {
            expected.judge(&result(index)?).with_context(|| format!("{}: argument {index}", self.kernel))
        })
    }

    /// Adds the launch to `run`, which is `outrigger run` with a file and any flags, and judges what comes out.
    pub fn run(&self, mut run: Command, scratch: &Path) -> Result<()> {
        let folder = tempfile::tempdir_in(scratch)?;
        let file = |index: u32| folder.path().join(index.to_string());
        let in_file = |index, bytes: &[u8]| {
            fs::write(file(index), bytes).map(|()| format!("inout:{0}:{0}", file(index).display()))
        };
        run.args(["--kernel", &self.kernel]);
        for (flag, sizes) in ["global", "local", "offset"].iter().zip(&self.grid) {
            let sizes: Vec<_> = sizes.iter().map(u64::to_string).collect();
            run.args((!sizes.is_empty()).then(|| format!("--{flag}={}", sizes.join(","))));
        }
        for (index, kind, bytes) in self.launch().arguments {
            run.arg("--arg").arg(match kind {
                Kind::Value => format!("bytes:{}", hex::encode(bytes)),
                Kind::Local => format!("local:{}", bytes.len()),
                Kind::Buffer => in_file(index, &[bytes, vec![0; self.spare_bytes]].concat())?,
                Kind::Image { order, channel, size: [width, height] } => {
                    format!("image:{}:{}:{width}x{height}:{}", order.1, channel.1, in_file(index, &bytes)?)
                }
                Kind::Sampler { normalized, addressing, filter } => {
                    format!(
                        "sampler:{}:{}{}",
                        filter.1,
                        addressing.1,
                        if normalized { ":normalized" } else { "" }
                    )
                }
            });
        }
        let ended = run.output()?;
        let complaint = String::from_utf8_lossy(&ended.stderr);
        ensure!(ended.status.success(), "{}: {}: {}", self.kernel, ended.status, complaint.trim_end());
        self.judge(|index| Ok(fs::read(file(index))?))
    }
}
