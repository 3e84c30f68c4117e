#pragma once
#include <stddef.h>

int isalnum(int), isalpha(int), isdigit(int), islower(int), isprint(int), isspace(int);
int isupper(int), isxdigit(int), tolower(int), toupper(int);
