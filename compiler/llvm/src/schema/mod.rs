//! The fields of every kind of debug-information node: one table for the readers and writers of both forms.
//!
//! A node's fields stand as in its LLVM 22 record, after the first word. Those that bitcode packs into
//! another word come last. LLVM only ever appends to a record, so an older one is a prefix.

pub(crate) mod names;

use names::*;
use outrigger_ir::metadata::Field;

/// One kind of node.
pub(crate) struct Schema {
    /// The record code in bitcode, and the `kind` of a `Node::Special`.
    pub(crate) code: u8,
    pub(crate) name: &'static str,
    pub(crate) fields: &'static [FieldSchema],
}

/// One field of a kind of node.
#[derive(Clone, Copy)]
pub(crate) struct FieldSchema {
    pub(crate) name: &'static str,
    pub(crate) kind: FieldKind,
    /// The number that it holds when left out; `None` if it is then `Field::Absent`.
    pub(crate) default: Option<u64>,
    /// Whether text spells it even when it has its default.
    pub(crate) always: bool,
    pub(crate) packing: Packing,
}

/// How a field stands in its bitcode record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Packing {
    /// In the next word. A node's number counts from 1 there, and 0 is none.
    Word,
    /// As `Word`, but only if it is present.
    Trailing,
    /// As `Word`, after a word for a version that is always 0.
    AfterVersion,
    /// A node that is never absent, so its number counts from 0.
    Required,
    /// A number plus one, or 0 for none.
    PlusOne,
    /// A number, or this one for none.
    NoneIs(u64),
    /// In some bits of a word that it shares. The field at bit 0 comes first.
    Bits { shift: u32, width: u32 },
    /// In the second bit of the record's first word.
    Header,
    /// In no word of its own.
    Nowhere,
}

/// What a field holds.
#[derive(Clone, Copy)]
pub(crate) enum FieldKind {
    /// `Field::Node`, of any node.
    Node,
    /// `Field::Node`, of a string. An empty one is `Field::Absent`, except as a file's `source`.
    String,
    /// `Field::Node`, where text spells a node that is an `i64` constant as a signed number.
    Bound,
    /// As `Bound`, but unsigned. Before LLVM 21, bitcode has the number itself.
    Size,
    /// This and the next four are `Field::Int`.
    Unsigned,
    Signed,
    Bool,
    Enumerator(&'static Names),
    Flags(&'static Names),
    /// `Field::Wide`, whose integer is negative only if text would spell it so.
    Wide,
    /// All remaining fields, each a `Field::Int`.
    Operations,
    /// All remaining fields, each as `Node`.
    Operands,
}

impl FieldSchema {
    /// What it holds when left out.
    pub(crate) fn left_out(&self) -> Field {
        self.default.map_or(Field::Absent, Field::Int)
    }

    const fn always(self) -> Self {
        Self { always: true, ..self }
    }

    const fn or(self, default: u64) -> Self {
        Self { default: Some(default), ..self }
    }

    const fn packed(self, packing: Packing) -> Self {
        Self { packing, ..self }
    }

    const fn bits(self, shift: u32, width: u32) -> Self {
        self.packed(Packing::Bits { shift, width })
    }

    /// For a number whose 0 differs from none.
    const fn optional(self) -> Self {
        Self { default: None, ..self }
    }
}

impl Schema {
    /// Where the field called `name` stands.
    pub(crate) fn position(&self, name: &[u8]) -> Option<usize> {
        self.fields.iter().position(|field| field.name.as_bytes() == name)
    }
}

/// The kind of node that has this record code.
pub(crate) fn by_code(code: u8) -> Option<&'static Schema> {
    SCHEMAS.iter().find(|schema| schema.code == code)
}

/// The kind of node that text spells `!name(…)`.
pub(crate) fn by_name(name: &[u8]) -> Option<&'static Schema> {
    SCHEMAS.iter().find(|schema| schema.name.as_bytes() == name)
}

const fn field(name: &'static str, kind: FieldKind) -> FieldSchema {
    FieldSchema { name, kind, default: None, always: false, packing: Packing::Word }
}

const fn node(name: &'static str) -> FieldSchema {
    field(name, FieldKind::Node)
}

const fn string(name: &'static str) -> FieldSchema {
    field(name, FieldKind::String)
}

const fn bound(name: &'static str) -> FieldSchema {
    field(name, FieldKind::Bound)
}

const fn number(name: &'static str) -> FieldSchema {
    field(name, FieldKind::Unsigned).or(0)
}

const fn signed(name: &'static str) -> FieldSchema {
    field(name, FieldKind::Signed).or(0)
}

const fn boolean(name: &'static str) -> FieldSchema {
    field(name, FieldKind::Bool).or(0)
}

