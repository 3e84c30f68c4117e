# The entry point. Linux leaves the count of arguments at the stack pointer, and their addresses after it.
	.text
	.weak	_start
	.type	_start,@function
_start:
	mv	a0, sp
	tail	__outrigger_start
	.size	_start, . - _start
