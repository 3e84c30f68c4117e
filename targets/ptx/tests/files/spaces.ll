; A generic pointer is used in its own space wherever all that it can come from agree on one.

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [8 x i32] undef
@table = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]

; run: @through_a_loop(5) == 10
; ptx: has st.shared.b32
; ptx: has ld.shared.b32
; ptx: no cvta
define i32 @through_a_loop(i32 %n) {
entry:
  br label %loop
loop:
  %p = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %next, %loop ]
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  store i32 %i, ptr %p
  %back = load i32, ptr %p
  %more = add i32 %sum, %back
  %next = getelementptr i32, ptr %p, i64 1
  %j = add i32 %i, 1
  %done = icmp eq i32 %j, %n
  br i1 %done, label %end, label %loop
end:
  ret i32 %more
}

; run: @either_slot(true) == 7
; run: @either_slot(false) == 9
; ptx: has ld.local.b32
; ptx: no cvta
define i32 @either_slot(i1 %first) {
  %a = alloca i32
  %b = alloca i32
  store i32 7, ptr %a
  store i32 9, ptr %b
  %p = select i1 %first, ptr %a, ptr %b
  %v = load i32, ptr %p
  ret i32 %v
}

; run: @two_spaces(true) == 7
; run: @two_spaces(false) == 1
; ptx: has ld.b32
define i32 @two_spaces(i1 %first) {
  %a = alloca i32
  store i32 7, ptr %a
  %p = select i1 %first, ptr %a, ptr @table
  %v = load i32, ptr %p
  ret i32 %v
}

; Null is in no space, so the choice stays generic.
; run: @or_null(false) == true
; run: @or_null(true) == false
define i1 @or_null(i1 %real) {
  %p = select i1 %real, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  %is = icmp eq ptr %p, null
  ret i1 %is
}

; ptx: has ld.global.nc.b32
; ptx: has st.global.b32
define ptx_kernel void @restricted(ptr noalias readonly %in, ptr %out) {
  %v = load i32, ptr %in
  store i32 %v, ptr %out
  ret void
}

; ptx: no .nc
define ptx_kernel void @may_alias(ptr readonly %in, ptr %out) {
  store i32 1, ptr %out
  %v = load i32, ptr %in
  store i32 %v, ptr %out
  ret void
}

; ptx: has ld.global.nc.b32
define i32 @invariant(ptr addrspace(1) %p) {
  %v = load i32, ptr addrspace(1) %p, !invariant.load !{}
  ret i32 %v
}
