; A stack protector changes no result, however a function takes its arguments and leaves.

; run: @wide(4294967297, 2) == 8589934594
; run: @wide(5, 0) == 0
define i64 @wide(i64 %a, i32 %count) sspstrong {
entry:
  %room = alloca i64
  %is_none = icmp eq i32 %count, 0
  br i1 %is_none, label %none, label %some
none:
  ret i64 0
some:
  store volatile i64 %a, ptr %room
  %back = load volatile i64, ptr %room
  %sum = tail call i64 @sum(i64 %a, i64 %back)
  ret i64 %sum
}

define i64 @sum(i64 %a, i64 %b) sspreq {
  %sum = add i64 %a, %b
  ret i64 %sum
}

; run: @forward(4294967296, 3) == 4294967299
define i64 @forward(i64 %a, i64 %b) sspreq {
  %sum = musttail call i64 @sum(i64 %a, i64 %b)
  ret i64 %sum
}
