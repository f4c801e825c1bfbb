#include "run/debugger.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"
#include "run/session.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A fault aborts, which gdb stops at. LeakSanitizer cannot work under a debugger. */
#define ADDRESS_OPTIONS "ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:handle_segv=0:print_legend=0:" FILL_OPTIONS
#define UNDEFINED_OPTIONS "UBSAN_OPTIONS=abort_on_error=1"

static void fill_channel(struct channel *channel, const char *library, const struct value *inputs, size_t count) {
    /* If they are too many for one batch, the last runs alone. */
    string_list libraries = {.items = &library, .count = 1};
    if (session_fill(channel, ROLE_RUN, &libraries, inputs, count) < count)
        session_fill(channel, ROLE_RUN, &libraries, &inputs[count - 1], 1);
    channel->memory_limit_bytes = INT64_MAX;
}

/* The file is sparse, and takes only the room of its cases. */
static const char *write_channel(const char *library, const struct value *inputs, size_t count, struct arena *arena,
                                 struct errors *errors) {
    const char *path = cache_scratch(".channel", arena, errors);
    if (!path)
        return NULL;

    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    void *channel = MAP_FAILED;
    if (fd >= 0 && ftruncate(fd, CHANNEL_BYTES) == 0)
        channel = mmap(NULL, CHANNEL_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);

    if (channel == MAP_FAILED) {
        errors_system(errors, "write", path);
        path = NULL;
    } else {
        fill_channel(channel, library, inputs, count);
        munmap(channel, CHANNEL_BYTES);
    }

    if (fd >= 0)
        close(fd);
    return path;
}

static const char *write_printers(struct arena *arena, struct errors *errors) {
    const char *text = embedded_text("gdb_printers.py");
    const char *path = cache_scratch(".py", arena, errors);
    return path && file_write(path, text, strlen(text), errors) ? path : NULL;
}

/* The files that a session of gdb needs. */
struct debug_files {
    const char *gdb, *printers, *channel;
};

static void add_command(string_list *argv, const char *command, struct arena *arena) {
    VEC_PUSH(arena, argv, "-ex");
    VEC_PUSH(arena, argv, command);
}

static void add_breakpoint(string_list *argv, const struct toolchain *toolchain, const struct function *function,
                           struct arena *arena) {
    /* The worker has a main and a `link` of its own, so the name alone could stop in the wrong place. */
    const char *quote = strchr(function->file, '\'') ? "\"" : "'";
    const char *symbol = unit_symbol_of(toolchain, function->name, arena);
    const char *command =
        arena_printf(arena, "break -source %s%s%s -function %s", quote, function->file, quote, symbol);
    add_command(argv, command, arena);
}

static bool is_called_from(const char *file, const struct outline *outline, const struct function *function) {
    VEC_EACH (caller, &outline->functions)
        if (text_equal(caller->file, file) && function_mentions(caller, function->name))
            return true;
    return false;
}

/* With a driver, the user's functions are those of the variant that the driver calls. */
static void add_breakpoints(string_list *argv, const struct toolchain *toolchain, const struct variant *variant,
                            struct arena *arena) {
    const char *driver = variant->unit.files.after;
    if (!driver) {
        VEC_EACH (method, &variant->interface.methods)
            add_breakpoint(argv, toolchain, method->function, arena);
        return;
    }

    const struct outline *outline = variant->unit.outline;
    VEC_EACH (function, &outline->functions) {
        bool is_in_variant = function->is_defined && text_equal(function->file, variant->path);
        if (is_in_variant && is_called_from(driver, outline, function))
            add_breakpoint(argv, toolchain, function, arena);
    }
}

static string_list gdb_command(struct debug_files files, const struct toolchain *toolchain,
                               const struct variant *variant, const string_list *gdb_arguments, struct arena *arena) {
    string_list argv = {0};
    VEC_PUSH(arena, &argv, files.gdb);
    VEC_PUSH(arena, &argv, "-quiet");
    VEC_PUSH(arena, &argv, "-x");
    VEC_PUSH(arena, &argv, files.printers);

    /* The breakpoints are set only once the last case is reached, so that the earlier ones run through. */
    add_command(&argv, "tbreak before_the_case", arena);
    add_command(&argv, "run", arena);
    add_breakpoints(&argv, toolchain, variant, arena);
    add_command(&argv, "continue", arena);
    VEC_EACH (argument, gdb_arguments)
        VEC_PUSH(arena, &argv, *argument);

    VEC_PUSH(arena, &argv, "--args");
    VEC_PUSH(arena, &argv, toolchain->workers[toolchain->sanitize]);
    VEC_PUSH(arena, &argv, files.channel);
    VEC_PUSH(arena, &argv, NULL);
    return argv;
}

bool debugger_open(struct binding *binding, struct variant *variant, const case_list *cases,
                   const string_list *gdb_arguments, struct errors *errors) {
    struct arena *arena = &binding->arena;
    struct toolchain *toolchain = binding->toolchain;
    const char *gdb = process_find("gdb", arena);
    if (!gdb)
        return errors_add(errors, "cannot find gdb; install it (Debian: apt-get install gdb)");

    struct library library = {0};
    variant_build(toolchain, variant, BUILD_TO_DEBUG, &library);
    if (!binding_gather_errors(binding))
        return false;

    /* unit_symbol_of is valid only after this. */
    string_list unused = {0};
    if (!toolchain_add_prelude(toolchain, BUILD_TO_DEBUG, &unused, arena, errors))
        return false;
    if (!library.path)
        return errors_add(errors, "%s does not compile for debugging:\n%s", variant->path, library.log);

    struct debug_files files = {.gdb = gdb, .printers = write_printers(arena, errors)};
    files.channel = write_channel(library.path, cases_inputs(cases, arena), cases->count, arena, errors);
    if (!files.printers || !files.channel)
        return false;

    const char *sanitizer_options[] = {ADDRESS_OPTIONS, UNDEFINED_OPTIONS, NULL};
    struct launch launch = {
        .argv = gdb_command(files, toolchain, variant, gdb_arguments, arena).items,
        .stack_bytes = STACK_LIMIT_BYTES,
        .environment = process_environment(sanitizer_options, arena),
    };
    struct process_status status;
    return process_interact(launch, &status, errors);
}
