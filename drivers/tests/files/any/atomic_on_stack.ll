; Sequentially consistent atomics and a fence, applied through a pointer to a stack slot.
; run: @check() == 0

define i32 @tick(ptr %p) noinline {
  store atomic i32 40, ptr %p release, align 4
  %old = atomicrmw add ptr %p, i32 2 seq_cst
  fence seq_cst
  %now = load atomic i32, ptr %p acquire, align 4
  %r = add i32 %old, %now
  ret i32 %r
}

define i32 @check() {
entry:
  %cell = alloca i32, align 4
  %r = call i32 @tick(ptr %cell)
  %bad1 = icmp ne i32 %r, 82
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
