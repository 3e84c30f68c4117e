// What `_start` goes on to, with the stack as Linux has filled it.
#include "start.h"

#include "machine.h"

int main(int, char **, char **);

struct first_stack {
    int count;
    char *arguments[];
};

PUBLIC void __outrigger_start(struct first_stack *stack) {
    // Untouched pages cost nothing, so the heap is all that Linux grants at once, up to a gibibyte.
    uintptr_t start = system_call(CALL_BRK, 0, 0, 0), limit = start;
    for (size_t size = 1 << 30; size && limit == start; size /= 2) limit = system_call(CALL_BRK, start + size, 0, 0);
    initialize(stack->count, stack->arguments, (char *)start, (char *)limit);
    exit(main(stack->count, stack->arguments, environ));
}
