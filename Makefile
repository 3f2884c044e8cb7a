# Thin calls of the pico-snake command. The first one makes .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NODE_PACKAGES := tools/node_modules/.package-lock.json

board = $(if $(BOARD),--board "$(BOARD)")
extras = $(if $(MAZE),--maze "$(MAZE)") $(if $(LEVEL),--level "$(LEVEL)") $(if $(BOT),--bot "$(BOT)")
pico = $(if $(PICO),--pico "$(PICO)") $(if $(PORT),--port "$(PORT)")

# make itself would drop a variable that a target has no use for, and say nothing.
given = $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
takes = $(foreach name,$(filter-out PYTHON PICO_SNAKE_% ARGS $1,$(given)),\
	$(error make $@ has no $(name)=; it takes $(addsuffix =,$1 ARGS)))

.PHONY: play setup flash test test-long bench web pictures lint

play: .venv/installed
	@$(call takes,BOARD MAZE LEVEL BOT)$(BIN)/pico-snake play $(board) $(extras) $(ARGS)

setup: .venv/installed
	@$(call takes,BOARD PICO PORT)$(BIN)/pico-snake setup $(board) $(pico) $(ARGS)

flash: .venv/installed
	@$(call takes,BOARD MAZE LEVEL BOT PICO PORT)$(BIN)/pico-snake flash $(board) $(extras) $(pico) $(ARGS)

test: .venv/installed-test $(NODE_PACKAGES)
	$(BIN)/pytest -q -n auto -m "not long" $(ARGS)

test-long: .venv/installed-test $(NODE_PACKAGES)
	$(BIN)/pytest -q -n auto -m long $(ARGS)

bench: .venv/installed-test $(NODE_PACKAGES)
	@$(call takes,BOARD)$(BIN)/pico-snake bench $(board) $(ARGS)

web: .venv/installed .venv/tried-image $(NODE_PACKAGES)
	@$(call takes,BOARD MAZE LEVEL BOT)$(BIN)/pico-snake web $(board) $(extras) $(ARGS)

pictures: .venv/installed-test
	PYTHONPATH=firmware:host_tests $(BIN)/python docs/images/record.py
	PYTHONPATH=firmware:host_tests $(BIN)/python docs/images/cards.py
	$(BIN)/python docs/images/wiring.py
	$(BIN)/pytest -q host_tests/pictures --renew
	mkdir -p build
	for name in $$($(BIN)/pico-snake boards | cut -d ' ' -f 1); do \
		$(BIN)/pico-snake play --board $$name --script docs/examples/portrait.txt && \
		mv build/portrait.png docs/images/$$name.png || exit; \
	done

lint: .venv/installed-test .venv/installed-lint .stubs/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/basedpyright
	$(BIN)/basedpyright -p firmware

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Pico Snake needs Python 3.11 or newer: try make PYTHON=python3.12")'
	@echo "Setting up .venv, once..."
	@$(PYTHON) -m venv .venv
	@$(PIP) --editable .
	@touch $@

.venv/installed-%: .venv/installed
	@$(PIP) --editable ".[$*]"
	@touch $@

# Allowed to fail: it may need a C compiler, and without it the page only has no UF2.
.venv/tried-image: .venv/installed
	@$(PIP) --editable ".[image]" && touch $@ || echo "Going on without littlefs-python."

.stubs/installed: .venv/installed
	@$(PIP) --upgrade --target .stubs "micropython-rp2-rpi-pico-stubs~=1.29.0"
	@touch $@

# Allowed to fail: without Node, whatever needs it skips or stops with the reason.
$(NODE_PACKAGES): tools/package.json
	@cd tools && npm install --silent --no-package-lock --no-audit --no-fund || echo "Going on without the Node packages."
