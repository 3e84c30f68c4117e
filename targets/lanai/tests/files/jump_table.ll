; Right value: f(57) = 2.
; A switch with 100 or more cases becomes a jump table. By default llc-22 fills it with
; label differences, which its object writer turns into absolute addresses (see
; relative_pointer.ll), so the jump goes astray. -relocation-model=static avoids it.
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

define i32 @f(i32 inreg %x) noinline {
  switch i32 %x, label %other [
    i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d
    i32 4, label %a  i32 5, label %b  i32 6, label %c  i32 7, label %d
    i32 8, label %a  i32 9, label %b  i32 10, label %c  i32 11, label %d
    i32 12, label %a  i32 13, label %b  i32 14, label %c  i32 15, label %d
    i32 16, label %a  i32 17, label %b  i32 18, label %c  i32 19, label %d
    i32 20, label %a  i32 21, label %b  i32 22, label %c  i32 23, label %d
    i32 24, label %a  i32 25, label %b  i32 26, label %c  i32 27, label %d
    i32 28, label %a  i32 29, label %b  i32 30, label %c  i32 31, label %d
    i32 32, label %a  i32 33, label %b  i32 34, label %c  i32 35, label %d
    i32 36, label %a  i32 37, label %b  i32 38, label %c  i32 39, label %d
    i32 40, label %a  i32 41, label %b  i32 42, label %c  i32 43, label %d
    i32 44, label %a  i32 45, label %b  i32 46, label %c  i32 47, label %d
    i32 48, label %a  i32 49, label %b  i32 50, label %c  i32 51, label %d
    i32 52, label %a  i32 53, label %b  i32 54, label %c  i32 55, label %d
    i32 56, label %a  i32 57, label %b  i32 58, label %c  i32 59, label %d
    i32 60, label %a  i32 61, label %b  i32 62, label %c  i32 63, label %d
    i32 64, label %a  i32 65, label %b  i32 66, label %c  i32 67, label %d
    i32 68, label %a  i32 69, label %b  i32 70, label %c  i32 71, label %d
    i32 72, label %a  i32 73, label %b  i32 74, label %c  i32 75, label %d
    i32 76, label %a  i32 77, label %b  i32 78, label %c  i32 79, label %d
    i32 80, label %a  i32 81, label %b  i32 82, label %c  i32 83, label %d
    i32 84, label %a  i32 85, label %b  i32 86, label %c  i32 87, label %d
    i32 88, label %a  i32 89, label %b  i32 90, label %c  i32 91, label %d
    i32 92, label %a  i32 93, label %b  i32 94, label %c  i32 95, label %d
    i32 96, label %a  i32 97, label %b  i32 98, label %c  i32 99, label %d
  ]
a:
  ret i32 1
b:
  ret i32 2
c:
  ret i32 3
d:
  ret i32 4
other:
  ret i32 5
}

define i32 @main() {
  %got = call i32 @f(i32 inreg 57)
  %bad = icmp ne i32 %got, 2
  %status = zext i1 %bad to i32
  ret i32 %status
}
