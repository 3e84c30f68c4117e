; Generated from parse_float.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
@.str = private unnamed_addr constant [4 x i8] c"inf\00", align 4
@.str.1 = private unnamed_addr constant [9 x i8] c"infinity\00", align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"nan\00", align 4
define weak float @strtof(ptr inreg %0, ptr inreg %1) {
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
  %16 = select i1 %11, i32 -2147483648, i32 0
  %17 = load i8, ptr %15, align 1
  %18 = icmp eq i8 %17, 48
  br i1 %18, label %19, label %43
19:
  %20 = getelementptr inbounds nuw i8, ptr %15, i32 1
  %21 = load i8, ptr %20, align 1
  %22 = sext i8 %21 to i32
  %23 = add nsw i32 %22, -65
  %24 = icmp ult i32 %23, 26
  %25 = add nsw i32 %22, 32
  %26 = select i1 %24, i32 %25, i32 %22
  %27 = icmp eq i32 %26, 120
  br i1 %27, label %28, label %43
28:
  %29 = getelementptr inbounds nuw i8, ptr %15, i32 2
  %30 = call fastcc ptr @read_digits(ptr inreg %29, i32 inreg 16, ptr inreg %4)
  store ptr %30, ptr %3, align 4
  %31 = icmp eq ptr %30, null
  br i1 %31, label %43, label %32
32:
  %33 = call fastcc i32 @read_exponent(ptr inreg %3, i32 inreg 112)
  %34 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %35 = load i32, ptr %34, align 4
  store i32 16, ptr %34, align 4
  %36 = load i32, ptr %4, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %86, label %38
38:
  %39 = shl i32 %35, 2
  %40 = add i32 %33, -64
  %41 = add i32 %40, %39
  %42 = call fastcc i32 @nearest(ptr inreg %4, i32 inreg 16, i32 inreg %41)
  br label %86
43:
  %44 = call fastcc ptr @read_digits(ptr inreg %15, i32 inreg 10, ptr inreg %4)
  store ptr %44, ptr %3, align 4
  %45 = icmp eq ptr %44, null
  br i1 %45, label %55, label %46
46:
  %47 = call fastcc i32 @read_exponent(ptr inreg %3, i32 inreg 101)
  %48 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %49 = load i32, ptr %48, align 4
  %50 = add i32 %49, %47
  store i32 %50, ptr %48, align 4
  %51 = load i32, ptr %4, align 4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %86, label %53
53:
  %54 = call fastcc i32 @from_decimal(ptr inreg %4)
  br label %86
55:
  %56 = tail call i32 @strncasecmp(ptr inreg %15, ptr inreg @.str, i32 inreg 3)
  %57 = icmp eq i32 %56, 0
  br i1 %57, label %58, label %63
58:
  %59 = tail call i32 @strncasecmp(ptr inreg %15, ptr inreg @.str.1, i32 inreg 8)
  %60 = icmp eq i32 %59, 0
  %61 = select i1 %60, i32 8, i32 3
  %62 = getelementptr inbounds nuw i8, ptr %15, i32 %61
  store ptr %62, ptr %3, align 4
  br label %86
63:
  %64 = tail call i32 @strncasecmp(ptr inreg %15, ptr inreg @.str.2, i32 inreg 3)
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %66, label %85
66:
  %67 = getelementptr inbounds nuw i8, ptr %15, i32 3
  store ptr %67, ptr %3, align 4
  %68 = load i8, ptr %67, align 1
  %69 = icmp eq i8 %68, 40
  br i1 %69, label %70, label %86
70:
  %71 = phi ptr [ %72, %81 ], [ %67, %66 ]
  %72 = getelementptr inbounds nuw i8, ptr %71, i32 1
  %73 = load i8, ptr %72, align 1
  %74 = sext i8 %73 to i32
  %75 = add nsw i32 %74, -48
  %76 = icmp ult i32 %75, 10
  br i1 %76, label %81, label %77
77:
  %78 = or i32 %74, 32
  %79 = add nsw i32 %78, -97
  %80 = icmp ult i32 %79, 26
  br i1 %80, label %81, label %82
81:
  br label %70
82:
  switch i8 %73, label %86 [
    i8 95, label %81
    i8 41, label %83
  ]
83:
  %84 = getelementptr inbounds nuw i8, ptr %71, i32 2
  store ptr %84, ptr %3, align 4
  br label %86
85:
  store ptr %0, ptr %3, align 4
  br label %86
86:
  %87 = phi i32 [ 2139095040, %58 ], [ %54, %53 ], [ 0, %46 ], [ 0, %85 ], [ 0, %32 ], [ %42, %38 ], [ 2143289344, %66 ], [ 2143289344, %83 ], [ 2143289344, %82 ]
  %88 = phi i32 [ %16, %58 ], [ %16, %53 ], [ %16, %46 ], [ 0, %85 ], [ %16, %32 ], [ %16, %38 ], [ %16, %66 ], [ %16, %83 ], [ %16, %82 ]
  %89 = icmp eq ptr %1, null
  br i1 %89, label %92, label %90
90:
  %91 = load ptr, ptr %3, align 4
  store ptr %91, ptr %1, align 4
  br label %92
92:
  %93 = or i32 %88, %87
  %94 = bitcast i32 %93 to float
  ret float %94
}
define internal fastcc ptr @read_digits(ptr inreg %0, i32 inreg %1, ptr inreg %2) unnamed_addr {
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, 46
  %6 = zext i1 %5 to i32
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 %6
  %8 = load i8, ptr %7, align 1
  %9 = sext i8 %8 to i32
  %10 = add nsw i32 %9, -48
  %11 = icmp ult i32 %10, 10
  br i1 %11, label %19, label %12
12:
  %13 = or i32 %9, 32
  %14 = add nsw i32 %13, -97
  %15 = icmp ult i32 %14, 26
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
  %27 = sext i8 %26 to i32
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
  %71 = trunc i32 %37 to i8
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
  %84 = phi ptr [ null, %12 ], [ %24, %42 ], [ %24, %50 ], [ %24, %45 ]
  ret ptr %84
}
define internal fastcc i32 @read_exponent(ptr inreg %0, i32 inreg %1) unnamed_addr {
  %3 = load ptr, ptr %0, align 4
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = add nsw i32 %5, -65
  %7 = icmp ult i32 %6, 26
  %8 = add nsw i32 %5, 32
  %9 = select i1 %7, i32 %8, i32 %5
  %10 = icmp eq i32 %9, %1
  br i1 %10, label %11, label %45
11:
  %12 = getelementptr inbounds nuw i8, ptr %3, i32 1
  %13 = load i8, ptr %12, align 1
  switch i8 %13, label %14 [
    i8 32, label %45
    i8 13, label %45
    i8 12, label %45
    i8 11, label %45
    i8 10, label %45
    i8 9, label %45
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
  %27 = sext i8 %26 to i32
  %28 = add nsw i32 %27, -48
  %29 = icmp ult i32 %28, 10
  br i1 %29, label %30, label %45
30:
  %31 = phi i32 [ %40, %30 ], [ %28, %20 ]
  %32 = phi i32 [ %36, %30 ], [ 0, %20 ]
  %33 = phi ptr [ %37, %30 ], [ %25, %20 ]
  %34 = mul i32 %32, 10
  %35 = add i32 %31, %34
  %36 = tail call i32 @llvm.smin.i32(i32 %35, i32 100000000)
  %37 = getelementptr inbounds nuw i8, ptr %33, i32 1
  %38 = load i8, ptr %37, align 1
  %39 = sext i8 %38 to i32
  %40 = add nsw i32 %39, -48
  %41 = icmp ult i32 %40, 10
  br i1 %41, label %30, label %42
42:
  store ptr %37, ptr %0, align 4
  %43 = sub i32 0, %36
  %44 = select i1 %21, i32 %43, i32 %36
  br label %45
45:
  %46 = phi i32 [ 0, %2 ], [ 0, %11 ], [ %44, %42 ], [ 0, %20 ], [ 0, %11 ], [ 0, %11 ], [ 0, %11 ], [ 0, %11 ], [ 0, %11 ]
  ret i32 %46
}
define internal fastcc i32 @nearest(ptr inreg %0, i32 inreg %1, i32 inreg %2) unnamed_addr {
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
  %12 = phi i64 [ 0, %3 ], [ %36, %33 ]
  %13 = tail call i64 @llvm.ctlz.i64(i64 %12, i1 true)
  %14 = trunc nuw nsw i64 %13 to i32
  %15 = sub nsw i32 37, %14
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %17 = load i8, ptr %16, align 4
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %46, label %39
19:
  %20 = phi i64 [ 0, %7 ], [ %36, %33 ]
  %21 = phi i32 [ 0, %7 ], [ %37, %33 ]
  br i1 %8, label %22, label %24
22:
  %23 = shl i64 %20, 4
  br label %26
24:
  %25 = mul i64 %20, 10
  br label %26
26:
  %27 = phi i64 [ %23, %22 ], [ %25, %24 ]
  %28 = icmp ult i32 %21, %9
  br i1 %28, label %29, label %33
29:
  %30 = getelementptr inbounds nuw i8, ptr %10, i32 %21
  %31 = load i8, ptr %30, align 1
  %32 = zext i8 %31 to i32
  br label %33
33:
  %34 = phi i32 [ %32, %29 ], [ 0, %26 ]
  %35 = zext nneg i32 %34 to i64
  %36 = add i64 %27, %35
  %37 = add nuw nsw i32 %21, 1
  %38 = icmp eq i32 %37, %5
  br i1 %38, label %11, label %19
39:
  %40 = load i32, ptr %0, align 4
  %41 = icmp sgt i32 %40, %5
  br i1 %41, label %46, label %42
42:
  %43 = tail call i64 @llvm.cttz.i64(i64 %12, i1 true)
  %44 = trunc nuw nsw i64 %43 to i32
  %45 = icmp sgt i32 %15, %44
  br label %46
46:
  %47 = phi i1 [ true, %39 ], [ true, %11 ], [ %45, %42 ]
  %48 = zext nneg i32 %15 to i64
  %49 = lshr i64 %12, %48
  %50 = zext i1 %47 to i64
  %51 = or i64 %49, %50
  %52 = trunc i64 %51 to i32
  %53 = sub i32 %2, %14
  %54 = add i32 %53, 190
  %55 = add i32 %53, 189
  %56 = icmp ult i32 %55, 254
  br i1 %56, label %68, label %57
57:
  %58 = icmp sgt i32 %54, 0
  br i1 %58, label %79, label %59
59:
  %60 = icmp slt i32 %54, -23
  br i1 %60, label %79, label %61
61:
  %62 = sub nuw nsw i32 -189, %53
  %63 = lshr i32 %52, %62
  %64 = shl i32 %63, %62
  %65 = icmp ne i32 %64, %52
  %66 = zext i1 %65 to i32
  %67 = or i32 %63, %66
  br label %68
68:
  %69 = phi i32 [ 1, %61 ], [ %54, %46 ]
  %70 = phi i32 [ %67, %61 ], [ %52, %46 ]
  %71 = lshr i32 %70, 3
  %72 = and i32 %71, 1
  %73 = add i32 %70, 3
  %74 = add i32 %73, %72
  %75 = shl nuw nsw i32 %69, 23
  %76 = add nsw i32 %75, -8388608
  %77 = lshr i32 %74, 3
  %78 = add nuw i32 %76, %77
  br label %79
79:
  %80 = phi i32 [ %78, %68 ], [ 2139095040, %57 ], [ 0, %59 ]
  %81 = and i32 %80, 2139095040
  %82 = icmp eq i32 %81, 0
  %83 = tail call i32 @llvm.cttz.i32(i32 %52, i1 true)
  %84 = sub i32 -186, %53
  %85 = icmp slt i32 %83, %84
  %86 = select i1 %82, i1 %85, i1 false
  %87 = icmp eq i32 %80, 2139095040
  %88 = or i1 %87, %86
  br i1 %88, label %89, label %91
89:
  %90 = tail call ptr @__errno()
  store i32 34, ptr %90, align 4
  br label %91
91:
  ret i32 %80
}
define internal fastcc i32 @from_decimal(ptr inreg %0) unnamed_addr {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = tail call i32 @llvm.smax.i32(i32 %3, i32 -400)
  %5 = tail call i32 @llvm.smin.i32(i32 %4, i32 400)
  store i32 %5, ptr %2, align 4
  %6 = mul nsw i32 %5, 1701
  %7 = ashr i32 %6, 9
  %8 = add nsw i32 %7, -61
  %9 = sub nsw i32 61, %7
  tail call void @__outrigger_decimal_scale(ptr inreg %0, i32 inreg %9)
  %10 = tail call fastcc i32 @nearest(ptr inreg %0, i32 inreg 10, i32 inreg %8)
  ret i32 %10
}
declare i32 @strncasecmp(ptr inreg, ptr inreg, i32 inreg)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i32 @llvm.cttz.i32(i32, i1)
declare ptr @__errno()
declare i32 @llvm.smax.i32(i32, i32)
declare void @__outrigger_decimal_scale(ptr inreg, i32 inreg)
