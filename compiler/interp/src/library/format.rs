//! The conversions of `printf`.

use outrigger_ir::{Result, bail, limits};
use rustc_apfloat::ieee::{Double, Half};
use rustc_apfloat::{Float, FloatConvert};

use crate::memory::Memory;
use crate::words::{sign_extend, truncate};

/// The greatest width or precision. It is also the greatest that Rust's own formatting takes.
const FIELD_LIMIT: usize = u16::MAX as usize - 8;

/// One conversion: `%`, flags, width, precision, OpenCL's vector size, length and letter.
struct Conversion {
    flags: Vec<u8>,
    width: usize,
    precision: Option<usize>,
    /// The number of lanes, for a vector.
    lanes: Option<u64>,
    /// The size in bytes of an integer argument, or of a vector's lane.
    size: u8,
    letter: u8,
}

/// The address of the next argument, and how arguments are laid out.
#[derive(Clone, Copy)]
pub(crate) enum List {
    /// Each takes whole words of a pointer's size.
    Words(u64),
    /// Each takes at least four bytes, and is aligned to its size.
    Aligned(u64),
}

struct Printer<'m, 'a> {
    memory: &'m mut Memory<'a>,
    word: u8,
    list: List,
    /// How many arguments have been read.
    count: u64,
    text: Vec<u8>,
}

/// What the string at `template` makes of the arguments at `list`, where pointers have `word` bytes; and how
/// many it reads.
pub(crate) fn print(memory: &mut Memory<'_>, word: u8, template: u64, list: List) -> Result<(Vec<u8>, u64)> {
    let template = memory.string(template)?.to_vec();
    let (mut rest, mut printer) = (&template[..], Printer { memory, word, list, count: 0, text: Vec::new() });
    loop {
        printer.text.extend(take_while(&mut rest, |byte| byte != b'%'));
        if rest.split_off_first().is_none() {
            return Ok((printer.text, printer.count));
        }
        let conversion = printer.parse(&mut rest)?;
        for lane in 0..conversion.lanes.unwrap_or(1) {
            printer.text.extend((lane > 0).then_some(b','));
            printer.convert(&conversion)?;
            if printer.text.len() > limits::PRINTED_BYTES {
                bail!("one call of `printf` can make at most {} bytes", limits::PRINTED_BYTES);
            }
        }
    }
}

fn take_while<'t>(rest: &mut &'t [u8], wanted: impl Fn(u8) -> bool) -> &'t [u8] {
    let taken;
    (taken, *rest) = rest.split_at(rest.iter().take_while(|&&byte| wanted(byte)).count());
    taken
}

impl Printer<'_, '_> {
    fn argument(&mut self, size: u8) -> Result<u64> {
        let (taken, align, next) = match &mut self.list {
            List::Words(next) => (size.next_multiple_of(self.word).min(8), 1, next),
            List::Aligned(next) => (size.max(4), size.max(4), next),
        };
        let address = next.checked_next_multiple_of(align.into()).unwrap_or(*next);
        let argument = self.memory.load(address, taken)?;
        *next = address + u64::from(taken);
        self.count += 1;
        Ok(truncate(argument, 64 - size * 8))
    }

    /// A float has become a double, unless it is a vector's lane.
    fn float(&mut self, it: &Conversion) -> Result<f64> {
        Ok(match it.lanes.map(|_| it.size) {
            Some(2) => {
                let double: Double = Half::from_bits(self.argument(2)?.into()).convert(&mut false).value;
                f64::from_bits(double.to_bits() as u64)
            }
            Some(4) => f32::from_bits(self.argument(4)? as u32).into(),
            _ => f64::from_bits(self.argument(8)?),
        })
    }

    fn field(&mut self, rest: &mut &[u8]) -> Result<i64> {
        let field = if take_while(rest, |byte| byte == b'*').is_empty() {
            let digits = take_while(rest, |byte| byte.is_ascii_digit()).iter();
            digits.fold(0, |number: i64, digit| (number * 10 + i64::from(digit - b'0')).min(1 << 32))
        } else {
            (self.argument(4)? as i32).into()
        };
        if field.unsigned_abs() > FIELD_LIMIT as u64 {
            bail!("the interpreter's `printf` takes no width or precision past {FIELD_LIMIT}");
        }
        Ok(field)
    }

    fn parse(&mut self, rest: &mut &[u8]) -> Result<Conversion> {
        let mut flags = take_while(rest, |byte| b"-+ #0'".contains(&byte)).to_vec();
        let width = self.field(rest)?;
        flags.extend((width < 0).then_some(b'-'));
        let precision = if take_while(rest, |byte| byte == b'.').is_empty() { -1 } else { self.field(rest)? };
        let is_vector = !take_while(rest, |byte| byte == b'v').is_empty();
        let lanes = is_vector.then(|| self.field(rest).map(i64::unsigned_abs)).transpose()?;
        let size = match take_while(rest, |byte| b"hljztqL".contains(&byte)) {
            b"l" if is_vector => 8,
            b"hh" => 1,
            b"h" => 2,
            b"" | b"hl" => 4,
            b"l" | b"z" | b"t" => self.word,
            _ => 8,
        };
        let (width, letter) =
            (width.unsigned_abs() as usize, rest.split_off_first().copied().unwrap_or(b'%'));
        Ok(Conversion { flags, width, precision: precision.try_into().ok(), lanes, size, letter })
    }

