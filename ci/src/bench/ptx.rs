//! PTX: how fast it is made, and what ptxas makes of it.

use std::collections::BTreeSet;

use anyhow::Result;
use regex_lite::Regex;

use super::report::{Goal, Table};
use super::speed::{self, Compilation};
use super::{Bench, latency};
use crate::corpus::piglit::{self, CHIP};
use crate::corpus::{hashcat, saxpy};
use crate::oracles::{Context, ptxas};

const CODE: Table = Table {
    title: "PTX after ptxas",
    columns: &[("Kernels", 0), ("Instructions over llc's", 3), ("Registers over llc's", 3)],
};

fn llc() -> String {
    format!("llc-22 -O2 -mcpu={CHIP}")
}

pub fn speed(bench: &mut Bench) -> Result<()> {
    let name = "hashcat for PTX";
    if bench.wants(name) {
        let job = Compilation {
            name,
            bitcode: &hashcat::bitcode(&piglit::nvptx_flags()?)?,
            flags: &format!("--cpu {CHIP}"),
            llc: &llc(),
            functions,
            has_goals: true,
        };
        speed::compare(bench, &job)?;
    }
    Ok(())
}

/// The names of the kernels and functions whose parameters are followed by a body, not by a semicolon.
fn functions(ptx: &[u8]) -> Result<BTreeSet<String>> {
    let definition = Regex::new(r"\.(?:entry|func)\s+(?:\([^)]*\)\s*)?([\w$]+)[^;{]*\{")?;
    Ok(definition.captures_iter(str::from_utf8(ptx)?).map(|found| found[1].to_owned()).collect())
}

pub fn latency(bench: &mut Bench) -> Result<()> {
    let name = "saxpy for PTX";
    if bench.wants(name) {
        let bitcode = saxpy::bitcode(&piglit::nvptx_flags()?, bench.scratch)?;
        latency::compare(bench, name, &bitcode, "ptx", &llc())?;
    }
    Ok(())
}

pub fn code(bench: &mut Bench) -> Result<()> {
    type Compare = fn(&Context) -> Result<ptxas::Means>;
    let suites: [(_, Compare, _); 2] =
        [("piglit", ptxas::piglit_means, 1.0), ("hashcat", ptxas::hashcat_means, 1.03)];
    let context = Context { outrigger: bench.outrigger, full: true, scratch: bench.scratch };
    for (name, compare, bound) in suites {
        if bench.wants(name) {
            let ptxas::Means { kernels, instructions, registers } = compare(&context)?;
            bench.report.row(&CODE, name, &[kernels as f64, instructions, registers]);
            for (what, ratio) in [("instructions", instructions), ("registers", registers)] {
                let what = format!("{name} for PTX: ptxas's {what} over llc's");
                bench.report.judge(&what, ratio, Goal::AtMost(bound));
            }
        }
    }
    Ok(())
}
