target triple = "lanai"

@far = external global i32
@offset = constant i32 sub (i32 ptrtoint (ptr @far to i32), i32 ptrtoint (ptr @offset to i32)) ; error: needs a relative relocation
