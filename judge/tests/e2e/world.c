/* Faults in the judge's own surroundings. */
#include "support/fixtures.h"
#include "support/shell.h"

#include <errno.h>
#include <seccomp.h>

END_TO_END(world);

#define SAME "int f(int n) { return n; }"
#define ONE_CASE STRINGIZE({"input": 1, "expected": 1})

Test(world, a_signal_leaves_no_child_and_no_scratch_file) {
    problem("int f(int n) { for (;;); }", ONE_CASE);
    fixture_run(0, "world/interrupt.sh");
    expect_same(ran.out, "2\n2\n");
    expect_has(ran.err, "interrupted");
}

Test(world, children_die_even_if_the_judge_is_killed_outright) {
    problem("int f(int n) { for (;;); }", ONE_CASE);
    fixture_run(0, "world/kill-outright.sh");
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
    put("../bare-clang", fixture_text("world/clang-without-its-runtime.sh"));
    sh(2, "chmod +x ../bare-clang; CC=../bare-clang cjudge");
    expect_has(ran.err, "install libclang-rt-");
    sh(0, "CC=../bare-clang cjudge --no-sanitize");
}

Test(world, a_corrupt_cache_is_rebuilt_and_two_judges_can_share_one) {
    problem(SAME, ONE_CASE);
    fixture_run(0, "world/corrupt-the-cache.sh");
}

Test(world, the_cache_notices_a_header_with_the_same_size_and_time_and_never_holds_a_verdict) {
    fixture_copy("world/with-a-header");
    put("../counting", fixture_text("world/gcc-that-logs.sh"));
    sh(0, "chmod +x ../counting; CC=../counting cjudge && rm ../counting.log");
    sh(0, "CC=../counting cjudge && test ! -e ../counting.log");
    sh(0, "cp -p solutions/p/k.h ../old; echo '#define K 2' > solutions/p/k.h; touch -r ../old solutions/p/k.h");
    sh(1, "CC=../counting cjudge");
    problem(fixture_text("world/looks-for-a-flag.c"), ONE_CASE);
    sh(1, "cjudge");
    sh(0, "touch flag; cjudge");
}

Test(world, the_cache_keeps_to_its_bound_and_to_its_own_files) {
    problem(SAME, ONE_CASE);
    fixture_run(0, "world/overfill-the-cache.sh");
    expect_has(ran.out, "mine");
    expect_has(ran.out, ".run");
    expect_lacks(ran.out, "0123456789abcdef");
}

Test(world, an_ordinary_user_with_a_read_only_cache_is_served_and_confined) {
    problem(SAME, ONE_CASE);
    put("solutions/p/b.c", fixture_text("world/makes-a-file.c"));
    fixture_run(1, "world/judge-as-a-user.sh");
    expect_has(ran.err, "cannot be written");
    expect_has(ran.out, "a  AC");
    expect_has(ran.out, "tried to create or change a file");
    sh(0, "find open ../tmp -mindepth 1");
    expect_same(ran.out, "");
}

Test(world, a_cache_that_fills_up_is_no_compile_error) {
    problem(SAME, ONE_CASE);
    put("../full", fixture_text("world/gcc-on-a-full-disk.sh"));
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

Test(world, a_file_system_that_loses_the_sandboxs_rules_is_met_with_a_remedy) {
    scmp_filter_ctx forgetful = seccomp_init(SCMP_ACT_ALLOW);
    cr_assert(seccomp_rule_add(forgetful, SCMP_ACT_ERRNO(0), SCMP_SYS(landlock_add_rule), 0) == 0 &&
              seccomp_load(forgetful) == 0);
    seccomp_release(forgetful);
    problem(SAME, ONE_CASE);
    sh(2, "cjudge");
    expect_has(ran.err, "--no-sandbox");
    sh(0, "cjudge --no-sandbox");
}

Test(world, the_supervisor_holds_the_library_open_and_the_solution_has_no_such_descriptor) {
    problem(fixture_text("world/counts-descriptors.c"), STRINGIZE({"input": 1, "expected": 0}));
    sh(0, "cjudge");

    put("solutions/p/a.c", "#include <unistd.h>\nint f(int n) { return pause(); }");
    fixture_run(0, "world/look-for-held-library.sh");
}

Test(world, odd_names_work_and_their_again_command_does_too) {
    fixture_run(1, "world/use-odd-names.sh");
    expect_has(ran.out, "division by zero, at " STRINGIZE(-v "1" $x.c:3));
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
