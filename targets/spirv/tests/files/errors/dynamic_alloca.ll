; A slot of a fixed size is dynamic too if a loop makes many of it.

target triple = "spirv64-unknown-unknown"

define void @many(i1 %more) {
entry:
  br label %loop
loop:
  %slot = alloca i32 ; error: allow the extension SPV_INTEL_variable_length_array
  store volatile i32 1, ptr %slot
  br i1 %more, label %loop, label %done
done:
  ret void
}
