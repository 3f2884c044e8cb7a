# Thin calls of the pico-snake command. The first one makes .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NODE_PACKAGES := tools/node_modules/.package-lock.json

board = $(if $(BOARD),--board "$(BOARD)")
game = $(board) $(if $(MAZE),--maze "$(MAZE)") $(if $(BOT),--bot "$(BOT)")

.PHONY: play flash test test-long bench web pictures lint

play: .venv/installed
	@$(BIN)/pico-snake play $(game)

flash: .venv/installed
	@$(BIN)/pico-snake flash $(game) $(if $(PICO),--pico "$(PICO)") $(if $(PORT),--port "$(PORT)")

test: .venv/installed-test $(NODE_PACKAGES)
	$(BIN)/pytest -q -n auto -m "not long"

test-long: .venv/installed-test $(NODE_PACKAGES)
	$(BIN)/pytest -q -n auto -m long

bench: .venv/installed-test $(NODE_PACKAGES)
	@$(BIN)/pico-snake bench $(board) $(ARGS)

web: .venv/installed $(NODE_PACKAGES)
	@$(BIN)/pico-snake web $(game) --out build/web

pictures: .venv/installed-test
	PYTHONPATH=firmware:host_tests $(BIN)/python docs/images/record.py
	$(BIN)/python docs/images/wiring.py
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

.stubs/installed: .venv/installed
	@$(PIP) --upgrade --target .stubs "micropython-rp2-rpi-pico-stubs~=1.29.0"
	@touch $@

# Allowed to fail: without Node, whatever needs it skips or stops with the reason.
$(NODE_PACKAGES): tools/package.json
	@cd tools && npm install --silent --no-package-lock --no-audit --no-fund || echo "Going on without the Node packages."
