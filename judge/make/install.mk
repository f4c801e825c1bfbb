# Installing, and the source tarball. Paths reach the shell through the environment, so they may hold anything.

.PHONY: install uninstall dist
install uninstall: export ROOT = $(DESTDIR)$(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(HOME)$(PREFIX:~%=%),$(PREFIX))

# SOURCE:DESTINATION, all but the program.
DATA := judge/share/cjudge.1:share/man/man1/cjudge.1 \
    judge/share/cjudge.bash:share/bash-completion/completions/cjudge \
    judge/share/cjudge.zsh:share/zsh/site-functions/_cjudge \
    judge/share/cjudge.fish:share/fish/vendor_completions.d/cjudge.fish \
    $(foreach file,$(wildcard judge/share/*.schema.json),$(file):share/cjudge/$(notdir $(file))) \
    $(foreach file,$(wildcard judge/docs/*.md),$(file):share/doc/cjudge/$(notdir $(file)))

install: build/cjudge ## install under PREFIX (/usr/local); DESTDIR works
	@install -D -m 755 -- build/cjudge "$$ROOT/bin/cjudge"
	@for pair in $(DATA); do install -D -m 644 -- "$${pair%:*}" "$$ROOT/$${pair#*:}" || exit; done
	@echo "installed $$ROOT/bin/cjudge"

uninstall: ## remove what install put there
	@for pair in :bin/cjudge $(DATA); do rm -f -- "$$ROOT/$${pair#*:}" || exit; done
	@rmdir -- "$$ROOT/share/cjudge" "$$ROOT/share/doc/cjudge" 2>/dev/null || true

dist: ## write build/cjudge-VERSION.tar.gz
	@mkdir -p build
	@tar -czf build/cjudge-$(VERSION).tar.gz --transform 's,^,cjudge-$(VERSION)/,S' --sort=name --owner=0 --group=0 \
	    --numeric-owner --exclude-backups --exclude=.cache \
	    Makefile README.md judge solutions testcases .ci .clang-format .clang-tidy .clangd .gitignore
	@echo build/cjudge-$(VERSION).tar.gz
