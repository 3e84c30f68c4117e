; An aggregate initializer holding the distance between two addresses inside one global, next to an offset address as an integer.
; run: @check() == 0

@pool = global [16 x i8] zeroinitializer
@info = global { i64, i32, i32 } {
  i64 add (i64 ptrtoint (ptr @pool to i64), i64 5),
  i32 sub (i32 ptrtoint (ptr getelementptr (i8, ptr @pool, i32 12) to i32), i32 ptrtoint (ptr @pool to i32)),
  i32 808 }

define i32 @check() {
entry:
  %a = load volatile i64, ptr @info
  %base = ptrtoint ptr @pool to i64
  %d = sub i64 %a, %base
  %bad1 = icmp ne i64 %d, 5
  %p1 = getelementptr { i64, i32, i32 }, ptr @info, i32 0, i32 1
  %b = load volatile i32, ptr %p1
  %bad2 = icmp ne i32 %b, 12
  %p2 = getelementptr { i64, i32, i32 }, ptr @info, i32 0, i32 2
  %c = load volatile i32, ptr %p2
  %bad3 = icmp ne i32 %c, 808
  %code3 = select i1 %bad3, i32 3, i32 0
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
