//! NVVM's intrinsics: from a name to the PTX that does its work.

mod image;
mod matrix;
mod table;
mod template;

use outrigger_ir::kernel::Builtin;
use outrigger_ir::{FunctionType, Module, Result, error};

pub(crate) use self::template::{Piece, Template};
use crate::chip::{self, Chip, Since};

pub(crate) const PREFIX: &str = "llvm.nvvm.";

const READ_ONLY_LOADS: &str = "{ldg,ldu}.global.{i,f,p}*";

/// What a call of an intrinsic becomes.
#[derive(Clone, Debug)]
pub(crate) enum Intrinsic {
    Template(Template, Since),
    /// A load of global memory that nothing writes while the kernel runs.
    ReadOnlyLoad,
    /// `addrspacecast`, by its name before LLVM 20.
    Cast,
    /// The handle of the texture, surface or sampler that its last argument names.
    Handle,
    /// A built-in that asks where a thread or a pointer is.
    Query(Builtin),
}

/// The intrinsic whose name is `name` after [`PREFIX`], if it is declared with the right type.
pub(crate) fn find(module: &Module, name: &str, signature: &FunctionType) -> Result<Intrinsic> {
    let takes_pointer = signature.parameters.first().is_some_and(|ty| ty.is_pointer());
    let special = if matches(READ_ONLY_LOADS, name, &mut Vec::new()) {
        let is_loadable = !signature.result.is_compound() && module.types.is_sized(signature.result);
        Some(Some(Intrinsic::ReadOnlyLoad).filter(|_| takes_pointer && is_loadable))
    } else if name.starts_with("ptr.") && name.contains(".to.") {
        Some(Some(Intrinsic::Cast).filter(|_| takes_pointer && signature.result.is_pointer()))
    } else if matches("texsurf.handle{,.internal}*", name, &mut Vec::new()) {
        let fits = signature.result == outrigger_ir::Type::I64 && !signature.parameters.is_empty();
        Some(Some(Intrinsic::Handle).filter(|_| fits))
    } else {
        None
    };
    let intrinsic = match special {
        Some(special) => special,
        None => {
            let (text, since) =
                from_table(name).or_else(|| matrix::find(module, name, signature)).ok_or_else(|| {
                    error!("the target has no intrinsic @{PREFIX}{name}").with_help("write it as inline PTX")
                })?;
            Template::new(module, &text, signature).map(|template| Intrinsic::Template(template, since))
        }
    };
    intrinsic.ok_or_else(|| error!("@{PREFIX}{name} is declared with a type that it can't have"))
}

/// Whether a whole name is that of an [`Intrinsic::ReadOnlyLoad`].
pub(crate) fn is_read_only_load(name: &[u8]) -> bool {
    let name = name.strip_prefix(PREFIX.as_bytes()).map(String::from_utf8_lossy);
    name.is_some_and(|name| matches(READ_ONLY_LOADS, &name, &mut Vec::new()))
}

/// The intrinsic that reads one of LLVM's portable counters, given the base name of that.
pub(crate) fn counter(name: &str) -> Option<&'static str> {
    match name {
        "readcyclecounter" => Some("read.ptx.sreg.clock64"),
        "readsteadycounter" => Some("read.ptx.sreg.globaltimer"),
        _ => None,
    }
}

/// Refuses an intrinsic that only some special chips have, unless `chip` is one.
pub(crate) fn vet_chip(name: &str, chip: Chip) -> Result<()> {
    let Some(&(_, chips)) = table::EXCLUSIVE.iter().find(|entry| name.starts_with(entry.0)) else {
        return Ok(());
    };
    let able: Vec<_> = chip::NAMES.iter().copied().filter(|it| matches(chips, it, &mut Vec::new())).collect();
    if able.contains(&chip.name) {
        return Ok(());
    }
    Err(error!("{} lacks @{PREFIX}{name}", chip.name)
        .with_help(format!("it needs --cpu {}", able.join(" or "))))
}

/// Whether the module's textures are apart from their samplers, if it reads any.
pub(crate) fn has_separate_samplers(module: &Module) -> Option<bool> {
    let names =
        module.globals.keys().filter_map(|global| module.name_of(global).strip_prefix(PREFIX.as_bytes()));
    let mut reads = names.filter_map(|name| name.strip_prefix(b"tex.").or(name.strip_prefix(b"tld4.")));
    reads.next().map(|name| !name.starts_with(b"unified."))
}

fn from_table(name: &str) -> Option<(String, Since)> {
    let mut choices = Vec::new();
    let row = table::ROWS.iter().find(|row| matches(row.names, name, &mut choices))?;
    let mut parts = row.text.split('$');
    let mut text = parts.next()?.to_owned();
    for part in parts {
        text = text + choices.get(part[..1].parse::<usize>().ok()?)? + &part[1..];
    }
    if let Some(instruction) = text.strip_suffix(" <..>") {
        text = format!("{instruction} {}", image::operands(instruction, name.contains(".unified."))?);
    }
    Some((text, row.since))
}

/// Whether `name` fits a pattern of the table. If so, its choices have been added to `choices`.
fn matches(pattern: &'static str, name: &str, choices: &mut Vec<&'static str>) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else {
        return match pattern.strip_suffix('*') {
            Some(start) => {
                name.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            }
            None => name == pattern,
        };
    };
    let Some((name, (options, rest))) = name.strip_prefix(start).zip(rest.split_once('}')) else {
        return false;
    };
    options.split(',').any(|option| {
        let (spelling, meaning) = option.split_once('=').unwrap_or((option, option));
        choices.push(meaning);
        let fits = name.strip_prefix(spelling).is_some_and(|name| matches(rest, name, choices));
        choices.truncate(choices.len() - usize::from(!fits));
        fits
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every name that a pattern stands for.
    fn names(pattern: &str) -> Vec<String> {
        let Some((start, rest)) = pattern.split_once('{') else { return vec![pattern.replace('*', "")] };
        let (options, rest) = rest.split_once('}').unwrap();
        let spellings = options.split(',').map(|option| option.split('=').next().unwrap());
        spellings.flat_map(|it| names(rest).into_iter().map(move |end| format!("{start}{it}{end}"))).collect()
    }

    #[test]
    fn every_name_of_the_table_has_one_row_and_a_template_that_parses() {
        for row in table::ROWS {
            for name in names(row.names) {
                let rows = table::ROWS.iter().filter(|row| matches(row.names, &name, &mut Vec::new()));
                assert_eq!(rows.count(), 1, "{name}");
                let (text, _) = from_table(&name).expect(&name);
                assert!(Template::parse(&text).is_some(), "{name}: {text}");
            }
        }
    }

    #[test]
    fn choices_fill_the_text() {
        let text = |name| from_table(name).map(|found| found.0);
        assert_eq!(text("f2ull.rz.ftz").as_deref(), Some("cvt.rzi.ftz.u64.f32 <=l>, <f>"));
        assert_eq!(text("atomic.load.inc.32.p3").as_deref(), Some("atom<@0>.inc.u32 <=r>, [<a>], <r>"));
        assert_eq!(text("atomic.load.inc.321"), None);
    }
}
