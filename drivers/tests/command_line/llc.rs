//! `outrigger-llc` takes llc's spelling, and gives what `outrigger compile` gives.

use crate::Folder;

#[test]
fn flags_take_one_dash_or_two_and_either_kind_of_value() {
    let folder = Folder::new();
    let expected = folder.ok("outrigger compile answer.ll --target lanai -O0 --function-sections");
    for flags in [
        "-mtriple=lanai -O0 -function-sections -o -",
        "--mtriple lanai -O=0 --function-sections=true -o=-",
        "-march lanai -mcpu=v11 -O2 -O0 -filetype asm -function-sections -data-sections=0 --o -",
        "-mtriple=x86_64 -march=lanai --O0 -relocation-model=static -mattr -wings -function-sections -o -",
    ] {
        assert_eq!(folder.ok(&format!("outrigger-llc {flags} answer.ll")), expected, "{flags}");
    }
}

#[test]
fn outputs_get_llcs_default_names() {
    let folder = Folder::new();
    folder.write("other.ir", folder.read("primes.ll"));
    folder.ok("outrigger-llc primes.ll -filetype=null");
    assert!(!folder.path("primes.s").exists());
    for arguments in ["primes.ll", "primes.ll -filetype=obj", "other.ir"] {
        assert_eq!(folder.ok(&format!("outrigger-llc {arguments}")), "");
    }
    assert!(folder.read("primes.o").starts_with(b"\x7fELF"));
    assert_eq!(folder.read("other.ir.s"), folder.read("primes.s"));
    assert_eq!(folder.feed("outrigger-llc", &folder.read("primes.ll")).stdout, folder.read("primes.s"));
}

#[test]
fn a_flag_that_would_change_the_result_is_never_ignored() {
    let folder = Folder::new();
    for (flag, named) in
        [("-relocation-model=pic", "pic"), ("-mattr=+wings", "wings"), ("-global-isel", "global-isel")]
    {
        folder.fails(&format!("outrigger-llc primes.ll {flag}"), 2, &[named]);
    }
    assert!(!folder.path("primes.s").exists());
}
