use outrigger_llvm::*;
use std::time::Instant;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let r = (|| -> outrigger_ir::Result<()> {
        match a[1].as_str() {
            "time" => {
                let bytes = std::fs::read(&a[2]).unwrap();
                let (mut m0, mut m1, mut n) = (f64::MAX, f64::MAX, 0);
                for i in 0..a[3].parse().unwrap() {
                    let b = bytes.clone();
                    let t = Instant::now();
                    let m = read(&a[2], b, Mode::Compile)?;
                    let e = t.elapsed().as_secs_f64();
                    m0 = m0.min(e);
                    if i == 0 {
                        println!("cold {:.2}", e * 1e3)
                    }
                    let t = Instant::now();
                    let mut body = Default::default();
                    n = 0;
                    for f in m.definitions() {
                        m.load_body(f, &mut body)?;
                        n += body.blocks().map(|b| body.instructions(b).len()).sum::<usize>();
                    }
                    m1 = m1.min(t.elapsed().as_secs_f64());
                }
                println!(
                    "module {:.2} ms, bodies {:.2} ms, {n} instructions, {:.1} ns each",
                    m0 * 1e3,
                    m1 * 1e3,
                    m1 * 1e9 / n as f64
                );
            }
            "verify" => {
                for f in &a[2..] {
                    for mode in [Mode::Compile, Mode::Lossless] {
                        if let Err(e) = read(f, std::fs::read(f).unwrap(), mode)
                            .and_then(|m| outrigger_ir::verify::module(&m))
                        {
                            println!("{e}");
                            break;
                        }
                    }
                }
            }
            "mutate" => {
                let mut x = a[2].parse::<u64>().unwrap() | 1 << 40;
                let n = a[2].parse().unwrap();
                let mut r = move || {
                    x ^= x << 13;
                    x ^= x >> 7;
                    x ^= x << 17;
                    (x >> 8) as usize
                };
                let (mut ok, mut all) = (0, 0);
                for f in &a[3..] {
                    let o = std::fs::read(f).unwrap();
                    for i in 0..n {
                        let mut b = o.clone();
                        for _ in 0..1 + r() % 2 {
                            let p = 4 + r() % (b.len() - 4);
                            if r() % 3 == 0 { b[p] = r() as u8 } else { b[p] ^= 1 << (r() % 8) }
                        }
                        let t = Instant::now();
                        let b2 = b.clone();
                        all += 1;
                        let res = std::panic::catch_unwind(|| {
                            let m = read(f, b, if i % 2 == 0 { Mode::Compile } else { Mode::Lossless })?;
                            outrigger_ir::verify::module(&m)?;
                            let _ = write_text(&m);
                            if let Ok(w) = write_bitcode(&m) {
                                if let Err(e) = read("again", w, Mode::Lossless) {
                                    eprintln!("again: {}", e.message())
                                }
                            }
                            Ok::<(), outrigger_ir::Error>(())
                        });
                        if matches!(res, Ok(Ok(()))) {
                            ok += 1
                        }
                        if res.is_err() || t.elapsed().as_millis() > 500 {
                            eprintln!("slow or panic {f} {}", res.is_err());
                            std::fs::write("/tmp/bc/bad.bc", b2).unwrap();
                        }
                    }
                }
                println!("{ok} of {all} accepted");
            }
            "check" => {
                for f in &a[2..] {
                    for mode in [Mode::Compile, Mode::Lossless] {
                        if let Err(e) =
                            read(f, std::fs::read(f).unwrap(), mode).and_then(|mut m| m.load_all())
                        {
                            println!("{e}");
                            break;
                        }
                    }
                }
            }
            c => {
                let m = read(
                    &a[2],
                    std::fs::read(&a[2]).unwrap(),
                    if a.len() > 4 { Mode::Compile } else { Mode::Lossless },
                )?;
                std::fs::write(&a[3], if c == "bc" { write_bitcode(&m)? } else { write_text(&m)? }).unwrap();
            }
        }
        Ok(())
    })();
    if let Err(e) = r {
        println!("{e}");
        std::process::exit(1)
    }
}
