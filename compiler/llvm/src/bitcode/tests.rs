//! Files that the writer never makes, built record by record: old forms, newer ones and faulty ones.

use outrigger_ir::{Error, Module, Result, limits, verify};

use super::codes::{
    MAGIC, WRAPPER_MAGIC, attribute, block, constant, function, metadata, module, sundry, types,
};
use super::write::stream::Block;
use crate::Mode;

type Records<'a> = &'a [(u32, &'a [u64])];

const VOID: (u32, &[u64]) = (2, &[]);
const I32: (u32, &[u64]) = (types::INTEGER, &[32]);
const RET_VOID: (u32, &[u64]) = (function::RET, &[]);

fn block(kind: u32, records: Records<'_>) -> Block {
    let mut block = Block::new(kind);
    records.iter().for_each(|&(code, operands)| block.record(code, operands));
    block
}

/// A file without a string table, as LLVM wrote them before release 5.
fn file(producer: &str, globals: Records<'_>, blocks: impl IntoIterator<Item = Block>) -> Vec<u8> {
    let (mut file, mut identification) = (Block::file(MAGIC), Block::new(block::IDENTIFICATION));
    identification.text(sundry::PRODUCER, &[], producer.as_bytes());
    file.nest(identification);
    let mut contents = block(block::MODULE, &[&[(module::VERSION, &[1][..])], globals].concat());
    contents.nest(Block::info());
    blocks.into_iter().for_each(|block| contents.nest(block));
    file.nest(contents);
    file.finish()
}

/// A module with the one function `void (i32)`. Value 0 is the function, and 1 its argument.
fn with_body(producer: &str, records: Records<'_>) -> Vec<u8> {
    let types = block(block::TYPES, &[VOID, I32, (types::FUNCTION, &[0, 0, 1]), (types::POINTER, &[0])]);
    file(producer, &[(module::FUNCTION, &[2, 0, 0, 0, 0])], [types, block(block::FUNCTION, records)])
}

fn load(bytes: Vec<u8>) -> Result<Module> {
    let mut module = crate::read("test.bc", bytes, Mode::Compile)?;
    module.load_all().map(|()| module)
}

fn refusal(bytes: Vec<u8>) -> Error {
    let error = load(bytes).err().expect("the file is faulty");
    assert!(error.location().file.is_some() && error.location().byte.is_some(), "{error}");
    error
}

#[test]
fn typed_pointers_become_opaque_and_leave_their_types_to_attributes() {
    // %0 = type { %1* } and %1 = type { %0 }, so %1 holds %0 before the record of that.
    let types = block(
        block::TYPES,
        &[
            (types::NAMED_STRUCT, &[0, 2]),
            (types::TYPED_POINTER, &[0, 0]),
            (types::NAMED_STRUCT, &[0, 1]),
            VOID,
            (types::FUNCTION, &[0, 3, 1]),
            (types::TYPED_POINTER, &[4, 0]),
        ],
    );
    let by_value = [1, 1, attribute::FLAG.into(), outrigger_ir::AttributeKind::ByVal as u64];
    let groups = block(block::ATTRIBUTE_GROUPS, &[(sundry::ATTRIBUTE_GROUP, &by_value)]);
    let lists = block(block::ATTRIBUTE_LISTS, &[(sundry::ATTRIBUTE_LIST, &[1])]);
    let mut constants = block(block::CONSTANTS, &[(constant::SET_TYPE, &[1]), (constant::CAST, &[11, 5, 0])]);
    constants.record(constant::SET_TYPE, &[5]);
    constants.record(constant::OLDER_ASSEMBLY, &[1, 0, 2, b'*'.into(), b'm'.into()]);
    let call = (function::CALL, &[0, 1 << 15, 4, 2, 1][..]);
    let body = block(block::FUNCTION, &[(function::BLOCK_COUNT, &[1]), call, RET_VOID]);
    let mut names = Block::new(block::NAMES);
    names.text(sundry::FUNCTION_NAME, &[0, 0], b"walk");
    names.text(sundry::VALUE_NAME, &[1], b"cast");

    let globals: Records<'_> = &[(module::FUNCTION, &[5, 0, 0, 0, 1]), (module::VARIABLE, &[1, 2, 3, 0])];
    let module = load(file("LLVM3.8.0", globals, [groups, lists, types, constants, body, names])).unwrap();
    let text = String::from_utf8(crate::Release::NEWEST.write_text(&module).unwrap()).unwrap();
    for part in ["@cast = global ptr @walk", "define void @walk(ptr byval(%", r#""*m"(ptr elementtype(%"#] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
}

#[test]
fn an_attribute_must_carry_what_its_kind_does() {
    use outrigger_ir::AttributeKind::*;
    let with = |form: u32, kind, rest: &[u64]| {
        let group = [&[1, 1, form.into(), kind as u64], rest].concat();
        let groups = block(block::ATTRIBUTE_GROUPS, &[(sundry::ATTRIBUTE_GROUP, &group)]);
        file("LLVM22.1.0", &[], [groups, block(block::TYPES, &[I32])])
    };
    for (form, kind, right, wrong) in [
        (attribute::INT, Align, 8, 12),
        (attribute::INT, UwTable, 2, 3),
        (attribute::INT, NoFpClass, 0x3ff, 0x401),
        (attribute::INT, AllocKind, 9, 0),
        (attribute::INT, Captures, 0xf1, 0x02),
    ] {
        assert!(load(with(form, kind, &[right])).is_ok());
        assert!(refusal(with(form, kind, &[wrong])).message().contains(kind.keyword()));
    }
    for (form, kind, rest) in [
        (attribute::INT, SafeStack, &[1][..]),
        (attribute::FLAG, Dereferenceable, &[]),
        (attribute::FLAG, StructRet, &[]),
        (attribute::TYPE, NoAlias, &[0]),
        (attribute::RANGES, Range, &[0, 32]),
        (attribute::RANGE, Initializes, &[32, 0, 2]),
    ] {
        assert!(refusal(with(form, kind, rest)).message().contains(kind.keyword()));
    }
}

/// What a lossless read, or else the verifier, finds wrong.
fn fault(bytes: Vec<u8>) -> String {
    let verdict = crate::read("test.bc", bytes, Mode::Lossless).and_then(|module| verify::module(&module));
    verdict.expect_err("the file is faulty").message().to_owned()
}

#[test]
fn metadata_must_be_of_the_sort_that_its_place_takes() {
    // Kind 0 is `k`. Metadata 0 is a string, 1 a constant and 2 a tuple.
    let first: Records<'_> = &[
        (metadata::KIND, &[0, 107]),
        (metadata::OLD_STRING, &[]),
        (metadata::VALUE, &[2, 0]),
        (metadata::TUPLE, &[]),
    ];
    let name = (metadata::NAME, &[110][..]);
    let cases: [(Records<'_>, Records<'_>, Records<'_>, &str); 11] = [
        (&[(crate::schema::code::LOCATION.into(), &[0, 1, 1, 0, 0])], &[], &[], "must be a node"),
        (&[], &[(function::LOCATION, &[1, 1, 1, 0])], &[], "must be a node"),
        (&[(crate::schema::code::FILE.into(), &[0, 3, 1])], &[], &[], "must be a string"),
        (&[name, (metadata::NAMED, &[2, 1])], &[], &[], "must be a node"),
        (
            &[(metadata::GLOBAL_ATTACHMENT, &[0, 0, 3]), (metadata::OLD_STRING, &[])],
            &[],
            &[],
            "must be a node",
        ),
        (&[], &[], &[(metadata::ATTACHMENT, &[0, 0, 0])], "must be a node"),
        (&[], &[], &[(metadata::ATTACHMENT, &[0, 1])], "must be a node"),
        (&[(metadata::NAMED, &[2])], &[], &[], "has no name"),
        (&[(metadata::KIND, &[1])], &[], &[], "has no name"),
        (&[(crate::schema::code::LOCATION.into(), &[0, 1, 1])], &[], &[], "too few operands"),
        (&[], &[(function::DEBUG_VALUE, &[2, 1, 2, 1])], &[], "needs a node"),
    ];
    for (nodes, records, attachments, message) in cases {
        let types = block(block::TYPES, &[VOID, (types::FUNCTION, &[0, 0]), (types::POINTER, &[0])]);
        let mut body =
            block(block::FUNCTION, &[&[(function::BLOCK_COUNT, &[1][..]), RET_VOID], records].concat());
        body.nest(block(block::ATTACHMENTS, attachments));
        let blocks = [types, block(block::METADATA, &[first, nodes].concat()), body];
        let fault = fault(file("LLVM22.1.0", &[(module::FUNCTION, &[1, 0, 0, 0, 0])], blocks));
        assert!(fault.contains(message), "{fault}");
    }
}

#[test]
fn types_must_hold_only_what_text_lets_them() {
    let (label, metadata, token) = (5, 16, 22);
    for (held, holder) in [
        (label, (types::ARRAY, &[1, 1][..])),
        (token, (types::LITERAL_STRUCT, &[0, 1])),
        (metadata, (types::NAMED_STRUCT, &[0, 1])),
        (metadata, (types::FUNCTION, &[0, 1])),
        (label, (types::FUNCTION, &[0, 0, 1])),
    ] {
        let types = block(block::TYPES, &[VOID, (held, &[]), holder]);
        assert!(fault(file("LLVM22.1.0", &[], [types])).starts_with("a type can't hold"));
    }
}

#[test]
fn values_that_text_could_not_spell_do_not_verify() {
    // Value 0 is a function with two blocks, 1 the case's global, 2 its constant and 3 inline assembly.
    let table: Records<'_> = &[
        VOID,
        (types::FUNCTION, &[0, 0]),
        (types::POINTER, &[0]),
        (types::POINTER, &[1]),
        (types::OPAQUE_STRUCT, &[0]),
    ];
    let (variable, null) = ((module::VARIABLE, &[2, 2, 3, 0][..]), (constant::NULL, &[][..]));
    let prefixed = (module::FUNCTION, &[1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 3][..]);
    let cases: [(_, _, _, Records<'_>, _); 6] = [
        ((module::VARIABLE, &[2, 2, 3, 7][..]), 2, null, &[], "can't be `extern_weak`"),
        ((module::VARIABLE, &[2, 2, 4, 0]), 2, null, &[], "can only be called"),
        (variable, 2, null, &[(function::FREEZE, &[1])], "can only be called"),
        ((module::INDIRECT, &[1, 1, 0, 0]), 2, null, &[], "its own address space"),
        (prefixed, 3, (constant::BLOCK_ADDRESS, &[2, 0, 1]), &[], "doesn't fit its type"),
        (prefixed, 4, (constant::AGGREGATE, &[]), &[], "doesn't fit its type"),
    ];
    for (global, ty, constant, code, message) in cases {
        let mut constants = block(block::CONSTANTS, &[(constant::SET_TYPE, &[ty]), constant]);
        constants.record(constant::SET_TYPE, &[2]);
        constants.record(constant::ASSEMBLY, &[1, 0, 0, 0]);
        let body = [&[(function::BLOCK_COUNT, &[2][..])], code, &[RET_VOID; 2]].concat();
        let blocks = [block(block::TYPES, table), constants, block(block::FUNCTION, &body)];
        let fault = fault(file("LLVM22.1.0", &[(module::FUNCTION, &[1, 0, 0, 0, 0]), global], blocks));
        assert!(fault.contains(message), "{fault}");
    }
}

#[test]
fn a_wrapper_and_padding_are_stepped_over() {
    let bare = with_body("LLVM22.1.0", &[(function::BLOCK_COUNT, &[1]), RET_VOID]);
    let header = [0, 20, bare.len() as u32, 0].map(u32::to_le_bytes);
    let wrapped = [WRAPPER_MAGIC, header.as_flattened(), &bare, b"trailer"].concat();
    for bytes in [wrapped, [&bare[..], &[0; 16]].concat(), [&bare[..], b"\n"].concat()] {
        assert_eq!(load(bytes).unwrap().definitions().count(), 1);
    }
}

#[test]
fn a_newer_file_is_read_until_a_record_is_unknown() {
    assert!(load(with_body("LLVM31.0.0", &[(function::BLOCK_COUNT, &[1]), RET_VOID])).is_ok());
    let error = refusal(with_body("LLVM31.0.0", &[(function::BLOCK_COUNT, &[1]), (200, &[]), RET_VOID]));
    assert_eq!(error.message(), "unknown instruction record 200");
    assert!(error.to_string().contains("LLVM31.0.0"), "{error}");
}

#[test]
fn bodies_without_structure_are_refused() {
    let one = (function::BLOCK_COUNT, &[1][..]);
    let ahead = u64::from(u32::MAX);
    let cases: [(Records<'_>, &str); 8] = [
        (&[one], "block 0 has no terminator"),
        (&[(function::BLOCK_COUNT, &[2]), RET_VOID], "block 1 has no terminator"),
        (&[(function::BLOCK_COUNT, &[1 << 40]), RET_VOID], "the function can't have 1099511627776 blocks"),
        (&[one, RET_VOID, RET_VOID], "an instruction stands outside all blocks"),
        (&[one, (function::BR, &[1])], "unknown block 1"),
        (&[one, (function::BINARY, &[1, ahead, 0]), RET_VOID], "a value is used and never defined"),
        (&[one, (function::BINARY, &[1, 1 << 31, 0]), RET_VOID], "unknown value 2147483650"),
        (&[one, (function::LOAD, &[0, 3, 1, 0, 0]), RET_VOID], "a value is used as ptr and defined as i32"),
    ];
    for (records, message) in cases {
        assert_eq!(refusal(with_body("LLVM22.1.0", records)).message(), message);
    }
}

#[test]
fn types_and_constants_that_never_end_are_refused() {
    let deep = u64::from(limits::NESTING) + 1;
    let mut nested = block(block::TYPES, &[I32]);
    (0..deep).for_each(|inner| nested.record(types::ARRAY, &[1, inner]));
    for types in [nested, block(block::TYPES, &[(types::ARRAY, &[1, 0])])] {
        assert!(refusal(file("LLVM22.1.0", &[], [types])).message().starts_with("a type holds itself"));
    }

    let mut nested = block(block::CONSTANTS, &[(constant::INTEGER, &[2])]);
    (0..deep).for_each(|inner| nested.record(constant::BINARY, &[0, inner, inner]));
    for constants in [nested, block(block::CONSTANTS, &[(constant::BINARY, &[0, 0, 0])])] {
        assert!(
            refusal(file("LLVM22.1.0", &[], [constants])).message().starts_with("a constant holds itself")
        );
    }
}

#[test]
fn names_that_would_multiply_the_string_table_are_refused() {
    let mut contents = block(block::MODULE, &[(module::VERSION, &[2])]);
    (0..1000).for_each(|start| contents.record(module::COMDAT, &[start, 10_000, 1]));
    let (mut file, mut strings) = (Block::file(MAGIC), Block::new(block::STRING_TABLE));
    strings.blob(sundry::STRING_TABLE, &[], &[b'x'; 11_000]);
    [contents, strings].into_iter().for_each(|block| file.nest(block));
    assert!(refusal(file.finish()).message().contains("names overlap"));
}
