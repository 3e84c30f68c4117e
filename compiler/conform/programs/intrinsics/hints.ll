; Hints change nothing, and questions that the optimizer left open get an answer.

@note = private constant [2 x i8] c"x\00", section "llvm.metadata"

define i32 @check() {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.var.annotation.p0.p0(ptr %slot, ptr @note, ptr @note, i32 1, ptr null)
  %number = call i32 @hide(i32 6)
  %positive = icmp sgt i32 %number, 0
  call void @llvm.assume(i1 %positive)
  call void @llvm.assume(i1 true) [ "align"(ptr %slot, i32 4) ]
  %likely = call i32 @llvm.expect.i32(i32 %number, i32 1)
  store i32 %likely, ptr %slot
  call void @llvm.prefetch.p0(ptr %slot, i32 0, i32 3, i32 1)
  call void @llvm.sideeffect()
  call void @llvm.donothing()
  call void (...) @llvm.fake.use(i32 %number)
  %promise = call ptr @llvm.invariant.start.p0(i64 4, ptr %slot)
  %same = call ptr @llvm.launder.invariant.group.p0(ptr %slot)
  %back = load i32, ptr %same
  call void @llvm.invariant.end.p0(ptr %promise, i64 4, ptr %slot)
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @expect(i32 1, i32 %back, i32 6)
  %known = call i1 @llvm.is.constant.i32(i32 %number)
  %unknown = xor i1 %known, true
  call void @holds(i32 2, i1 %unknown)
  %anywhere = inttoptr i32 %number to ptr
  %most = call i32 @llvm.objectsize.i32.p0(ptr %anywhere, i1 false, i1 true, i1 false)
  call void @expect(i32 3, i32 %most, i32 -1)
  %least = call i32 @llvm.objectsize.i32.p0(ptr %anywhere, i1 true, i1 true, i1 false)
  call void @expect(i32 4, i32 %least, i32 0)
  %rounding = call i32 @llvm.get.rounding()
  call void @expect(i32 5, i32 %rounding, i32 1)
  br i1 %positive, label %done, label %impossible
impossible:
  call void @llvm.trap()
  unreachable
done:
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
