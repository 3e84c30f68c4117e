/* What a dynamic library defines to be a target of Outrigger. docs/plugins.md lists the operations and their keys.
 *
 * Only numbers and borrowed bytes cross this boundary. Each side frees what it allocated, and nothing may unwind
 * or longjmp across it. */

#ifndef OUTRIGGER_PLUGIN_H
#define OUTRIGGER_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#define OUTRIGGER_ABI_VERSION "1.0.0"

/* What an operation returns. */
#define OUTRIGGER_DONE 0
#define OUTRIGGER_FAILED 1   /* the reply's "error" says what is wrong with the input */
#define OUTRIGGER_UNKNOWN 2  /* the plugin has no such operation */
#define OUTRIGGER_PANICKED 3 /* the reply's "error" tells of a fault in the plugin itself */

/* The streams of a running program. */
#define OUTRIGGER_STDOUT 1
#define OUTRIGGER_STDERR 2

#ifdef _WIN32
#define OUTRIGGER_EXPORT __declspec(dllexport)
#else
#define OUTRIGGER_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* One operation's request, reply and streams. It lasts until the operation returns, and only the thread that was
 * called may use it. A later minor version may add members at the end. */
typedef struct outrigger_call outrigger_call;
struct outrigger_call {
  /* The request's value number `index` under `key`, or NULL if it has no such value. Its size goes to `*length`,
   * unless that is NULL. A zero byte follows it. */
  const char *(*get)(outrigger_call *call, const char *key, size_t index, size_t *length);

  /* Adds a copy of a value to the reply, after any others under `key`. */
  void (*put)(outrigger_call *call, const char *key, const void *value, size_t length);

  /* Reads the program's standard input. Returns the number of bytes, 0 at the end, or -1. */
  ptrdiff_t (*read)(outrigger_call *call, void *buffer, size_t capacity);

  /* Writes all of `bytes` to one of the program's streams, or flushes it if `length` is 0. Returns 0 or -1. */
  int32_t (*write)(outrigger_call *call, int32_t stream, const void *bytes, size_t length);
};

/* Returns OUTRIGGER_ABI_VERSION. Outrigger calls nothing else unless it accepts that version. */
OUTRIGGER_EXPORT const char *outrigger_plugin_abi_version(void);

/* Performs an operation. Any number of threads may call this at once. */
OUTRIGGER_EXPORT int32_t outrigger_plugin_perform(const char *operation, outrigger_call *call);

#ifdef __cplusplus
}
#endif

#endif
