; Generated from integer.c by `cargo ci runtime`.
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"
define weak i32 @__udivsi3(i32 inreg %0, i32 inreg %1) {
  %3 = icmp ult i32 %0, %1
  br i1 %3, label %56, label %4
4:
  %5 = tail call i32 @llvm.ctpop.i32(i32 %1)
  %6 = icmp samesign ult i32 %5, 2
  br i1 %6, label %7, label %12
7:
  %8 = icmp eq i32 %1, 0
  %9 = tail call i32 @llvm.cttz.i32(i32 %1, i1 true)
  %10 = lshr i32 %0, %9
  %11 = select i1 %8, i32 -1, i32 %10
  br label %56
12:
  %13 = tail call i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %14 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %15 = sub nsw i32 %13, %14
  %16 = shl i32 %1, %15
  %17 = icmp uge i32 %0, %16
  %18 = zext i1 %17 to i32
  %19 = select i1 %17, i32 %16, i32 0
  %20 = sub i32 %0, %19
  %21 = and i32 %15, 1
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %30, label %23
23:
  %24 = shl i32 %20, 1
  %25 = lshr exact i32 %16, 1
  %26 = icmp ult i32 %20, %25
  %27 = add i32 %16, -1
  %28 = select i1 %26, i32 0, i32 %27
  %29 = sub i32 %24, %28
  br label %30
30:
  %31 = phi i32 [ %29, %23 ], [ %20, %12 ]
  %32 = ashr i32 %15, 1
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %37, label %34
34:
  %35 = lshr i32 %16, 1
  %36 = add i32 %16, -1
  br label %43
37:
  %38 = phi i32 [ %31, %30 ], [ %53, %43 ]
  %39 = lshr i32 %38, %15
  %40 = xor i32 %39, %18
  %41 = shl i32 %40, %15
  %42 = xor i32 %41, %38
  br label %56
43:
  %44 = phi i32 [ %32, %34 ], [ %54, %43 ]
  %45 = phi i32 [ %31, %34 ], [ %53, %43 ]
  %46 = shl i32 %45, 1
  %47 = icmp ult i32 %45, %35
  %48 = select i1 %47, i32 0, i32 %36
  %49 = sub i32 %46, %48
  %50 = shl i32 %49, 1
  %51 = icmp ult i32 %49, %35
  %52 = select i1 %51, i32 0, i32 %36
  %53 = sub i32 %50, %52
  %54 = add i32 %44, -1
  %55 = icmp eq i32 %54, 0
  br i1 %55, label %37, label %43
56:
  %57 = phi i32 [ %11, %7 ], [ %42, %37 ], [ 0, %2 ]
  ret i32 %57
}
define weak i32 @__umodsi3(i32 inreg %0, i32 inreg %1) {
  %3 = icmp ult i32 %0, %1
  br i1 %3, label %50, label %4
4:
  %5 = tail call i32 @llvm.ctpop.i32(i32 %1)
  %6 = icmp samesign ult i32 %5, 2
  br i1 %6, label %7, label %10
7:
  %8 = add i32 %1, -1
  %9 = and i32 %8, %0
  br label %50
10:
  %11 = tail call i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %12 = tail call i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %13 = sub nsw i32 %11, %12
  %14 = shl i32 %1, %13
  %15 = icmp ult i32 %0, %14
  %16 = select i1 %15, i32 0, i32 %14
  %17 = sub i32 %0, %16
  %18 = and i32 %13, 1
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %27, label %20
20:
  %21 = shl i32 %17, 1
  %22 = lshr exact i32 %14, 1
  %23 = icmp ult i32 %17, %22
  %24 = add i32 %14, -1
  %25 = select i1 %23, i32 0, i32 %24
  %26 = sub i32 %21, %25
  br label %27
27:
  %28 = phi i32 [ %26, %20 ], [ %17, %10 ]
  %29 = ashr i32 %13, 1
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %34, label %31
31:
  %32 = lshr i32 %14, 1
  %33 = add i32 %14, -1
  br label %37
34:
  %35 = phi i32 [ %28, %27 ], [ %47, %37 ]
  %36 = lshr i32 %35, %13
  br label %50
37:
  %38 = phi i32 [ %29, %31 ], [ %48, %37 ]
  %39 = phi i32 [ %28, %31 ], [ %47, %37 ]
  %40 = shl i32 %39, 1
  %41 = icmp ult i32 %39, %32
  %42 = select i1 %41, i32 0, i32 %33
  %43 = sub i32 %40, %42
  %44 = shl i32 %43, 1
  %45 = icmp ult i32 %43, %32
  %46 = select i1 %45, i32 0, i32 %33
  %47 = sub i32 %44, %46
  %48 = add i32 %38, -1
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %34, label %37
50:
  %51 = phi i32 [ %9, %7 ], [ %36, %34 ], [ %0, %2 ]
  ret i32 %51
}
define weak i32 @__divsi3(i32 inreg %0, i32 inreg %1) {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = icmp ult i32 %3, %4
  br i1 %5, label %58, label %6
6:
  %7 = tail call i32 @llvm.ctpop.i32(i32 %4)
  %8 = icmp samesign ult i32 %7, 2
  br i1 %8, label %9, label %14
9:
  %10 = icmp eq i32 %1, 0
  %11 = tail call i32 @llvm.cttz.i32(i32 %1, i1 true)
  %12 = lshr i32 %3, %11
  %13 = select i1 %10, i32 -1, i32 %12
  br label %58
14:
  %15 = tail call i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %16 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 true)
  %17 = sub nsw i32 %15, %16
  %18 = shl i32 %4, %17
  %19 = icmp uge i32 %3, %18
  %20 = zext i1 %19 to i32
  %21 = select i1 %19, i32 %18, i32 0
  %22 = sub i32 %3, %21
  %23 = and i32 %17, 1
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %32, label %25
25:
  %26 = shl i32 %22, 1
  %27 = lshr exact i32 %18, 1
  %28 = icmp ult i32 %22, %27
  %29 = add i32 %18, -1
  %30 = select i1 %28, i32 0, i32 %29
  %31 = sub i32 %26, %30
  br label %32
