#include "bind/variant.h"

#include "base/text.h"
#include "compile/adapter.h"

#include <string.h>

const char *variant_adapter(const struct variant *variant, struct arena *arena) {
    if (!variant->interface.methods.count)
        return "";
    return adapter_for_interface(&variant->interface, variant->unit.outline, arena);
}

bool variant_build(struct toolchain *toolchain, struct variant *variant, enum build_purpose purpose,
                   struct library *library) {
    const char *adapter = variant_adapter(variant, &variant->arena);
    return unit_build(toolchain, &variant->unit, adapter, purpose, library, &variant->arena, &variant->errors);
}

/* A syntax error there is its own. Any other may come of a variant that does not offer what the driver calls. */
static bool is_driver_at_fault(const char *driver, const char *log) {
    const char *error = strstr(log, "error: ");
    if (!driver || !error)
        return false;

    const char *line = error;
    while (line > log && line[-1] != '\n')
        line--;
    return text_starts_with(line, driver) && text_starts_with(error, "error: expected") &&
           !strstr(log, "at end of input");
}

bool variant_compile(struct toolchain *toolchain, struct variant *variant) {
    if (variant->failure || variant->library.path)
        return true;
    if (!variant_build(toolchain, variant, BUILD_TO_JUDGE, &variant->library))
        return false;
    if (variant->library.path)
        return true;

    const char *driver = variant->unit.files.after;
    if (is_driver_at_fault(driver, variant->library.log))
        return errors_add(&variant->errors, "%s does not compile:\n%s", driver, variant->library.log);
    variant->failure = variant->library.log;
    return true;
}
