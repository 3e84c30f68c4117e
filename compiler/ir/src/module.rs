//! A module: its globals, and the tables that they share.

use std::sync::Arc;

use crate::metadata::Metadata;
use crate::{
    AttributeKind, AttributeSet, Attributes, Body, Comdat, ComdatId, Constants, DataLayout, Error,
    FunctionType, Global, GlobalId, Names, Result, Signature, Table, Types, Value, error,
};

/// Decodes function bodies on demand, from any thread, so that each is read while it is being compiled.
pub trait BodyLoader: Send + Sync {
    /// Replaces what `body` holds with the body of `function`.
    fn load(&self, module: &Module, function: GlobalId, body: &mut Body) -> Result<()>;

    /// How many bytes of input it holds, which tells how much work its bodies are.
    fn input_size(&self) -> usize;
}

/// A unit of compilation.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Module {
    /// What errors call the input.
    pub file: String,
    pub source_filename: Vec<u8>,
    /// Empty if the module names none.
    pub triple: String,
    layout: DataLayout,
    /// `module asm`, each line ended by a newline.
    pub assembly: Vec<u8>,
    pub names: Names,
    pub types: Types,
    pub constants: Constants,
    pub attributes: Attributes,
    /// Entries are never removed or moved, since bodies that are still encoded name them by number.
    pub globals: Table<GlobalId, Global>,
    pub comdats: Table<ComdatId, Comdat>,
    pub metadata: Metadata,
    /// Holds the body of each function that is defined and has none in memory.
    pub loader: Option<Arc<dyn BodyLoader>>,
}

impl Module {
    #[inline]
    pub fn layout(&self) -> &DataLayout {
        &self.layout
    }

    /// Changes the data layout, and with it the sizes of types.
    pub fn set_layout(&mut self, layout: DataLayout) {
        self.layout = layout;
        self.types = self.types.without_shapes();
    }

    /// The name of a global.
    #[inline]
    pub fn name_of(&self, global: GlobalId) -> &bstr::BStr {
        &self.names[self.globals[global].name]
    }

    /// The global called `name`. This searches them all.
    pub fn find(&self, name: impl AsRef<[u8]>) -> Option<GlobalId> {
        let name = self.names.intern(name);
        self.globals.keys().find(|&global| self.globals[global].name == name)
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = GlobalId> {
        self.globals.keys().filter(|&global| self.globals[global].as_function().is_some_and(|it| it.defined))
    }

    /// The type of a function; `None` for any other global.
    #[inline]
    pub fn function_type(&self, function: GlobalId) -> Option<&FunctionType> {
        self.types.as_function(self.globals[function].value_type)
    }

    /// The attributes of a function; none for any other global.
    #[inline]
    pub fn signature(&self, function: GlobalId) -> &Signature {
        &self.attributes[self.globals[function].as_function().map(|it| it.attributes).unwrap_or_default()]
    }

    /// Whether a function itself has an attribute, as opposed to its result or a parameter.
    #[inline]
    pub fn has_attribute(&self, function: GlobalId, kind: AttributeKind) -> bool {
        self.attributes.has(self.signature(function).function, kind)
    }

    /// The value of a function's attribute `"key"="value"`, if it is text.
    pub fn text_attribute(&self, function: GlobalId, key: &str) -> Option<&str> {
        let value = self.attributes.text(self.signature(function).function, self.names.intern(key))?;
        str::from_utf8(&self.names[value]).ok()
    }

    /// The attributes of a call, then those of the function that it calls by name and by its own type.
    /// An attribute in either holds for the call.
    #[inline]
    pub fn call_signatures(&self, body: &Body, call: Value) -> [&Signature; 2] {
        let info = body.call(call);
        let own = &self.attributes[info.attributes];
        // A pass may call a function that it has yet to add to the module.
        let callee = body[body.callee(call)].as_global();
        let callee = callee
            .filter(|&callee| self.globals.get(callee).is_some_and(|it| it.value_type == info.function_type));
        [own, callee.map_or(own, |callee| self.signature(callee))]
    }

    /// Whether a call has the attribute `kind` in the set that `which` picks.
    #[inline]
    pub fn call_has(
        &self,
        body: &Body,
        call: Value,
        which: impl Fn(&Signature) -> AttributeSet,
        kind: AttributeKind,
    ) -> bool {
        self.call_signatures(body, call)
            .into_iter()
            .any(|signature| self.attributes.has(which(signature), kind))
    }

    /// Replaces what `body` holds with the body of `function`, copied or decoded.
    pub fn load_body(&self, function: GlobalId, body: &mut Body) -> Result<()> {
        let definition = self.globals[function].as_function().filter(|it| it.defined);
        let loaded = match (definition.map(|it| &it.body), &self.loader) {
            (Some(Some(kept)), _) => {
                body.clone_from(kept);
                Ok(())
            }
            (Some(None), Some(loader)) => loader.load(self, function, body),
            _ => Err(error!("this function has no body")),
        };
        loaded.map_err(|error| self.locate_global(error, function))
    }

    /// Keeps `body` in memory as that of `function`.
    pub fn set_body(&mut self, function: GlobalId, body: Body) {
        if let Some(function) = self.globals[function].as_function_mut() {
            function.defined = true;
            function.body = Some(Box::new(body));
        }
    }

    /// Decodes every body that is still encoded, and lets go of the input.
    pub fn load_all(&mut self) -> Result<()> {
        for function in self.globals.keys() {
            if self.globals[function].as_function().is_some_and(|it| it.defined && it.body.is_none()) {
                let mut body = Body::default();
                self.load_body(function, &mut body)?;
                self.set_body(function, body);
            }
        }
        self.loader = None;
        Ok(())
    }

    /// Places `error` at a global.
    #[cold]
    pub fn locate_global(&self, error: Error, global: GlobalId) -> Error {
        let error = error.in_file(&self.file).in_symbol(format!("@{}", self.name_of(global)));
        match self.globals[global].line {
            0 => error,
            line => error.at(line, 1),
        }
    }

    /// Places `error` at the instruction `origin` of a function.
    #[cold]
    pub fn locate(&self, mut error: Error, function: GlobalId, body: &Body, origin: u32) -> Error {
        if let Some(&(line, column)) = body.notes.positions.get(origin as usize) {
            error = error.at(line, column);
        }
        if let Some(source) = body.notes.source_line(origin) {
            error = error.at_source(self.names[source.file].to_string(), source.line);
        }
        self.locate_global(error, function)
    }
}
