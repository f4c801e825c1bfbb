# cjudge: a local judge for LeetCode-style solutions in C. `make help` lists the targets.

VERSION := 1.2.0
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: all judge add reference stress audit compare watch clean help
MAKEFLAGS += --no-print-directory

# Users' words reach cjudge through the environment, so that neither make nor the shell reads anything into them.
unexport P V IN OUT ARGS
MAKEOVERRIDES := $(filter CC=% CFLAGS=% CPPFLAGS=% LDFLAGS=%,$(MAKEOVERRIDES))
export CJUDGE_P := $(value P)
export CJUDGE_V := $(value V)
export CJUDGE_IN := $(value IN)
export CJUDGE_OUT := $(value OUT)
given = $(filter command,$(origin $1))
PROBLEM = $(if $(call given,P),$(if $(value P),"$$CJUDGE_P"))
VARIANT = $(if $(call given,V),$(if $(value V),--variant "$$CJUDGE_V"))
VALUES = $(if $(call given,IN),--input "$$CJUDGE_IN") $(if $(call given,OUT),--expected "$$CJUDGE_OUT")

export CJUDGE_CACHE ?= $(CURDIR)/build/cache
CJUDGE = CJUDGE_FROM_MAKE=1 exec build/cjudge

all: build/cjudge ## build build/cjudge

judge: build/cjudge ## judge the solutions        [P=1812] [V=parity] [ARGS=...]
	@$(CJUDGE) run $(PROBLEM) $(VARIANT) $(value ARGS)

add: build/cjudge ## add cases, or paste them   P=1812 [IN=e4 OUT=true]
	@$(CJUDGE) add $(PROBLEM) $(VALUES) $(value ARGS)

reference: build/cjudge ## paste a Python solution    P=1812
	@$(CJUDGE) reference $(PROBLEM) $(value ARGS)

stress: build/cjudge ## search for a failing input [P=1812] [V=parity]
	@$(CJUDGE) stress $(PROBLEM) $(VARIANT) $(value ARGS)

audit: build/cjudge ## find the missing cases     [P=1812] [ARGS=--save]
	@$(CJUDGE) audit $(PROBLEM) $(VARIANT) $(value ARGS)

compare: build/cjudge ## compare the variants       [P=1812]
	@$(CJUDGE) compare $(PROBLEM) $(VARIANT) $(value ARGS)

watch: build/cjudge ## judge again on every save  [P=1812]
	@$(CJUDGE) run --watch $(PROBLEM) $(VARIANT) $(value ARGS)

include judge/make/build.mk judge/make/check.mk judge/make/install.mk

clean: ## remove build/
	@rm -rf build

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/\1 \2/p' Makefile judge/make/*.mk | \
	    while read -r target text; do printf '  make %-10s %s\n' "$$target" "$$text"; done
