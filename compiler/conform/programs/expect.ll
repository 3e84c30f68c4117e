; Notes the first check that fails.
@first.failure = internal global i32 0

define internal void @holds(i32 %check, i1 %true) noinline {
  %earlier = load i32, ptr @first.failure
  %this = select i1 %true, i32 0, i32 %check
  %none = icmp eq i32 %earlier, 0
  %first = select i1 %none, i32 %this, i32 %earlier
  store i32 %first, ptr @first.failure
  ret void
}

define internal void @expect(i32 %check, i32 %got, i32 %expected) noinline {
  %same = icmp eq i32 %got, %expected
  call void @holds(i32 %check, i1 %same)
  ret void
}

define internal i32 @verdict() {
  %first = load i32, ptr @first.failure
  ret i32 %first
}

; Gives back a number, which no pass can then fold.
define internal i32 @hide(i32 %number) noinline {
  %slot = alloca i32
  store volatile i32 %number, ptr %slot
  %hidden = load volatile i32, ptr %slot
  ret i32 %hidden
}
