//! Functions, variables and aliases, with all that a module says about each.

use crate::{Align, AttributeList, AttributeSet, Body, ComdatId, ConstantId, MetadataId, Name, Type};

/// A function, variable, alias or indirect function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Global {
    /// Empty for one that has only a number.
    pub name: Name,
    pub kind: GlobalKind,
    /// The type of what stands at its address; for a function, the function type.
    pub value_type: Type,
    pub address_space: u32,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dll_storage: DllStorage,
    pub thread_local: ThreadLocal,
    pub unnamed_address: UnnamedAddress,
    pub dso_local: bool,
    pub align: Align,
    pub section: Name,
    pub partition: Name,
    pub comdat: Option<ComdatId>,
    /// Metadata, by the name of its kind.
    pub attachments: Vec<(Name, MetadataId)>,
    /// The line in a text input, or 0.
    pub line: u32,
}

/// What a global is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum GlobalKind {
    Function(Function),
    Variable(Variable),
    Alias(ConstantId),
    /// An `ifunc` and its resolver.
    Indirect(ConstantId),
}

/// What only functions have.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Function {
    pub convention: CallingConvention,
    pub attributes: AttributeList,
    /// Whether it has a body, here or still with the module's loader.
    pub defined: bool,
    /// The body, if it was kept in memory. [`Module::load_body`](crate::Module::load_body) finds it anywhere.
    pub body: Option<Box<Body>>,
    pub garbage_collector: Name,
    pub personality: Option<ConstantId>,
    pub prefix: Option<ConstantId>,
    pub prologue: Option<ConstantId>,
}

/// What only variables have.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Variable {
    /// `None` in a declaration.
    pub initializer: Option<ConstantId>,
    pub constant: bool,
    pub externally_initialized: bool,
    pub attributes: AttributeSet,
    /// The sanitizer bits, as bitcode packs them.
    pub sanitizers: u8,
    /// The code model, as bitcode numbers it.
    pub code_model: u8,
}

impl Global {
    /// An external global with nothing else said about it.
    pub fn new(name: Name, value_type: Type, kind: GlobalKind) -> Self {
        Self {
            name,
            kind,
            value_type,
            address_space: 0,
            linkage: Linkage::default(),
            visibility: Visibility::default(),
            dll_storage: DllStorage::default(),
            thread_local: ThreadLocal::default(),
            unnamed_address: UnnamedAddress::default(),
            dso_local: false,
            align: Align::NONE,
            section: Name::EMPTY,
            partition: Name::EMPTY,
            comdat: None,
            attachments: Vec::new(),
            line: 0,
        }
    }

    /// The type of its address.
    #[inline]
    pub fn pointer_type(&self) -> Type {
        Type::pointer(self.address_space)
    }

    #[inline]
    pub fn as_function(&self) -> Option<&Function> {
        match &self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn as_function_mut(&mut self) -> Option<&mut Function> {
        match &mut self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn as_variable(&self) -> Option<&Variable> {
        match &self.kind {
            GlobalKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// Whether the module gives it no body or value.
    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Function(function) => !function.defined,
            GlobalKind::Variable(variable) => variable.initializer.is_none(),
            GlobalKind::Alias(_) | GlobalKind::Indirect(_) => false,
        }
    }

    /// Whether the module's output holds its body or value.
    pub fn is_emitted(&self) -> bool {
        !self.is_declaration() && self.linkage != Linkage::AvailableExternally
    }
}

/// Declares an enum whose variants have a keyword in LLVM text. The first is the default.
macro_rules! keywords {
    ($($(#[$doc:meta])* $name:ident { $first:ident $first_word:literal $(, $variant:ident $word:literal)* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            #[default]
            $first,
            $($variant),*
        }

        impl $name {
            /// Every variant, in the order of their numbers.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];

            /// The keyword in LLVM text.
            pub const fn keyword(self) -> &'static str {
                match self {
                    Self::$first => $first_word,
                    $(Self::$variant => $word),*
                }
            }

            /// The variant that LLVM text spells `word`.
            pub fn from_keyword(word: &[u8]) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.keyword().as_bytes() == word)
            }
        }
    )*};
}
pub(crate) use keywords;

keywords! {
    /// How a global joins those of the same name in other modules.
    Linkage {
        External "external", AvailableExternally "available_externally", LinkOnce "linkonce",
        LinkOnceOdr "linkonce_odr", Weak "weak", WeakOdr "weak_odr", Appending "appending",
        Internal "internal", Private "private", ExternWeak "extern_weak", Common "common",
    }
    /// Who sees a global outside its shared object. Numbered as in bitcode.
    Visibility { Default "default", Hidden "hidden", Protected "protected" }
    /// Whether a global crosses a DLL's boundary. Numbered as in bitcode.
    DllStorage { None "", Import "dllimport", Export "dllexport" }
    /// Whether, and by which model, each thread has its own copy. Numbered as in bitcode.
    ThreadLocal {
        No "", GeneralDynamic "generaldynamic", LocalDynamic "localdynamic", InitialExec "initialexec",
        LocalExec "localexec",
    }
    /// Whether the address of a global matters. Numbered as in bitcode.
    UnnamedAddress { No "", Global "unnamed_addr", Local "local_unnamed_addr" }
    /// How a linker picks among comdats of one name. Bitcode numbers them from 1.
    ComdatSelection {
        Any "any", ExactMatch "exactmatch", Largest "largest", NoDeduplicate "nodeduplicate",
        SameSize "samesize",
    }
}

impl Linkage {
    /// Whether no other module can name the global.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Internal | Self::Private)
    }

    /// Whether another module's definition may take this one's place.
    pub fn is_weak(self) -> bool {
        use Linkage::*;
        matches!(self, LinkOnce | LinkOnceOdr | Weak | WeakOdr | ExternWeak | Common)
    }
}

/// A group of globals that a linker keeps or drops together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comdat {
    pub name: Name,
    pub selection: ComdatSelection,
}

/// A calling convention, by LLVM's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CallingConvention(pub u16);

impl CallingConvention {
    pub const C: Self = Self(0);
    pub const FAST: Self = Self(8);
    pub const COLD: Self = Self(9);
    pub const TAIL: Self = Self(18);
    pub const PTX_KERNEL: Self = Self(71);
    pub const SPIR_FUNCTION: Self = Self(75);
    pub const SPIR_KERNEL: Self = Self(76);
}
