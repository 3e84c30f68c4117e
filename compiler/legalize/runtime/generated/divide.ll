; Generated from divide.c by `cargo ci runtime`.
define i128 @__udivti3(i128 %0, i128 %1) {
  %3 = icmp ult i128 %0, %1
  br i1 %3, label %66, label %4
4:
  %5 = tail call i128 @llvm.ctpop.i128(i128 %1)
  %6 = icmp samesign ult i128 %5, 2
  br i1 %6, label %7, label %12
7:
  %8 = icmp eq i128 %1, 0
  %9 = tail call i128 @llvm.cttz.i128(i128 %1, i1 true)
  %10 = lshr i128 %0, %9
  %11 = select i1 %8, i128 -1, i128 %10
  br label %66
12:
  %13 = icmp ult i128 %0, 18446744073709551616
  br i1 %13, label %14, label %19
14:
  %15 = trunc nuw i128 %0 to i64
  %16 = trunc i128 %1 to i64
  %17 = udiv i64 %15, %16
  %18 = zext i64 %17 to i128
  br label %66
19:
  %20 = tail call i128 @llvm.ctlz.i128(i128 %1, i1 false)
  %21 = trunc nuw nsw i128 %20 to i32
  %22 = tail call i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = sub nsw i32 %21, %23
  %25 = zext i32 %24 to i128
  %26 = shl i128 %1, %25
  %27 = icmp uge i128 %0, %26
  %28 = zext i1 %27 to i128
  %29 = select i1 %27, i128 %26, i128 0
  %30 = sub nuw i128 %0, %29
  %31 = and i32 %24, 1
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %40, label %33
33:
  %34 = shl i128 %30, 1
  %35 = lshr exact i128 %26, 1
  %36 = icmp ult i128 %30, %35
  %37 = add i128 %26, -1
  %38 = select i1 %36, i128 0, i128 %37
  %39 = sub i128 %34, %38
  br label %40
40:
  %41 = phi i128 [ %39, %33 ], [ %30, %19 ]
  %42 = ashr i32 %24, 1
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %60, label %44
44:
  %45 = lshr i128 %26, 1
  %46 = add i128 %26, -1
  br label %47
47:
  %48 = phi i32 [ %42, %44 ], [ %58, %47 ]
  %49 = phi i128 [ %41, %44 ], [ %57, %47 ]
  %50 = shl i128 %49, 1
  %51 = icmp ult i128 %49, %45
  %52 = select i1 %51, i128 0, i128 %46
  %53 = sub i128 %50, %52
  %54 = shl i128 %53, 1
  %55 = icmp ult i128 %53, %45
  %56 = select i1 %55, i128 0, i128 %46
  %57 = sub i128 %54, %56
  %58 = add i32 %48, -1
  %59 = icmp eq i32 %58, 0
  br i1 %59, label %60, label %47
60:
  %61 = phi i128 [ %41, %40 ], [ %57, %47 ]
  %62 = lshr i128 %61, %25
  %63 = xor i128 %62, %28
  %64 = shl i128 %63, %25
  %65 = xor i128 %64, %61
  br label %66
66:
  %67 = phi i128 [ %11, %7 ], [ %65, %60 ], [ %18, %14 ], [ 0, %2 ]
  ret i128 %67
}
define i128 @__umodti3(i128 %0, i128 %1) {
  %3 = icmp ult i128 %0, %1
  br i1 %3, label %60, label %4
4:
  %5 = tail call i128 @llvm.ctpop.i128(i128 %1)
  %6 = icmp samesign ult i128 %5, 2
  br i1 %6, label %7, label %10
7:
  %8 = add i128 %1, -1
  %9 = and i128 %8, %0
  br label %60
10:
  %11 = icmp ult i128 %0, 18446744073709551616
  br i1 %11, label %12, label %17
12:
  %13 = trunc nuw i128 %0 to i64
  %14 = trunc i128 %1 to i64
  %15 = urem i64 %13, %14
  %16 = zext i64 %15 to i128
  br label %60
17:
  %18 = tail call i128 @llvm.ctlz.i128(i128 %1, i1 false)
  %19 = trunc nuw nsw i128 %18 to i32
  %20 = tail call i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %21 = trunc nuw nsw i128 %20 to i32
  %22 = sub nsw i32 %19, %21
  %23 = zext i32 %22 to i128
  %24 = shl i128 %1, %23
  %25 = icmp ult i128 %0, %24
  %26 = select i1 %25, i128 0, i128 %24
  %27 = sub nuw i128 %0, %26
  %28 = and i32 %22, 1
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %37, label %30
30:
  %31 = shl i128 %27, 1
  %32 = lshr exact i128 %24, 1
  %33 = icmp ult i128 %27, %32
  %34 = add i128 %24, -1
  %35 = select i1 %33, i128 0, i128 %34
  %36 = sub i128 %31, %35
  br label %37
37:
  %38 = phi i128 [ %36, %30 ], [ %27, %17 ]
  %39 = ashr i32 %22, 1
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %57, label %41
41:
  %42 = lshr i128 %24, 1
  %43 = add i128 %24, -1
  br label %44
44:
  %45 = phi i32 [ %39, %41 ], [ %55, %44 ]
  %46 = phi i128 [ %38, %41 ], [ %54, %44 ]
  %47 = shl i128 %46, 1
  %48 = icmp ult i128 %46, %42
  %49 = select i1 %48, i128 0, i128 %43
  %50 = sub i128 %47, %49
  %51 = shl i128 %50, 1
  %52 = icmp ult i128 %50, %42
  %53 = select i1 %52, i128 0, i128 %43
  %54 = sub i128 %51, %53
  %55 = add i32 %45, -1
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %57, label %44
57:
  %58 = phi i128 [ %38, %37 ], [ %54, %44 ]
  %59 = lshr i128 %58, %23
  br label %60
60:
  %61 = phi i128 [ %9, %7 ], [ %59, %57 ], [ %16, %12 ], [ %0, %2 ]
  ret i128 %61
}
define i128 @__divti3(i128 %0, i128 %1) {
  %3 = tail call i128 @llvm.abs.i128(i128 %0, i1 false)
  %4 = tail call i128 @llvm.abs.i128(i128 %1, i1 false)
  %5 = icmp ult i128 %3, %4
  br i1 %5, label %68, label %6
6:
  %7 = tail call i128 @llvm.ctpop.i128(i128 %4)
  %8 = icmp samesign ult i128 %7, 2
  br i1 %8, label %9, label %14
9:
  %10 = icmp eq i128 %1, 0
  %11 = tail call i128 @llvm.cttz.i128(i128 %1, i1 true)
  %12 = lshr i128 %3, %11
  %13 = select i1 %10, i128 -1, i128 %12
  br label %68
14:
  %15 = icmp ult i128 %3, 18446744073709551616
  br i1 %15, label %16, label %21
16:
  %17 = trunc nuw i128 %3 to i64
  %18 = trunc i128 %4 to i64
  %19 = udiv i64 %17, %18
  %20 = zext i64 %19 to i128
  br label %68
21:
  %22 = tail call i128 @llvm.ctlz.i128(i128 %4, i1 false)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = tail call i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %25 = trunc nuw nsw i128 %24 to i32
  %26 = sub nsw i32 %23, %25
  %27 = zext i32 %26 to i128
  %28 = shl i128 %4, %27
  %29 = icmp uge i128 %3, %28
  %30 = zext i1 %29 to i128
  %31 = select i1 %29, i128 %28, i128 0
  %32 = sub nuw i128 %3, %31
  %33 = and i32 %26, 1
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %42, label %35
35:
  %36 = shl i128 %32, 1
  %37 = lshr exact i128 %28, 1
  %38 = icmp ult i128 %32, %37
  %39 = add i128 %28, -1
  %40 = select i1 %38, i128 0, i128 %39
  %41 = sub i128 %36, %40
  br label %42
42:
  %43 = phi i128 [ %41, %35 ], [ %32, %21 ]
  %44 = ashr i32 %26, 1
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %62, label %46
46:
  %47 = lshr i128 %28, 1
  %48 = add i128 %28, -1
  br label %49
49:
  %50 = phi i32 [ %44, %46 ], [ %60, %49 ]
  %51 = phi i128 [ %43, %46 ], [ %59, %49 ]
  %52 = shl i128 %51, 1
  %53 = icmp ult i128 %51, %47
  %54 = select i1 %53, i128 0, i128 %48
  %55 = sub i128 %52, %54
  %56 = shl i128 %55, 1
  %57 = icmp ult i128 %55, %47
  %58 = select i1 %57, i128 0, i128 %48
  %59 = sub i128 %56, %58
  %60 = add i32 %50, -1
  %61 = icmp eq i32 %60, 0
  br i1 %61, label %62, label %49
62:
  %63 = phi i128 [ %43, %42 ], [ %59, %49 ]
  %64 = lshr i128 %63, %27
  %65 = xor i128 %64, %30
  %66 = shl i128 %65, %27
  %67 = xor i128 %66, %63
  br label %68
68:
  %69 = phi i128 [ %13, %9 ], [ %67, %62 ], [ %20, %16 ], [ 0, %2 ]
  %70 = xor i128 %1, %0
  %71 = icmp slt i128 %70, 0
  %72 = sub i128 0, %69
  %73 = select i1 %71, i128 %72, i128 %69
  ret i128 %73
}
define i128 @__modti3(i128 %0, i128 %1) {
  %3 = tail call i128 @llvm.abs.i128(i128 %0, i1 false)
  %4 = tail call i128 @llvm.abs.i128(i128 %1, i1 false)
  %5 = icmp ult i128 %3, %4
  br i1 %5, label %62, label %6
6:
  %7 = tail call i128 @llvm.ctpop.i128(i128 %4)
  %8 = icmp samesign ult i128 %7, 2
  br i1 %8, label %9, label %12
9:
  %10 = add i128 %4, -1
  %11 = and i128 %10, %3
  br label %62
12:
  %13 = icmp ult i128 %3, 18446744073709551616
  br i1 %13, label %14, label %19
14:
  %15 = trunc nuw i128 %3 to i64
  %16 = trunc i128 %4 to i64
  %17 = urem i64 %15, %16
  %18 = zext i64 %17 to i128
  br label %62
19:
  %20 = tail call i128 @llvm.ctlz.i128(i128 %4, i1 false)
  %21 = trunc nuw nsw i128 %20 to i32
  %22 = tail call i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = sub nsw i32 %21, %23
  %25 = zext i32 %24 to i128
  %26 = shl i128 %4, %25
  %27 = icmp ult i128 %3, %26
  %28 = select i1 %27, i128 0, i128 %26
  %29 = sub nuw i128 %3, %28
  %30 = and i32 %24, 1
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %39, label %32
32:
  %33 = shl i128 %29, 1
  %34 = lshr exact i128 %26, 1
  %35 = icmp ult i128 %29, %34
  %36 = add i128 %26, -1
  %37 = select i1 %35, i128 0, i128 %36
  %38 = sub i128 %33, %37
  br label %39
39:
  %40 = phi i128 [ %38, %32 ], [ %29, %19 ]
  %41 = ashr i32 %24, 1
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %59, label %43
43:
  %44 = lshr i128 %26, 1
  %45 = add i128 %26, -1
  br label %46
46:
  %47 = phi i32 [ %41, %43 ], [ %57, %46 ]
  %48 = phi i128 [ %40, %43 ], [ %56, %46 ]
  %49 = shl i128 %48, 1
  %50 = icmp ult i128 %48, %44
  %51 = select i1 %50, i128 0, i128 %45
  %52 = sub i128 %49, %51
  %53 = shl i128 %52, 1
  %54 = icmp ult i128 %52, %44
  %55 = select i1 %54, i128 0, i128 %45
  %56 = sub i128 %53, %55
  %57 = add i32 %47, -1
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %59, label %46
59:
  %60 = phi i128 [ %40, %39 ], [ %56, %46 ]
  %61 = lshr i128 %60, %25
  br label %62
62:
  %63 = phi i128 [ %11, %9 ], [ %61, %59 ], [ %18, %14 ], [ %3, %2 ]
  %64 = icmp slt i128 %0, 0
  %65 = sub i128 0, %63
  %66 = select i1 %64, i128 %65, i128 %63
  ret i128 %66
}
declare i128 @llvm.cttz.i128(i128, i1)
declare i128 @llvm.ctlz.i128(i128, i1)
declare i128 @llvm.ctpop.i128(i128)
declare i128 @llvm.abs.i128(i128, i1)
