//! `run --profile`.

use crate::Folder;

const PROGRAM: &str = "
define internal i32 @step(i32 %n) {
  %next = add i32 %n, 1
  ret i32 %next
}
define i32 @idle() {
  ret i32 0
}
define i32 @main() {
  br label %loop
loop:
  %n = phi i32 [0, %0], [%next, %loop]
  %next = call i32 @step(i32 %n)
  %more = icmp ult i32 %next, 1000
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}";

/// The rows of the table, and the line after it.
fn profile(line: &str) -> (Vec<(String, u64)>, String) {
    let folder = Folder::new();
    folder.write("loop.ll", PROGRAM);
    folder.write("sum.ll", include_str!("../../../examples/sum.ll"));
    let told = folder.run(&format!("outrigger run --profile --stats {line}")).stderr;
    let row = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [count, _, name] => Some((name.to_owned(), count.parse().ok()?)),
        _ => None,
    };
    let rows: Vec<_> = told.lines().skip(1).map_while(row).collect();
    assert!(rows.is_sorted_by(|a, b| a.1 >= b.1), "{told}");
    let last = told.lines().nth(1 + rows.len()).expect(&told).to_owned();
    (rows, last)
}

/// The rows of a table that has to add up to the count of `--stats`.
fn complete(line: &str) -> Vec<(String, u64)> {
    let (rows, stats) = profile(line);
    assert_eq!(stats, format!("instructions: {}", rows.iter().map(|row| row.1).sum::<u64>()));
    rows
}

#[test]
fn the_interpreter_counts_programs_and_kernels() {
    assert_eq!(complete("--interpret loop.ll")[1..], [("step".to_owned(), 2000)]);
    assert_eq!(complete("sum.ll --kernel sum --global 100 --local 20 --arg out:total:4")[0].0, "sum");
}

#[test]
#[cfg(feature = "lanai")]
fn the_simulator_counts_each_function() {
    let rows = complete("--target lanai loop.ll");
    let count = |name: &str| rows.iter().find(|row| row.0 == name).map(|row| row.1);
    assert!(count("step").is_some_and(|count| count % 1000 == 0) && count("idle").is_none(), "{rows:?}");
    assert_eq!(rows[0].0, "main");
    assert!(complete("primes.ll -- 50").len() > 3);
}

#[test]
fn a_run_that_is_cut_short_has_a_profile() {
    let (rows, error) = profile("--interpret --max-steps 500 loop.ll");
    assert!(rows.len() == 2 && error.contains("limit"), "{rows:?} {error}");
}
