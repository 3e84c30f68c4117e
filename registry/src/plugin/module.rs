//! How a module crosses: as LLVM bitcode, and beside it the places that bitcode has no room for, so that an error
//! on the other side still points into the user's file.

use std::collections::HashMap;

use outrigger_ir::{Block, Body, Index, Module, Name, Result, SourceLine, Value, raise};
use outrigger_llvm::Mode;

use super::message::{Message, Values, broken};

/// The words for a global, and for each instruction: line and column in the input, then file, line and column in the source.
const WORDS: usize = 5;

/// Adds a verified module whose bodies are in memory.
pub(super) fn put(message: &mut Message, module: &mut Module) -> Result<()> {
    // The writer would do this too, but then the places would not be those of its instructions.
    raise::module(module)?;
    message.put("name", &module.file);
    message.put("module", outrigger_llvm::write_verbatim_bitcode(module)?);
    let mut files = HashMap::new();
    for global in module.globals.iter() {
        let body = global.as_function().and_then(|function| function.body.as_deref());
        let own = ((global.line, 0), body.map(|body| body.notes.start).unwrap_or_default());
        let instructions = body.into_iter().flat_map(|body| {
            written_origins(body).map(|origin| {
                let position = body.notes.positions.get(origin as usize).copied();
                (position.unwrap_or_default(), body.notes.source_line(origin).unwrap_or_default())
            })
        });
        let mut words = Vec::new();
        for ((line, column), source) in std::iter::once(own).chain(instructions) {
            let count = files.len() as u32;
            let file = *files.entry((source.directory, source.file)).or_insert_with(|| {
                message.put("source-file", &module.names[source.file]);
                message.put("source-directory", &module.names[source.directory]);
                count
            });
            words.extend::<[u32; WORDS]>([line, column, file, source.line, source.column]);
        }
        message.put("places", words.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>());
    }
    Ok(())
}

/// The origin of each instruction of the bitcode, in which a block that was removed has one `unreachable`.
fn written_origins(body: &Body) -> impl Iterator<Item = u32> {
    (0..body.block_count()).map(Block::new).flat_map(|block| {
        let instructions: &[Value] = body.instructions(block);
        instructions
            .iter()
            .map(|&value| body[value].origin)
            .chain(instructions.is_empty().then_some(u32::MAX))
    })
}

/// The module of a message, which has yet to be verified.
pub(super) fn take(message: &impl Values) -> Result<Module> {
    let name = message.optional::<String>("name")?.unwrap_or_default();
    // What compiling needs no more was dropped when the user's file was read.
    let mut module = outrigger_llvm::read(&name, message.bytes("module")?.to_vec(), Mode::Lossless)?;
    module.load_all()?;
    let files = ["source-directory", "source-file"]
        .map(|key| message.all(key).into_iter().map(|it| module.names.intern(it)).collect());
    for (global, places) in module.globals.iter_mut().zip(message.all("places")) {
        let words: Vec<_> = places.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let places = words.as_chunks().0.split_first();
        let (own, places) = places.ok_or_else(|| broken("places", "has a value that is too short"))?;
        global.line = own[0];
        if let Some(body) = global.as_function_mut().and_then(|function| function.body.as_deref_mut()) {
            body.notes.start = source_line(own, &files);
            restore(body, places, &files);
        }
    }
    Ok(module)
}

fn restore(body: &mut Body, places: &[[u32; WORDS]], files: &[Vec<Name>; 2]) {
    // The writer computes a constant that bitcode has no record for at the start of the function.
    let count = body.all_instructions().map(|value| body[value].origin as usize + 1).max().unwrap_or(0);
    let added = std::iter::repeat_n(places.first(), count.saturating_sub(places.len())).flatten();
    let all = added.chain(places);
    if places.iter().any(|&[line, ..]| line != 0) {
        body.notes.positions = all.clone().map(|&[line, column, ..]| (line, column)).collect();
    }
    if places.iter().any(|&[.., line, _]| line != 0) {
        body.notes.source_lines = all.map(|place| source_line(place, files)).collect();
    }
}

fn source_line(&[_, _, number, line, column]: &[u32; WORDS], files: &[Vec<Name>; 2]) -> SourceLine {
    let [directory, file] =
        files.each_ref().map(|names| names.get(number as usize).copied().unwrap_or_default());
    SourceLine { directory, file, line, column }
}
