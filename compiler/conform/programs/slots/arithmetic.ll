; A constant too large for most immediates goes through a stack slot, then through each basic operation.

define i32 @check() {
  %slot = alloca i32
  store volatile i32 305419896, ptr %slot
  %a = load volatile i32, ptr %slot
  %sum = add i32 %a, 1000000
  %difference = sub i32 %sum, %a
  %left = shl i32 %difference, 12
  %signed = ashr i32 %left, 4
  %unsigned = lshr i32 %left, 4
  %top = xor i32 %signed, %unsigned
  %low = and i32 %a, 255
  %joined = or i32 %top, %low
  %bad = icmp ne i32 %joined, -268435336
  %code = zext i1 %bad to i32
  ret i32 %code
}
