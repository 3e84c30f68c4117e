//! Attributes of functions, calls, parameters and results. Asking for one is a bit test.

use std::borrow::Borrow;

use num_bigint::BigInt;

use crate::interner::Interner;
use crate::{Name, Type};

macro_rules! kinds {
    ($($variant:ident $code:literal $keyword:literal),* $(,)?) => {
        /// An attribute that LLVM knows by a keyword, numbered as in bitcode.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum AttributeKind { $($variant = $code),* }

        impl AttributeKind {
            /// The keyword in LLVM text.
            pub const fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $keyword),* }
            }

            /// The kind that LLVM text spells `word`.
            pub fn from_keyword(word: &str) -> Option<Self> {
                match word { $($keyword => Some(Self::$variant),)* _ => None }
            }

            /// The kind that bitcode numbers `code`.
            pub fn from_code(code: u64) -> Option<Self> {
                match code { $($code => Some(Self::$variant),)* _ => None }
            }
        }
    };
}

kinds! {
    Align 1 "align", AlwaysInline 2 "alwaysinline", ByVal 3 "byval", InlineHint 4 "inlinehint",
    InReg 5 "inreg", MinSize 6 "minsize", Naked 7 "naked", Nest 8 "nest", NoAlias 9 "noalias",
    NoBuiltin 10 "nobuiltin", NoCapture 11 "nocapture", NoDuplicate 12 "noduplicate",
    NoImplicitFloat 13 "noimplicitfloat", NoInline 14 "noinline", NonLazyBind 15 "nonlazybind",
    NoRedZone 16 "noredzone", NoReturn 17 "noreturn", NoUnwind 18 "nounwind", OptSize 19 "optsize",
    ReadNone 20 "readnone", ReadOnly 21 "readonly", Returned 22 "returned", ReturnsTwice 23 "returns_twice",
    SignExt 24 "signext", AlignStack 25 "alignstack", Ssp 26 "ssp", SspReq 27 "sspreq",
    SspStrong 28 "sspstrong", StructRet 29 "sret", SanitizeAddress 30 "sanitize_address",
    SanitizeThread 31 "sanitize_thread", SanitizeMemory 32 "sanitize_memory", UwTable 33 "uwtable",
    ZeroExt 34 "zeroext", Builtin 35 "builtin", Cold 36 "cold", OptNone 37 "optnone", InAlloca 38 "inalloca",
    NonNull 39 "nonnull", JumpTable 40 "jumptable", Dereferenceable 41 "dereferenceable",
    DereferenceableOrNull 42 "dereferenceable_or_null", Convergent 43 "convergent", SafeStack 44 "safestack",
    ArgMemOnly 45 "argmemonly", SwiftSelf 46 "swiftself", SwiftError 47 "swifterror",
    NoRecurse 48 "norecurse", InaccessibleMemOnly 49 "inaccessiblememonly",
    InaccessibleMemOrArgMemOnly 50 "inaccessiblemem_or_argmemonly", AllocSize 51 "allocsize",
    WriteOnly 52 "writeonly", Speculatable 53 "speculatable", StrictFp 54 "strictfp",
    SanitizeHwAddress 55 "sanitize_hwaddress", NoCfCheck 56 "nocf_check", OptForFuzzing 57 "optforfuzzing",
    ShadowCallStack 58 "shadowcallstack", SpeculativeLoadHardening 59 "speculative_load_hardening",
    ImmArg 60 "immarg", WillReturn 61 "willreturn", NoFree 62 "nofree", NoSync 63 "nosync",
    SanitizeMemTag 64 "sanitize_memtag", Preallocated 65 "preallocated", NoMerge 66 "nomerge",
    NullPointerIsValid 67 "null_pointer_is_valid", NoUndef 68 "noundef", ByRef 69 "byref",
    MustProgress 70 "mustprogress", NoCallback 71 "nocallback", Hot 72 "hot", NoProfile 73 "noprofile",
    VScaleRange 74 "vscale_range", SwiftAsync 75 "swiftasync", NoSanitizeCoverage 76 "nosanitize_coverage",
    ElementType 77 "elementtype", DisableSanitizerInstrumentation 78 "disable_sanitizer_instrumentation",
    NoSanitizeBounds 79 "nosanitize_bounds", AllocAlign 80 "allocalign", AllocPtr 81 "allocptr",
    AllocKind 82 "allockind", PresplitCoroutine 83 "presplitcoroutine",
    FnRetThunkExtern 84 "fn_ret_thunk_extern", SkipProfile 85 "skipprofile", Memory 86 "memory",
    NoFpClass 87 "nofpclass", OptDebug 88 "optdebug", Writable 89 "writable",
    CoroOnlyDestroyWhenComplete 90 "coro_only_destroy_when_complete", DeadOnUnwind 91 "dead_on_unwind",
    Range 92 "range", SanitizeNumericalStability 93 "sanitize_numerical_stability",
    Initializes 94 "initializes", HybridPatchable 95 "hybrid_patchable",
    SanitizeRealtime 96 "sanitize_realtime", SanitizeRealtimeBlocking 97 "sanitize_realtime_blocking",
    CoroElideSafe 98 "coro_elide_safe", NoExt 99 "noext", NoDivergenceSource 100 "nodivergencesource",
    SanitizeType 101 "sanitize_type", Captures 102 "captures", DeadOnReturn 103 "dead_on_return",
    SanitizeAllocToken 104 "sanitize_alloc_token", NoCreateUndefOrPoison 105 "nocreateundeforpoison",
}

