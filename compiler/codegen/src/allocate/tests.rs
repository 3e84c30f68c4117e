//! Random functions on a machine with few registers, some of which survive some calls.

use outrigger_ir::analysis::{Dominators, Graph};
use outrigger_ir::{Block, Index, Span};

use super::{Allocated, Allocator, check};
use crate::machine::{
    BasicBlock, Binding, Edge, Function, Instruction, Kind, Register, RegisterFile, RegisterSet,
};

const FILE: RegisterFile = RegisterFile {
    allocatable: RegisterSet::of(&[1, 2, 3, 4, 5, 6, 7]),
    conventional: RegisterSet::of(&[1, 2]),
    short_lived: RegisterSet::of(&[3]),
    preserved: RegisterSet::EMPTY,
    scratch: Register(8),
};

/// A function with these edges, and no code yet.
fn skeleton(successors: Vec<Vec<Block>>) -> Function {
    let mut function = Function::default();
    function.clear();
    for targets in successors {
        let edges = Span::append(&mut function.code.targets, targets);
        function.code.blocks.push(BasicBlock { edges, ..BasicBlock::default() });
    }
    function
        .code
        .edges
        .resize(function.code.targets.len(), Edge { arguments: 0, flow: 1.0, measured: false });
    function
}

fn random_instruction(
    function: &mut Function,
    random: &mut fastrand::Rng,
    known: &mut Vec<Register>,
) -> Instruction {
    let [first, second, third] = [(); 3].map(|()| known[random.usize(..known.len())]);
    let result = function.add_variable();
    known.push(result);
    match random.u32(..10) {
        0 => Instruction::copy(result, first),
        1 => Instruction { kind: Kind::Tied, ..Instruction::new(0, result, [first, second, third]) },
        2 | 3 => {
            let bind = |variable, register| Binding { variable, register: Register(register) };
            let clobbers = if random.bool() { FILE.allocatable } else { RegisterSet::of(&[1, 2, 3, 4]) };
            let site = function.add_site(
                &[bind(first, 1), bind(second, 2), bind(third, 3)],
                &[bind(result, 1)],
                clobbers,
            );
            Instruction { kind: Kind::Site, ..Instruction::new(0, Register::NONE, []).with_immediate(site) }
        }
        _ => Instruction::new(0, result, [first, second]),
    }
}

/// Any graph, irreducible ones too, in which each use is dominated by its definition.
fn random_function(random: &mut fastrand::Rng) -> Function {
    let count = random.u32(2..10);
    let successors = |_| {
        let mut targets: Vec<_> = (0..random.u32(1..4)).map(|_| Block(random.u32(1..count))).collect();
        targets.sort();
        targets.dedup();
        targets
    };
    let mut function = skeleton((0..count).map(successors).collect());
    let (mut graph, mut dominators) = (Graph::default(), Dominators::default());
    graph.compute(&function.code);
    dominators.compute(&graph);
    let constants: Vec<_> =
        (0..3).map(|_| function.add_recipe(Instruction::new(0, Register::NONE, []))).collect();
    let mut at_end = vec![constants; count as usize];
    for &block in graph.order() {
        let mut known = at_end[dominators.parent(block).unwrap_or(block).index()].clone();
        let parameter_count = if block == Block::ENTRY { 0 } else { random.usize(..9) };
        let parameters: Vec<_> = (0..parameter_count).map(|_| function.add_variable()).collect();
        known.extend(&parameters);
        let code: Vec<_> =
            (0..random.u32(..8)).map(|_| random_instruction(&mut function, random, &mut known)).collect();
        function.code.blocks[block].parameters = Span::append(&mut function.variable_pool, parameters);
        function.code.blocks[block].instructions = Span::append(&mut function.code.instructions, code);
        at_end[block.index()] = known;
    }
    for &block in graph.order() {
        for edge in function.code.blocks[block].edges.range() {
            let (known, wanted) =
                (&at_end[block.index()], function.parameters(function.code.targets[edge]).len());
            let arguments = (0..wanted).map(|_| known[random.usize(..known.len())]);
            let arguments = Span::append(&mut function.variable_pool, arguments).start;
            function.code.edges[edge] = Edge { arguments, flow: 0.1 + random.f32(), measured: false };
        }
    }
    function
}

#[test]
fn random_functions_pass_the_checker() {
    let (mut allocator, mut allocated) = (Allocator::default(), Allocated::default());
    for seed in 0..1500 {
        let mut function = random_function(&mut fastrand::Rng::with_seed(seed));
        allocator.run(&mut function, &FILE, &mut allocated);
        assert_eq!(check(&function, &FILE, &allocated), Ok(()), "seed {seed}");
    }
}

/// Defines `count` values, runs through as many blocks, and then uses them all.
fn many_live_values(count: u32) -> Function {
    let mut function = skeleton((1..=count).map(|next| vec![Block(next)]).chain([vec![]]).collect());
    let values: Vec<_> = (0..count).map(|_| function.add_variable()).collect();
    let code = &mut function.code;
    let (definitions, uses) = (
        values.iter().map(|&value| Instruction::new(0, value, [])),
        values.iter().map(|&value| Instruction::new(0, Register::NONE, [value])),
    );
    code.blocks[Block::ENTRY].instructions = Span::append(&mut code.instructions, definitions);
    code.blocks[Block(count)].instructions = Span::append(&mut code.instructions, uses);
    function
}

#[test]
fn values_past_the_budget_of_live_sets_stay_in_memory() {
    let (mut allocator, mut allocated) = (Allocator::default(), Allocated::default());
    let mut function = many_live_values(420);
    allocator.run(&mut function, &FILE, &mut allocated);
    assert!(allocator.liveness.is_resident(Register(Register::FIRST_VARIABLE + 419)));
    assert_eq!(check(&function, &FILE, &allocated), Ok(()));
}

#[test]
fn the_checker_finds_any_wrong_register_or_slot() {
    let (mut function, mut allocated) = (many_live_values(12), Allocated::default());
    Allocator::default().run(&mut function, &FILE, &mut allocated);
    assert!(allocated.slots > 0);
    for position in 0..allocated.code.instructions.len() {
        let right = allocated.code.instructions[position];
        let other = |register: Register| Register(register.0 % 7 + 1);
        allocated.code.instructions[position] = match right.kind {
            Kind::Spill | Kind::Reload => right.with_immediate(right.immediate + 100),
            _ if right.result.is_physical() => Instruction { result: other(right.result), ..right },
            _ => {
                Instruction { operands: [other(right.operands[0]), Register::NONE, Register::NONE], ..right }
            }
        };
        assert!(check(&function, &FILE, &allocated).is_err(), "{right:?}");
        allocated.code.instructions[position] = right;
    }
}
