//! Instructions that take vectors, arrays and structs apart and put them together.

use outrigger_ir::{Instruction as Record, Op, Result, Type, Value, bail, error, limits};
use spirv::Op as Core;

use super::ids::Meaning;
use super::site::Site;
use crate::module::Operands;

/// The lane of a shuffle whose value doesn't matter, in SPIR-V and in the IR.
const ANY_LANE: u32 = u32::MAX;

impl Site<'_, '_> {
    /// `None` if `op` is none of these.
    pub fn composite(&mut self, op: Core, ty: Type, operands: &mut Operands) -> Result<Option<Value>> {
        Ok(Some(match op {
            Core::CompositeExtract | Core::VectorExtractDynamic => {
                let whole = operands.word()?;
                let lane = if op == Core::VectorExtractDynamic { Some(self.next(operands)?) } else { None };
                match (self.shared.ids.meaning(whole)?, lane) {
                    (Meaning::Loaded(variable), Some(_)) => self.query(variable, ty, lane)?,
                    (Meaning::Loaded(variable), None) => {
                        let lane = self.out.uint(operands.word()?);
                        self.query(variable, ty, Some(lane))?
                    }
                    (_, Some(lane)) => self.value(whole).map(|vector| self.out.lane_at(vector, lane))?,
                    (_, None) => self.value(whole).and_then(|whole| self.extract(whole, operands.0))?,
                }
            }
            Core::CompositeInsert => {
                let [part, whole] = self.several(operands)?;
                self.insert(whole, operands.0, part)?
            }
            Core::VectorInsertDynamic => {
                self.several::<3>(operands).map(|all| self.out.op(Op::InsertElement, all))?
            }
            Core::VectorShuffle => {
                let vectors = self.several(operands)?;
                self.shuffle_any(vectors, operands.0)?
            }
            Core::CompositeConstruct => {
                let members = operands.0.iter().map(|&id| self.value(id)).collect::<Result<Vec<_>>>()?;
                self.construct(ty, &members)?
            }
            Core::CopyLogical => {
                let (value, mut budget) = (self.next(operands)?, limits::VECTOR_LANES);
                self.copy(value, ty, &mut budget)?
            }
            _ => return Ok(None),
        }))
    }

