; Sums of a loop's counters become counters of their own, and the old counter is left to count up to zero.

@words = global [24 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12,
                            i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24]

; run: @sum(1) == 1
; run: @sum(24) == 300
; lanai: has ++]
; lanai: has add.f
; lanai: no sh
define i32 @sum(i32 %count) {
entry:
  br label %turn
turn:
  %i = phi i32 [ 0, %entry ], [ %next, %turn ]
  %total = phi i32 [ 0, %entry ], [ %more, %turn ]
  %place = getelementptr i32, ptr @words, i32 %i
  %word = load i32, ptr %place
  %more = add i32 %total, %word
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %turn
exit:
  ret i32 %more
}

; A column of a matrix, whose rows are as long as an argument says.
; run: @column(4, 6, 2) == 48
; run: @column(3, 1, 0) == 6
; lanai: no __mulsi3
define i32 @column(i32 %rows, i32 %width, i32 %column) {
entry:
  br label %turn
turn:
  %row = phi i32 [ 0, %entry ], [ %next, %turn ]
  %total = phi i32 [ 0, %entry ], [ %more, %turn ]
  %start = mul i32 %row, %width
  %index = add i32 %start, %column
  %place = getelementptr i32, ptr @words, i32 %index
  %word = load i32, ptr %place
  %more = add i32 %total, %word
  %next = add i32 %row, 1
  %again = icmp slt i32 %next, %rows
  br i1 %again, label %turn, label %exit
exit:
  ret i32 %more
}

; A limit so large that the end of the array would wrap round to its start. The other exit is the one taken.
; run: @find(7, 1073741825) == 1
; run: @find(7, 3) == 0
define i32 @find(i32 %wanted, i32 %limit) {
entry:
  br label %turn
turn:
  %i = phi i32 [ 0, %entry ], [ %next, %miss ]
  %place = getelementptr inbounds i32, ptr @words, i32 %i
  %word = load i32, ptr %place
  %hit = icmp eq i32 %word, %wanted
  br i1 %hit, label %exit, label %miss
miss:
  %next = add nuw i32 %i, 1
  %done = icmp eq i32 %next, %limit
  br i1 %done, label %exit, label %turn
exit:
  %found = phi i32 [ 1, %turn ], [ 0, %miss ]
  ret i32 %found
}

; An inner loop with two ways in, whose limit and rows come from the outer one, and a sum whose counter cancels.
; run: @triangle(4) == 120
define i32 @triangle(i32 %rows) {
entry:
  br label %outer
outer:
  %row = phi i32 [ 0, %entry ], [ %next.row, %after ]
  %so.far = phi i32 [ 0, %entry ], [ %more, %after ]
  %end = add i32 %row, 2
  %odd = trunc i32 %row to i1
  br i1 %odd, label %skip, label %inner
skip:
  br label %inner
inner:
  %i = phi i32 [ 0, %outer ], [ 1, %skip ], [ %next, %inner ]
  %total = phi i32 [ %so.far, %outer ], [ %so.far, %skip ], [ %more, %inner ]
  %place = getelementptr [5 x i32], ptr @words, i32 %row, i32 %i
  %word = load i32, ptr %place
  %thrice = mul i32 %i, 3
  %shifted = add i32 %thrice, %row
  %same = sub i32 %shifted, %thrice
  %less = sub i32 %word, %same
  %more = add i32 %total, %less
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %end
  br i1 %done, label %after, label %inner
after:
  %next.row = add i32 %row, 1
  %finished = icmp eq i32 %next.row, %rows
  br i1 %finished, label %exit, label %outer
exit:
  ret i32 %more
}
