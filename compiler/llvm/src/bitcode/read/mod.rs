//! The reader. It finds the module in its file, reads all that stands outside functions, and leaves the
//! bodies to be decoded on demand.
//!
//! It guarantees structure: each index is in range and each block ends in one terminator. Types and dominance
//! are the verifier's.

mod attributes;
mod calls;
mod constants;
mod function;
mod globals;
mod instructions;
mod metadata;
mod module;
mod nodes;
mod notes;
mod record;
mod stream;
mod types;

use std::sync::Arc;

use outrigger_ir::{
    AttributeList, Body, BodyLoader, Error, GlobalId, GlobalKind, Module, Name, Result, bail, error,
};

use super::codes::{MAGIC, WRAPPER_MAGIC, block, function as code, sundry};
use crate::Mode;
use crate::Release;
use constants::Interned;
use metadata::{MetadataIndex, Numbering};
use notes::Kept;
use stream::{Buffer, Entry, Place, SharedAbbreviations, Stream};
use types::TypeTable;

/// The file, and the tables by which its records name things.
struct Input {
    bytes: Vec<u8>,
    mode: Mode,
    producer: String,
    abbreviations: SharedAbbreviations,
    types: TypeTable,
    attribute_lists: Vec<AttributeList>,
    /// The values that all functions share: the globals, then the module's constants.
    values: Vec<Interned>,
    /// By global.
    bodies: Vec<Option<EncodedBody>>,
    metadata: MetadataIndex,
    bundle_tags: Vec<Name>,
    sync_scopes: Vec<Name>,
}

#[derive(Clone, Copy)]
struct EncodedBody {
    place: Place,
    metadata: Numbering,
}

/// Reads a module. Errors call it `name`.
pub(crate) fn read(name: &str, bytes: Vec<u8>, mode: Mode) -> Result<Module> {
    let mut input = Input {
        bytes,
        mode,
        producer: String::new(),
        abbreviations: SharedAbbreviations::default(),
        types: TypeTable::default(),
        attribute_lists: vec![AttributeList::default()],
        values: Vec::new(),
        bodies: Vec::new(),
        metadata: MetadataIndex::default(),
        bundle_tags: Vec::new(),
        sync_scopes: Vec::new(),
    };
    let mut module = Module::default();
    module.file = name.to_owned();
    input.read_file(&mut module).map_err(|error| input.blame_producer(error).in_file(name))?;
    if mode == Mode::Compile {
        module.loader = Some(Arc::new(input));
    }
    Ok(module)
}

impl BodyLoader for Input {
    fn input_size(&self) -> usize {
        self.bytes.len()
    }

    fn load(&self, module: &Module, function: GlobalId, body: &mut Body) -> Result<()> {
        function::read(self, module, function, body, None).map_err(|error| self.blame_producer(error))
    }
}

