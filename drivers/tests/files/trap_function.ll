; A trap that should call a function is not silently a plain one.

define void @stop() {
  call void @llvm.trap() "trap-func-name"="handler" ; error: -ftrap-function
  unreachable
}
