// The three standard streams. Input is buffered. Output is not: a host call costs less than a copy,
// and nothing is lost when a program faults.
#include "libc.h"

// The buffer's first bytes are left free for `ungetc`.
enum { BUFFER_SIZE = 1024, PUSH_BACK = 8 };
PUBLIC u8 __outrigger_input[PUSH_BACK + BUFFER_SIZE];

PUBLIC FILE __outrigger_streams[3] = {
    {.descriptor = 0, .buffer = __outrigger_input, .next = __outrigger_input + PUSH_BACK},
    {.descriptor = 1},
    {.descriptor = 2},
};
PUBLIC FILE *stdin = standard_input;
PUBLIC FILE *stdout = standard_output;
PUBLIC FILE *stderr = standard_error;

// newlib's headers find the streams in the start of its `struct _reent`.
PUBLIC struct {
    int error;
    FILE *streams[3];
} __outrigger_reent = {0, {standard_input, standard_output, standard_error}};
PUBLIC void *_impure_ptr = &__outrigger_reent;
PUBLIC void *__getreent() { return _impure_ptr; }

PUBLIC bool __outrigger_write(FILE *stream, const void *data, size_t size) {
    for (int written; size; data += written, size -= written) {
        written = _write(stream->descriptor, data, size);
        if (written <= 0) return stream->flags |= FAILED, false;
    }
    return true;
}

INLINE int put_byte(u8 byte, FILE *stream) { return __outrigger_write(stream, &byte, 1) ? byte : EOF; }
INLINE bool put_text(const char *text, FILE *stream) { return __outrigger_write(stream, text, strlen(text)); }

PUBLIC int fputc(int c, FILE *stream) { return put_byte(c, stream); }
PUBLIC int putc(int c, FILE *stream) { return put_byte(c, stream); }
PUBLIC int putchar(int c) { return put_byte(c, standard_output); }
PUBLIC int fputs(const char *text, FILE *stream) { return put_text(text, stream) ? 1 : EOF; }
PUBLIC int puts(const char *text) {
    return put_text(text, standard_output) ? put_byte('\n', standard_output) : EOF;
}

PUBLIC size_t fwrite(const void *data, size_t size, size_t count, FILE *stream) {
    return size && __outrigger_write(stream, data, size * count) ? count : 0;
}

PUBLIC void perror(const char *prefix) {
    if (prefix && *prefix) fprintf(standard_error, "%s: ", prefix);
    fprintf(standard_error, "%s\n", strerror(errno));
}

// The next byte, which stays unread.
PUBLIC int __outrigger_peek(FILE *stream) {
    if (stream->unread) return *stream->next;
    if (stream->flags & AT_END) return EOF;
    int count = stream->buffer ? _read(stream->descriptor, stream->buffer + PUSH_BACK, BUFFER_SIZE) : -1;
    if (count <= 0) return stream->flags |= count ? FAILED : AT_END, EOF;
    stream->next = stream->buffer + PUSH_BACK;
    stream->unread = count;
    return *stream->next;
}

INLINE int get_byte(FILE *stream) {
    int c = __outrigger_peek(stream);
    if (c != EOF) skip_byte(stream);
    return c;
}

PUBLIC int fgetc(FILE *stream) { return get_byte(stream); }
PUBLIC int getc(FILE *stream) { return get_byte(stream); }
PUBLIC int getchar() { return get_byte(standard_input); }

PUBLIC int ungetc(int c, FILE *stream) {
    if (c == EOF || stream->next == stream->buffer) return EOF;
    stream->flags &= ~AT_END;
    stream->unread++;
    return *--stream->next = c;
}

PUBLIC char *fgets(char *line, int size, FILE *stream) {
    int length = 0, c = 0;
    while (length < size - 1 && c != '\n' && (c = get_byte(stream)) != EOF) line[length++] = c;
    if (size < 1 || (c == EOF && !length)) return nullptr;
    line[length] = 0;
    return line;
}

PUBLIC size_t fread(void *data, size_t size, size_t count, FILE *stream) {
    size_t wanted = size * count, done = 0;
    while (done < wanted && __outrigger_peek(stream) != EOF) {
        size_t part = min(wanted - done, stream->unread);
        memcpy(data + done, stream->next, part);
        stream->next += part, stream->unread -= part, done += part;
    }
    return done ? done / size : 0;
}

PUBLIC int feof(FILE *stream) { return !!(stream->flags & AT_END); }
PUBLIC int ferror(FILE *stream) { return !!(stream->flags & FAILED); }
PUBLIC void clearerr(FILE *stream) { stream->flags = 0; }
PUBLIC int fileno(FILE *stream) { return stream->descriptor; }

// Nothing waits in a buffer, and there are no other files.
PUBLIC int fflush(FILE *) { return 0; }
PUBLIC int fclose(FILE *) { return 0; }
PUBLIC int setvbuf(FILE *, char *, int, size_t) { return 0; }
PUBLIC void setbuf(FILE *, char *) {}
PUBLIC FILE *fopen(const char *, const char *) { return errno = ENOENT, nullptr; }
PUBLIC int remove(const char *) { return errno = ENOENT, -1; }
PUBLIC int fseek(FILE *, long, int) { return errno = ESPIPE, -1; }
PUBLIC long ftell(FILE *) { return errno = ESPIPE, -1; }
