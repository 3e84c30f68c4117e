//! The function phase, for any target: each function is read, verified and compiled while it is in one
//! thread's cache, and the results come back in the module's order however many threads there are.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};

use outrigger_ir::pass::Options;
use outrigger_ir::verify::Verifier;
use outrigger_ir::{Body, Error, GlobalId, Module, Name, Result, bail};
use outrigger_legalize::Rules;

/// What a target does to each function.
pub trait Pipeline: Sync {
    /// What each thread keeps from one function to the next.
    type Scratch: Default;
    type Output: Send;

    /// The names that `compile` gives to [`pass!`](crate::pass), in order.
    fn passes(&self) -> &[&str];

    fn rules(&self) -> &Rules;

    /// Called before each round of functions, once the module has all that they refer to.
    fn begin(&mut self, module: &Module);

    /// Compiles a verified function. The result is `None` only if [`pass!`](crate::pass) returned early.
    fn compile(&self, unit: &mut Unit<'_>, scratch: &mut Self::Scratch) -> Result<Option<Self::Output>>;
}

/// One function on its way through the passes.
#[non_exhaustive]
pub struct Unit<'a> {
    pub module: &'a Module,
    pub function: GlobalId,
    pub body: &'a mut Body,
    pub options: &'a Options,
    /// The rules that the body keeps from now on. A target sets them as it legalizes.
    pub legal_by: Option<&'a Rules>,
    verifier: &'a mut Verifier,
}

impl Unit<'_> {
    /// Checks the contract of `pass` if asked to, and tells whether to stop after it.
    #[doc(hidden)]
    pub fn after(&mut self, pass: &str) -> Result<bool> {
        if self.options.verify_each {
            let blame = |error| blame(error, pass);
            self.verifier.body_thoroughly(self.module, self.function, self.body).map_err(blame)?;
            if let Some(rules) = self.legal_by {
                rules.verify(self.module, self.function, self.body).map_err(blame)?;
            }
        }
        Ok(self.options.stop_after.as_deref() == Some(pass))
    }
}

/// Says that a broken contract is not the user's fault.
pub(crate) fn blame(error: Error, pass: &str) -> Error {
    error.with_help(format!("this is a fault of Outrigger's pass `{pass}`"))
}

/// Runs one IR pass inside [`Pipeline::compile`]: in a span of its name, then its contract's check under
/// `--verify-each`, then a return under `--stop-after`.
#[macro_export]
macro_rules! pass {
    ($unit:expr, $name:literal, $run:expr) => {{
        let span = tracing::debug_span!($name).entered();
        $run;
        drop(span);
        if $unit.after($name)? {
            return Ok(None);
        }
    }};
}

/// Each function that was compiled, with its result.
pub type Outputs<P> = Vec<(GlobalId, <P as Pipeline>::Output)>;

/// What became of one function.
enum Outcome<T> {
    Compiled(T, Vec<Name>),
    Stopped(Box<Body>),
}

/// Compiles every function that the module emits, and then the runtime routines that they turn out to need.
/// With `options.stop_after` the result is `None`, and the module has the bodies as that pass left them.
pub fn run<P: Pipeline>(
    pipeline: &mut P,
    module: &mut Module,
    options: &Options,
) -> Result<Option<Outputs<P>>> {
    if let Some(pass) = options.stop_after.as_deref().filter(|pass| !pipeline.passes().contains(pass)) {
        bail!("there is no pass `{pass}`; the passes are {}", pipeline.passes().join(", "));
    }
    let (mut outputs, mut done, own_count) = (Vec::new(), vec![], module.globals.len());
    loop {
        done.resize(module.globals.len(), false);
        let is_due =
            |function: &GlobalId| module.globals[*function].is_emitted() && !done[function.0 as usize];
        let functions: Vec<_> = module.definitions().filter(is_due).collect();
        if functions.is_empty() {
            return Ok(options.stop_after.is_none().then_some(outputs));
        }
        pipeline.begin(module);
        let mut routines = Vec::new();
        for (outcome, &function) in
            compile_all(pipeline, module, options, &functions)?.into_iter().zip(&functions)
        {
            done[function.0 as usize] = true;
            match outcome {
                Outcome::Compiled(output, used) => {
                    outputs.push((function, output));
                    routines.extend(used);
                }
                Outcome::Stopped(body) => module.set_body(function, *body),
            }
        }
        routines.sort_unstable();
        routines.dedup();
        make_way_for(&routines, module, own_count);
        routines.sort_unstable_by_key(|&name| &module.names[name]);
        pipeline.rules().link_routines(module, &routines)?;
    }
}

/// Renames those of the module's first `count` globals that are local and have the name of one of the sorted
/// `routines`: a `static` function that happens to be called `sqrt` is not the library's.
fn make_way_for(routines: &[Name], module: &mut Module, count: usize) {
    for id in module.globals.keys().take(count) {
        if module.globals[id].linkage.is_local() && routines.binary_search(&module.globals[id].name).is_ok() {
            let mut name = module.name_of(id).to_vec();
            while module.find(&name).is_some() {
                name.extend_from_slice(b".local");
            }
            module.globals[id].name = module.names.intern(name);
        }
    }
}

/// The outcome for each of `functions`, or the error of the first that has one.
fn compile_all<P: Pipeline>(
    pipeline: &P,
    module: &Module,
    options: &Options,
    functions: &[GlobalId],
) -> Result<Vec<Outcome<P::Output>>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut body, mut verifier, mut scratch) = Default::default();
        let mut outcomes = Vec::new();
        loop {
            let position = next.fetch_add(1, Ordering::Relaxed);
            let Some(&function) = functions.get(position) else { return outcomes };
            let unit =
                Unit { module, function, body: &mut body, options, legal_by: None, verifier: &mut verifier };
            let outcome = compile_one(pipeline, unit, &mut scratch);
            // All earlier functions have been taken, so the first error is among those that get finished.
            if outcome.is_err() {
                next.store(functions.len(), Ordering::Relaxed);
            }
            outcomes.push((position, outcome));
        }
    };
    let threads = match options.jobs {
        0 => std::thread::available_parallelism().map_or(1, NonZero::get),
        jobs => jobs,
    };
    let mut outcomes = std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.min(functions.len())).map(|_| scope.spawn(work)).collect();
        let mut outcomes = work();
        for helper in helpers {
            outcomes.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        outcomes
    });
    outcomes.sort_by_key(|outcome| outcome.0);
    outcomes.into_iter().map(|outcome| outcome.1).collect()
}

fn compile_one<P: Pipeline>(
    pipeline: &P,
    mut unit: Unit<'_>,
    scratch: &mut P::Scratch,
) -> Result<Outcome<P::Output>> {
    let Unit { module, function, .. } = unit;
    tracing::debug_span!("read").in_scope(|| module.load_body(function, unit.body))?;
    tracing::debug_span!("verify").in_scope(|| unit.verifier.body(module, function, unit.body))?;
    Ok(match pipeline.compile(&mut unit, scratch).map_err(|error| module.locate_global(error, function))? {
        Some(output) => {
            Outcome::Compiled(output, unit.body.values.iter().filter_map(|it| it.as_routine()).collect())
        }
        None => Outcome::Stopped(Box::new(std::mem::take(unit.body))),
    })
}
