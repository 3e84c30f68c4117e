; OpenCL has no stack to recurse on.

target triple = "spirv64-unknown-unknown"

define i32 @factorial(i32 %n) {
  %small = icmp ult i32 %n, 2
  br i1 %small, label %one, label %more
one:
  ret i32 1
more:
  %less = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %less) ; error: SPIR-V kernels can't recurse
  %product = mul i32 %rest, %n
  ret i32 %product
}
