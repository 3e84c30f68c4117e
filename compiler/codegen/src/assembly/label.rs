//! The assembler's table of names: what each stands for, and which become symbols of the object.

use bstr::BString;
use outrigger_ir::{Error, Result, bail, error, limits};
use rustc_hash::FxHashMap;

use super::Cursor;
use super::expression::{Expression, Term, Value};
use crate::object::{
    Binding, Definition, Object, RelocationTarget, SectionFlags, Symbol, SymbolId, SymbolKind,
};

pub(super) type LabelId = usize;

/// What becomes of a `.L` label that the text uses and never defines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Undefined {
    MustBeGlobal,
    /// The text is a fragment of something larger.
    MayBeLocal,
}

pub(super) struct Label {
    /// The symbol that it will be.
    pub symbol: Symbol,
    /// Whether a directive gave the binding. Otherwise a defined label is local and an undefined one global.
    pub bound: bool,
    meaning: Meaning,
    /// Its index, once it is in the object.
    id: Option<SymbolId>,
    /// Where the text first names it.
    position: usize,
}

#[derive(Clone, Copy)]
enum Meaning {
    /// As the symbol's definition says.
    Symbol,
    /// Set to an expression that the text so far doesn't settle.
    Pending(Expression),
    /// Set to a number, or to an address that is better named by another label.
    Value(Value),
}

#[derive(Default)]
pub(super) struct Labels {
    pub all: Vec<Label>,
    /// The postfix form of every expression that is not a constant.
    pub terms: Vec<Term>,
    by_name: FxHashMap<BString, LabelId>,
    /// For each number, the last label defined with it and the next one.
    by_number: FxHashMap<Vec<u8>, [Option<LabelId>; 2]>,
}

impl Labels {
    pub fn of(object: &Object) -> Self {
        let mut labels = Self::default();
        for (id, symbol) in object.iter_symbols() {
            labels.by_name.insert(symbol.name.clone(), labels.all.len());
            let meaning = match symbol.definition {
                Definition::Absolute(value) => Meaning::Value(Value::number(value.into())),
                _ => Meaning::Symbol,
            };
            let bound = symbol.definition != Definition::Undefined || symbol.binding != Binding::Global;
            labels.all.push(Label { symbol: symbol.clone(), bound, meaning, id: Some(id), position: 0 });
        }
        labels
    }

    pub fn named(&mut self, name: &[u8], position: usize) -> LabelId {
        if let Some(&label) = self.by_name.get(bstr::BStr::new(name)) {
            return label;
        }
        let label = self.anonymous(Definition::Undefined, position);
        self.all[label].symbol.name = name.into();
        self.by_name.insert(name.into(), label);
        label
    }

    pub fn anonymous(&mut self, definition: Definition, position: usize) -> LabelId {
        let symbol = Symbol { definition, ..Symbol::new("") };
        self.all.push(Label { symbol, bound: false, meaning: Meaning::Symbol, id: None, position });
        self.all.len() - 1
    }

    /// The next label with this number, or the last one if there was any.
    pub fn numbered(&mut self, number: &[u8], forward: bool, position: usize) -> Option<LabelId> {
        let [last, mut next] = self.by_number.get(number).copied().unwrap_or_default();
        if forward && next.is_none() {
            next = Some(self.anonymous(Definition::Undefined, position));
            self.by_number.insert(number.to_vec(), [last, next]);
        }
        if forward { next } else { last }
    }

    pub fn define_numbered(&mut self, number: &[u8], definition: Definition, position: usize) {
        let next = self.by_number.get(number).and_then(|labels| labels[1]);
        let label = next.unwrap_or_else(|| self.anonymous(definition, position));
        self.all[label].symbol.definition = definition;
        self.by_number.insert(number.to_vec(), [Some(label), None]);
    }

    pub fn define(&mut self, label: LabelId, definition: Definition) -> Result<()> {
        let label = &mut self.all[label];
        if !label.is_undefined() {
            bail!("`{}` is already defined", label.symbol.name);
        }
        label.symbol.definition = definition;
        Ok(())
    }

    /// `label = expression`. Only a label that stands for a number may be set again.
    pub fn set(&mut self, label: LabelId, expression: Expression) -> Result<()> {
        if self.value(label).as_number().is_none() {
            self.define(label, Definition::Undefined)?;
        }
        let known = |other: LabelId| matches!(self.all[other].symbol.definition, Definition::Section { .. });
        match self.evaluate(expression) {
            Ok(value) if value.minus.is_none() && value.plus.is_none_or(known) => self.settle(label, value),
            _ => self.all[label].meaning = Meaning::Pending(expression),
        }
        Ok(())
    }

    fn settle(&mut self, label: LabelId, value: Value) {
        let base = value.plus.filter(|_| value.minus.is_none()).map(|base| &self.all[base].symbol);
        let (kind, size) = base.map_or((SymbolKind::Unknown, 0), |base| (base.kind, base.size));
        let definition = match (base.map(|base| base.definition), value.as_number()) {
            (Some(Definition::Section { section, offset }), _) => {
                Definition::Section { section, offset: offset.wrapping_add(value.constant as u32) }
            }
            (_, Some(number)) => Definition::Absolute(number as u32),
            _ => Definition::Undefined,
        };
        let label = &mut self.all[label];
        let stands_alone = matches!(definition, Definition::Section { .. }) && !label.is_temporary();
        label.meaning = if stands_alone { Meaning::Symbol } else { Meaning::Value(value) };
        label.symbol.definition = definition;
        if label.symbol.kind == SymbolKind::Unknown && value.constant == 0 {
            label.symbol.kind = kind;
        }
        if label.symbol.size == 0 && value.constant == 0 {
            label.symbol.size = size;
        }
    }

