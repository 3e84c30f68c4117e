; A global with no name gets one in the output, which must not take the place of a user's.

@0 = global i32 1
@__unnamed_0 = global i32 20
@1 = global i32 300
@__unnamed_2 = internal global i32 4000

; run: @sum() == 4321
define i32 @sum() {
  %a = load volatile i32, ptr @0
  %b = load volatile i32, ptr @__unnamed_0
  %c = load volatile i32, ptr @1
  %d = load volatile i32, ptr @__unnamed_2
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %sum = add i32 %ab, %cd
  ret i32 %sum
}
