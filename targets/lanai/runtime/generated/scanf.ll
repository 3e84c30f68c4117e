; Generated from scanf.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
@__outrigger_streams = external global [3 x { ptr, i32, i32, i16, i16, ptr }], align 4
@.str = private unnamed_addr constant [3 x i8] c"+-\00", align 4
@.str.1 = private unnamed_addr constant [2 x i8] c"0\00", align 4
@.str.2 = private unnamed_addr constant [2 x i8] c"x\00", align 4
@.str.3 = private unnamed_addr constant [17 x i8] c"fedcba9876543210\00", align 4
@.str.4 = private unnamed_addr constant [2 x i8] c"i\00", align 4
@.str.5 = private unnamed_addr constant [3 x i8] c"nf\00", align 4
@.str.6 = private unnamed_addr constant [5 x i8] c"nity\00", align 4
@.str.7 = private unnamed_addr constant [2 x i8] c"n\00", align 4
@.str.8 = private unnamed_addr constant [3 x i8] c"an\00", align 4
@.str.9 = private unnamed_addr constant [2 x i8] c".\00", align 4
@.str.10 = private unnamed_addr constant [2 x i8] c"p\00", align 4
@.str.11 = private unnamed_addr constant [2 x i8] c"e\00", align 4
define weak i32 @vscanf(ptr inreg %0, ptr inreg %1) {
  %3 = tail call fastcc i32 @scan(ptr inreg @__outrigger_streams, ptr inreg %0, ptr inreg %1)
  ret i32 %3
}
define internal fastcc i32 @scan(ptr inreg %0, ptr inreg %1, ptr inreg %2) unnamed_addr {
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca { ptr, i32, i32, [512 x i8], i32 }, align 4
  store ptr %2, ptr %5, align 4
  store ptr %0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %6, i32 4
  store i32 0, ptr %7, align 4
  %8 = load i8, ptr %1, align 1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %128, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %6, i32 8
  br label %12
12:
  %13 = phi i8 [ %8, %10 ], [ %126, %123 ]
  %14 = phi ptr [ %1, %10 ], [ %124, %123 ]
  %15 = phi i32 [ 0, %10 ], [ %125, %123 ]
  %16 = getelementptr inbounds nuw i8, ptr %14, i32 1
  store ptr %16, ptr %4, align 4
  store i32 1, ptr %11, align 4
  switch i8 %13, label %25 [
    i8 32, label %17
    i8 13, label %17
    i8 12, label %17
    i8 11, label %17
    i8 10, label %17
    i8 9, label %17
    i8 37, label %18
  ]
17:
  call fastcc void @skip_space(ptr inreg %6)
  br label %123
18:
  %19 = load i8, ptr %16, align 1
  %20 = icmp eq i8 %19, 37
  br i1 %20, label %21, label %43
21:
  %22 = getelementptr inbounds nuw i8, ptr %14, i32 2
  store ptr %22, ptr %4, align 4
  call fastcc void @skip_space(ptr inreg %6)
  %23 = load i32, ptr %11, align 4
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %31, label %25
25:
  %26 = phi ptr [ %22, %21 ], [ %16, %12 ]
  %27 = load ptr, ptr %6, align 4
  %28 = call i32 @__outrigger_peek(ptr inreg %27)
  %29 = zext i8 %13 to i32
  %30 = icmp eq i32 %28, %29
  br i1 %30, label %41, label %31
31:
  %32 = icmp eq i32 %15, 0
  br i1 %32, label %33, label %40
33:
  %34 = load i32, ptr %11, align 4
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %128, label %36
36:
  %37 = load ptr, ptr %6, align 4
  %38 = call i32 @__outrigger_peek(ptr inreg %37)
  %39 = icmp eq i32 %38, -1
  br i1 %39, label %128, label %40
40:
  br label %128
41:
  %42 = call fastcc i32 @take(ptr inreg %6)
  br label %123
43:
  %44 = icmp eq i8 %19, 42
  %45 = zext i1 %44 to i32
  %46 = getelementptr inbounds nuw i8, ptr %16, i32 %45
  store ptr %46, ptr %4, align 4
  %47 = load i8, ptr %46, align 1
  %48 = sext i8 %47 to i32
  %49 = add nsw i32 %48, -48
  %50 = icmp ult i32 %49, 10
  br i1 %50, label %51, label %62
51:
  %52 = phi i32 [ %60, %51 ], [ %49, %43 ]
  %53 = phi i32 [ %57, %51 ], [ 0, %43 ]
  %54 = phi ptr [ %56, %51 ], [ %46, %43 ]
  %55 = mul i32 %53, 10
  %56 = getelementptr inbounds nuw i8, ptr %54, i32 1
  %57 = add i32 %52, %55
  %58 = load i8, ptr %56, align 1
  %59 = sext i8 %58 to i32
  %60 = add nsw i32 %59, -48
  %61 = icmp ult i32 %60, 10
  br i1 %61, label %51, label %62
62:
  %63 = phi ptr [ %46, %43 ], [ %56, %51 ]
  %64 = phi i32 [ 0, %43 ], [ %57, %51 ]
  %65 = phi i8 [ %47, %43 ], [ %58, %51 ]
  %66 = getelementptr inbounds nuw i8, ptr %63, i32 1
  store ptr %66, ptr %4, align 4
  switch i8 %65, label %78 [
    i8 104, label %67
    i8 108, label %72
    i8 106, label %79
    i8 113, label %79
    i8 76, label %79
    i8 122, label %77
    i8 116, label %77
  ]
67:
  %68 = load i8, ptr %66, align 1
  %69 = icmp eq i8 %68, 104
  br i1 %69, label %70, label %79
70:
  %71 = getelementptr inbounds nuw i8, ptr %63, i32 2
  store ptr %71, ptr %4, align 4
  br label %79
72:
  %73 = load i8, ptr %66, align 1
  %74 = icmp eq i8 %73, 108
  br i1 %74, label %75, label %79
75:
  %76 = getelementptr inbounds nuw i8, ptr %63, i32 2
  store ptr %76, ptr %4, align 4
  br label %79
77:
  br label %79
78:
  store ptr %63, ptr %4, align 4
  br label %79
79:
  %80 = phi ptr [ %63, %78 ], [ %66, %77 ], [ %66, %67 ], [ %66, %72 ], [ %71, %70 ], [ %76, %75 ], [ %66, %62 ], [ %66, %62 ], [ %66, %62 ]
  %81 = phi i32 [ 4, %78 ], [ 4, %77 ], [ 2, %67 ], [ 4, %72 ], [ 1, %70 ], [ 8, %75 ], [ 8, %62 ], [ 8, %62 ], [ 8, %62 ]
  br i1 %44, label %84, label %82
82:
  %83 = va_arg ptr %5, ptr
  br label %84
84:
  %85 = phi ptr [ %83, %82 ], [ null, %79 ]
  %86 = load i8, ptr %80, align 1
  switch i8 %86, label %101 [
    i8 110, label %87
    i8 99, label %102
    i8 91, label %102
  ]
87:
  %88 = icmp eq ptr %85, null
  br i1 %88, label %98, label %89
89:
  %90 = load i32, ptr %7, align 4
  switch i32 %81, label %96 [
    i32 1, label %91
    i32 2, label %93
    i32 4, label %95
  ]
91:
  %92 = trunc i32 %90 to i8
  store i8 %92, ptr %85, align 1
  br label %98
93:
  %94 = trunc i32 %90 to i16
  store i16 %94, ptr %85, align 2
  br label %98
95:
  store i32 %90, ptr %85, align 4
  br label %98
96:
  %97 = sext i32 %90 to i64
  store i64 %97, ptr %85, align 8
  br label %98
98:
  %99 = load ptr, ptr %4, align 4
  %100 = getelementptr inbounds nuw i8, ptr %99, i32 1
  store ptr %100, ptr %4, align 4
  br label %123
101:
  call fastcc void @skip_space(ptr inreg %6)
  br label %102
102:
  %103 = icmp eq i32 %64, 0
  br i1 %103, label %104, label %108
104:
  %105 = load i8, ptr %80, align 1
  %106 = icmp eq i8 %105, 99
  %107 = select i1 %106, i32 1, i32 2147483647
  br label %108
108:
  %109 = phi i32 [ %107, %104 ], [ %64, %102 ]
  store i32 %109, ptr %11, align 4
  %110 = load ptr, ptr %6, align 4
  %111 = call i32 @__outrigger_peek(ptr inreg %110)
  %112 = icmp eq i32 %111, -1
  br i1 %112, label %113, label %116
113:
  %114 = icmp eq i32 %15, 0
  %115 = select i1 %114, i32 -1, i32 %15
  br label %128
116:
  %117 = call fastcc zeroext i1 @scan_field(ptr inreg %6, ptr inreg %4, ptr inreg %85, i32 inreg %81)
  br i1 %117, label %118, label %128
118:
  %119 = xor i1 %44, true
  %120 = zext i1 %119 to i32
  %121 = add i32 %15, %120
  %122 = load ptr, ptr %4, align 4
  br label %123
123:
  %124 = phi ptr [ %26, %41 ], [ %122, %118 ], [ %16, %17 ], [ %100, %98 ]
  %125 = phi i32 [ %15, %41 ], [ %121, %118 ], [ %15, %17 ], [ %15, %98 ]
  %126 = load i8, ptr %124, align 1
  %127 = icmp eq i8 %126, 0
  br i1 %127, label %128, label %12
128:
  %129 = phi i32 [ %115, %113 ], [ -1, %36 ], [ -1, %33 ], [ %15, %40 ], [ 0, %3 ], [ %125, %123 ], [ %15, %116 ]
  ret i32 %129
}
define weak i32 @scanf(ptr inreg %0, ...) {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call fastcc i32 @scan(ptr inreg @__outrigger_streams, ptr inreg %0, ptr inreg %3)
  call void @llvm.va_end.p0(ptr %2)
  ret i32 %4
}
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
define weak i32 @vfscanf(ptr inreg %0, ptr inreg %1, ptr inreg %2) {
  %4 = tail call fastcc i32 @scan(ptr inreg %0, ptr inreg %1, ptr inreg %2)
  ret i32 %4
}
define weak i32 @fscanf(ptr inreg %0, ptr inreg %1, ...) {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @scan(ptr inreg %0, ptr inreg %1, ptr inreg %4)
  call void @llvm.va_end.p0(ptr %3)
  ret i32 %5
}
define weak i32 @vsscanf(ptr inreg %0, ptr inreg %1, ptr inreg %2) {
  %4 = tail call fastcc i32 @scan_string(ptr inreg %0, ptr inreg %1, ptr inreg %2)
  ret i32 %4
}
define internal fastcc i32 @scan_string(ptr inreg %0, ptr inreg %1, ptr inreg %2) unnamed_addr {
  %4 = alloca { ptr, i32, i32, i16, i16, ptr }, align 4
  store ptr %0, ptr %4, align 4
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %6 = tail call i32 @strlen(ptr inreg %0)
  store i32 %6, ptr %5, align 4
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store i32 0, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 12
  store i16 32, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %4, i32 14
  store i16 0, ptr %9, align 2
  %10 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store ptr null, ptr %10, align 4
  %11 = call fastcc i32 @scan(ptr inreg %4, ptr inreg %1, ptr inreg %2)
  ret i32 %11
}
define weak i32 @sscanf(ptr inreg %0, ptr inreg %1, ...) {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @scan_string(ptr inreg %0, ptr inreg %1, ptr inreg %4)
  call void @llvm.va_end.p0(ptr %3)
  ret i32 %5
}
define internal fastcc void @skip_space(ptr inreg %0) unnamed_addr {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 2147483647, ptr %2, align 4
  br label %3
3:
  %4 = load ptr, ptr %0, align 4
  %5 = tail call i32 @__outrigger_peek(ptr inreg %4)
  switch i32 %5, label %10 [
    i32 32, label %6
    i32 13, label %6
    i32 12, label %6
    i32 11, label %6
    i32 10, label %6
    i32 9, label %6
  ]
6:
  %7 = tail call fastcc i32 @take(ptr inreg %0)
  %8 = load i32, ptr %2, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %3
10:
  ret void
}
define internal fastcc i32 @take(ptr inreg %0) unnamed_addr {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = add i32 %3, 1
  store i32 %4, ptr %2, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, -1
  store i32 %7, ptr %5, align 4
  %8 = load ptr, ptr %0, align 4
  %9 = load ptr, ptr %8, align 4
  %10 = getelementptr inbounds nuw i8, ptr %9, i32 1
  store ptr %10, ptr %8, align 4
  %11 = getelementptr inbounds nuw i8, ptr %8, i32 4
  %12 = load i32, ptr %11, align 4
  %13 = add i32 %12, -1
  store i32 %13, ptr %11, align 4
  %14 = load ptr, ptr %0, align 4
  %15 = load ptr, ptr %14, align 4
  %16 = getelementptr inbounds i8, ptr %15, i32 -1
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  ret i32 %18
}
define internal fastcc zeroext i1 @scan_field(ptr inreg %0, ptr inreg %1, ptr inreg %2, i32 inreg %3) unnamed_addr {
  %5 = load ptr, ptr %1, align 4
  %6 = getelementptr inbounds i8, ptr %5, i32 -1
  %7 = load i8, ptr %6, align 1
  %8 = getelementptr inbounds nuw i8, ptr %5, i32 1
  store ptr %8, ptr %1, align 4
  %9 = load i8, ptr %5, align 1
  %10 = sext i8 %9 to i32
  %11 = add nsw i32 %10, -65
  %12 = icmp ult i32 %11, 26
  %13 = add nsw i32 %10, 32
  %14 = select i1 %12, i32 %13, i32 %10
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 524
  store i32 0, ptr %15, align 4
  %16 = shl i32 %14, 24
  %17 = ashr exact i32 %16, 24
  switch i32 %17, label %31 [
    i32 100, label %18
    i32 117, label %18
    i32 105, label %20
    i32 111, label %22
    i32 120, label %24
    i32 112, label %24
    i32 97, label %26
    i32 101, label %26
    i32 102, label %26
    i32 103, label %26
    i32 99, label %28
    i32 115, label %28
    i32 91, label %28
  ]
18:
  %19 = tail call fastcc zeroext i1 @scan_integer(ptr inreg %0, i32 inreg 10, ptr inreg %2, i32 inreg %3)
  br label %31
20:
  %21 = tail call fastcc zeroext i1 @scan_integer(ptr inreg %0, i32 inreg 0, ptr inreg %2, i32 inreg %3)
  br label %31
22:
  %23 = tail call fastcc zeroext i1 @scan_integer(ptr inreg %0, i32 inreg 8, ptr inreg %2, i32 inreg %3)
  br label %31
24:
  %25 = tail call fastcc zeroext i1 @scan_integer(ptr inreg %0, i32 inreg 16, ptr inreg %2, i32 inreg %3)
  br label %31
26:
  %27 = tail call fastcc zeroext i1 @scan_float(ptr inreg %0, ptr inreg %2, i8 inreg %7)
  br label %31
28:
  %29 = trunc i32 %14 to i8
  %30 = tail call fastcc zeroext i1 @scan_text(ptr inreg %0, i8 inreg %29, ptr inreg %1, ptr inreg %2)
  br label %31
31:
  %32 = phi i1 [ %30, %28 ], [ %19, %18 ], [ %21, %20 ], [ %23, %22 ], [ %25, %24 ], [ %27, %26 ], [ false, %4 ]
  ret i1 %32
}
declare i32 @__outrigger_peek(ptr inreg)
define internal fastcc zeroext i1 @scan_integer(ptr inreg %0, i32 inreg %1, ptr inreg %2, i32 inreg %3) unnamed_addr {
  %5 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str)
  %6 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.1)
  %7 = and i32 %1, 15
  %8 = icmp eq i32 %7, 0
  %9 = and i1 %8, %6
  br i1 %9, label %10, label %13
