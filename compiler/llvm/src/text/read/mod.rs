//! The reader of text. A first pass outlines the module, a second parses all but the function bodies, and
//! each body is parsed when it is loaded.

mod attributes;
mod constants;
mod control;
mod function;
mod globals;
mod instructions;
mod lexer;
mod metadata;
mod outline;
mod parser;
mod source_lines;
mod symbols;
mod tokens;
mod types;

use std::sync::Arc;

use outrigger_ir::metadata::Node;
use outrigger_ir::{Body, BodyLoader, Error, GlobalId, Module, Result, Table, bail};

use self::lexer::Mark;
pub(super) use self::lexer::is_name_byte;
use self::outline::Outline;
use self::parser::Parser;
use crate::Mode;

/// An outlined text.
struct Source {
    text: Vec<u8>,
    outline: Outline,
    mode: Mode,
}

/// Reads a module whose errors call it `name`.
pub(crate) fn read(name: &str, mut text: Vec<u8>, mode: Mode) -> Result<Module> {
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    if text.starts_with(BYTE_ORDER_MARK) {
        text.drain(..BYTE_ORDER_MARK.len());
    }
    let mut module = Module::default();
    module.file = name.to_owned();
    let outline = Outline::skim(&text, &mut module).map_err(|error| error.in_file(name))?;
    let source = Source { text, outline, mode };
    source.fill(&mut module).map_err(|error| error.in_file(name))?;
    if mode == Mode::Compile {
        module.loader = Some(Arc::new(source));
    }
    Ok(module)
}

impl Source {
    /// Parses all into `module`, except the bodies that can wait.
    fn fill(&self, module: &mut Module) -> Result<()> {
        let mut parser = Parser::new(self, module);
        if self.mode == Mode::Compile {
            parser.add_node(Node::Skipped);
        }
        parser.named_types()?;
        parser.attribute_groups()?;
        let globals = self.outline.globals.keys().map(|global| parser.global_definition(global));
        let mut globals: Table<GlobalId, _> = globals.collect::<Result<_>>()?;
        let nodes = self.outline.nodes.keys().map(|node| parser.numbered_node(node));
        let mut nodes: Table<_, _> = nodes.collect::<Result<_>>()?;
        let named = parser.named_metadata()?;

        for (id, entry) in self.outline.globals.entries() {
            if let Some(&parts) =
                entry.parts.get().filter(|_| self.mode == Mode::Lossless || entry.adds_to_module)
            {
                let global = &mut globals[id];
                let in_function = |error: Error| error.in_symbol(format!("@{}", &module.names[global.name]));
                parser.function_body(id, parts).map_err(in_function)?;
                if let Some(function) = global.as_function_mut() {
                    function.body = Some(Box::new(parser.body.clone()));
                }
            }
        }

        let Parser { mut additions, unchecked_uses, .. } = parser;
        globals.append(&mut additions.globals);
        nodes.append(&mut additions.nodes);
        (module.globals, module.metadata.nodes, module.metadata.named) = (globals, nodes, named);
        let mut parser = Parser::new(self, module);
        parser.go_to(Mark::default());
        unchecked_uses.into_iter().try_for_each(|global_use| parser.check_use(global_use))
    }
}

impl BodyLoader for Source {
    fn input_size(&self) -> usize {
        self.text.len()
    }

    fn load(&self, module: &Module, function: GlobalId, body: &mut Body) -> Result<()> {
        let Some(&parts) = self.outline.globals.get(function).and_then(|entry| entry.parts.get()) else {
            bail!("the input has no body for this function");
        };
        let mut parser = Parser::new(self, module);
        std::mem::swap(&mut parser.body, body);
        let parsed = parser.function_body(function, parts);
        std::mem::swap(&mut parser.body, body);
        parsed?;
        if !parser.additions.nodes.is_empty() || !parser.additions.globals.is_empty() {
            bail!("a comment can't stand between `!` and its string or tuple");
        }
        Ok(())
    }
}
