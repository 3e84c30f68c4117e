; As rustc writes it: variables, slots and a kernel's buffers are all behind pointers of space 0.
; emits: OpCapability GenericPointer
; emits: OpVariable % CrossWorkgroup
; emits: OpVariable % Function

target triple = "spirv64-unknown-unknown"

@name = private constant [4 x i8] c"abcd"
@slice = constant <{ ptr, [8 x i8] }> <{ ptr getelementptr (i8, ptr @name, i64 1), [8 x i8] c"\03\00\00\00\00\00\00\00" }>

define internal i8 @last(ptr %slice) noinline {
  %start = load ptr, ptr %slice
  %place = getelementptr i8, ptr %slice, i64 8
  %length = load i64, ptr %place
  %end = getelementptr i8, ptr %start, i64 %length
  %before = getelementptr i8, ptr %end, i64 -1
  %byte = load i8, ptr %before
  ret i8 %byte
}

; run: @either(true) == 100
; run: @either(false) == 7
define i8 @either(i1 %fixed) {
  %byte = alloca [1 x i8]
  %own = alloca [16 x i8], align 8
  store i8 7, ptr %byte
  store { ptr, i64 } { ptr null, i64 1 }, ptr %own
  store ptr %byte, ptr %own
  %slice = select i1 %fixed, ptr @slice, ptr %own
  %got = call i8 @last(ptr %slice)
  ret i8 %got
}

define spir_kernel void @fill(ptr %out, i1 %fixed) {
  %got = call i8 @either(i1 %fixed)
  store i8 %got, ptr %out
  ret void
}
