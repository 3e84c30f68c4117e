; Generated from decimal.c by `cargo ci runtime`.
define weak void @__outrigger_decimal_scale(ptr inreg %0, i32 inreg %1) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %34, label %4
4:
  %5 = getelementptr i8, ptr %0, i32 8
  %6 = load i32, ptr %0, align 4
  br label %7
7:
  %8 = phi i32 [ %6, %4 ], [ %32, %31 ]
  %9 = phi i32 [ %1, %4 ], [ %20, %31 ]
  %10 = icmp eq i32 %8, 0
  br i1 %10, label %34, label %11
11:
  %12 = icmp slt i32 %9, 0
  %13 = tail call i32 @llvm.abs.i32(i32 %9, i1 false)
  %14 = tail call i32 @llvm.smin.i32(i32 %13, i32 28)
  br i1 %12, label %15, label %17
15:
  tail call fastcc void @halve(ptr inreg %0, i32 inreg %14)
  %16 = add i32 %14, %9
  br label %19
17:
  tail call fastcc void @double_up(ptr inreg %0, i32 inreg %14)
  %18 = sub nsw i32 %9, %14
  br label %19
19:
  %20 = phi i32 [ %16, %15 ], [ %18, %17 ]
  %21 = load i32, ptr %0, align 4
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %31, label %23
23:
  %24 = phi i32 [ %29, %28 ], [ %21, %19 ]
  %25 = getelementptr i8, ptr %5, i32 %24
  %26 = load i8, ptr %25, align 1
  %27 = icmp eq i8 %26, 0
  br i1 %27, label %28, label %31
28:
  %29 = add i32 %24, -1
  store i32 %29, ptr %0, align 4
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %31, label %23
31:
  %32 = phi i32 [ 0, %19 ], [ %24, %23 ], [ 0, %28 ]
  %33 = icmp eq i32 %20, 0
  br i1 %33, label %34, label %7
