; Addresses as integers, compared, masked and chosen, with indices of other widths than theirs.

@array = internal global [8 x i32] [i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7], align 32
@slot = internal global ptr getelementptr (i32, ptr @array, i32 5)

define i32 @check() {
  %fifth = load volatile ptr, ptr @slot
  %address = ptrtoint ptr %fifth to i64
  %distance = sub i64 %address, ptrtoint (ptr @array to i64)
  %distance.narrow = trunc i64 %distance to i32
  call void @expect(i32 1, i32 %distance.narrow, i32 20)
  %moved = add i64 %address, 4
  %sixth = inttoptr i64 %moved to ptr
  %six = load i32, ptr %sixth
  call void @expect(i32 2, i32 %six, i32 6)
  %ordered = icmp ult ptr %fifth, %sixth
  call void @holds(i32 3, i1 %ordered)
  %null = icmp eq ptr %fifth, null
  %chosen = select i1 %null, ptr @array, ptr %sixth
  %hidden = call i32 @hide(i32 254)
  %back = trunc i32 %hidden to i8
  %fourth = getelementptr i32, ptr %chosen, i8 %back
  %four = load i32, ptr %fourth
  call void @expect(i32 4, i32 %four, i32 4)
  %back.wide = sext i8 %back to i64
  %second = getelementptr i32, ptr %fourth, i64 %back.wide
  %two = load i32, ptr %second
  call void @expect(i32 5, i32 %two, i32 2)
  %low = ptrtoint ptr %fifth to i8
  %offset = and i8 %low, 31
  %aligned = icmp eq i8 %offset, 20
  call void @holds(i32 6, i1 %aligned)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
