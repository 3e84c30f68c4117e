//! The heads of functions: their parameters, and what is said of each.

use outrigger_ir::{AttributeKind, AttributeSet, GlobalId, Module, Result, Type, error};
use spirv::{Decoration, FunctionControl, FunctionParameterAttribute as Attribute, Op};

use super::declarations::Declarations;
use super::entries::is_entry_point;
use super::storage::{GENERIC, GLOBAL, PRIVATE, Typed};
use crate::backend::Context;
use crate::module::{Code, Id, Section};

/// The most parameters of a function (section 2.17 of the specification).
const PARAMETERS: usize = 255;

/// The type of the object that a parameter passes or returns by value, with SPIR-V's name for that.
fn object(
    context: &Context,
    module: &Module,
    function: GlobalId,
    number: usize,
) -> Option<(Type, Attribute)> {
    let attributes = module.signature(function).parameter(number);
    let kinds = [(AttributeKind::ByVal, Attribute::ByVal), (AttributeKind::StructRet, Attribute::Sret)];
    let is_said = is_entry_point(module, function) || !context.copies_arguments();
    let mut kinds = kinds.into_iter().filter(|kind| is_said && module.attributes.has(attributes, kind.0));
    kinds.find_map(|(kind, attribute)| Some((module.attributes.type_of(attributes, kind)?, attribute)))
}

/// The type of a parameter, and whether its pointee is settled. If not, it points to bytes.
pub(super) fn parameter(
    context: &Context,
    module: &Module,
    function: GlobalId,
    number: usize,
) -> (Typed, bool) {
    let ty = module.function_type(function).map_or(Type::VOID, |it| it.parameters[number]);
    let (typed, is_kernel) = (context.passed(module, ty), is_entry_point(module, function));
    match object(context, module, function, number) {
        _ if let Some(handle) = context.handles.get(function, number) => (handle.into(), true),
        Some((object, Attribute::ByVal)) if is_kernel => {
            (Typed::pointer(PRIVATE, context.stored(module, object)), true)
        }
        // All that the host can pass is global, whatever a front end with one address space calls it.
        _ if is_kernel && ty.is_pointer() && matches!(typed.space(), PRIVATE | GENERIC) => {
            (Typed::pointer(GLOBAL, Type::I8), false)
        }
        Some((object, _)) => (typed.to(context.stored(module, object)), true),
        None => (typed, false),
    }
}

