; Generated from scanf.c by `cargo ci runtime`.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"
@__outrigger_streams = external global [3 x { ptr, i32, i32, i16, i16, ptr }], align 4
@.str = private unnamed_addr constant [3 x i8] c"+-\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"0\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"x\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"fedcba9876543210\00", align 1
@.str.4 = private unnamed_addr constant [2 x i8] c"i\00", align 1
@.str.5 = private unnamed_addr constant [3 x i8] c"nf\00", align 1
@.str.6 = private unnamed_addr constant [5 x i8] c"nity\00", align 1
@.str.7 = private unnamed_addr constant [2 x i8] c"n\00", align 1
@.str.8 = private unnamed_addr constant [3 x i8] c"an\00", align 1
@.str.9 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.10 = private unnamed_addr constant [2 x i8] c"p\00", align 1
@.str.11 = private unnamed_addr constant [2 x i8] c"e\00", align 1
define weak i32 @vscanf(ptr %0, ptr %1) {
  %3 = tail call fastcc i32 @scan(ptr @__outrigger_streams, ptr %0, ptr %1)
  ret i32 %3
}
define internal fastcc i32 @scan(ptr %0, ptr %1, ptr %2) unnamed_addr {
  %4 = alloca ptr, align 4
  %5 = alloca { ptr, i32, i32, [512 x i8], i32 }, align 4
  store ptr %0, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 4
  store i32 0, ptr %6, align 4
  %7 = load i8, ptr %1, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %130, label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 8
  br label %11
11:
  %12 = phi i8 [ %7, %9 ], [ %128, %124 ]
  %13 = phi ptr [ %1, %9 ], [ %125, %124 ]
  %14 = phi ptr [ %2, %9 ], [ %127, %124 ]
  %15 = phi i32 [ 0, %9 ], [ %126, %124 ]
  %16 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %16, ptr %4, align 4
  store i32 1, ptr %10, align 4
  %17 = zext i8 %12 to i32
  switch i8 %12, label %26 [
    i8 32, label %18
    i8 13, label %18
    i8 12, label %18
    i8 11, label %18
    i8 10, label %18
    i8 9, label %18
    i8 37, label %19
  ]
18:
  call fastcc void @skip_space(ptr %5)
  br label %124
19:
  %20 = load i8, ptr %16, align 1
  %21 = icmp eq i8 %20, 37
  br i1 %21, label %22, label %43
22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i32 2
  store ptr %23, ptr %4, align 4
  call fastcc void @skip_space(ptr %5)
  %24 = load i32, ptr %10, align 4
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %31, label %26
26:
  %27 = phi ptr [ %23, %22 ], [ %16, %11 ]
  %28 = load ptr, ptr %5, align 4
  %29 = call i32 @__outrigger_peek(ptr %28)
  %30 = icmp eq i32 %29, %17
  br i1 %30, label %41, label %31
31:
  %32 = icmp eq i32 %15, 0
  br i1 %32, label %33, label %40
33:
  %34 = load i32, ptr %10, align 4
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %130, label %36
36:
  %37 = load ptr, ptr %5, align 4
  %38 = call i32 @__outrigger_peek(ptr %37)
  %39 = icmp eq i32 %38, -1
  br i1 %39, label %130, label %40
40:
  br label %130
41:
  %42 = call fastcc i32 @take(ptr %5)
  br label %124
43:
  %44 = icmp eq i8 %20, 42
  %45 = zext i1 %44 to i32
  %46 = getelementptr inbounds nuw i8, ptr %16, i32 %45
  store ptr %46, ptr %4, align 4
  %47 = load i8, ptr %46, align 1
  %48 = zext i8 %47 to i32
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
  %59 = zext i8 %58 to i32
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
  br i1 %44, label %85, label %82
82:
  %83 = getelementptr inbounds nuw i8, ptr %14, i32 4
  %84 = load ptr, ptr %14, align 4
  br label %85
85:
  %86 = phi ptr [ %14, %79 ], [ %83, %82 ]
  %87 = phi ptr [ null, %79 ], [ %84, %82 ]
  %88 = load i8, ptr %80, align 1
  switch i8 %88, label %102 [
    i8 110, label %89
    i8 99, label %103
    i8 91, label %103
  ]
89:
  %90 = icmp eq ptr %87, null
  br i1 %90, label %100, label %91
91:
  %92 = load i32, ptr %6, align 4
  switch i32 %81, label %98 [
    i32 1, label %93
    i32 2, label %95
    i32 4, label %97
  ]
93:
  %94 = trunc i32 %92 to i8
  store i8 %94, ptr %87, align 1
  br label %100
95:
  %96 = trunc i32 %92 to i16
  store i16 %96, ptr %87, align 2
  br label %100
97:
  store i32 %92, ptr %87, align 4
  br label %100
98:
  %99 = sext i32 %92 to i64
  store i64 %99, ptr %87, align 8
  br label %100
100:
  %101 = getelementptr inbounds nuw i8, ptr %80, i32 1
  store ptr %101, ptr %4, align 4
  br label %124
102:
  call fastcc void @skip_space(ptr %5)
  br label %103
103:
  %104 = icmp eq i32 %64, 0
  br i1 %104, label %105, label %109
105:
  %106 = load i8, ptr %80, align 1
  %107 = icmp eq i8 %106, 99
  %108 = select i1 %107, i32 1, i32 2147483647
  br label %109
109:
  %110 = phi i32 [ %108, %105 ], [ %64, %103 ]
  store i32 %110, ptr %10, align 4
  %111 = load ptr, ptr %5, align 4
  %112 = call i32 @__outrigger_peek(ptr %111)
  %113 = icmp eq i32 %112, -1
  br i1 %113, label %114, label %117
114:
  %115 = icmp eq i32 %15, 0
  %116 = select i1 %115, i32 -1, i32 %15
  br label %130
117:
  %118 = call fastcc zeroext i1 @scan_field(ptr %5, ptr %4, ptr %87, i32 %81)
  br i1 %118, label %119, label %130
119:
  %120 = xor i1 %44, true
  %121 = zext i1 %120 to i32
  %122 = add i32 %15, %121
  %123 = load ptr, ptr %4, align 4
  br label %124
124:
  %125 = phi ptr [ %27, %41 ], [ %123, %119 ], [ %16, %18 ], [ %101, %100 ]
  %126 = phi i32 [ %15, %41 ], [ %122, %119 ], [ %15, %18 ], [ %15, %100 ]
  %127 = phi ptr [ %14, %41 ], [ %86, %119 ], [ %14, %18 ], [ %86, %100 ]
  %128 = load i8, ptr %125, align 1
  %129 = icmp eq i8 %128, 0
  br i1 %129, label %130, label %11
130:
  %131 = phi i32 [ %116, %114 ], [ -1, %36 ], [ -1, %33 ], [ %15, %40 ], [ 0, %3 ], [ %126, %124 ], [ %15, %117 ]
  ret i32 %131
}
define weak i32 @scanf(ptr %0, ...) {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call fastcc i32 @scan(ptr @__outrigger_streams, ptr %0, ptr %3)
  call void @llvm.va_end.p0(ptr %2)
  ret i32 %4
}
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
define weak i32 @vfscanf(ptr %0, ptr %1, ptr %2) {
  %4 = tail call fastcc i32 @scan(ptr %0, ptr %1, ptr %2)
  ret i32 %4
}
define weak i32 @fscanf(ptr %0, ptr %1, ...) {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @scan(ptr %0, ptr %1, ptr %4)
  call void @llvm.va_end.p0(ptr %3)
  ret i32 %5
}
define weak i32 @vsscanf(ptr %0, ptr %1, ptr %2) {
  %4 = tail call fastcc i32 @scan_string(ptr %0, ptr %1, ptr %2)
  ret i32 %4
}
define internal fastcc i32 @scan_string(ptr %0, ptr %1, ptr %2) unnamed_addr {
  %4 = alloca { ptr, i32, i32, i16, i16, ptr }, align 4
  store ptr %0, ptr %4, align 4
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %6 = tail call i32 @strlen(ptr %0)
  store i32 %6, ptr %5, align 4
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store i32 0, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 12
  store i16 32, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %4, i32 14
  store i16 0, ptr %9, align 2
  %10 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store ptr null, ptr %10, align 4
  %11 = call fastcc i32 @scan(ptr %4, ptr %1, ptr %2)
  ret i32 %11
}
define weak i32 @sscanf(ptr %0, ptr %1, ...) {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @scan_string(ptr %0, ptr %1, ptr %4)
  call void @llvm.va_end.p0(ptr %3)
  ret i32 %5
}
define internal fastcc void @skip_space(ptr %0) unnamed_addr {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 2147483647, ptr %2, align 4
  br label %3
3:
  %4 = load ptr, ptr %0, align 4
  %5 = tail call i32 @__outrigger_peek(ptr %4)
  switch i32 %5, label %10 [
    i32 32, label %6
    i32 13, label %6
    i32 12, label %6
    i32 11, label %6
    i32 10, label %6
    i32 9, label %6
  ]
6:
  %7 = tail call fastcc i32 @take(ptr %0)
  %8 = load i32, ptr %2, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %3
10:
  ret void
}
define internal fastcc i32 @take(ptr %0) unnamed_addr {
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
define internal fastcc zeroext i1 @scan_field(ptr %0, ptr %1, ptr %2, i32 %3) unnamed_addr {
  %5 = load ptr, ptr %1, align 4
  %6 = getelementptr inbounds i8, ptr %5, i32 -1
  %7 = load i8, ptr %6, align 1
  %8 = getelementptr inbounds nuw i8, ptr %5, i32 1
  store ptr %8, ptr %1, align 4
  %9 = load i8, ptr %5, align 1
  %10 = add i8 %9, -65
  %11 = icmp ult i8 %10, 26
  %12 = add i8 %9, 32
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 524
  store i32 0, ptr %13, align 4
  %14 = select i1 %11, i8 %12, i8 %9
  switch i8 %14, label %27 [
    i8 100, label %15
    i8 117, label %15
    i8 105, label %17
    i8 111, label %19
    i8 120, label %21
    i8 112, label %21
    i8 97, label %23
    i8 101, label %23
    i8 102, label %23
    i8 103, label %23
    i8 99, label %25
    i8 115, label %25
    i8 91, label %25
  ]
15:
  %16 = tail call fastcc zeroext i1 @scan_integer(ptr %0, i32 10, ptr %2, i32 %3)
  br label %27
17:
  %18 = tail call fastcc zeroext i1 @scan_integer(ptr %0, i32 0, ptr %2, i32 %3)
  br label %27
19:
  %20 = tail call fastcc zeroext i1 @scan_integer(ptr %0, i32 8, ptr %2, i32 %3)
  br label %27
21:
  %22 = tail call fastcc zeroext i1 @scan_integer(ptr %0, i32 16, ptr %2, i32 %3)
  br label %27
23:
  %24 = tail call fastcc zeroext i1 @scan_float(ptr %0, ptr %2, i8 zeroext %7)
  br label %27
25:
  %26 = tail call fastcc zeroext i1 @scan_text(ptr %0, i8 zeroext %14, ptr %1, ptr %2)
  br label %27
27:
  %28 = phi i1 [ %26, %25 ], [ %16, %15 ], [ %18, %17 ], [ %20, %19 ], [ %22, %21 ], [ %24, %23 ], [ false, %4 ]
  ret i1 %28
}
declare i32 @__outrigger_peek(ptr)
define internal fastcc zeroext i1 @scan_integer(ptr %0, i32 %1, ptr %2, i32 %3) unnamed_addr {
  %5 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str)
  %6 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.1)
  %7 = and i32 %1, 15
  %8 = icmp eq i32 %7, 0
  %9 = and i1 %8, %6
  br i1 %9, label %10, label %13
