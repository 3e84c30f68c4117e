//! Where a value of any type stands in registers: its scalars in order, each in words of its own.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use outrigger_ir::{Module, Result, Type, TypeKind, bail, limits};
use rustc_hash::FxHashMap;

use crate::words;

/// A value in a frame: its first register and its type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) slot: u32,
    pub(crate) ty: Type,
}

/// A scalar or vector inside a value.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub(crate) place: Place,
    /// Where it starts in memory.
    pub(crate) offset: u64,
}

#[derive(Default)]
struct Shape {
    words: u32,
    /// The first register of each field or element.
    starts: Vec<u32>,
    members: Vec<Member>,
    leaves: Vec<Place>,
}

pub(crate) struct Shapes<'a> {
    module: &'a Module,
    aggregates: RefCell<FxHashMap<Type, Rc<Shape>>>,
    /// The words of all `aggregates`, each of which lists its scalars.
    listed: Cell<u64>,
}

impl<'a> Shapes<'a> {
    pub(crate) fn new(module: &'a Module) -> Self {
        Self { module, aggregates: RefCell::default(), listed: Cell::new(0) }
    }

    /// The width of a scalar, or of a vector's lane. A target's handle is as wide as a pointer.
    pub(crate) fn bits(&self, ty: Type) -> u32 {
        let ty = if ty.is_compound() { Type::PTR } else { ty.lane() };
        self.module.layout().bits(ty) as u32
    }

    /// How many registers a value takes.
    pub(crate) fn words(&self, ty: Type) -> Result<u32> {
        if ty.is_scalable() {
            bail!("the interpreter has no scalable vectors");
        }
        if ty.is_aggregate() {
            return Ok(self.shape(ty)?.words);
        }
        check_size(u64::from(words::count(self.bits(ty))) * u64::from(ty.lanes().unwrap_or(1)))
    }

    fn shape(&self, ty: Type) -> Result<Rc<Shape>> {
        if let Some(shape) = self.aggregates.borrow().get(&ty) {
            return Ok(shape.clone());
        }
        if self.module.store_size(ty) > limits::VALUE_BYTES {
            bail!("a value can have at most {} bytes", limits::VALUE_BYTES);
        }
        let (types, mut shape) = (&self.module.types, Shape::default());
        let count = match types.kind(ty) {
            TypeKind::Array { element, length } => match self.words(element)? {
                0 => 0,
                words => check_size(length.saturating_mul(words.into())).map(|_| length)?,
            },
            _ => types.member_count(ty).unwrap_or(0),
        };
        for index in 0..count {
            let member = types.member(ty, index).unwrap_or(Type::VOID);
            let (words, start) = (self.words(member)?, self.module.member_offset(ty, index));
            shape.starts.push(shape.words);
            let inner = self.members(Place { slot: shape.words, ty: member })?;
            shape.members.extend(inner.into_iter().map(|it| Member { offset: start + it.offset, ..it }));
            shape.words = check_size(u64::from(shape.words) + u64::from(words))?;
        }
        self.listed.set(self.listed.get() + u64::from(shape.words));
        check_size(self.listed.get())?;
        shape.leaves = shape.members.iter().flat_map(|member| self.lanes(member.place)).collect();
        Ok(self.aggregates.borrow_mut().entry(ty).or_insert(Rc::new(shape)).clone())
    }

    /// The scalars and vectors in a value, depth first.
    pub(crate) fn members(&self, whole: Place) -> Result<Vec<Member>> {
        if !whole.ty.is_aggregate() {
            return Ok(Vec::from_iter(
                (self.words(whole.ty)? != 0).then_some(Member { place: whole, offset: 0 }),
            ));
        }
        let moved = |&Member { place, offset }| Member {
            place: Place { slot: whole.slot + place.slot, ..place },
            offset,
        };
        Ok(self.shape(whole.ty)?.members.iter().map(moved).collect())
    }

