//! The simulator, on programs in assembly.

use std::io;

use outrigger_codegen::assembly::assemble;
use outrigger_codegen::link::{Linker, Options};

use super::*;
use crate::isa::{Instruction, Isa};

/// Follows each program: exits with `rv`, in four instructions. `r31` is the device.
const EXIT: &str = ".text; exit: mov 0xffff0000, %r31; st %rv, 0[%r31]; mov 1, %r3; st %r3, 12[%r31]";

fn executable(source: &str) -> Object {
    let object = assemble(&Isa, format!(".globl _start; _start: {source}\n{EXIT}").as_bytes());
    let mut linker = Linker::new(&Isa);
    linker.add_object("test.o", object.unwrap_or_else(|error| panic!("{error}"))).unwrap();
    linker.link(&Options::new(PROGRAM_ADDRESSES), &mut |_| Ok(Vec::new())).unwrap()
}

/// The outcome, with standard output and standard error.
fn run_with(source: &str, set: impl Fn(&mut RunOptions<'_>)) -> (Result<Outcome>, [String; 2]) {
    let (mut stdin, mut stdout, mut stderr) = (&b"input"[..], Vec::new(), Vec::new());
    let mut options = RunOptions::new(&mut stdin, &mut stdout, &mut stderr);
    options.max_steps = Some(100_000_000);
    set(&mut options);
    (run(&executable(source), options), [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap()))
}

/// Tracing takes the slow path for every instruction, so this checks both.
fn status(source: &str) -> i32 {
    let [fast, slow] =
        [false, true].map(|trace| run_with(source, |options| options.trace = trace).0.unwrap());
    assert_eq!(fast, slow, "{source}");
    fast.status
}

#[test]
fn instructions_do_what_the_manual_says() {
    let cases = [
        ("mov 5, %r0; mov 5, %r1; add %r0, %r1, %rv", -1),
        ("nop; add %pc, 4, %rv", 0x1008),
        ("and %r1, 0x1234ffff, %rv", 0x1234_ffff),
        ("mov -16, %r3; sha %r3, -2, %rv", -4),
        ("mov -16, %r3; mov -28, %r9; sh %r3, %r9, %rv", 15),
        ("add.f %r1, 1, %r0; addc %r0, 6, %rv", 7),
        ("sub.f %r0, 1, %r0; subb %r0, 6, %rv", -7),
        ("sh.f %r1, 1, %r0; suge %rv", 1),
        ("mov 7, %rv; sub.f %r0, 0, %r0; add.f.ne %r1, %r1, %rv; sel.eq %rv, %r0, %rv", 7),
        ("leadz %r0, %r3; popc %r1, %r9; add %r3, %r9, %r3; trailz %r3, %rv", 6),
        ("mov 0x1280, %r3; st %r3, [--%sp]; ld.b 3[%sp], %rv", -128),
        ("mov 0x1280, %r3; st %r3, [--%sp]; uld.h 3[%sp], %rv", 0x1280),
        ("mov v, %r3; uld.b [%r3++], %r9; uld.b [++%r3], %rv; add %r9, %rv, %rv; .data; v: .byte 1, 2, 4", 5),
    ];
    for (source, expected) in cases {
        assert_eq!(status(source), expected, "{source}");
    }
}

#[test]
fn conditions_compare_the_operands_of_a_subtraction() {
    let values = [0, 1, -1, i32::MIN, i32::MAX];
    for (a, b) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
        let (x, y, (difference, overflow)) = (a as u32, b as u32, a.overflowing_sub(b));
        let expected = [true, x > y, x < y, a != b, !overflow, difference >= 0, a >= b, a > b];
        let (_, flags) = alu::subtract(x, y);
        let found = crate::isa::Condition::ALL.iter().map(|&condition| alu::Test::of(condition).holds(flags));
        assert!(found.eq(expected.into_iter().flat_map(|holds| [holds, !holds])), "{a} {b}");
    }
}