10:
  %11 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.2)
  %12 = select i1 %11, i32 16, i32 %1
  br label %13
13:
  %14 = phi i32 [ %1, %4 ], [ %12, %10 ]
  %15 = icmp eq i32 %14, 0
  %16 = select i1 %6, i32 8, i32 10
  %17 = select i1 %15, i32 %16, i32 %14
  %18 = tail call fastcc zeroext i1 @accept_digits(ptr %0, i32 %17)
  %19 = or i1 %6, %18
  %20 = icmp ne ptr %2, null
  %21 = and i1 %20, %19
  br i1 %21, label %22, label %32
22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %24 = tail call i64 @strtoull(ptr %23, ptr null, i32 %17)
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
define internal fastcc zeroext i1 @scan_float(ptr %0, ptr %1, i8 zeroext %2) unnamed_addr {
  %4 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str)
  %5 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.4)
  br i1 %5, label %6, label %12
6:
  %7 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr @.str.5)
  br i1 %7, label %8, label %55
8:
  %9 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.4)
  br i1 %9, label %10, label %37
10:
  %11 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr @.str.6)
  br i1 %11, label %37, label %55
12:
  %13 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.7)
  br i1 %13, label %14, label %16
14:
  %15 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr @.str.8)
  br i1 %15, label %37, label %55
