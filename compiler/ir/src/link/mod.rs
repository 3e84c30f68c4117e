//! Linking one module into another. Only the bodies, types and constants that are taken are looked at.

mod copy;
mod metadata;
mod resolve;

use rustc_hash::FxHashMap;

use crate::verify::{self, Verifier};
use crate::{
    AttributeList, Body, ComdatId, ConstantId, ConstantKind, GlobalId, GlobalKind, Linkage, MetadataId,
    Module, Name, Result, StructName, Type, TypeKind, bail,
};

/// Which of a module's globals to take. What these use is taken too.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Take<'a> {
    /// All of them. Two strong definitions of one name are an error.
    #[default]
    All,
    /// Those that the destination declares, as from a library: its own definitions always stay.
    Used,
    /// As `Used`, but those with these names. A name that the module doesn't define is passed over.
    Named(&'a [&'a [u8]]),
}

/// How to link.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options<'a> {
    pub take: Take<'a>,
    /// Makes each definition that is taken internal.
    pub internal: bool,
    /// Goes before the name of each definition. The destination must use these longer names, so that its own
    /// globals neither replace nor hide what is taken. What an earlier link took under them is used again.
    pub prefix: &'a str,
}

impl<'a> Options<'a> {
    /// Options that keep names and linkages.
    pub fn new(take: Take<'a>) -> Self {
        Self { take, ..Self::default() }
    }
}

/// Links `from` into `into`, verifying what it takes. After an error, `into` is of no further use.
pub fn link(into: &mut Module, from: &Module, options: Options) -> Result<()> {
    verify::globals(from)?;
    agree_on_layout(into, from).map_err(|error| error.in_file(&from.file))?;
    let mut linker = Linker::new(into, from, options);
    for root in linker.roots() {
        linker.global(root)?;
    }
    if linker.pending.is_empty() && !matches!(options.take, Take::All) {
        return Ok(());
    }
    for (id, global) in from.globals.entries().filter(|(_, global)| global.linkage == Linkage::Appending) {
        // Any of a library's code may rely on its constructors.
        if matches!(options.take, Take::All)
            || from.names[global.name].starts_with(b"llvm.global_")
                && from.names[global.name].ends_with(b"tors")
        {
            linker.global(id)?;
        }
    }
    let mut verifier = Verifier::default();
    while let Some((source, target)) = linker.pending.pop_front() {
        linker.define(source, target, &mut verifier)?;
    }
    linker.into.assembly.extend_from_slice(&from.assembly);
    linker.finish_metadata()
}

fn agree_on_layout(into: &mut Module, from: &Module) -> Result<()> {
    if into.triple.is_empty() {
        into.triple.clone_from(&from.triple);
    }
    let (own, other) = (into.layout(), from.layout());
    if other.text().is_empty() {
        return Ok(());
    } else if own.text().is_empty() {
        into.set_layout(other.clone());
    } else if own.big_endian != other.big_endian {
        bail!("this module can't be linked with {}, whose byte order differs", into.file);
    } else if own.pointer(0).bits != other.pointer(0).bits {
        bail!(
            "this module can't be linked with {}, whose pointers have {} bits",
            into.file,
            own.pointer(0).bits
        );
    }
    Ok(())
}

/// One link. Each map goes from the source's number for a thing to the destination's.
struct Linker<'a> {
    into: &'a mut Module,
    from: &'a Module,
    options: Options<'a>,
    /// The destination's globals and comdats.
    symbols: FxHashMap<Name, GlobalId>,
    comdat_names: FxHashMap<Name, ComdatId>,
    /// How many comdats the destination had of its own.
    own_comdats: usize,
    /// The source's comdats, with the members that are not yet taken.
    comdat_members: FxHashMap<ComdatId, Vec<GlobalId>>,
    struct_names: Option<FxHashMap<StructName, Type>>,
    /// The number that the next clashing name tries.
    next_suffix: u32,
    globals: FxHashMap<GlobalId, GlobalId>,
    types: FxHashMap<Type, Type>,
    constants: FxHashMap<ConstantId, ConstantId>,
    attributes: FxHashMap<AttributeList, AttributeList>,
    nodes: FxHashMap<MetadataId, MetadataId>,
    /// Globals and nodes that have their place in the destination, but not yet their contents.
    pending: std::collections::VecDeque<(GlobalId, GlobalId)>,
    pending_nodes: Vec<(MetadataId, MetadataId)>,
    /// Set once all code is taken, since metadata must bring in no more.
    closed: bool,
}

