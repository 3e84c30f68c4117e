; Phis and switches of illegal types, with constant expressions and blocks that expansions split.

@table = global [8 x i16] [i16 -3, i16 200, i16 -300, i16 7, i16 0, i16 -1, i16 1, i16 0]
@other = global i64 77

define i64 @switches(i64 %x) {
  %tiny = trunc i64 %x to i1
  %byte = trunc i64 %x to i8
  %wide = sext i64 %x to i136
  switch i8 %byte, label %near [ i8 -1, label %near1  i8 5, label %near ]
near1:
  br label %near
near:
  %a = phi i64 [ 1, %0 ], [ 1, %0 ], [ 2, %near1 ]
  switch i64 %x, label %positive [ i64 -2, label %positive1  i64 3, label %positive1 ]
positive1:
  br label %positive
positive:
  %b = phi i64 [ 0, %near ], [ 4, %positive1 ]
  switch i64 %x, label %far [ i64 1, label %far1  i64 4294967294, label %far1 ]
far1:
  br label %far
far:
  %c = phi i64 [ 0, %positive ], [ 8, %far1 ]
  switch i136 %wide, label %bit [ i136 -9223372036854775808, label %bit1  i136 4294967297, label %bit2 ]
bit1:
  br label %bit
bit2:
  br label %bit
bit:
  %d = phi i64 [ 0, %far ], [ 16, %bit1 ], [ 32, %bit2 ]
  switch i1 %tiny, label %none [ i1 true, label %end ]
none:
  switch i64 %x, label %end []
end:
  %e = phi i64 [ 64, %bit ], [ 0, %none ]
  %ab = or i64 %a, %b
  %cd = or i64 %c, %d
  %abcd = or i64 %ab, %cd
  %r = or i64 %abcd, %e
  ret i64 %r
}

; The phi relies on the upper bits of a load that comes later, and that a sign extension also uses.
define i64 @narrow_phis(i64 %x) {
entry:
  %first = load i16, ptr @table
  %signed = sext i16 %first to i64
  br label %loop
loop:
  %c = phi i16 [ %first, %entry ], [ %next, %loop ], [ 0, %unreached ]
  %d = phi i16 [ -2, %entry ], [ %next, %loop ], [ %dead, %unreached ]
  %e = phi i16 [ -2, %entry ], [ %next, %loop ], [ 1, %unreached ]
  %p = phi ptr [ getelementptr (i16, ptr @table, i32 1), %entry ], [ %q, %loop ], [ null, %unreached ]
  %sum = phi i64 [ %signed, %entry ], [ %s4, %loop ], [ %x, %unreached ]
  %next = load i16, ptr %p
  %q = getelementptr i16, ptr %p, i8 1
  %done = icmp eq i16 %next, 0
  %z1 = zext i16 %c to i64
  %z2 = sext i16 %next to i64
  %z3 = zext i16 %d to i64
  %z4 = zext i16 %e to i64
  %s1 = add i64 %sum, %z1
  %s2 = add i64 %s1, %z2
  %s3 = add i64 %s2, %z3
  %s4 = add i64 %s3, %z4
  br i1 %done, label %end, label %loop
unreached:
  %dead = add i16 %dead2, 1
  %dead2 = add i16 %dead, 1
  br label %loop
end:
  ret i64 %s4
}

define i64 @constants(i64 %x) {
entry:
  %low = trunc i64 %x to i2
  switch i2 %low, label %other [ i2 0, label %end  i2 1, label %end ]
other:
  %split = urem i200 -1, 1000003
  %late = alloca i64
  store i64 %x, ptr %late
  %t = trunc i200 %split to i64
  %made = insertvalue { i64, ptr, <2 x i24> } { i64 0, ptr @other, <2 x i24> splat (i24 -5) }, i64 %t, 0
  br label %end
end:
  %v = phi { i64, ptr, <2 x i24> }
    [ { i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @table, i64 6) to i64), i64 ptrtoint (ptr @table to i64)), ptr getelementptr (i16, ptr @table, i64 4), <2 x i24> <i24 1, i24 2> }, %entry ],
    [ { i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @table, i64 6) to i64), i64 ptrtoint (ptr @table to i64)), ptr getelementptr (i16, ptr @table, i64 4), <2 x i24> <i24 1, i24 2> }, %entry ],
    [ %made, %other ]
  %n = extractvalue { i64, ptr, <2 x i24> } %v, 0
  %p = extractvalue { i64, ptr, <2 x i24> } %v, 1
  %lanes = extractvalue { i64, ptr, <2 x i24> } %v, 2
  %m = load i64, ptr %p, align 2
  %bits = bitcast <2 x i24> %lanes to i48
  %k = sext i48 %bits to i64
  %nm = add i64 %n, %m
  %r = xor i64 %nm, %k
  ret i64 %r
}
