#include "compile/compiler.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"
#include "process/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    COMPILE_LIMIT_SECONDS = 30,
    COMPILE_LIMIT_MS = COMPILE_LIMIT_SECONDS * 1000,
    SCRIPT_MAX_BYTES = 65536, /* a larger program is taken for a binary */
};
#define BLANKS " \t"

/* Stops a solution that includes /dev/zero, or declares a vast initialized table, from filling the machine. */
#define COMPILER_ADDRESS_BYTES (4096 * MEBIBYTE)
#define COMPILER_FILE_BYTES (2048 * MEBIBYTE)

void flags_add(string_list *flags, const char *words, struct arena *arena) {
    const char *at = words + strspn(words, BLANKS);
    while (*at) {
        size_t length = strcspn(at, BLANKS);
        VEC_PUSH(arena, flags, arena_text(arena, at, length));
        at += length;
        at += strspn(at, BLANKS);
    }
}

static void append(string_list *list, const string_list *more, struct arena *arena) {
    VEC_EACH (item, more)
        VEC_PUSH(arena, list, *item);
}

/* `scratch` is a folder for the compiler's temporary files, or NULL. */
static bool launch(string_list argv, const char *scratch, struct buf *output, struct process_status *status,
                   struct arena *arena, struct errors *errors) {
    /* PWD keeps the workspace's place out of the debug information, so that products serve any workspace. */
    string_list settings = {0};
    VEC_PUSH(arena, &settings, "LC_ALL=C");
    VEC_PUSH(arena, &settings, "PWD=/proc/self/cwd");
    if (scratch)
        VEC_PUSH(arena, &settings, arena_printf(arena, "TMPDIR=%s", scratch));
    VEC_PUSH(arena, &settings, NULL);

    VEC_PUSH(arena, &argv, NULL);
    struct launch how = {
        .argv = argv.items,
        .environment = process_environment(settings.items, arena),
        .address_bytes = COMPILER_ADDRESS_BYTES,
        .file_bytes = COMPILER_FILE_BYTES,
    };
    return process_capture(how, COMPILE_LIMIT_MS, output, status, errors);
}

static bool succeeded(struct process_status status) {
    return status.state == PROCESS_EXITED && status.code == 0;
}

/* $CC unless it is blank, or else the first usual compiler that is installed. */
static const char *choose_name(struct arena *arena) {
    static const char *const usual[] = {"gcc", "cc", "clang"};

    const char *chosen = getenv("CC");
    if (chosen && chosen[strspn(chosen, BLANKS)] != '\0')
        return chosen;

    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        if (process_find(usual[i], arena))
            return usual[i];
    }
    return usual[0];
}

static bool resolve_command(struct compiler *compiler, struct arena *arena, struct errors *errors) {
    /* It is one path, which may hold spaces, or else a command with arguments. */
    compiler->name = choose_name(arena);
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
    const char *folder = path_absolute(arena, path_folder(arena, path));
    compiler->command.items[0] = path_join(arena, folder, path_name(path));
    return true;
}

static const char *ask_version(const struct compiler *compiler, struct arena *arena, struct errors *errors) {
    string_list argv = {0};
    append(&argv, &compiler->command, arena);
    VEC_PUSH(arena, &argv, "--version");

    struct buf output = {0};
    struct process_status status;
    bool ran = launch(argv, NULL, &output, &status, arena, errors);
    const char *version = buf_finish(&output, arena);
    if (!ran)
        return NULL;

    if (!succeeded(status) || !*version) {
        errors_add(errors, "%s does not answer --version as a C compiler would", compiler->name);
        errors_remedy(errors, "set CC to gcc or clang");
        return NULL;
    }
    return version;
}

/* A wrapper, such as a script or ccache, may stay the same while the compiler behind it changes. */
static bool is_the_compiler_itself(const struct compiler *compiler, const char *path, const struct stat *status) {
    const char *name = path_name(path);
    bool has_compilers_name = strstr(name, "gcc") || strstr(name, "clang");
    return has_compilers_name && compiler->command.count == 1 && status->st_size > SCRIPT_MAX_BYTES;
}