#[test]
fn delay_slots_run_after_a_jump() {
    let slots = "add %rv, 1, %rv; add %rv, 2, %rv; add %rv, 4, %rv";
    let jumps = [
        ("bt exit", 1),
        ("bf exit", 7),
        ("mov exit, %r3; mov %r3, %pc", 1),
        ("mov exit, %r3; add.eq %r3, %r0, %pc", 7),
        ("mov exit, %r3; st %r3, [--%sp]; ld 0[%sp], %pc", 3),
        ("mov exit, %pc", 3),
        // The second jump's slot is the first one's target.
        ("bt 1f; bt exit; nop; 1:", 1),
    ];
    for (jump, expected) in jumps {
        assert_eq!(status(&format!("{jump}; {slots}")), expected, "{jump}");
    }
}

#[test]
fn a_program_may_write_code_and_run_it() {
    let source = "ld [2f], %r3; st %r3, [1f]; bt 1f; nop; 2: mov 42, %rv; .data; 1: mov 1, %rv; bt exit; nop";
    assert_eq!(status(source), 42);
}

#[test]
fn the_device_reaches_the_streams_and_the_arguments() {
    let call =
        |number, stream| format!("mov {stream}, %r3; st %r3, 0[%r31]; mov {number}, %r3; st %r3, 12[%r31]");
    let source = format!(
        "mov 0xffff0000, %r31; st %r18, 4[%r31]; mov 3, %r3; st %r3, 8[%r31]; {}; {}
        ld 4[%r7], %r3; st %r3, 4[%r31]; {}; {}; ld 0[%r31], %rv; sub %r6, %rv, %rv",
        call(3, 0),
        call(2, 1),
        call(2, 2),
        call(2, 7)
    );
    let (outcome, streams) =
        run_with(&source, |options| options.arguments = vec!["name".into(), "abc".into()]);
    assert_eq!((outcome.unwrap().status, streams), (3, ["inp".into(), "abc".into()]));
}

const CALL: &str = "add %pc, 16, %rca; st %rca, [--%sp]";

