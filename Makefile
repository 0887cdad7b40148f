# `make run` plays, and `make test` tests. ARGS are passed to the game.
ARGS ?= 30 20
CARGO ?= cargo
PLUGINS := terminal framebuffer gpu headless speaker bell wav
BUILT := $(or $(CARGO_TARGET_DIR),target)/release

.PHONY: all run test lint bench header art gallery clean fclean re

# `install` replaces a file and never writes into it, so a game that is running is not harmed.
all:
	$(CARGO) build --release --locked -p nibbler $(PLUGINS:%=-p nibbler-%)
	install -d lib/nibbler
	install $(PLUGINS:%=$(BUILT)/libnibbler_%.so) lib/nibbler
	install $(BUILT)/nibbler nibbler

run:
	@scripts/install-packages play || echo "Without them, the game still plays in the terminal."
	@$(MAKE) --no-print-directory all
	./nibbler $(ARGS)

test:
	@scripts/install-packages play test
	$(CARGO) test --workspace --locked --no-fail-fast -- --include-ignored

lint:
	@scripts/install-packages lint
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets --locked -- -D warnings
	shellcheck .ci/run scripts/*
	cppcheck --quiet --force --error-exitcode=1 --enable=warning,portability -Iplugin-api/include tests/*.c plugins/*/*.c

bench:
	$(CARGO) bench --locked --bench '*'

header:
	NIBBLER_WRITE_HEADER=1 $(CARGO) test -p nibbler-plugin-api --test header

art:
	@scripts/install-packages art
	for drawing in assets/art/*.svg; do \
	    rsvg-convert "$$drawing" --output "assets/images/$$(basename "$$drawing" .svg).png" || exit; \
	done

gallery: all
	@scripts/install-packages play test gallery
	scripts/gallery docs/images

clean:
	$(CARGO) clean

fclean: clean
	rm -rf nibbler lib

re: fclean
	@$(MAKE) --no-print-directory all
