//! Changes that keep the form of an input. libFuzzer's own, made byte by byte, seldom get past a reader.

use fastrand::Rng;

/// Has half of a fuzzer's changes made by the function of this module that is named.
#[macro_export]
macro_rules! mutator {
    ($change:ident) => {
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate::apply($crate::mutate::$change, data, size, most, seed)
        });
    };
}

/// Changes the first `size` bytes of `data`, and gives their new number, which is at most `most`.
pub fn apply(
    change: fn(&[u8], &mut Rng) -> Option<Vec<u8>>,
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
) -> usize {
    let mut random = Rng::with_seed(seed.into());
    match random.bool().then(|| change(&data[..size], &mut random)).flatten() {
        Some(changed) if changed.len() <= most => {
            data[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

/// Words of the readers' languages that can take each other's place.
const FAMILIES: &[&str] = &[
    "i1|i8|i16|i32|i64|i128|i7|i33|i65|i256|<1 x i32>|<2 x i32>|<3 x i8>|<4 x i1>|<2 x i64>|<5 x i17>",
    "half|bfloat|float|double|fp128|x86_fp80|ppc_fp128|<2 x half>|<4 x float>|<3 x double>",
    "ptr|ptr addrspace(1)|ptr addrspace(3)|ptr addrspace(4)|ptr addrspace(5)|ptr addrspace(9)|<2 x ptr>",
    "i8|i32|float|ptr|{}|[0 x i8]|{ i8, i64 }|[3 x i16]|<{ i1, ptr }>|<vscale x 2 x i32>|token|target(\"t\")",
    "add|sub|mul|udiv|sdiv|urem|srem|shl|lshr|ashr|and|or|xor",
    "fadd|fsub|fmul|fdiv|frem",
    "zext|sext|trunc|bitcast|fpext|fptrunc|fptosi|fptoui|sitofp|uitofp|ptrtoint|inttoptr|addrspacecast",
    "eq|ne|ult|ule|ugt|uge|slt|sle|sgt|sge",
    "0|1|null|true|false|undef|poison|zeroinitializer",
    "internal|private|weak|linkonce_odr|common|appending|available_externally|external|extern_weak|dso_local",
    ".b8|.b16|.b32|.b64|.b128|.u8|.u16|.u32|.u64|.s8|.s16|.s32|.s64|.f16|.f16x2|.bf16|.f32|.f64|.pred",
    ".global|.shared|.local|.const|.param|.reg",
];

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_$".contains(&byte)
}

/// Splits text into words, each with any sigil before it, and single bytes.
fn tokens(text: &[u8]) -> Vec<&[u8]> {
    text.chunk_by(|&one, &next| (is_in_word(one) || b"%@!#.-".contains(&one)) && is_in_word(next)).collect()
}

/// A number at or beside a power of two, and more often a small one.
fn edge(random: &mut Rng) -> i128 {
    let most = if random.bool() { 7 } else { 64 };
    let power = 1i128 << random.u32(..=most);
    (power + random.i128(-1..=1)) * if random.u8(..6) == 0 { -1 } else { 1 }
}

/// Moves, repeats or drops a line, or puts a like word in the place of one, there or everywhere.
pub fn text(text: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    if random.u8(..4) == 0 {
        return rearrange(text.split_inclusive(|&byte| byte == b'\n').collect(), random);
    }
    let mut tokens = tokens(text);
    let words: Vec<_> = (0..tokens.len()).filter(|&at| tokens[at].iter().any(|&it| is_in_word(it))).collect();
    let place = *random.choice(&words)?;
    let old = tokens[place];
    let families = FAMILIES.iter().map(|family| family.split('|').map(str::as_bytes));
    let relatives: Vec<_> = families.filter(|family| family.clone().any(|it| it == old)).flatten().collect();
    let number = edge(random).to_string();
    let new = if old.iter().all(|byte| b"-0123456789".contains(byte)) && random.u8(..8) > 0 {
        number.as_bytes()
    } else if !relatives.is_empty() && random.u8(..8) > 0 {
        random.choice(relatives)?
    } else if old[0] == b'%' && random.u8(..4) == 0 {
        random.choice([number.as_bytes(), b"0", b"undef", b"poison", b"zeroinitializer"])?
    } else {
        let sigil = |word: &[u8]| Some(word[0]).filter(|&first| !is_in_word(first));
        let near = &tokens[place.saturating_sub(300)..tokens.len().min(place + 100)];
        let is_like = |word: &&[u8]| is_in_word(word[word.len() - 1]) && sigil(word) == sigil(old);
        random.choice(near.iter().copied().filter(is_like).collect::<Vec<_>>())?
    };
    match random.u8(..3) {
        0 => tokens.iter_mut().filter(|token| **token == old).for_each(|token| *token = new),
        _ => tokens[place] = new,
    }
    Some(tokens.concat())
}

/// Swaps, repeats or drops one of `parts`.
fn rearrange(mut parts: Vec<&[u8]>, random: &mut Rng) -> Option<Vec<u8>> {
    let one = random.choice(0..parts.len())?;
    let other = random.usize(one.saturating_sub(8)..parts.len().min(one + 8));
    match random.u8(..3) {
        0 => parts.swap(one, other),
        1 => parts.insert(other, parts[one]),
        _ => drop(parts.remove(one)),
    }
    Some(parts.concat())
}

/// Changes a few bits in a row, which leaves most fields of a bit stream where they are.
pub fn bits(bytes: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let mut bytes = bytes.to_vec();
    let first = random.choice(0..bytes.len() * 8)?;
    for bit in first..(first + random.usize(1..=5)).min(bytes.len() * 8) {
        bytes[bit / 8] ^= u8::from(bit == first || random.bool()) << (bit % 8);
    }
    Some(bytes)
}

/// Moves, repeats or drops an instruction of SPIR-V, or changes one word.
pub fn words(bytes: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let mut words: Vec<u32> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    if random.u8(..4) == 0 {
        let (header, mut rest) = bytes.split_at_checked(20)?;
        let mut instructions = vec![header];
        while let [_, _, low, high, ..] = *rest {
            let count = usize::from(u16::from_le_bytes([low, high])).max(1);
            instructions.push(rest.split_off(..count * 4)?);
        }
        return rearrange(instructions, random);
    }
    let place = random.choice(0..words.len())?;
    words[place] = match random.u8(..4) {
        0 => edge(random) as u32,
        1 => words[place].wrapping_add_signed(random.i32(-8..=8)),
        2 => words[place] & !0xffff | random.u32(..400),
        _ => random.u32(..=*words.get(3)?),
    };
    Some(words.into_iter().flat_map(u32::to_le_bytes).collect())
}
