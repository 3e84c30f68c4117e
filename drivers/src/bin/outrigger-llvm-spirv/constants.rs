//! Specialization constants, as `--spec-const` gives them and `--spec-const-info` lists them.

use std::str::FromStr;

use outrigger::{Capability, Error, File, Result, SpecializationConstant, Target};
use outrigger_ir::{bail, error};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Double, Half, Single};

/// A list such as `7:i32:100 8:f32:0.5`.
#[derive(Clone)]
pub struct Constants(Vec<SpecializationConstant>);

/// An integer of so many `bits`, in decimal with or without a sign, or in hexadecimal.
fn integer(text: &str, bits: u32) -> Option<u128> {
    let number = match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok()?.into(),
        None => text.parse::<i128>().ok()?,
    };
    (-(1 << (bits - 1))..1 << bits).contains(&number).then_some(number as u128 & ((1 << bits) - 1))
}

/// A float in decimal, or its bits in hexadecimal.
fn float<F: Float>(text: &str) -> Option<u128> {
    match text.starts_with("0x") {
        true => integer(text, F::BITS as u32),
        false => text.parse().ok().map(F::to_bits),
    }
}

fn constant(text: &str) -> Result<SpecializationConstant> {
    let [id, type_name, value] = text.split(':').collect::<Vec<_>>()[..] else {
        bail!("{text:?} is not like ID:TYPE:VALUE");
    };
    let (size, bits) = match type_name {
        "i1" => (1, integer(value, 1)),
        "i8" => (1, integer(value, 8)),
        "i16" => (2, integer(value, 16)),
        "i32" => (4, integer(value, 32)),
        "i64" => (8, integer(value, 64)),
        "f16" => (2, float::<Half>(value)),
        "f32" => (4, float::<Single>(value)),
        "f64" => (8, float::<Double>(value)),
        _ => bail!("{type_name:?} is none of i1, i8, i16, i32, i64, f16, f32 and f64"),
    };
    let id = id.parse().map_err(|_| error!("{id:?} is no id"))?;
    let bits = bits.ok_or_else(|| error!("{value:?} is no {type_name}"))?;
    Ok(SpecializationConstant::new(id, type_name, bits.to_le_bytes()[..size].to_vec()))
}

impl FromStr for Constants {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.split_whitespace().map(constant).collect::<Result<_>>().map(Self)
    }
}

fn declared(target: &dyn Target, code: File<'_>) -> Result<Vec<SpecializationConstant>> {
    let lifter = target.lifter().ok_or_else(|| target.lacks(Capability::Lift))?;
    lifter.specialization_constants(code).map_err(|error| error.in_file(code.name))
}

impl Constants {
    /// The translator lets any type of the right size give a constant's bits, so each takes the code's own type.
    pub fn for_code(&self, target: &dyn Target, code: File<'_>) -> Result<Vec<SpecializationConstant>> {
        let (declared, mut constants) = (declared(target, code)?, self.0.clone());
        for given in &mut constants {
            let own = declared.iter().find(|own| own.id == given.id && own.value.len() == given.value.len());
            own.inspect(|own| given.type_name.clone_from(&own.type_name));
        }
        Ok(constants)
    }
}

/// The list as the translator prints it, since scripts read that.
pub fn describe(target: &dyn Target, code: File<'_>) -> Result<String> {
    let declared = declared(target, code)?;
    let head = format!("Number of scalar specialization constants in the module = {}\n", declared.len());
    let line = |SpecializationConstant { id, type_name, value, .. }| {
        format!("Spec const id = {id}, size in bytes = {}, type = {type_name}\n", value.len())
    };
    Ok(std::iter::once(head).chain(declared.into_iter().map(line)).collect())
}
