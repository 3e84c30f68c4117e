//! `cargo ci grammar`: turns Khronos's description of SPIR-V into the tables that are committed.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::cache;
use crate::tools::{Run, root, tool};

/// The release of Khronos's headers that the `spirv` crate follows.
const RELEASE: &str = "1.4.341.0";

const GENERATED: &str = "targets/spirv/src/grammar/generated.rs";

/// The sets of extended instructions, by the names that import them.
const SETS: &[(&str, &str)] = &[
    ("OpenCL.std", "opencl.std.100"),
    ("OpenCL.DebugInfo.100", "opencl.debuginfo.100"),
    ("NonSemantic.Shader.DebugInfo.100", "nonsemantic.shader.debuginfo.100"),
    ("GLSL.std.450", "glsl.std.450"),
];

const PREAMBLE: &str = "use spirv::Capability as C;

use self::Kind::*;
use super::Operand::{Any, One, Optional};
use super::{Category, Entry, Needs, Operand, Table};
use crate::module::Version;

const fn entry(name: &'static str, number: u32, needs: u16, operands: &'static [Operand]) -> Entry {
    Entry { name, number, operands, needs }
}

const TYPE: Operand = One(IdResultType);
const RESULT: Operand = One(IdResult);
const ID: Operand = One(IdRef);
";

#[derive(Deserialize)]
struct Grammar {
    instructions: Vec<Entry>,
    #[serde(default)]
    operand_kinds: Vec<Kind>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Kind {
    kind: String,
    category: String,
    enumerants: Vec<Entry>,
    bases: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    #[serde(alias = "opname", alias = "enumerant")]
    name: String,
    aliases: Vec<String>,
    /// A number, or for a mask a string in hexadecimal.
    #[serde(alias = "opcode")]
    value: serde_json::Value,
    #[serde(alias = "parameters")]
    operands: Vec<Operand>,
    version: Option<String>,
    capabilities: Vec<String>,
    extensions: Vec<String>,
}

impl Entry {
    fn kinds(&self) -> impl Iterator<Item = String> {
        self.operands.iter().map(|operand| operand.kind.clone())
    }
}

#[derive(Deserialize)]
struct Operand {
    kind: String,
    quantifier: Option<String>,
}

/// Writes the tables, or with `check` only compares them.
pub fn generate(check: bool) -> Result<()> {
    let headers = cache::entry("tools/spirv-headers", RELEASE, |out| {
        let mut create = tool("micromamba create --quiet --yes --no-deps --channel conda-forge --prefix");
        create.arg(out.join("files")).arg(format!("spirv-headers={RELEASE}")).run().map(drop)
    })?;
    let text = tables(&headers.join("files/include/spirv/unified1"))?;
    let path = root().join(GENERATED);
    if check {
        ensure!(fs::read_to_string(path)? == text, "{GENERATED} is not current; run `cargo ci grammar`");
        return Ok(());
    }
    Ok(fs::write(path, text)?)
}

fn tables(folder: &Path) -> Result<String> {
    let read = |name: &str| -> Result<Grammar> {
        Ok(serde_json::from_slice(&fs::read(folder.join(format!("{name}.grammar.json")))?)?)
    };
    let mut tables = Tables::default();
    let core = read("spirv.core")?;
    let mut kinds = core.operand_kinds;
    tables.add("pub(super) static INSTRUCTIONS", &core.instructions, "Op")?;
    let (mut sets, mut named) = (String::new(), HashSet::new());
    for (name, file) in SETS {
        let (set, table) = (read(&format!("extinst.{file}"))?, name.to_uppercase().replace('.', "_"));
        tables.add(&format!("pub(super) static {table}"), &set.instructions, "")?;
        writeln!(sets, "    ({name:?}, {table}),")?;
        let used: HashSet<_> = set.instructions.iter().flat_map(Entry::kinds).collect();
        kinds.extend(set.operand_kinds.into_iter().filter(|kind| used.contains(&kind.kind)));
        named.extend(used);
    }
    // The other kinds name the values of constants, which operands only refer to.
    let enumerants = kinds.iter().flat_map(|kind| &kind.enumerants);
    named.extend(core.instructions.iter().chain(enumerants).flat_map(Entry::kinds));
    kinds.retain(|kind| named.contains(&kind.kind));
    let (mut variants, mut categories) = (String::new(), String::new());
    for Kind { kind, category, enumerants, bases } in &kinds {
        let table = format!("{}_NAMES", kind.to_uppercase());
        let category = match category.as_str() {
            "BitEnum" => format!("Mask(Table({table}))"),
            "ValueEnum" => format!("Value(Table({table}))"),
            "Composite" => format!("Pair({})", bases.join(", ")),
            _ => category.clone(),
        };
        if !enumerants.is_empty() {
            tables.add(&format!("static {table}"), enumerants, "")?;
        }
        writeln!(variants, "    {kind},")?;
        writeln!(categories, "            {kind} => Category::{category},")?;
    }
    let (needs, text) = (tables.needs.concat(), tables.text);
    Ok(format!(
        "//! Written by `cargo ci grammar` from release {RELEASE} of Khronos's SPIR-V headers. Don't edit.

{PREAMBLE}
/// What an operand stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {{
{variants}}}

impl Kind {{
    pub fn category(self) -> Category {{
        match self {{
{categories}        }}
    }}
}}

pub(super) static SETS: &[(&str, &[Entry])] = &[
{sets}];
{text}
pub(super) static NEEDS: &[Needs] = &[
{needs}];
"
    ))
}