impl Declarations<'_> {
    pub(super) fn function_type(&mut self, result: Type, parameters: &[Typed]) -> Result<Id> {
        if parameters.len() > PARAMETERS {
            let error = error!("a function of SPIR-V can have at most {PARAMETERS} parameters");
            return Err(error.with_help("pass them in a struct"));
        }
        let result = self.context.passed(self.module, result);
        let types: Result<Vec<_>> =
            [result].iter().chain(parameters).map(|&typed| self.value_type(typed)).collect();
        Ok(self.intern(Op::TypeFunction, None, &types?))
    }

    /// Starts the function `id`, whose parameters have the ids from `first` on.
    pub(super) fn head(
        &mut self,
        function: GlobalId,
        id: Id,
        parameters: &[Typed],
        first: Id,
    ) -> Result<Code> {
        let (module, mut code) = (self.module, Code::default());
        let (signature, result) =
            (module.signature(function), module.function_type(function).map_or(Type::VOID, |it| it.result));
        let has = |kind| module.attributes.has(signature.function, kind);
        let control = match (has(AttributeKind::AlwaysInline), has(AttributeKind::NoInline)) {
            (true, _) => FunctionControl::INLINE,
            (_, true) => FunctionControl::DONT_INLINE,
            _ => FunctionControl::NONE,
        };
        let (ty, passed) = (self.function_type(result, parameters)?, self.context.passed(module, result));
        code.push(Op::Function, &[self.value_type(passed)?, id, control.bits(), ty]);
        self.describe_integer(id, result, signature.result);
        let names = module.attached(function, "kernel_arg_name").unwrap_or_default();
        let qualifiers = module.attached(function, "kernel_arg_type_qual").unwrap_or_default();
        for (number, (id, &typed)) in (first..).zip(parameters).enumerate() {
            code.push(Op::FunctionParameter, &[self.value_type(typed)?, id]);
            if let Some(name) = names.get(number).and_then(|&name| module.metadata_string(name)) {
                self.name(id, name);
            }
            if !typed.ty.is_pointer() {
                self.describe_integer(id, typed.ty, signature.parameter(number));
                continue;
            }
            self.describe_pointer(id, function, number);
            let qualifiers = qualifiers.get(number).and_then(|&it| module.metadata_string(it));
            if qualifiers.is_some_and(|all| all.split(|&byte| byte == b' ').any(|word| word == b"volatile")) {
                self.decorate(id, Decoration::Volatile, &[]);
            }
        }
        Ok(code)
    }

    fn describe_integer(&mut self, id: Id, ty: Type, attributes: AttributeSet) {
        // A call through a pointer can't say the same of its arguments.
        let is_said = matches!(ty, Type::I8 | Type::I16) && !self.context.has_function_pointers();
        for (kind, attribute) in
            [(AttributeKind::ZeroExt, Attribute::Zext), (AttributeKind::SignExt, Attribute::Sext)]
        {
            if is_said && self.module.attributes.has(attributes, kind) {
                self.decorate(id, Decoration::FuncParamAttr, &[attribute as u32]);
            }
        }
    }

    fn describe_pointer(&mut self, id: Id, function: GlobalId, number: usize) {
        let (module, set) = (self.module, self.module.signature(function).parameter(number));
        let has = |kind| module.attributes.has(set, kind);
        let object = object(self.context, module, function, number);
        let attributes = [
            object.map(|it| it.1),
            has(AttributeKind::NoAlias).then_some(Attribute::NoAlias),
            (has(AttributeKind::NoCapture) || module.attributes.int(set, AttributeKind::Captures) == Some(0))
                .then_some(Attribute::NoCapture),
            has(AttributeKind::ReadOnly).then_some(Attribute::NoWrite),
            has(AttributeKind::ReadNone).then_some(Attribute::NoReadWrite),
        ];
        for attribute in attributes.into_iter().flatten() {
            self.decorate(id, Decoration::FuncParamAttr, &[attribute as u32]);
        }
        let implied = || object.filter(|it| it.1 == Attribute::ByVal).map(|it| module.align_of(it.0));
        if let Some(Ok(alignment)) =
            module.attributes.int(set, AttributeKind::Align).or_else(implied).map(u32::try_from)
        {
            self.decorate(id, Decoration::Alignment, &[alignment]);
        }
    }

    /// The id of a function. One that the module only declares is written now.
    pub(super) fn function(&mut self, function: GlobalId) -> Result<Id> {
        let (context, module) = (self.context, self.module);
        if self.globals[function] == 0 {
            let Some(ty) =
                module.function_type(function).filter(|_| module.globals[function].as_function().is_some())
            else {
                return Err(module.locate_global(error!("SPIR-V has no `ifunc`"), function));
            };
            self.globals[function] = self.fresh(1);
            self.describe_global(function, self.globals[function])?;
            if !module.globals[function].is_emitted() {
                let parameters: Vec<_> =
                    (0..ty.parameters.len()).map(|it| parameter(context, module, function, it).0).collect();
                let first = self.fresh(parameters.len() as u32);
                let mut code = self.head(function, self.globals[function], &parameters, first)?;
                code.push(Op::FunctionEnd, &[]);
                self.out.functions.push(code);
            }
        }
        Ok(self.globals[function])
    }

    pub(super) fn name(&mut self, id: Id, name: &[u8]) {
        self.out[Section::Names].begin(Op::Name).word(id).string(&*String::from_utf8_lossy(name));
    }
}
