//! `run --kernel` and `lift`.

use crate::Folder;

/// Multiplies each float by `%factor`.
const SCALE: &str = "declare i64 @outrigger.global.id(i32)
define spir_kernel void @scale(ptr addrspace(1) %to, ptr addrspace(1) %from, float %factor) {
  %id = call i64 @outrigger.global.id(i32 0)
  %source = getelementptr float, ptr addrspace(1) %from, i64 %id
  %number = load float, ptr addrspace(1) %source
  %scaled = fmul float %number, %factor
  %place = getelementptr float, ptr addrspace(1) %to, i64 %id
  store float %scaled, ptr addrspace(1) %place
  ret void
}";

fn floats(numbers: [f32; 4]) -> Vec<u8> {
    numbers.into_iter().flat_map(f32::to_le_bytes).collect()
}

/// A file as NumPy writes it.
fn array(element: &str, order: &str, data: &[u8]) -> Vec<u8> {
    let header =
        format!("{:117}\n", format!("{{'descr': '{element}', 'fortran_order': {order}, 'shape': (2, 2), }}"));
    [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), data].concat()
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("scale.ll", SCALE);
    folder.write("sum.ll", include_str!("../../../examples/sum.ll"));
    folder.write("x", floats([1.0, 2.0, 3.0, 4.0]));
    folder.write("x.npy", array("<f4", "False", &folder.read("x")));
    folder
}

fn scale(threads: u32, specs: &str) -> String {
    format!(
        "outrigger run scale.ll --kernel scale --global {threads} --arg {}",
        specs.replace(' ', " --arg ")
    )
}

#[test]
fn buffers_come_from_files_and_go_to_files() {
    let (folder, scaled) = (folder(), floats([-0.5, -1.0, -1.5, -2.0]));
    folder.ok(&scale(4, "out:y:16 in:x.npy f32:-0.5"));
    assert_eq!(folder.read("y"), scaled);
    folder.ok(&scale(2, "inout:y:y in:x bytes:00000040"));
    assert_eq!(folder.read("y"), floats([2.0, 4.0, -1.5, -2.0]));
    assert_eq!(folder.run(&scale(4, "out:-:16 in:x i32:0xbf000000")).stdout, scaled);
    for (spec, element, shape) in [
        ("inout:x.npy:y.npy", "<f4", &[2, 2][..]),
        ("out:y.npy:4x1xf32", "<f4", &[4, 1]),
        ("out:y.npy:16", "|u1", &[16]),
    ] {
        folder.ok(&scale(4, &format!("{spec} in:x f32:-0.5")));
        let file = folder.read("y.npy");
        let mut rest = &file[..];
        let header = npyz::NpyHeader::from_reader(&mut rest).unwrap();
        assert_eq!(
            (header.dtype().descr(), header.shape(), rest),
            (format!("'{element}'"), shape, &scaled[..])
        );
    }
}

#[test]
fn outputs_are_written_even_if_nobody_reads_what_is_printed() {
    let (folder, (reader, writer)) = (folder(), std::io::pipe().unwrap());
    drop(reader);
    let launch = scale(4, "out:-:16 inout:x:y f32:2");
    assert!(folder.command(&launch).stdout(writer).status().unwrap().success());
    assert_eq!(folder.read("y"), folder.read("x"));
}

#[test]
#[cfg(feature = "ptx")]
fn a_kernel_keeps_a_name_that_ptx_has_to_spell_out() {
    let folder = folder();
    folder.write("scale.ll", SCALE.replace("@scale", "@\"größe\""));
    folder.ok("outrigger compile scale.ll --target ptx -o scale.ptx");
    folder.ok("outrigger run scale.ptx --kernel größe --global 4 --arg out:y:16 --arg in:x --arg f32:1");
    assert_eq!(folder.read("y"), folder.read("x"));
}

#[test]
fn a_fault_leaves_every_output_as_it_was() {
    let folder = folder();
    folder.write("y", "kept");
    let fault = ["out-of-bounds load", "argument 1", "thread (4, 0, 0)", "scale.ll:5:3"];
    folder.fails(&scale(5, "out:y:20 in:x f32:1"), 1, &fault);
    folder.fails(&scale(4, "out:y:16 inout:x:missing/z f32:1"), 1, &["can't write missing/z"]);
    folder.fails(&(scale(4, "out:y:16 in:x f32:1") + " --max-steps 9"), 1, &["limit of 9 steps"]);
    assert_eq!(folder.read("y"), b"kept");
}

