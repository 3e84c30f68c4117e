//! Compiles one module many times through the library, and prints the best time in milliseconds.
//!
//! `cargo run --release --example compile_time -- TARGET FILE`

#![allow(clippy::print_stdout)]

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};

use outrigger::Emit;

const ROUNDS: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [target, file] = &arguments[..] else { return Err("give a target and a file".into()) };
    let (bytes, mut best) = (fs::read(file)?, Duration::MAX);
    for _ in 0..ROUNDS {
        let start = Instant::now();
        outrigger::compile(file, bytes.clone(), target, Emit::Assembly)?;
        best = best.min(start.elapsed());
    }
    println!("{}", best.as_secs_f64() * 1e3);
    Ok(())
}
