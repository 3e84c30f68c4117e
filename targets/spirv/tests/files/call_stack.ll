; With their extensions: recursion, a call through a pointer, and a slot of any size.
; feature: SPV_INTEL_function_pointers
; feature: SPV_INTEL_variable_length_array
; emits: OpVariableLengthArrayINTEL
; emits: OpFunctionPointerCallINTEL

target triple = "spirv64-unknown-unknown"

define i32 @factorial(i32 %n) {
  %small = icmp ult i32 %n, 2
  br i1 %small, label %one, label %more
one:
  ret i32 1
more:
  %less = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %less)
  %product = mul i32 %rest, %n
  ret i32 %product
}

; run: @through(5) == 120
define i32 @through(i32 %n) {
  %table = alloca ptr, i32 %n
  %last = getelementptr ptr, ptr %table, i32 4
  store volatile ptr @factorial, ptr %last
  %function = load volatile ptr, ptr %last
  %result = call i32 %function(i32 %n)
  ret i32 %result
}