#[test]
fn faults_name_their_cause_and_place() {
    let frame = "st %fp, [--%sp]; add %sp, 8, %fp";
    let cases = [
        ("nop; ld 8[%r0], %r3", "read from a null pointer (address 0x8) at pc 0x1004\n  --> in _start+0x4"),
        ("bt exit; st %r3, 0[%r1]", "write to the unmapped address 0xffffffff at pc 0x1004"),
        ("st %r3, [exit]", "write to the read-only address 0x1004, in `exit`, at pc 0x1000"),
        ("mov %r0, %pc; nop", "jump to the unmapped address 0x0 at pc 0x1004"),
        (".long 0xd0000000", "bad instruction 0xd0000000 at pc 0x1000"),
        ("st %r0, [4]", "trap at pc 0x1000"),
        ("1: sub %sp, 0x4000, %sp; bt 1b; st %r0, 0[%sp]", "stack overflow"),
        (
            "mov 0xffff0000, %r31; mov 2, %r3; st %r3, 0[%r31]; st %r1, 8[%r31]; st %r3, 12[%r31]",
            "read from a null",
        ),
        (
            &format!(
                "{CALL}; bt f; nop; f: {frame}; {CALL}; bt g; nop; g: mov 0xffff0000, %r31; mov 4, %r3; st %r3, 12[%r31]"
            ),
            "abort at pc 0x1030\n  --> in g+0x8\n  help: called from `f`, from `_start`",
        ),
        // The frame is made on one way only, and a jump that follows a call is none itself.
        (
            &format!(
                "{CALL}; bt f; nop; f: sub.f %r0, 0, %r0; bne 1f; nop; sub %sp, 12, %sp
                add %pc, 12, %rca; bt h; st %rca, [--%sp]; bt 2f; nop; 1: st %r0, [4]; 2: {CALL}; bt g; nop
                h: ld [%sp++], %pc; nop; nop; g: st %r0, [4]"
            ),
            "trap at pc 0x1054\n  --> in g+0x0\n  help: called from `f`, from `_start`",
        ),
    ];
    for (source, start) in cases {
        let error = run_with(source, |_| ()).0.unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn the_count_and_the_step_limit_are_exact() {
    let source = "mov 50000, %r3; 1: sub.f %r3, 1, %r3; bne 1b; nop";
    let limited = |limit| run_with(source, |options| options.max_steps = Some(limit)).0;
    assert_eq!(limited(150_005).unwrap().instructions, Some(150_005));
    assert!(limited(150_004).unwrap_err().message().starts_with("step limit of 150004"));
}

#[test]
fn a_helper_can_count_as_a_flat_number() {
    let back = "ld 0[%sp], %pc; add %sp, 4, %sp; nop";
    let source = format!(
        "{CALL}; bt __divsi3; nop; bt exit; nop; __divsi3: {CALL}; bt __mulsi3; nop; {back}; __mulsi3: {back}"
    );
    let count = |cost| run_with(&source, |options| options.helper_cost = cost).0.unwrap().instructions;
    assert_eq!((count(None), count(Some(40))), (Some(20), Some(50)));
}

#[test]
fn the_trace_shows_instructions_and_their_results() {
    let (_, [_, trace]) = run_with("mov 7, %rv", |options| options.trace = true);
    assert!(trace.starts_with("_start:\n  0x1000\tmov\t0x7, %rv\t! rv = 0x7\nexit:\n"), "{trace}");
}

/// Any instruction, on few registers so that they meet, and with addresses near the program.
fn random_word(random: &mut fastrand::Rng) -> u32 {
    loop {
        let sparse = if random.bool() { random.u32(..) | 0xf003_0000 } else { u32::MAX };
        let word = random.u32(..) & sparse & !0x0c60_c000 | random.u32(..) & 0xc000 & random.u32(..);
        match Instruction::decode(word) {
            Some(Instruction::Branch { condition, .. }) => {
                return Instruction::Branch { condition, address: 0x1000 + 4 * random.u32(..32) }.encode();
            }
            Some(instruction) if instruction.delay_slots() == 0 || random.u8(..8) == 0 => return word,
            _ => {}
        }
    }
}

#[test]
fn the_fast_path_agrees_with_the_slow_one_on_random_code() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut total = 0;
    for _ in 0..3000 {
        let words: String = (0..32).map(|_| format!(".long {};", random_word(&mut random))).collect();
        let executable = executable(&words);
        let addresses = [(); 5].map(|()| {
            [0x1000 + random.u32(..128), 0x8_0000 + random.u32(..16)][usize::from(random.u8(..4) > 0)]
        });
        let [fast, slow] = [Code::new(&executable), Code::new(&Object::new(ARCHITECTURE))].map(|mut code| {
            let (mut stdin, mut stdout, mut stderr) = (io::empty(), io::sink(), io::sink());
            let mut simulator =
                Simulator::new(&executable, &[], Host::new(&mut stdin, &mut stdout, &mut stderr)).unwrap();
            simulator.processor.registers[3..8].copy_from_slice(&addresses);
            simulator.run(&mut code, 1500, None, None);
            let Processor { registers, flags, pc, steps, .. } = simulator.processor;
            (
                registers[..32].to_vec(),
                flags,
                pc,
                steps,
                [0, 4, 8, 12].map(|offset| simulator.memory.word(0x8_0000 + offset)),
            )
        });
        let without_pc = |mut state: (Vec<u32>, _, _, _, _)| {
            state.0.remove(usize::from(Register::PC.number()));
            state
        };
        total += fast.3;
        assert_eq!(without_pc(fast), without_pc(slow), "{words}");
    }
    assert!(total > 100_000);
}
