; Every form of an instruction.
source_filename = "instructions.ll"

declare i32 @variadic(ptr, ...)
declare void @plain()
declare i32 @__gxx_personality_v0(...)
declare i32 @__CxxFrameHandler3(...)
declare i64 @llvm.read_register.i64(metadata)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
@type = external global ptr

define i32 @integers(i32 %a, i32 %b, <2 x i32> %v) {
  %1 = add nsw nuw i32 %a, %b
  %2 = sub nuw i32 %1, -1
  mul nsw i32 %2, 3
  %7 = udiv exact i32 %3, %b
  %8 = sdiv i32 %7, %b
  %9 = urem i32 %8, %b
  %10 = srem i32 %9, %b
  %11 = shl nuw i32 %10, 1
  %12 = lshr exact i32 %11, 1
  %13 = ashr i32 %12, 1
  %14 = and i32 %13, 1
  %15 = or disjoint i32 %14, 2
  %"with space" = xor i32 %15, undef
  %"16" = icmp samesign ult i32 %"with space", 5
  %a.b-c$ = icmp sge <2 x i32> %v, zeroinitializer
  %chosen = select i1 %"16", i32 %a, i32 poison
  %frozen = freeze i32 %chosen
  ret i32 %frozen
}

define float @floats(float %a, double %d, i32 %n, ptr %p) {
  %1 = fneg fast float %a
  %2 = fadd nnan ninf float %1, 1.0
  %3 = fsub nsz arcp float %2, %a
  %4 = fmul contract afn float %3, %a
  %5 = fdiv reassoc float %4, %a
  %6 = frem float %5, %a
  %7 = fcmp nnan une float %6, 0.0
  %8 = fcmp true double %d, %d
  %9 = select nsz i1 %7, float %a, float %6
  %10 = fptrunc contract double %d to float
  %11 = fpext nnan float %a to fp128
  %12 = fptoui float %a to i8
  %13 = fptosi float %a to i200
  %14 = uitofp nneg i32 %n to half
  %15 = sitofp i32 %n to bfloat
  %16 = trunc nuw nsw i32 %n to i1
  %17 = zext nneg i32 %n to i64
  %18 = sext i32 %n to i64
  %19 = ptrtoint ptr %p to i16
  %20 = ptrtoaddr ptr %p to i64
  %21 = inttoptr i32 %n to ptr
  %22 = bitcast i32 %n to <4 x i8>
  %23 = addrspacecast ptr %p to ptr addrspace(3)
  %24 = tail call nnan float @llvm.fabs.f32(float %9)
  ret float %24
}

define void @members(<4 x i32> %v, { i8, [2 x { float }] } %s, <vscale x 2 x i8> %scalable) {
  %1 = extractelement <4 x i32> %v, i8 1
  %2 = insertelement <4 x i32> %v, i32 %1, i64 0
  %3 = shufflevector <4 x i32> %v, <4 x i32> %2, <3 x i32> <i32 7, i32 poison, i32 0>
  %4 = shufflevector <4 x i32> %v, <4 x i32> poison, <8 x i32> zeroinitializer
  %5 = shufflevector <4 x i32> %v, <4 x i32> undef, <2 x i32> splat (i32 3)
  %6 = shufflevector <vscale x 2 x i8> %scalable, <vscale x 2 x i8> poison, <vscale x 4 x i32> undef
  %7 = extractvalue { i8, [2 x { float }] } %s, 1, 1, 0, !note !0
  %8 = insertvalue { i8, [2 x { float }] } %s, float %7, 1, 0, 0
  ret void
}

