; Each member of a result needs an output of its own.
target triple = "lanai"

define [2 x i32] @pair() {
  %pair = call [2 x i32] asm "mov 1, $0", "=r"() ; error: with one output can't give an aggregate
  ret [2 x i32] %pair
}
