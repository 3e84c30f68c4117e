//! Source lines, picked out of the text of debug information that is otherwise skipped. They serve only
//! messages, so a node that makes no sense gives no line and no error.

use outrigger_ir::{MetadataId, Name, SourceLine};
use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexer, Mark, Token};
use super::parser::Parser;

/// What has been looked up so far.
#[derive(Default)]
pub(super) struct SourceLines {
    last: Option<(u64, SourceLine)>,
    /// By the number of a scope or file.
    files: FxHashMap<u64, Name>,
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
        let value = |token: Option<Token<'_>>| token.and_then(|it| it.small_integer()).unwrap_or(0) as u32;
        let file = self.file_of(scope, |parser, scope| {
            let [file] = fields(scope, ["file"]);
            Some(parser.file_of(file, |parser, file| {
                let [name] = fields(file, ["filename"]);
                Some(parser.module.names.intern(name.filter(|name| name.kind == Kind::String)?.bytes()))
            }))
        });
        let line = SourceLine { file, line: value(line), column: value(column) };
        self.source_lines.last = number.map(|number| (number, line));
        line
    }

    /// What `find` makes of a node, asked once for each.
    fn file_of(
        &mut self,
        node: Option<Token<'_>>,
        find: impl FnOnce(&mut Self, Lexer<'a>) -> Option<Name>,
    ) -> Name {
        let Some(node) = node.filter(|node| node.kind == Kind::Node) else { return Name::EMPTY };
        if let Some(&file) = self.source_lines.files.get(&node.number) {
            return file;
        }
        let file = self.start_of(node).and_then(|start| find(self, start)).unwrap_or_default();
        self.source_lines.files.insert(node.number, file);
        file
    }
}
