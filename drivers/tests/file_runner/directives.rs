//! The comments that say what to do with a test file.

/// What a file expects. `docs/contributing.md` describes each directive.
#[derive(Default)]
pub struct Directives<'a> {
    pub runs: Vec<Run<'a>>,
    /// The line that an error has to name, and part of its message.
    pub error: Option<(u32, &'a str)>,
    /// Each pass to stop after, with what its IR has to look like.
    pub stops: Vec<(&'a str, Vec<Pattern<'a>>)>,
    pub shapes: Vec<Shape<'a>>,
    /// What the whole assembly has to look like.
    pub emitted: Vec<Pattern<'a>>,
    pub cpu: Option<&'a str>,
    pub features: Vec<&'a str>,
    /// Part of the error with which the interpreter has to refuse what only a target can run.
    pub refusal: Option<&'a str>,
}

/// `; run: @function(arguments) == result`
pub struct Run<'a> {
    pub line: u32,
    pub function: &'a str,
    pub arguments: Vec<&'a str>,
    pub result: &'a str,
}

pub enum Pattern<'a> {
    /// Text that comes after that of the pattern before.
    Has(&'a str),
    /// Text that stands nowhere.
    Lacks(&'a str),
}

/// What one target's optimized assembly for the function below the directive has to look like.
pub struct Shape<'a> {
    pub target: &'a str,
    pub function: &'a str,
    pub demand: Demand<'a>,
}

pub enum Demand<'a> {
    AtMost(usize),
    Text(Pattern<'a>),
}

impl<'a> Directives<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let mut directives = Self::default();
        for (line, content) in (1..).zip(text.lines()) {
            let malformed = || format!("line {line}: malformed directive");
            if let Some((_, message)) = content.split_once("; error: ") {
                if directives.error.replace((line, message.trim())).is_some() {
                    return Err(format!("line {line}: a file can expect only one error"));
                }
                continue;
            }
            let Some((word, rest)) = content.trim().strip_prefix("; ").and_then(|it| it.split_once(": "))
            else {
                continue;
            };
            match word {
                "run" => directives.runs.push(Run::parse(line, rest).ok_or_else(malformed)?),
                "interpreter" => {
                    directives.refusal = Some(rest.strip_prefix("refuses ").ok_or_else(malformed)?)
                }
                "cpu" => directives.cpu = Some(rest),
                "feature" => directives.features.push(rest),
                "emits" => directives.emitted.push(Pattern::Has(rest)),
                "emits-no" => directives.emitted.push(Pattern::Lacks(rest)),
                "stop-after" => directives.stops.push((rest, Vec::new())),
                "check" | "check-not" => {
                    let pattern = if word == "check" { Pattern::Has(rest) } else { Pattern::Lacks(rest) };
                    directives.stops.last_mut().ok_or_else(malformed)?.1.push(pattern);
                }
                _ if word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) => {
                    let function = next_function(text, line);
                    let (function, demand) = function.zip(Demand::parse(rest)).ok_or_else(malformed)?;
                    directives.shapes.push(Shape { target: word, function, demand });
                }
                _ => {}
            }
        }
        let Self { runs, error, stops, shapes, emitted, .. } = &directives;
        if runs.is_empty() && error.is_none() && stops.is_empty() && shapes.is_empty() && emitted.is_empty() {
            return Err("the file expects nothing".into());
        }
        Ok(directives)
    }
}

fn next_function(text: &str, line: u32) -> Option<&str> {
    let definition = text.lines().skip(line as usize).find(|line| line.starts_with("define "))?;
    Some(definition.split_once('@')?.1.split_once('(')?.0)
}

impl<'a> Run<'a> {
    fn parse(line: u32, text: &'a str) -> Option<Self> {
        let (call, result) = text.strip_prefix('@')?.split_once(") == ")?;
        let (function, arguments) = call.split_once('(')?;
        let mut depth = 0;
        let separates = |character| {
            depth += i32::from("<[{(".contains(character)) - i32::from(">]})".contains(character));
            depth == 0 && character == ','
        };
        let arguments = arguments.split(separates).map(str::trim).filter(|it| !it.is_empty()).collect();
        Some(Self { line, function, arguments, result })
    }
}

impl<'a> Demand<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        match text.split_once(' ')? {
            ("has", text) => Some(Self::Text(Pattern::Has(text))),
            ("no", text) => Some(Self::Text(Pattern::Lacks(text))),
            _ => text.strip_prefix("at most ")?.strip_suffix(" instructions")?.parse().ok().map(Self::AtMost),
        }
    }
}

/// Matches `patterns` against `text`, in which any run of blanks counts as one space.
pub fn matches<'a>(patterns: impl IntoIterator<Item = &'a Pattern<'a>>, text: &str) -> Result<(), String> {
    let squeeze = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let whole = text.lines().map(squeeze).collect::<Vec<_>>().join("\n");
    let mut rest = whole.as_str();
    for pattern in patterns {
        match *pattern {
            Pattern::Has(wanted) => {
                rest =
                    rest.split_once(&squeeze(wanted)).ok_or(format!("`{wanted}` is missing from\n{text}"))?.1;
            }
            Pattern::Lacks(unwanted) if whole.contains(&squeeze(unwanted)) => {
                return Err(format!("`{unwanted}` stands in\n{text}"));
            }
            Pattern::Lacks(_) => {}
        }
    }
    Ok(())
}
