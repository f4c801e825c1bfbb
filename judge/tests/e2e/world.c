/* Faults in the judge's own surroundings. */
#include "support/shell.h"

#include <errno.h>
#include <seccomp.h>
#include <unistd.h>

END_TO_END(world);

#define SAME "int f(int n) { return n; }"
#define ONE_CASE "{\"input\": 1, \"expected\": 1}"

/* Starts a judge on a cache of its own, and waits until a descendant of the given name has been there a while. */
#define START_AND_AWAIT                                                                                                \
    "export CJUDGE_CACHE=$PWD/../cache\n"                                                                              \
    "below() { for child in $(cat /proc/$1/task/*/children 2>/dev/null); do echo $child; below $child; done; }\n"      \
    "start() { set -m; cjudge --time-limit 60000 & judge=$!; set +m; seen=0\n"                                         \
    "  while [ $seen -lt 10 ]; do sleep .05; kill -0 $judge || exit 1; family=$(below $judge)\n"                       \
    "    if (for p in $family; do tr '\\0' ' ' < /proc/$p/cmdline; done) 2>/dev/null | grep -q \"$1\"; then "          \
    "seen=$((seen + 1)); else seen=0; fi; done; }\n"                                                                   \
    "left() { for p in $family; do grep -sv ') Z ' /proc/$p/stat; done; ls ../cache | grep scratch; }\n"               \
    "gone() { for i in $(seq 100); do [ -z \"$(left)\" ] && return; sleep .05; done; left; exit 1; }\n"

Test(world, a_signal_leaves_no_child_and_no_scratch_file) {
    problem("int f(int n) { for (;;); }", ONE_CASE);
    sh(0, START_AND_AWAIT
       "for signal in INT TERM; do start '[.]run $'; kill -$signal $judge; wait $judge; echo $?; left; done; true");
    expect_same(ran.out, "2\n2\n");
    expect_has(ran.err, "interrupted");
}

Test(world, children_die_even_if_the_judge_is_killed_outright) {
    problem("int f(int n) { for (;;); }", ONE_CASE);
    sh(0, START_AND_AWAIT "start '[.]run $'; kill -KILL $judge; gone\n"
                          "mkfifo solutions/p/never.inc; echo '#include \"never.inc\"' > solutions/p/a.c\n"
                          "start 'cc1 .*solutions/p'; kill -KILL $judge; gone");
}

Test(world, a_closed_pipe_or_a_full_disk_for_the_report_is_status_two) {
    problem(SAME, ONE_CASE);
    sh(2, "mkfifo ../pipe; exec 4<>../pipe 5>../pipe 4<&-; cjudge >&5");
    expect_has(ran.err, "Broken pipe");
    sh(2, "cjudge --output /dev/full");
    expect_has(ran.err, "No space left");
    sh(0, "cjudge <&- 2>&-");
}

Test(world, a_missing_compiler_or_runtime_names_what_to_install) {
    problem(SAME, ONE_CASE);
    sh(2, "CC=no-such-compiler cjudge");
    expect_has(ran.err, "cannot find no-such-compiler");
    put("../bare-clang", "#!/bin/sh\ncase \"$*\" in *-fsanitize=*-rdynamic*) echo 'ld: cannot find libclang_rt.asan.a' "
                         ">&2; exit 1;; esac\nexec clang \"$@\"\n");
    sh(2, "chmod +x ../bare-clang; CC=../bare-clang cjudge");
    expect_has(ran.err, "install libclang-rt-");
    sh(0, "CC=../bare-clang cjudge --no-sanitize");
}

Test(world, a_corrupt_cache_is_rebuilt_and_two_judges_can_share_one) {
    problem(SAME, ONE_CASE);
    sh(0, "export CJUDGE_CACHE=../cache; cjudge & cjudge && wait $! || exit\n"
          "for f in ../cache/*.so ../cache/*.i; do printf junk | dd of=$f bs=1 seek=9 conv=notrunc status=none; done; "
          "cjudge || exit\n"
          "truncate -s 20 ../cache/*; cjudge");
}

Test(world, the_cache_notices_a_header_with_the_same_size_and_time_and_never_holds_a_verdict) {
    problem("#include \"k.h\"\nint f(int n) { return K; }", ONE_CASE);
    put("solutions/p/k.h", "#define K 1\n");
    put("../counting", "#!/bin/sh\n[ \"$1\" = --version ] || echo >> \"$0.log\"\nexec gcc \"$@\"\n");
    sh(0, "chmod +x ../counting; export CC=../counting; cjudge && rm ../counting.log && cjudge && test ! -e "
          "../counting.log");
    sh(1, "cp -p solutions/p/k.h ../old; echo '#define K 2' > solutions/p/k.h; touch -r ../old solutions/p/k.h; "
          "CC=../counting cjudge");
    problem("#include <unistd.h>\nint f(int n) { return access(\"flag\", F_OK) == 0; }", ONE_CASE);
    sh(1, "cjudge");
    sh(0, "touch flag; cjudge");
}

