//! The rules for all of a module but its bodies.

use super::constant::ConstantChecker;
use super::typing::is_value;
use crate::{
    AttributeKind, AttributeList, ConstantId, Function, Global, GlobalId, GlobalKind, Index, Linkage, Module,
    Name, Result, Table, Type, TypeKind, Variable, bail, error,
};

/// Checks the names, types, linkages and initializers of a module's globals.
pub fn globals(module: &Module) -> Result<()> {
    let mut constants = ConstantChecker::default();
    constants.start();
    let mut taken = vec![false; module.globals.iter().map(|it| it.name.index() + 1).max().unwrap_or(0)];
    for (id, global) in module.globals.entries() {
        let checked =
            if global.name != Name::EMPTY && std::mem::replace(&mut taken[global.name.index()], true) {
                Err(error!("two globals are called @{}", module.name_of(id)))
            } else {
                check_global(module, global, &mut constants)
            };
        checked.map_err(|error| module.locate_global(error, id))?;
    }
    check_aliases(module)
}

fn check_global(module: &Module, global: &Global, constants: &mut ConstantChecker) -> Result<()> {
    let linkage = global.linkage;
    if global.is_declaration() && !matches!(linkage, Linkage::External | Linkage::ExternWeak) {
        bail!("a declaration can't be `{}`", linkage.keyword());
    }
    if !global.is_declaration() && linkage == Linkage::ExternWeak {
        return Err(error!("a definition can't be `extern_weak`").with_help("make it `weak`"));
    }
    if global.as_variable().is_none() && matches!(linkage, Linkage::Appending | Linkage::Common) {
        bail!("only a variable can be `{}`", linkage.keyword());
    }
    if global.comdat.is_some_and(|comdat| module.comdats.get(comdat).is_none()) {
        bail!("this global is in a comdat that the module lacks");
    }
    match &global.kind {
        GlobalKind::Function(function) => {
            let held = [function.personality, function.prefix, function.prologue];
            held.into_iter().flatten().try_for_each(|id| constants.check(module, id))?;
            check_function(module, global, function)
        }
        GlobalKind::Variable(variable) => {
            variable.initializer.map_or(Ok(()), |id| constants.check(module, id))?;
            check_variable(module, global, variable)
        }
        &(GlobalKind::Alias(target) | GlobalKind::Indirect(target)) => {
            constants.check(module, target)?;
            if module.constants[target].ty != global.pointer_type() {
                bail!("this must stand for a pointer into its own address space");
            }
            Ok(())
        }
    }
}

fn check_function(module: &Module, global: &Global, function: &Function) -> Result<()> {
    let spell = |ty| module.types.display(&module.names, ty);
    let Some(signature) = module.types.as_function(global.value_type) else {
        bail!("a function can't have the type {}", spell(global.value_type));
    };
    let intrinsic = module.names[global.name].starts_with(b"llvm.");
    if intrinsic && function.defined {
        return Err(error!("an intrinsic can't be given a body")
            .with_help("names that start with `llvm.` are reserved"));
    }
    let passable = |ty| is_value(module, ty) && ty != Type::LABEL && (intrinsic || ty != Type::METADATA);
    if let Some(&ty) = signature.parameters.iter().find(|&&ty| !passable(ty)) {
        bail!("a parameter can't have the type {}", spell(ty));
    }
    if signature.result != Type::VOID && !passable(signature.result) {
        bail!("a function can't return {}", spell(signature.result));
    }
    check_signature(module, function.attributes, signature.parameters.iter().copied())
}

/// Checks the attributes that decide how arguments are passed.
#[inline]
pub(super) fn check_signature(
    module: &Module,
    list: AttributeList,
    types: impl Iterator<Item = Type>,
) -> Result<()> {
    for (&set, ty) in module.attributes[list].parameters.iter().zip(types) {
        if module.attributes.has(set, AttributeKind::ByVal) {
            let copied = module.attributes.type_of(set, AttributeKind::ByVal);
            if !ty.is_pointer() || !copied.is_some_and(|copied| module.types.is_sized(copied)) {
                bail!("`byval` needs a pointer, and a type with a size");
            }
        }
    }
    Ok(())
}

fn check_variable(module: &Module, global: &Global, variable: &Variable) -> Result<()> {
    let spell = |ty| module.types.display(&module.names, ty);
    let ty = global.value_type;
    let fits = module.types.is_sized(ty) || variable.initializer.is_none() && ty.is_aggregate();
    if !fits || ty.is_scalable() {
        bail!("a variable can't have the type {}", spell(ty));
    }
    if let Some(given) = variable.initializer.map(|id| module.constants[id].ty).filter(|&given| given != ty) {
        bail!("this variable of type {} has an initializer of type {}", spell(ty), spell(given));
    }
    let element = match module.types.kind(ty) {
        TypeKind::Array { element, .. } => Some(module.types.kind(element)),
        _ => None,
    };
    if global.linkage == Linkage::Appending && element.is_none() {
        bail!("only an array can be `appending`");
    }
    if matches!(&*module.names[global.name], b"llvm.global_ctors" | b"llvm.global_dtors") {
        let fields = match element {
            Some(TypeKind::Struct(entry)) => &entry.fields[..],
            _ => &[],
        };
        if !matches!(fields, [Type::I32, rest @ ..] if matches!(rest.len(), 1 | 2) && rest.iter().all(|it| it.is_pointer()))
        {
            bail!("this list needs entries of the type {{ i32, ptr, ptr }}");
        }
    }
    Ok(())
}

/// Refuses an alias that leads back to itself, or to what the module doesn't define.
fn check_aliases(module: &Module) -> Result<()> {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        New,
        Open,
        Done,
    }
    let target_of = |global: GlobalId| match module.globals[global].kind {
        GlobalKind::Alias(target) => Some(target),
        _ => None,
    };
    let mut visits = Table::<ConstantId, Visit>::default();
    let mut stack = Vec::new();
    for (alias, target) in module.globals.keys().filter_map(|id| Some((id, target_of(id)?))) {
        visits.resize(module.constants.keys().len(), Visit::New);
        stack.push((target, Visit::Open));
        while let Some((id, next)) = stack.pop() {
            match (visits[id], next) {
                (Visit::Done, _) => continue,
                (Visit::Open, Visit::Open) => {
                    return Err(
                        module.locate_global(error!("this alias leads into a cycle of aliases"), alias)
                    );
                }
                _ => visits[id] = next,
            }
            if next == Visit::Open {
                let kind = &module.constants[id].kind;
                if let Some(global) = kind.global().filter(|&global| module.globals[global].is_declaration())
                {
                    let error = error!(
                        "an alias needs a definition, and @{} is only declared",
                        module.name_of(global)
                    );
                    return Err(module.locate_global(error, alias));
                }
                stack.push((id, Visit::Done));
                let held = kind.operands().iter().copied().chain(kind.global().and_then(target_of));
                stack.extend(held.map(|held| (held, Visit::Open)));
            }
        }
    }
    Ok(())
}
