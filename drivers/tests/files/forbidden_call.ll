; C's `__attribute__((error))` makes a call that is left an error.

declare void @never() "dontcall-error"="the size is wrong"

define void @caller() {
  call void @never() ; error: the size is wrong
  ret void
}
