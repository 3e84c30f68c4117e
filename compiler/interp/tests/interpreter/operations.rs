//! Outrigger's own operations, which no text can spell, and the bits that the IR leaves open.

use outrigger_interp::Interpreter;
use outrigger_ir::{Block, Body, Instruction, IntPredicate, Module, Op, Type, Value};

use crate::{BIG_32, module};

/// A module whose `@f` has this signature, and returns the last of the instructions that `build` gives.
fn function(signature: &str, build: impl FnOnce(&mut Body) -> Vec<Value>) -> Module {
    let mut module = module(BIG_32, &format!("define {signature} {{ unreachable }}"));
    let (function, mut body) = (module.find("f").unwrap(), Body::default());
    module.load_body(function, &mut body).unwrap();
    let mut instructions = build(&mut body);
    instructions.push(body.add(Instruction::new(Op::Ret, Type::VOID, [*instructions.last().unwrap()])));
    body.set_instructions(Block::ENTRY, instructions);
    module.set_body(function, body);
    module
}

fn call(module: &Module, arguments: &[u64]) -> Vec<u64> {
    Interpreter::new(module).unwrap().call(module.find("f").unwrap(), arguments).unwrap().to_vec()
}

#[test]
fn own_arithmetic_is_right_on_all_bytes() {
    type Meaning = fn(u8, u8, bool) -> u8;
    let [a, b, c] = [0, 1, 2].map(Value);
    let less = |predicate: IntPredicate| {
        Instruction::new(Op::LessWithBorrow, Type::I1, [a, b, c]).with_detail(predicate as u8)
    };
    let cases: [(Instruction, Meaning); 8] = [
        (Instruction::new(Op::UMulHigh, Type::I8, [a, b]), |a, b, _| {
            ((u16::from(a) * u16::from(b)) >> 8) as u8
        }),
        (Instruction::new(Op::SMulHigh, Type::I8, [a, b]), |a, b, _| {
            ((i16::from(a as i8) * i16::from(b as i8)) >> 8) as u8
        }),
        (Instruction::new(Op::SExtInReg, Type::I8, [a]).with_payload(3), |a, _, _| {
            ((a << 5) as i8 >> 5) as u8
        }),
        (Instruction::new(Op::Carry, Type::I1, [a, b]), |a, b, _| a.overflowing_add(b).1.into()),
        (Instruction::new(Op::AddWithCarry, Type::I8, [a, b, c]), |a, b, c| a.carrying_add(b, c).0),
        (Instruction::new(Op::SubWithBorrow, Type::I8, [a, b, c]), |a, b, c| a.borrowing_sub(b, c).0),
        (less(IntPredicate::Ult), |a, b, c| (a < b || a == b && c).into()),
        (less(IntPredicate::Slt), |a, b, c| ((a as i8) < b as i8 || a == b && c).into()),
    ];
    for (record, meaning) in cases {
        let module =
            function(&format!("{:?} @f(i8 %a, i8 %b, i1 %c)", record.ty), |body| vec![body.add(record)]);
        let (mut interpreter, f) = (Interpreter::new(&module).unwrap(), module.find("f").unwrap());
        for [a, b] in (0..=u16::MAX).map(u16::to_le_bytes) {
            let c = a.count_ones() % 2 == 0;
            let result = interpreter.call(f, &[a.into(), b.into(), c.into()]).unwrap();
            assert_eq!(result, [meaning(a, b, c).into()], "{:?} of {a}, {b}, {c}", record.op);
        }
        assert_eq!(interpreter.instructions(), 2);
    }
}

#[test]
fn a_part_has_junk_past_its_leaf_unless_it_is_extended() {
    let high = |attribute: &str| {
        let part = Instruction::part(Type::I32, Value(0), 0, 32);
        call(&function(&format!("i32 @f(i40 {attribute} %a)"), |body| vec![body.add(part)]), &[0x81 << 32])[0]
    };
    assert_eq!((high("zeroext"), high("signext"), high("") & 0xff), (0x81, 0xffff_ff81, 0x81));
    assert!(![high("zeroext"), high("signext")].contains(&high("")));
}

#[test]
fn joining_the_parts_gives_the_whole() {
    let module = function("{ i70, <2 x i8> } @f({ i70, <2 x i8> } %a)", |body| {
        let starts = [(0, 0), (0, 32), (0, 64), (1, 0), (2, 0)];
        let mut parts =
            Vec::from(starts.map(|(leaf, bit)| body.add(Instruction::part(Type::I32, Value(0), leaf, bit))));
        let join = body.pooled(Op::Join, body.ty(Value(0)), parts.clone());
        parts.push(body.add(join));
        parts
    });
    let whole = [0x0123_4567_89ab_cdef, 0x2a, 0x80, 0x7f];
    assert_eq!(call(&module, &whole), whole);
}

#[test]
fn a_function_works_on_memory_that_its_caller_made() {
    let text = "define void @f(ptr %p, <3 x i4> %v) { store <3 x i4> %v, ptr %p  ret void }";
    let module = module(BIG_32, text);
    let mut interpreter = Interpreter::new(&module).unwrap();
    let address = interpreter.allocate(&[9; 3]).unwrap();
    interpreter.call(module.find("f").unwrap(), &[address, 1, 2, 0xf3]).unwrap();
    assert_eq!(interpreter.read(address, 3).unwrap(), [0x01, 0x23, 9]);
}
