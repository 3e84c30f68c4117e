; Generated from parse_integer.c by `cargo ci runtime`.
define weak i32 @strtol(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call fastcc i64 @parse(ptr inreg %0, ptr inreg %1, i32 inreg %2, i64 2147483647, i1 zeroext true)
  %5 = trunc i64 %4 to i32
  ret i32 %5
}
define internal fastcc i64 @parse(ptr inreg %0, ptr inreg %1, i32 inreg %2, i64 %3, i1 zeroext %4) unnamed_addr {
  %6 = icmp eq ptr %1, null
  br i1 %6, label %8, label %7
7:
  store ptr %0, ptr %1, align 4
  br label %8
8:
  %9 = icmp eq i32 %2, 1
  %10 = icmp ugt i32 %2, 36
  %11 = or i1 %10, %9
  br i1 %11, label %12, label %14
12:
  %13 = tail call ptr @__errno()
  store i32 22, ptr %13, align 4
  br label %122
14:
  %15 = phi ptr [ %18, %17 ], [ %0, %8 ]
  %16 = load i8, ptr %15, align 1
  switch i8 %16, label %19 [
    i8 32, label %17
    i8 13, label %17
    i8 12, label %17
    i8 11, label %17
    i8 10, label %17
    i8 9, label %17
  ]
17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i32 1
  br label %14
19:
  %20 = icmp eq i8 %16, 45
  %21 = icmp eq i8 %16, 43
  %22 = or i1 %20, %21
  %23 = zext i1 %22 to i32
  %24 = getelementptr inbounds nuw i8, ptr %15, i32 %23
  %25 = and i32 %2, 47
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %53
27:
  %28 = load i8, ptr %24, align 1
  %29 = icmp eq i8 %28, 48
  br i1 %29, label %30, label %49
30:
  %31 = getelementptr inbounds nuw i8, ptr %24, i32 1
  %32 = load i8, ptr %31, align 1
  %33 = sext i8 %32 to i32
  %34 = add nsw i32 %33, -65
  %35 = icmp ult i32 %34, 26
  %36 = add nsw i32 %33, 32
  %37 = select i1 %35, i32 %36, i32 %33
  %38 = icmp eq i32 %37, 120
  br i1 %38, label %39, label %49
39:
  %40 = getelementptr inbounds nuw i8, ptr %24, i32 2
  %41 = load i8, ptr %40, align 1
  %42 = sext i8 %41 to i32
  %43 = add nsw i32 %42, -48
  %44 = icmp ult i32 %43, 10
  br i1 %44, label %53, label %45
45:
  %46 = or i32 %42, 32
  %47 = add nsw i32 %46, -97
  %48 = icmp ult i32 %47, 6
  br i1 %48, label %53, label %49
49:
  %50 = phi i32 [ 8, %45 ], [ 8, %30 ], [ 10, %27 ]
  %51 = icmp eq i32 %2, 0
  %52 = select i1 %51, i32 %50, i32 %2
  br label %53
53:
  %54 = phi ptr [ %24, %49 ], [ %40, %45 ], [ %24, %19 ], [ %40, %39 ]
  %55 = phi i32 [ %52, %49 ], [ 16, %45 ], [ %2, %19 ], [ 16, %39 ]
  %56 = load i8, ptr %54, align 1
  %57 = sext i8 %56 to i32
  %58 = add nsw i32 %57, -48
  %59 = icmp ult i32 %58, 10
  br i1 %59, label %66, label %60
60:
  %61 = or i32 %57, 32
  %62 = add nsw i32 %61, -97
  %63 = icmp ult i32 %62, 26
  %64 = add nsw i32 %61, -87
  %65 = select i1 %63, i32 %64, i32 36
  br label %66
66:
  %67 = phi i32 [ %65, %60 ], [ %58, %53 ]
  %68 = icmp slt i32 %67, %55
  br i1 %68, label %69, label %122
69:
  %70 = zext nneg i32 %55 to i64
  br label %71
71:
  %72 = phi i8 [ %109, %105 ], [ %56, %69 ]
  %73 = phi ptr [ %108, %105 ], [ %54, %69 ]
  %74 = phi i1 [ %106, %105 ], [ false, %69 ]
  %75 = phi i64 [ %107, %105 ], [ 0, %69 ]
  %76 = sext i8 %72 to i32
  %77 = add nsw i32 %76, -48
  %78 = icmp ult i32 %77, 10
  br i1 %78, label %85, label %79
79:
  %80 = or i32 %76, 32
  %81 = add nsw i32 %80, -97
  %82 = icmp ult i32 %81, 26
  %83 = add nsw i32 %80, -87
  %84 = select i1 %82, i32 %83, i32 36
  br label %85
85:
  %86 = phi i32 [ %84, %79 ], [ %77, %71 ]
  %87 = icmp slt i32 %86, %55
  br i1 %87, label %89, label %88
88:
  br i1 %6, label %111, label %110
89:
  %90 = icmp ult i64 %75, 288230376151711744
  br i1 %90, label %101, label %91
91:
  %92 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %75, i64 %70)
  %93 = extractvalue { i64, i1 } %92, 1
  %94 = extractvalue { i64, i1 } %92, 0
  %95 = sext i32 %86 to i64
  %96 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %94, i64 %95)
  %97 = extractvalue { i64, i1 } %96, 1
  %98 = extractvalue { i64, i1 } %96, 0
  %99 = or i1 %93, %97
  %100 = or i1 %74, %99
  br label %105