#[derive(Default)]
struct Tables {
    text: String,
    /// The line of each distinct requirement, which entries refer to by its index.
    needs: Vec<String>,
}

impl Tables {
    /// Adds a table of `entries`, whose names lose `prefix`.
    fn add(&mut self, declaration: &str, entries: &[Entry], prefix: &str) -> Result<()> {
        let mut rows = Vec::new();
        for entry in entries {
            let number = match entry.value.as_str() {
                Some(text) if let Some(digits) = text.strip_prefix("0x") => u64::from_str_radix(digits, 16)?,
                Some(text) => text.parse()?,
                None => entry.value.as_u64().context("an entry has no number")?,
            };
            let needs = self.needs_of(entry);
            let operands = entry.operands.iter().map(operand).collect::<Vec<_>>().join(", ");
            for name in [&entry.name].into_iter().chain(&entry.aliases) {
                let name = name.strip_prefix(prefix).unwrap_or(name);
                rows.push((number, format!("    entry({name:?}, {number}, {needs}, &[{operands}]),\n")));
            }
        }
        rows.sort_by_key(|row| row.0);
        let rows: String = rows.into_iter().map(|row| row.1).collect();
        Ok(writeln!(self.text, "\n{declaration}: &[Entry] = &[\n{rows}];")?)
    }

    fn needs_of(&mut self, entry: &Entry) -> usize {
        let minor = entry.version.as_deref().unwrap_or("1.0").strip_prefix("1.");
        let version = minor.map_or("None".into(), |minor| format!("Some(Version({minor}))"));
        let capabilities: Vec<_> = entry.capabilities.iter().map(|name| format!("C::{name}")).collect();
        let (capabilities, extensions) = (capabilities.join(", "), &entry.extensions);
        let line = format!(
            "    Needs {{ version: {version}, capabilities: &[{capabilities}], extensions: &{extensions:?} }},\n"
        );
        self.needs.iter().position(|known| *known == line).unwrap_or_else(|| {
            self.needs.push(line);
            self.needs.len() - 1
        })
    }
}

fn operand(Operand { kind, quantifier }: &Operand) -> String {
    match (quantifier.as_deref(), kind.as_str()) {
        (None, "IdResultType") => "TYPE".into(),
        (None, "IdResult") => "RESULT".into(),
        (None, "IdRef") => "ID".into(),
        (None, _) => format!("One({kind})"),
        (Some("?"), _) => format!("Optional({kind})"),
        (Some(_), _) => format!("Any({kind})"),
    }
}
