//! Which of two globals of one name stays, and what each global is called afterwards.

use super::{Linker, Take};
use crate::{
    Comdat, ComdatId, ComdatSelection, Global, GlobalId, GlobalKind, Index, Linkage, Name, Result, Type,
    Variable, Visibility, bail,
};

impl Linker<'_> {
    /// What stands for `source` in the destination. Its contents follow later, if they are to be taken.
    pub(super) fn global(&mut self, source: GlobalId) -> Result<GlobalId> {
        if let Some(&target) = self.globals.get(&source) {
            return Ok(target);
        }
        let from = self.from;
        let global = &from.globals[source];
        let renamed =
            !global.is_declaration() && global.linkage != Linkage::Appending && global.name != Name::EMPTY;
        let prefix = if renamed { self.options.prefix } else { "" };
        let name = self.into.names.intern([prefix.as_bytes(), &from.names[global.name]].concat());
        let target = match self.symbols.get(&name).copied().filter(|_| name != Name::EMPTY) {
            None => self.reserve(source, name),
            Some(_) if global.linkage.is_local() => {
                let name = self.fresh_name(name);
                self.reserve(source, name)
            }
            Some(local) if self.into.globals[local].linkage.is_local() && prefix.is_empty() => {
                let fresh = self.fresh_name(name);
                self.into.globals[local].name = fresh;
                self.symbols.insert(fresh, local);
                self.reserve(source, name)
            }
            Some(rival) => {
                self.merge(source, rival).map_err(|error| from.locate_global(error, source))?;
                rival
            }
        };
        self.globals.insert(source, target);
        Ok(target)
    }

    /// Adds a stand-in for `source`.
    fn reserve(&mut self, source: GlobalId, name: Name) -> GlobalId {
        let mut global = Global::new(name, Type::I8, GlobalKind::Variable(Variable::default()));
        let original = &self.from.globals[source];
        (global.address_space, global.linkage) = (original.address_space, original.linkage);
        let target = self.into.globals.push(global);
        self.symbols.insert(name, target);
        self.pending.push_back((source, target));
        target
    }

    /// `name` with a number after it, which no global of the destination has.
    fn fresh_name(&mut self, name: Name) -> Name {
        loop {
            let fresh = self.numbered(name);
            if !self.symbols.contains_key(&fresh) {
                return fresh;
            }
        }
    }

    pub(super) fn numbered(&mut self, name: Name) -> Name {
        let suffix = format!(".{}", self.next_suffix);
        self.next_suffix += 1;
        self.into.names.intern([&self.into.names[name], suffix.as_bytes()].concat())
    }

    fn merge(&mut self, source: GlobalId, target: GlobalId) -> Result<()> {
        let (new, old) = (&self.from.globals[source], &self.into.globals[target]);
        if new.address_space != old.address_space {
            bail!("{} has this global in another address space, {}", self.into.file, old.address_space);
        }
        if self.replaces(new, old)? {
            self.pending.push_back((source, target));
            return Ok(());
        }
        let old = &mut self.into.globals[target];
        match (old.linkage, new.linkage) {
            (Linkage::ExternWeak, Linkage::External) => old.linkage = Linkage::External,
            (Linkage::Common, Linkage::Common) => old.align = old.align.max(new.align),
            _ => {}
        }
        if new.visibility == Visibility::Hidden && !old.linkage.is_local() {
            (old.visibility, old.dso_local) = (Visibility::Hidden, old.linkage != Linkage::ExternWeak);
        }
        // One module may compare the address that the other called insignificant.
        if new.unnamed_address != old.unnamed_address {
            old.unnamed_address = Default::default();
        }
        Ok(())
    }

    /// Whether the source's `new` takes the place of the destination's `old`.
    fn replaces(&self, new: &Global, old: &Global) -> Result<bool> {
        use Linkage::*;
        if !new.is_emitted() || !old.is_emitted() {
            return Ok(new.is_emitted() || old.is_declaration() && !new.is_declaration());
        }
        if (new.linkage == Appending) != (old.linkage == Appending) {
            bail!("this global is `appending` in only one of this module and {}", self.into.file);
        }
        if new.linkage == Appending || !matches!(self.options.take, Take::All) || old.linkage.is_local() {
            return Ok(new.linkage == Appending);
        }
        let larger = || self.from.size_of(new.value_type) > self.into.size_of(old.value_type);
        let own_comdat = old.comdat.filter(|comdat| comdat.index() < self.own_comdats);
        if let Some((ours, theirs)) = own_comdat.zip(new.comdat) {
            let (ours, theirs) = (self.into.comdats[ours], self.from.comdats[theirs]);
            if self.into.names[ours.name] == self.from.names[theirs.name]
                && ours.selection != ComdatSelection::NoDeduplicate
            {
                return Ok(ours.selection == ComdatSelection::Largest && larger());
            }
        }
        let strength = |linkage| match linkage {
            LinkOnce | LinkOnceOdr => 0,
            Weak | WeakOdr => 1,
            Common => 2,
            _ => 3,
        };
        match (strength(new.linkage), strength(old.linkage)) {
            (3, 3) => bail!("{} defines this global too", self.into.file),
            (2, 2) => Ok(larger()),
            (new, old) => Ok(new > old),
        }
    }

    /// The destination's comdat for `source`. All its members are taken, since a linker keeps one whole group.
    pub(super) fn comdat(&mut self, source: ComdatId) -> Result<ComdatId> {
        for member in self.comdat_members.remove(&source).unwrap_or_default() {
            self.global(member)?;
        }
        let Comdat { name, selection } = self.from.comdats[source];
        let name = self.name(name);
        Ok(*self
            .comdat_names
            .entry(name)
            .or_insert_with(|| self.into.comdats.push(Comdat { name, selection })))
    }
}