impl Input {
    fn open(&self, place: Place) -> Stream<'_> {
        Stream::new(&self.bytes, place, &self.abbreviations)
    }

    fn read_file(&mut self, module: &mut Module) -> Result<()> {
        let blocks = self.outer_blocks()?;
        let of_kind = |kind| blocks.iter().copied().filter(move |place| place.kind == kind);
        let mut strings = Vec::new();
        if let Some(place) = of_kind(block::STRING_TABLE).next() {
            self.open(place).for_each(&mut Buffer::default(), |code, _, stream| {
                if code == sundry::STRING_TABLE {
                    strings = stream.blob.to_vec();
                }
                Ok(())
            })?;
        }
        match of_kind(block::MODULE).collect::<Vec<_>>()[..] {
            [place] => {
                module::read(self, module, place, &strings).map_err(|error| error.at_byte(place.byte()))?
            }
            [] => return Err(error!("the bitcode holds no module").at_byte(self.bytes.len() as u64)),
            [_, second, ..] => {
                let error = error!("the bitcode holds more than one module").at_byte(second.byte());
                return Err(error.with_help("split it with llvm-modextract"));
            }
        }
        if self.mode == Mode::Lossless {
            self.keep_bodies(module)?;
        }
        Ok(())
    }

    /// The blocks at the top of the file. This also learns the producer.
    fn outer_blocks(&mut self) -> Result<Vec<Place>> {
        let mut stream = Stream::new(&self.bytes, unwrap(&self.bytes)?, &self.abbreviations);
        let mut blocks = Vec::new();
        // Archivers and linkers pad the file.
        while stream.bits_left() > 64 {
            match stream.next(&mut Buffer::default()).map_err(|error| error.at_byte(stream.byte()))? {
                Entry::Block(place) if place.kind == block::IDENTIFICATION => {
                    identify(Stream::new(&self.bytes, place, &self.abbreviations), &mut self.producer)?;
                }
                Entry::Block(place) => blocks.push(place),
                Entry::Record(_) | Entry::End => break,
            }
        }
        Ok(blocks)
    }

    /// Decodes every body now, since only so can their debug locations and attachments join the module.
    fn keep_bodies(&self, module: &mut Module) -> Result<()> {
        for function in module.definitions().collect::<Vec<_>>() {
            let (mut body, mut kept) = (Body::default(), Kept::default());
            function::read(self, module, function, &mut body, Some(&mut kept))
                .map_err(|error| module.locate_global(error, function))?;
            module.metadata.nodes.append(&mut kept.locations);
            let global = &mut module.globals[function];
            global.attachments = kept.attachments;
            if let GlobalKind::Function(definition) = &mut global.kind {
                definition.body = Some(Box::new(body));
            }
        }
        Ok(())
    }

    /// How many blocks a function declares; 0 for any other global.
    fn block_count(&self, function: GlobalId) -> u64 {
        let Some(Some(body)) = self.bodies.get(function.0 as usize) else { return 0 };
        let (mut stream, mut operands) = (self.open(body.place), Buffer::default());
        match (stream.next(&mut operands), &operands[..]) {
            (Ok(Entry::Record(code::BLOCK_COUNT)), &[count]) => count.min(stream.bits_left() as u64),
            _ => 0,
        }
    }

    /// Says who wrote the file, if that is a release that may have records of its own.
    #[cold]
    fn blame_producer(&self, error: Error) -> Error {
        let release =
            self.producer.strip_prefix("LLVM").and_then(|version| version.split('.').next()?.parse().ok());
        if self.producer.is_empty() || release.is_some_and(|release: u32| release <= Release::NEWEST.0) {
            return error;
        }
        let producer = self.producer.escape_debug();
        error.with_help(format!(
            "{producer} wrote this file, and Outrigger knows bitcode up to LLVM {}",
            Release::NEWEST
        ))
    }
}

/// Where the bitstream stands, inside the wrapper that Apple's targets put around it or bare.
fn unwrap(bytes: &[u8]) -> Result<Place> {
    let mut range = 0..bytes.len();
    if bytes.starts_with(WRAPPER_MAGIC) {
        let word = |index: usize| {
            bytes.as_chunks().0.get(index).map_or(0, |&word| u32::from_le_bytes(word) as usize)
        };
        range = word(2)..word(2).saturating_add(word(3));
    }
    match bytes.get(range.clone()) {
        Some(stream) if stream.starts_with(MAGIC) && range.start % 4 == 0 => {
            Ok(Place::file(range.start + MAGIC.len()..range.end))
        }
        Some(_) => Err(error!("this is not LLVM bitcode").at_byte(range.start as u64)),
        None => Err(error!("the bitcode is shorter than its wrapper says").at_byte(bytes.len() as u64)),
    }
}

fn identify(stream: Stream<'_>, producer: &mut String) -> Result<()> {
    stream.for_each(&mut Buffer::default(), |code, operands, _| {
        match (code, operands) {
            (sundry::PRODUCER, _) => *producer = record::text(operands),
            (sundry::EPOCH, &[epoch, ..]) if epoch != 0 => {
                bail!("the bitcode is of epoch {epoch}, and only 0 is known")
            }
            _ => {}
        }
        Ok(())
    })
}
