//! The flags that say for a whole module what IR can say for one function or instruction. They are written into the IR.

use clap::Args;
use outrigger::{Compiler, Module, Result};
use outrigger_ir::intrinsic::base_name;
use outrigger_ir::{
    Attribute, Body, Flags, GlobalId, Instruction, Op, RewriteScratch, Rewriter, Type, Value,
};

const DENORMAL_MODES: [&str; 4] = ["ieee", "preserve-sign", "positive-zero", "dynamic"];

#[derive(Args)]
#[command(next_help_heading = "Floats and calls")]
pub struct Adjustments {
    /// Which products and sums may be fused: all, those that the IR marks, or those but llvm.fmuladd
    #[arg(long, value_name = "MODE", value_parser = ["fast", "on", "off"], default_value = "on")]
    fp_contract: String,
    /// What becomes of denormal numbers, in functions that don't say
    #[arg(long, value_name = "MODE", value_parser = DENORMAL_MODES)]
    denormal_fp_math: Option<String>,
    /// The same for float alone
    #[arg(long, value_name = "MODE", value_parser = DENORMAL_MODES)]
    denormal_fp_math_f32: Option<String>,
    /// On PTX, 1 and 2 mean -fp-contract=fast
    #[arg(long, value_name = "LEVEL", value_parser = clap::value_parser!(u8).range(..=2), default_value_t)]
    nvptx_fma_level: u8,
    /// On PTX, 0 approximates each division of floats, and 2 none
    #[arg(long, value_name = "LEVEL", value_parser = ["0", "2"])]
    nvptx_prec_divf32: Option<String>,
    /// On PTX, 0 approximates each square root of a float
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    nvptx_prec_sqrtf32: Option<bool>,
    /// Make no call a jump unless it is musttail, in functions that don't say
    #[arg(long)]
    disable_tail_calls: bool,
}

/// What to do to each instruction.
#[derive(Clone, Copy, Default, PartialEq)]
struct Floats {
    fuses_all: bool,
    splits_multiply_add: bool,
    approximates_division: Option<bool>,
    approximates_roots: bool,
}

impl Adjustments {
    pub fn apply(&self, compiler: &Compiler, module: &mut Module) -> Result<()> {
        let both_ways = |mode: &Option<String>| mode.as_ref().map(|mode| format!("{mode},{mode}"));
        let defaults = [
            ("denormal-fp-math", both_ways(&self.denormal_fp_math)),
            ("denormal-fp-math-f32", both_ways(&self.denormal_fp_math_f32)),
            ("disable-tail-calls", self.disable_tail_calls.then(|| "true".into())),
        ];
        for (key, value) in defaults {
            value.iter().for_each(|value| give_attribute(module, key, value));
        }

        let floats = self.floats(compiler.target().name() == "ptx");
        if floats != Floats::default() {
            // Verifying needs the target's data layout.
            compiler.adopt(module)?;
            outrigger::verify(module)?;
            let mut scratch = RewriteScratch::default();
            for function in module.definitions().collect::<Vec<_>>() {
                let mut body = Body::default();
                module.load_body(function, &mut body)?;
                floats.rewrite(module, &mut Rewriter::new(&mut body, &mut scratch));
                module.set_body(function, body);
            }
        }
        Ok(())
    }

    fn floats(&self, is_ptx: bool) -> Floats {
        Floats {
            fuses_all: self.fp_contract == "fast" || is_ptx && self.nvptx_fma_level > 0,
            splits_multiply_add: self.fp_contract == "off",
            approximates_division: self
                .nvptx_prec_divf32
                .as_ref()
                .filter(|_| is_ptx)
                .map(|level| level == "0"),
            approximates_roots: is_ptx && self.nvptx_prec_sqrtf32 == Some(false),
        }
    }
}

/// Gives `"key"="value"` to each defined function that lacks the key.
fn give_attribute(module: &mut Module, key: &str, value: &str) {
    let attribute = Attribute::Text(module.names.intern(key), module.names.intern(value));
    let lacks = |&function: &GlobalId| module.text_attribute(function, key).is_none();
    for function in module.definitions().filter(lacks).collect::<Vec<_>>() {
        let mut signature = module.signature(function).clone();
        let mut attributes = module.attributes[signature.function].to_vec();
        attributes.push(attribute.clone());
        signature.function = module.attributes.set(&attributes);
        if let Some(function) = module.globals[function].as_function_mut() {
            function.attributes = module.attributes.list(&signature);
        }
    }
}

impl Floats {
    fn rewrite(self, module: &Module, rewriter: &mut Rewriter) {
        while rewriter.next_block().is_some() {
            while let Some(value) = rewriter.next_instruction() {
                let Instruction { op, ty, mut flags, .. } = rewriter.body[value];
                let is_single = ty.lane() == Type::F32;
                match (op, intrinsic(module, rewriter.body, value)) {
                    (Op::FAdd | Op::FSub | Op::FMul, _) if self.fuses_all => flags |= Flags::CONTRACT,
                    (Op::FDiv, _) if is_single && let Some(approximates) = self.approximates_division => {
                        flags.set(Flags::APPROXIMATE, approximates);
                    }
                    (_, Some("sqrt")) if is_single && self.approximates_roots => flags |= Flags::APPROXIMATE,
                    (_, Some("fmuladd")) if self.splits_multiply_add && split(rewriter, value) => continue,
                    _ => {}
                }
                rewriter.body[value].flags = flags;
                rewriter.keep(value);
            }
        }
        rewriter.finish();
    }
}

fn intrinsic<'a>(module: &'a Module, body: &Body, value: Value) -> Option<&'a str> {
    let callee = (body[value].op == Op::Call).then(|| body.callee(value))?;
    base_name(module.name_of(body[callee].as_global()?))
}

/// Replaces a well-formed call of `llvm.fmuladd` by a product and a sum.
fn split(rewriter: &mut Rewriter, call: Value) -> bool {
    let Instruction { ty, flags, .. } = rewriter.body[call];
    let &[left, right, addend] = rewriter.body.arguments(call) else { return false };
    if !ty.lane().is_float() || [left, right, addend].iter().any(|&operand| rewriter.body.ty(operand) != ty) {
        return false;
    }
    let product = rewriter.emit(Instruction::new(Op::FMul, ty, [left, right]).with_flags(flags));
    let sum = rewriter.emit(Instruction::new(Op::FAdd, ty, [product, addend]).with_flags(flags));
    rewriter.replace(call, sum);
    true
}
