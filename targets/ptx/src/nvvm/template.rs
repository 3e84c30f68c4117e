//! The PTX of an intrinsic, with holes for its operands.

use outrigger_ir::{FunctionType, Module, Type};

use crate::print::Class;

/// Instructions that `; ` parts. Angle brackets hold an operand, whose letter is its type: `p` a predicate,
/// `h`, `r` and `l` 16, 32 and 64 bits, `f` and `d` floats, `a` an address, and `n` a constant.
///
/// | Form | Meaning |
/// |---|---|
/// | `<r>`, `<r2>` | The next argument, or the one with that number |
/// | `<=r>` | The result, or its next field |
/// | `<%r>` | A register for the template's own use, one of each type |
/// | `<@0>` | The state space that argument 0 points into |
/// | `<?1yes:no>` | Text that the constant argument 1 chooses |
#[derive(Clone, Debug)]
pub(crate) struct Template(pub(crate) Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Text(Box<str>),
    /// Its number and its letter.
    Argument(usize, u8),
    /// The number of its field, and its class.
    Result(usize, Class),
    Temporary(Class),
    Space(usize),
    /// The texts for false and true.
    Choice(usize, [Box<str>; 2]),
}

fn class(letter: u8) -> Option<Class> {
    match letter {
        b'p' => Some(Class::Predicate),
        b'h' => Some(Class::B16),
        b'r' | b'f' => Some(Class::B32),
        b'l' | b'd' => Some(Class::B64),
        _ => None,
    }
}

/// The types of an intrinsic's results.
pub(super) fn results(module: &Module, signature: &FunctionType) -> Vec<Type> {
    match module.types.kind(signature.result) {
        outrigger_ir::TypeKind::Struct(structure) => structure.fields.to_vec(),
        _ if signature.result == Type::VOID => Vec::new(),
        _ => vec![signature.result],
    }
}

impl Template {
    /// `None` unless the operands of `text` are just those of `signature`.
    pub(crate) fn new(module: &Module, text: &str, signature: &FunctionType) -> Option<Self> {
        let (template, results) = (Self::parse(text)?, results(module, signature));
        let class_of = |ty: Type| Class::of(module, ty);
        let (mut used, mut set) = (vec![false; signature.parameters.len()], 0);
        for piece in &template.0 {
            let fits = match *piece {
                Piece::Argument(number, letter) => {
                    let ty = *signature.parameters.get(number)?;
                    used[number] = true;
                    match letter {
                        b'a' => ty.is_pointer(),
                        b'n' => matches!(ty, Type::I16 | Type::I32 | Type::I64),
                        _ => class_of(ty) == class(letter),
                    }
                }
                Piece::Choice(number, _) => {
                    *used.get_mut(number)? = true;
                    true
                }
                Piece::Result(field, class) => {
                    set += 1;
                    class_of(*results.get(field)?) == Some(class)
                }
                _ => true,
            };
            fits.then_some(())?;
        }
        (set == results.len() && !used.contains(&false) && !signature.variadic).then_some(template)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (mut pieces, mut arguments, mut results) = (Vec::new(), 0.., 0..);
        let plain = |text: &str| Piece::Text(text.replace("; ", ";\n\t").into());
        let mut parts = text.split('<');
        pieces.push(plain(parts.next()?));
        for part in parts {
            let (operand, rest) = part.split_once('>')?;
            let digit = |digit: u8| char::from(digit).to_digit(10).map(|digit| digit as usize);
            pieces.push(match *operand.as_bytes() {
                [b'=', letter] => Piece::Result(results.next()?, class(letter)?),
                [b'%', letter] => Piece::Temporary(class(letter)?),
                [b'@', number] => Piece::Space(digit(number)?),
                [b'?', number, ..] => {
                    let (yes, no) = operand[2..].split_once(':').unwrap_or((&operand[2..], ""));
                    Piece::Choice(digit(number)?, [no.into(), yes.into()])
                }
                [letter] => Piece::Argument(arguments.next()?, letter),
                [letter, ..] => Piece::Argument(operand[1..].parse().ok()?, letter),
                [] => return None,
            });
            pieces.push(plain(rest));
        }
        Some(Self(pieces))
    }
}

/// `{<r>, <r>}` for two operands `<r>`.
pub(super) fn list(operands: impl IntoIterator<Item = String>) -> String {
    format!("{{{}}}", operands.into_iter().collect::<Vec<_>>().join(", "))
}