    /// The field or element at `index` of a struct or array.
    pub(crate) fn member(&self, whole: Place, index: u32) -> Result<Place> {
        let ty = self.module.types.member(whole.ty, index.into()).unwrap_or(Type::VOID);
        let before = self.shape(whole.ty)?.starts.get(index as usize).copied().unwrap_or(0);
        Ok(Place { slot: whole.slot + before, ty })
    }

    /// One lane of a vector; a scalar is the same in every lane. A pointer becomes an integer.
    pub(crate) fn lane(&self, whole: Place, lane: u32) -> Place {
        let bits = self.bits(whole.ty);
        let before = if whole.ty.is_vector() { lane * words::count(bits) } else { 0 };
        let ty = if whole.ty.lane().is_float() { whole.ty.lane() } else { Type::int(bits) };
        Place { slot: whole.slot + before, ty }
    }

    /// All lanes of a vector, or a scalar alone.
    pub(crate) fn lanes(&self, whole: Place) -> impl Iterator<Item = Place> {
        (0..whole.ty.lanes().unwrap_or(1)).map(move |lane| self.lane(whole, lane))
    }

    /// The scalars in a value, depth first.
    pub(crate) fn leaves(&self, whole: Place) -> Result<Vec<Place>> {
        Ok(self.members(whole)?.into_iter().flat_map(|member| self.lanes(member.place)).collect())
    }

    /// The scalar that [`Self::leaves`] has at `index`.
    pub(crate) fn leaf(&self, whole: Place, index: u32) -> Result<Option<Place>> {
        if !whole.ty.is_aggregate() {
            return Ok((index < whole.ty.lanes().unwrap_or(1)).then(|| self.lane(whole, index)));
        }
        let leaf = self.shape(whole.ty)?.leaves.get(index as usize).copied();
        Ok(leaf.map(|leaf| Place { slot: whole.slot + leaf.slot, ..leaf }))
    }

    /// The registers of the value that `bytes` of memory hold.
    pub(crate) fn words_of(&self, ty: Type, bytes: &[u8]) -> Result<Vec<u64>> {
        let mut registers = Vec::new();
        for member in self.members(Place { slot: 0, ty })? {
            let ty = member.place.ty;
            let bytes = &bytes[member.offset as usize..][..self.module.store_size(ty) as usize];
            let (packed, bits) = (words::from_bytes(bytes, self.module.layout().big_endian), self.bits(ty));
            for lane in 0..ty.lanes().unwrap_or(1) {
                let start = self.lane_start(ty, lane);
                let word = |bit: u32| words::field(&packed, start + u64::from(bit), (bits - bit).min(64));
                registers.extend((0..bits).step_by(64).map(word));
            }
        }
        Ok(registers)
    }

    /// Where a lane starts in the integer that has its vector's bits.
    pub(crate) fn lane_start(&self, vector: Type, lane: u32) -> u64 {
        let last = vector.lanes().unwrap_or(1) - 1;
        u64::from(if self.module.layout().big_endian { last - lane } else { lane })
            * u64::from(self.bits(vector))
    }

    /// The bytes that a scalar takes among variadic arguments: whole words of a pointer's size.
    pub(crate) fn variadic_size(&self, leaf: Place) -> u32 {
        leaf.bits().next_multiple_of(self.bits(Type::PTR)).div_ceil(8)
    }
}

impl Place {
    /// The width of an integer or float.
    pub(crate) fn bits(self) -> u32 {
        self.ty.scalar_bits().unwrap_or(0)
    }

    /// The registers of an integer or float.
    pub(crate) fn range(self) -> std::ops::Range<usize> {
        self.slot as usize..(self.slot + words::count(self.bits())) as usize
    }
}

/// Refuses a value or function too large to interpret.
pub(crate) fn check_size(words: u64) -> Result<u32> {
    if words > limits::INTERPRETED_WORDS {
        bail!("the interpreter takes at most {} words of values", limits::INTERPRETED_WORDS);
    }
    Ok(words as u32)
}
