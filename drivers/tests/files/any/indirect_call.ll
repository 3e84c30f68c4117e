; A call through a pointer chosen at run time, to internal functions that take a struct by value.
; run: @check() == 0

define internal i64 @plus({ i64, i64 } %p) noinline {
  %a = extractvalue { i64, i64 } %p, 0
  %b = extractvalue { i64, i64 } %p, 1
  %r = add i64 %a, %b
  ret i64 %r
}

define internal i64 @minus({ i64, i64 } %p) noinline {
  %a = extractvalue { i64, i64 } %p, 0
  %b = extractvalue { i64, i64 } %p, 1
  %r = sub i64 %a, %b
  ret i64 %r
}

define i32 @check() {
entry:
  %x.slot = alloca i64
  store volatile i64 90, ptr %x.slot
  %x = load volatile i64, ptr %x.slot
  %c = icmp sgt i64 %x, 100
  %f = select i1 %c, ptr @plus, ptr @minus
  %p = insertvalue { i64, i64 } { i64 0, i64 13 }, i64 %x, 0
  %r = call i64 %f({ i64, i64 } %p)
  %bad1 = icmp ne i64 %r, 77
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