const fn one_of(name: &'static str, names: &'static Names) -> FieldSchema {
    field(name, FieldKind::Enumerator(names)).or(0)
}

const fn wide(name: &'static str) -> FieldSchema {
    field(name, FieldKind::Wide)
}

const TAG: FieldSchema = one_of("tag", &TAGS);
const NAME: FieldSchema = string("name");
const FILE: FieldSchema = node("file");
const LINE: FieldSchema = number("line");
const COLUMN: FieldSchema = number("column");
const SCOPE: FieldSchema = node("scope");
const TYPE: FieldSchema = node("type");
const SIZE: FieldSchema = field("size", FieldKind::Size);
const OFFSET: FieldSchema = field("offset", FieldKind::Size);
const ALIGN: FieldSchema = number("align");
const ENCODING: FieldSchema = one_of("encoding", &ENCODINGS);
const FLAGS: FieldSchema = field("flags", FieldKind::Flags(&NODE_FLAGS)).or(0);
const ANNOTATIONS: FieldSchema = node("annotations");
const BOUNDS: [FieldSchema; 4] = [bound("count"), bound("lowerBound"), bound("upperBound"), bound("stride")];

macro_rules! schemas {
    ($($constant:ident $code:literal $name:literal $fields:expr;)*) => {
        /// The record codes.
        pub(crate) mod code {
            $(pub(crate) const $constant: u8 = $code;)*
        }

        static SCHEMAS: &[Schema] = &[$(Schema { code: code::$constant, name: $name, fields: &$fields }),*];
    };
}

