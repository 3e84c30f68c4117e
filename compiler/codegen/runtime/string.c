// The str* functions, in the C locale.
#include "libc.h"

PUBLIC size_t strlen(const char *text) {
    const char *end = text;
    while (*end) end++;
    return end - text;
}

PUBLIC size_t strnlen(const char *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length]) length++;
    return length;
}

INLINE char *copy(char *to, const char *from) {
    while ((*to = *from++)) to++;
    return to;
}

PUBLIC char *stpcpy(char *to, const char *from) { return copy(to, from); }
PUBLIC char *strcpy(char *to, const char *from) { return copy(to, from), to; }
PUBLIC char *strcat(char *to, const char *from) { return copy(to + strlen(to), from), to; }

PUBLIC char *stpncpy(char *to, const char *from, size_t size) {
    size_t length = strnlen(from, size);
    memcpy(to, from, length);
    return memset(to + length, 0, size - length);
}

PUBLIC char *strncpy(char *to, const char *from, size_t size) { return stpncpy(to, from, size), to; }

static char *copy_and_terminate(char *to, const char *from, size_t length) {
    to[length] = 0;
    return memcpy(to, from, length);
}

PUBLIC char *strncat(char *to, const char *from, size_t limit) {
    copy_and_terminate(to + strlen(to), from, strnlen(from, limit));
    return to;
}

PUBLIC size_t strlcpy(char *to, const char *from, size_t size) {
    size_t length = strlen(from);
    if (size) copy_and_terminate(to, from, min(length, size - 1));
    return length;
}

PUBLIC size_t strlcat(char *to, const char *from, size_t size) {
    size_t used = strnlen(to, size);
    return used + strlcpy(to + used, from, size - used);
}

PUBLIC char *strndup(const char *text, size_t limit) {
    size_t length = strnlen(text, limit);
    char *result = malloc(length + 1);
    return result ? copy_and_terminate(result, text, length) : nullptr;
}

PUBLIC char *strdup(const char *text) { return strndup(text, SIZE_MAX); }

PUBLIC int strcmp(const char *a, const char *b) {
    for (;;) {
        int left = (u8)*a++, right = (u8)*b++;
        if (left != right || !left) return left - right;
    }
}

PUBLIC int strncmp(const char *a, const char *b, size_t limit) {
    for (; limit; limit--) {
        int left = (u8)*a++, right = (u8)*b++;
        if (left != right || !left) return left - right;
    }
    return 0;
}

PUBLIC int strncasecmp(const char *a, const char *b, size_t limit) {
    for (; limit; limit--) {
        int left = to_lower((u8)*a++), right = to_lower((u8)*b++);
        if (left != right || !left) return left - right;
    }
    return 0;
}

PUBLIC int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, SIZE_MAX); }
PUBLIC int strcoll(const char *a, const char *b) { return strcmp(a, b); }
PUBLIC size_t strxfrm(char *to, const char *from, size_t size) { return strlcpy(to, from, size); }

INLINE char *find_or_end(const char *text, char c) {
    while (*text && *text != c) text++;
    return (char *)text;
}

PUBLIC char *strchrnul(const char *text, int c) { return find_or_end(text, c); }

PUBLIC char *strchr(const char *text, int c) {
    char *found = find_or_end(text, c);
    return *found == (char)c ? found : nullptr;
}

PUBLIC char *strrchr(const char *text, int c) {
    const char *found = nullptr;
    do {
        if (*text == (char)c) found = text;
    } while (*text++);
    return (char *)found;
}

PUBLIC char *index(const char *text, int c) { return strchr(text, c); }
PUBLIC char *rindex(const char *text, int c) { return strrchr(text, c); }

PUBLIC char *strstr(const char *text, const char *pattern) {
    for (;; text++) {
        size_t matched = 0;
        while (pattern[matched] && text[matched] == pattern[matched]) matched++;
        if (!pattern[matched]) return (char *)text;
        if (!text[matched]) return nullptr;
    }
}

PUBLIC size_t strspn(const char *text, const char *set) {
    const char *end = text;
    while (*find_or_end(set, *end)) end++;
    return end - text;
}

PUBLIC size_t strcspn(const char *text, const char *set) {
    const char *end = text;
    while (*end && !*find_or_end(set, *end)) end++;
    return end - text;
}

PUBLIC char *strpbrk(const char *text, const char *set) {
    text += strcspn(text, set);
    return *text ? (char *)text : nullptr;
}

PUBLIC char *strsep(char **rest, const char *separators) {
    char *token = *rest;
    if (token && (*rest = strpbrk(token, separators))) *(*rest)++ = 0;
    return token;
}

PUBLIC char *strtok_r(char *text, const char *separators, char **rest) {
    if (text) *rest = text;
    if (!*rest) return nullptr;
    *rest += strspn(*rest, separators);
    return **rest ? strsep(rest, separators) : nullptr;
}

PUBLIC char *__outrigger_untokenized;
PUBLIC char *strtok(char *text, const char *separators) {
    return strtok_r(text, separators, &__outrigger_untokenized);
}

PUBLIC char *strerror(int code) {
    switch (code) {
    case 0: return "Success";
    case ENOENT: return "No such file or directory";
    case EBADF: return "Bad file descriptor";
    case ENOMEM: return "Cannot allocate memory";
    case EINVAL: return "Invalid argument";
    case ESPIPE: return "Illegal seek";
    case EDOM: return "Numerical argument out of domain";
    case ERANGE: return "Numerical result out of range";
    case ENOSYS: return "Function not implemented";
    default: return "Unknown error";
    }
}
