; Generated from parse_float.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
@.str = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"infinity\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
define weak double @strtod(ptr %0, ptr %1) {
  %3 = alloca ptr, align 4
  %4 = alloca { i32, i32, i8, [810 x i8] }, align 4
  br label %5
5:
  %6 = phi ptr [ %0, %2 ], [ %9, %8 ]
  %7 = load i8, ptr %6, align 1
  switch i8 %7, label %10 [
    i8 32, label %8
    i8 13, label %8
    i8 12, label %8
    i8 11, label %8
    i8 10, label %8
    i8 9, label %8
  ]
8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i32 1
  br label %5
10:
  %11 = icmp eq i8 %7, 45
  %12 = icmp eq i8 %7, 43
  %13 = or i1 %11, %12
  %14 = zext i1 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %6, i32 %14
  %16 = select i1 %11, i64 -9223372036854775808, i64 0
  %17 = load i8, ptr %15, align 1
  %18 = icmp eq i8 %17, 48
  br i1 %18, label %19, label %43
19:
  %20 = getelementptr inbounds nuw i8, ptr %15, i32 1
  %21 = load i8, ptr %20, align 1
  %22 = zext i8 %21 to i32
  %23 = add i8 %21, -65
  %24 = icmp ult i8 %23, 26
  %25 = add nuw nsw i32 %22, 32
  %26 = select i1 %24, i32 %25, i32 %22
  %27 = icmp eq i32 %26, 120
  br i1 %27, label %28, label %43
28:
  %29 = getelementptr inbounds nuw i8, ptr %15, i32 2
  %30 = call fastcc ptr @read_digits(ptr %29, i32 16, ptr %4)
  store ptr %30, ptr %3, align 4
  %31 = icmp eq ptr %30, null
  br i1 %31, label %43, label %32
32:
  %33 = call fastcc i32 @read_exponent(ptr %3, i32 112)
  %34 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %35 = load i32, ptr %34, align 4
  store i32 16, ptr %34, align 4
  %36 = load i32, ptr %4, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %85, label %38
38:
  %39 = shl i32 %35, 2
  %40 = add i32 %33, -64
  %41 = add i32 %40, %39
  %42 = call fastcc i64 @nearest(ptr %4, i32 16, i32 %41)
  br label %85
43:
  %44 = call fastcc ptr @read_digits(ptr %15, i32 10, ptr %4)
  store ptr %44, ptr %3, align 4
  %45 = icmp eq ptr %44, null
  br i1 %45, label %55, label %46
46:
  %47 = call fastcc i32 @read_exponent(ptr %3, i32 101)
  %48 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %49 = load i32, ptr %48, align 4
  %50 = add i32 %49, %47
  store i32 %50, ptr %48, align 4
  %51 = load i32, ptr %4, align 4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %85, label %53
53:
  %54 = call fastcc i64 @from_decimal(ptr %4)
  br label %85
55:
  %56 = tail call i32 @strncasecmp(ptr %15, ptr @.str, i32 3)
  %57 = icmp eq i32 %56, 0
  br i1 %57, label %58, label %63
58:
  %59 = tail call i32 @strncasecmp(ptr %15, ptr @.str.1, i32 8)
  %60 = icmp eq i32 %59, 0
  %61 = select i1 %60, i32 8, i32 3
  %62 = getelementptr inbounds nuw i8, ptr %15, i32 %61
  store ptr %62, ptr %3, align 4
  br label %85
63:
  %64 = tail call i32 @strncasecmp(ptr %15, ptr @.str.2, i32 3)
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %66, label %84
66:
  %67 = getelementptr inbounds nuw i8, ptr %15, i32 3
  store ptr %67, ptr %3, align 4
  %68 = load i8, ptr %67, align 1
  %69 = icmp eq i8 %68, 40
  br i1 %69, label %70, label %85
70:
  %71 = phi ptr [ %72, %80 ], [ %67, %66 ]
  %72 = getelementptr inbounds nuw i8, ptr %71, i32 1
  %73 = load i8, ptr %72, align 1
  %74 = add i8 %73, -48
  %75 = icmp ult i8 %74, 10
  br i1 %75, label %80, label %76
76:
  %77 = or i8 %73, 32
  %78 = add i8 %77, -97
  %79 = icmp ult i8 %78, 26
  br i1 %79, label %80, label %81
80:
  br label %70
81:
  switch i8 %73, label %85 [
    i8 95, label %80
    i8 41, label %82
  ]
82:
  %83 = getelementptr inbounds nuw i8, ptr %71, i32 2
  store ptr %83, ptr %3, align 4
  br label %85
84:
  store ptr %0, ptr %3, align 4
  br label %85
85:
  %86 = phi i64 [ 9218868437227405312, %58 ], [ %54, %53 ], [ 0, %46 ], [ 0, %84 ], [ 0, %32 ], [ %42, %38 ], [ 9221120237041090560, %66 ], [ 9221120237041090560, %82 ], [ 9221120237041090560, %81 ]
  %87 = phi i64 [ %16, %58 ], [ %16, %53 ], [ %16, %46 ], [ 0, %84 ], [ %16, %32 ], [ %16, %38 ], [ %16, %66 ], [ %16, %82 ], [ %16, %81 ]
  %88 = icmp eq ptr %1, null
  br i1 %88, label %91, label %89
89:
  %90 = load ptr, ptr %3, align 4
  store ptr %90, ptr %1, align 4
  br label %91
91:
  %92 = or i64 %87, %86
  %93 = bitcast i64 %92 to double
  ret double %93
}
define internal fastcc ptr @read_digits(ptr %0, i32 %1, ptr %2) unnamed_addr {
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, 46
  %6 = zext i1 %5 to i32
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 %6
  %8 = load i8, ptr %7, align 1
  %9 = add i8 %8, -48
  %10 = icmp ult i8 %9, 10
  br i1 %10, label %19, label %11
11:
  %12 = or i8 %8, 32
  %13 = zext i8 %12 to i32
  %14 = add i8 %12, -97
  %15 = icmp ult i8 %14, 26
  %16 = add nsw i32 %13, -87
  %17 = icmp slt i32 %16, %1
  %18 = select i1 %15, i1 %17, i1 false
  br i1 %18, label %19, label %83
19:
  %20 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store i8 0, ptr %20, align 4
  %21 = getelementptr inbounds nuw i8, ptr %2, i32 4
  store i32 0, ptr %21, align 4
  store i32 0, ptr %2, align 4
  %22 = getelementptr inbounds nuw i8, ptr %2, i32 9
  br label %23
23:
  %24 = phi ptr [ %0, %19 ], [ %82, %80 ]
  %25 = phi i1 [ false, %19 ], [ %81, %80 ]
  %26 = load i8, ptr %24, align 1
  %27 = zext i8 %26 to i32
  %28 = add nsw i32 %27, -48
  %29 = icmp ult i32 %28, 10
  br i1 %29, label %36, label %30
30:
  %31 = or i32 %27, 32
  %32 = add nsw i32 %31, -97
  %33 = icmp ult i32 %32, 26
  %34 = add nsw i32 %31, -87
  %35 = select i1 %33, i32 %34, i32 36
  br label %36
36:
  %37 = phi i32 [ %35, %30 ], [ %28, %23 ]
  %38 = icmp ne i8 %26, 46
  %39 = select i1 %38, i1 true, i1 %25
  br i1 %39, label %40, label %80
40:
  %41 = icmp slt i32 %37, %1
  br i1 %41, label %53, label %42
42:
  %43 = load i32, ptr %2, align 4
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %83, label %45
45:
  %46 = phi i32 [ %51, %50 ], [ %43, %42 ]
  %47 = getelementptr i8, ptr %20, i32 %46
  %48 = load i8, ptr %47, align 1
  %49 = icmp eq i8 %48, 0
  br i1 %49, label %50, label %83
50:
  %51 = add i32 %46, -1
  store i32 %51, ptr %2, align 4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %83, label %45
53:
  %54 = icmp eq i32 %37, 0
  %55 = load i32, ptr %2, align 4
  br i1 %54, label %56, label %62
56:
  %57 = icmp eq i32 %55, 0
  %58 = load i32, ptr %21, align 4
  br i1 %57, label %59, label %64
59:
  %60 = sext i1 %25 to i32
  %61 = add i32 %58, %60
  store i32 %61, ptr %21, align 4
  br label %80
62:
  %63 = load i32, ptr %21, align 4
  br label %64
64:
  %65 = phi i32 [ %63, %62 ], [ %58, %56 ]
  %66 = xor i1 %25, true
  %67 = zext i1 %66 to i32
  %68 = add i32 %65, %67
  store i32 %68, ptr %21, align 4
  %69 = icmp slt i32 %55, 800
  br i1 %69, label %70, label %74
70:
  %71 = trunc nsw i32 %37 to i8
  %72 = add nsw i32 %55, 1
  store i32 %72, ptr %2, align 4
  %73 = getelementptr inbounds i8, ptr %22, i32 %55
  store i8 %71, ptr %73, align 1
  br label %80
74:
  %75 = load i8, ptr %20, align 4
  %76 = zext nneg i8 %75 to i32
  %77 = or i32 %37, %76
  %78 = icmp ne i32 %77, 0
  %79 = zext i1 %78 to i8
  store i8 %79, ptr %20, align 4
  br label %80
80:
  %81 = phi i1 [ %25, %59 ], [ %25, %74 ], [ %25, %70 ], [ true, %36 ]
  %82 = getelementptr inbounds nuw i8, ptr %24, i32 1
  br label %23
83:
  %84 = phi ptr [ null, %11 ], [ %24, %42 ], [ %24, %50 ], [ %24, %45 ]
  ret ptr %84
}
define internal fastcc i32 @read_exponent(ptr %0, i32 %1) unnamed_addr {
  %3 = load ptr, ptr %0, align 4
  %4 = load i8, ptr %3, align 1
  %5 = zext i8 %4 to i32
  %6 = add i8 %4, -65
  %7 = icmp ult i8 %6, 26
  %8 = add nuw nsw i32 %5, 32
  %9 = select i1 %7, i32 %8, i32 %5
  %10 = icmp eq i32 %9, %1
  br i1 %10, label %11, label %47
11:
  %12 = getelementptr inbounds nuw i8, ptr %3, i32 1
  %13 = load i8, ptr %12, align 1
  switch i8 %13, label %14 [
    i8 32, label %47
    i8 13, label %47
    i8 12, label %47
    i8 11, label %47
    i8 10, label %47
    i8 9, label %47
  ]
14:
  %15 = phi i8 [ %19, %17 ], [ %13, %11 ]
  %16 = phi ptr [ %18, %17 ], [ %12, %11 ]
  switch i8 %15, label %20 [
    i8 32, label %17
    i8 13, label %17
    i8 12, label %17
    i8 11, label %17
    i8 10, label %17
    i8 9, label %17
  ]
17:
  %18 = getelementptr inbounds nuw i8, ptr %16, i32 1
  %19 = load i8, ptr %18, align 1
  br label %14
20:
  %21 = icmp eq i8 %15, 45
  %22 = icmp eq i8 %15, 43
  %23 = or i1 %21, %22
  %24 = zext i1 %23 to i32
  %25 = getelementptr inbounds nuw i8, ptr %16, i32 %24
  %26 = load i8, ptr %25, align 1
  %27 = add i8 %26, -48
  %28 = icmp ult i8 %27, 10
  br i1 %28, label %29, label %47
29:
  %30 = zext nneg i8 %26 to i32
  %31 = add nsw i32 %30, -48
  br label %32
32:
  %33 = phi i32 [ %42, %32 ], [ %31, %29 ]
  %34 = phi i32 [ %38, %32 ], [ 0, %29 ]
  %35 = phi ptr [ %39, %32 ], [ %25, %29 ]
  %36 = mul i32 %34, 10
  %37 = add i32 %33, %36
  %38 = tail call i32 @llvm.smin.i32(i32 %37, i32 100000000)
  %39 = getelementptr inbounds nuw i8, ptr %35, i32 1
  %40 = load i8, ptr %39, align 1
  %41 = zext i8 %40 to i32
  %42 = add nsw i32 %41, -48
  %43 = icmp ult i32 %42, 10
  br i1 %43, label %32, label %44
44:
  store ptr %39, ptr %0, align 4
  %45 = sub i32 0, %38
  %46 = select i1 %21, i32 %45, i32 %38
  br label %47
47:
  %48 = phi i32 [ 0, %2 ], [ 0, %11 ], [ %46, %44 ], [ 0, %20 ], [ 0, %11 ], [ 0, %11 ], [ 0, %11 ], [ 0, %11 ], [ 0, %11 ]
  ret i32 %48
}
define internal fastcc i64 @nearest(ptr %0, i32 %1, i32 %2) unnamed_addr {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %5 = load i32, ptr %4, align 4
  %6 = icmp sgt i32 %5, 0
  br i1 %6, label %7, label %11
7:
  %8 = icmp eq i32 %1, 16
  %9 = load i32, ptr %0, align 4
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 9
  br label %19
11:
  %12 = phi i64 [ 0, %3 ], [ %33, %30 ]
  %13 = tail call i64 @llvm.ctlz.i64(i64 %12, i1 true)
  %14 = trunc nuw nsw i64 %13 to i32
  %15 = sub nsw i32 8, %14
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %17 = load i8, ptr %16, align 4
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %43, label %36
19:
  %20 = phi i64 [ 0, %7 ], [ %33, %30 ]
  %21 = phi i32 [ 0, %7 ], [ %34, %30 ]
  %22 = shl i64 %20, 4
  %23 = mul i64 %20, 10
  %24 = select i1 %8, i64 %22, i64 %23
  %25 = icmp ult i32 %21, %9
  br i1 %25, label %26, label %30
26:
  %27 = getelementptr inbounds nuw i8, ptr %10, i32 %21
  %28 = load i8, ptr %27, align 1
  %29 = zext i8 %28 to i32
  br label %30
30:
  %31 = phi i32 [ %29, %26 ], [ 0, %19 ]
  %32 = zext nneg i32 %31 to i64
  %33 = add i64 %24, %32
  %34 = add nuw nsw i32 %21, 1
  %35 = icmp eq i32 %34, %5
  br i1 %35, label %11, label %19
36:
  %37 = load i32, ptr %0, align 4
  %38 = icmp sgt i32 %37, %5
  br i1 %38, label %43, label %39
39:
  %40 = tail call i64 @llvm.cttz.i64(i64 %12, i1 true)
  %41 = trunc nuw nsw i64 %40 to i32
  %42 = icmp sgt i32 %15, %41
  br label %43
43:
  %44 = phi i1 [ true, %36 ], [ true, %11 ], [ %42, %39 ]
  %45 = zext nneg i32 %15 to i64
  %46 = lshr i64 %12, %45
  %47 = zext i1 %44 to i64
  %48 = or i64 %46, %47
  %49 = sub i32 %2, %14
  %50 = add i32 %49, 1086
  %51 = add i32 %49, 1085
  %52 = icmp ult i32 %51, 2046
  br i1 %52, label %65, label %53
53:
  %54 = icmp sgt i32 %50, 0
  br i1 %54, label %92, label %55
55:
  %56 = icmp slt i32 %50, -52
  br i1 %56, label %81, label %57
57:
  %58 = sub nuw nsw i32 -1085, %49
  %59 = zext nneg i32 %58 to i64
  %60 = lshr i64 %48, %59
  %61 = shl i64 %60, %59
  %62 = icmp ne i64 %61, %48
  %63 = zext i1 %62 to i64
  %64 = or i64 %60, %63
  br label %65
65:
  %66 = phi i32 [ 1, %57 ], [ %50, %43 ]
  %67 = phi i64 [ %64, %57 ], [ %48, %43 ]
  %68 = trunc i64 %67 to i32
  %69 = lshr i32 %68, 3
  %70 = and i32 %69, 1
  %71 = add nuw nsw i32 %70, 3
  %72 = zext nneg i32 %71 to i64
  %73 = add i64 %67, %72
  %74 = add nuw nsw i32 %66, 4095
  %75 = zext nneg i32 %74 to i64
  %76 = shl i64 %75, 52
  %77 = lshr i64 %73, 3
  %78 = add nuw i64 %77, %76
  %79 = and i64 %78, 9218868437227405312
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %81, label %87
81:
  %82 = phi i64 [ %78, %65 ], [ 0, %55 ]
  %83 = tail call i64 @llvm.cttz.i64(i64 %48, i1 true)
  %84 = trunc nuw nsw i64 %83 to i32
  %85 = sub i32 -1082, %49
  %86 = icmp sgt i32 %85, %84
  br label %87
87:
  %88 = phi i64 [ %78, %65 ], [ %82, %81 ]
  %89 = phi i1 [ false, %65 ], [ %86, %81 ]
  %90 = icmp eq i64 %88, 9218868437227405312
  %91 = or i1 %89, %90
  br i1 %91, label %92, label %95
92:
  %93 = phi i64 [ %88, %87 ], [ 9218868437227405312, %53 ]
  %94 = tail call ptr @__errno()
  store i32 34, ptr %94, align 4
  br label %95
95:
  %96 = phi i64 [ %88, %87 ], [ %93, %92 ]
  ret i64 %96
}
define internal fastcc i64 @from_decimal(ptr %0) unnamed_addr {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = tail call i32 @llvm.smax.i32(i32 %3, i32 -400)
  %5 = tail call i32 @llvm.smin.i32(i32 %4, i32 400)
  store i32 %5, ptr %2, align 4
  %6 = mul nsw i32 %5, 1701
  %7 = ashr i32 %6, 9
  %8 = add nsw i32 %7, -61
  %9 = sub nsw i32 61, %7
  tail call void @__outrigger_decimal_scale(ptr %0, i32 %9)
  %10 = tail call fastcc i64 @nearest(ptr %0, i32 10, i32 %8)
  ret i64 %10
}
declare i32 @strncasecmp(ptr, ptr, i32)
define weak double @atof(ptr %0) {
  %2 = tail call double @strtod(ptr %0, ptr null)
  ret double %2
}
define weak fp128 @strtold(ptr %0, ptr %1) {
  %3 = tail call double @strtod(ptr %0, ptr %1)
  %4 = fpext double %3 to fp128
  ret fp128 %4
}
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare ptr @__errno()
declare i32 @llvm.smax.i32(i32, i32)
declare void @__outrigger_decimal_scale(ptr, i32)
