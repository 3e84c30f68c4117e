//! Source lines, picked out of the text of debug information that is otherwise skipped. They change no
//! code, so a node that makes no sense gives no line and no error.

use outrigger_ir::{MetadataId, Name, SourceLine};
use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexer, Mark, Token};
use super::parser::Parser;

/// What has been looked up so far.
#[derive(Default)]
pub(super) struct SourceLines {
    last: Option<(u64, SourceLine)>,
    /// By the number of a scope or file, a place with no line.
    files: FxHashMap<u64, SourceLine>,
}

fn number_in(token: Option<Token<'_>>) -> u32 {
    token.and_then(|it| it.small_integer()).unwrap_or(0) as u32
}

/// The first token of each field in `names`, of the node that starts at `lexer`.
fn fields<'a, const N: usize>(mut lexer: Lexer<'a>, names: [&str; N]) -> [Option<Token<'a>>; N] {
    let mut found = [None; N];
    lexer.eat_word("distinct");
    if lexer.eat_kind(Kind::MetadataName).is_none() || !lexer.eat(b'(') {
        return found;
    }
    while !lexer.is(b')') && found.iter().any(Option::is_none) {
        if let Some(label) = lexer.eat_kind(Kind::Label) {
            if let Some(position) = names.iter().position(|name| name.as_bytes() == label.text) {
                found[position] = Some(lexer.token);
            }
        } else if lexer.skip().is_err() {
            break;
        }
    }
    found
}

impl<'a> Parser<'a> {
    fn start_of(&self, node: Token<'_>) -> Option<Lexer<'a>> {
        let id: MetadataId =
            self.outline.node_symbols.get(&node.symbol()).filter(|_| node.kind == Kind::Node)?;
        let mark: Mark = self.outline.nodes[id];
        Some(Lexer::new(self.text, mark))
    }

    /// The place of the `!DILocation` at the token, which stays.
    pub(super) fn source_line(&mut self) -> SourceLine {
        let number = (self.token.kind == Kind::Node).then_some(self.token.number);
        if let Some((_, line)) = self.source_lines.last.filter(|last| Some(last.0) == number) {
            return line;
        }
        let node = self.start_of(self.token).unwrap_or_else(|| Lexer::clone(self));
        let [line, column, scope] = fields(node, ["line", "column", "scope"]);
        let (line, column) = (number_in(line), number_in(column));
        let line = SourceLine { line, column, ..self.file_of_scope(scope) };
        self.source_lines.last = number.map(|number| (number, line));
        line
    }

    /// Where a function's body opens, by the `!dbg` between its parameters and its body.
    #[cold]
    pub(super) fn start_line(&mut self, parameters: Mark, body: Mark) -> Option<SourceLine> {
        let mut header = Lexer::new(self.text, parameters);
        while header.eat_kind(Kind::MetadataName).is_none_or(|name| name.text != b"dbg") {
            if header.token.start >= body.offset {
                return None;
            } else if header.token.kind != Kind::MetadataName {
                header.advance();
            }
        }
        let lines = fields(self.start_of(header.token)?, ["scopeLine", "line"]);
        let line = lines.into_iter().map(number_in).find(|&line| line != 0)?;
        Some(SourceLine { line, ..self.file_of_scope(Some(header.token)) })
    }

    fn file_of_scope(&mut self, scope: Option<Token<'_>>) -> SourceLine {
        self.file_of(scope, |parser, scope| {
            let [file] = fields(scope, ["file"]);
            parser.file_of(file, |parser, file| {
                let [directory, file] = fields(file, ["directory", "filename"]).map(|name| {
                    let name = name.filter(|name| name.kind == Kind::String);
                    name.map_or(Name::EMPTY, |name| parser.module.names.intern(name.bytes()))
                });
                SourceLine { directory, file, ..SourceLine::default() }
            })
        })
    }

    /// What `find` makes of a node, asked once for each.
    fn file_of(
        &mut self,
        node: Option<Token<'_>>,
        find: impl FnOnce(&mut Self, Lexer<'a>) -> SourceLine,
    ) -> SourceLine {
        let Some(node) = node.filter(|node| node.kind == Kind::Node) else { return SourceLine::default() };
        if let Some(&file) = self.source_lines.files.get(&node.number) {
            return file;
        }
        let file = self.start_of(node).map(|start| find(self, start)).unwrap_or_default();
        self.source_lines.files.insert(node.number, file);
        file
    }
}