/* ask_version, through the cache. */
static const char *remembered_version(const struct compiler *compiler, const struct buf *key, struct arena *arena,
                                      struct errors *errors) {
    struct cache_entry entry;
    if (cache_find(key, &entry, arena))
        return entry.log;

    const char *version = ask_version(compiler, arena, errors);
    if (!version)
        return NULL;

    const char *path = cache_scratch(".txt", arena, errors);
    if (!path || !file_write(path, version, strlen(version), errors))
        return NULL;

    entry = (struct cache_entry){.path = path, .log = version};
    if (!cache_store(key, (struct timespec){0}, &entry, arena, errors))
        return NULL;
    return version;
}

/* The variables that change where a compiler finds its headers, libraries and parts. */
static void add_search_paths(struct buf *identity) {
    static const char *const variables[] = {
        "CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX",
    };
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value)
            buf_puts(identity, value);
        buf_putc(identity, '\n');
    }
}

/* "Debian clang version 14.0.6", or "gcc (Debian 12.2.0-14) 12.2.0" */
static void read_version(struct compiler *compiler, const char *version) {
    static const char clang_mark[] = "clang version ";
    static const char gcc_mark[] = ") ";
    const char *clang = strstr(version, clang_mark);
    const char *gcc = strstr(version, gcc_mark);

    const char *number = "0";
    if (clang)
        number = clang + strlen(clang_mark);
    else if (gcc)
        number = gcc + strlen(gcc_mark);

    compiler->is_clang = clang != NULL;
    compiler->major_version = (int)strtol(number, NULL, 10);
}

bool compiler_find(struct compiler *compiler, struct arena *arena, struct errors *errors) {
    if (!resolve_command(compiler, arena, errors))
        return false;

    const char *path = path_absolute(arena, compiler->command.items[0]);
    struct stat status = {0};
    stat(path, &status);
    struct buf identity = {0};
    buf_printf(&identity, "%s\n%s\n%s %lld %lld.%ld\n", embedded_build_id, compiler->name, path,
               (long long)status.st_size, (long long)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);

    const char *version;
    if (is_the_compiler_itself(compiler, path, &status))
        version = remembered_version(compiler, &identity, arena, errors);
    else
        version = ask_version(compiler, arena, errors);
    if (!version) {
        buf_release(&identity);
        return false;
    }

    add_search_paths(&identity);
    buf_puts(&identity, version);
    compiler->identity = buf_finish(&identity, arena);
    read_version(compiler, version);
    return true;
}

static bool ends_rule_word(const char *at) {
    return !*at || text_is_space(*at) || text_starts_with(at, "\\\n");
}

/* One name of a make rule, in which spaces and # have a backslash before them and $ is doubled. */
static const char *read_rule_word(const char **cursor, struct arena *arena) {
    struct buf word = {0};
    const char *at = *cursor;
    for (; !ends_rule_word(at); at++) {
        bool is_escape = (at[0] == '\\' && text_has(" \t#", at[1])) || text_starts_with(at, "$$");
        if (is_escape)
            at++;
        buf_putc(&word, *at);
    }

    *cursor = at;
    return buf_finish(&word, arena);
}

/* The headers that the compiler read, but for those that the job's key covers.
 *   rule = target ":" word* */
static string_list read_headers(const char *rule_path, const struct compile_job *job, struct arena *arena) {
    struct buf rule = {0};
    file_read(rule_path, &rule);
    const char *colon = strchr(buf_string(&rule), ':');
    const char *at = colon ? colon + 1 : "";

    string_list headers = {0};
    while (*at) {
        if (ends_rule_word(at)) {
            at++;
            continue;
        }

        const char *header = read_rule_word(&at, arena);
        bool is_known = job->known && text_in(header, job->known->items, job->known->count);
        if (!is_known && !cache_holds(header))
            VEC_PUSH(arena, &headers, header);
    }

    buf_release(&rule);
    return headers;
}

/* Whether a failed compile is the machine's fault, rather than the code's. */
static bool is_machine_trouble(const char *log) {
    static const char *const signs[] = {
        "No space left on device",
        "Disk quota exceeded",
        "Read-only file system",
        "cannot execute '",
        "unable to execute command: Executable",
        "cannot find 'ld'",
        "File size limit exceeded",
        "File too large",
        "Killed signal terminated",
        "Resource temporarily unavailable",
    };
    if (!*log)
        return true;

    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (strstr(log, signs[i]))
            return true;
    }
    return false;
}

