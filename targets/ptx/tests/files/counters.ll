; LLVM's portable counters read the chip's.

target triple = "nvptx64-nvidia-cuda"

; ptx: has %clock64
; ptx: has %globaltimer
define i64 @both() {
  %cycles = call i64 @llvm.readcyclecounter()
  %time = call i64 @llvm.readsteadycounter()
  %sum = add i64 %cycles, %time
  ret i64 %sum
}
