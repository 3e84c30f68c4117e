//! The bytes and fix-ups of constants.

use super::*;
use crate::{DataLayout, Expression, Flags, Global, GlobalKind, Op, Variable};

/// A module with 32-bit pointers, and the addresses of two variables of 64 bytes.
fn module(order: &str) -> (Module, [ConstantId; 2]) {
    let mut module = Module::default();
    module.set_layout(DataLayout::parse(&format!("{order}-p:32:32-i64:64")).unwrap());
    let addresses = ["a", "b"].map(|name| {
        let (name, ty) = (module.names.intern(name), module.types.array(Type::I8, 64));
        let global = module.globals.push(Global::new(name, ty, GlobalKind::Variable(Variable::default())));
        module.constants.intern(Type::PTR, ConstantKind::Global(global))
    });
    (module, addresses)
}

fn number(module: &Module, ty: Type, bits: u64) -> ConstantId {
    module.constants.bits(ty, bits.into())
}

fn apply(module: &Module, op: Op, ty: Type, operands: &[ConstantId]) -> ConstantId {
    let (flags, operands) = (Flags::empty(), operands.into());
    let expression = Expression { op, detail: 0, flags, source: Type::I32, in_range: None, operands };
    module.constants.intern(ty, ConstantKind::Expression(Box::new(expression)))
}

const A: Symbol = Symbol { global: GlobalId(0), block: None };
const B: Symbol = Symbol { global: GlobalId(1), block: None };

#[test]
fn data_and_narrow_lanes_follow_the_byte_order() {
    for (order, expected) in [("e", [1, 2, 3, 4, 0x21, 0x03]), ("E", [2, 1, 4, 3, 0x01, 0x23])] {
        let (module, _) = module(order);
        let (array, vector) = (module.types.array(Type::I16, 2), Type::vector(Type::int(4), 3).unwrap());
        let lanes = [1, 2, 3].map(|lane| number(&module, Type::int(4), lane));
        let members = [
            module.constants.intern(array, ConstantKind::Data([1, 2, 3, 4].into())),
            module.constants.intern(vector, ConstantKind::Aggregate(lanes.into())),
        ];
        let ty = module.types.tuple(&[array, vector]);
        let both = module.constants.intern(ty, ConstantKind::Aggregate(members.into()));
        assert_eq!(layout(&module, both).unwrap().bytes, expected);
        assert!(!is_zero(&module, both));
    }
}

#[test]
fn a_widened_address_fills_the_low_half() {
    let (module, [a, _]) = module("E");
    let element = apply(&module, Op::GetElementPtr, Type::PTR, &[a, number(&module, Type::I32, 3)]);
    let wide = apply(&module, Op::PtrToInt, Type::I64, &[element]);
    let tagged = apply(&module, Op::Add, Type::I64, &[wide, number(&module, Type::I64, 7 << 32 | 1)]);
    let image = layout(&module, tagged).unwrap();
    assert_eq!(image.bytes, [0, 0, 0, 7, 0, 0, 0, 0]);
    assert_eq!(image.fixups, [Fixup { offset: 4, size: 4, symbol: A, minus: None, addend: 13 }]);
    assert_eq!(address(&module, element).unwrap(), Address { symbol: Some(A), minus: None, addend: 12 });
}

#[test]
fn differences_fold_or_keep_both_symbols() {
    let (module, [a, b]) = module("e");
    let element = apply(&module, Op::GetElementPtr, Type::PTR, &[a, number(&module, Type::I32, 2)]);
    let [a, b, element] = [a, b, element].map(|pointer| apply(&module, Op::PtrToInt, Type::I64, &[pointer]));
    let inside = apply(&module, Op::Sub, Type::I64, &[a, element]);
    assert_eq!(layout(&module, inside).unwrap().bytes, (-8i64).to_le_bytes());
    assert!(is_zero(&module, apply(&module, Op::Sub, Type::I64, &[a, a])));

    let between = apply(&module, Op::Sub, Type::I64, &[element, b]);
    let fixups = layout(&module, apply(&module, Op::Trunc, Type::I32, &[between])).unwrap().fixups;
    assert_eq!(fixups, [Fixup { offset: 0, size: 4, symbol: A, minus: Some(B), addend: 8 }]);
    assert!(layout(&module, between).unwrap_err().message().starts_with("no relocation"));

    let mixed = apply(&module, Op::Xor, Type::I64, &[a, b]);
    assert!(layout(&module, mixed).is_err());
    let addresses = |symbol| if symbol == A { 0x300 } else { 0x500 };
    assert_eq!(resolve(&module, mixed, &addresses).unwrap(), 0x600u64.to_le_bytes());
}

#[test]
fn a_huge_zero_takes_no_memory() {
    let (module, _) = module("e");
    let zero = module.constants.zero(module.types.array(Type::I64, 1 << 50));
    assert!(is_zero(&module, zero));
    assert!(layout(&module, zero).is_err());
}
