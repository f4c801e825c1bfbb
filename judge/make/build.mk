# Builds cjudge. Each flavour has its own folder of objects, and is rebuilt when its flags change.

SOURCES := $(wildcard judge/src/*.c judge/src/*/*.c judge/src/*/*/*.c)
HEADERS := $(wildcard judge/src/*/*.h judge/src/*/*/*.h)
WORKER_FILES := $(sort $(wildcard judge/worker/*.[ch] judge/worker/*.py)) \
    $(addprefix judge/src/,base/clock.h base/landlock.h base/random.h value/channel.h value/fill.h value/type.h value/wire.h)
RECIPE_FILES := $(sort $(wildcard judge/recipes/*/*))
CATALOGUE_FILES := $(sort $(wildcard judge/catalogue/*.txt judge/catalogue/*.py judge/references/*.py))

# Asked for only when a recipe runs, by which time any missing package has been installed.
PACKAGES := libcjson libseccomp libxxhash
once = $(eval $1 := $$(strip $$(shell $2)))$($1)
PACKAGE_CFLAGS = $(call once,PACKAGE_CFLAGS,pkg-config --cflags $(PACKAGES))
PACKAGE_LIBS = $(call once,PACKAGE_LIBS,pkg-config --libs $(PACKAGES))
CJSON_CFLAGS = $(call once,CJSON_CFLAGS,pkg-config --cflags libcjson)
CJSON_LIBS = $(call once,CJSON_LIBS,pkg-config --libs libcjson)

WARNINGS := -Wall -Wextra -Wno-missing-field-initializers
LANGUAGE = -std=gnu11 -D_GNU_SOURCE -fsigned-char -pthread -Ijudge/src $(patsubst -I%,-isystem %,$(PACKAGE_CFLAGS)) \
    -DCJUDGE_VERSION='"$(VERSION)"' -DCJSON_CFLAGS='"$(CJSON_CFLAGS)"' -DCJSON_LIBS='"$(CJSON_LIBS)"'
LIBRARIES = $(PACKAGE_LIBS) -lm -pthread

# The first build should use every core without being told to.
ifeq ($(filter -j%,$(MAKEFLAGS))$(filter-out 1,$(words $(or $(MAKECMDGOALS),all))),)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || echo 1)
endif

export CC NO_INSTALL

# In the foreground and alone, since it may have to ask a question.
require-%: FORCE
	@judge/scripts/require $*

.PHONY: FORCE

quoted = '$(subst ','\'',$1)'
objects = $(patsubst %.c,build/$1/%.o,$2)
library_objects = $(call objects,$1,$(filter-out judge/src/main.c,$(SOURCES)) build/embedded.c)

# $(call flavour,NAME,COMPILER,FLAGS,REQUIREMENT)
define flavour
COMPILE_$1 = $2 $$(LANGUAGE) $$(WARNINGS) $3
LINK_$1 = $2 $3 $$(LDFLAGS)

build/$1/flags: FORCE | require-$4
	@mkdir -p $$(@D)
	@echo $$(call quoted,$$(COMPILE_$1) $$(LINK_$1)) | cmp -s - $$@ || \
	    { echo "building ($1)" >&2; echo $$(call quoted,$$(COMPILE_$1) $$(LINK_$1)) > $$@; }

build/$1/%.o: %.c build/$1/flags
	@mkdir -p $$(@D)
	@$$(COMPILE_$1) $$(EXTRA_FLAGS) -MMD -MP -c $$< -o $$@
endef

$(eval $(call flavour,release,$$(CC),$$(CPPFLAGS) $$(CFLAGS),build))

build/embedded.c: judge/scripts/embed $(WORKER_FILES) $(RECIPE_FILES) $(CATALOGUE_FILES) $(SOURCES) $(HEADERS)
	@mkdir -p $(@D)
	@judge/scripts/embed $(WORKER_FILES) -- $(RECIPE_FILES) -- $(CATALOGUE_FILES) -- \
	    $(sort $(WORKER_FILES) $(SOURCES) $(HEADERS)) > $@

build/cjudge: $(call objects,release,judge/src/main.c) $(call library_objects,release)
	@$(LINK_release) $^ $(LIBRARIES) $(LDLIBS) -o $@

-include $(wildcard build/*/judge/*/*.d build/*/judge/*/*/*.d build/*/judge/*/*/*/*.d)
