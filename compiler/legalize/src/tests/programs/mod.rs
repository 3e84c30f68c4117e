//! Whole functions before and after legalization. Each external one takes an `i64` and gives one.

mod chains;

use outrigger_ir::{Block, Body, Module, Op};

use super::{interpreter, machines};

const INPUTS: [i64; 14] = [
    0,
    1,
    2,
    3,
    5,
    23,
    31,
    -1,
    -2,
    0xffff_fffe,
    0x1_0000_0001,
    0x1_0000_0003,
    i64::MIN,
    0x1234_5678_9abc_def7,
];

fn results(module: &Module) -> Vec<(String, i64, u64)> {
    let mut interpreter = interpreter(module);
    let external = module.definitions().filter(|&function| !module.globals[function].linkage.is_local());
    let runs = external.flat_map(|function| INPUTS.map(|input| (function, input)));
    let run = |(function, input)| {
        let result = interpreter.call(function, &[input as u64]).unwrap_or_else(|error| panic!("{error}"));
        (module.name_of(function).to_string(), input, result[0])
    };
    runs.map(run).collect()
}

fn agree(text: &str) {
    for machine in machines::all() {
        let (expected, found) = (results(&machine.read(text)), results(&machine.compile(text).unwrap()));
        for (expected, found) in expected.iter().zip(&found) {
            assert_eq!(found, expected, "on {} ({})", machine.name, machine.layout);
        }
    }
}

#[test]
fn control() {
    agree(include_str!("control.ll"));
}

#[test]
fn values() {
    agree(include_str!("values.ll"));
}

#[test]
fn memory() {
    agree(include_str!("memory.ll"));
}

#[test]
fn a_static_alloca_stays_in_the_entry_block_that_a_loop_splits() {
    let module = machines::soft().compile(include_str!("memory.ll")).unwrap();
    let mut body = Body::default();
    module.load_body(module.find("allocas").unwrap(), &mut body).unwrap();
    let in_entry: Vec<_> =
        body.instructions(Block::ENTRY).iter().map(|&value| body[value].op).take(3).collect();
    assert_eq!(in_entry, [Op::Part, Op::Part, Op::Alloca]);
}