10:
  %11 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.2)
  %12 = select i1 %11, i32 16, i32 %1
  br label %13
13:
  %14 = phi i32 [ %1, %4 ], [ %12, %10 ]
  %15 = icmp eq i32 %14, 0
  %16 = select i1 %6, i32 8, i32 10
  %17 = select i1 %15, i32 %16, i32 %14
  %18 = tail call fastcc zeroext i1 @accept_digits(ptr inreg %0, i32 inreg %17)
  %19 = or i1 %6, %18
  %20 = icmp ne ptr %2, null
  %21 = and i1 %20, %19
  br i1 %21, label %22, label %32
22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %24 = tail call i64 @strtoull(ptr inreg %23, ptr inreg null, i32 inreg %17)
  switch i32 %3, label %31 [
    i32 1, label %25
    i32 2, label %27
    i32 4, label %29
  ]
25:
  %26 = trunc i64 %24 to i8
  store i8 %26, ptr %2, align 1
  br label %32
27:
  %28 = trunc i64 %24 to i16
  store i16 %28, ptr %2, align 2
  br label %32
29:
  %30 = trunc i64 %24 to i32
  store i32 %30, ptr %2, align 4
  br label %32
31:
  store i64 %24, ptr %2, align 8
  br label %32
32:
  ret i1 %19
}
define internal fastcc zeroext i1 @scan_float(ptr inreg %0, ptr inreg %1, i8 inreg %2) unnamed_addr {
  %4 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str)
  %5 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.4)
  br i1 %5, label %6, label %12
