//! The real programs: a library from a crate, with a driver of our own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::{CLANG, NATIVE, crate_sources, newlib, own};
use crate::cache;
use crate::tools::{Outrigger, Run, expect_same, files, stem, tool};

/// How to build one program. Its driver is `ci/programs/NAME.c`.
#[derive(Hash)]
pub struct Recipe {
    pub name: &'static str,
    package: (&'static str, &'static str),
    /// Where the library's C files stand in the crate.
    folder: &'static str,
    /// How the names of the C files to leave out begin.
    without: &'static [&'static str],
    flags: &'static str,
    /// The file in `ci/programs` that is its standard input.
    input: Option<&'static str>,
    /// Whether it needs a whole C library.
    newlib: bool,
}

pub const SQLITE: Recipe = Recipe {
    name: "sqlite",
    package: ("libsqlite3-sys", "0.41.0"),
    folder: "sqlite3",
    without: &["wasm"],
    flags: "-DSQLITE_OS_OTHER=1 -DSQLITE_THREADSAFE=0",
    input: None,
    newlib: false,
};

pub const ZLIB: Recipe = Recipe {
    name: "zlib",
    package: ("libz-sys", "1.1.33"),
    folder: "src/zlib",
    without: &["gz"],
    flags: "",
    input: None,
    newlib: false,
};

pub const LUA: Recipe = Recipe {
    name: "lua",
    package: ("lua-src", "551.1.1"),
    folder: "lua-5.4.9",
    without: &[],
    // Lua otherwise seeds its hashes with addresses, which would blur the count of instructions.
    flags: "-Dluai_makeseed(L)=0",
    input: Some("script.lua"),
    newlib: true,
};

const BZIP2: Recipe = Recipe {
    name: "bzip2",
    package: ("bzip2-sys", "0.1.13"),
    folder: "bzip2-1.0.8",
    without: &["bzip2", "dlltest", "mk251", "spewG", "unzcrash"],
    flags: "-DBZ_NO_STDIO",
    input: None,
    newlib: false,
};

const LZ4: Recipe = Recipe {
    name: "lz4",
    package: ("lz4-sys", "1.11.1"),
    folder: "liblz4/lib",
    without: &["lz4file"],
    flags: "",
    input: None,
    newlib: false,
};

const EXPAT: Recipe = Recipe {
    name: "expat",
    package: ("expat-sys", "2.1.6"),
    folder: "expat/lib",
    without: &["xmltok_"],
    flags: "-DHAVE_MEMMOVE -DXML_NS -DXML_DTD -DXML_CONTEXT_BYTES=1024",
    input: None,
    newlib: false,
};

const PCRE2: Recipe = Recipe {
    name: "pcre2",
    package: ("pcre2-sys", "0.2.10"),
    folder: "upstream/src",
    without: &["pcre2_jit_m", "pcre2_ucptables"],
    flags: "-I../include -DHAVE_CONFIG_H -DHAVE_MEMMOVE -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE",
    input: None,
    newlib: false,
};

const MONOCYPHER: Recipe = Recipe {
    name: "monocypher",
    package: ("monocypher-sys", "4.0.2"),
    folder: "Monocypher/src",
    without: &[],
    flags: "",
    input: None,
    newlib: false,
};

const GSM: Recipe = Recipe {
    name: "gsm",
    package: ("gsm-sys", "0.0.2"),
    folder: "libgsm/src",
    without: &["toast", "gsm_print"],
    flags: "-I../inc -DSASR -DNDEBUG",
    input: None,
    newlib: false,
};

/// Without GIF, whose frame of over 32 KiB llc miscompiles.
const STB_IMAGE: Recipe = Recipe {
    name: "stb-image",
    package: ("stb-sys", "0.6.0"),
    folder: "src",
    without: &["stb_dxt", "stb_easy", "stb_image_resize", "stb_perlin", "stb_rect", "stb_truetype"],
    flags: "-DSTBI_NO_GIF -DSTBI_NO_SIMD -DSTBI_NO_THREAD_LOCALS -DSTBI_WRITE_NO_STDIO -DNDEBUG -include stdio.h",
    input: None,
    newlib: false,
};

/// The programs that have a check each.
pub const MAIN: [&Recipe; 3] = [&SQLITE, &ZLIB, &LUA];

/// Programs of other kinds, the quickest to prepare first.
pub const FURTHER: [&Recipe; 7] = [&GSM, &MONOCYPHER, &BZIP2, &STB_IMAGE, &EXPAT, &LZ4, &PCRE2];

pub fn all() -> impl Iterator<Item = &'static Recipe> {
    MAIN.into_iter().chain(FURTHER)
}

