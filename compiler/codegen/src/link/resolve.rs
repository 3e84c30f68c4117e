//! Chooses the definition of each global name, pulls in archive members, and finds the sections in use.

use std::fmt::Write;

use bstr::{BStr, BString, ByteSlice};
use outrigger_ir::{Error, Result, error};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Provider;
use super::layout::{self, Boundary};
use crate::object::{
    Binding, Definition, Object, Relocation, RelocationTarget, SectionFlags, SectionId, Symbol, SymbolId,
};

/// An error lists at most this many undefined symbols.
const MOST_LISTED: usize = 20;

pub(super) type ModuleId = usize;
pub(super) type GlobalId = usize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    User,
    Provider,
}

/// An object that is part of the program.
pub(super) struct Module {
    pub name: String,
    pub object: Object,
    /// By symbol: its entry in the global table, unless it is local.
    pub globals: Vec<Option<GlobalId>>,
    /// By section: whether an earlier module has its group.
    pub discarded: Vec<bool>,
    /// By section: whether the program needs it.
    pub used: Vec<bool>,
}

/// How strong a definition is. A stronger one replaces a weaker one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Undefined,
    Provided,
    Weak,
    Common,
    Strong,
}

pub(super) struct Global {
    pub name: BString,
    pub definition: Option<(ModuleId, SymbolId)>,
    strength: Strength,
    /// The largest size and alignment among its common definitions.
    pub common: (u32, u32),
    /// Whether something in use refers to it.
    pub used: bool,
    /// Whether a module refers to it other than weakly, which is what pulls in an archive member.
    required: bool,
    /// The first archive member that defines it.
    member: Option<usize>,
    /// Whether the provider has been asked for it.
    requested: bool,
}

/// A name that is needed and has no definition, with the first place that needs it.
type Missing = (GlobalId, Option<(ModuleId, SectionId, u32)>);

#[derive(Default)]
pub(super) struct Program {
    pub modules: Vec<Module>,
    pub globals: Vec<Global>,
    by_name: FxHashMap<BString, GlobalId>,
    groups: FxHashSet<BString>,
    /// The members of archives, until they are pulled in.
    members: Vec<Option<(String, Object)>>,
    /// Names that have become required, and that archives have not been searched for.
    to_search: Vec<GlobalId>,
}

impl Module {
    /// An error at a place in one of the module's sections.
    pub fn error_at(&self, section: SectionId, offset: u32, message: String) -> Error {
        let place = match self.object.symbol_at(section, offset) {
            Some((symbol, _)) => symbol.name.to_string(),
            None => format!("section {}", self.object[section].name),
        };
        let error = Error::new(message).in_file(&self.name).in_symbol(place);
        match crate::dwarf::line_at(&self.object, section, offset) {
            Some((file, line)) => error.at_source(file, line),
            None => error,
        }
    }
}

impl Program {
    fn global(&mut self, name: &[u8]) -> GlobalId {
        if let Some(&id) = self.by_name.get(name.as_bstr()) {
            return id;
        }
        self.by_name.insert(name.into(), self.globals.len());
        self.globals.push(Global {
            name: name.into(),
            definition: None,
            strength: Strength::Undefined,
            common: (0, 1),
            used: false,
            required: false,
            member: None,
            requested: false,
        });
        self.globals.len() - 1
    }

    fn require(&mut self, id: GlobalId) {
        if !std::mem::replace(&mut self.globals[id].required, true) {
            self.to_search.push(id);
        }
    }

    /// Keeps an archive member until something needs it.
    pub fn offer(&mut self, name: String, object: Object) {
        for symbol in &object.symbols {
            if symbol.binding != Binding::Local && symbol.definition != Definition::Undefined {
                let id = self.global(&symbol.name);
                self.globals[id].member.get_or_insert(self.members.len());
            }
        }
        self.members.push(Some((name, object)));
    }

