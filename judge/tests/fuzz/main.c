/* libFuzzer's entry point. $FUZZ_TARGET names the parser. */
#include "fuzz/targets.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_run(getenv("FUZZ_TARGET"), (const char *)bytes, size);
    return 0;
}
