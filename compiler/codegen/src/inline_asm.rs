//! LLVM's inline assembly, as far as it is the same on every target: the constraint string and the template.

use bstr::ByteSlice;
use outrigger_ir::{Body, ConstantKind, InlineAsm, Module, Result, Value, bail, error};

/// The inline assembly that a call runs, if it is no call of a function.
#[inline]
pub fn called_by<'a>(module: &'a Module, body: &Body, call: Value) -> Option<&'a InlineAsm> {
    match &module.constants[body[body.callee(call)].as_constant()?].kind {
        ConstantKind::InlineAsm(assembly) => Some(assembly),
        _ => None,
    }
}

/// Where an operand's value comes from or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is the call's result or, if there are several such, the field with this number.
    Result(usize),
    /// It is the call's argument with this number.
    Argument(usize),
    /// It is in memory, to be read or written, at the address that is this argument.
    Memory(usize),
    /// It is the successor of a `callbr` with this position.
    Label(usize),
}

/// One of `$0`, `$1` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Operand<'a> {
    pub role: Role,
    /// Whether the assembly writes it.
    pub is_output: bool,
    /// The letters of all its alternatives, as written.
    pub letters: &'a [u8],
    /// The register that it names in braces.
    pub register: Option<&'a [u8]>,
    /// The earlier output whose place it shares. One in memory then passes through a register.
    pub tied_to: Option<usize>,
}

impl Operand<'_> {
    /// Whether any of `letters` is among its own.
    pub fn allows(&self, letters: &[u8]) -> bool {
        self.letters.iter().any(|letter| letters.contains(letter))
    }
}

/// A constraint string, taken apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Constraints<'a> {
    pub operands: Vec<Operand<'a>>,
    /// The names in `~{…}`, such as `memory` or a register's.
    pub clobbers: Vec<&'a [u8]>,
}

impl<'a> Constraints<'a> {
    /// Reads the constraints of a call, and checks them against its arguments, result and successors.
    pub fn of(module: &'a Module, body: &Body, call: Value, assembly: &InlineAsm) -> Result<Self> {
        let (constraints, [results, arguments, _]) = Self::parse(&module.names[assembly.constraints])?;
        let fits = match (results, body.ty(call)) {
            (0, ty) => ty == outrigger_ir::Type::VOID,
            (1, ty) if ty.is_aggregate() => bail!("inline assembly with one output can't give an aggregate"),
            (1, ty) => ty != outrigger_ir::Type::VOID,
            (_, ty) => ty.is_aggregate() && module.types.member_count(ty) == Some(results as u64),
        };
        if !fits || arguments != body.arguments(call).len() {
            bail!(
                "the constraints of this inline assembly ask for {results} results and {arguments} arguments"
            );
        }
        Ok(constraints)
    }

    /// Also gives the counts of results, arguments and labels.
    fn parse(text: &'a [u8]) -> Result<(Self, [usize; 3])> {
        let (mut constraints, mut counts) = (Self::default(), [0; 3]);
        let mut next = |kind: usize| {
            counts[kind] += 1;
            counts[kind] - 1
        };
        for whole in text.split_str(",").filter(|_| !text.is_empty()) {
            let (marks, codes) =
                whole.split_at(whole.iter().take_while(|mark| b"=~!*&%+".contains(mark)).count());
            let braced = codes
                .split_once_str("{")
                .and_then(|(before, rest)| Some((before, rest.split_once_str("}")?.0)));
            if marks.starts_with(b"~") {
                constraints.clobbers.extend(braced.map(|braced| braced.1));
                continue;
            }
            let role = match marks {
                _ if marks.contains(&b'*') => Role::Memory(next(1)),
                [b'=', ..] => Role::Result(next(0)),
                [b'!', ..] => Role::Label(next(2) + 1),
                _ => Role::Argument(next(1)),
            };
            let letters = braced.map_or(codes, |braced| braced.0);
            let tied_to =
                letters.split_str("|").next().and_then(|first| first.to_str().ok()?.parse::<usize>().ok());
            let is_output = |tied: usize| {
                matches!(
                    constraints.operands.get(tied),
                    Some(Operand { role: Role::Result(_) | Role::Memory(_), .. })
                )
            };
            if codes.is_empty()
                || tied_to.is_some_and(|tied| !is_output(tied) || !matches!(role, Role::Argument(_)))
            {
                bail!("the constraint {:?} of this inline assembly is malformed", whole.as_bstr());
            }
            constraints.operands.push(Operand {
                role,
                is_output: marks.starts_with(b"="),
                letters,
                register: braced.map(|braced| braced.1),
                tied_to,
            });
        }
        Ok((constraints, counts))
    }
}

