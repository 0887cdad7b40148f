# `make run` plays, and `make test` tests. ARGS are passed to the game.
ARGS ?= menu
CARGO ?= cargo
PORT ?= 8000
NODE_MODULES := host/web/node_modules/.package-lock.json
PREFIX ?= /usr/local
# The game looks in lib, lib64 and its multiarch folder by itself. Give any other LIBDIR to the build too.
ifdef LIBDIR
export NIBBLER_LIBDIR := $(LIBDIR)
endif
LIBDIR ?= lib
STRIP ?= strip
METAINFO := share/metainfo/games.nibbler.Nibbler.metainfo.xml
ZSH_COMPLETIONS ?= share/zsh/site-functions
SHIPPED := $(shell cat plugins/shipped.txt)
# The gamepad plugin needs libudev's headers. Each recipe looks for them, as it may have installed them.
UDEV = $$(pkg-config --exists libudev 2>/dev/null && echo --features nibbler-gamepad/udev)
PLUGINS = $(if $(shell pkg-config --exists libudev 2>/dev/null && echo yes),$(SHIPPED),$(filter-out gamepad,$(SHIPPED)))
ROOT = $(DESTDIR)$(PREFIX)
LIBS = $(if $(filter /%,$(LIBDIR)),,$(PREFIX)/)$(LIBDIR)
PLUGIN_ROOT = $(DESTDIR)$(LIBS)/nibbler
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
BUILT := $(or $(CARGO_TARGET_DIR),target)/$(CARGO_BUILD_TARGET:%=%/)release
EXAMPLE_BOT := $(or $(CARGO_TARGET_DIR),target)/bot.py
# The builds for Windows have a folder of their own, so that they can run beside the others.
export WINDOWS_TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)/windows
# The end-to-end tests mostly wait, so more of them run at once than there are cores.
export RUST_TEST_THREADS ?= $(shell echo $$((3 * $$(nproc 2>/dev/null || echo 2))))
CROSS_CLIPPY = $(CARGO) clippy --workspace --lib --bins --tests --locked
CPPCHECK = cppcheck --quiet --force --error-exitcode=1 --enable=warning,portability -Iplugin-api/include -Iplugins/example-c
# The pages, and all that they link to.
MANUAL := README.md CHANGELOG.md CONTRIBUTING.md LICENSE NOTICES.txt docs/*.md docs/*.json docs/images/* assets/fonts/OFL.txt assets/languages/en.ftl assets/themes/* assets/images/* \
    packaging/depends.txt plugin-api/include/nibbler.h plugins/example-c/plugin.c plugins/example-rust/src/lib.rs plugins/bell/src/lib.rs \
    plugins/example-cpp/plugin.cpp plugins/example-picture/plugin.c plugins/example-sdl2/plugin.c tests/own_process.c

.PHONY: all run test test-installs soak lint bench install install-built uninstall dist
.PHONY: test-windows build-windows-tests dist-windows check-portable check-windows check-macos windows-tools
.PHONY: web dist-web test-web bench-web lint-web
.PHONY: header manual samples schema notices art gallery clean fclean re

# `install` replaces a file and never writes into it, so a game that is running is not harmed.
all:
	$(CARGO) build --release --locked --features nibbler/external-plugins $(UDEV) -p nibbler $(PLUGINS:%=-p nibbler-%)
	install -d lib/nibbler
	install $(PLUGINS:%=$(BUILT)/libnibbler_%.so) lib/nibbler
	install $(BUILT)/nibbler nibbler
	@test -n "$(UDEV)" || echo "The game has no gamepad plugin, since libudev-dev or pkg-config is missing. \`make run\` installs them."

run:
	@scripts/install-packages play || echo "Without them, the game still plays in the terminal."
	@$(MAKE) --no-print-directory all
	./nibbler $(ARGS)

test:
	@scripts/install-packages play test
	$(CARGO) test --workspace --locked $(UDEV) --no-fail-fast -- --include-ignored

# These three try what `make` leaves, and take minutes.
test-installs: all
	@scripts/install-packages play test
	$(CARGO) test --workspace --locked $(UDEV) --test installs

soak: all
	@scripts/install-packages play test
	NIBBLER_EXECUTABLE="$(CURDIR)/nibbler" $(CARGO) test --workspace --locked --test soak -- --nocapture

bench: all
	@scripts/install-packages play test
	NIBBLER_EXECUTABLE="$(CURDIR)/nibbler" $(CARGO) bench --workspace --locked --bench '$(or $(BENCH),*)'

lint:
	@scripts/install-packages play lint
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace $(UDEV) --all-targets --test installs --test soak --test wine --locked -- -D warnings
	shellcheck .ci/run scripts/*
	mkdir -p $(dir $(EXAMPLE_BOT)) && sed -n '/^```python/,/^```$$/{//!p}' docs/bots.md >$(EXAMPLE_BOT)
	flake8 $(EXAMPLE_BOT) && mypy --strict --cache-dir=/dev/null $(EXAMPLE_BOT)
	desktop-file-validate packaging/*.desktop
	$(CPPCHECK) tests/*.c tests/wine/*.c plugins/*/*.c
	$(CPPCHECK) -U_WIN32 plugins/*/*.cpp

# The app must compile for a browser, and may use no file, socket, clock or thread of its own.
check-portable:
	rustup target add wasm32-unknown-unknown
	CLIPPY_CONF_DIR=$(CURDIR)/.ci/portable $(CARGO) clippy -p nibbler-app --locked --target wasm32-unknown-unknown -- -D warnings

# `host --web` finds the page beside the plugins.
dist-web:
	@scripts/install-packages web
	rustup target add wasm32-unknown-unknown
	scripts/dist-web dist
	rm -rf lib/nibbler/web && install -d lib/nibbler && cp -r dist/web lib/nibbler/web

web: dist-web
	python3 -m http.server --bind 127.0.0.1 --directory dist/web $(PORT)

test-web: all dist-web $(NODE_MODULES)
	@scripts/install-packages play test browsers
	cd host/web && node --test --test-concurrency=2 tests/*.test.js

bench-web: dist-web $(NODE_MODULES)
	$(CARGO) build --locked -p nibbler-web --example bare --target wasm32-unknown-unknown --profile web
	node host/web/benches/page.js

lint-web: $(NODE_MODULES)
	rustup target add wasm32-unknown-unknown
	$(CARGO) clippy -p nibbler-web --locked --target wasm32-unknown-unknown -- -D warnings
	cd host/web && npx eslint . && npx tsc --project page && npx tsc --project page/offline

$(NODE_MODULES): host/web/package-lock.json
	@scripts/install-packages browsers
	cd host/web && npm ci --ignore-scripts --no-audit --no-fund

# Clippy for other systems. It compiles no C and links nothing, so it needs none of their tools.
check-windows:
	rustup target add x86_64-pc-windows-msvc
	CC_x86_64_pc_windows_msvc=true AR_x86_64_pc_windows_msvc=$(CURDIR)/scripts/empty-archive $(CROSS_CLIPPY) --target x86_64-pc-windows-msvc -- -D warnings

check-macos:
	rustup target add aarch64-apple-darwin
	CC_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true $(CROSS_CLIPPY) --target aarch64-apple-darwin -- -D warnings

test-windows: build-windows-tests
	@scripts/install-packages play test wine
	scripts/wine scripts/test-windows

build-windows-tests: dist-windows
	scripts/test-windows --no-run

dist-windows: windows-tools
	CARGO_TARGET_DIR=$(WINDOWS_TARGET_DIR) scripts/dist-windows dist $(MANUAL)

windows-tools:
	@scripts/install-packages windows
	rustup target add x86_64-pc-windows-gnu

# Under sudo there is usually no Cargo, and root should not own the build.
install: $(if $(SUDO_USER),,all)
	@$(MAKE) --no-print-directory install-built

install-built:
	@test -x nibbler || { echo "Run make first, without sudo." >&2; exit 1; }
	install -s --strip-program=$(STRIP) -D -t "$(ROOT)/bin" nibbler
	install -s --strip-program=$(STRIP) -Dm 644 -t "$(PLUGIN_ROOT)" $(wildcard $(SHIPPED:%=lib/nibbler/libnibbler_%.so))
	rm -rf "$(PLUGIN_ROOT)/web"
	test ! -d lib/nibbler/web || { umask 022 && cp -r lib/nibbler/web "$(PLUGIN_ROOT)"; }
	sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBS)|; s|@VERSION@|$(VERSION)|' packaging/nibbler.pc.in | \
	    install -Dm 644 /dev/stdin "$(DESTDIR)$(LIBS)/pkgconfig/nibbler.pc"
	install -Dm 644 packaging/nibbler.metainfo.xml "$(ROOT)/$(METAINFO)"
	install -Dm 644 -t "$(ROOT)/include" plugin-api/include/nibbler.h
	install -Dm 644 -t "$(ROOT)/share/applications" packaging/*.desktop
	install -Dm 644 packaging/nibbler.mime.xml "$(ROOT)/share/mime/packages/nibbler.xml"
	install -Dm 644 -t "$(ROOT)/share/icons/hicolor/scalable/apps" packaging/nibbler.svg
	for file in $(MANUAL); do install -Dm 644 "$$file" "$(ROOT)/share/doc/nibbler/$$file" || exit; done
	install -Dm 644 -t "$(ROOT)/share/man/man6" packaging/manual/*.6
	install -Dm 644 packaging/manual/completions.bash "$(ROOT)/share/bash-completion/completions/nibbler"
	install -Dm 644 packaging/manual/completions.zsh "$(ROOT)/$(ZSH_COMPLETIONS)/_nibbler"
	install -Dm 644 packaging/manual/completions.fish "$(ROOT)/share/fish/vendor_completions.d/nibbler.fish"

# Plugins that others have put beside the game's stay.
uninstall:
	cd "$(ROOT)" && rm -f bin/nibbler include/nibbler.h $(METAINFO) \
	    share/applications/nibbler.desktop share/icons/hicolor/scalable/apps/nibbler.svg \
	    share/applications/nibbler-open.desktop share/mime/packages/nibbler.xml \
	    share/man/man6/nibbler.6 share/man/man6/nibbler-*.6 share/bash-completion/completions/nibbler \
	    $(ZSH_COMPLETIONS)/_nibbler share/fish/vendor_completions.d/nibbler.fish
	rm -f $(SHIPPED:%="$(PLUGIN_ROOT)/libnibbler_%.so") "$(DESTDIR)$(LIBS)/pkgconfig/nibbler.pc"
	rm -rf "$(ROOT)/share/doc/nibbler" "$(PLUGIN_ROOT)/web"
	test ! -d "$(PLUGIN_ROOT)" || rmdir --ignore-fail-on-non-empty "$(PLUGIN_ROOT)"

dist: all dist-web
	scripts/dist dist

header:
	NIBBLER_WRITE_HEADER=1 $(CARGO) test -p nibbler-plugin-api --test header

manual: all
	scripts/manual packaging/manual

samples:
	NIBBLER_WRITE_SAMPLES=1 $(CARGO) test -p nibbler-app there_is_a_sample

schema:
	NIBBLER_WRITE_SCHEMA=1 $(CARGO) test -p nibbler-app the_schema_is

notices:
	$(CARGO) fetch --locked
	$(CARGO) about generate --frozen --workspace --features nibbler-gamepad/udev --fail --config packaging/notices/about.toml \
	    --output-file NOTICES.txt packaging/notices/template.hbs

art:
	@scripts/install-packages art
	for drawing in assets/art/*.svg; do \
	    rsvg-convert "$$drawing" --output "assets/images/$$(basename "$$drawing" .svg).png" || exit; \
	done
	rsvg-convert packaging/nibbler.svg --width 64 --output packaging/nibbler.png
	scripts/icon packaging/nibbler.svg packaging/nibbler.ico

gallery: all
	@scripts/install-packages play test gallery
	scripts/gallery docs/images
	scripts/animation docs/images/play.gif

clean:
	$(CARGO) clean

fclean: clean
	rm -rf nibbler lib dist

re: fclean
	@$(MAKE) --no-print-directory all