/// One attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attribute {
    Flag(AttributeKind),
    /// The number is packed as in the newest bitcode; an alignment is in bytes.
    Int(AttributeKind, u64),
    Type(AttributeKind, Type),
    /// Half-open ranges of signed integers of the given width: one for `range`, several for `initializes`.
    Ranges(AttributeKind, u32, Box<[(BigInt, BigInt)]>),
    /// `"key"="value"`.
    Text(Name, Name),
}

impl Attribute {
    /// Its kind, unless it is text.
    pub fn kind(&self) -> Option<AttributeKind> {
        match *self {
            Self::Flag(kind) | Self::Int(kind, _) | Self::Type(kind, _) | Self::Ranges(kind, ..) => {
                Some(kind)
            }
            Self::Text(..) => None,
        }
    }
}

/// The interned attributes of one function, parameter or result. The default is the empty set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AttributeSet(u32);

/// An interned [`Signature`]. The default has no attribute anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AttributeList(u32);

/// All attributes of a function or a call.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    pub function: AttributeSet,
    pub result: AttributeSet,
    /// May stop short of the last parameter.
    pub parameters: Vec<AttributeSet>,
}

impl Signature {
    /// The attributes of one parameter.
    #[inline]
    pub fn parameter(&self, index: usize) -> AttributeSet {
        self.parameters.get(index).copied().unwrap_or_default()
    }
}

#[derive(Clone)]
struct Entry {
    attributes: Box<[Attribute]>,
    kinds: u128,
}

impl Borrow<[Attribute]> for Entry {
    fn borrow(&self) -> &[Attribute] {
        &self.attributes
    }
}

/// The interned attributes of a module. Index it by an [`AttributeSet`] or an [`AttributeList`].
#[derive(Clone)]
pub struct Attributes {
    sets: Interner<Entry>,
    lists: Interner<Signature>,
}

impl Default for Attributes {
    fn default() -> Self {
        let attributes = Self { sets: Interner::default(), lists: Interner::default() };
        attributes.set(&[]);
        attributes.list(&Signature::default());
        attributes
    }
}

impl Attributes {
    /// Interns a set, in the order given.
    pub fn set(&self, attributes: &[Attribute]) -> AttributeSet {
        AttributeSet(self.sets.intern::<[Attribute], _>(attributes, |attributes| Entry {
            attributes: attributes.into(),
            kinds:
                attributes.iter().filter_map(Attribute::kind).fold(0, |kinds, kind| kinds | 1 << kind as u32),
        }))
    }

    /// Interns a list.
    pub fn list(&self, signature: &Signature) -> AttributeList {
        AttributeList(self.lists.intern::<Signature, _>(signature, Signature::clone))
    }

    /// Whether `set` has an attribute of `kind`.
    #[inline]
    pub fn has(&self, set: AttributeSet, kind: AttributeKind) -> bool {
        set.0 != 0 && self.sets.get(set.0).kinds >> kind as u32 & 1 != 0
    }

    /// The number that the attribute of `kind` carries.
    pub fn int(&self, set: AttributeSet, kind: AttributeKind) -> Option<u64> {
        self[set].iter().find_map(|attribute| match *attribute {
            Attribute::Int(other, number) if other == kind => Some(number),
            _ => None,
        })
    }

    /// The type that the attribute of `kind` carries.
    pub fn type_of(&self, set: AttributeSet, kind: AttributeKind) -> Option<Type> {
        self[set].iter().find_map(|attribute| match *attribute {
            Attribute::Type(other, ty) if other == kind => Some(ty),
            _ => None,
        })
    }

    /// The value of the text attribute `key`.
    pub fn text(&self, set: AttributeSet, key: Name) -> Option<Name> {
        self[set].iter().find_map(|attribute| match *attribute {
            Attribute::Text(other, value) if other == key => Some(value),
            _ => None,
        })
    }
}

impl std::ops::Index<AttributeSet> for Attributes {
    type Output = [Attribute];
    #[inline]
    fn index(&self, set: AttributeSet) -> &[Attribute] {
        &self.sets.get(set.0).attributes
    }
}

impl std::ops::Index<AttributeList> for Attributes {
    type Output = Signature;
    #[inline]
    fn index(&self, list: AttributeList) -> &Signature {
        self.lists.get(list.0)
    }
}