    /// Splits a path into its part through structs and arrays, the type that this reaches, and a last lane.
    fn follow<'p>(&self, mut ty: Type, path: &'p [u32]) -> Result<(&'p [u32], Type, Option<u32>)> {
        let types = &self.out.module.types;
        for (position, &index) in path.iter().enumerate() {
            let within = types.member_count(ty).is_some_and(|count| u64::from(index) < count);
            let member = types.member(ty, index.into()).filter(|_| within);
            let member = member.ok_or_else(|| {
                error!("{} has no member {index}", types.display(&self.out.module.names, ty))
            })?;
            if ty.is_vector() && position + 1 == path.len() {
                return Ok((&path[..position], ty, Some(index)));
            }
            ty = member;
        }
        Ok((path, ty, None))
    }

    fn member(&mut self, whole: Value, path: &[u32], ty: Type) -> Value {
        if path.is_empty() {
            return whole;
        }
        let path = self.out.body.add_numbers(path);
        self.out.place(Record::new(Op::ExtractValue, ty, [whole]).with_payload(path))
    }

    fn extract(&mut self, whole: Value, path: &[u32]) -> Result<Value> {
        let (path, ty, lane) = self.follow(self.out.ty(whole), path)?;
        let member = self.member(whole, path, ty);
        Ok(lane.map_or(member, |lane| self.out.lane(member, lane)))
    }

    fn insert(&mut self, whole: Value, path: &[u32], mut part: Value) -> Result<Value> {
        let (path, ty, lane) = self.follow(self.out.ty(whole), path)?;
        if let Some(lane) = lane {
            let operands = [self.member(whole, path, ty), part, self.out.uint(lane)];
            part = self.out.op(Op::InsertElement, operands);
        }
        if path.is_empty() {
            return Ok(part);
        }
        let path = self.out.body.add_numbers(path);
        Ok(self.out.place(Record::new(Op::InsertValue, self.out.ty(whole), [whole, part]).with_payload(path)))
    }

    /// A vector takes all the lanes of each member that is a vector.
    pub fn construct(&mut self, ty: Type, members: &[Value]) -> Result<Value> {
        let (mut whole, mut count) = (self.out.poison(ty), 0);
        for &member in members {
            let lanes = self.out.ty(member).lanes().filter(|_| ty.is_vector());
            for lane in 0..lanes.unwrap_or(1) {
                let part = if lanes.is_some() { self.out.lane(member, lane) } else { member };
                whole = self.insert(whole, &[count], part)?;
                count += 1;
            }
        }
        if self.out.module.types.member_count(ty) != Some(count.into()) {
            bail!("{count} members don't make the result's type");
        }
        Ok(whole)
    }

    /// `value` as another type with the same members, of which `budget` more may be copied.
    fn copy(&mut self, value: Value, ty: Type, budget: &mut u32) -> Result<Value> {
        if self.out.ty(value) == ty || !ty.is_aggregate() {
            return Ok(value);
        }
        let mut members = Vec::new();
        for index in 0..self.out.module.types.member_count(ty).unwrap_or(0) {
            *budget =
                budget.checked_sub(1).ok_or_else(|| error!("the value has too many members to be copied"))?;
            let (member, wanted) =
                (self.extract(value, &[index as u32])?, self.out.module.types.member(ty, index));
            members.push(self.copy(member, wanted.unwrap_or(ty), budget)?);
        }
        self.construct(ty, &members)
    }

    fn shuffle(&mut self, vectors: [Value; 2], mask: &[u32]) -> Result<Value> {
        let ty = Type::vector(self.out.ty(vectors[0]).lane(), mask.len() as u32);
        let ty = ty.ok_or_else(|| error!("no vector has these {} lanes", mask.len()))?;
        let mask = self.out.body.add_numbers(mask);
        Ok(self.out.place(Record::new(Op::ShuffleVector, ty, vectors).with_payload(mask)))
    }

    /// The IR shuffles only vectors of one length, so the shorter is lengthened first.
    fn shuffle_any(&mut self, mut vectors: [Value; 2], mask: &[u32]) -> Result<Value> {
        let [Some(first), Some(second)] = vectors.map(|vector| self.out.ty(vector).lanes()) else {
            bail!("only vectors can be shuffled");
        };
        let longer = first.max(second);
        for (vector, lanes) in vectors.iter_mut().zip([first, second]).filter(|it| it.1 < longer) {
            let mask: Vec<_> = (0..longer).map(|lane| if lane < lanes { lane } else { ANY_LANE }).collect();
            *vector = self.shuffle([*vector; 2], &mask)?;
        }
        let moved = |&lane: &u32| if lane < first { lane } else { lane.saturating_add(longer - first) };
        self.shuffle(vectors, &mask.iter().map(moved).collect::<Vec<_>>())
    }

    /// `scalar` in each lane of a vector as long as `shape`; itself if `shape` is no vector.
    pub fn splat(&mut self, scalar: Value, shape: Type) -> Value {
        let Some(ty) = shape.with_lane(self.out.ty(scalar)).filter(|ty| ty.is_vector() && shape.is_vector())
        else {
            return scalar;
        };
        let operands = [self.out.poison(ty), scalar, self.out.uint(0)];
        let first = self.out.op(Op::InsertElement, operands);
        let mask = self.out.body.add_numbers(&vec![0; ty.lanes().unwrap_or(0) as usize]);
        self.out.place(Record::new(Op::ShuffleVector, ty, [first, operands[0]]).with_payload(mask))
    }
}