/// Appends `template` to `out` with its `$` forms replaced. `operand` appends one by its number and its
/// modifier, and `special` is asked for `uid`, `comment` and `private`.
pub fn expand(
    mut template: &[u8],
    out: &mut Vec<u8>,
    special: impl Fn(&[u8]) -> Option<String>,
    mut operand: impl FnMut(usize, &[u8], &mut Vec<u8>) -> Result<()>,
) -> Result<()> {
    let malformed = || {
        error!("this inline assembly has a `$` that names no operand")
            .with_help("write `$$` for a dollar sign")
    };
    while let Some((plain, rest)) = template.split_once_str("$") {
        out.extend_from_slice(plain);
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (number, modifier);
        (number, modifier, template) = match rest {
            [b'$', rest @ ..] => {
                out.push(b'$');
                template = rest;
                continue;
            }
            // Of `$(a$|b$)`, the first dialect counts.
            [b'(' | b')', rest @ ..] => {
                template = rest;
                continue;
            }
            [b'|', rest @ ..] => {
                template = rest.split_once_str("$)").ok_or_else(malformed)?.1;
                continue;
            }
            [b'{', rest @ ..] => {
                let (inside, rest) = rest.split_once_str("}").ok_or_else(malformed)?;
                let (number, modifier) = inside.split_once_str(":").unwrap_or((inside, b""));
                (number, modifier, rest)
            }
            _ => (&rest[..digits], &b""[..], &rest[digits..]),
        };
        match number {
            [] => out.extend_from_slice(special(modifier).ok_or_else(malformed)?.as_bytes()),
            _ => operand(
                number.to_str().ok().and_then(|it| it.parse().ok()).ok_or_else(malformed)?,
                modifier,
                out,
            )?,
        }
    }
    out.extend_from_slice(template);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constraints_number_results_arguments_and_labels() {
        let (constraints, counts) = Constraints::parse(b"=&r,=*m,={r6},ri,0,!i,~{memory}").unwrap();
        let roles: Vec<_> = constraints.operands.iter().map(|operand| operand.role).collect();
        use Role::*;
        assert_eq!(roles, [Result(0), Memory(0), Result(1), Argument(1), Argument(2), Label(1)]);
        assert_eq!((counts, constraints.clobbers), ([2, 3, 1], vec![&b"memory"[..]]));
        assert_eq!(
            (constraints.operands[2].register, constraints.operands[4].tied_to),
            (Some(&b"r6"[..]), Some(0))
        );
        assert!(Constraints::parse(b"r,0").is_err());
    }

    #[test]
    fn templates_take_operands_dollars_and_the_first_dialect() {
        let expanded = |template: &str| {
            let mut out = Vec::new();
            let operand = |number, modifier: &[u8], out: &mut Vec<u8>| {
                out.extend(format!("<{number}{}>", modifier.as_bstr()).bytes());
                Ok(())
            };
            let special = |name: &[u8]| (name == b"uid").then(|| "7".to_owned());
            expand(template.as_bytes(), &mut out, special, operand).ok().map(|()| out.as_bstr().to_string())
        };
        assert_eq!(expanded("a $10, ${1:H} $$ $(x$|y$) L${:uid}").as_deref(), Some("a <10>, <1H> $ x L7"));
        assert_eq!(expanded("a $b"), None);
    }
}
