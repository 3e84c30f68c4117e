; The object of a `byval` parameter is copied only if it is written or its address gets out.

target triple = "nvptx64-nvidia-cuda"

%record = type { i32, [3 x i32], ptr }

; ptx: has .param .align 8 .b8 reads_param_0[24]
; ptx: has st.global.b32
; ptx: no .local
define ptx_kernel void @reads(ptr byval(%record) %r, i64 %i) {
  %item = getelementptr %record, ptr %r, i64 0, i32 1, i64 %i
  %v = load i32, ptr %item
  %field = getelementptr %record, ptr %r, i64 0, i32 2
  %out = load ptr, ptr %field
  store i32 %v, ptr %out
  ret void
}

; ptx: has st.local
define ptx_kernel void @lends(ptr byval(%record) %r) {
  %v = call i32 @peek(ptr %r)
  ret void
}

; ptx: has cvta.param.u64
; ptx: no .local
define ptx_kernel void @lends_a_constant(ptr byval(%record) "nvvm.grid_constant" %r) {
  %v = call i32 @peek(ptr %r)
  ret void
}

define i32 @peek(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @bump(ptr byval(%record) %r) {
  %old = load i32, ptr %r
  %new = add i32 %old, 1
  store i32 %new, ptr %r
  %v = call i32 @peek(ptr %r)
  ret i32 %v
}

; ptx: no .local
define i32 @forward(ptr byval(%record) %r) {
  %bumped = call i32 @bump(ptr byval(%record) %r)
  %own = load i32, ptr %r
  %sum = add i32 %bumped, %own
  ret i32 %sum
}

; run: @keeps_its_own(20) == 41
define i32 @keeps_its_own(i32 %n) {
  %r = alloca %record
  store %record zeroinitializer, ptr %r
  store i32 %n, ptr %r
  %v = call i32 @forward(ptr byval(%record) %r)
  ret i32 %v
}

; run: @packed(<{ i8 1, i64 -2, i16 3 }>) == 2
define i64 @packed(<{ i8, i64, i16 }> %s) {
  %a = extractvalue <{ i8, i64, i16 }> %s, 0
  %b = extractvalue <{ i8, i64, i16 }> %s, 1
  %c = extractvalue <{ i8, i64, i16 }> %s, 2
  %x = zext i8 %a to i64
  %z = zext i16 %c to i64
  %ab = add i64 %x, %b
  %sum = add i64 %ab, %z
  ret i64 %sum
}