Test(world, the_cache_keeps_to_its_bound_and_to_its_own_files) {
    problem(SAME, ONE_CASE);
    sh(0, "mkdir ../cache; head -c 3000000 /dev/urandom | tee ../cache/mine > "
          "../cache/0123456789abcdef0123456789abcdef.so\n"
          "touch -d '1 day ago' ../cache/*; CJUDGE_CACHE=../cache CJUDGE_CACHE_MB=8 cjudge && ls ../cache");
    expect_has(ran.out, "mine");
    expect_has(ran.out, ".run");
    expect_lacks(ran.out, "0123456789abcdef");
}

Test(world, an_ordinary_user_with_a_read_only_cache_is_served_and_confined) {
    problem(SAME, ONE_CASE);
    put("solutions/p/b.c", "int f(int n) { return fopen(\"open/made\", \"w\") != NULL; }");
    const char *as_user = geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups" : "";
    sh(1, text("mkdir -m 555 ../cache; mkdir -m 777 open ../tmp; cp \"$(command -v cjudge)\" ..\n"
               "TMPDIR=$(realpath ../tmp) CJUDGE_CACHE=../cache %s ../cjudge",
               as_user));
    expect_has(ran.err, "cannot be written");
    expect_has(ran.out, "a  AC");
    expect_has(ran.out, "tried to create or change a file");
    sh(0, "find open ../tmp -mindepth 1");
    expect_same(ran.out, "");
}

Test(world, a_cache_that_fills_up_is_no_compile_error) {
    problem(SAME, ONE_CASE);
    put("../full", "#!/bin/sh\ncase \"$*\" in *-shared*) echo 'ld: final link failed: No space left on device' >&2; "
                   "exit 1;; esac\nexec gcc \"$@\"\n");
    sh(2, "chmod +x ../full; CC=../full cjudge");
    expect_has(ran.err, "CJUDGE_CACHE");
}

Test(world, a_kernel_without_landlock_is_mentioned_once) {
    scmp_filter_ctx older_kernel = seccomp_init(SCMP_ACT_ALLOW);
    cr_assert(seccomp_rule_add(older_kernel, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0) == 0 &&
              seccomp_load(older_kernel) == 0);
    seccomp_release(older_kernel);
    problem(SAME, ONE_CASE);
    put("solutions/p/b.c", SAME);
    sh(0, "cjudge 2>&1 | grep -c 'no Landlock'");
    expect_same(ran.out, "1\n");
}

Test(world, odd_names_work_and_their_again_command_does_too) {
    put("../it's \"ü\" $x/solutions/-a 'b' é/-v \"1\" $x.c", "#include \"h #$.h\"\nint f(int n) {\nreturn n / K; }");
    put("../it's \"ü\" $x/solutions/-a 'b' é/h #$.h", "#define K (n - 1)");
    put("../it's \"ü\" $x/testcases/-a 'b' é/-c d.json", ONE_CASE);
    sh(1, "cd ../it*; export CJUDGE_CACHE=\"$PWD/c a'che\"; eval \"$(cjudge | sed -n 's/^ *again *//p')\"");
    expect_has(ran.out, "division by zero, at -v \"1\" $x.c:3");
}

Test(world, link_loops_and_fifos_do_not_hang_it) {
    problem(SAME, ONE_CASE);
    sh(0, "ln -s . testcases/p/again; cjudge");
    expect_has(ran.out, "1 passed");
    sh(2, "ln -s loop.json testcases/p/loop.json; cjudge");
    expect_has(ran.err, "loop.json: cannot follow");
    sh(2, "rm testcases/p/loop.json; mkfifo testcases/p/pipe.json; cjudge");
    expect_has(ran.err, "pipe.json: not a regular file");
}

Test(world, input_past_the_limits_is_refused) {
    problem(SAME, NULL);
    sh(2, "mkdir testcases/p; truncate -s 65M testcases/p/c.json; cjudge");
    expect_has(ran.err, "64 MiB");
    sh(2, "mv testcases/p/c.json testcases/p/c.jsonl; cjudge");
    expect_has(ran.err, "a line is over");
    sh(2, "head -c 1000000 /dev/zero | tr '\\0' '[' > testcases/p/c.jsonl; cjudge");
    expect_has(ran.err, "c.jsonl:1:101: nested deeper");
}
