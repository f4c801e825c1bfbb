#include "run/debugger.h"

#include "base/text.h"
#include "run/session.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A fault aborts, which gdb stops at. LeakSanitizer cannot work under a debugger. */
#define ADDRESS_OPTIONS "ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:handle_segv=0:print_legend=0:" FILL_OPTIONS
#define UNDEFINED_OPTIONS "UBSAN_OPTIONS=abort_on_error=1"

/* The file is sparse, and takes only the room of its cases. */
static const char *write_channel(const char *library, const struct value *inputs, size_t count, struct arena *arena,
                                 struct errors *errors) {
    const char *path = cache_scratch(".channel", arena, errors);
    int fd = path ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    void *channel = fd >= 0 && ftruncate(fd, CHANNEL_BYTES) == 0
                        ? mmap(NULL, CHANNEL_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
                        : MAP_FAILED;
    if (channel != MAP_FAILED) {
        /* If they are too many for one batch, the last runs alone. */
        string_list libraries = {&library, 1, 1};
        if (session_fill(channel, ROLE_RUN, &libraries, inputs, count) < count)
            session_fill(channel, ROLE_RUN, &libraries, inputs + count - 1, 1);
        ((struct channel *)channel)->memory_limit_bytes = INT64_MAX;
        munmap(channel, CHANNEL_BYTES);
    } else if (path) {
        errors_system(errors, "write", path);
    }
    if (fd >= 0)
        close(fd);
    return channel == MAP_FAILED ? NULL : path;
}

static void add_command(string_list *argv, const char *command, struct arena *arena) {
    VEC_PUSH(arena, argv, "-ex");
    VEC_PUSH(arena, argv, command);
}

static void add_breakpoint(string_list *argv, const struct toolchain *toolchain, const struct function *function,
                           struct arena *arena) {
    /* The worker has a main and a `link` of its own, so the name alone could stop in the wrong place. */
    const char *quote = strchr(function->file, '\'') ? "\"" : "'";
    add_command(argv,
                arena_printf(arena, "break -source %s%s%s -function %s", quote, function->file, quote,
                             unit_symbol_of(toolchain, function->name, arena)),
                arena);
}

static bool driver_calls(const struct binding *binding, const struct variant *variant,
                         const struct function *function) {
    VEC_EACH (caller, &variant->unit.outline->functions)
        if (text_equal(caller->file, binding->problem.driver) && function_mentions(caller, function->name))
            return true;
    return false;
}

/* With a driver, the user's functions are those of the variant that the driver calls. */
static void add_breakpoints(string_list *argv, const struct binding *binding, const struct variant *variant,
                            struct arena *arena) {
    if (!binding->problem.driver) {
        VEC_EACH (method, &variant->interface.methods)
            add_breakpoint(argv, binding->toolchain, method->function, arena);
        return;
    }
    VEC_EACH (function, &variant->unit.outline->functions)
        if (function->is_defined && text_equal(function->file, variant->path) &&
            driver_calls(binding, variant, function))
            add_breakpoint(argv, binding->toolchain, function, arena);
}

bool debugger_open(struct binding *binding, struct variant *variant, const case_list *cases,
                   const string_list *gdb_arguments, struct errors *errors) {
    struct arena *arena = &binding->arena;
    struct toolchain *toolchain = binding->toolchain;
    const char *gdb = process_find("gdb", arena);
    struct library library = {0};
    string_list argv = {0}, unused = {0};
    if (!gdb)
        return errors_add(errors, "cannot find gdb; install it (Debian: apt-get install gdb)");
    variant_build(toolchain, variant, BUILD_TO_DEBUG, &library);
    if (!binding_gather_errors(binding) || !toolchain_add_prelude(toolchain, BUILD_TO_DEBUG, &unused, arena, errors))
        return false;
    if (!library.path)
        return errors_add(errors, "%s does not compile for debugging:\n%s", variant->path, library.log);
    const char *channel = write_channel(library.path, cases_inputs(cases, arena), cases->count, arena, errors);
    if (!channel)
        return false;
    VEC_PUSH(arena, &argv, gdb);
    VEC_PUSH(arena, &argv, "-quiet");
    add_command(&argv, "tbreak before_the_case", arena);
    add_command(&argv, "run", arena);
    add_breakpoints(&argv, binding, variant, arena);
    add_command(&argv, "continue", arena);
    VEC_EACH (argument, gdb_arguments)
        VEC_PUSH(arena, &argv, *argument);
    const char *program[] = {"--args", toolchain->workers[toolchain->sanitize], channel, NULL};
    for (size_t i = 0; i < COUNT_OF(program); i++)
        VEC_PUSH(arena, &argv, program[i]);
    struct launch launch = {.argv = argv.items,
                            .stack_bytes = STACK_LIMIT_BYTES,
                            .environment =
                                process_environment((const char *[]){ADDRESS_OPTIONS, UNDEFINED_OPTIONS, NULL}, arena)};
    struct process_status status;
    return process_interact(launch, &status, errors);
}
