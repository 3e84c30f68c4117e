; The least that a program can be.

define i32 @check() {
  ret i32 0
}
