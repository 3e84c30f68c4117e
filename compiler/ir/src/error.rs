//! The one error type of the whole compiler: a cause, its place and the way out.

use std::fmt;

/// The result of anything that can fail on its input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault in the input, or something that a target can't express.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    location: Location,
    help: Option<String>,
}

/// Where an error stands. Each layer fills in the parts that it knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The name of the input.
    pub file: Option<String>,
    /// Line and column in a text input, both from 1. Columns count bytes.
    pub line_column: Option<(u32, u32)>,
    /// Offset in a binary input.
    pub byte: Option<u64>,
    /// The function or variable, as the input spells it (`@main` in IR).
    pub symbol: Option<String>,
    /// File and line of the program's source, from debug information.
    pub source: Option<(String, u32)>,
}

impl Error {
    /// An error with no place yet.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), location: Location::default(), help: None }))
    }

    /// Adds the way out.
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Ends the cause with a clause on when it came about, such as in which thread.
    pub fn with_circumstance(mut self, circumstance: impl fmt::Display) -> Self {
        self.0.message = format!("{}, {circumstance}", self.0.message);
        self
    }

    /// Names the input, unless an inner layer did.
    pub fn in_file(mut self, file: impl Into<String>) -> Self {
        self.0.location.file.get_or_insert_with(|| file.into());
        self
    }

    /// Gives line and column, unless an inner layer did.
    pub fn at(mut self, line: u32, column: u32) -> Self {
        self.0.location.line_column.get_or_insert((line, column));
        self
    }

    /// Gives the offset in a binary input, unless an inner layer did.
    pub fn at_byte(mut self, byte: u64) -> Self {
        self.0.location.byte.get_or_insert(byte);
        self
    }

    /// Names the function or variable, unless an inner layer did.
    pub fn in_symbol(mut self, symbol: impl Into<String>) -> Self {
        self.0.location.symbol.get_or_insert_with(|| symbol.into());
        self
    }

    /// Gives the source line, unless an inner layer did.
    pub fn at_source(mut self, file: impl Into<String>, line: u32) -> Self {
        self.0.location.source.get_or_insert_with(|| (file.into(), line));
        self
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The place.
    pub fn location(&self) -> &Location {
        &self.0.location
    }

    /// The way out, if there is one.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        match (&self.file, self.line_column) {
            (Some(file), Some((line, column))) => parts.push(format!("{file}:{line}:{column}")),
            (Some(file), None) => parts.push(file.clone()),
            (None, Some((line, column))) => parts.push(format!("line {line}:{column}")),
            (None, None) => {}
        }
        parts.extend(self.byte.map(|byte| format!("byte {byte}")));
        parts.extend(self.symbol.as_ref().map(|symbol| format!("in {symbol}")));
        f.write_str(&parts.join(", "))?;
        match &self.source {
            Some((file, line)) => write!(f, " ({file}:{line})"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        if *self.location() != Location::default() {
            write!(f, "\n  --> {}", self.location())?;
        }
        match self.help() {
            Some(help) => write!(f, "\n  help: {help}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] from a format string.
#[macro_export]
macro_rules! error {
    ($($format:tt)*) => { $crate::Error::new(format!($($format)*)) };
}

/// Returns an [`Error`] built from a format string.
#[macro_export]
macro_rules! bail {
    ($($format:tt)*) => { return Err($crate::error!($($format)*)) };
}