static bool report_machine_trouble(const struct compiler *compiler, const char *log, struct errors *errors) {
    errors_add(errors, "%s failed through no fault of the code: %.400s", compiler->name, log);
    if (strstr(log, "File size limit exceeded") || strstr(log, "File too large"))
        return errors_remedy(errors, "the limit on the size of files is too low; lift `ulimit -f`");
    return errors_remedy(errors, "check the compiler's installation, and the room in the cache (CJUDGE_CACHE)");
}

/* The scratch files of one compile. */
struct compile_files {
    const char *input;
    const char *product;
    const char *rule; /* a make rule, which lists the headers */
};

static string_list command_line(const struct compiler *compiler, const struct compile_job *job,
                                const struct compile_files *files, struct arena *arena) {
    const char *file_flags[] = {"-MD", "-MT", "product", "-MF", files->rule, "-o", files->product, files->input};

    string_list argv = {0};
    append(&argv, &compiler->command, arena);
    append(&argv, &job->flags, arena);
    append(&argv, &(string_list){.items = file_flags, .count = COUNT_OF(file_flags)}, arena);
    append(&argv, &job->libraries, arena);
    return argv;
}

static bool compile_files(const struct compiler *compiler, const struct compile_job *job,
                          const struct compile_files *files, struct cache_entry *entry, struct arena *arena,
                          struct errors *errors) {
    string_list argv = command_line(compiler, job, files, arena);
    struct buf output = {0};
    struct process_status status;
    bool ran = launch(argv, path_folder(arena, files->input), &output, &status, arena, errors);
    if (ran && status.state == PROCESS_TIMED_OUT)
        buf_printf(&output, "error: compiling took over %d s\n", COMPILE_LIMIT_SECONDS);
    *entry = (struct cache_entry){.log = buf_finish(&output, arena)};
    if (!ran)
        return false;

    if (succeeded(status) && file_exists(files->product)) {
        entry->path = files->product;
        entry->headers = read_headers(files->rule, job, arena);
        return true;
    }
    if (is_machine_trouble(entry->log))
        return report_machine_trouble(compiler, entry->log, errors);
    return true;
}

/* As compiler_run, but the product is left in the scratch folder. */
static bool compile(const struct compiler *compiler, const struct compile_job *job, struct cache_entry *entry,
                    struct arena *arena, struct errors *errors) {
    const char *input = cache_scratch(".c", arena, errors);
    if (!input || !file_write(input, job->text, strlen(job->text), errors))
        return false;

    struct compile_files files = {
        .input = input,
        .product = arena_printf(arena, "%s%s", input, job->ending),
        .rule = arena_printf(arena, "%s.d", input),
    };
    bool ran = compile_files(compiler, job, &files, entry, arena, errors);

    unlink(files.input);
    unlink(files.rule);
    return ran;
}

/* The caller releases it. */
static struct buf key_of_job(const struct compiler *compiler, const struct compile_job *job) {
    struct buf key = {0};
    cache_key_add(&key, compiler->identity);
    cache_key_add(&key, job->extra_key ? job->extra_key : "");
    cache_key_add(&key, job->text);
    VEC_EACH (flag, &job->flags)
        cache_key_add(&key, *flag);
    VEC_EACH (flag, &job->libraries)
        cache_key_add(&key, *flag);
    return key;
}

static bool find_or_compile(const struct compiler *compiler, struct compile_job *job, const struct buf *key,
                            struct cache_entry *entry, struct arena *arena, struct errors *errors) {
    struct timespec started;
    clock_gettime(CLOCK_REALTIME_COARSE, &started); /* the clock that stamps files */
    if (cache_find(key, entry, arena))
        return true;

    if (job->complete && !job->complete(job, job->context, arena, errors))
        return false;
    if (!compile(compiler, job, entry, arena, errors))
        return false;

    /* A refusal is not cached. */
    if (!entry->path)
        return true;
    return cache_store(key, started, entry, arena, errors);
}

bool compiler_run(const struct compiler *compiler, struct compile_job job, struct cache_entry *entry,
                  struct arena *arena, struct errors *errors) {
    struct buf key = key_of_job(compiler, &job);
    bool done = find_or_compile(compiler, &job, &key, entry, arena, errors);
    buf_release(&key);
    return done;
}
