//! Which parameters are images, samplers and the like, in the IR of front ends that pass those as pointers.
//!
//! A kernel's metadata names its own. Any other parameter is found out by a call that disagrees with its callee,
//! after which the module is compiled again.

use bstr::ByteSlice;
use outrigger_ir::{GlobalId, Module, Type};
use rustc_hash::FxHashMap;

use super::function::Written;
use crate::builtin;

#[derive(Default)]
pub(crate) struct Handles(FxHashMap<(GlobalId, u32), Type>);

/// The handle that the metadata of `kernel` declares its parameter `number` to be.
fn declared(module: &Module, kernel: GlobalId, number: usize) -> Option<Type> {
    let said = |kind| module.metadata_string(*module.attached(kernel, kind)?.get(number)?)?.to_str().ok();
    let (access, suffix) = match said("kernel_arg_access_qual")? {
        "write_only" => (1, "_wo"),
        "read_write" => (2, "_rw"),
        _ => (0, "_ro"),
    };
    if said("kernel_arg_type_qual").is_some_and(|qualifiers| qualifiers.contains("pipe")) {
        return Some(builtin::handle(module, "Pipe", &[access]));
    }
    let name = said("kernel_arg_base_type")?.strip_suffix("_t")?;
    builtin::handle_named(
        module,
        &format!("ocl_{name}{}", if name.starts_with("image") { suffix } else { "" }),
    )
}

impl Handles {
    pub(crate) fn of_kernels(module: &Module) -> Self {
        let mut handles = FxHashMap::default();
        for kernel in module.globals.keys().filter(|&it| outrigger_ir::kernel::is_kernel(module, it)) {
            let parameters = module.function_type(kernel).map_or(&[][..], |it| &it.parameters);
            for number in (0..parameters.len()).filter(|&it| parameters[it].is_pointer()) {
                handles
                    .extend(declared(module, kernel, number).map(|handle| ((kernel, number as u32), handle)));
            }
        }
        Self(handles)
    }

    #[inline]
    pub(super) fn get(&self, function: GlobalId, parameter: usize) -> Option<Type> {
        self.0.get(&(function, parameter as u32)).copied()
    }

    /// Notes each parameter that only one side of a call takes for a handle, and tells whether any is new.
    pub(crate) fn learn(&mut self, functions: &[(GlobalId, Written)]) -> bool {
        let parameters: FxHashMap<_, _> = functions.iter().map(|it| (it.0, &it.1.parameters)).collect();
        let known = self.0.len();
        for cast in functions.iter().flat_map(|it| &it.1.casts) {
            let to = parameters.get(&cast.callee).map_or(Type::PTR, |all| all[cast.parameter as usize].ty);
            if cast.from.ty.is_pointer() != to.is_pointer() {
                let handle = if to.is_pointer() { cast.from.ty } else { to };
                self.0.entry((cast.callee, cast.parameter)).or_insert(handle);
            }
        }
        self.0.len() > known
    }
}
