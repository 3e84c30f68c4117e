; A first byte of 1 is no part of the name.

target triple = "spirv64-unknown-unknown"

define spir_func void @"\01twin"() {
  ret void
}

define spir_func void @twin() { ; error: would both be called "twin"
  ret void
}