16:
  %17 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.1)
  br i1 %17, label %18, label %22
18:
  %19 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.2)
  %20 = select i1 %19, i32 16, i32 10
  %21 = select i1 %19, ptr @.str.10, ptr @.str.11
  br label %22
22:
  %23 = phi ptr [ @.str.11, %16 ], [ %21, %18 ]
  %24 = phi i32 [ 10, %16 ], [ %20, %18 ]
  %25 = tail call fastcc zeroext i1 @accept_digits(ptr %0, i32 %24)
  %26 = or i1 %17, %25
  %27 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str.9)
  br i1 %27, label %28, label %31
28:
  %29 = tail call fastcc zeroext i1 @accept_digits(ptr %0, i32 %24)
  %30 = or i1 %26, %29
  br i1 %30, label %32, label %55
31:
  br i1 %26, label %32, label %55
32:
  %33 = tail call fastcc zeroext i1 @accept(ptr %0, ptr %23)
  br i1 %33, label %34, label %37
34:
  %35 = tail call fastcc zeroext i1 @accept(ptr %0, ptr @.str)
  %36 = tail call fastcc zeroext i1 @accept_digits(ptr %0, i32 10)
  br label %37
37:
  %38 = icmp ne ptr %1, null
  %39 = icmp eq i8 %2, 76
  %40 = and i1 %38, %39
  br i1 %40, label %41, label %45