    pub fn load(&mut self, name: String, object: Object, origin: Origin) -> Result<()> {
        let group_of = |section: &crate::object::Section| match section.group {
            // A provider's group must not stand in for one that a user's archive adds later.
            _ if origin == Origin::Provider => None,
            Some(signature) => Some(object[signature].name.clone()),
            None => section.name.starts_with(b".gnu.linkonce.").then(|| section.name.clone()),
        };
        let groups: Vec<_> = object.sections.iter().map(group_of).collect();
        let discarded: Vec<_> = groups
            .iter()
            .map(|group| group.as_ref().is_some_and(|group| self.groups.contains(group)))
            .collect();
        self.groups.extend(groups.into_iter().flatten());

        let module = self.modules.len();
        let mut globals = Vec::with_capacity(object.symbols.len());
        for (id, symbol) in object.iter_symbols() {
            if symbol.binding == Binding::Local {
                globals.push(None);
                continue;
            }
            let strength = match symbol.definition {
                Definition::Undefined => Strength::Undefined,
                Definition::Section { section, .. } if discarded[section.0 as usize] => Strength::Undefined,
                _ if origin == Origin::Provider => Strength::Provided,
                Definition::Common { .. } => Strength::Common,
                _ if symbol.binding == Binding::Weak => Strength::Weak,
                _ => Strength::Strong,
            };
            globals.push(Some(
                self.declare(symbol, strength, (module, id)).map_err(|error| error.in_file(&name))?,
            ));
        }
        self.modules.push(Module { name, object, globals, discarded, used: Vec::new() });
        Ok(())
    }

    fn declare(
        &mut self,
        symbol: &Symbol,
        strength: Strength,
        place: (ModuleId, SymbolId),
    ) -> Result<GlobalId> {
        let id = self.global(&symbol.name);
        if strength == Strength::Undefined && symbol.binding != Binding::Weak {
            self.require(id);
        }
        let global = &mut self.globals[id];
        if let Definition::Common { alignment } = symbol.definition {
            global.common = (global.common.0.max(symbol.size), global.common.1.max(alignment));
        }
        if strength > global.strength {
            (global.strength, global.definition) = (strength, Some(place));
        } else if let (Strength::Strong, Some((first, _))) = (strength, global.definition) {
            let first = self.modules.get(first).map_or("this file", |module| &module.name);
            let error = error!("duplicate symbol `{}`, which {first} defines too", symbol.name);
            return Err(error.with_help("keep one definition, or make the others static or weak"));
        }
        Ok(id)
    }

    /// Loads the archive member that defines a name, if the user's modules don't. Returns whether it did.
    fn pull(&mut self, id: GlobalId) -> Result<bool> {
        let global = &self.globals[id];
        let member = global.member.filter(|_| global.strength <= Strength::Provided);
        let Some((name, object)) = member.and_then(|member| self.members[member].take()) else {
            return Ok(false);
        };
        self.load(name, object, Origin::User)?;
        Ok(true)
    }

    /// Loads all that the program needs, marks what it uses, and returns its entry.
    pub fn resolve(&mut self, entry: &str, provider: &mut Provider<'_>) -> Result<GlobalId> {
        let entry = self.global(entry.as_bytes());
        self.require(entry);
        loop {
            while !self.to_search.is_empty() {
                for id in std::mem::take(&mut self.to_search) {
                    self.pull(id)?;
                }
            }
            let missing = self.mark(entry);
            // The provider's objects define more than was asked for; an archive's definition still wins.
            let mut replaced = false;
            for id in 0..self.globals.len() {
                let global = &self.globals[id];
                replaced |= global.used && global.strength == Strength::Provided && self.pull(id)?;
            }
            if replaced {
                continue;
            }
            if missing.is_empty() {
                return Ok(entry);
            }
            let mut new: Vec<_> = missing.iter().map(|missing| missing.0).collect();
            new.retain(|&id| !std::mem::replace(&mut self.globals[id].requested, true));
            let names: Vec<&BStr> = new.iter().map(|&id| self.globals[id].name.as_bstr()).collect();
            let objects = if names.is_empty() { Vec::new() } else { provider(&names)? };
            if objects.is_empty() {
                return Err(self.undefined(&missing));
            }
            for object in objects {
                self.load("the built-in runtime".into(), object, Origin::Provider)?;
            }
        }
    }

    /// The symbol that gives a global its value, with its module.
    pub fn definition(&self, id: GlobalId) -> Option<(ModuleId, &Symbol)> {
        self.globals[id].definition.map(|(module, symbol)| (module, &self.modules[module].object[symbol]))
    }

    /// Marks what the entry and the constructors reach, afresh.
    fn mark(&mut self, entry: GlobalId) -> Vec<Missing> {
        let mut marker = Marker {
            program: self,
            sections: self.modules.iter().map(|module| vec![false; module.object.sections.len()]).collect(),
            globals: vec![false; self.globals.len()],
            listed: vec![false; self.globals.len()],
            kin: FxHashMap::default(),
            work: Vec::new(),
            missing: Vec::new(),
        };
        marker.run(entry);
        let Marker { sections, globals, missing, .. } = marker;
        self.modules.iter_mut().zip(sections).for_each(|(module, used)| module.used = used);
        self.globals.iter_mut().zip(globals).for_each(|(global, used)| global.used = used);
        missing
    }

