//! Errors on standard error: as text with the offending line, or as JSON.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, process};

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use clap::{Arg, ArgMatches, Command};
use outrigger::Error;
use serde_json::json;

/// How much is kept of an input that can't be read twice. An error further on is told without its line.
const KEPT_BYTES: usize = 4 << 20;
/// How many bytes of a line are shown on either side of the place.
const CONTEXT_BYTES: usize = 100;

const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const PLACE: Style = AnsiColor::BrightBlue.on_default().bold();
const STRONG: Style = Style::new().bold();

static AS_JSON: AtomicBool = AtomicBool::new(false);
/// The inputs, by the names that errors call them. No other file is ever quoted, whatever an input names.
static INPUTS: Mutex<BTreeMap<String, Input>> = Mutex::new(BTreeMap::new());

enum Input {
    File(PathBuf),
    Stream(Vec<u8>),
}

/// The place in the help of flags that every command has.
pub const LAST_FLAGS: usize = 900;

/// The flag that every program has. [`parse`] reads it.
pub fn flag() -> Arg {
    Arg::new("error-format")
        .long("error-format")
        .value_name("FORMAT")
        .value_parser(["text", "json"])
        .global(true)
        .display_order(LAST_FLAGS)
        .help("How to write errors [default: text]")
}

/// Seeks [`flag`] by hand, since it must hold for a line that clap rejects too.
pub fn choose_format(arguments: &[OsString]) {
    let mut words = arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    while let Some(word) = words.next() {
        let format =
            if word == "--error-format" { words.next() } else { word.strip_prefix("--error-format=") };
        format.inspect(|&format| AS_JSON.store(format == "json", Ordering::Relaxed));
    }
}

/// Reads a command line that has [`flag`], or ends the process with help or an error.
pub fn parse(command: Command, arguments: Vec<OsString>) -> ArgMatches {
    choose_format(&arguments);
    command.try_get_matches_from(arguments).unwrap_or_else(|error| reject(&error))
}

/// Ends the process with what clap has to say.
pub fn reject(error: &clap::Error) -> ! {
    if !error.use_stderr() || !AS_JSON.load(Ordering::Relaxed) {
        error.exit();
    }
    let text = error.to_string();
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    tell(&Error::new(cause.lines().map(str::trim).collect::<Vec<_>>().join(" ")));
    process::exit(error.exit_code())
}

/// Notes that the input `name` holds `bytes`, and was read from `path` or else from standard input.
pub(super) fn remember(name: &str, path: Option<&Path>, bytes: &[u8]) {
    let input = match path.filter(|path| path.is_file()) {
        Some(path) => Input::File(path.to_owned()),
        None if outrigger_llvm::is_bitcode(bytes) => return,
        None => Input::Stream(bytes[..bytes.len().min(KEPT_BYTES)].to_vec()),
    };
    if let Ok(mut inputs) = INPUTS.lock() {
        inputs.insert(name.to_owned(), input);
    }
}

/// Writes `error` to standard error, in color if that is a terminal.
pub(super) fn tell(error: &Error) {
    if AS_JSON.load(Ordering::Relaxed) {
        super::note(&as_json(error));
    } else {
        // In one piece, or the errors of a parallel build would run into each other.
        let mut text = anstream::AutoStream::new(Vec::new(), anstream::AutoStream::choice(&io::stderr()));
        _ = writeln!(text, "{}", as_text(error));
        _ = io::stderr().write_all(&text.into_inner());
    }
}

fn as_json(error: &Error) -> String {
    let place = error.location();
    let fields = json!({
        "message": error.message(),
        "file": place.file,
        "line": place.line_column.map(|(line, _)| line),
        "column": place.line_column.map(|(_, column)| column),
        "byte": place.byte,
        "symbol": place.symbol,
        "source": place.source.as_ref().map(|(file, line)| json!({ "file": file, "line": line })),
        "help": error.help(),
    });
    fields.to_string()
}

fn as_text(error: &Error) -> String {
    let mut lines = vec![format!("{ERROR}error{ERROR:#}{STRONG}: {}{STRONG:#}", inert(error.message()))];
    let place = Some(error.location().to_string()).filter(|place| !place.is_empty());
    lines.extend(place.map(|place| format!("  {PLACE}-->{PLACE:#} {}", inert(place.trim_start()))));
    lines.extend(quote(error));
    lines.extend(error.help().map(|help| format!("  {STRONG}help{STRONG:#}: {}", inert(help))));
    lines.join("\n")
}

/// `text`, which may hold names from an input, with nothing in it that commands a terminal.
fn inert(text: &str) -> String {
    let spell = |it: char| match it.is_control() && !matches!(it, '\n' | '\t') {
        true => it.escape_default().to_string(),
        false => it.to_string(),
    };
    text.chars().map(spell).collect()
}

/// The line that `error` points to, with a mark under the word at its column.
fn quote(error: &Error) -> Option<String> {
    let (number, column) = error.location().line_column?;
    let text = match INPUTS.lock().ok()?.remove(error.location().file.as_ref()?)? {
        Input::File(path) => fs::read(path).ok()?,
        Input::Stream(bytes) => bytes,
    };
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    let line = text.split(|&byte| byte == b'\n').nth(number.checked_sub(1)? as usize)?;
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let (before, after) = line.split_at((column.saturating_sub(1) as usize).min(line.len()));

    // A line may be the whole of a large file. Cuts are made between characters.
    let starts_character = |bytes: &[u8], at: usize| bytes.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    let start = (before.len().saturating_sub(CONTEXT_BYTES)..).find(|&at| starts_character(before, at))?;
    let end = (0..=after.len().min(CONTEXT_BYTES)).rfind(|&at| at == 0 || starts_character(after, at))?;
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    let shown =
        |bytes| String::from_utf8_lossy(bytes).replace(|it: char| it.is_control() && it != '\t', "\u{fffd}");
    let (head, tail) = (dots(start > 0).to_owned() + &shown(&before[start..]), shown(&after[..end]));
    let word = tail.char_indices().skip(1).find(|it| it.1.is_whitespace() || ",;()[]{}<>".contains(it.1));
    let mark = AnnotationKind::Primary.span(head.len()..head.len() + word.map_or(tail.len(), |it| it.0));

    let shown = format!("{head}{tail}{}", dots(end < after.len()));
    let snippet = Snippet::source(&shown).line_start(number as usize).fold(false).annotation(mark);
    let report = [Group::with_level(Level::ERROR).element(snippet)];
    (!line.is_empty()).then(|| Renderer::styled().term_width(16 * CONTEXT_BYTES).render(&report))
}
