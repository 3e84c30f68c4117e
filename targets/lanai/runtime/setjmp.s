! setjmp and longjmp. Only sp and fp survive a call, so a jmp_buf holds them and the return address.
	.text
	.weak	setjmp
	.weak	_setjmp
	.weak	longjmp
	.weak	_longjmp

	.type	setjmp,@function
setjmp:
_setjmp:
	ld	0[%sp], %r3
	add	%sp, 4, %sp
	st	%r3, 0[%r6]
	st	%sp, 4[%r6]
	st	%fp, 8[%r6]
	add	%r3, 0, %pc
	add	%r0, 0, %rv
	.size	setjmp, 28

	.type	longjmp,@function
longjmp:
_longjmp:
	sub.f	%r7, 0, %rv
	seq	%r3
	or	%rv, %r3, %rv
	ld	0[%r6], %pc
	ld	4[%r6], %sp
	ld	8[%r6], %fp
	.size	longjmp, 24
