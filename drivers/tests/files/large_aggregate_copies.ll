; A large aggregate that is loaded only to be stored is copied in memory.

%large = type { [300 x i32], i32 }

@first = global [400 x i32] zeroinitializer
@second = global %large zeroinitializer

; lanai: at most 20 instructions
define void @megabyte(ptr %to, ptr %from) {
  %value = load [1048576 x i8], ptr %from
  %at = getelementptr i8, ptr %to, i32 1
  store [1048576 x i8] %value, ptr %at
  ret void
}

; run: @overlapping(7) == 7
define i32 @overlapping(i32 %n) {
  store i32 0, ptr @first
  store i32 %n, ptr getelementptr (i32, ptr @first, i32 300)
  %value = load %large, ptr @first
  store %large %value, ptr getelementptr (i32, ptr @first, i32 1)
  %last = load i32, ptr getelementptr (i32, ptr @first, i32 301)
  ret i32 %last
}

; run: @swapped(3, 10) == 7
define i32 @swapped(i32 %a, i32 %b) {
  store i32 %a, ptr @first
  store i32 %b, ptr @second
  %one = load %large, ptr @first
  %other = load %large, ptr @second
  store %large %other, ptr @first
  store %large %one, ptr @second
  %x = load i32, ptr @first
  %y = load i32, ptr @second
  %difference = sub i32 %x, %y
  ret i32 %difference
}

; The store that comes first in the text runs last.
; run: @stored_twice(5) == 5
define i32 @stored_twice(i32 %n) {
  store i32 %n, ptr @first
  br label %load
again:
  store i32 0, ptr @first
  store i32 0, ptr @second
  store %large %value, ptr @second
  %result = load i32, ptr @second
  ret i32 %result
load:
  %value = load %large, ptr @first
  store %large %value, ptr @second
  br label %again
}

; run: @also_taken_apart(4) == 8
define i32 @also_taken_apart(i32 %n) {
  store i32 %n, ptr @first
  %value = load %large, ptr @first
  store %large %value, ptr @second
  %member = extractvalue %large %value, 0, 0
  %stored = load i32, ptr @second
  %sum = add i32 %member, %stored
  ret i32 %sum
}
