//! The Itanium mangling of OpenCL C's signatures (section 5.1 of the Itanium C++ ABI).

use std::fmt::Write;

use outrigger_ir::Type;

/// How deep a parameter's type may nest. No built-in comes near it, and it bounds what substitutions can build.
const DEPTH: usize = 8;

/// Each scalar type: its code, its name in OpenCL C, its type in the IR, and whether it is unsigned.
const SCALARS: &[Scalar] = &[
    Scalar("v", "void", Type::VOID, false),
    Scalar("b", "bool", Type::I1, false),
    Scalar("c", "char", Type::I8, false),
    Scalar("h", "uchar", Type::I8, true),
    Scalar("s", "short", Type::I16, false),
    Scalar("t", "ushort", Type::I16, true),
    Scalar("i", "int", Type::I32, false),
    Scalar("j", "uint", Type::I32, true),
    Scalar("l", "long", Type::I64, false),
    Scalar("m", "ulong", Type::I64, true),
    Scalar("Dh", "half", Type::HALF, false),
    Scalar("f", "float", Type::F32, false),
    Scalar("d", "double", Type::F64, false),
    // Only C++ has these.
    Scalar("a", "schar", Type::I8, false),
    Scalar("x", "longlong", Type::I64, false),
    Scalar("y", "ulonglong", Type::I64, true),
    Scalar("DF16_", "_Float16", Type::HALF, false),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scalar(&'static str, &'static str, Type, bool);

impl Scalar {
    pub fn of(ty: Type, unsigned: bool) -> Option<Self> {
        let unsigned = unsigned && ty.is_int() && ty != Type::I1;
        SCALARS.iter().copied().find(|scalar| (scalar.2, scalar.3) == (ty, unsigned))
    }

    pub fn named(name: &str) -> Option<Self> {
        SCALARS.iter().copied().find(|scalar| scalar.1 == name)
    }

    pub fn name(self) -> &'static str {
        self.1
    }

    pub fn ty(self) -> Type {
        self.2
    }

    pub fn is_unsigned(self) -> bool {
        self.3
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Qualifiers {
    pub space: u32,
    pub volatile: bool,
    pub constant: bool,
}

/// The type of a parameter in the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Parameter {
    Scalar(Scalar),
    Vector(Scalar, u32),
    /// An enumeration, a struct or a handle.
    Named(String),
    Atomic(Box<Parameter>),
    Qualified(Qualifiers, Box<Parameter>),
    Pointer(Box<Parameter>),
}

impl Parameter {
    /// The scalar or vector that is `ty` in the IR.
    pub fn of(ty: Type, unsigned: bool) -> Option<Self> {
        let lane = Scalar::of(ty.lane(), unsigned)?;
        Some(ty.lanes().map_or(Self::Scalar(lane), |lanes| Self::Vector(lane, lanes)))
    }

    pub fn pointer_to(self, qualifiers: Qualifiers) -> Self {
        Self::Pointer(Box::new(Self::Qualified(qualifiers, Box::new(self))))
    }

    fn inner(&self) -> Option<&Self> {
        match self {
            Self::Atomic(inner) | Self::Qualified(_, inner) | Self::Pointer(inner) => Some(inner),
            _ => None,
        }
    }

    /// This type, and then each that it wraps.
    pub fn layers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |layer| layer.inner())
    }

    /// What is left without pointers and qualifiers.
    pub fn core(&self) -> &Self {
        self.layers().last().unwrap_or(self)
    }

    pub fn scalar(&self) -> Option<Scalar> {
        match *self.core() {
            Self::Scalar(scalar) | Self::Vector(scalar, _) => Some(scalar),
            _ => None,
        }
    }
}

/// Which types later ones may refer back to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    /// What a pointer points to is always qualified, though `private` is spelt as nothing.
    OpenCl,
    Cxx,
}

pub(super) fn mangle(name: &str, parameters: &[Parameter], language: Language) -> String {
    let mut mangler = Mangler { text: format!("_Z{}{name}", name.len()), seen: Vec::new(), language };
    parameters.iter().for_each(|parameter| mangler.parameter(parameter));
    if parameters.is_empty() {
        mangler.text.push('v');
    }
    mangler.text
}

struct Mangler<'a> {
    text: String,
    seen: Vec<&'a Parameter>,
    language: Language,
}

impl<'a> Mangler<'a> {
    fn parameter(&mut self, parameter: &'a Parameter) {
        if let Some(index) = self.seen.iter().position(|&seen| seen == parameter) {
            let number = index.checked_sub(1).and_then(|number| char::from_digit(number as u32, 36));
            self.text.push('S');
            self.text.extend(number.map(|digit| digit.to_ascii_uppercase()));
            return self.text.push('_');
        }
        let text = &mut self.text;
        // Writing to a string can't fail.
        let _ = match parameter {
            Parameter::Scalar(scalar) => return text.push_str(scalar.0),
            Parameter::Qualified(qualifiers, inner)
                if *qualifiers == Qualifiers::default() && self.language == Language::Cxx =>
            {
                return self.parameter(inner);
            }
            Parameter::Vector(lane, lanes) => write!(text, "Dv{lanes}_{}", lane.0),
            Parameter::Named(name) => write!(text, "{}{name}", name.len()),
            Parameter::Atomic(_) => write!(text, "U7_Atomic"),
            Parameter::Pointer(_) => write!(text, "P"),
            &Parameter::Qualified(Qualifiers { space, volatile, constant }, _) => {
                let space = if space == 0 { String::new() } else { format!("AS{space}") };
                let space = if space.is_empty() { space } else { format!("U{}{space}", space.len()) };
                write!(text, "{space}{}{}", if volatile { "V" } else { "" }, if constant { "K" } else { "" })
            }
        };
        if let Some(inner) = parameter.inner() {
            self.parameter(inner);
        }
        self.seen.push(parameter);
    }
}