    pub fn value(&self, label: LabelId) -> Value {
        match self.all[label].meaning {
            Meaning::Value(value) => value,
            Meaning::Symbol | Meaning::Pending(_) => Value { plus: Some(label), ..Value::default() },
        }
    }

    /// `to - from`, if the linker can't change it.
    pub fn distance(&self, from: LabelId, to: LabelId) -> Option<i64> {
        match (self.all[from].symbol.definition, self.all[to].symbol.definition) {
            (
                Definition::Section { section: a, offset: from },
                Definition::Section { section: b, offset: to },
            ) => (a == b).then_some(i64::from(to) - i64::from(from)),
            _ => (from == to).then_some(0),
        }
    }

    /// Lets the name of a section stand for its start, unless the text gave it another meaning.
    pub fn name_sections(&mut self, object: &Object) {
        for (section, contents) in object.iter_sections() {
            let Some(&id) = self.by_name.get(&contents.name) else { continue };
            let label = &self.all[id];
            if !label.bound && label.id.is_none() && label.is_undefined() {
                let start = self.anonymous(Definition::Section { section, offset: 0 }, label.position);
                self.all[id].meaning = Meaning::Value(Value { plus: Some(start), ..Value::default() });
            }
        }
    }

    /// For each label, whether an expression names it.
    pub fn used(&self) -> Vec<bool> {
        let mut used = vec![false; self.all.len()];
        for term in &self.terms {
            if let Term::Label(label) = *term {
                used[label] = true;
            }
        }
        used
    }

    /// Evaluates what was set to labels that came later.
    pub fn settle_all(&mut self, cursor: &Cursor<'_>) -> Result<()> {
        (0..self.all.len()).try_for_each(|label| self.settle_pending(label, cursor, 0))
    }

    fn settle_pending(&mut self, label: LabelId, cursor: &Cursor<'_>, depth: u32) -> Result<()> {
        let Meaning::Pending(expression) = self.all[label].meaning else { return Ok(()) };
        let locate = |error: Error| cursor.locate(expression.position, error);
        if depth > limits::NESTING {
            let name = &self.all[label].symbol.name;
            return Err(locate(error!(
                "`{name}` is defined by itself, or through more than {} names",
                limits::NESTING
            )));
        }
        for term in self.terms_of(expression).to_vec() {
            if let Term::Label(other) = term {
                self.settle_pending(other, cursor, depth + 1)?;
            }
        }
        let value = self.evaluate(expression).map_err(locate)?;
        self.settle(label, value);
        Ok(())
    }

    /// Puts every label into the object but the temporary ones, which [`Self::target`] adds if it must.
    pub fn export(&mut self, object: &mut Object, cursor: &Cursor<'_>) -> Result<()> {
        for label in &mut self.all {
            let defined = label.symbol.definition != Definition::Undefined;
            if let Definition::Section { section, .. } = label.symbol.definition
                && object[section].flags.contains(SectionFlags::THREAD_LOCAL)
            {
                label.symbol.kind = SymbolKind::ThreadLocal;
            }
            if !label.bound {
                let common = matches!(label.symbol.definition, Definition::Common { .. });
                label.symbol.binding = if defined && !common { Binding::Local } else { Binding::Global };
            }
            if !defined && matches!(label.meaning, Meaning::Value(_)) {
                if label.id.is_some() || label.bound && label.symbol.binding != Binding::Local {
                    let message =
                        format!("`{}` must be set to a number or to a place in this file", label.symbol.name);
                    return Err(cursor.error_at(label.position, message));
                }
            } else if label.id.is_some() || !label.is_temporary() {
                label.export(object);
            }
        }
        Ok(())
    }

    pub fn symbol(&mut self, label: LabelId, object: &mut Object) -> SymbolId {
        self.all[label].id.unwrap_or_else(|| self.all[label].export(object))
    }

    /// How a relocation names a label: a target and the distance from it.
    pub fn target(
        &mut self,
        id: LabelId,
        object: &mut Object,
        undefined: Undefined,
    ) -> Result<(RelocationTarget, u32)> {
        let label = &self.all[id];
        match label.symbol.definition {
            _ if label.id.is_some() => {}
            // A linker that merges entries has to know which one is meant.
            Definition::Section { section, .. }
                if object[section].flags.contains(SectionFlags::MERGE) && !label.symbol.name.is_empty() => {}
            Definition::Section { section, offset } => {
                return Ok((RelocationTarget::Section(section), offset));
            }
            Definition::Undefined if label.symbol.name.is_empty() => {
                bail!("no label with this number follows")
            }
            Definition::Undefined if undefined == Undefined::MustBeGlobal => {
                bail!("the local label `{}` is never defined", label.symbol.name)
            }
            _ => {}
        }
        Ok((RelocationTarget::Symbol(self.symbol(id, object)), 0))
    }
}

impl Label {
    fn is_undefined(&self) -> bool {
        matches!((self.meaning, self.symbol.definition), (Meaning::Symbol, Definition::Undefined))
    }

    fn is_temporary(&self) -> bool {
        let name = &self.symbol.name;
        (name.is_empty() || name.starts_with(b".L")) && (!self.bound || self.symbol.binding == Binding::Local)
    }

    fn export(&mut self, object: &mut Object) -> SymbolId {
        let id = *self.id.get_or_insert_with(|| object.add_symbol(Symbol::new("")));
        object[id] = self.symbol.clone();
        id
    }
}