    fn undefined(&self, missing: &[Missing]) -> Error {
        let describe = |&(id, place): &Missing| {
            let message = format!("undefined symbol `{}`", self.globals[id].name);
            match place {
                Some((module, section, offset)) => self.modules[module].error_at(section, offset, message),
                None => Error::new(message + ", at which the program starts"),
            }
        };
        let mut help = String::from("add the object or archive that defines it");
        for other in missing.iter().take(MOST_LISTED).skip(1).map(describe) {
            let _ = write!(help, "\n  also: {} ({})", other.message(), other.location());
        }
        if missing.len() > MOST_LISTED {
            let _ = write!(help, "\n  and {} more", missing.len() - MOST_LISTED);
        }
        describe(&missing[0]).with_help(help)
    }
}

/// Sections that are kept together.
#[derive(PartialEq, Eq, Hash)]
enum Kin<'a> {
    Group(ModuleId, SymbolId),
    /// Those that lie between `__start_NAME` and `__stop_NAME`.
    Named(&'a [u8]),
}

struct Marker<'a> {
    program: &'a Program,
    sections: Vec<Vec<bool>>,
    globals: Vec<bool>,
    /// By global: whether it is in `missing`.
    listed: Vec<bool>,
    kin: FxHashMap<Kin<'a>, Vec<(ModuleId, SectionId)>>,
    work: Vec<(ModuleId, SectionId)>,
    missing: Vec<Missing>,
}

impl<'a> Marker<'a> {
    fn run(&mut self, entry: GlobalId) {
        let modules = &self.program.modules;
        for (module, Module { object, discarded, .. }) in modules.iter().enumerate() {
            for (id, section) in object.iter_sections() {
                if discarded[id.0 as usize] || !layout::is_loaded(section) {
                    continue;
                }
                if section.flags.contains(SectionFlags::RETAIN) || layout::is_function_array(section) {
                    self.work.push((module, id));
                }
                let named = layout::keeps_name(section).then_some(Kin::Named(&section.name));
                for kin in named.into_iter().chain(section.group.map(|group| Kin::Group(module, group))) {
                    self.kin.entry(kin).or_default().push((module, id));
                }
            }
        }
        self.reach_global(entry, false, None);
        while let Some((module, id)) = self.work.pop() {
            let section = &modules[module].object[id];
            let excluded = modules[module].discarded[id.0 as usize] || !layout::is_loaded(section);
            if excluded || std::mem::replace(&mut self.sections[module][id.0 as usize], true) {
                continue;
            }
            section.group.inspect(|&group| self.reach_kin(Kin::Group(module, group)));
            section.relocations.iter().for_each(|relocation| self.follow(module, id, relocation));
        }
    }

    fn reach_kin(&mut self, kin: Kin<'a>) {
        self.work.extend(self.kin.remove(&kin).unwrap_or_default());
    }

    fn follow(&mut self, module: ModuleId, section: SectionId, relocation: &Relocation) {
        let Module { object, globals, .. } = &self.program.modules[module];
        match relocation.target {
            RelocationTarget::Symbol(symbol) => match globals[symbol.0 as usize] {
                Some(global) => {
                    let weak = object[symbol].binding == Binding::Weak;
                    self.reach_global(global, weak, Some((module, section, relocation.offset)));
                }
                None => self.reach_symbol(module, &object[symbol]),
            },
            RelocationTarget::Section(target) if !self.sections[module][target.0 as usize] => {
                self.work.push((module, target));
            }
            RelocationTarget::Section(_) | RelocationTarget::Absolute => {}
        }
    }

    fn reach_symbol(&mut self, module: ModuleId, symbol: &Symbol) {
        if let Definition::Section { section, .. } = symbol.definition {
            self.work.push((module, section));
        }
    }

    fn reach_global(&mut self, id: GlobalId, weak: bool, from: Option<(ModuleId, SectionId, u32)>) {
        let first_time = !std::mem::replace(&mut self.globals[id], true);
        if let Some((module, symbol)) = self.program.definition(id) {
            if first_time {
                self.reach_symbol(module, symbol);
            }
            return;
        }
        match Boundary::named(&self.program.globals[id].name) {
            Some(boundary) => self.reach_kin(Kin::Named(boundary.section)),
            None if weak || std::mem::replace(&mut self.listed[id], true) => {}
            None => self.missing.push((id, from)),
        }
    }
}
