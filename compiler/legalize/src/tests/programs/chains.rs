//! Random chains of integer operations, in which what is known of one value's upper bits serves the next.

use fastrand::Rng;

const WIDTHS: [u32; 8] = [1, 8, 8, 16, 24, 32, 40, 64];

struct Chain {
    rng: Rng,
    text: String,
    /// The width of each value `%vN`.
    widths: Vec<u32>,
}

impl Chain {
    fn define(&mut self, width: u32, instruction: &str) -> String {
        let name = format!("%v{}", self.widths.len());
        self.text += &format!("  {name} = {instruction}\n");
        self.widths.push(width);
        name
    }

    fn constant(&mut self, width: u32) -> String {
        let number = self.rng.i64(..) >> self.rng.u32(..64);
        (number << (64 - width) >> (64 - width)).to_string()
    }

    /// A recent value, converted to `width`.
    fn value(&mut self, width: u32) -> String {
        let number = self.rng.usize(self.widths.len().saturating_sub(8)..self.widths.len());
        let (own, extension) = (self.widths[number], ["zext", "sext"][self.rng.usize(..2)]);
        let cast = if own > width { "trunc" } else { extension };
        if own == width {
            format!("%v{number}")
        } else {
            self.define(width, &format!("{cast} i{own} %v{number} to i{width}"))
        }
    }

    fn step(&mut self) {
        let width = WIDTHS[self.rng.usize(..WIDTHS.len())];
        let (ty, left) = (format!("i{width}"), self.value(width));
        let right = if self.rng.bool() { self.constant(width) } else { self.value(width) };
        let mut pick = |words: &'static str| self.rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap();
        let (arithmetic, shift) = (pick("add sub mul and and or xor"), pick("shl lshr ashr"));
        let (predicate, intrinsic) = (pick("eq ne ult ule ugt slt sge sgt"), pick("smin smax umin umax"));
        let (division, here) = (pick("udiv urem sdiv srem"), self.widths.len());
        let instruction = match self.rng.u8(..9) {
            0 | 1 => format!("{arithmetic} {ty} {left}, {right}"),
            2 => format!("{shift} {ty} {left}, {}", self.rng.u32(..width)),
            3 => format!("call {ty} @llvm.{intrinsic}({ty} {left}, {ty} {right})"),
            4 if width > 1 => format!("{division} {ty} {left}, {}", self.rng.u32(1..20)),
            5 => {
                let test = self.define(1, &format!("icmp {predicate} {ty} {left}, {right}"));
                format!("select i1 {test}, {ty} {right}, {ty} {left}")
            }
            6 => {
                let test = self.value(1);
                self.text += &format!(
                    "  br label %a{here}\na{here}:\n  br i1 {test}, label %b{here}, label %c{here}\n\
                     b{here}:\n  br label %c{here}\nc{here}:\n"
                );
                format!("phi {ty} [ {left}, %a{here} ], [ {right}, %b{here} ]")
            }
            _ => {
                self.text += &format!("  store {ty} {left}, ptr %slot\n");
                format!("load {ty}, ptr %slot")
            }
        };
        self.define(width, &instruction);
    }
}

/// A function whose result depends on all its values.
fn function(seed: u64) -> String {
    let text = format!("define i64 @chain{seed}(i64 %v0) {{\n  %slot = alloca i64\n  %h0 = mul i64 %v0, 3\n");
    let mut chain = Chain { rng: Rng::with_seed(seed), text, widths: vec![64] };
    (0..30).for_each(|_| chain.step());
    let Chain { mut rng, mut text, widths } = chain;
    for (number, &width) in widths.iter().enumerate() {
        let cast = if width == 64 { "bitcast" } else { ["zext", "sext"][rng.usize(..2)] };
        text += &format!(
            "  %w{number} = {cast} i{width} %v{number} to i64\n  %m{number} = mul i64 %h{number}, 33\n"
        );
        text += &format!("  %h{} = add i64 %m{number}, %w{number}\n", number + 1);
    }
    text + &format!("  ret i64 %h{}\n}}\n", widths.len())
}

#[test]
fn chains() {
    super::agree(&(0..40).map(function).collect::<String>());
}
