//! The arithmetic that all formats share, held to the host's `f64` and `f32`.

use outrigger_interp::Interpreter;

use crate::{LITTLE_64, module};

/// Calls `body` on random doubles `%a`, `%b` and `%c`, whose exponents are often close.
fn agrees(body: &str, host: fn(f64, f64, f64) -> f64) {
    let declarations = "declare double @llvm.sqrt.f64(double)  declare double @llvm.fma.f64(double, double, double) \
        declare double @llvm.roundeven.f64(double)  declare i128 @llvm.fptosi.sat.i128.f64(double) \
        declare double @__adddf3(double, double)  declare double @__outrigger___divdf3(double, double) \
        declare double @__muldf3(double, double)";
    let text = format!(
        "{declarations} define double @f(double %a, double %b, double %c) {{ {body}  ret double %r }}"
    );
    let module = module(LITTLE_64, &text);
    let (mut interpreter, mut random) = (Interpreter::new(&module).unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..4000 {
        let exponent = random.choice([0, 1, 520, 1020, 1050, 1140, 2044]).unwrap();
        let bits = [0; 3].map(|_| {
            let fraction = random.u64(..1 << 52) >> random.u32(..52) << random.u32(..52) & ((1 << 52) - 1);
            random.u64(..2) << 63 | (exponent + random.u64(..4)) << 52 | fraction
        });
        let ours = f64::from_bits(interpreter.call(module.find("f").unwrap(), &bits).unwrap()[0]);
        let [a, b, c] = bits.map(f64::from_bits);
        let right = host(a, b, c);
        assert!(ours.to_bits() == right.to_bits() || ours.is_nan() && right.is_nan(), "{body} on {bits:x?}");
    }
}

#[test]
fn results_are_rounded_once() {
    agrees("%r = call double @__adddf3(double %a, double %b)", |a, b, _| a + b);
    agrees("%r = call double @__muldf3(double %a, double %b)", |a, b, _| a * b);
    agrees("%r = call double @__outrigger___divdf3(double %a, double %b)", |a, b, _| a / b);
    agrees("%r = frem double %a, %b", |a, b, _| a % b);
    agrees("%r = call double @llvm.sqrt.f64(double %a)", |a, _, _| a.sqrt());
    agrees("%r = call double @llvm.fma.f64(double %a, double %b, double %c)", f64::mul_add);
    agrees("%r = call double @llvm.roundeven.f64(double %a)", |a, _, _| a.round_ties_even());
}

#[test]
fn conversions_round_and_saturate() {
    agrees("%f = fptrunc double %a to float  %r = fpext float %f to double", |a, _, _| (a as f32).into());
    agrees(
        "%i = bitcast double %a to i64  %f = sitofp i64 %i to float  %r = fpext float %f to double",
        |a, _, _| (a.to_bits() as i64 as f32).into(),
    );
    agrees(
        "%i = call i128 @llvm.fptosi.sat.i128.f64(double %a)  %r = uitofp i128 %i to double",
        |a, _, _| a as i128 as u128 as f64,
    );
    agrees(
        "%x = fpext double %a to x86_fp80  %y = fneg x86_fp80 %x  %r = fptrunc x86_fp80 %y to double",
        |a, _, _| -a,
    );
}
