//! The encodings here are llvm-mc's. `cargo ci oracles` compares many more.

use outrigger_codegen::assembly::{assemble, print};

use super::*;

fn words(source: &str) -> Result<Vec<u32>> {
    let object = assemble(&Isa, source.as_bytes())?;
    Ok(object.sections[0].bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect())
}

#[test]
fn each_format_has_its_bits() {
    let cases: &[(&str, &[u32])] = &[
        ("mulhsu a0, s11, t6", &[0x03fd_a533]),
        ("add x5, fp, -2048", &[0x8004_0293]),
        ("srai a0, a1, 31", &[0x41f5_d513]),
        ("lhu a0, (sp)", &[0x0001_5503]),
        ("sw ra, -4(sp)", &[0xfe11_2e23]),
        ("bgtu a0, a1, -4096", &[0x80a5_e063]),
        ("jal 1048574", &[0x7fff_f0ef]),
        ("fence rw, w", &[0x0310_000f]),
        ("li a0, 0x12345fff", &[0x1234_6537, 0xfff5_0513]),
        ("lui a0, %hi(0x800); ret", &[0x0000_1537, 0x0000_8067]),
    ];
    for &(source, expected) in cases {
        assert_eq!(words(source).unwrap(), expected, "{source}");
    }
}

#[test]
fn what_is_printed_assembles_to_the_same_words() {
    let mut random = fastrand::Rng::with_seed(1);
    let all: Vec<_> = Op::all().collect();
    let mut word = || {
        let noise = [0x7f, 0xf80, 0x7000, 0xf_8000, 0x1f0_0000, 0xfe00_0000];
        let noise = noise
            .iter()
            .fold(0, |word, field| word | if random.u8(..3) == 0 { random.u32(..) & field } else { 0 });
        Instruction::bare(all[random.usize(..all.len())]).encode() ^ noise
    };
    // Jumps are printed with labels, which come back as relocations.
    let is_plain = |word: &u32| Isa.local_jump(&word.to_le_bytes()).is_none();
    let expected: Vec<_> = std::iter::repeat_with(&mut word).filter(is_plain).take(5000).collect();
    let source: String = expected.iter().map(|word| format!(".long {word}\n")).collect();
    let text = print(&Isa, &assemble(&Isa, source.as_bytes()).unwrap());
    assert_eq!(words(str::from_utf8(&text).unwrap()).unwrap(), expected);
}

#[test]
fn a_wrong_operand_is_named() {
    let cases = [
        ("addi a0, a0, 2048", "can't hold the number 2048"),
        ("beq a0, a1, 3", "can't hold the number 3"),
        ("lw a0, 0(x32)", "expected a register"),
        ("addi a0, a0, later", "known here"),
        ("amoadd.w a0, a1, (a2)", "no instruction `amoadd.w`"),
    ];
    for (source, message) in cases {
        let error = words(source).unwrap_err();
        assert!(error.message().contains(message), "{source}: {error}");
    }
}

#[test]
fn an_error_has_its_place_after_spellings_that_were_tried_in_vain() {
    let error = words("add a0, a0, 1 /* one\n two */\n.ascii \"a\"\n  add a0, 5, a1").unwrap_err();
    assert_eq!(error.location().line_column, Some((4, 11)));
}

#[test]
fn a_relocation_refuses_what_it_cannot_reach() {
    let branch = |to| RelocationKind::Branch.apply(&mut [0x63, 0, 0, 0], 0x2000, to);
    assert_eq!([0x1000, 0x2ffe].map(branch), [Ok(()); 2]);
    assert_eq!([0xffe, 0x3000].map(branch), [Err(RelocationError::OutOfRange); 2]);
    assert_eq!(branch(0x2001), Err(RelocationError::Misaligned));
}

#[test]
fn other_compilers_spellings_mean_the_same() {
    for (theirs, ours) in
        [("call f@plt; f:", "call f; f:"), ("jalr 4(a1)", "jalr ra, 4(a1)"), ("jr a0, 4", "jr 4(a0)")]
    {
        assert_eq!(words(theirs).unwrap(), words(ours).unwrap());
    }
}
