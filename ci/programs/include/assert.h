#pragma once
#include <stddef.h>

#define assert(e) ((e) ? (void)0 : __builtin_abort())