101:
  %102 = mul nuw i64 %75, %70
  %103 = sext i32 %86 to i64
  %104 = add i64 %102, %103
  br label %105
105:
  %106 = phi i1 [ %100, %91 ], [ %74, %101 ]
  %107 = phi i64 [ %98, %91 ], [ %104, %101 ]
  %108 = getelementptr inbounds nuw i8, ptr %73, i32 1
  %109 = load i8, ptr %108, align 1
  br label %71
110:
  store ptr %73, ptr %1, align 4
  br label %111
111:
  %112 = and i1 %4, %20
  %113 = zext i1 %112 to i64
  %114 = add i64 %3, %113
  %115 = icmp ugt i64 %75, %114
  %116 = select i1 %74, i1 true, i1 %115
  br i1 %116, label %117, label %119
117:
  %118 = tail call ptr @__errno()
  store i32 34, ptr %118, align 4
  br label %122
119:
  %120 = sub i64 0, %75
  %121 = select i1 %20, i64 %120, i64 %75
  br label %122
122:
  %123 = phi i64 [ 0, %12 ], [ 0, %66 ], [ %114, %117 ], [ %121, %119 ]
  ret i64 %123
}
define weak i32 @strtoul(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call fastcc i64 @parse(ptr inreg %0, ptr inreg %1, i32 inreg %2, i64 4294967295, i1 zeroext false)
  %5 = trunc i64 %4 to i32
  ret i32 %5
}
define weak i64 @strtoll(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call fastcc i64 @parse(ptr inreg %0, ptr inreg %1, i32 inreg %2, i64 9223372036854775807, i1 zeroext true)
  ret i64 %4
}
define weak i64 @strtoull(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call fastcc i64 @parse(ptr inreg %0, ptr inreg %1, i32 inreg %2, i64 -1, i1 zeroext false)
  ret i64 %4
}
define weak i64 @strtoimax(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call fastcc i64 @parse(ptr inreg %0, ptr inreg %1, i32 inreg %2, i64 9223372036854775807, i1 zeroext true)
  ret i64 %4
}
define weak i64 @strtoumax(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call fastcc i64 @parse(ptr inreg %0, ptr inreg %1, i32 inreg %2, i64 -1, i1 zeroext false)
  ret i64 %4
}
define weak i32 @atoi(ptr inreg %0) {
  %2 = tail call i32 @strtol(ptr inreg %0, ptr inreg null, i32 inreg 10)
  ret i32 %2
}
define weak i32 @atol(ptr inreg %0) {
  %2 = tail call i32 @strtol(ptr inreg %0, ptr inreg null, i32 inreg 10)
  ret i32 %2
}
define weak i64 @atoll(ptr inreg %0) {
  %2 = tail call i64 @strtoll(ptr inreg %0, ptr inreg null, i32 inreg 10)
  ret i64 %2
}
declare ptr @__errno()
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
