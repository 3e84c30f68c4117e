; A run-time-sized stack array made and released on every turn of a loop.
; run: @check() == 0

define void @poke(ptr %p, i32 %i, i32 %v) noinline {
  %q = getelementptr i32, ptr %p, i32 %i
  store i32 %v, ptr %q
  ret void
}

define i32 @rounds(i32 %n) noinline {
entry:
  br label %loop
loop:
  %len = phi i32 [ 1, %entry ], [ %len2, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum2, %loop ]
  %mark = call ptr @llvm.stacksave.p0()
  %arr = alloca i32, i32 %len, align 4
  %top = sub i32 %len, 1
  call void @poke(ptr %arr, i32 %top, i32 %len)
  %p = getelementptr i32, ptr %arr, i32 %top
  %v = load volatile i32, ptr %p
  %sum2 = add i32 %sum, %v
  call void @llvm.stackrestore.p0(ptr %mark)
  %len2 = add i32 %len, 1
  %go = icmp ule i32 %len2, %n
  br i1 %go, label %loop, label %done
done:
  ret i32 %sum2
}

define i32 @check() {
entry:
  %n.slot = alloca i32
  store volatile i32 9, ptr %n.slot
  %n = load volatile i32, ptr %n.slot
  %r = call i32 @rounds(i32 %n)
  %bad1 = icmp ne i32 %r, 45
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}

declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
