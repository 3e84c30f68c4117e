//! `Part` and `Join`, as the extractions, shifts and casts that they stand for.

use crate::expansion::{Expansion, MALFORMED, Made};
use crate::{AttributeKind, GlobalId, Instruction, Module, Op, Type, TypeKind, Value};

/// One scalar of a type: the struct or array member that is it or holds it, and then its lane in that.
struct Leaf {
    path: Vec<u32>,
    member: Type,
    lane: Option<u32>,
}

fn leaf_count(module: &Module, ty: Type) -> u64 {
    match module.types.kind(ty) {
        // Empty members can double at each level.
        _ if ty.is_aggregate() && module.store_size(ty) == 0 => 0,
        TypeKind::Struct(structure) => {
            structure.fields.iter().fold(0, |sum, &field| sum.saturating_add(leaf_count(module, field)))
        }
        TypeKind::Array { element, length } => leaf_count(module, element).saturating_mul(length),
        _ => ty.lanes().unwrap_or(1).into(),
    }
}

/// The leaf of `ty` that has `number`, if it has that many.
fn leaf(module: &Module, mut ty: Type, mut number: u64) -> Option<Leaf> {
    let mut path = Vec::new();
    while ty.is_aggregate() {
        let mut index = 0;
        if let TypeKind::Array { element, length } = module.types.kind(ty) {
            let each = leaf_count(module, element);
            (index, number) = (number.checked_div(each).filter(|&index| index < length)?, number % each);
        } else {
            while let Some(rest) = number.checked_sub(leaf_count(module, module.types.member(ty, index)?)) {
                (index, number) = (index + 1, rest);
            }
        }
        path.push(index as u32);
        ty = module.types.member(ty, index)?;
    }
    (number < leaf_count(module, ty)).then(|| Leaf {
        path,
        member: ty,
        lane: ty.lanes().map(|_| number as u32),
    })
}

fn width(e: &Expansion, ty: Type) -> u32 {
    e.module.layout().bits(ty) as u32
}

/// A scalar's bits, as an integer of `bits` bits.
fn to_bits(e: &mut Expansion, value: Value, extend: Op, bits: u32) -> Made {
    let ty = e.type_of(value);
    let op = if ty.is_pointer() { Op::PtrToInt } else { Op::BitCast };
    let integer = if ty.is_int() { value } else { e.cast(op, value, Type::int(width(e, ty)))? };
    e.resize(extend, integer, Type::int(bits))
}

/// The scalar of type `ty` that has an integer's low bits.
fn from_bits(e: &mut Expansion, value: Value, ty: Type) -> Made {
    let integer = e.resize(Op::ZExt, value, Type::int(width(e, ty)))?;
    if ty.is_int() {
        Ok(integer)
    } else {
        e.cast(if ty.is_pointer() { Op::IntToPtr } else { Op::BitCast }, integer, ty)
    }
}

fn member_of(e: &mut Expansion, whole: Value, leaf: &Leaf) -> Made {
    if leaf.path.is_empty() {
        Ok(whole)
    } else {
        e.member(Op::ExtractValue, leaf.member, [whole], &leaf.path)
    }
}

fn lane_of(e: &mut Expansion, vector: Value, lane: u32) -> Made {
    let lane = e.int(Type::I32, lane.into())?;
    e.extract(vector, lane)
}

fn with_lane(e: &mut Expansion, vector: Value, lane: u32, value: Value) -> Made {
    let lane = e.int(Type::I32, lane.into())?;
    e.op(Op::InsertElement, [vector, value, lane])
}

pub(super) fn part(e: &mut Expansion, function: GlobalId, record: Instruction) -> Made {
    let (module, whole, bit) = (e.module, record.slots[0], record.payload());
    let signed = match e.record(whole).op {
        Op::Argument => module
            .attributes
            .has(module.signature(function).parameter(whole.0 as usize), AttributeKind::SignExt),
        op => {
            op.is_call()
                && module.call_has(
                    e.rewriter.body,
                    whole,
                    |signature| signature.result,
                    AttributeKind::SignExt,
                )
        }
    };
    let scalar = |e: &mut Expansion, leaf: Leaf| {
        let member = member_of(e, whole, &leaf)?;
        let value = leaf.lane.map_or(Ok(member), |lane| lane_of(e, member, lane))?;
        let piece = record.ty.lane();
        if e.type_of(value) == piece && bit == 0 {
            return Ok(value);
        }
        let bits = to_bits(e, value, if signed { Op::SExt } else { Op::ZExt }, bit + width(e, piece))?;
        let bits = if bit == 0 { bits } else { e.op_by(Op::LShr, bits, bit.into())? };
        from_bits(e, bits, piece)
    };
    let ty = e.type_of(whole);
    let first = leaf(module, ty, record.leaf().into()).ok_or(MALFORMED)?;
    match record.ty.lanes() {
        None => scalar(e, first),
        Some(_) if first.member == record.ty && first.lane == Some(0) && bit == 0 => {
            member_of(e, whole, &first)
        }
        Some(lanes) => {
            let mut vector = e.poison(record.ty);
            for lane in 0..lanes {
                let Some(leaf) = leaf(module, ty, u64::from(record.leaf()) + u64::from(lane)) else { break };
                let value = scalar(e, leaf)?;
                vector = with_lane(e, vector, lane, value)?;
            }
            Ok(vector)
        }
    }
}

pub(super) fn join(e: &mut Expansion) -> Made {
    let mut pieces = e.arguments.clone().into_iter().peekable();
    let mut whole = e.poison(e.ty);
    let mut number = 0;
    while let Some(Leaf { path, member: ty, .. }) = leaf(e.module, e.ty, number) {
        let member = match (pieces.next_if(|&piece| e.type_of(piece) == ty), ty.lanes()) {
            (Some(piece), _) => piece,
            (None, None) => join_scalar(e, ty, &mut pieces)?,
            (None, Some(lanes)) => {
                let (mut vector, mut done) = (e.poison(ty), 0);
                while done < lanes {
                    let piece = pieces.next_if(|&piece| e.type_of(piece).is_vector());
                    for lane in 0..piece.map_or(Ok(1), |piece| e.lanes(piece))?.min(lanes - done) {
                        let value = match piece {
                            Some(piece) => {
                                let only = lane_of(e, piece, lane)?;
                                join_scalar(e, ty.lane(), &mut [only].into_iter())?
                            }
                            None => join_scalar(e, ty.lane(), &mut pieces)?,
                        };
                        vector = with_lane(e, vector, done, value)?;
                        done += 1;
                    }
                }
                vector
            }
        };
        whole =
            if path.is_empty() { member } else { e.member(Op::InsertValue, e.ty, [whole, member], &path)? };
        number += leaf_count(e.module, ty);
    }
    Ok(whole)
}

/// Takes pieces, least significant first, until they fill a `ty`.
fn join_scalar(e: &mut Expansion, ty: Type, pieces: &mut impl Iterator<Item = Value>) -> Made {
    let first = pieces.next().ok_or(MALFORMED)?;
    if e.type_of(first) == ty {
        return Ok(first);
    }
    let (total, mut filled) = (width(e, ty), width(e, e.type_of(first)));
    let mut bits = to_bits(e, first, Op::ZExt, total)?;
    while filled < total {
        let piece = pieces.next().ok_or(MALFORMED)?;
        let wide = to_bits(e, piece, Op::ZExt, total)?;
        let shifted = e.op_by(Op::Shl, wide, filled.into())?;
        bits = e.op(Op::Or, [bits, shifted])?;
        filled += width(e, e.type_of(piece));
    }
    from_bits(e, bits, ty)
}
