//! The function phase, for any target: each function is read, verified and compiled while it is in one
//! thread's cache, and the results come back in the module's order however many threads there are.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};

use outrigger_ir::pass::Options;
use outrigger_ir::verify::Verifier;
use outrigger_ir::{Body, Error, GlobalId, Module, Name, Result, bail};
use outrigger_legalize::Rules;

/// How many waves of early functions there are at most. Each thread waits for the others after a wave.
const EARLY_WAVES: usize = 3;

/// What a target does to each function.
pub trait Pipeline: Sync {
    /// What each thread keeps from one function to the next.
    type Scratch: Default + Send;
    type Output: Send;

    /// The names that `compile` gives to [`pass!`](crate::pass), in order.
    fn passes(&self) -> &[&str];

    fn rules(&self) -> &Rules;

    /// Called before each round of functions, once the module has all that they refer to.
    fn begin(&mut self, module: &Module);

    /// Whether `function` had better be compiled before the others, which then gain by what is [learnt](Self::learn).
    fn is_early(&self, _function: GlobalId) -> bool {
        false
    }

    /// Whether an early function with this body had better wait for other early ones.
    fn waits(&self, _body: &Body) -> bool {
        false
    }

    /// Takes note of an early function's result, before any later one is begun.
    fn learn(&mut self, _function: GlobalId, _output: &Self::Output) {}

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
    /// It is left to a later wave.
    Waiting,
}

/// What one thread works with.
type Workbench<P> = (Body, Verifier, <P as Pipeline>::Scratch);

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
    if options.stop_after.is_some() {
        verify_unemitted(module)?;
    }
    let threads = match options.jobs {
        0 if is_small(module) => 1,
        0 => std::thread::available_parallelism().map_or(1, NonZero::get),
        jobs => jobs,
    };
    let mut benches = Vec::new();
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
        benches.resize_with(threads.min(functions.len()).max(benches.len()), Workbench::<P>::default);
        for (function, outcome) in compile_in_waves(pipeline, module, options, functions, &mut benches)? {
            done[function.0 as usize] = true;
            match outcome {
                Outcome::Compiled(output, used) => {
                    outputs.push((function, output));
                    routines.extend(used);
                }
                Outcome::Stopped(body) => module.set_body(function, *body),
                Outcome::Waiting => {}
            }
        }
        routines.sort_unstable();
        routines.dedup();
        make_way_for(&routines, module, own_count);
        routines.sort_unstable_by_key(|&name| &module.names[name]);
        pipeline.rules().link_routines(module, &routines)?;
    }
}

/// No pass looks at a body that is not emitted, but it stays in the IR that a stop leaves.
fn verify_unemitted(module: &Module) -> Result<()> {
    let (mut verifier, mut body) = (Verifier::default(), Body::default());
    module.definitions().filter(|&function| !module.globals[function].is_emitted()).try_for_each(|function| {
        module.load_body(function, &mut body)?;
        verifier.body(module, function, &body)
    })
}

/// Whether a module is compiled in about the time that it takes to count the cores and start a thread.
fn is_small(module: &Module) -> bool {
    const BYTES: usize = 16 << 10;
    let decoded = module.globals.iter().filter_map(|global| global.as_function()?.body.as_ref());
    let encoded = module.loader.as_ref().map_or(0, |loader| loader.input_size());
    encoded + decoded.map(|body| size_of_val(body.values.as_slice())).sum::<usize>() < BYTES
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

/// Each of `functions` with its outcome, in their order, or the error of the first that has one. What a function
/// sees of the early ones depends on the waves alone, not on the threads.
fn compile_in_waves<P: Pipeline>(
    pipeline: &mut P,
    module: &Module,
    options: &Options,
    mut functions: Vec<GlobalId>,
    benches: &mut [Workbench<P>],
) -> Result<Vec<(GlobalId, Outcome<P::Output>)>> {
    let mut outcomes = Vec::with_capacity(functions.len());
    for _ in 0..EARLY_WAVES {
        let early: Vec<_> = functions.iter().copied().filter(|&it| pipeline.is_early(it)).collect();
        let finished = outcomes.len();
        // An error comes again in the last wave, where it takes its turn among all.
        for (function, outcome) in compile_all(pipeline, module, options, &early, true, benches) {
            if let Ok(Outcome::Compiled(output, routines)) = outcome {
                pipeline.learn(function, &output);
                outcomes.push((function, Outcome::Compiled(output, routines)));
            }
        }
        let wave = &outcomes[finished..];
        functions.retain(|function| wave.binary_search_by_key(function, |it| it.0).is_err());
        if wave.is_empty() {
            break;
        }
    }
    for (function, outcome) in compile_all(pipeline, module, options, &functions, false, benches) {
        outcomes.push((function, outcome?));
    }
    outcomes.sort_by_key(|outcome| outcome.0);
    Ok(outcomes)
}

/// Compiles one wave. The last wave ends at its first error.
fn compile_all<P: Pipeline>(
    pipeline: &P,
    module: &Module,
    options: &Options,
    functions: &[GlobalId],
    is_early: bool,
    benches: &mut [Workbench<P>],
) -> Vec<(GlobalId, Result<Outcome<P::Output>>)> {
    let next = AtomicUsize::new(0);
    let work = |(body, verifier, scratch): &mut Workbench<P>| {
        let mut outcomes = Vec::new();
        while let Some(&function) = functions.get(next.fetch_add(1, Ordering::Relaxed)) {
            let unit = Unit { module, function, body, options, legal_by: None, verifier };
            let outcome = compile_one(pipeline, unit, is_early, scratch);
            if outcome.is_err() {
                // A pass that fails may leave its memory in any state.
                (*verifier, *scratch) = Default::default();
                // All earlier functions have been taken, so the first error is among those that get finished.
                next.fetch_max(if is_early { 0 } else { functions.len() }, Ordering::Relaxed);
            }
            outcomes.push((function, outcome));
        }
        outcomes
    };
    let count = benches.len().min(functions.len());
    let [own, others @ ..] = &mut benches[..count] else { return Vec::new() };
    let mut outcomes = std::thread::scope(|scope| {
        let helpers: Vec<_> = others.iter_mut().map(|bench| scope.spawn(|| work(bench))).collect();
        let mut outcomes = work(own);
        for helper in helpers {
            outcomes.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        outcomes
    });
    outcomes.sort_by_key(|outcome| outcome.0);
    outcomes
}

fn compile_one<P: Pipeline>(
    pipeline: &P,
    mut unit: Unit<'_>,
    is_early: bool,
    scratch: &mut P::Scratch,
) -> Result<Outcome<P::Output>> {
    let Unit { module, function, .. } = unit;
    tracing::debug_span!("read").in_scope(|| module.load_body(function, unit.body))?;
    if is_early && pipeline.waits(unit.body) {
        return Ok(Outcome::Waiting);
    }
    tracing::debug_span!("verify").in_scope(|| unit.verifier.body(module, function, unit.body))?;
    let start = unit.body.notes.start;
    let locate = |error: Error| match error.location().symbol {
        None if start.line != 0 => {
            module.locate_global(error.at_source(module.names[start.file].to_string(), start.line), function)
        }
        _ => module.locate_global(error, function),
    };
    Ok(match pipeline.compile(&mut unit, scratch).map_err(locate)? {
        Some(output) => {
            Outcome::Compiled(output, unit.body.values.iter().filter_map(|it| it.as_routine()).collect())
        }
        None => Outcome::Stopped(Box::new(std::mem::take(unit.body))),
    })
}
