# Tests, lint, benchmarks and fuzzing.

.PHONY: test coverage lint bench fuzz

TEST_SOURCES := $(wildcard $(addprefix judge/tests/,support/*.c unit/*.c e2e/*.c fuzz/*.c))
FUZZ_MAIN := judge/tests/fuzz/main.c
BENCH_SOURCES := $(wildcard judge/bench/*.c)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
CRITERION_CFLAGS = $(call once,CRITERION_CFLAGS,pkg-config --cflags criterion)
CRITERION_LIBS = $(call once,CRITERION_LIBS,pkg-config --libs criterion)

# The tests start thousands of processes, and these flags spare each of them the loader's work. clang links its
# sanitizers in by itself.
QUICK_START = -fno-pie -no-pie $(call once,LINKED_IN,$(CC) --version | grep -q clang || echo -static-libasan -static-libubsan)

$(eval $(call flavour,sanitized,$$(CC),-O1 -g1 $$(SANITIZERS) $$(QUICK_START),test))
$(eval $(call flavour,coverage,gcc,-O0 -g --coverage -fprofile-update=atomic,coverage))
$(eval $(call flavour,fuzzing,clang,-O1 -g $$(SANITIZERS) -fsanitize=fuzzer-no-link,fuzz))

build/sanitized/judge/tests/%.o build/coverage/judge/tests/%.o: EXTRA_FLAGS = -Ijudge/tests $(CRITERION_CFLAGS) -O0
# These folders take longer to optimize than the tests spend in them.
$(foreach folder,audit author cli compare compile import report,build/sanitized/judge/src/$(folder)/%.o): EXTRA_FLAGS = -O0
build/fuzzing/judge/tests/%.o: EXTRA_FLAGS = -Ijudge/tests

# $(call test_programs,FLAVOUR): the tests, and the cjudge that they find beside them.
define test_programs
build/$1/cjudge: $(call objects,$1,judge/src/main.c) $(call library_objects,$1)
	@$$(LINK_$1) $$^ $$(LIBRARIES) -o $$@

build/$1/tests: $(call objects,$1,$(filter-out $(FUZZ_MAIN),$(TEST_SOURCES))) $(call library_objects,$1)
	@$$(LINK_$1) $$^ $$(LIBRARIES) $$(CRITERION_LIBS) -o $$@
endef

$(eval $(call test_programs,sanitized))
$(eval $(call test_programs,coverage))

test: build/sanitized/cjudge build/sanitized/tests ## run the tests               [ARGS='--filter add/*']
	@set -f; build/sanitized/tests $(value ARGS)

# The worker is not counted: cjudge compiles it as it runs, and confines it so that it could write no counts.
# vfork returns twice, so gcov gives a branch after it a negative count, which gcovr has to pass over.
# The table is printed even if a test fails.
coverage: build/coverage/cjudge build/coverage/tests ## line coverage by folder     [ARGS='--filter add/*']
	@find build/coverage -name '*.gcda' -delete
	@set -f; build/coverage/tests $(value ARGS); status=$$?; \
	    gcovr --gcov-ignore-parse-errors --root . --filter judge/src/ --csv build/coverage/files.csv \
	        build/coverage/judge/src 2> build/coverage/gcovr.log || { cat build/coverage/gcovr.log; exit 1; }; \
	    awk -f judge/tests/support/coverage.awk build/coverage/files.csv && exit $$status

STRICT := -Werror -Wconversion -Wshadow -Wformat=2 -Wvla -Wundef -Wwrite-strings -Wstrict-prototypes \
    -Wmissing-prototypes -Wold-style-definition
TIDIED := $(SOURCES) $(wildcard judge/worker/*.c) $(TEST_SOURCES) $(BENCH_SOURCES) $(wildcard judge/bench/baselines/*.c)
FORMATTED := $(TIDIED) $(HEADERS) $(wildcard judge/worker/*.h judge/tests/*/*.h judge/bench/*.h solutions/*/*.c) \
    $(wildcard judge/examples/*/*/*.[ch] judge/recipes/*/*.[ch])
SCRIPTS := .ci/run $(wildcard judge/scripts/*) judge/share/cjudge.bash judge/tests/fixtures/ubuntu-gcc \
    $(wildcard judge/tests/fixtures/*/*.sh)
PYTHON_SOURCES := $(wildcard judge/references/*.py judge/catalogue/*.py)
LINT_FLAGS = $(LANGUAGE) $(WARNINGS) -Ijudge/tests $(CRITERION_CFLAGS)

# The worker is two programs in one source, so it is checked both ways.
build/lint/%.ok: % $(HEADERS) $(wildcard judge/worker/*.h judge/tests/*/*.h judge/bench/*.h) .clang-tidy | require-lint
	@mkdir -p $(@D)
	@for mode in -UCJUDGE_SANITIZED $(if $(filter judge/worker/%,$<),-DCJUDGE_SANITIZED); do \
	    $(if $(filter judge/tests/%,$<),,$(CC) $(LINT_FLAGS) $(STRICT) $$mode -O1 -S -o /dev/null $< &&) \
	    clang-tidy --quiet $< -- $(LINT_FLAGS) $$mode -fno-caret-diagnostics || exit; done
	@touch $@

# A recipe's C has no includes for what the judge puts before it, so a script puts that there.
RECIPE_SOURCES := $(wildcard judge/recipes/*/*.c)

build/lint/judge/recipes/%.ok: judge/recipes/% $(wildcard judge/recipes/*/*.h) judge/scripts/lint-recipe .clang-tidy \
    | require-lint
	@mkdir -p $(@D)
	@judge/scripts/lint-recipe $< $(WARNINGS) $(patsubst -I%,-isystem %,$(CJSON_CFLAGS))
	@touch $@

lint: $(TIDIED:%=build/lint/%.ok) $(RECIPE_SOURCES:%=build/lint/%.ok) ## check format, clang-tidy, strict warnings, layers, scripts and Python
	@clang-format --dry-run --Werror $(filter-out solutions/%,$(FORMATTED))
	@shellcheck --shell=bash $(filter %.bash,$(SCRIPTS)) && \
	    shellcheck --external-sources --source-path=SCRIPTDIR $(filter-out %.bash,$(SCRIPTS))
	@flake8 --max-line-length 120 $(PYTHON_SOURCES)
	@MYPYPATH=judge/references mypy --strict --no-error-summary --cache-dir build/lint/mypy $(PYTHON_SOURCES)
	@judge/scripts/check-layers
	@echo 'lint: clean'

build/bench: $(call objects,release,$(BENCH_SOURCES)) $(call library_objects,release)
	@$(LINK_release) $^ $(LIBRARIES) -o $@

bench: build/cjudge build/bench | require-bench ## measure speed, memory and timing errors  [ARGS=ROW]
	@build/bench $(value ARGS)

build/fuzzing/fuzz: $(call objects,fuzzing,$(wildcard judge/tests/fuzz/*.c)) $(call library_objects,fuzzing)
	@$(LINK_fuzzing) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

FUZZ_SECONDS ?= 60
FUZZ_TARGETS := $(notdir $(wildcard judge/tests/fuzz/corpus/*))

fuzz: $(FUZZ_TARGETS:%=fuzz-%) ## fuzz the parsers           [FUZZ_SECONDS=60]

fuzz-%: build/fuzzing/fuzz
	@mkdir -p build/fuzzing/corpus/$*
	@FUZZ_TARGET=$* $< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=2048 -artifact_prefix=build/fuzzing/$*- \
	    build/fuzzing/corpus/$* judge/tests/fuzz/corpus/$* 2> build/fuzzing/$*.log || \
	    { tail -n 40 build/fuzzing/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 build/fuzzing/$*.log)"
