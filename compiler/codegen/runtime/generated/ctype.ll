; Generated from ctype.c by `cargo ci runtime`.
@_ctype_ = weak constant <{ [129 x i8], [128 x i8] }> <{ [129 x i8] c"\00         (((((                  \88\10\10\10\10\10\10\10\10\10\10\10\10\10\10\10\04\04\04\04\04\04\04\04\04\04\10\10\10\10\10\10\10AAAAAA\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\10\10\10\10\10\10BBBBBB\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\10\10\10\10 ", [128 x i8] zeroinitializer }>, align 4
define weak ptr @__locale_ctype_ptr() {
  ret ptr @_ctype_
}
define weak i32 @isalpha(i32 inreg %0) {
  %2 = or i32 %0, 32
  %3 = add i32 %2, -97
  %4 = icmp ult i32 %3, 26
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @isupper(i32 inreg %0) {
  %2 = add i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @islower(i32 inreg %0) {
  %2 = add i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @isdigit(i32 inreg %0) {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @isxdigit(i32 inreg %0) {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add i32 %4, -97
  %6 = icmp ult i32 %5, 6
  %7 = or i1 %3, %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}
define weak i32 @isalnum(i32 inreg %0) {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add i32 %4, -97
  %6 = icmp ult i32 %5, 26
  %7 = or i1 %3, %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}
define weak i32 @isspace(i32 inreg %0) {
  %2 = icmp eq i32 %0, 32
  %3 = add i32 %0, -9
  %4 = icmp ult i32 %3, 5
  %5 = or i1 %2, %4
  %6 = zext i1 %5 to i32
  ret i32 %6
}
define weak i32 @isblank(i32 inreg %0) {
  %2 = icmp eq i32 %0, 32
  %3 = icmp eq i32 %0, 9
  %4 = or i1 %2, %3
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @isgraph(i32 inreg %0) {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @isprint(i32 inreg %0) {
  %2 = add i32 %0, -32
  %3 = icmp ult i32 %2, 95
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @ispunct(i32 inreg %0) {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  br i1 %3, label %4, label %12
4:
  %5 = add nsw i32 %0, -58
  %6 = icmp ult i32 %5, -10
  %7 = or i32 %0, 32
  %8 = add nsw i32 %7, -123
  %9 = icmp ult i32 %8, -26
  %10 = select i1 %6, i1 %9, i1 false
  %11 = zext i1 %10 to i32
  br label %12
12:
  %13 = phi i32 [ 0, %1 ], [ %11, %4 ]
  ret i32 %13
}
define weak i32 @iscntrl(i32 inreg %0) {
  %2 = icmp ult i32 %0, 32
  %3 = icmp eq i32 %0, 127
  %4 = or i1 %2, %3
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @isascii(i32 inreg %0) {
  %2 = icmp ult i32 %0, 128
  %3 = zext i1 %2 to i32
  ret i32 %3
}
define weak i32 @toascii(i32 inreg %0) {
  %2 = and i32 %0, 127
  ret i32 %2
}
define weak i32 @tolower(i32 inreg %0) {
  %2 = add i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = add nuw nsw i32 %0, 32
  %5 = select i1 %3, i32 %4, i32 %0
  ret i32 %5
}
define weak i32 @toupper(i32 inreg %0) {
  %2 = add i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = add nsw i32 %0, -32
  %5 = select i1 %3, i32 %4, i32 %0
  ret i32 %5
}
