; Atomic operations on a pointer, a weak exchange in a loop, and each kind of fence.

@first = internal global i32 1
@second = internal global i32 2
@head = internal global ptr null, align 8

define i32 @check() {
entry:
  store atomic ptr @first, ptr @head release, align 8
  fence acquire
  fence syncscope("singlethread") acq_rel
  br label %retry
retry:
  %seen = load atomic volatile ptr, ptr @head unordered, align 8
  %both = cmpxchg weak ptr @head, ptr %seen, ptr @second acq_rel acquire, align 8
  %done = extractvalue { ptr, i1 } %both, 1
  br i1 %done, label %after, label %retry
after:
  fence release
  %old = extractvalue { ptr, i1 } %both, 0
  %one = load i32, ptr %old
  call void @expect(i32 1, i32 %one, i32 1)
  %taken = atomicrmw xchg ptr @head, ptr null monotonic, align 8
  %two = load i32, ptr %taken
  call void @expect(i32 2, i32 %two, i32 2)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
