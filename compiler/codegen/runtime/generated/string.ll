; Generated from string.c by `cargo ci runtime`.
@__outrigger_untokenized = weak global ptr null, align 4
@.str = private unnamed_addr constant [8 x i8] c"Success\00", align 4
@.str.1 = private unnamed_addr constant [26 x i8] c"No such file or directory\00", align 4
@.str.2 = private unnamed_addr constant [20 x i8] c"Bad file descriptor\00", align 4
@.str.3 = private unnamed_addr constant [23 x i8] c"Cannot allocate memory\00", align 4
@.str.4 = private unnamed_addr constant [17 x i8] c"Invalid argument\00", align 4
@.str.5 = private unnamed_addr constant [13 x i8] c"Illegal seek\00", align 4
@.str.6 = private unnamed_addr constant [33 x i8] c"Numerical argument out of domain\00", align 4
@.str.7 = private unnamed_addr constant [30 x i8] c"Numerical result out of range\00", align 4
@.str.8 = private unnamed_addr constant [25 x i8] c"Function not implemented\00", align 4
@.str.9 = private unnamed_addr constant [14 x i8] c"Unknown error\00", align 4
define weak i32 @strlen(ptr inreg %0) {
  br label %2
2:
  %3 = phi ptr [ %0, %1 ], [ %6, %2 ]
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 0
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 1
  br i1 %5, label %7, label %2
7:
  %8 = ptrtoint ptr %3 to i32
  %9 = ptrtoint ptr %0 to i32
  %10 = sub i32 %8, %9
  ret i32 %10
}
define weak i32 @strnlen(ptr inreg %0, i32 inreg %1) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %12, label %4
4:
  %5 = phi i32 [ %10, %9 ], [ 0, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 %5
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %12, label %9
9:
  %10 = add nuw i32 %5, 1
  %11 = icmp eq i32 %10, %1
  br i1 %11, label %12, label %4
12:
  %13 = phi i32 [ 0, %2 ], [ %1, %9 ], [ %5, %4 ]
  ret i32 %13
}
define weak ptr @stpcpy(ptr inreg %0, ptr inreg %1) {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5
5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %9 = getelementptr inbounds nuw i8, ptr %7, i32 1
  %10 = load i8, ptr %8, align 1
  store i8 %10, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5
12:
  %13 = phi ptr [ %0, %2 ], [ %9, %5 ]
  ret ptr %13
}
define weak ptr @strcpy(ptr inreg %0, ptr inreg %1) {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5
5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %9 = getelementptr inbounds nuw i8, ptr %7, i32 1
  %10 = load i8, ptr %8, align 1
  store i8 %10, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5
12:
  ret ptr %0
}
define weak ptr @strcat(ptr inreg %0, ptr inreg %1) {
  %3 = tail call i32 @strlen(ptr inreg %0)
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %3
  %5 = load i8, ptr %1, align 1
  store i8 %5, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %14, label %7
7:
  %8 = phi ptr [ %10, %7 ], [ %1, %2 ]
  %9 = phi ptr [ %11, %7 ], [ %4, %2 ]
  %10 = getelementptr inbounds nuw i8, ptr %8, i32 1
  %11 = getelementptr inbounds nuw i8, ptr %9, i32 1
  %12 = load i8, ptr %10, align 1
  store i8 %12, ptr %11, align 1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %14, label %7
14:
  ret ptr %0
}
define weak ptr @stpncpy(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call i32 @strnlen(ptr inreg %1, i32 inreg %2)
  %5 = tail call ptr @memcpy(ptr inreg %0, ptr inreg %1, i32 inreg %4)
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 %4
  %7 = sub i32 %2, %4
  %8 = tail call ptr @memset(ptr inreg %6, i32 inreg 0, i32 inreg %7)
  ret ptr %8
}
declare ptr @memcpy(ptr inreg, ptr inreg, i32 inreg)
declare ptr @memset(ptr inreg, i32 inreg, i32 inreg)
define weak ptr @strncpy(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call ptr @stpncpy(ptr inreg %0, ptr inreg %1, i32 inreg %2)
  ret ptr %0
}
define weak ptr @strncat(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call i32 @strlen(ptr inreg %0)
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 %4
  %6 = tail call i32 @strnlen(ptr inreg %1, i32 inreg %2)
  %7 = tail call fastcc ptr @copy_and_terminate(ptr inreg %5, ptr inreg %1, i32 inreg %6)
  ret ptr %0
}
define internal fastcc ptr @copy_and_terminate(ptr inreg %0, ptr inreg %1, i32 inreg %2) unnamed_addr {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  store i8 0, ptr %4, align 1
  %5 = tail call ptr @memcpy(ptr inreg %0, ptr inreg %1, i32 inreg %2)
  ret ptr %5
}
define weak i32 @strlcpy(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call i32 @strlen(ptr inreg %1)
  %5 = icmp eq i32 %2, 0
  br i1 %5, label %10, label %6
6:
  %7 = add i32 %2, -1
  %8 = tail call i32 @llvm.umin.i32(i32 %4, i32 %7)
  %9 = tail call fastcc ptr @copy_and_terminate(ptr inreg %0, ptr inreg %1, i32 inreg %8)
  br label %10
10:
  ret i32 %4
}
declare i32 @llvm.umin.i32(i32, i32)
define weak i32 @strlcat(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call i32 @strnlen(ptr inreg %0, i32 inreg %2)
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 %4
  %6 = sub i32 %2, %4
  %7 = tail call i32 @strlcpy(ptr inreg %5, ptr inreg %1, i32 inreg %6)
  %8 = add i32 %7, %4
  ret i32 %8
}
define weak ptr @strndup(ptr inreg %0, i32 inreg %1) {
  %3 = tail call i32 @strnlen(ptr inreg %0, i32 inreg %1)
  %4 = add i32 %3, 1
  %5 = tail call ptr @malloc(i32 inreg %4)
  %6 = icmp eq ptr %5, null
  br i1 %6, label %9, label %7
7:
  %8 = tail call fastcc ptr @copy_and_terminate(ptr inreg %5, ptr inreg %0, i32 inreg %3)
  br label %9
9:
  %10 = phi ptr [ %8, %7 ], [ null, %2 ]
  ret ptr %10
}
declare ptr @malloc(i32 inreg)
define weak ptr @strdup(ptr inreg %0) {
  %2 = tail call ptr @strndup(ptr inreg %0, i32 inreg -1)
  ret ptr %2
}
define weak i32 @strcmp(ptr inreg %0, ptr inreg %1) {
  br label %3
3:
  %4 = phi ptr [ %1, %2 ], [ %8, %3 ]
  %5 = phi ptr [ %0, %2 ], [ %6, %3 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 1
  %7 = load i8, ptr %5, align 1
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 1
  %9 = load i8, ptr %4, align 1
  %10 = icmp eq i8 %7, %9
  %11 = icmp ne i8 %7, 0
  %12 = and i1 %11, %10
  br i1 %12, label %3, label %13
13:
  %14 = zext i8 %7 to i32
  %15 = zext i8 %9 to i32
  %16 = sub nsw i32 %14, %15
  ret i32 %16
}
define weak i32 @strncmp(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %23, label %5
5:
  %6 = phi ptr [ %16, %14 ], [ %0, %3 ]
  %7 = phi i32 [ %17, %14 ], [ %2, %3 ]
  %8 = phi ptr [ %15, %14 ], [ %1, %3 ]
  %9 = load i8, ptr %6, align 1
  %10 = load i8, ptr %8, align 1
  %11 = icmp eq i8 %9, %10
  %12 = icmp ne i8 %9, 0
  %13 = and i1 %12, %11
  br i1 %13, label %14, label %19
14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i32 1
  %16 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %17 = add i32 %7, -1
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %23, label %5
19:
  %20 = zext i8 %9 to i32
  %21 = zext i8 %10 to i32
  %22 = sub nsw i32 %20, %21
  br label %23
23:
  %24 = phi i32 [ %22, %19 ], [ 0, %3 ], [ 0, %14 ]
  ret i32 %24
}
define weak i32 @strncasecmp(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %31, label %5
5:
  %6 = phi ptr [ %26, %24 ], [ %0, %3 ]
  %7 = phi i32 [ %27, %24 ], [ %2, %3 ]
  %8 = phi ptr [ %25, %24 ], [ %1, %3 ]
  %9 = load i8, ptr %6, align 1
  %10 = zext i8 %9 to i32
  %11 = add i8 %9, -65
  %12 = icmp ult i8 %11, 26
  %13 = add nuw nsw i32 %10, 32
  %14 = select i1 %12, i32 %13, i32 %10
  %15 = load i8, ptr %8, align 1
  %16 = zext i8 %15 to i32
  %17 = add i8 %15, -65
  %18 = icmp ult i8 %17, 26
  %19 = add nuw nsw i32 %16, 32
  %20 = select i1 %18, i32 %19, i32 %16
  %21 = icmp eq i32 %14, %20
  %22 = icmp ne i32 %14, 0
  %23 = and i1 %22, %21
  br i1 %23, label %24, label %29
24:
  %25 = getelementptr inbounds nuw i8, ptr %8, i32 1
  %26 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %27 = add i32 %7, -1
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %31, label %5
29:
  %30 = sub nsw i32 %14, %20
  br label %31
31:
  %32 = phi i32 [ %30, %29 ], [ 0, %3 ], [ 0, %24 ]
  ret i32 %32
}
define weak i32 @strcasecmp(ptr inreg %0, ptr inreg %1) {
  %3 = tail call i32 @strncasecmp(ptr inreg %0, ptr inreg %1, i32 inreg -1)
  ret i32 %3
}
define weak i32 @strcoll(ptr inreg %0, ptr inreg %1) {
  %3 = tail call i32 @strcmp(ptr inreg %0, ptr inreg %1)
  ret i32 %3
}
define weak i32 @strxfrm(ptr inreg %0, ptr inreg %1, i32 inreg %2) {
  %4 = tail call i32 @strlcpy(ptr inreg %0, ptr inreg %1, i32 inreg %2)
  ret i32 %4
}
define weak ptr @strchrnul(ptr inreg %0, i32 inreg %1) {
  %3 = trunc i32 %1 to i8
  br label %4
4:
  %5 = phi ptr [ %0, %2 ], [ %10, %4 ]
  %6 = load i8, ptr %5, align 1
  %7 = icmp eq i8 %6, 0
  %8 = icmp eq i8 %6, %3
  %9 = or i1 %7, %8
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 1
  br i1 %9, label %11, label %4
11:
  ret ptr %5
}
define weak ptr @strchr(ptr inreg %0, i32 inreg %1) {
  %3 = trunc i32 %1 to i8
  br label %4
4:
  %5 = phi ptr [ %0, %2 ], [ %10, %4 ]
  %6 = load i8, ptr %5, align 1
  %7 = icmp eq i8 %6, 0
  %8 = icmp eq i8 %6, %3
  %9 = or i1 %7, %8
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 1
  br i1 %9, label %11, label %4
11:
  %12 = sext i8 %6 to i32
  %13 = shl i32 %1, 24
  %14 = ashr exact i32 %13, 24
  %15 = icmp eq i32 %14, %12
  %16 = select i1 %15, ptr %5, ptr null
  ret ptr %16
}
define weak ptr @strrchr(ptr inreg %0, i32 inreg %1) {
  %3 = shl i32 %1, 24
  %4 = ashr exact i32 %3, 24
  br label %5
5:
  %6 = phi ptr [ %0, %2 ], [ %12, %5 ]
  %7 = phi ptr [ null, %2 ], [ %11, %5 ]
  %8 = load i8, ptr %6, align 1
  %9 = sext i8 %8 to i32
  %10 = icmp eq i32 %4, %9
  %11 = select i1 %10, ptr %6, ptr %7
  %12 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %13 = icmp eq i8 %8, 0
  br i1 %13, label %14, label %5
14:
  ret ptr %11
}
define weak ptr @index(ptr inreg %0, i32 inreg %1) {
  %3 = tail call ptr @strchr(ptr inreg %0, i32 inreg %1)
  ret ptr %3
}
define weak ptr @rindex(ptr inreg %0, i32 inreg %1) {
  %3 = tail call ptr @strrchr(ptr inreg %0, i32 inreg %1)
  ret ptr %3
}
define weak ptr @strstr(ptr inreg %0, ptr inreg %1) {
  %3 = load i8, ptr %1, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %22, label %5
5:
  %6 = phi ptr [ %21, %20 ], [ %0, %2 ]
  br label %7
7:
  %8 = phi i8 [ %3, %5 ], [ %16, %13 ]
  %9 = phi i32 [ 0, %5 ], [ %14, %13 ]
  %10 = getelementptr inbounds nuw i8, ptr %6, i32 %9
  %11 = load i8, ptr %10, align 1
  %12 = icmp eq i8 %11, %8
  br i1 %12, label %13, label %18
13:
  %14 = add i32 %9, 1
  %15 = getelementptr inbounds nuw i8, ptr %1, i32 %14
  %16 = load i8, ptr %15, align 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %22, label %7
18:
  %19 = icmp eq i8 %11, 0
  br i1 %19, label %22, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %6, i32 1
  br label %5
22:
  %23 = phi ptr [ %0, %2 ], [ %6, %13 ], [ null, %18 ]
  ret ptr %23
}
define weak i32 @strspn(ptr inreg %0, ptr inreg %1) {
  br label %3
3:
  %4 = phi ptr [ %0, %2 ], [ %14, %13 ]
  %5 = load i8, ptr %4, align 1
  br label %6
6:
  %7 = phi ptr [ %1, %3 ], [ %12, %6 ]
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, 0
  %10 = icmp eq i8 %8, %5
  %11 = or i1 %9, %10
  %12 = getelementptr inbounds nuw i8, ptr %7, i32 1
  br i1 %11, label %13, label %6
13:
  %14 = getelementptr inbounds nuw i8, ptr %4, i32 1
  br i1 %9, label %15, label %3
15:
  %16 = ptrtoint ptr %4 to i32
  %17 = ptrtoint ptr %0 to i32
  %18 = sub i32 %16, %17
  ret i32 %18
}
define weak i32 @strcspn(ptr inreg %0, ptr inreg %1) {
  %3 = load i8, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %20, label %5
5:
  %6 = phi i8 [ %18, %16 ], [ %3, %2 ]
  %7 = phi ptr [ %17, %16 ], [ %0, %2 ]
  br label %8
8:
  %9 = phi ptr [ %14, %8 ], [ %1, %5 ]
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  %12 = icmp eq i8 %10, %6
  %13 = or i1 %11, %12
  %14 = getelementptr inbounds nuw i8, ptr %9, i32 1
  br i1 %13, label %15, label %8
15:
  br i1 %11, label %16, label %20
16:
  %17 = getelementptr inbounds nuw i8, ptr %7, i32 1
  %18 = load i8, ptr %17, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %20, label %5
20:
  %21 = phi ptr [ %0, %2 ], [ %17, %16 ], [ %7, %15 ]
  %22 = ptrtoint ptr %21 to i32
  %23 = ptrtoint ptr %0 to i32
  %24 = sub i32 %22, %23
  ret i32 %24
}
define weak ptr @strpbrk(ptr inreg %0, ptr inreg %1) {
  %3 = tail call i32 @strcspn(ptr inreg %0, ptr inreg %1)
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %3
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = select i1 %6, ptr null, ptr %4
  ret ptr %7
}
define weak ptr @strsep(ptr inreg %0, ptr inreg %1) {
  %3 = load ptr, ptr %0, align 4
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5
5:
  %6 = tail call ptr @strpbrk(ptr inreg %3, ptr inreg %1)
  store ptr %6, ptr %0, align 4
  %7 = icmp eq ptr %6, null
  br i1 %7, label %10, label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i32 1
  store ptr %9, ptr %0, align 4
  store i8 0, ptr %6, align 1
  br label %10
10:
  ret ptr %3
}
define weak ptr @strtok_r(ptr inreg %0, ptr inreg %1, ptr inreg %2) {
  %4 = icmp eq ptr %0, null
  br i1 %4, label %6, label %5
5:
  store ptr %0, ptr %2, align 4
  br label %9
6:
  %7 = load ptr, ptr %2, align 4
  %8 = icmp eq ptr %7, null
  br i1 %8, label %18, label %9
9:
  %10 = phi ptr [ %0, %5 ], [ %7, %6 ]
  %11 = tail call i32 @strspn(ptr inreg %10, ptr inreg %1)
  %12 = load ptr, ptr %2, align 4
  %13 = getelementptr inbounds nuw i8, ptr %12, i32 %11
  store ptr %13, ptr %2, align 4
  %14 = load i8, ptr %13, align 1
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %18, label %16
16:
  %17 = tail call ptr @strsep(ptr inreg %2, ptr inreg %1)
  br label %18
18:
  %19 = phi ptr [ null, %6 ], [ %17, %16 ], [ null, %9 ]
  ret ptr %19
}
define weak ptr @strtok(ptr inreg %0, ptr inreg %1) {
  %3 = tail call ptr @strtok_r(ptr inreg %0, ptr inreg %1, ptr inreg @__outrigger_untokenized)
  ret ptr %3
}
define weak ptr @strerror(i32 inreg %0) {
  switch i32 %0, label %10 [
    i32 0, label %11
    i32 2, label %2
    i32 9, label %3
    i32 12, label %4
    i32 22, label %5
    i32 29, label %6
    i32 33, label %7
    i32 34, label %8
    i32 88, label %9
  ]
2:
  br label %11
3:
  br label %11
4:
  br label %11
5:
  br label %11
6:
  br label %11
7:
  br label %11
8:
  br label %11
9:
  br label %11
10:
  br label %11
11:
  %12 = phi ptr [ @.str.9, %10 ], [ @.str.8, %9 ], [ @.str.1, %2 ], [ @.str.2, %3 ], [ @.str.3, %4 ], [ @.str.4, %5 ], [ @.str.5, %6 ], [ @.str.6, %7 ], [ @.str.7, %8 ], [ @.str, %1 ]
  ret ptr %12
}
