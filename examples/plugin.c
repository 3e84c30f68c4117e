/* A target in C. Its objects are the bitcode that it is given, and running one copies the input to the output.
 *
 *   cc -shared -fPIC -I registry/include examples/plugin.c -o librelay.so
 *   outrigger --load-target librelay.so compile examples/answer.ll --target relay -o answer.o
 */

#include <string.h>

#include "outrigger_plugin.h"

static void put_text(outrigger_call *call, const char *key, const char *text) {
  call->put(call, key, text, strlen(text));
}

static int32_t fail(outrigger_call *call, const char *message) {
  put_text(call, "error", message);
  return OUTRIGGER_FAILED;
}

static int32_t describe(outrigger_call *call) {
  put_text(call, "name", "relay");
  put_text(call, "version", "1.0.0");
  put_text(call, "description", "Hands on the bitcode");
  put_text(call, "architecture", "relay");
  put_text(call, "triple", "relay-unknown-none");
  put_text(call, "capability", "run");
  return OUTRIGGER_DONE;
}

static int32_t data_layout(outrigger_call *call) {
  put_text(call, "output", "e-i64:64");
  return OUTRIGGER_DONE;
}

static int32_t compile(outrigger_call *call) {
  size_t length;
  const char *module = call->get(call, "module", 0, &length);
  if (strcmp(call->get(call, "emit", 0, NULL), "object") != 0)
    return fail(call, "relay has no assembly");
  call->put(call, "output", module, length);
  return OUTRIGGER_DONE;
}

static int32_t run(outrigger_call *call) {
  char buffer[256];
  ptrdiff_t count;
  /* Asking for an option says that it is heeded, and relay takes no steps. */
  call->get(call, "max-steps", 0, NULL);
  while ((count = call->read(call, buffer, sizeof buffer)) != 0)
    if (count < 0 || call->write(call, OUTRIGGER_STDOUT, buffer, (size_t)count) != 0)
      return fail(call, "can't copy the input");
  put_text(call, "status", "0");
  return OUTRIGGER_DONE;
}

const char *outrigger_plugin_abi_version(void) { return OUTRIGGER_ABI_VERSION; }

int32_t outrigger_plugin_perform(const char *operation, outrigger_call *call) {
  if (strcmp(operation, "describe") == 0)
    return describe(call);
  if (strcmp(operation, "data-layout") == 0)
    return data_layout(call);
  if (strcmp(operation, "compile") == 0)
    return compile(call);
  if (strcmp(operation, "run") == 0)
    return run(call);
  return OUTRIGGER_UNKNOWN;
}
