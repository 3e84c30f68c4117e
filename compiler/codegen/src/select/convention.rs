//! Calling conventions: what a target says of its own, and the plan of a call that follows from that.

use outrigger_ir::{AttributeKind, Body, CallingConvention, Module, Signature, Type, Value};
use smallvec::SmallVec;

use super::{Select, Selector, Word, Words};
use crate::machine::Register;

pub(super) const WORD: i32 = 4;

/// Where a word of an argument is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Register(Register),
    /// At this offset from the caller's stack pointer.
    Stack(i32),
}

/// A scalar or a vector among a call's arguments. A struct or an array is passed as its members.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Piece {
    /// Its type; a pointer, if it is passed by reference.
    pub ty: Type,
    /// Whether its argument is marked `inreg`.
    pub in_register: bool,
    /// Whether its argument is one of those that `...` stands for.
    pub is_unnamed: bool,
    /// Whether its argument is marked `nest`.
    pub is_static_chain: bool,
}

/// A machine's calling conventions. A value of it hands out the places of one call's words, in order.
pub trait Convention {
    const STACK_POINTER: Register;
    const FRAME_POINTER: Register;
    /// What the stack pointer is a multiple of at a call.
    const STACK_ALIGNMENT: u32;
    /// A result of more words goes through memory, whose address is a hidden first argument.
    const RESULTS: &[Register];
    /// Holds the address of a call through a pointer. No argument is in it, and no callee keeps it.
    const CALLEE: Register;
    /// Whether a function gives its `sret` argument back as its result.
    const RETURNS_STRUCT_ADDRESS: bool;

    fn new(convention: CallingConvention, variadic: bool) -> Self;

    /// Whether the caller stores a piece of so many words in its frame, and passes the address.
    fn is_by_reference(&self, _words: usize) -> bool {
        false
    }

    /// The place of the word of `piece` that is at `index` in the order of memory.
    fn next(&mut self, module: &Module, piece: Piece, index: usize) -> Place;

    /// The bytes of stack that are taken so far.
    fn stack(&self) -> i32;

    /// The registers that further arguments would take. A variadic function stores them just below the
    /// arguments on the stack, so that all lie in a row.
    fn unnamed_registers(&self) -> &'static [Register] {
        &[]
    }

    /// Registers that get the `words` of a call too, beside the places that they were given.
    fn duplicates(&self, _module: &Module, _body: &Body, _call: Value, _words: usize) -> &'static [Register] {
        &[]
    }
}

/// What a call passes in one word.
#[derive(Clone, Copy)]
pub(super) enum Content {
    Word(Portion),
    /// The address of the memory for the result.
    ResultAddress,
    /// The address of the [copy](Plan::copies) with this number.
    CopyAddress(usize),
}

/// A word of an argument.
#[derive(Clone, Copy)]
pub(super) struct Portion {
    pub(super) value: Value,
    pub(super) word: Word,
    /// These two are only said of an `i1`. The legalizer has extended all else.
    pub(super) is_zero_extended: bool,
    pub(super) is_sign_extended: bool,
}

/// The words of a call, or of the function's own arguments.
pub(super) struct Plan<C> {
    pub(super) words: SmallVec<[(Content, Place); 8]>,
    /// The pieces that are passed by reference, each as its words in the order of memory.
    pub(super) copies: Vec<Vec<Portion>>,
    pub(super) results: Words,
    pub(super) is_variadic: bool,
    /// As the last argument leaves it.
    pub(super) convention: C,
}

impl<C: Convention> Plan<C> {
    pub(super) fn returns_in_memory(&self) -> bool {
        self.results.len() > C::RESULTS.len()
    }
}

impl<T: Select> Selector<'_, T> {
    fn plan(
        &self,
        convention: CallingConvention,
        function_type: Type,
        arguments: impl Iterator<Item = Value>,
        signatures: [&Signature; 2],
    ) -> Plan<T::Convention> {
        let module = self.module;
        let (result, named, is_variadic) = module
            .types
            .as_function(function_type)
            .map_or((Type::VOID, 0, false), |it| (it.result, it.parameters.len(), it.variadic));
        let mut plan = Plan {
            words: SmallVec::new(),
            copies: Vec::new(),
            results: self.words(result),
            is_variadic,
            convention: T::Convention::new(convention, is_variadic),
        };
        if plan.returns_in_memory() {
            let address =
                Piece { ty: Type::PTR, in_register: false, is_unnamed: false, is_static_chain: false };
            plan.words.push((Content::ResultAddress, plan.convention.next(module, address, 0)));
        }
        for (position, value) in arguments.enumerate() {
            let has = |kind| signatures.iter().any(|it| module.attributes.has(it.parameter(position), kind));
            let portion = |&word: &Word| Portion {
                value,
                word,
                is_zero_extended: word.is_flag && has(AttributeKind::ZeroExt),
                is_sign_extended: word.is_flag && has(AttributeKind::SignExt),
            };
            let (in_register, is_unnamed) = (has(AttributeKind::InReg), position >= named);
            let is_static_chain = has(AttributeKind::Nest);
            for words in self.words(self.body.ty(value)).chunk_by(|_, next| next.starts.is_none()) {
                let piece = Piece {
                    ty: words[0].starts.unwrap_or(Type::I32),
                    in_register,
                    is_unnamed,
                    is_static_chain,
                };
                if plan.convention.is_by_reference(words.len()) {
                    let place = plan.convention.next(module, Piece { ty: Type::PTR, ..piece }, 0);
                    plan.words.push((Content::CopyAddress(plan.copies.len()), place));
                    plan.copies.push(words.iter().map(portion).collect());
                    continue;
                }
                for (index, word) in words.iter().enumerate() {
                    plan.words
                        .push((Content::Word(portion(word)), plan.convention.next(module, piece, index)));
                }
            }
        }
        plan
    }

    /// How the function gets its own arguments.
    pub(super) fn own_plan(&self) -> Plan<T::Convention> {
        let (module, own) = (self.module, &self.module.globals[self.id]);
        let convention = own.as_function().map_or(CallingConvention::C, |function| function.convention);
        let count = module.function_type(self.id).map_or(0, |it| it.parameters.len() as u32);
        self.plan(convention, own.value_type, (0..count).map(Value), [module.signature(self.id); 2])
    }

    pub(super) fn call_plan(&self, call: Value) -> Plan<T::Convention> {
        let (info, arguments) = (self.body.call(call), self.body.arguments(call).iter().copied());
        self.plan(
            info.convention,
            info.function_type,
            arguments,
            self.module.call_signatures(self.body, call),
        )
    }
}
