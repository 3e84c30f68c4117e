; Floats as constant operands, in initializers, among integer arguments, and as the condition of a branch.

@mixed = internal global { float, double, [2 x float] } { float 1.5, double -2.25, [2 x float] [float 0.0, float -0.0] }

define internal double @blend(i32 %a, double %b, float %c, i32 %d, double %e, float %f) noinline {
  %whole = add i32 %a, %d
  %whole.float = sitofp i32 %whole to double
  %single = fmul float %c, %f
  %single.wide = fpext float %single to double
  %quotient = fdiv double %b, %e
  %both = fadd double %whole.float, %single.wide
  %all = fsub double %both, %quotient
  ret double %all
}

define i32 @check() {
entry:
  %single = load volatile float, ptr @mixed
  %double = load volatile double, ptr getelementptr ({ float, double, [2 x float] }, ptr @mixed, i32 0, i32 1)
  %zero = load volatile float, ptr getelementptr ({ float, double, [2 x float] }, ptr @mixed, i32 0, i32 2, i32 1)
  %blend = call double @blend(i32 1, double %double, float %single, i32 2, double 0.5, float 4.0)
  %right = fcmp oeq double %blend, 13.5
  call void @holds(i32 1, i1 %right)
  %sum = fadd float %zero, 0.0
  %sum.bits = bitcast float %sum to i32
  call void @expect(i32 2, i32 %sum.bits, i32 0)
  %product = fmul float %zero, 1.0
  %product.bits = bitcast float %product to i32
  call void @expect(i32 3, i32 %product.bits, i32 -2147483648)
  %nan = fdiv float %zero, %zero
  %less = fcmp olt float %nan, 1.0
  br i1 %less, label %done, label %next
next:
  %not.less = fcmp oge float %nan, 1.0
  br i1 %not.less, label %done, label %unordered
unordered:
  br label %done
done:
  %way = phi i32 [ 1, %entry ], [ 2, %next ], [ 3, %unordered ]
  call void @expect(i32 4, i32 %way, i32 3)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
