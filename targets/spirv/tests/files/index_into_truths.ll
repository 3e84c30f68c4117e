; An index into a vector of `i1` counts bytes, even where the whole vector takes one.

target triple = "spirv64-unknown-unknown"

; run: @distance(3) == 6
define i64 @distance(i32 %index) {
  %slot = alloca [8 x i8]
  %place = getelementptr <8 x i1>, ptr %slot, i32 %index, i32 %index
  %from = ptrtoint ptr %slot to i64
  %to = ptrtoint ptr %place to i64
  %distance = sub i64 %to, %from
  ret i64 %distance
}
