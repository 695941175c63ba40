# A front door to CMake. `make play` and `make test` first install any packages they lack.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
TEST_FLAGS ?=
BENCH_FLAGS ?=
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(notdir $(wildcard tests/fuzz/cases/*))

# The art is baked a file to a core, so the palette library need start no threads of its own.
export OMP_NUM_THREADS = 1

.PHONY: libretro install package test-packaging windows test-windows
.PHONY: all play test bench gallery fuzz coverage clean
.PHONY: server club package-club test-postgres test-club-package bench-club
.PHONY: web serve test-web test-gpu bench-web bench-live bench-rooms
MAKEFLAGS += --no-print-directory

# $(call build,DEVELOPMENT,TARGET): a player's build needs no test library.
define build
	cmake -S . -B $(BUILD) -DLONGSHORE_DEVELOPMENT=$(1) $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build $(BUILD) --parallel $(JOBS) --target $(2)
endef

all:
	$(call build,OFF,longshore)

play:
	@tools/install-packages.sh build
	$(call build,OFF,longshore)
	$(BUILD)/longshore

test:
	@tools/install-packages.sh build test
	$(call build,ON,all)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure $(TEST_FLAGS)

# AGAINST names another checkout, whose painter is timed beside this one.
OTHER = $(abspath $(AGAINST:~/%=$(HOME)/%))
check_other = test -d "$(OTHER)/src/raster" || { echo "$(AGAINST) is no checkout of Longshore" >&2; exit 1; }

bench:
	@tools/install-packages.sh build test
ifdef AGAINST
	@$(check_other)
	$(call build,ON -DLONGSHORE_AGAINST="$(OTHER)",longshore-bench other-painter)
	$(BUILD)/longshore-bench --other $(BUILD)/bench/other-painter.so $(BENCH_FLAGS)
else
	$(call build,ON,longshore-bench)
	$(BUILD)/longshore-bench $(BENCH_FLAGS)
endif

gallery:
	@tools/install-packages.sh build test
	$(call build,ON,gallery)
	@echo "Wrote $(BUILD)/gallery.jpg, and its pictures under $(BUILD)/gallery"
libretro:
	@tools/install-packages.sh build libretro
	$(call build,OFF -DLONGSHORE_LIBRETRO=ON,longshore-libretro)

install:
	@tools/install-packages.sh build
	$(call build,OFF,longshore longshore-library)
	cmake --install $(BUILD) --prefix "$(PREFIX:~/%=$(HOME)/%)"

package:
	@tools/install-packages.sh build package
	$(call build,OFF,longshore longshore-library)
	cd $(BUILD) && cpack

# Run it after `make test`: it checks what that built.
test-packaging:
	@tools/install-packages.sh package test-packaging
	tests/packaging/run.sh $(BUILD)

windows:
	@tools/install-packages.sh build windows
	$(call build,OFF,longshore-content)
	JOBS=$(JOBS) packaging/windows/build.sh $(BUILD)

test-windows: windows
	@tools/install-packages.sh test-windows
	$(call build,OFF,longshore)
	xvfb-run -a tests/packaging/windows.sh $(BUILD)

fuzz:
	@tools/install-packages.sh build test ci
	$(call build,ON,longshore-content)
	cmake -S . -B $(BUILD)/fuzz -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Fuzz \
	    -DLONGSHORE_SANITIZE=ON -DLONGSHORE_CONTENT=$(abspath $(BUILD))/content.pack --log-level=WARNING
	cmake --build $(BUILD)/fuzz --parallel $(JOBS) --target longshore-fuzz
	echo $(FUZZ_TARGETS) | xargs -n 1 -P $(JOBS) tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS)

web: node_modules
	@tools/install-packages.sh build web
	$(call build,OFF,longshore-web)

PORT ?= 8080
serve: web
	node front/web/serve.js $(BUILD)/web $(PORT)

server:
	@tools/install-packages.sh build server
	$(call build,OFF -DLONGSHORE_SERVER=ON,longshore-server)

# Options go in CLUB, as in: make club CLUB="--listen 0.0.0.0"
club: web
	@$(MAKE) server
	$(BUILD)/longshore-server --site $(BUILD)/web $(CLUB)

package-club: web
	@tools/install-packages.sh package
	@$(MAKE) server
	cd $(BUILD) && cpack --config packaging/club.cmake

# Run it after `make test`: the club's tests again, on two servers over one PostgreSQL.
test-postgres:
	@tools/install-packages.sh test-postgres
	tests/server/postgres.sh ctest --test-dir $(BUILD) --label-regex server --output-on-failure

# Run it after `make test` and `make web`.
test-club-package:
	@tools/install-packages.sh package test-club-package
	tests/packaging/club.sh $(BUILD)

bench-club:
	@tools/install-packages.sh build test
	$(call build,ON,longshore-club-bench)
	$(BUILD)/longshore-club-bench

# Debian packages npm apart from Node.js, and its package would clash with any other Node.js.
node_modules: package-lock.json
	@tools/install-packages.sh web
	@command -v npm >/dev/null || tools/install-packages.sh npm
	npm ci --no-audit --no-fund
	touch $@

# Real browsers race in ways of their own, so a file that fails is named and gets one more try.
WEB_TEST = LONGSHORE_BUILD=$(BUILD) node --test --test-reporter=spec
test-web: web
	@$(MAKE) server
	@tools/install-packages.sh browser
	$(call build,OFF,longshore longshore-puppet)
	npm run --silent lint
	for file in tests/web/*.test.js; do \
	    $(WEB_TEST) $$file || { echo "Trying $$file again"; $(WEB_TEST) $$file; } || exit 1; \
	done

test-gpu: web
	@tools/install-packages.sh test browser
	$(call build,ON,longshore-gallery)
	LONGSHORE_BUILD=$(BUILD) node tests/web/gallery.js

bench-rooms:
	@tools/install-packages.sh build test
	$(call build,ON,longshore-rooms-bench)
	$(BUILD)/longshore-rooms-bench

bench-live: web server
	@tools/install-packages.sh browser
	$(call build,OFF,longshore)
	LONGSHORE_BUILD=$(BUILD) node tests/web/live-bench.js

bench-web: web
	@tools/install-packages.sh browser
ifdef AGAINST
	@$(check_other)
	cmake $(BUILD)/wasm/build -DLONGSHORE_AGAINST="$(OTHER)" --log-level=WARNING
	cmake --build $(BUILD)/wasm/build --parallel $(JOBS) --target painter-ours painter-theirs
	LONGSHORE_BUILD=$(BUILD) node tests/web/painters.js
else
	LONGSHORE_BUILD=$(BUILD) node tests/web/bench.js
endif

# Needs gcovr.
coverage:
	$(call build,ON,longshore-content)
	$(MAKE) test BUILD=$(BUILD)/coverage CMAKE_FLAGS="-DCMAKE_BUILD_TYPE=Coverage \
	    -DCMAKE_C_FLAGS='-Og --coverage' -DLONGSHORE_CONTENT=$(abspath $(BUILD))/content.pack"
	gcovr --filter src/ --gcov-ignore-parse-errors $(BUILD)/coverage

clean:
	rm -rf $(BUILD)
