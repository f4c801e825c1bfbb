#include "compile/compiler.h"

#include "base/file.h"
#include "base/text.h"
#include "compile/embedded.h"
#include "process/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COMPILE_LIMIT_MS = 30000 };
/* Stops a solution that includes /dev/zero, or declares a vast initialized table, from filling the machine. */
#define COMPILER_ADDRESS_BYTES (4096 * MEBIBYTE)
#define COMPILER_FILE_BYTES (2048 * MEBIBYTE)

void flags_add(string_list *flags, const char *words, struct arena *arena) {
    while (*(words += strspn(words, " \t"))) {
        size_t length = strcspn(words, " \t");
        VEC_PUSH(arena, flags, arena_text(arena, words, length));
        words += length;
    }
}

static void append(string_list *list, const string_list *more, struct arena *arena) {
    VEC_EACH (item, more)
        VEC_PUSH(arena, list, *item);
}

/* PWD keeps the workspace's place out of the debug information, so that products serve any workspace. */
static bool launch(string_list argv, const char *scratch, struct buf *output, struct process_status *status,
                   struct arena *arena, struct errors *errors) {
    const char *settings[] = {"LC_ALL=C", "PWD=/proc/self/cwd",
                              scratch ? arena_printf(arena, "TMPDIR=%s", scratch) : NULL, NULL};
    VEC_PUSH(arena, &argv, NULL);
    struct launch how = {.argv = argv.items,
                         .environment = process_environment(settings, arena),
                         .address_bytes = COMPILER_ADDRESS_BYTES,
                         .file_bytes = COMPILER_FILE_BYTES};
    return process_capture(how, COMPILE_LIMIT_MS, output, status, errors);
}

static bool resolve_command(struct compiler *compiler, struct arena *arena, struct errors *errors) {
    static const char *const usual[] = {"gcc", "cc", "clang"};
    const char *chosen = getenv("CC");
    if (chosen && !chosen[strspn(chosen, " \t")])
        chosen = NULL;
    for (size_t i = 0; !chosen && i < COUNT_OF(usual); i++)
        chosen = process_find(usual[i], arena) ? usual[i] : NULL;
    compiler->name = chosen ? chosen : usual[0];
    if (process_find(compiler->name, arena))
        VEC_PUSH(arena, &compiler->command, compiler->name);
    else
        flags_add(&compiler->command, compiler->name, arena);
    const char *path = process_find(compiler->command.items[0], arena);
    if (!path) {
        errors_add(errors, "no C compiler: cannot find %s", compiler->name);
        return errors_remedy(errors, "install gcc or clang (Debian: apt-get install gcc libc6-dev), or set CC to one");
    }
    /* Its own name stays, since a compiler behaves by the name that it is called by. */
    compiler->command.items[0] = path_join(arena, path_absolute(arena, path_folder(arena, path)), path_name(path));
    return true;
}

static const char *ask_version(const struct compiler *compiler, struct arena *arena, struct errors *errors) {
    string_list argv = {0};
    struct buf output = {0};
    struct process_status status;
    append(&argv, &compiler->command, arena);
    VEC_PUSH(arena, &argv, "--version");
    bool ran = launch(argv, NULL, &output, &status, arena, errors);
    const char *version = buf_finish(&output, arena);
    if (ran && status.state == PROCESS_EXITED && status.code == 0 && *version)
        return version;
    if (ran) {
        errors_add(errors, "%s does not answer --version as a C compiler would", compiler->name);
        errors_remedy(errors, "set CC to gcc or clang");
    }
    return NULL;
}

/* A wrapper, such as a script or ccache, may stay the same while the compiler behind it changes. */
static bool is_the_compiler_itself(const struct compiler *compiler, const char *path, const struct stat *status) {
    enum { SCRIPT_MAX_BYTES = 65536 };
    return compiler->command.count == 1 && status->st_size > SCRIPT_MAX_BYTES &&
           (strstr(path_name(path), "gcc") || strstr(path_name(path), "clang"));
}

static const char *remembered_version(const struct compiler *compiler, const struct buf *key, struct arena *arena,
                                      struct errors *errors) {
    struct cache_entry entry;
    if (cache_find(key, &entry, arena))
        return entry.log;
    entry = (struct cache_entry){.log = ask_version(compiler, arena, errors)};
    bool stored = entry.log && (entry.path = cache_scratch(".txt", arena, errors)) &&
                  file_write(entry.path, entry.log, strlen(entry.log), errors) &&
                  cache_store(key, (struct timespec){0}, &entry, arena, errors);
    return stored ? entry.log : NULL;
}

