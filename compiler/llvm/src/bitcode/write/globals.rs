//! The module's own records: what it says about itself, its comdats and its globals.

use outrigger_ir::{ConstantId, Global, GlobalKind, Name, Result, Signature, bail};

use super::Writer;
use super::stream::Block;
use super::tables::Numbers;
use crate::bitcode::codes::{LINKAGES, module as code};

/// The constants that a global's record names.
pub(super) fn constants_of(global: &Global) -> impl Iterator<Item = ConstantId> {
    let constants = match global.kind {
        GlobalKind::Function(ref function) => [function.prologue, function.prefix, function.personality],
        GlobalKind::Variable(ref variable) => [variable.initializer, None, None],
        GlobalKind::Alias(target) | GlobalKind::Indirect(target) => [Some(target), None, None],
        _ => [None; 3],
    };
    constants.into_iter().flatten()
}

/// The records, and the strings that they name.
#[derive(Default)]
pub(super) struct GlobalRecords {
    records: Vec<(u32, Vec<u64>)>,
    sections: Numbers<Name>,
    collectors: Numbers<Name>,
    pub(super) string_table: Vec<u8>,
}

impl GlobalRecords {
    /// Adds to the string table, and gives offset and length.
    fn string(&mut self, text: &[u8]) -> [u64; 2] {
        self.string_table.extend(text);
        [(self.string_table.len() - text.len()) as u64, text.len() as u64]
    }

    pub(super) fn write(&self, module: &outrigger_ir::Module, block: &mut Block) {
        let own = [
            (code::TRIPLE, module.triple.as_bytes()),
            (code::DATA_LAYOUT, module.layout().text().as_bytes()),
            (code::ASSEMBLY, &module.assembly),
            (code::SOURCE_FILENAME, &module.source_filename),
        ];
        own.iter().filter(|it| !it.1.is_empty()).for_each(|&(code, text)| block.text(code, &[], text));
        for (code, names) in [(code::SECTION, &self.sections), (code::COLLECTOR, &self.collectors)] {
            names.order.iter().for_each(|&name| block.text(code, &[], &module.names[name]));
        }
        self.records.iter().for_each(|(code, operands)| block.record(*code, operands));
    }
}

/// The number of a name from 1, or 0 for the empty one.
fn optional(names: &mut Numbers<Name>, name: Name) -> u64 {
    if name == Name::EMPTY { 0 } else { names.number(name) + 1 }
}

impl Writer<'_> {
    pub(super) fn global_records(&mut self) -> Result<GlobalRecords> {
        let (module, mut all) = (self.module, GlobalRecords::default());
        for comdat in module.comdats.iter() {
            let [offset, length] = all.string(&module.names[comdat.name]);
            all.records.push((code::COMDAT, vec![offset, length, comdat.selection as u64 + 1]));
        }
        for global in module.globals.iter() {
            let mut record = Vec::from(all.string(&module.names[global.name]));
            record.push(self.tables.ty(global.value_type));
            let code = self.global_fields(global, &mut all, &mut record)?;
            all.records.push((code, record));
        }
        Ok(all)
    }

    /// Adds what follows the name and the type, and gives the record's code.
    fn global_fields(
        &mut self,
        global: &Global,
        all: &mut GlobalRecords,
        record: &mut Vec<u64>,
    ) -> Result<u32> {
        let Some(&(linkage, _)) = LINKAGES.iter().find(|it| it.1 == global.linkage) else {
            bail!("bitcode has no linkage {}", global.linkage.keyword());
        };
        let (space, align) = (u64::from(global.address_space), u64::from(global.align.code()));
        let (visibility, dll_storage) = (global.visibility as u64, global.dll_storage as u64);
        let (thread_local, unnamed) = (global.thread_local as u64, global.unnamed_address as u64);
        let (section, dso_local) = (optional(&mut all.sections, global.section), u64::from(global.dso_local));
        let comdat = global.comdat.map_or(0, |comdat| u64::from(comdat.0) + 1);
        let partition = match global.partition {
            Name::EMPTY => [0, 0],
            name => all.string(&self.module.names[name]),
        };
        let constant =
            |constant: Option<ConstantId>| constant.map_or(0, |constant| self.constant(constant) + 1);
        Ok(match &global.kind {
            GlobalKind::Variable(variable) => {
                // The second bit says that the type is the value's, and not a typed pointer to it.
                record
                    .extend([space << 2 | 2 | u64::from(variable.constant), constant(variable.initializer)]);
                record.extend([linkage, align, section, visibility, thread_local, unnamed]);
                let signature = Signature { function: variable.attributes, ..Signature::default() };
                let attributes = self.tables.attribute_list(self.module.attributes.list(&signature));
                record.extend([
                    variable.externally_initialized.into(),
                    dll_storage,
                    comdat,
                    attributes,
                    dso_local,
                ]);
                record.extend(
                    partition.into_iter().chain([variable.sanitizers, variable.code_model].map(u64::from)),
                );
                code::VARIABLE
            }
            GlobalKind::Function(function) => {
                let [prologue, prefix, personality] =
                    [function.prologue, function.prefix, function.personality].map(constant);
                let attributes = self.tables.attribute_list(function.attributes);
                let collector = optional(&mut all.collectors, function.garbage_collector);
                record.extend([
                    function.convention.0.into(),
                    u64::from(!function.defined),
                    linkage,
                    attributes,
                ]);
                record.extend([
                    align,
                    section,
                    visibility,
                    collector,
                    unnamed,
                    prologue,
                    dll_storage,
                    comdat,
                ]);
                record.extend([prefix, personality, dso_local, space].into_iter().chain(partition));
                code::FUNCTION
            }
            &GlobalKind::Alias(target) => {
                record.extend([space, self.constant(target), linkage, visibility, dll_storage, thread_local]);
                record.extend([unnamed, dso_local].into_iter().chain(partition));
                code::ALIAS
            }
            &GlobalKind::Indirect(resolver) => {
                record.extend(
                    [space, self.constant(resolver), linkage, visibility, dso_local]
                        .into_iter()
                        .chain(partition),
                );
                code::INDIRECT
            }
            _ => bail!("bitcode has no form for @{}", &self.module.names[global.name]),
        })
    }
}