/// A function's name, and the mangling of its parameters.
pub(super) fn split(symbol: &str) -> Option<(&str, &str)> {
    let mut demangler =
        Demangler { rest: symbol.strip_prefix("_Z")?, seen: Vec::new(), language: Language::Cxx };
    Some((demangler.name()?, demangler.rest))
}

/// The parameters that `text` spells, without a last `...`.
pub(super) fn demangle(text: &str, language: Language) -> Option<Vec<Parameter>> {
    let mut demangler = Demangler { rest: text, seen: Vec::new(), language };
    let mut parameters = Vec::new();
    while text != "v" && !matches!(demangler.rest, "" | "z") {
        parameters.push(demangler.parameter(DEPTH)?);
    }
    Some(parameters)
}

struct Demangler<'a> {
    rest: &'a str,
    seen: Vec<Parameter>,
    language: Language,
}

impl<'a> Demangler<'a> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, length: usize) -> Option<&'a str> {
        let (taken, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        Some(taken)
    }

    fn number(&mut self) -> Option<u32> {
        self.take(self.rest.bytes().take_while(u8::is_ascii_digit).count())?.parse().ok()
    }

    fn name(&mut self) -> Option<&'a str> {
        let length = self.number()?;
        self.take(length as usize)
    }

    fn scalar(&mut self) -> Option<Scalar> {
        SCALARS.iter().copied().find(|scalar| self.eat(scalar.0))
    }

    fn parameter(&mut self, depth: usize) -> Option<Parameter> {
        let depth = depth.checked_sub(1)?;
        let parameter = if let Some(scalar) = self.scalar() {
            return Some(Parameter::Scalar(scalar));
        } else if self.eat("S") {
            return self.substitution().filter(|seen| seen.layers().count() <= depth + 1);
        } else if self.eat("Dv") {
            let lanes = self.number().filter(|_| self.eat("_"))?;
            Parameter::Vector(self.scalar()?, lanes)
        } else if self.eat("P") {
            let mut pointee = self.parameter(depth)?;
            if self.language == Language::OpenCl && !matches!(pointee, Parameter::Qualified(..)) {
                pointee = Parameter::Qualified(Qualifiers::default(), Box::new(pointee));
                self.seen.push(pointee.clone());
            }
            Parameter::Pointer(Box::new(pointee))
        } else if self.eat("U7_Atomic") {
            Parameter::Atomic(Box::new(self.parameter(depth)?))
        } else if self.rest.starts_with(['U', 'r', 'V', 'K']) {
            Parameter::Qualified(self.qualifiers()?, Box::new(self.parameter(depth)?))
        } else if self.eat("N") {
            return self.nested();
        } else {
            Parameter::Named(self.name()?.into())
        };
        self.seen.push(parameter.clone());
        Some(parameter)
    }

    fn qualifiers(&mut self) -> Option<Qualifiers> {
        let mut space = 0;
        if self.eat("U") {
            space = self.name()?.strip_prefix("AS")?.parse().ok()?;
        }
        self.eat("r");
        Some(Qualifiers { space, volatile: self.eat("V"), constant: self.eat("K") })
    }

    /// What stands after `S`.
    fn substitution(&mut self) -> Option<Parameter> {
        let index = match self.take(self.rest.find('_')?)? {
            "" => 0,
            digits => usize::from_str_radix(digits, 36).ok()?.checked_add(1)?,
        };
        self.eat("_");
        self.seen.get(index).cloned()
    }

    /// A name in a namespace, as SYCL's `__spv::Scope::Flag`, by its last part.
    fn nested(&mut self) -> Option<Parameter> {
        let mut last = if self.eat("S") { self.substitution() } else { None };
        while !self.eat("E") {
            last = Some(Parameter::Named(self.name()?.into()));
            self.seen.extend(last.clone());
        }
        last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clangs_names_come_back_as_they_were() {
        for symbol in [
            "_Z12get_work_dimv",
            "_Z6remquoDv4_fS_PU3AS1Dv4_i",
            "_Z5fractDv2_dPS_",
            "_Z21async_work_group_copyPU3AS3Dv4_fPU3AS1KS_m9ocl_event",
            "_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_fS1_S1_",
            "_Z39atomic_compare_exchange_strong_explicitPU3AS4VU7_AtomiciPU3AS4ii12memory_orderS4_12memory_scope",
            "_Z39atomic_compare_exchange_strong_explicitPU3AS1VU7_AtomiciPii12memory_orderS4_",
        ] {
            let (name, rest) = split(symbol).unwrap();
            assert_eq!(mangle(name, &demangle(rest, Language::OpenCl).unwrap(), Language::OpenCl), symbol);
        }
    }

    #[test]
    fn names_in_namespaces_are_read() {
        let parameters =
            demangle("PU3AS1jN5__spv5Scope4FlagENS1_19MemorySemanticsMask4FlagEj", Language::Cxx);
        assert_eq!(parameters.unwrap()[2], Parameter::Named("Flag".into()));
    }

    #[test]
    fn broken_manglings_are_refused() {
        for text in ["S_", "Dv", "Dv4", "9short", "P", "U3ASxi", "N3abc", &"P".repeat(10_000)] {
            assert_eq!(demangle(text, Language::OpenCl), None, "{text}");
        }
    }
}