34:
  ret void
}
declare i32 @llvm.smin.i32(i32, i32)
define internal fastcc void @halve(ptr inreg %0, i32 inreg %1) unnamed_addr {
  %3 = load i32, ptr %0, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 9
  br label %5
5:
  %6 = phi i32 [ 0, %2 ], [ %9, %15 ]
  %7 = phi i32 [ 0, %2 ], [ %17, %15 ]
  %8 = mul i32 %7, 10
  %9 = add i32 %6, 1
  %10 = icmp ult i32 %6, %3
  br i1 %10, label %11, label %15
11:
  %12 = getelementptr inbounds i8, ptr %4, i32 %6
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  br label %15
15:
  %16 = phi i32 [ %14, %11 ], [ 0, %5 ]
  %17 = add i32 %16, %8
  %18 = lshr i32 %17, %1
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %5, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %22 = load i32, ptr %21, align 4
  %23 = sub i32 %22, %6
  store i32 %23, ptr %21, align 4
  %24 = shl nsw i32 -1, %1
  %25 = xor i32 %24, -1
  br label %26
26:
  %27 = phi i32 [ 0, %20 ], [ %48, %44 ]
  %28 = phi i32 [ %17, %20 ], [ %52, %44 ]
  %29 = phi i32 [ %9, %20 ], [ %38, %44 ]
  %30 = icmp eq i32 %28, 0
  br i1 %30, label %31, label %35
31:
  %32 = icmp slt i32 %29, %3
  %33 = icmp samesign ult i32 %27, 800
  %34 = select i1 %32, i1 %33, i1 false
  br i1 %34, label %37, label %53
35:
  %36 = icmp samesign ult i32 %27, 800
  br i1 %36, label %37, label %55
37:
  %38 = add i32 %29, 1
  %39 = icmp ult i32 %29, %3
  br i1 %39, label %40, label %44
40:
  %41 = getelementptr inbounds i8, ptr %4, i32 %29
  %42 = load i8, ptr %41, align 1
  %43 = zext i8 %42 to i32
  br label %44
44:
  %45 = phi i32 [ %43, %40 ], [ 0, %37 ]
  %46 = lshr i32 %28, %1
  %47 = trunc i32 %46 to i8
  %48 = add nuw nsw i32 %27, 1
  %49 = getelementptr inbounds nuw i8, ptr %4, i32 %27
  store i8 %47, ptr %49, align 1
  %50 = and i32 %28, %25
  %51 = mul i32 %50, 10
  %52 = add i32 %45, %51
  br label %26
53:
  %54 = zext i1 %32 to i8
  br label %55
55:
  %56 = phi i8 [ %54, %53 ], [ 1, %35 ]
  %57 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %58 = load i8, ptr %57, align 4
  %59 = or i8 %58, %56
  store i8 %59, ptr %57, align 4
  store i32 %27, ptr %0, align 4
  ret void
}
define internal fastcc void @double_up(ptr inreg %0, i32 inreg %1) unnamed_addr {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %4 = load i32, ptr %0, align 4
  %5 = getelementptr inbounds i8, ptr %3, i32 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 9
  %7 = add i32 %4, -1
  %8 = icmp sgt i32 %7, -1
  br i1 %8, label %26, label %11
9:
  %10 = load i32, ptr %0, align 4
  br label %11
11:
  %12 = phi i32 [ %4, %2 ], [ %10, %9 ]
  %13 = phi ptr [ %6, %2 ], [ %58, %9 ]
  %14 = ptrtoint ptr %6 to i32
  %15 = ptrtoint ptr %13 to i32
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %17 = load i32, ptr %16, align 4
  %18 = add i32 %12, %15
  %19 = sub i32 %14, %18
  %20 = add i32 %19, %17
  store i32 %20, ptr %16, align 4
  %21 = sub i32 %14, %15
  %22 = icmp sgt i32 %21, 800
  br i1 %22, label %23, label %74
23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %25 = load i8, ptr %24, align 4
  br label %63
26:
  %27 = phi i32 [ %59, %36 ], [ %7, %2 ]
  %28 = phi ptr [ %58, %36 ], [ %6, %2 ]
  %29 = phi i32 [ %54, %36 ], [ 0, %2 ]
  %30 = load i32, ptr %0, align 4
  %31 = icmp ult i32 %27, %30
  br i1 %31, label %32, label %36
32:
  %33 = getelementptr inbounds i8, ptr %3, i32 %27
  %34 = load i8, ptr %33, align 1
  %35 = zext i8 %34 to i32
  br label %36
36:
  %37 = phi i32 [ %35, %32 ], [ 0, %26 ]
  %38 = shl i32 %37, %1
  %39 = add i32 %38, %29
  %40 = lshr i32 %39, 1
  %41 = lshr i32 %39, 2
  %42 = add nuw i32 %40, %41
  %43 = lshr i32 %42, 4
  %44 = add nuw i32 %43, %42
  %45 = lshr i32 %44, 8
  %46 = add nuw i32 %45, %44
  %47 = lshr i32 %46, 16
  %48 = add nuw i32 %47, %46
  %49 = lshr i32 %48, 3
  %50 = mul i32 %49, -10
  %51 = add i32 %50, %39
  %52 = icmp ugt i32 %51, 9
  %53 = zext i1 %52 to i32
  %54 = add nuw nsw i32 %49, %53
  %55 = mul i32 %54, 246
  %56 = add i32 %55, %39
  %57 = trunc i32 %56 to i8
  %58 = getelementptr inbounds i8, ptr %28, i32 -1
  store i8 %57, ptr %58, align 1
  %59 = add i32 %27, -1
  %60 = icmp sgt i32 %59, -1
  %61 = icmp ne i32 %54, 0
  %62 = select i1 %60, i1 true, i1 %61
  br i1 %62, label %26, label %9
63:
  %64 = phi i8 [ %25, %23 ], [ %70, %63 ]
  %65 = phi ptr [ %6, %23 ], [ %66, %63 ]
  %66 = getelementptr inbounds i8, ptr %65, i32 -1
  %67 = load i8, ptr %66, align 1
  %68 = or i8 %64, %67
  %69 = icmp ne i8 %68, 0
  %70 = zext i1 %69 to i8
  store i8 %70, ptr %24, align 4
  %71 = ptrtoint ptr %66 to i32
  %72 = sub i32 %71, %15
  %73 = icmp sgt i32 %72, 800
  br i1 %73, label %63, label %74
74:
  %75 = phi i32 [ %21, %11 ], [ 800, %63 ]
  store i32 %75, ptr %0, align 4
  %76 = tail call ptr @memmove(ptr inreg %3, ptr inreg %13, i32 inreg %75)
  ret void
}
define weak void @__outrigger_decimal_round(ptr inreg %0, i32 inreg %1) {
  %3 = load i32, ptr %0, align 4
  %4 = icmp slt i32 %1, %3
  br i1 %4, label %5, label %61
5:
  %6 = icmp ult i32 %1, %3
  br i1 %6, label %7, label %12
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %9 = getelementptr inbounds i8, ptr %8, i32 %1
  %10 = load i8, ptr %9, align 1
  %11 = zext i8 %10 to i32
  br label %12
12:
  %13 = phi i32 [ %11, %7 ], [ 0, %5 ]
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %15 = load i8, ptr %14, align 4
  %16 = trunc nuw i8 %15 to i1
  %17 = add i32 %1, 1
  %18 = icmp sgt i32 %3, %17
  %19 = or i1 %18, %16
  br i1 %19, label %29, label %20
20:
  %21 = add i32 %1, -1
  %22 = icmp ult i32 %21, %3
  br i1 %22, label %23, label %29
23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %25 = getelementptr inbounds i8, ptr %24, i32 %21
  %26 = load i8, ptr %25, align 1
  %27 = and i8 %26, 1
  %28 = zext nneg i8 %27 to i32
  br label %29
29:
  %30 = phi i32 [ 1, %12 ], [ %28, %23 ], [ 0, %20 ]
  %31 = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  store i32 %31, ptr %0, align 4
  %32 = add nuw nsw i32 %30, %13
  %33 = icmp samesign ult i32 %32, 6
  %34 = icmp slt i32 %1, 1
  br i1 %33, label %36, label %35
35:
  br i1 %34, label %56, label %45
36:
  br i1 %34, label %61, label %37
37:
  %38 = phi i32 [ %43, %42 ], [ %31, %36 ]
  %39 = getelementptr i8, ptr %14, i32 %38
  %40 = load i8, ptr %39, align 1
  %41 = icmp eq i8 %40, 0
  br i1 %41, label %42, label %61
42:
  %43 = add nsw i32 %38, -1
  store i32 %43, ptr %0, align 4
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %61, label %37
45:
  %46 = phi i32 [ %51, %50 ], [ %31, %35 ]
  %47 = getelementptr i8, ptr %14, i32 %46
  %48 = load i8, ptr %47, align 1
  %49 = icmp eq i8 %48, 9
  br i1 %49, label %50, label %53
50:
  %51 = add nsw i32 %46, -1
  store i32 %51, ptr %0, align 4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %56, label %45
53:
  %54 = getelementptr i8, ptr %14, i32 %46
  %55 = add i8 %48, 1
  store i8 %55, ptr %54, align 1
  br label %61
56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i32 9
  store i8 1, ptr %57, align 1
  store i32 1, ptr %0, align 4
  %58 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %59 = load i32, ptr %58, align 4
  %60 = add i32 %59, 1
  store i32 %60, ptr %58, align 4
  br label %61
61:
  ret void
}
declare i32 @llvm.smax.i32(i32, i32)
declare ptr @memmove(ptr inreg, ptr inreg, i32 inreg)
declare i32 @llvm.abs.i32(i32, i1)
