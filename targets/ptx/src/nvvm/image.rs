//! The operands of texture and surface instructions, which follow from their geometry.

use super::template::list;

/// Numbers the arguments in their order.
struct Arguments(usize);

impl Arguments {
    fn take(&mut self, letter: char, count: usize) -> Vec<String> {
        self.0 += count;
        (self.0 - count..self.0).map(|number| format!("<{letter}{number}>")).collect()
    }
}

/// PTX has no vectors of three, and ignores a fourth member.
fn padded(mut members: Vec<String>) -> String {
    if let [_, _, last] = &members[..] {
        members.push(last.clone());
    }
    list(members)
}

/// The template of the operands of `instruction`. A `unified` texture has its sampler in it.
pub(super) fn operands(instruction: &str, unified: bool) -> Option<String> {
    let words: Vec<_> = instruction.split('.').collect();
    let (is_array, dimensions) =
        words.iter().find_map(|word| match word.strip_prefix('a').unwrap_or(word) {
            "1d" => Some((word.starts_with('a'), 1)),
            "2d" => Some((word.starts_with('a'), 2)),
            "3d" | "cube" => Some((word.starts_with('a'), 3)),
            _ => None,
        })?;
    let lanes = [("v2", 2), ("v4", 4)].iter().find(|it| words.contains(&it.0)).map_or(1, |it| it.1);
    let is_texture = matches!(words[0], "tex" | "tld4");
    let (datum, coordinate) = match words[words.len() - 2..] {
        [datum, coordinate] if is_texture => {
            [datum, coordinate].map(|it| if it == "f32" { 'f' } else { 'r' }).into()
        }
        ["b64", _] => ('l', 'r'),
        ["b32", _] => ('r', 'r'),
        _ => ('h', 'r'),
    };

    let mut arguments = Arguments(0);
    let handles = arguments.take('l', if is_texture && !unified { 2 } else { 1 }).join(", ");
    let coordinates = [arguments.take('r', is_array.into()), arguments.take(coordinate, dimensions)].concat();
    let place = format!("[{handles}, {}]", padded(coordinates));
    if words[0] == "sust" {
        return Some(format!("{place}, {}", list(arguments.take(datum, lanes))));
    }
    let mut operands = vec![list(vec![format!("<={datum}>"); lanes]), place];
    match words[1] {
        "level" => operands.extend(arguments.take('f', 1)),
        "grad" => operands.extend([(); 2].map(|()| padded(arguments.take('f', dimensions)))),
        _ => {}
    }
    Some(operands.join(", "))
}