/// A program as IR. Each module is bitcode, with its text beside it as `.ll`.
pub struct Program {
    recipe: &'static Recipe,
    clang: &'static str,
    pub library: PathBuf,
    pub driver: PathBuf,
    /// What it prints when built natively.
    expected: String,
}

impl Recipe {
    /// The program for Lanai.
    pub fn prepare(&'static self) -> Result<Program> {
        self.prepare_with(CLANG)
    }

    /// The program as this call of clang makes it.
    pub fn prepare_with(&'static self, clang: &'static str) -> Result<Program> {
        let name = self.name;
        let folder = crate_sources(self.package.0, self.package.1)?.join(self.folder);
        let mut sources = files(&folder, "c")?;
        sources.retain(|source| !self.without.iter().any(|prefix| stem(source).starts_with(prefix)));
        let compile = |compiler: &str, source: &Path, output: PathBuf| {
            let mut command = tool(&format!("{compiler} {} -c", self.flags));
            command
                .current_dir(&folder)
                .arg("-I")
                .arg(&folder)
                .arg(source)
                .arg("-o")
                .arg(&output)
                .run()
                .map(|_| output)
        };
        let compile_all = |compiler: &str, out: &Path| -> Result<Vec<_>> {
            let object = |source| out.join(format!("{}.o", stem(source)));
            sources.par_iter().map(|source| compile(compiler, source, object(source))).collect()
        };
        let to_bitcode = format!("{clang} -emit-llvm");
        let (library_file, driver_file) = (format!("{name}.bc"), format!("{name}-driver.bc"));

        let library = cache::entry(&format!("{name}/library"), (self, clang), |out| {
            tool("llvm-link-22 -o")
                .arg(out.join(&library_file))
                .args(compile_all(&to_bitcode, out)?)
                .run()?;
            tool("llvm-dis-22").arg(out.join(&library_file)).run().map(drop)
        })?;
        let native = cache::entry(&format!("{name}/native"), (self, NATIVE), |out| {
            compile_all(NATIVE, out).map(drop)
        })?;

        let source = own(&format!("{name}.c"));
        let texts =
            (fs::read(&source)?, fs::read(own("sample.h"))?, self.input.map(own).map(fs::read).transpose()?);
        let driver = cache::entry(&format!("{name}/driver"), (self, clang, NATIVE, texts), |out| {
            tool("llvm-dis-22").arg(compile(&to_bitcode, &source, out.join(&driver_file))?).run()?;
            let (object, program) = (compile(NATIVE, &source, out.join("native.o"))?, out.join("native"));
            tool(NATIVE).arg(object).args(files(&native, "o")?).args(["-lm", "-o"]).arg(&program).run()?;
            Ok(fs::write(out.join("expected"), Command::new(program).stdin(self.stdin()?).run()?)?)
        })?;
        let expected = fs::read_to_string(driver.join("expected"))?;
        Ok(Program {
            recipe: self,
            clang,
            library: library.join(library_file),
            driver: driver.join(driver_file),
            expected,
        })
    }

    /// The standard input of a run.
    fn stdin(&self) -> Result<Stdio> {
        Ok(match self.input {
            Some(name) => fs::File::open(own(name))?.into(),
            None => Stdio::null(),
        })
    }
}

impl Program {
    /// The archives that it needs beside the runtime, built by us in `folder`.
    pub fn archives(&self, outrigger: &Outrigger, folder: &Path) -> Result<Vec<PathBuf>> {
        self.recipe.newlib.then(|| newlib::archive(outrigger, self.clang, folder)).into_iter().collect()
    }

    /// Runs the program by `run`, checks what it prints, and gives what it wrote to standard error.
    pub fn expect_output(&self, run: &mut Command) -> Result<String> {
        let printed = run.stdin(self.recipe.stdin()?).streams()?;
        expect_same(&self.expected, &printed.stdout).with_context(|| format!("{run:?}"))?;
        Ok(printed.stderr)
    }

    /// Runs the program as `files` make it, checks what it prints, and gives the instructions that it took.
    pub fn check(&self, outrigger: &Outrigger, flags: &str, files: &[PathBuf]) -> Result<u64> {
        let mut run = outrigger.simulate(&format!("--stats {flags}"));
        let stats = self.expect_output(run.args(files))?;
        instructions(&stats).with_context(|| format!("{run:?} wrote {stats:?} for its count of instructions"))
    }
}

/// The count in what `outrigger run --stats` writes.
pub fn instructions(stats: &str) -> Option<u64> {
    stats.trim_end().strip_prefix("instructions: ")?.parse().ok()
}