bool compiler_find(struct compiler *compiler, struct arena *arena, struct errors *errors) {
    static const char *const influences[] = {"CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
                                             "GCC_EXEC_PREFIX"};
    struct stat status = {0};
    if (!resolve_command(compiler, arena, errors))
        return false;
    const char *path = path_absolute(arena, compiler->command.items[0]);
    stat(path, &status);
    struct buf identity = {0};
    buf_printf(&identity, "%s\n%s\n%s %lld %lld.%ld\n", embedded_build_id, compiler->name, path,
               (long long)status.st_size, (long long)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    const char *version = is_the_compiler_itself(compiler, path, &status)
                              ? remembered_version(compiler, &identity, arena, errors)
                              : ask_version(compiler, arena, errors);
    for (size_t i = 0; i < COUNT_OF(influences); i++)
        buf_printf(&identity, "%s\n", getenv(influences[i]) ? getenv(influences[i]) : "");
    buf_puts(&identity, version ? version : "");
    compiler->identity = buf_finish(&identity, arena);
    if (!version)
        return false;
    const char *clang = strstr(version, "clang version "), *gcc = strstr(version, ") ");
    compiler->is_clang = clang;
    compiler->major_version = (int)strtol(clang ? clang + strlen("clang version ") : gcc ? gcc + 2 : "0", NULL, 10);
    return true;
}

/* One name of a make rule, in which spaces and # have a backslash before them and $ is doubled. */
static const char *read_rule_word(const char **at, struct arena *arena) {
    struct buf word = {0};
    for (; **at && !text_is_space(**at) && !text_starts_with(*at, "\\\n"); ++*at) {
        *at += (**at == '\\' && text_has(" \t#", (*at)[1])) || text_starts_with(*at, "$$");
        buf_putc(&word, **at);
    }
    return buf_finish(&word, arena);
}

static string_list read_headers(const char *rule_path, const struct compile_job *job, struct arena *arena) {
    string_list headers = {0};
    struct buf rule = {0};
    file_read(rule_path, &rule);
    const char *colon = strchr(buf_string(&rule), ':');
    for (const char *at = colon ? colon + 1 : ""; *at;) {
        const char *header = read_rule_word(&at, arena);
        bool is_known = job->known && text_in(header, job->known->items, job->known->count);
        if (!*header)
            at++;
        else if (!is_known && !cache_holds(header))
            VEC_PUSH(arena, &headers, header);
    }
    buf_release(&rule);
    return headers;
}

static bool is_machine_trouble(const char *log) {
    static const char *const signs[] = {"No space left on device",
                                        "Disk quota exceeded",
                                        "Read-only file system",
                                        "cannot execute '",
                                        "unable to execute command: Executable",
                                        "cannot find 'ld'",
                                        "File size limit exceeded",
                                        "File too large",
                                        "Killed signal terminated",
                                        "Resource temporarily unavailable"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(log, signs[i]))
            return true;
    return false;
}

static bool compile(const struct compiler *compiler, const struct compile_job *job, struct cache_entry *entry,
                    struct arena *arena, struct errors *errors) {
    const char *input = cache_scratch(".c", arena, errors);
    if (!input || !file_write(input, job->text, strlen(job->text), errors))
        return false;
    const char *product = arena_printf(arena, "%s%s", input, job->ending), *rule = arena_printf(arena, "%s.d", input);
    const char *scratch = path_folder(arena, input),
               *files[] = {"-MD", "-MT", "product", "-MF", rule, "-o", product, input};
    string_list argv = {0};
    append(&argv, &compiler->command, arena);
    append(&argv, &job->flags, arena);
    append(&argv, &(string_list){files, COUNT_OF(files), 0}, arena);
    append(&argv, &job->libraries, arena);

    struct buf output = {0};
    struct process_status status;
    bool ran = launch(argv, scratch, &output, &status, arena, errors);
    if (ran && status.state == PROCESS_TIMED_OUT)
        buf_puts(&output, "error: compiling took over 30 s\n");
    *entry = (struct cache_entry){.log = buf_finish(&output, arena)};
    if (ran && status.state == PROCESS_EXITED && status.code == 0 && file_exists(product)) {
        entry->path = product;
        entry->headers = read_headers(rule, job, arena);
    } else if (ran && (is_machine_trouble(entry->log) || !*entry->log)) {
        errors_add(errors, "%s failed through no fault of the code: %.400s", compiler->name, entry->log);
        if (strstr(entry->log, "File size limit exceeded") || strstr(entry->log, "File too large"))
            ran = errors_remedy(errors, "the limit on the size of files is too low; lift `ulimit -f`");
        else
            ran = errors_remedy(errors, "check the compiler's installation, and the room in the cache (CJUDGE_CACHE)");
    }
    unlink(input);
    unlink(rule);
    return ran;
}

bool compiler_run(const struct compiler *compiler, struct compile_job job, struct cache_entry *entry,
                  struct arena *arena, struct errors *errors) {
    struct buf key = {0};
    cache_key_add(&key, compiler->identity);
    cache_key_add(&key, job.extra_key ? job.extra_key : "");
    cache_key_add(&key, job.text);
    VEC_EACH (flag, &job.flags)
        cache_key_add(&key, *flag);
    VEC_EACH (flag, &job.libraries)
        cache_key_add(&key, *flag);
    struct timespec started;
    clock_gettime(CLOCK_REALTIME_COARSE, &started); /* the clock that stamps files */
    bool done = cache_find(&key, entry, arena) || ((!job.complete || job.complete(&job, job.context, arena, errors)) &&
                                                   compile(compiler, &job, entry, arena, errors) &&
                                                   (!entry->path || cache_store(&key, started, entry, arena, errors)));
    buf_release(&key);
    return done;
}
