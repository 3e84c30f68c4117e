; Slots aligned more strictly than the stack, from two depths, so that neither is aligned by luck.

@escape = internal global ptr null

define internal i32 @misalignment(i32 %value) noinline {
  %byte = alloca i8
  %slot = alloca i32, align 256
  store volatile i8 1, ptr %byte
  store volatile i32 %value, ptr %slot
  store volatile ptr %slot, ptr @escape
  %hidden = load volatile ptr, ptr @escape
  %address = ptrtoint ptr %hidden to i32
  %low = and i32 %address, 255
  %zero = call i32 @hide(i32 0)
  %kept = load volatile i32, ptr %slot
  %some = add i32 %low, %kept
  %all = add i32 %some, %zero
  ret i32 %all
}

define internal i32 @deeper() noinline {
  %padding = alloca [40 x i8]
  store volatile ptr %padding, ptr @escape
  %result = call i32 @misalignment(i32 2000)
  ret i32 %result
}

define i32 @check() {
  %near = call i32 @misalignment(i32 1000)
  call void @expect(i32 1, i32 %near, i32 1000)
  %far = call i32 @deeper()
  call void @expect(i32 2, i32 %far, i32 2000)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