6:
  %7 = tail call fastcc zeroext i1 @accept_word(ptr inreg %0, ptr inreg @.str.5)
  br i1 %7, label %8, label %54
8:
  %9 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.4)
  br i1 %9, label %10, label %37
10:
  %11 = tail call fastcc zeroext i1 @accept_word(ptr inreg %0, ptr inreg @.str.6)
  br i1 %11, label %37, label %54
12:
  %13 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.7)
  br i1 %13, label %14, label %16
14:
  %15 = tail call fastcc zeroext i1 @accept_word(ptr inreg %0, ptr inreg @.str.8)
  br i1 %15, label %37, label %54
16:
  %17 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.1)
  br i1 %17, label %18, label %22
18:
  %19 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.2)
  %20 = select i1 %19, i32 16, i32 10
  %21 = select i1 %19, ptr @.str.10, ptr @.str.11
  br label %22
22:
  %23 = phi ptr [ @.str.11, %16 ], [ %21, %18 ]
  %24 = phi i32 [ 10, %16 ], [ %20, %18 ]
  %25 = tail call fastcc zeroext i1 @accept_digits(ptr inreg %0, i32 inreg %24)
  %26 = or i1 %17, %25
  %27 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str.9)
  br i1 %27, label %28, label %31
28:
  %29 = tail call fastcc zeroext i1 @accept_digits(ptr inreg %0, i32 inreg %24)
  %30 = or i1 %26, %29
  br i1 %30, label %32, label %54
