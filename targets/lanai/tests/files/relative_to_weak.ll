target triple = "lanai"

@replaceable = weak global i32 1
@offset = constant i32 sub (i32 ptrtoint (ptr @replaceable to i32), i32 ptrtoint (ptr @offset to i32)) ; error: another object may replace