schemas! {
    LOCATION 7 "DILocation" [
        LINE.always(), COLUMN, SCOPE.always().packed(Packing::Required), node("inlinedAt"),
        boolean("isImplicitCode"), number("atomGroup"), number("atomRank"),
    ];
    LOCAL_VARIABLE 28 "DILocalVariable" [
        SCOPE.always(), NAME, FILE, LINE, TYPE, number("arg"), FLAGS, ALIGN, ANNOTATIONS,
    ];
    EXPRESSION 29 "DIExpression" [field("", FieldKind::Operations)];
    DERIVED_TYPE 17 "DIDerivedType" [
        TAG.always(), NAME, FILE, LINE, SCOPE, node("baseType").always(), SIZE, ALIGN, OFFSET, FLAGS,
        node("extraData"), number("dwarfAddressSpace").optional().packed(Packing::PlusOne), ANNOTATIONS,
        number("ptrAuthKey").bits(0, 4), boolean("ptrAuthIsAddressDiscriminated").bits(4, 1),
        number("ptrAuthExtraDiscriminator").bits(5, 16), boolean("ptrAuthIsaPointer").bits(21, 1),
        boolean("ptrAuthAuthenticatesNullValues").bits(22, 1),
    ];
    LEXICAL_BLOCK 22 "DILexicalBlock" [SCOPE.always(), FILE, LINE, COLUMN];
    SUBPROGRAM 21 "DISubprogram" [
        SCOPE, NAME, string("linkageName"), FILE, LINE, TYPE, number("scopeLine"), node("containingType"),
        field("spFlags", FieldKind::Flags(&SUBPROGRAM_FLAGS)).or(0).always(), number("virtualIndex"), FLAGS,
        node("unit"), node("templateParams"), node("declaration"), node("retainedNodes"),
        signed("thisAdjustment"), node("thrownTypes"), ANNOTATIONS, string("targetFuncName"),
        boolean("keyInstructions"),
    ];
    SUBROUTINE_TYPE 19 "DISubroutineType" [FLAGS, node("types").always(), one_of("cc", &CONVENTIONS)];
    COMPOSITE_TYPE 18 "DICompositeType" [
        TAG.always(), NAME, FILE, LINE, SCOPE, node("baseType"), SIZE, ALIGN, OFFSET, FLAGS, node("elements"),
        one_of("runtimeLang", &LANGUAGES), node("vtableHolder"), node("templateParams"), string("identifier"),
        node("discriminator"), node("dataLocation"), node("associated"), node("allocated"), bound("rank"),
        ANNOTATIONS, number("num_extra_inhabitants"), node("specification"),
        one_of("enumKind", &ENUM_KINDS).optional().packed(Packing::NoneIs(u32::MAX as u64)), node("bitStride"),
    ];
    GENERIC 12 "GenericDINode" [
        TAG.always(), string("header").packed(Packing::AfterVersion), field("operands", FieldKind::Operands),
    ];
    SUBRANGE 13 "DISubrange" BOUNDS;
    // Text may spell a bound as a number, which stands for `!DIExpression(DW_OP_consts, N)`.
    GENERIC_SUBRANGE 45 "DIGenericSubrange" [
        node("count"), node("lowerBound"), node("upperBound"), node("stride"),
    ];
    // The record has the value's width before the name.
    ENUMERATOR 14 "DIEnumerator" [NAME.always(), wide("value").always(), boolean("isUnsigned")];
    BASIC_TYPE 15 "DIBasicType" [
        TAG.or(0x24), NAME, SIZE, ALIGN, ENCODING, FLAGS, number("num_extra_inhabitants"), number("dataSize"),
    ];
    FIXED_POINT_TYPE 49 "DIFixedPointType" [
        TAG.or(0x24), NAME, SIZE, ALIGN, ENCODING, FLAGS, one_of("kind", &FIXED_POINT_KINDS), signed("factor"),
        wide("numerator"), wide("denominator"),
    ];
    STRING_TYPE 41 "DIStringType" [
        TAG.or(0x12), NAME, node("stringLength"), node("stringLengthExpression"),
        node("stringLocationExpression"), SIZE, ALIGN, ENCODING,
    ];
    SUBRANGE_TYPE 48 "DISubrangeType" [
        NAME, FILE, LINE, SCOPE, SIZE, ALIGN, FLAGS, node("baseType"), bound("lowerBound"),
        bound("upperBound"), bound("stride"), bound("bias"),
    ];
    FILE 16 "DIFile" [
        string("filename").always(), string("directory").always(), one_of("checksumkind", &CHECKSUMS),
        string("checksum"), string("source").packed(Packing::Trailing),
    ];
    // `subprograms` is always absent. A `sourceLanguageName` takes the word of `language`, with its top bit set.
    COMPILE_UNIT 20 "DICompileUnit" [
        one_of("language", &LANGUAGES).optional(), FILE.always(), string("producer"), boolean("isOptimized"),
        string("flags"), number("runtimeVersion"), string("splitDebugFilename"),
        one_of("emissionKind", &EMISSION_KINDS), node("enums"), node("retainedTypes"), node("subprograms"),
        node("globals"), node("imports"), number("dwoId"), node("macros"), boolean("splitDebugInlining").or(1),
        boolean("debugInfoForProfiling"), one_of("nameTableKind", &NAME_TABLE_KINDS),
        boolean("rangesBaseAddress"), string("sysroot"), string("sdk"), number("sourceLanguageVersion"),
        one_of("sourceLanguageName", &LANGUAGE_NAMES).optional().packed(Packing::Nowhere),
    ];
    LEXICAL_BLOCK_FILE 23 "DILexicalBlockFile" [SCOPE.always(), FILE, number("discriminator").always()];
    COMMON_BLOCK 44 "DICommonBlock" [SCOPE.always(), node("declaration"), NAME, FILE, LINE];
    NAMESPACE 24 "DINamespace" [SCOPE.always(), NAME, boolean("exportSymbols").packed(Packing::Header)];
    MACRO 33 "DIMacro" [one_of("type", &MACRO_KINDS).always(), LINE, NAME.always(), string("value")];
    MACRO_FILE 34 "DIMacroFile" [one_of("type", &MACRO_KINDS).or(3), LINE, FILE.always(), node("nodes")];
    MODULE 32 "DIModule" [
        FILE, SCOPE.always(), NAME.always(), string("configMacros"), string("includePath"), string("apinotes"),
        LINE, boolean("isDecl"),
    ];
    TEMPLATE_TYPE 25 "DITemplateTypeParameter" [NAME, TYPE.always(), boolean("defaulted")];
    TEMPLATE_VALUE 26 "DITemplateValueParameter" [
        TAG.or(0x30), NAME, TYPE, boolean("defaulted"), node("value").always(),
    ];
    GLOBAL_VARIABLE 27 "DIGlobalVariable" [
        SCOPE, NAME, string("linkageName"), FILE, LINE, TYPE, boolean("isLocal"), boolean("isDefinition").or(1),
        node("declaration"), node("templateParams"), ALIGN, ANNOTATIONS,
    ];
    GLOBAL_VARIABLE_EXPRESSION 37 "DIGlobalVariableExpression" [node("var").always(), node("expr").always()];
    LABEL 40 "DILabel" [
        SCOPE.always(), NAME.always(), FILE.always(), LINE.always(), COLUMN,
        number("coroSuspendIdx").optional().packed(Packing::NoneIs(u64::MAX)),
        boolean("isArtificial").packed(Packing::Header),
    ];
    OBJC_PROPERTY 30 "DIObjCProperty" [
        NAME, FILE, LINE, string("setter"), string("getter"), number("attributes"), TYPE,
    ];
    IMPORTED_ENTITY 31 "DIImportedEntity" [
        TAG.always(), SCOPE.always(), node("entity"), LINE, NAME, FILE, node("elements"),
    ];
    ASSIGN_ID 47 "DIAssignID" [];
}
