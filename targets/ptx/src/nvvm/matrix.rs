//! `mma` and `wmma`, whose names spell a shape and types that fix how many registers each matrix takes.

use outrigger_ir::{FunctionType, Module, Type};

use super::template::{list, results};
use crate::chip::Since;

/// The types of elements, with their widths and what first had them.
const ELEMENTS: &[(&str, usize, Since)] = &[
    ("f16", 16, Since(70, 63)),
    ("f32", 32, Since(70, 63)),
    ("s32", 32, Since(72, 63)),
    ("s8", 8, Since(72, 63)),
    ("u8", 8, Since(72, 63)),
    ("s4", 4, Since(75, 63)),
    ("u4", 4, Since(75, 63)),
    ("b1", 1, Since(75, 63)),
    ("bf16", 16, Since(80, 70)),
    ("tf32", 32, Since(80, 70)),
    ("f64", 64, Since(80, 70)),
    ("e4m3", 8, Since(89, 87)),
    ("e5m2", 8, Since(89, 87)),
];

/// The words of a name, sorted by what they say.
#[derive(Default)]
struct Name<'a> {
    /// `load`, `store`, the matrix that these move, `stride` and the like.
    verbs: Vec<&'a str>,
    shape: &'a str,
    layouts: String,
    /// The rounding, or `.satfinite`.
    mode: String,
    /// Such as `.xor.popc`.
    bit_operation: String,
    types: Vec<&'static (&'static str, usize, Since)>,
}

impl<'a> Name<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let mut name = Self::default();
        for word in text.split('.') {
            match word {
                "mma" | "wmma" | "load" | "store" | "a" | "b" | "c" | "d" | "stride" => name.verbs.push(word),
                "row" | "col" => name.layouts += &format!(".{word}"),
                "satfinite" | "rn" | "rz" | "rm" | "rp" => name.mode = format!(".{word}"),
                "xor" | "and" | "popc" => name.bit_operation += &format!(".{word}"),
                _ if word.starts_with('m') => name.shape = word,
                // The pointer type that a load or store is overloaded on.
                _ if word.starts_with('p') => {}
                _ => name.types.push(ELEMENTS.iter().find(|element| element.0 == word)?),
            }
        }
        Some(name)
    }

    fn dimensions(&self) -> Option<[usize; 3]> {
        let sizes =
            self.shape.get(1..)?.split(['n', 'k']).map(|size| size.parse::<u16>().ok().map(usize::from));
        sizes.collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    /// The element types of D, A, B and C. A name leaves out those that follow from the others.
    fn product_types(&self) -> Option<[&'static str; 4]> {
        Some(match self.types.iter().map(|it| it.0).collect::<Vec<_>>()[..] {
            [d, a, b, c] => [d, a, b, c],
            [d @ ("f16" | "f32"), c] => [d, "f16", "f16", c],
            [a @ ("bf16" | "tf32")] => ["f32", a, a, "f32"],
            ["f64"] => ["f64"; 4],
            [a] => ["s32", a, a, "s32"],
            [a, b] => ["s32", a, b, "s32"],
            _ => return None,
        })
    }
}

/// The template for an intrinsic, and what first had it.
pub(super) fn find(module: &Module, text: &str, signature: &FunctionType) -> Option<(String, Since)> {
    let name = Name::parse(text)?;
    let letter = |&ty: &Type| match ty {
        Type::F32 => 'f',
        Type::F64 => 'd',
        _ => 'r',
    };
    let arguments: Vec<_> = signature.parameters.iter().map(|ty| format!("<{}>", letter(ty))).collect();
    let result = list(results(module, signature).iter().map(|ty| format!("<={}>", letter(ty))));
    let Name { shape, layouts, mode, bit_operation, .. } = &name;
    let mut since = name.types.iter().map(|element| element.2).max()?;
    if bit_operation.starts_with(".and") {
        since = since.max(Since(80, 71));
    }
    let text = match name.verbs[..] {
        ["wmma", verb @ ("load" | "store"), matrix, ref stride @ ..] => {
            let instruction =
                format!("wmma.{verb}.{matrix}.sync.aligned{layouts}.{shape}<@0>.{}", name.types[0].0);
            let data = arguments.get(1..arguments.len().checked_sub(stride.len())?)?;
            let stride = if stride.is_empty() { "" } else { ", <r>" };
            match verb {
                "load" => format!("{instruction} {result}, [<a>]{stride}"),
                _ => format!("{instruction} [<a>], {}{stride}", list(data.to_vec())),
            }
        }
        [family, ..] if name.verbs.last() == Some(&"mma") => {
            let (types @ [d, a, _, c], [m, n, k]) = (name.product_types()?, name.dimensions()?);
            let bits = ELEMENTS.iter().find(|element| element.0 == a)?.1;
            // The first chips with matrices of halves keep some elements in several threads.
            let registers = |rows: usize| match (family, a) {
                ("wmma", "f16") => 8,
                ("mma", "f16") if k == 4 => 2,
                _ => rows * k * bits / (32 * bits.max(32)),
            };
            let (left, rest) = arguments.split_at_checked(registers(m))?;
            let (right, addend) = rest.split_at_checked(registers(n))?;
            let matrices = [left, right, addend].map(|matrix| list(matrix.to_vec())).join(", ");
            let all = types.join(".");
            let instruction = match (family, a) {
                ("wmma", "f16") => format!("wmma.mma.sync.aligned{layouts}.{shape}.{d}.{c}{mode}"),
                ("wmma", "f64") => format!("wmma.mma.sync.aligned{layouts}.{shape}{mode}.{all}"),
                ("wmma", _) => format!("wmma.mma{bit_operation}.sync.aligned{layouts}.{shape}.{all}{mode}"),
                _ => {
                    since = since.max(first_with_shape(a, m, k, bits));
                    format!("mma.sync.aligned.{shape}{layouts}{mode}.{all}{bit_operation}")
                }
            };
            format!("{instruction} {result}, {matrices}")
        }
        _ => return None,
    };
    Some((text, since))
}

/// What first had an `mma` of this shape.
fn first_with_shape(element: &str, m: usize, k: usize, bits: usize) -> Since {
    match (element, m) {
        ("f16", 8) => Since(70, 64),
        ("f16", _) if k == 8 => Since(75, 65),
        ("f64", 16) => Since(90, 78),
        (_, 8) => Since(75, if bits == 1 { 70 } else { 65 }),
        _ => Since(80, 70),
    }
}
