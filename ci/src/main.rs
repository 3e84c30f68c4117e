//! Tool set-up, outside checks and the benchmark.

fn main() {}
