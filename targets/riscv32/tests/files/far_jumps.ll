; A branch reaches 4 KiB and a `jal` 1 MiB. Past that, each takes a longer form.
; interpreter: refuses assembly
target triple = "riscv32"

; run: @past_a_branch(0) == 1
; run: @past_a_branch(3) == 4
define i32 @past_a_branch(i32 %turns) {
entry:
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void asm sideeffect ".fill 1100, 4, 0x13", ""()
  %next = add i32 %turn, 1
  %again = icmp ult i32 %turn, %turns
  br i1 %again, label %loop, label %out
out:
  ret i32 %next
}

; run: @past_a_jump(2) == 3
; riscv32: has t0
define i32 @past_a_jump(i32 %turns) {
entry:
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void asm sideeffect ".fill 135000, 4, 0x13", ""()
  call void asm sideeffect ".fill 135000, 4, 0x13", ""()
  %next = add i32 %turn, 1
  %again = icmp ult i32 %turn, %turns
  br i1 %again, label %loop, label %out
out:
  ret i32 %next
}