32:
  %33 = phi i32 [ %31, %25 ], [ %22, %14 ]
  %34 = ashr i32 %17, 1
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %39, label %36
36:
  %37 = lshr i32 %18, 1
  %38 = add i32 %18, -1
  br label %45
39:
  %40 = phi i32 [ %33, %32 ], [ %55, %45 ]
  %41 = lshr i32 %40, %17
  %42 = xor i32 %41, %20
  %43 = shl i32 %42, %17
  %44 = xor i32 %43, %40
  br label %58
45:
  %46 = phi i32 [ %34, %36 ], [ %56, %45 ]
  %47 = phi i32 [ %33, %36 ], [ %55, %45 ]
  %48 = shl i32 %47, 1
  %49 = icmp ult i32 %47, %37
  %50 = select i1 %49, i32 0, i32 %38
  %51 = sub i32 %48, %50
  %52 = shl i32 %51, 1
  %53 = icmp ult i32 %51, %37
  %54 = select i1 %53, i32 0, i32 %38
  %55 = sub i32 %52, %54
  %56 = add i32 %46, -1
  %57 = icmp eq i32 %56, 0
  br i1 %57, label %39, label %45
58:
  %59 = phi i32 [ %13, %9 ], [ %44, %39 ], [ 0, %2 ]
  %60 = xor i32 %1, %0
  %61 = icmp slt i32 %60, 0
  %62 = sub i32 0, %59
  %63 = select i1 %61, i32 %62, i32 %59
  ret i32 %63
}
define weak i32 @__modsi3(i32 inreg %0, i32 inreg %1) {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = icmp ult i32 %3, %4
  br i1 %5, label %52, label %6
6:
  %7 = tail call i32 @llvm.ctpop.i32(i32 %4)
  %8 = icmp samesign ult i32 %7, 2
  br i1 %8, label %9, label %12
9:
  %10 = add i32 %4, -1
  %11 = and i32 %10, %3
  br label %52
12:
  %13 = tail call i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %14 = tail call i32 @llvm.ctlz.i32(i32 %3, i1 true)
  %15 = sub nsw i32 %13, %14
  %16 = shl i32 %4, %15
  %17 = icmp ult i32 %3, %16
  %18 = select i1 %17, i32 0, i32 %16
  %19 = sub i32 %3, %18
  %20 = and i32 %15, 1
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %29, label %22
22:
  %23 = shl i32 %19, 1
  %24 = lshr exact i32 %16, 1
  %25 = icmp ult i32 %19, %24
  %26 = add i32 %16, -1
  %27 = select i1 %25, i32 0, i32 %26
  %28 = sub i32 %23, %27
  br label %29
29:
  %30 = phi i32 [ %28, %22 ], [ %19, %12 ]
  %31 = ashr i32 %15, 1
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %36, label %33
33:
  %34 = lshr i32 %16, 1
  %35 = add i32 %16, -1
  br label %39
36:
  %37 = phi i32 [ %30, %29 ], [ %49, %39 ]
  %38 = lshr i32 %37, %15
  br label %52
39:
  %40 = phi i32 [ %31, %33 ], [ %50, %39 ]
  %41 = phi i32 [ %30, %33 ], [ %49, %39 ]
  %42 = shl i32 %41, 1
  %43 = icmp ult i32 %41, %34
  %44 = select i1 %43, i32 0, i32 %35
  %45 = sub i32 %42, %44
  %46 = shl i32 %45, 1
  %47 = icmp ult i32 %45, %34
  %48 = select i1 %47, i32 0, i32 %35
  %49 = sub i32 %46, %48
  %50 = add i32 %40, -1
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %36, label %39
52:
  %53 = phi i32 [ %11, %9 ], [ %38, %36 ], [ %3, %2 ]
  %54 = icmp slt i32 %0, 0
  %55 = sub i32 0, %53
  %56 = select i1 %54, i32 %55, i32 %53
  ret i32 %56
}
define weak i64 @__udivdi3(i64 inreg %0, i64 inreg %1) {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %120, label %4
4:
  %5 = tail call i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  br i1 %6, label %7, label %12
7:
  %8 = icmp eq i64 %1, 0
  br i1 %8, label %120, label %9
9:
  %10 = tail call i64 @llvm.cttz.i64(i64 %1, i1 true)
  %11 = lshr i64 %0, %10
  br label %120
12:
  %13 = icmp ult i64 %0, 4294967296
  br i1 %13, label %14, label %73
14:
  %15 = trunc nuw i64 %0 to i32
  %16 = trunc i64 %1 to i32
  %17 = icmp ult i32 %15, %16
  br i1 %17, label %70, label %18
18:
  %19 = tail call i32 @llvm.ctpop.i32(i32 %16)
  %20 = icmp samesign ult i32 %19, 2
  br i1 %20, label %21, label %26
21:
  %22 = icmp eq i32 %16, 0
  %23 = tail call i32 @llvm.cttz.i32(i32 %16, i1 true)
  %24 = lshr i32 %15, %23
  %25 = select i1 %22, i32 -1, i32 %24
  br label %70
26:
  %27 = tail call i32 @llvm.ctlz.i32(i32 %16, i1 true)
  %28 = tail call i32 @llvm.ctlz.i32(i32 %15, i1 true)
  %29 = sub nsw i32 %27, %28
  %30 = shl i32 %16, %29
  %31 = icmp ule i32 %30, %15
  %32 = zext i1 %31 to i32
  %33 = select i1 %31, i32 %30, i32 0
  %34 = sub i32 %15, %33
  %35 = and i32 %29, 1
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %44, label %37
37:
  %38 = shl i32 %34, 1
  %39 = lshr exact i32 %30, 1
  %40 = icmp ult i32 %34, %39
  %41 = add i32 %30, -1
  %42 = select i1 %40, i32 0, i32 %41
  %43 = sub i32 %38, %42
  br label %44
44:
  %45 = phi i32 [ %43, %37 ], [ %34, %26 ]
  %46 = ashr i32 %29, 1
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %51, label %48
48:
  %49 = lshr i32 %30, 1
  %50 = add i32 %30, -1
  br label %57
51:
  %52 = phi i32 [ %45, %44 ], [ %67, %57 ]
  %53 = lshr i32 %52, %29
  %54 = xor i32 %53, %32
  %55 = shl i32 %54, %29
  %56 = xor i32 %55, %52
  br label %70
57:
  %58 = phi i32 [ %46, %48 ], [ %68, %57 ]
  %59 = phi i32 [ %45, %48 ], [ %67, %57 ]
  %60 = shl i32 %59, 1
  %61 = icmp ult i32 %59, %49
  %62 = select i1 %61, i32 0, i32 %50
  %63 = sub i32 %60, %62
  %64 = shl i32 %63, 1
  %65 = icmp ult i32 %63, %49
  %66 = select i1 %65, i32 0, i32 %50
  %67 = sub i32 %64, %66
  %68 = add i32 %58, -1
  %69 = icmp eq i32 %68, 0
  br i1 %69, label %51, label %57
70:
  %71 = phi i32 [ %25, %21 ], [ %56, %51 ], [ 0, %14 ]
  %72 = zext i32 %71 to i64
  br label %120
73:
  %74 = tail call i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %75 = trunc nuw nsw i64 %74 to i32
  %76 = tail call i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %77 = trunc nuw nsw i64 %76 to i32
  %78 = sub nsw i32 %75, %77
  %79 = zext i32 %78 to i64
  %80 = shl i64 %1, %79
  %81 = icmp uge i64 %0, %80
  %82 = zext i1 %81 to i64
  %83 = select i1 %81, i64 %80, i64 0
  %84 = sub nuw i64 %0, %83
  %85 = and i32 %78, 1
  %86 = icmp eq i32 %85, 0
  br i1 %86, label %94, label %87
87:
  %88 = shl i64 %84, 1
  %89 = lshr exact i64 %80, 1
  %90 = icmp ult i64 %84, %89
  %91 = add i64 %80, -1
  %92 = select i1 %90, i64 0, i64 %91
  %93 = sub i64 %88, %92
  br label %94
94:
  %95 = phi i64 [ %93, %87 ], [ %84, %73 ]
  %96 = ashr i32 %78, 1
  %97 = icmp eq i32 %96, 0
  br i1 %97, label %101, label %98
98:
  %99 = lshr i64 %80, 1
  %100 = add i64 %80, -1
  br label %107
101:
  %102 = phi i64 [ %95, %94 ], [ %117, %107 ]
  %103 = lshr i64 %102, %79
  %104 = xor i64 %103, %82
  %105 = shl i64 %104, %79
  %106 = xor i64 %105, %102
  br label %120
107:
  %108 = phi i32 [ %96, %98 ], [ %118, %107 ]
  %109 = phi i64 [ %95, %98 ], [ %117, %107 ]
  %110 = shl i64 %109, 1
  %111 = icmp ult i64 %109, %99
  %112 = select i1 %111, i64 0, i64 %100
  %113 = sub i64 %110, %112
  %114 = shl i64 %113, 1
  %115 = icmp ult i64 %113, %99
  %116 = select i1 %115, i64 0, i64 %100
  %117 = sub i64 %114, %116
  %118 = add i32 %108, -1
  %119 = icmp eq i32 %118, 0
  br i1 %119, label %101, label %107
120:
  %121 = phi i64 [ %11, %9 ], [ %106, %101 ], [ %72, %70 ], [ -1, %7 ], [ 0, %2 ]
  ret i64 %121
}
define weak i64 @__umoddi3(i64 inreg %0, i64 inreg %1) {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %108, label %4
4:
  %5 = tail call i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  br i1 %6, label %7, label %10
7:
  %8 = add i64 %1, -1
  %9 = and i64 %8, %0
  br label %108
10:
  %11 = icmp ult i64 %0, 4294967296
  br i1 %11, label %12, label %65
12:
  %13 = trunc nuw i64 %0 to i32
  %14 = trunc i64 %1 to i32
  %15 = icmp ult i32 %13, %14
  br i1 %15, label %62, label %16
16:
  %17 = tail call i32 @llvm.ctpop.i32(i32 %14)
  %18 = icmp samesign ult i32 %17, 2
  br i1 %18, label %19, label %22
19:
  %20 = add i32 %14, -1
  %21 = and i32 %20, %13
  br label %62
22:
  %23 = tail call i32 @llvm.ctlz.i32(i32 %14, i1 true)
  %24 = tail call i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %25 = sub nsw i32 %23, %24
  %26 = shl i32 %14, %25
  %27 = icmp ugt i32 %26, %13
  %28 = select i1 %27, i32 0, i32 %26
  %29 = sub i32 %13, %28
  %30 = and i32 %25, 1
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %39, label %32
32:
  %33 = shl i32 %29, 1
  %34 = lshr exact i32 %26, 1
  %35 = icmp ult i32 %29, %34
  %36 = add i32 %26, -1
  %37 = select i1 %35, i32 0, i32 %36
  %38 = sub i32 %33, %37
  br label %39
39:
  %40 = phi i32 [ %38, %32 ], [ %29, %22 ]
  %41 = ashr i32 %25, 1
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %46, label %43
43:
  %44 = lshr i32 %26, 1
  %45 = add i32 %26, -1
  br label %49
46:
  %47 = phi i32 [ %40, %39 ], [ %59, %49 ]
  %48 = lshr i32 %47, %25
  br label %62
49:
  %50 = phi i32 [ %41, %43 ], [ %60, %49 ]
  %51 = phi i32 [ %40, %43 ], [ %59, %49 ]
  %52 = shl i32 %51, 1
  %53 = icmp ult i32 %51, %44
  %54 = select i1 %53, i32 0, i32 %45
  %55 = sub i32 %52, %54
  %56 = shl i32 %55, 1
  %57 = icmp ult i32 %55, %44
  %58 = select i1 %57, i32 0, i32 %45
  %59 = sub i32 %56, %58
  %60 = add i32 %50, -1
  %61 = icmp eq i32 %60, 0
  br i1 %61, label %46, label %49
62:
  %63 = phi i32 [ %21, %19 ], [ %48, %46 ], [ %13, %12 ]
  %64 = zext i32 %63 to i64
  br label %108
65:
  %66 = tail call i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %67 = trunc nuw nsw i64 %66 to i32
  %68 = tail call i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %69 = trunc nuw nsw i64 %68 to i32
  %70 = sub nsw i32 %67, %69
  %71 = zext i32 %70 to i64
  %72 = shl i64 %1, %71
  %73 = icmp ult i64 %0, %72
  %74 = select i1 %73, i64 0, i64 %72
  %75 = sub nuw i64 %0, %74
  %76 = and i32 %70, 1
  %77 = icmp eq i32 %76, 0
  br i1 %77, label %85, label %78
78:
  %79 = shl i64 %75, 1
  %80 = lshr exact i64 %72, 1
  %81 = icmp ult i64 %75, %80
  %82 = add i64 %72, -1
  %83 = select i1 %81, i64 0, i64 %82
  %84 = sub i64 %79, %83
  br label %85
85:
  %86 = phi i64 [ %84, %78 ], [ %75, %65 ]
  %87 = ashr i32 %70, 1
  %88 = icmp eq i32 %87, 0
  br i1 %88, label %92, label %89
89:
  %90 = lshr i64 %72, 1
  %91 = add i64 %72, -1
  br label %95
92:
  %93 = phi i64 [ %86, %85 ], [ %105, %95 ]
  %94 = lshr i64 %93, %71
  br label %108
95:
  %96 = phi i32 [ %87, %89 ], [ %106, %95 ]
  %97 = phi i64 [ %86, %89 ], [ %105, %95 ]
  %98 = shl i64 %97, 1
  %99 = icmp ult i64 %97, %90
  %100 = select i1 %99, i64 0, i64 %91
  %101 = sub i64 %98, %100
  %102 = shl i64 %101, 1
  %103 = icmp ult i64 %101, %90
  %104 = select i1 %103, i64 0, i64 %91
  %105 = sub i64 %102, %104
  %106 = add i32 %96, -1
  %107 = icmp eq i32 %106, 0
  br i1 %107, label %92, label %95
108:
  %109 = phi i64 [ %9, %7 ], [ %94, %92 ], [ %64, %62 ], [ %0, %2 ]
  ret i64 %109
}
define weak i64 @__divdi3(i64 inreg %0, i64 inreg %1) {
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = icmp ult i64 %3, %4
  br i1 %5, label %122, label %6
6:
  %7 = tail call i64 @llvm.ctpop.i64(i64 %4)
  %8 = icmp samesign ult i64 %7, 2
  br i1 %8, label %9, label %14
9:
  %10 = icmp eq i64 %1, 0
  br i1 %10, label %122, label %11
11:
  %12 = tail call i64 @llvm.cttz.i64(i64 %1, i1 true)
  %13 = lshr i64 %3, %12
  br label %122
14:
  %15 = icmp ult i64 %3, 4294967296
  br i1 %15, label %16, label %75
16:
  %17 = trunc nuw i64 %3 to i32
  %18 = trunc i64 %4 to i32
  %19 = icmp ult i32 %17, %18
  br i1 %19, label %72, label %20
20:
  %21 = tail call i32 @llvm.ctpop.i32(i32 %18)
  %22 = icmp samesign ult i32 %21, 2
  br i1 %22, label %23, label %28
23:
  %24 = icmp eq i32 %18, 0
  %25 = tail call i32 @llvm.cttz.i32(i32 %18, i1 true)
  %26 = lshr i32 %17, %25
  %27 = select i1 %24, i32 -1, i32 %26
  br label %72
28:
  %29 = tail call i32 @llvm.ctlz.i32(i32 %18, i1 true)
  %30 = tail call i32 @llvm.ctlz.i32(i32 %17, i1 true)
  %31 = sub nsw i32 %29, %30
  %32 = shl i32 %18, %31
  %33 = icmp ule i32 %32, %17
  %34 = zext i1 %33 to i32
  %35 = select i1 %33, i32 %32, i32 0
  %36 = sub i32 %17, %35
  %37 = and i32 %31, 1
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %46, label %39
39:
  %40 = shl i32 %36, 1
  %41 = lshr exact i32 %32, 1
  %42 = icmp ult i32 %36, %41
  %43 = add i32 %32, -1
  %44 = select i1 %42, i32 0, i32 %43
  %45 = sub i32 %40, %44
  br label %46
46:
  %47 = phi i32 [ %45, %39 ], [ %36, %28 ]
  %48 = ashr i32 %31, 1
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %53, label %50
50:
  %51 = lshr i32 %32, 1
  %52 = add i32 %32, -1
  br label %59
53:
  %54 = phi i32 [ %47, %46 ], [ %69, %59 ]
  %55 = lshr i32 %54, %31
  %56 = xor i32 %55, %34
  %57 = shl i32 %56, %31
  %58 = xor i32 %57, %54
  br label %72
59:
  %60 = phi i32 [ %48, %50 ], [ %70, %59 ]
  %61 = phi i32 [ %47, %50 ], [ %69, %59 ]
  %62 = shl i32 %61, 1
  %63 = icmp ult i32 %61, %51
  %64 = select i1 %63, i32 0, i32 %52
  %65 = sub i32 %62, %64
  %66 = shl i32 %65, 1
  %67 = icmp ult i32 %65, %51
  %68 = select i1 %67, i32 0, i32 %52
  %69 = sub i32 %66, %68
  %70 = add i32 %60, -1
  %71 = icmp eq i32 %70, 0
  br i1 %71, label %53, label %59
72:
  %73 = phi i32 [ %27, %23 ], [ %58, %53 ], [ 0, %16 ]
  %74 = zext i32 %73 to i64
  br label %122
75:
  %76 = tail call i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %77 = trunc nuw nsw i64 %76 to i32
  %78 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %79 = trunc nuw nsw i64 %78 to i32
  %80 = sub nsw i32 %77, %79
  %81 = zext i32 %80 to i64
  %82 = shl i64 %4, %81
  %83 = icmp uge i64 %3, %82
  %84 = zext i1 %83 to i64
  %85 = select i1 %83, i64 %82, i64 0
  %86 = sub nuw i64 %3, %85
  %87 = and i32 %80, 1
  %88 = icmp eq i32 %87, 0
  br i1 %88, label %96, label %89
89:
  %90 = shl i64 %86, 1
  %91 = lshr exact i64 %82, 1
  %92 = icmp ult i64 %86, %91
  %93 = add i64 %82, -1
  %94 = select i1 %92, i64 0, i64 %93
  %95 = sub i64 %90, %94
  br label %96
96:
  %97 = phi i64 [ %95, %89 ], [ %86, %75 ]
  %98 = ashr i32 %80, 1
  %99 = icmp eq i32 %98, 0
  br i1 %99, label %103, label %100
100:
  %101 = lshr i64 %82, 1
  %102 = add i64 %82, -1
  br label %109
103:
  %104 = phi i64 [ %97, %96 ], [ %119, %109 ]
  %105 = lshr i64 %104, %81
  %106 = xor i64 %105, %84
  %107 = shl i64 %106, %81
  %108 = xor i64 %107, %104
  br label %122
109:
  %110 = phi i32 [ %98, %100 ], [ %120, %109 ]
  %111 = phi i64 [ %97, %100 ], [ %119, %109 ]
  %112 = shl i64 %111, 1
  %113 = icmp ult i64 %111, %101
  %114 = select i1 %113, i64 0, i64 %102
  %115 = sub i64 %112, %114
  %116 = shl i64 %115, 1
  %117 = icmp ult i64 %115, %101
  %118 = select i1 %117, i64 0, i64 %102
  %119 = sub i64 %116, %118
  %120 = add i32 %110, -1
  %121 = icmp eq i32 %120, 0
  br i1 %121, label %103, label %109
122:
  %123 = phi i64 [ %13, %11 ], [ %108, %103 ], [ %74, %72 ], [ -1, %9 ], [ 0, %2 ]
  %124 = xor i64 %1, %0
  %125 = icmp slt i64 %124, 0
  %126 = sub i64 0, %123
  %127 = select i1 %125, i64 %126, i64 %123
  ret i64 %127
}
define weak i64 @__moddi3(i64 inreg %0, i64 inreg %1) {
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = icmp ult i64 %3, %4
  br i1 %5, label %110, label %6
6:
  %7 = tail call i64 @llvm.ctpop.i64(i64 %4)
  %8 = icmp samesign ult i64 %7, 2
  br i1 %8, label %9, label %12
9:
  %10 = add i64 %4, -1
  %11 = and i64 %10, %3
  br label %110
12:
  %13 = icmp ult i64 %3, 4294967296
  br i1 %13, label %14, label %67
14:
  %15 = trunc nuw i64 %3 to i32
  %16 = trunc i64 %4 to i32
  %17 = icmp ult i32 %15, %16
  br i1 %17, label %64, label %18
18:
  %19 = tail call i32 @llvm.ctpop.i32(i32 %16)
  %20 = icmp samesign ult i32 %19, 2
  br i1 %20, label %21, label %24
21:
  %22 = add i32 %16, -1
  %23 = and i32 %22, %15
  br label %64
24:
  %25 = tail call i32 @llvm.ctlz.i32(i32 %16, i1 true)
  %26 = tail call i32 @llvm.ctlz.i32(i32 %15, i1 true)
  %27 = sub nsw i32 %25, %26
  %28 = shl i32 %16, %27
  %29 = icmp ugt i32 %28, %15
  %30 = select i1 %29, i32 0, i32 %28
  %31 = sub i32 %15, %30
  %32 = and i32 %27, 1
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %41, label %34
34:
  %35 = shl i32 %31, 1
  %36 = lshr exact i32 %28, 1
  %37 = icmp ult i32 %31, %36
  %38 = add i32 %28, -1
  %39 = select i1 %37, i32 0, i32 %38
  %40 = sub i32 %35, %39
  br label %41
41:
  %42 = phi i32 [ %40, %34 ], [ %31, %24 ]
  %43 = ashr i32 %27, 1
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %48, label %45
45:
  %46 = lshr i32 %28, 1
  %47 = add i32 %28, -1
  br label %51
48:
  %49 = phi i32 [ %42, %41 ], [ %61, %51 ]
  %50 = lshr i32 %49, %27
  br label %64
51:
  %52 = phi i32 [ %43, %45 ], [ %62, %51 ]
  %53 = phi i32 [ %42, %45 ], [ %61, %51 ]
  %54 = shl i32 %53, 1
  %55 = icmp ult i32 %53, %46
  %56 = select i1 %55, i32 0, i32 %47
  %57 = sub i32 %54, %56
  %58 = shl i32 %57, 1
  %59 = icmp ult i32 %57, %46
  %60 = select i1 %59, i32 0, i32 %47
  %61 = sub i32 %58, %60
  %62 = add i32 %52, -1
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %48, label %51
64:
  %65 = phi i32 [ %23, %21 ], [ %50, %48 ], [ %15, %14 ]
  %66 = zext i32 %65 to i64
  br label %110
67:
  %68 = tail call i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %69 = trunc nuw nsw i64 %68 to i32
  %70 = tail call i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %71 = trunc nuw nsw i64 %70 to i32
  %72 = sub nsw i32 %69, %71
  %73 = zext i32 %72 to i64
  %74 = shl i64 %4, %73
  %75 = icmp ult i64 %3, %74
  %76 = select i1 %75, i64 0, i64 %74
  %77 = sub nuw i64 %3, %76
  %78 = and i32 %72, 1
  %79 = icmp eq i32 %78, 0
  br i1 %79, label %87, label %80
80:
  %81 = shl i64 %77, 1
  %82 = lshr exact i64 %74, 1
  %83 = icmp ult i64 %77, %82
  %84 = add i64 %74, -1
  %85 = select i1 %83, i64 0, i64 %84
  %86 = sub i64 %81, %85
  br label %87
87:
  %88 = phi i64 [ %86, %80 ], [ %77, %67 ]
  %89 = ashr i32 %72, 1
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %94, label %91
91:
  %92 = lshr i64 %74, 1
  %93 = add i64 %74, -1
  br label %97
94:
  %95 = phi i64 [ %88, %87 ], [ %107, %97 ]
  %96 = lshr i64 %95, %73
  br label %110
97:
  %98 = phi i32 [ %89, %91 ], [ %108, %97 ]
  %99 = phi i64 [ %88, %91 ], [ %107, %97 ]
  %100 = shl i64 %99, 1
  %101 = icmp ult i64 %99, %92
  %102 = select i1 %101, i64 0, i64 %93
  %103 = sub i64 %100, %102
  %104 = shl i64 %103, 1
  %105 = icmp ult i64 %103, %92
  %106 = select i1 %105, i64 0, i64 %93
  %107 = sub i64 %104, %106
  %108 = add i32 %98, -1
  %109 = icmp eq i32 %108, 0
  br i1 %109, label %94, label %97
110:
  %111 = phi i64 [ %11, %9 ], [ %96, %94 ], [ %66, %64 ], [ %3, %2 ]
  %112 = icmp slt i64 %0, 0
  %113 = sub i64 0, %111
  %114 = select i1 %112, i64 %113, i64 %111
  ret i64 %114
}
define weak i32 @__mulsi3(i32 inreg %0, i32 inreg %1) {
  %3 = and i32 %1, %0
  %4 = icmp slt i32 %3, 0
  br i1 %4, label %5, label %8
5:
  %6 = sub i32 0, %0
  %7 = sub i32 0, %1
  br label %8
8:
  %9 = phi i32 [ %6, %5 ], [ %0, %2 ]
  %10 = phi i32 [ %7, %5 ], [ %1, %2 ]
  %11 = tail call i32 @llvm.ctpop.i32(i32 %9)
  %12 = tail call i32 @llvm.ctpop.i32(i32 %10)
  %13 = icmp samesign ult i32 %11, %12
  %14 = select i1 %13, i32 %9, i32 %10
  %15 = select i1 %13, i32 %10, i32 %9
  %16 = icmp eq i32 %14, 0
  br i1 %16, label %26, label %17
17:
  %18 = phi i32 [ %22, %17 ], [ 0, %8 ]
  %19 = phi i32 [ %24, %17 ], [ %14, %8 ]
  %20 = tail call i32 @llvm.cttz.i32(i32 %19, i1 true)
  %21 = shl i32 %15, %20
  %22 = add i32 %21, %18
  %23 = add i32 %19, -1
  %24 = and i32 %23, %19
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %26, label %17
26:
  %27 = phi i32 [ 0, %8 ], [ %22, %17 ]
  ret i32 %27
}
define weak i64 @__muldi3(i64 inreg %0, i64 inreg %1) {
  %3 = and i64 %1, %0
  %4 = icmp slt i64 %3, 0
  %5 = trunc i64 %1 to i32
  %6 = lshr i64 %1, 32
  %7 = trunc nuw i64 %6 to i32
  %8 = trunc i64 %0 to i32
  %9 = lshr i64 %0, 32
  %10 = trunc nuw i64 %9 to i32
  br i1 %4, label %11, label %20
11:
  %12 = sub i64 0, %0
  %13 = sub i64 0, %1
  %14 = trunc i64 %13 to i32
  %15 = lshr i64 %13, 32
  %16 = trunc nuw i64 %15 to i32
  %17 = trunc i64 %12 to i32
  %18 = lshr i64 %12, 32
  %19 = trunc nuw i64 %18 to i32
  br label %20
20:
  %21 = phi i32 [ %14, %11 ], [ %5, %2 ]
  %22 = phi i32 [ %16, %11 ], [ %7, %2 ]
  %23 = phi i32 [ %17, %11 ], [ %8, %2 ]
  %24 = phi i32 [ %19, %11 ], [ %10, %2 ]
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %42, label %26
26:
  %27 = tail call i32 @llvm.ctpop.i32(i32 %24)
  %28 = tail call i32 @llvm.ctpop.i32(i32 %21)
  %29 = icmp samesign ult i32 %27, %28
  %30 = select i1 %29, i32 %21, i32 %24
  %31 = select i1 %29, i32 %24, i32 %21
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %42, label %33
33:
  %34 = phi i32 [ %38, %33 ], [ 0, %26 ]
  %35 = phi i32 [ %40, %33 ], [ %31, %26 ]
  %36 = tail call i32 @llvm.cttz.i32(i32 %35, i1 true)
  %37 = shl i32 %30, %36
  %38 = add i32 %37, %34
  %39 = add i32 %35, -1
  %40 = and i32 %39, %35
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %42, label %33
42:
  %43 = phi i32 [ 0, %20 ], [ 0, %26 ], [ %38, %33 ]
  %44 = icmp eq i32 %22, 0
  %45 = tail call i32 @llvm.ctpop.i32(i32 %23)
  br i1 %44, label %64, label %46
46:
  %47 = tail call i32 @llvm.ctpop.i32(i32 %22)
  %48 = icmp samesign ult i32 %45, %47
  %49 = select i1 %48, i32 %22, i32 %23
  %50 = select i1 %48, i32 %23, i32 %22
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %61, label %52
52:
  %53 = phi i32 [ %57, %52 ], [ 0, %46 ]
  %54 = phi i32 [ %59, %52 ], [ %50, %46 ]
  %55 = tail call i32 @llvm.cttz.i32(i32 %54, i1 true)
  %56 = shl i32 %49, %55
  %57 = add i32 %56, %53
  %58 = add i32 %54, -1
  %59 = and i32 %58, %54
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %61, label %52
61:
  %62 = phi i32 [ 0, %46 ], [ %57, %52 ]
  %63 = add i32 %62, %43
  br label %64
64:
  %65 = phi i32 [ %63, %61 ], [ %43, %42 ]
  %66 = tail call i32 @llvm.ctpop.i32(i32 %21)
  %67 = icmp samesign ult i32 %45, %66
  %68 = select i1 %67, i32 %23, i32 %21
  %69 = select i1 %67, i32 %21, i32 %23
  %70 = and i32 %68, 1
  %71 = icmp eq i32 %70, 0
  %72 = select i1 %71, i32 0, i32 %69
  %73 = zext i32 %72 to i64
  %74 = and i32 %68, -2
  %75 = icmp eq i32 %74, 0
  br i1 %75, label %91, label %76
76:
  %77 = phi i64 [ %87, %76 ], [ %73, %64 ]
  %78 = phi i32 [ %89, %76 ], [ %74, %64 ]
  %79 = tail call i32 @llvm.cttz.i32(i32 %78, i1 true)
  %80 = sub nuw nsw i32 32, %79
  %81 = lshr i32 %69, %80
  %82 = shl i32 %69, %79
  %83 = zext nneg i32 %81 to i64
  %84 = shl nuw nsw i64 %83, 32
  %85 = zext i32 %82 to i64
  %86 = add i64 %77, %85
  %87 = add i64 %86, %84
  %88 = add i32 %78, -1
  %89 = and i32 %88, %78
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %91, label %76
91:
  %92 = phi i64 [ %73, %64 ], [ %87, %76 ]
  %93 = lshr i64 %92, 32
  %94 = trunc nuw i64 %93 to i32
  %95 = add i32 %65, %94
  %96 = zext i32 %95 to i64
  %97 = shl nuw i64 %96, 32
  %98 = and i64 %92, 4294967295
  %99 = or disjoint i64 %97, %98
  ret i64 %99
}
define weak i64 @__ashldi3(i64 inreg %0, i32 inreg %1) {
  %3 = icmp sgt i32 %1, 31
  br i1 %3, label %4, label %10
4:
  %5 = trunc i64 %0 to i32
  %6 = add nsw i32 %1, -32
  %7 = shl i32 %5, %6
  %8 = zext i32 %7 to i64
  %9 = shl nuw i64 %8, 32
  br label %24
10:
  %11 = lshr i64 %0, 32
  %12 = trunc nuw i64 %11 to i32
  %13 = shl i32 %12, %1
  %14 = trunc i64 %0 to i32
  %15 = lshr i32 %14, 1
  %16 = sub i32 31, %1
  %17 = lshr i32 %15, %16
  %18 = or i32 %13, %17
  %19 = shl i32 %14, %1
  %20 = zext i32 %18 to i64
  %21 = shl nuw i64 %20, 32
  %22 = zext i32 %19 to i64
  %23 = or disjoint i64 %21, %22
  br label %24
24:
  %25 = phi i64 [ %9, %4 ], [ %23, %10 ]
  ret i64 %25
}
define weak i64 @__lshrdi3(i64 inreg %0, i32 inreg %1) {
  %3 = icmp sgt i32 %1, 31
  %4 = lshr i64 %0, 32
  %5 = trunc nuw i64 %4 to i32
  br i1 %3, label %6, label %10
6:
  %7 = add nsw i32 %1, -32
  %8 = lshr i32 %5, %7
  %9 = zext i32 %8 to i64
  br label %22
10:
  %11 = lshr i32 %5, %1
  %12 = trunc i64 %0 to i32
  %13 = lshr i32 %12, %1
  %14 = shl i32 %5, 1
  %15 = sub i32 31, %1
  %16 = shl i32 %14, %15
  %17 = or i32 %16, %13
  %18 = zext i32 %11 to i64
  %19 = shl nuw i64 %18, 32
  %20 = zext i32 %17 to i64
  %21 = or disjoint i64 %19, %20
  br label %22
22:
  %23 = phi i64 [ %9, %6 ], [ %21, %10 ]
  ret i64 %23
}
define weak i64 @__ashrdi3(i64 inreg %0, i32 inreg %1) {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = icmp sgt i32 %1, 31
  br i1 %5, label %6, label %10
6:
  %7 = add nsw i32 %1, -32
  %8 = ashr i32 %4, %7
  %9 = sext i32 %8 to i64
  br label %22
10:
  %11 = ashr i32 %4, %1
  %12 = trunc i64 %0 to i32
  %13 = lshr i32 %12, %1
  %14 = shl i32 %4, 1
  %15 = sub i32 31, %1
  %16 = shl i32 %14, %15
  %17 = or i32 %16, %13
  %18 = zext i32 %11 to i64
  %19 = shl nuw i64 %18, 32
  %20 = zext i32 %17 to i64
  %21 = or disjoint i64 %19, %20
  br label %22
22:
  %23 = phi i64 [ %9, %6 ], [ %21, %10 ]
  ret i64 %23
}
define weak i32 @__mulosi4(i32 inreg %0, i32 inreg %1, ptr inreg %2) {
  %4 = sext i32 %0 to i64
  %5 = sext i32 %1 to i64
  %6 = mul nsw i64 %5, %4
  %7 = trunc i64 %6 to i32
  %8 = sext i32 %7 to i64
  %9 = icmp ne i64 %6, %8
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %2, align 4
  ret i32 %7
}
define weak i64 @__mulodi4(i64 inreg %0, i64 inreg %1, ptr %2) {
  %4 = icmp eq i64 %0, 0
  br i1 %4, label %14, label %5
5:
  %6 = xor i64 %1, %0
  %7 = lshr i64 %6, 63
  %8 = add nuw i64 %7, 9223372036854775807
  %9 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %10 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %11 = tail call i64 @__udivdi3(i64 inreg %8, i64 inreg %10)
  %12 = icmp ugt i64 %9, %11
  %13 = zext i1 %12 to i32
  br label %14
14:
  %15 = phi i32 [ 0, %3 ], [ %13, %5 ]
  store i32 %15, ptr %2, align 4
  %16 = tail call i64 @__muldi3(i64 inreg %0, i64 inreg %1)
  ret i64 %16
}
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.abs.i32(i32, i1)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.abs.i64(i64, i1)