41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %43 = tail call double @strtod(ptr %42, ptr null)
  %44 = fpext double %43 to fp128
  store fp128 %44, ptr %1, align 16
  br label %55
45:
  %46 = icmp eq i8 %2, 108
  %47 = and i1 %38, %46
  br i1 %47, label %48, label %51
48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %50 = tail call double @strtod(ptr %49, ptr null)
  store double %50, ptr %1, align 8
  br label %55
51:
  br i1 %38, label %52, label %55
52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %54 = tail call float @strtof(ptr %53, ptr null)
  store float %54, ptr %1, align 4
  br label %55
55:
  %56 = phi i1 [ false, %14 ], [ true, %41 ], [ false, %6 ], [ false, %10 ], [ true, %48 ], [ true, %52 ], [ true, %51 ], [ false, %28 ], [ false, %31 ]
  ret i1 %56
}
define internal fastcc zeroext i1 @scan_text(ptr %0, i8 zeroext %1, ptr %2, ptr %3) unnamed_addr {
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
  %18 = tail call ptr @strchr(ptr %17, i32 93)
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
  %34 = tail call i32 @__outrigger_peek(ptr %33)
  %35 = icmp eq i32 %34, -1
  br i1 %35, label %50, label %36
36:
  br i1 %28, label %39, label %37
37:
  %38 = tail call fastcc zeroext i1 @in_set(i32 %34, ptr %5, ptr %23)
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
  %42 = tail call fastcc i32 @take(ptr %0)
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
define internal fastcc zeroext i1 @accept(ptr %0, ptr %1) unnamed_addr {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %4 = load i32, ptr %3, align 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %30, label %6
6:
  %7 = load ptr, ptr %0, align 4
  %8 = tail call i32 @__outrigger_peek(ptr %7)
  %9 = icmp slt i32 %8, 1
  br i1 %9, label %30, label %10
10:
  %11 = add nsw i32 %8, -65
  %12 = icmp ult i32 %11, 26
  %13 = add nuw i32 %8, 32
  %14 = select i1 %12, i32 %13, i32 %8
  %15 = tail call ptr @strchr(ptr %1, i32 %14)
  %16 = icmp eq ptr %15, null
  br i1 %16, label %30, label %17
17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i32 524
  %19 = load i32, ptr %18, align 4
  %20 = icmp eq i32 %19, 511
  br i1 %20, label %30, label %21
21:
  %22 = tail call fastcc i32 @take(ptr %0)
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
define internal fastcc zeroext i1 @accept_digits(ptr %0, i32 %1) unnamed_addr {
  %3 = sub nuw nsw i32 16, %1
  %4 = getelementptr inbounds nuw i8, ptr @.str.3, i32 %3
  br label %5
5:
  %6 = phi i1 [ false, %2 ], [ true, %5 ]
  %7 = tail call fastcc zeroext i1 @accept(ptr %0, ptr %4)
  br i1 %7, label %5, label %8
8:
  ret i1 %6
}
declare i64 @strtoull(ptr, ptr, i32)
declare ptr @strchr(ptr, i32)
define internal fastcc zeroext i1 @accept_word(ptr %0, ptr %1) unnamed_addr {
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
  %11 = call fastcc zeroext i1 @accept(ptr %0, ptr %3)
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
declare double @strtod(ptr, ptr)
declare float @strtof(ptr, ptr)
define internal fastcc zeroext i1 @in_set(i32 %0, ptr %1, ptr %2) unnamed_addr {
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
declare i32 @strlen(ptr)
