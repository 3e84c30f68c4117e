//! The table that `run --profile` prints.

use crate::common;

/// Prints the functions with their counts of instructions, the busiest first.
pub fn print(mut functions: Vec<(String, u64)>) {
    if functions.is_empty() {
        return common::note("no instructions were counted by function");
    }
    functions.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    let total: u64 = functions.iter().map(|function| function.1).sum();
    common::note(&format!("{:>14} {:>7}  function", "instructions", "share"));
    for (name, count) in functions {
        let share = 100.0 * count as f64 / total as f64;
        common::note(&format!("{count:>14} {share:>6.1}%  {}", name.escape_debug()));
    }
}
