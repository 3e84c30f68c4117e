//! The least that a plugin can be, written against version 1.0 of the header and with none of Outrigger's code.
//! It has to keep loading as it stands. The tests build it, with its version and names in the environment.

use std::ffi::{CStr, c_char};

#[repr(C)]
struct Call {
    get: usize,
    put: extern "C" fn(*mut Call, *const c_char, *const u8, usize),
}

#[unsafe(no_mangle)]
extern "C" fn outrigger_plugin_abi_version() -> *const u8 {
    concat!(env!("ABI"), "\0").as_ptr()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn outrigger_plugin_perform(operation: *const c_char, call: *mut Call) -> i32 {
    assert_eq!(env!("ABI"), "1.0.0", "an incompatible plugin was called");
    let (target, architecture) = (env!("TARGET"), env!("ARCHITECTURE"));
    let reply: &[(&CStr, &str)] = match unsafe { CStr::from_ptr(operation) }.to_bytes() {
        b"describe" => &[
            (c"name", target),
            (c"version", "1"),
            (c"architecture", architecture),
            (c"triple", architecture),
        ],
        b"data-layout" => &[(c"output", "e")],
        b"compile" => &[(c"output", "compiled")],
        _ => return 2,
    };
    for (key, value) in reply {
        unsafe { ((*call).put)(call, key.as_ptr(), value.as_ptr(), value.len()) };
    }
    0
}
