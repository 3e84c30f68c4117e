// Handlers that run when the program ends.
#include "libc.h"

// The first block is not from `malloc`, which a program may have replaced or exhausted.
enum { HANDLERS_PER_BLOCK = 64 };
PUBLIC struct handlers {
    struct handlers *older;
    int count;
    struct {
        void (*function)(void *);
        void *argument;
    } entries[HANDLERS_PER_BLOCK];
} __outrigger_first_handlers;
PUBLIC struct handlers *__outrigger_handlers;
PUBLIC void *__dso_handle;

static int add(void (*function)(void *), void *argument) {
    struct handlers *block = __outrigger_handlers;
    if (!block || block->count == HANDLERS_PER_BLOCK) {
        block = block ? malloc(sizeof *block) : &__outrigger_first_handlers;
        if (!block) return -1;
        block->older = __outrigger_handlers;
        block->count = 0;
        __outrigger_handlers = block;
    }
    block->entries[block->count].function = function;
    block->entries[block->count++].argument = argument;
    return 0;
}

static void call(void *function) { ((void (*)())function)(); }

PUBLIC int atexit(void (*function)()) { return add(call, function); }

PUBLIC IMPLICIT_CALL int __cxa_atexit(void (*function)(void *), void *argument, void *) {
    return add(function, argument);
}

PUBLIC void exit(int status) {
    // A handler may register more handlers.
    for (struct handlers *block; (block = __outrigger_handlers);) {
        if (block->count) {
            auto entry = &block->entries[--block->count];
            entry->function(entry->argument);
        } else {
            __outrigger_handlers = block->older;
        }
    }
    _exit(status);
}