31:
  br i1 %26, label %32, label %54
32:
  %33 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg %23)
  br i1 %33, label %34, label %37
34:
  %35 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg @.str)
  %36 = tail call fastcc zeroext i1 @accept_digits(ptr inreg %0, i32 inreg 10)
  br label %37
37:
  %38 = icmp ne ptr %1, null
  %39 = icmp eq i8 %2, 76
  %40 = and i1 %38, %39
  br i1 %40, label %41, label %44
41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %43 = tail call double @strtod(ptr inreg %42, ptr inreg null)
  store double %43, ptr %1, align 8
  br label %54
44:
  %45 = icmp eq i8 %2, 108
  %46 = and i1 %38, %45
  br i1 %46, label %47, label %50
47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %49 = tail call double @strtod(ptr inreg %48, ptr inreg null)
  store double %49, ptr %1, align 8
  br label %54
50:
  br i1 %38, label %51, label %54
51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %53 = tail call float @strtof(ptr inreg %52, ptr inreg null)
  store float %53, ptr %1, align 4
  br label %54
54:
  %55 = phi i1 [ false, %14 ], [ true, %41 ], [ false, %6 ], [ false, %10 ], [ true, %47 ], [ true, %51 ], [ true, %50 ], [ false, %28 ], [ false, %31 ]
  ret i1 %55
}
define internal fastcc zeroext i1 @scan_text(ptr inreg %0, i8 inreg %1, ptr inreg %2, ptr inreg %3) unnamed_addr {
  %5 = load ptr, ptr %2, align 4
  %6 = icmp eq i8 %1, 91
  br i1 %6, label %7, label %22
7:
  %8 = load i8, ptr %5, align 1
  switch i8 %8, label %13 [
    i8 0, label %59
    i8 94, label %9
  ]
9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 1
  %11 = load i8, ptr %10, align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %59, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %5, i32 1
  %15 = icmp eq i8 %8, 94
  %16 = zext i1 %15 to i32
  %17 = getelementptr inbounds nuw i8, ptr %14, i32 %16
  %18 = tail call ptr @strchr(ptr inreg %17, i32 inreg 93)
  %19 = icmp eq ptr %18, null
  br i1 %19, label %59, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %18, i32 1
  store ptr %21, ptr %2, align 4
  br label %22
22:
  %23 = phi ptr [ %18, %20 ], [ null, %4 ]
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %25 = load i32, ptr %24, align 4
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %59, label %27
27:
  %28 = icmp eq ptr %23, null
  %29 = icmp eq i8 %1, 115
  %30 = icmp eq ptr %3, null
  br label %31
31:
  %32 = phi i32 [ 0, %27 ], [ %47, %46 ]
  %33 = load ptr, ptr %0, align 4
  %34 = tail call i32 @__outrigger_peek(ptr inreg %33)
  %35 = icmp eq i32 %34, -1
  br i1 %35, label %50, label %36
36:
  br i1 %28, label %39, label %37
37:
  %38 = tail call fastcc zeroext i1 @in_set(i32 inreg %34, ptr inreg %5, ptr inreg %23)
  br i1 %38, label %41, label %50
39:
  br i1 %29, label %40, label %41
40:
  switch i32 %34, label %41 [
    i32 32, label %50
    i32 13, label %50
    i32 12, label %50
    i32 11, label %50
    i32 10, label %50
    i32 9, label %50
  ]
41:
  %42 = tail call fastcc i32 @take(ptr inreg %0)
  br i1 %30, label %46, label %43
43:
  %44 = trunc i32 %34 to i8
  %45 = getelementptr inbounds i8, ptr %3, i32 %32
  store i8 %44, ptr %45, align 1
  br label %46
46:
  %47 = add i32 %32, 1
  %48 = load i32, ptr %24, align 4
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %50, label %31
50:
  %51 = phi i32 [ %32, %40 ], [ %32, %31 ], [ %32, %37 ], [ %47, %46 ], [ %32, %40 ], [ %32, %40 ], [ %32, %40 ], [ %32, %40 ], [ %32, %40 ]
  %52 = icmp ne ptr %3, null
  %53 = icmp ne i32 %51, 0
  %54 = select i1 %52, i1 %53, i1 false
  %55 = icmp ne i8 %1, 99
  %56 = and i1 %55, %54
  br i1 %56, label %57, label %59
57:
  %58 = getelementptr inbounds i8, ptr %3, i32 %51
  store i8 0, ptr %58, align 1
  br label %59
59:
  %60 = phi i1 [ false, %9 ], [ false, %7 ], [ false, %13 ], [ true, %57 ], [ %53, %50 ], [ false, %22 ]
  ret i1 %60
}
define internal fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg %1) unnamed_addr {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %4 = load i32, ptr %3, align 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %30, label %6
6:
  %7 = load ptr, ptr %0, align 4
  %8 = tail call i32 @__outrigger_peek(ptr inreg %7)
  %9 = icmp slt i32 %8, 1
  br i1 %9, label %30, label %10
10:
  %11 = add nsw i32 %8, -65
  %12 = icmp ult i32 %11, 26
  %13 = add nuw i32 %8, 32
  %14 = select i1 %12, i32 %13, i32 %8
  %15 = tail call ptr @strchr(ptr inreg %1, i32 inreg %14)
  %16 = icmp eq ptr %15, null
  br i1 %16, label %30, label %17
17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i32 524
  %19 = load i32, ptr %18, align 4
  %20 = icmp eq i32 %19, 511
  br i1 %20, label %30, label %21
21:
  %22 = tail call fastcc i32 @take(ptr inreg %0)
  %23 = trunc nuw i32 %22 to i8
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %25 = load i32, ptr %18, align 4
  %26 = add i32 %25, 1
  store i32 %26, ptr %18, align 4
  %27 = getelementptr inbounds nuw i8, ptr %24, i32 %25
  store i8 %23, ptr %27, align 1
  %28 = load i32, ptr %18, align 4
  %29 = getelementptr inbounds nuw i8, ptr %24, i32 %28
  store i8 0, ptr %29, align 1
  br label %30
30:
  %31 = phi i1 [ true, %21 ], [ false, %17 ], [ false, %10 ], [ false, %6 ], [ false, %2 ]
  ret i1 %31
}
define internal fastcc zeroext i1 @accept_digits(ptr inreg %0, i32 inreg %1) unnamed_addr {
  %3 = sub nuw nsw i32 16, %1
  %4 = getelementptr inbounds nuw i8, ptr @.str.3, i32 %3
  br label %5
5:
  %6 = phi i1 [ false, %2 ], [ true, %5 ]
  %7 = tail call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg %4)
  br i1 %7, label %5, label %8