define void @memory(ptr %p, i64 %n, <2 x i64> %lanes, <2 x ptr> %pointers) {
  %1 = alloca i32
  %2 = alloca inalloca { i8 }, i64 %n, align 64, !note !0
  %3 = alloca swifterror ptr, !note !0
  %4 = alloca i8, i32 4, addrspace(5)
  %5 = load i32, ptr %p
  %6 = load volatile <2 x i8>, ptr %p, align 1, !nontemporal !{i32 1}, !note !0
  %7 = load atomic volatile i32, ptr %p syncscope("singlethread") acquire, align 4
  store i32 %5, ptr %p, !note !0
  store volatile ptr null, ptr %p, align 16
  store atomic i32 0, ptr %p unordered, align 4
  fence syncscope("agent") acq_rel
  fence seq_cst, !note !0
  %8 = cmpxchg weak volatile ptr %p, i32 0, i32 1 release monotonic, align 8
  %9 = cmpxchg ptr %p, ptr null, ptr %p syncscope("block") seq_cst seq_cst
  %10 = atomicrmw volatile xchg ptr %p, i8 1 monotonic, align 1
  %11 = atomicrmw usub_sat ptr %p, i32 1 seq_cst
  %12 = atomicrmw fminimum ptr %p, float 1.0 seq_cst, !note !0
  %13 = getelementptr i8, ptr %p
  %14 = getelementptr inbounds nuw i8, ptr %p, i16 -2, !note !0
  %15 = getelementptr nusw { i8, [4 x i32] }, ptr %p, i64 %n, i32 1, i8 2
  %16 = getelementptr i8, ptr %p, <2 x i64> %lanes
  %17 = getelementptr i8, <2 x ptr> %pointers, i64 1
  %18 = va_arg ptr %p, double
  ret void
}

define i128 @branches(i128 %n, i1 %c) {
entry:
  br i1 %c, label %-odd.name, label %loop, !prof !1
late:
  %used = add i128 %early, 1
  switch i128 %used, label %0 [ i128 -1, label %loop
                                i128 18446744073709551616, label %loop ]
loop:
  %early = phi i128 [ %n, %entry ], [ %used, %late ], [ %used, %late ], !note !0
  br label %late, !llvm.loop !2
-odd.name:
  switch i1 %c, label %0 []
0:
  %1 = phi nnan float [ 1.0, %late ], [ 2.0, %-odd.name ]
  ret i128 0
never:
  %nothing = phi i8
  unreachable
  uselistorder i1 %c, { 1, 0 }
}

define i32 @calls(ptr %f, ptr addrspace(1) %far, ...) {
  call i32 (ptr, ...) @variadic(ptr noundef nonnull align 4 %f, i8 signext 1, double 2.0) nounwind
  notail call coldcc void %f(i32 inreg 1) #0 cold [ "deopt"(i32 1, ptr %f), "other"() ]
  call addrspace(1) void %far()
  call void () @plain()
  %2 = call noundef zeroext i8 @plain(i64 1)
  %3 = call { i32, i32 } asm sideeffect alignstack inteldialect unwind "mov $0, {1};\0A", "=r,=r,*m"(ptr elementtype(i8) %f), !srcloc !0
  %4 = call i64 @llvm.read_register.i64(metadata !{!"sp"})
  %5 = call float @llvm.experimental.constrained.fadd.f32(float 1.0, float 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %6 = musttail call i32 (ptr, ptr addrspace(1), ...) @calls(ptr %f, ptr addrspace(1) %far, ...)
  ret i32 %6
}

define i32 @jumps(i32 %n) {
  %out = callbr i32 asm "", "=r,r,!i,!i"(i32 %n) to label %next [label %one, label %two]
next:
  ret i32 %out
one:
  ret i32 1
two:
  ret i32 2
}

define void @throws() personality ptr @__gxx_personality_v0 {
  %1 = invoke fastcc noundef i32 (ptr, ...) @variadic(ptr null) #0 [ "deopt"() ] to label %done unwind label %pad, !note !0
done:
  ret void
pad:
  %2 = landingpad { ptr, i32 } cleanup catch ptr @type catch ptr null filter [1 x ptr] [ptr @type] filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %2
}

define void @funclets() personality ptr @__CxxFrameHandler3 {
  invoke void @plain() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %first, label %second] unwind label %clean
first:
  %one = catchpad within %switch [ptr @type, i32 0, ptr null]
  call void @plain() [ "funclet"(token %one) ]
  catchret from %one to label %done
second:
  %two = catchpad within %switch []
  unreachable
clean:
  %cleaning = cleanuppad within none []
  cleanupret from %cleaning unwind label %outer
outer:
  %last = catchswitch within none [label %all] unwind to caller
all:
  %three = catchpad within %last []
  invoke void @plain() [ "funclet"(token %three) ] to label %never unwind label %inner
inner:
  %tidy = cleanuppad within %three [i32 1]
  cleanupret from %tidy unwind to caller
never:
  unreachable
done:
  ret void
}

attributes #0 = { noinline }

!0 = !{i64 0}
!1 = !{!"branch_weights", i32 1, i32 9}
!2 = distinct !{!2, !{!"llvm.loop.unroll.disable"}}
