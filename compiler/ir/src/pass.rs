//! What a caller can ask of a target's pipeline.

/// How to run the passes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether to run the passes that only make the code better.
    pub optimize: bool,
    /// How many threads compile functions; 0 is one for each core. The output is the same for any number.
    pub jobs: usize,
    /// Whether to check each pass's contract after it.
    pub verify_each: bool,
    /// The IR pass after which to stop, leaving its result in the module.
    pub stop_after: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { optimize: true, jobs: 0, verify_each: false, stop_after: None }
    }
}