8:
  ret i1 %6
}
declare i64 @strtoull(ptr inreg, ptr inreg, i32 inreg)
declare ptr @strchr(ptr inreg, i32 inreg)
define internal fastcc zeroext i1 @accept_word(ptr inreg %0, ptr inreg %1) unnamed_addr {
  %3 = alloca [2 x i8], align 1
  %4 = load i8, ptr %1, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %19, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %3, i32 1
  br label %8
8:
  %9 = phi i8 [ %4, %6 ], [ %17, %15 ]
  %10 = phi ptr [ %1, %6 ], [ %16, %15 ]
  store i8 %9, ptr %3, align 1
  store i8 0, ptr %7, align 1
  %11 = call fastcc zeroext i1 @accept(ptr inreg %0, ptr inreg %3)
  br i1 %11, label %15, label %12
12:
  %13 = load i8, ptr %10, align 1
  %14 = icmp eq i8 %13, 0
  br label %19
15:
  %16 = getelementptr inbounds nuw i8, ptr %10, i32 1
  %17 = load i8, ptr %16, align 1
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %19, label %8
19:
  %20 = phi i1 [ true, %2 ], [ %14, %12 ], [ true, %15 ]
  ret i1 %20
}
declare double @strtod(ptr inreg, ptr inreg)
declare float @strtof(ptr inreg, ptr inreg)
define internal fastcc zeroext i1 @in_set(i32 inreg %0, ptr inreg %1, ptr inreg %2) unnamed_addr {
  %4 = load i8, ptr %1, align 1
  %5 = icmp eq i8 %4, 94
  %6 = zext i1 %5 to i32
  %7 = getelementptr inbounds nuw i8, ptr %1, i32 %6
  %8 = icmp ult ptr %7, %2
  br i1 %8, label %9, label %30
9:
  %10 = phi ptr [ %26, %25 ], [ %7, %3 ]
  %11 = load i8, ptr %10, align 1
  %12 = zext i8 %11 to i32
  %13 = getelementptr inbounds nuw i8, ptr %10, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = icmp eq i8 %14, 45
  %16 = getelementptr inbounds nuw i8, ptr %10, i32 2
  %17 = icmp ult ptr %16, %2
  %18 = select i1 %15, i1 %17, i1 false
  %19 = select i1 %18, ptr %16, ptr %10
  %20 = icmp slt i32 %0, %12
  br i1 %20, label %25, label %21
21:
  %22 = load i8, ptr %19, align 1
  %23 = zext i8 %22 to i32
  %24 = icmp samesign ugt i32 %0, %23
  br i1 %24, label %25, label %28
25:
  %26 = getelementptr inbounds nuw i8, ptr %19, i32 1
  %27 = icmp ult ptr %26, %2
  br i1 %27, label %9, label %30
28:
  %29 = xor i1 %5, true
  br label %30
30:
  %31 = phi i1 [ %29, %28 ], [ %5, %3 ], [ %5, %25 ]
  ret i1 %31
}
declare i32 @strlen(ptr inreg)
