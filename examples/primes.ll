; ModuleID = 'primes.c'
source_filename = "primes.c"
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

@.str = private unnamed_addr constant [4 x i8] c" %d\00", align 4
@.str.1 = private unnamed_addr constant [3 x i8] c"%d\00", align 4
@.str.2 = private unnamed_addr constant [32 x i8] c"\0A%d primes, whose mean is %.2f\0A\00", align 4

; Function Attrs: nofree nounwind
define dso_local noundef i32 @main(i32 inreg noundef %0, ptr inreg noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %4, label %9

4:                                                ; preds = %2
  %5 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %6 = load ptr, ptr %5, align 4, !tbaa !7
  %7 = tail call i32 @atoi(ptr inreg noundef %6)
  %8 = icmp sgt i32 %7, 2
  br i1 %8, label %9, label %15

9:                                                ; preds = %2, %4
  %10 = phi i32 [ %7, %4 ], [ 50, %2 ]
  br label %11

11:                                               ; preds = %9, %36
  %12 = phi i32 [ %39, %36 ], [ 2, %9 ]
  %13 = phi double [ %38, %36 ], [ 0.000000e+00, %9 ]
  %14 = phi i32 [ %37, %36 ], [ 0, %9 ]
  br label %21

15:                                               ; preds = %36, %4
  %16 = phi i32 [ 0, %4 ], [ %37, %36 ]
  %17 = phi double [ 0.000000e+00, %4 ], [ %38, %36 ]
  %18 = sitofp i32 %16 to double
  %19 = fdiv double %17, %18
  %20 = tail call i32 (ptr, ...) @printf(ptr inreg noundef nonnull dereferenceable(1) @.str.2, i32 inreg noundef %16, double inreg noundef %19)
  ret i32 0

21:                                               ; preds = %11, %25
  %22 = phi i32 [ %28, %25 ], [ 2, %11 ]
  %23 = mul nuw nsw i32 %22, %22
  %24 = icmp samesign ugt i32 %23, %12
  br i1 %24, label %29, label %25

25:                                               ; preds = %21
  %26 = urem i32 %12, %22
  %27 = icmp eq i32 %26, 0
  %28 = add nuw nsw i32 %22, 1
  br i1 %27, label %36, label %21, !llvm.loop !10

29:                                               ; preds = %21
  %30 = add nsw i32 %14, 1
  %31 = icmp eq i32 %14, 0
  %32 = select i1 %31, ptr @.str.1, ptr @.str
  %33 = tail call i32 (ptr, ...) @printf(ptr inreg noundef nonnull dereferenceable(1) %32, i32 inreg noundef %12)
  %34 = uitofp nneg i32 %12 to double
  %35 = fadd double %13, %34
  br label %36

36:                                               ; preds = %25, %29
  %37 = phi i32 [ %30, %29 ], [ %14, %25 ]
  %38 = phi double [ %35, %29 ], [ %13, %25 ]
  %39 = add nuw nsw i32 %12, 1
  %40 = icmp eq i32 %39, %10
  br i1 %40, label %15, label %11, !llvm.loop !12
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(read)
declare dso_local i32 @atoi(ptr inreg noundef captures(none)) local_unnamed_addr #1

; Function Attrs: nofree nounwind
declare dso_local noundef i32 @printf(ptr inreg noundef readonly captures(none), ...) local_unnamed_addr #0

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"p1 omnipotent char", !9, i64 0}
!9 = !{!"any pointer", !5, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
