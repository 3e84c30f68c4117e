//! What the interpreter needs in order to run IR for PTX, lifted or from a front end.

use outrigger_interp::kernel::{Call, Intrinsic, Words};
use outrigger_ir::kernel::{self, Builtin};
use outrigger_ir::{Body, GlobalId, Module, Result, error};
use outrigger_registry::{Bounds, Dialect, Machine, Target};

use crate::Ptx;
use crate::annotations::{Annotations, BOUNDS};
use crate::chip::Chip;
use crate::reflect::Reflection;

/// The driver's function behind `printf`.
pub(super) const PRINTF: &str = "vprintf";

/// A call of a function whose name starts with this is a fault, and the rest of the name says which.
pub(super) const FAULT: &str = "ptx.fault: ";

/// The most threads in a block, on every chip.
const MOST_THREADS: u32 = 1024;

/// The sizes of block that a kernel takes, from the numbers that each of its directives has.
pub(crate) fn bounds(numbers: impl Fn(&str) -> Vec<u64>) -> Bounds {
    let sizes = |directive| {
        let numbers =
            Some(numbers(directive)).filter(|numbers| !numbers.is_empty() && !numbers.contains(&0))?;
        Some([0, 1, 2].map(|axis| numbers.get(axis).map_or(1, |&size| size.try_into().unwrap_or(u32::MAX))))
    };
    let most = sizes("maxntid").map_or(u32::MAX, |sizes| sizes.into_iter().fold(1, u32::saturating_mul));
    let mut bounds = Bounds::default();
    (bounds.required, bounds.most_threads) = (sizes("reqntid"), most.min(MOST_THREADS));
    bounds
}

/// The C string at `address`.
fn string(call: &Call<'_, '_>, address: u64) -> String {
    let bytes =
        (address..u64::MAX).map_while(|at| call.read(at, 1).ok().map(|it| it[0]).filter(|&it| it != 0));
    String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).into_owned()
}

impl Dialect for Ptx {
    fn spelling(&self, name: &str) -> Option<String> {
        Some(crate::symbols::escape(name.as_bytes()))
    }

    fn prepare(&self, module: &mut Module) -> Result<()> {
        let chip = Chip::choose(&Machine::new(self.default_triple().parse()?), module)?;
        let (annotations, reflection) = (Annotations::read(module), Reflection::new(module, chip));
        for id in module.definitions().collect::<Vec<_>>() {
            let mut body = Body::default();
            module.load_body(id, &mut body)?;
            reflection.run(module, id, &mut body)?;
            module.set_body(id, body);
            if annotations.has(id, "kernel")
                && let Some(function) = module.globals[id].as_function_mut()
            {
                function.convention = kernel::CONVENTION;
            }
        }
        super::embedded::module(module)
    }

    fn bounds(&self, module: &Module, kernel: GlobalId) -> Bounds {
        let annotations = Annotations::read(module);
        bounds(|key| {
            let bound = BOUNDS.iter().find(|bound| bound.key == key);
            bound.and_then(|bound| annotations.bound(module, kernel, bound).ok()).unwrap_or_default()
        })
    }

    fn intrinsic(&self, name: &str) -> Option<Intrinsic> {
        Some(match name {
            PRINTF => Box::new(|call| {
                Ok(Words::from_slice(&[call.builtin(Builtin::Printf, &[call.word(0), call.word(1)])?]))
            }),
            "__assertfail" => Box::new(|call| {
                let [assertion, file] = [0, 1].map(|index| string(call, call.word(index)));
                Err(error!("the assertion `{assertion}` fails").at_source(file, call.word(2) as u32).into())
            }),
            _ => {
                let message = name.strip_prefix(FAULT)?.to_owned();
                Box::new(move |_| Err(error!("{message}").into()))
            }
        })
    }
}
