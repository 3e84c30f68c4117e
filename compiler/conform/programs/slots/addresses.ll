; Slots don't overlap, and an element is the same place by a constant index and by a variable one.

define i32 @check() {
  %array = alloca [4 x i32]
  %slot = alloca i32
  %second = getelementptr [4 x i32], ptr %array, i32 0, i32 1
  %last = getelementptr i32, ptr %array, i32 3
  store volatile i32 -2, ptr %slot
  store volatile i32 11, ptr %second
  store volatile i32 33, ptr %last
  %back = load volatile i32, ptr %slot
  %found = getelementptr i32, ptr %last, i32 %back
  %a = load volatile i32, ptr %found
  %b = load volatile i32, ptr %last
  %bad1 = icmp ne i32 %a, 11
  %bad2 = icmp ne i32 %b, 33
  %code2 = select i1 %bad2, i32 2, i32 0
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