impl<'a> Linker<'a> {
    fn new(into: &'a mut Module, from: &'a Module, options: Options<'a>) -> Self {
        let mut comdat_members = FxHashMap::<_, Vec<_>>::default();
        for (id, global) in from.globals.entries() {
            if let Some(comdat) = global.comdat {
                comdat_members.entry(comdat).or_default().push(id);
            }
        }
        Self {
            symbols: into.globals.entries().map(|(id, global)| (global.name, id)).collect(),
            comdat_names: into.comdats.entries().map(|(id, comdat)| (comdat.name, id)).collect(),
            own_comdats: into.comdats.len(),
            comdat_members,
            into,
            from,
            options,
            struct_names: None,
            next_suffix: 1,
            globals: FxHashMap::default(),
            types: FxHashMap::default(),
            constants: FxHashMap::default(),
            attributes: FxHashMap::default(),
            nodes: FxHashMap::default(),
            pending: Default::default(),
            pending_nodes: Vec::new(),
            closed: false,
        }
    }

    /// The source's globals that the options ask for, in its order.
    fn roots(&self) -> Vec<GlobalId> {
        let Self { into, from, .. } = self;
        let wanted: rustc_hash::FxHashSet<&[u8]> = match self.options.take {
            Take::All => return from.globals.keys().collect(),
            Take::Named(names) => names.iter().copied().collect(),
            Take::Used => (into.globals.iter().filter(|global| !global.is_emitted()))
                .filter_map(|global| into.names[global.name].strip_prefix(self.options.prefix.as_bytes()))
                .collect(),
        };
        let offered =
            |&id: &GlobalId| !from.globals[id].is_declaration() && !from.globals[id].linkage.is_local();
        from.globals.keys().filter(offered).filter(|&id| wanted.contains(&**from.name_of(id))).collect()
    }

    /// Gives `target` the contents of `source`.
    fn define(&mut self, source: GlobalId, target: GlobalId, verifier: &mut Verifier) -> Result<()> {
        let from = self.from;
        let mut global = self.copy_global(source)?;
        if let Some(function) = global.as_function_mut().filter(|it| it.defined) {
            let mut body = Body::default();
            from.load_body(source, &mut body)?;
            verifier.body(from, source, &body)?;
            self.adopt_body(&mut body)?;
            function.body = Some(Box::new(body));
        }
        if self.options.internal && !global.is_declaration() && global.linkage != Linkage::Appending {
            (global.linkage, global.dso_local) = (Linkage::Internal, true);
            (global.visibility, global.dll_storage) = Default::default();
        } else if let Some(comdat) = from.globals[source].comdat {
            global.comdat = Some(self.comdat(comdat)?);
        }
        let old = &self.into.globals[target];
        global.name = old.name;
        if global.linkage == Linkage::Appending
            && let (Some(first), GlobalKind::Variable(variable)) =
                (old.as_variable().and_then(|it| it.initializer), &mut global.kind)
            && let Some(second) = variable.initializer
        {
            let joined =
                concatenate(self.into, first, second).map_err(|error| from.locate_global(error, source))?;
            (variable.initializer, global.value_type) = (Some(joined), self.into.constants[joined].ty);
        }
        self.into.globals[target] = global;
        Ok(())
    }
}

fn concatenate(module: &Module, first: ConstantId, second: ConstantId) -> Result<ConstantId> {
    let shape = |array: ConstantId| match module.types.kind(module.constants[array].ty) {
        TypeKind::Array { element, length } if length <= crate::limits::APPENDED_ELEMENTS => {
            Some((element, length))
        }
        _ => None,
    };
    let members = |array: ConstantId| {
        let (element, length) = shape(array)?;
        (0..length).map(|index| module.constants.member(array, index, element)).collect::<Option<Vec<_>>>()
    };
    match (shape(first).zip(shape(second)), members(first).zip(members(second))) {
        (Some(((element, _), (other, _))), Some((first, second))) if element == other => {
            let ty = module.types.array(element, (first.len() + second.len()) as u64);
            Ok(module.constants.intern(ty, ConstantKind::Aggregate([first, second].concat().into())))
        }
        _ => bail!("this array can't be appended to the one in {}", module.file),
    }
}