    fn convert(&mut self, it: &Conversion) -> Result<()> {
        let (prefix, body, takes_zeros) = match it.letter.to_ascii_lowercase() {
            b'%' => (String::new(), vec![b'%'], false),
            b'c' => (String::new(), vec![self.argument(1)? as u8], false),
            b's' => {
                let (address, limit) =
                    (self.argument(self.word)?, it.precision.map_or(u64::MAX, |it| it as u64));
                let text = match self.list {
                    // CUDA defines this for kernels, and C doesn't.
                    List::Aligned(_) if address == 0 => &b"(null)"[..limit.min(6) as usize],
                    _ => self.memory.until(address, 0, limit)?,
                };
                (String::new(), text.to_vec(), false)
            }
            b'n' => {
                let address = self.argument(self.word)?;
                return self.memory.store(address, it.size, self.text.len() as u64);
            }
            b'p' => ("0x".to_owned(), format!("{:x}", self.argument(self.word)?).into(), false),
            b'd' | b'i' | b'u' | b'o' | b'x' => {
                let (prefix, digits) = it.integer(self.argument(it.size)?);
                (prefix, it.cased(digits).into(), it.precision.is_none())
            }
            b'f' | b'e' | b'g' | b'a' => {
                let number = self.float(it)?;
                let radix =
                    if number.is_finite() && it.letter.eq_ignore_ascii_case(&b'a') { "0x" } else { "" };
                let prefix = it.sign(number.is_sign_negative()) + radix;
                (prefix, it.cased(it.float(number.abs())).into(), number.is_finite())
            }
            _ => bail!("`printf` has no conversion `%{}`", it.letter.escape_ascii()),
        };
        let padding = it.width.saturating_sub(prefix.len() + body.len());
        let (mut pieces, spaces) = (vec![it.cased(prefix).into_bytes(), body], vec![b' '; padding]);
        match (it.has(b'-'), it.has(b'0') && takes_zeros) {
            (true, _) => pieces.push(spaces),
            (_, true) => pieces.insert(1, vec![b'0'; padding]),
            _ => pieces.insert(0, spaces),
        }
        self.text.extend(pieces.concat());
        Ok(())
    }
}

impl Conversion {
    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn cased(&self, text: String) -> String {
        if self.letter.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text }
    }

    fn sign(&self, negative: bool) -> String {
        let signs = [(negative, '-'), (self.has(b'+'), '+'), (self.has(b' '), ' ')];
        signs.iter().find(|sign| sign.0).map(|sign| sign.1.to_string()).unwrap_or_default()
    }

    /// The sign or radix, and the digits.
    fn integer(&self, number: u64) -> (String, String) {
        let (signed, least) = (sign_extend(number, 64 - self.size * 8), self.precision.unwrap_or(1));
        let (prefix, digits) = match self.letter.to_ascii_lowercase() {
            b'd' | b'i' => (self.sign(signed < 0), signed.unsigned_abs().to_string()),
            b'o' => (String::new(), format!("{number:o}")),
            b'x' if self.has(b'#') && number != 0 => ("0x".to_owned(), format!("{number:x}")),
            b'x' => (String::new(), format!("{number:x}")),
            _ => (String::new(), number.to_string()),
        };
        let digits = digits.trim_start_matches('0');
        let least = if self.letter == b'o' && self.has(b'#') { least.max(digits.len() + 1) } else { least };
        (prefix, format!("{digits:0>least$}"))
    }

    /// A number that has no sign.
    fn float(&self, number: f64) -> String {
        if !number.is_finite() {
            return if number.is_nan() { "nan" } else { "inf" }.to_owned();
        }
        let (letter, precision) = (self.letter.to_ascii_lowercase(), self.precision.unwrap_or(6));
        let scientific = |precision: usize| {
            let text = format!("{number:.precision$e}");
            let (digits, exponent) = text.split_once('e').unwrap_or_default();
            (digits.to_owned(), exponent.parse::<isize>().unwrap_or(0))
        };
        let with_exponent = |(digits, exponent)| (digits, format!("e{exponent:+03}"));
        let (mut digits, exponent) = match letter {
            b'a' => hexadecimal(number, self.precision),
            b'f' => (format!("{number:.precision$}"), String::new()),
            b'e' => with_exponent(scientific(precision)),
            _ => match scientific(precision.max(1) - 1) {
                (_, exponent) if (-4..precision.max(1) as isize).contains(&exponent) => (
                    format!("{number:.*}", (precision.max(1) as isize - 1 - exponent) as usize),
                    String::new(),
                ),
                other => with_exponent(other),
            },
        };
        if !digits.contains('.') {
            digits.push('.');
        }
        if letter == b'g' && !self.has(b'#') || letter == b'a' && self.precision.is_none() {
            digits.truncate(digits.trim_end_matches('0').len());
        }
        if digits.ends_with('.') && !self.has(b'#') {
            digits.pop();
        }
        digits + &exponent
    }
}

/// The digits and the exponent of `%a`.
fn hexadecimal(number: f64, precision: Option<usize>) -> (String, String) {
    let (biased, precision) = (number.to_bits() >> 52, precision.unwrap_or(13));
    let significand = truncate(number.to_bits(), 12) | biased.min(1) << 52;
    let kept = precision.min(13);
    let rounded = (significand as f64 / (1u64 << (52 - 4 * kept)) as f64).round_ties_even() as u64;
    let digits = format!("{rounded:00$x}", kept + 1);
    let exponent = if number == 0.0 { 0 } else { biased.max(1) as i64 - 1023 };
    (format!("{}.{:0<precision$}", &digits[..1], &digits[1..]), format!("p{exponent:+}"))
}