#[test]
fn bad_arguments_are_refused() {
    let folder = folder();
    for spec in ["i8:256", "i8:-129", "i8:--1", "f32:x", "bytes:0", "out:y", "out:y:2xf9", "local:-1", "u7:1"]
    {
        folder.fails(&scale(4, spec), 2, &[spec]);
    }
    folder.fails(&scale(4, "out:x:16 in:x f32:1"), 2, &["would overwrite the input x"]);
    folder.fails(&scale(4, "out:y:16 out:y:16 f32:1"), 2, &["two arguments would write y"]);
    folder.fails(&(scale(4, "null") + " --local 3"), 2, &["don't divide"]);
    folder.fails("outrigger run scale.ll --kernel scale", 2, &["--global"]);
    folder.fails(&scale(4, "out:y:99999999999 in:x f32:1"), 1, &["a buffer has at most"]);
    folder.fails(&scale(4, "out:y:16 in:x f64:1"), 1, &["argument 2 has 8 bytes", "float"]);
    let arrays = [
        (array(">f4", "False", &[0; 16]), "little-endian"),
        (array("<f4", "True", &[0; 16]), "C's order"),
        (array("<f4", "False", &[0; 15]), "doesn't fit"),
        (b"text".to_vec(), "no NumPy array"),
    ];
    for (file, complaint) in arrays {
        folder.write("bad.npy", file);
        folder.fails(&scale(4, "out:y:16 in:bad.npy f32:1"), 1, &[complaint, "bad.npy"]);
    }
    folder.fails("outrigger lift scale.ll", 1, &["not the code of a known target"]);
}

#[test]
fn images_and_samplers_are_checked_before_a_launch() {
    let folder = folder();
    let misspelt = [
        ("image:rgba:float:2x2:x", "an image is like"),
        ("image:rbga:float:2x2:in:x", "choose among r, a, rg"),
        ("image:r:float:2x0:in:x", "at least one pixel"),
        ("image:r:float:4000000000x4000000000x9:out:y", "too large"),
        ("sampler:nearest", "a sampler is like"),
        ("sampler:linear:wrap:normalized", "no addressing mode"),
    ];
    for (spec, complaint) in misspelt {
        folder.fails(&scale(4, spec), 2, &[complaint]);
    }
    folder.fails(&scale(4, "out:x:16 image:r:float:2x2:in:x f32:1"), 2, &["would overwrite the input x"]);
    folder.fails(&scale(4, "out:y:16 image:rg:float:2x2:in:x f32:1"), 1, &["has 32 bytes, not 16"]);
    folder.fails(&scale(4, "out:y:16 image:R:FLOAT:2x2:in:x.npy f32:1"), 1, &["argument 1 is an image"]);
}

#[test]
fn a_kernel_gives_the_same_as_ir_as_code_and_lifted() {
    let folder = folder();
    let sum = |input: &str| {
        folder.ok(&format!("outrigger run {input} --kernel sum --global 100 --local 20 --arg out:total:4"));
        assert_eq!(folder.read("total"), 328_350_i32.to_le_bytes(), "{input}");
    };
    sum("sum.ll");
    for target in outrigger::registry().unwrap().targets() {
        let name = target.name();
        if target.dialect().is_none() {
            let line = format!("outrigger conform --target {name} --device");
            folder.fails(&line, 2, &["can't run on a device"]);
            continue;
        }
        folder.ok(&format!("outrigger compile sum.ll --target {name} --emit obj -o code"));
        folder.ok("outrigger lift code -o lifted.ll");
        folder.ok("outrigger lift code -o lifted.bc");
        ["code", "lifted.ll", "lifted.bc", &format!("sum.ll --target {name}")].into_iter().for_each(sum);
        folder.fails("outrigger run code", 2, &["--kernel"]);
    }
}

#[cfg(unix)]
#[test]
fn the_suite_runs_by_a_command() {
    let folder = folder();
    let registry = outrigger::registry().unwrap();
    for target in registry.targets().iter().filter(|it| it.runner().is_some() || it.dialect().is_some()) {
        let status = |runner: &str| {
            let mut conform =
                folder.command(&format!("outrigger conform --target {} return --runner", target.name()));
            conform.arg(runner).output().unwrap().status.code()
        };
        assert_eq!(status(&format!("'{}' run", env!("CARGO_BIN_EXE_outrigger"))), Some(0));
        assert_eq!([status("false"), status("./missing"), status("'")], [Some(1), Some(1), Some(2)]);
    }
}

#[test]
fn a_kernels_library_may_need_an_earlier_one() {
    let folder = Folder::new();
    folder.write("inner.ll", "define i8 @inner() {\n  ret i8 7\n}");
    folder.write(
        "outer.ll",
        "declare i8 @inner()\ndefine i8 @outer() {\n  %n = call i8 @inner()\n  ret i8 %n\n}",
    );
    folder.write(
        "kernel.ll",
        "declare i8 @outer()\ndefine spir_kernel void @k(ptr %out) {\n  %n = call i8 @outer()\n  \
         store i8 %n, ptr %out\n  ret void\n}",
    );
    folder.ok(
        "outrigger run kernel.ll --link inner.ll --link outer.ll --kernel k --global 1 --arg out:seven:1",
    );
    assert_eq!(folder.read("seven"), [7]);
}
