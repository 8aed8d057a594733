python_sources = \
	python/amazons/__init__.py \
	python/amazons/_context.py \
	python/amazons/_inputs.py \
	python/amazons/_library.py \
	python/amazons/_loader.py \
	python/amazons/_report.py \
	python/amazons/analysis.py \
	python/amazons/batch.py \
	python/amazons/catalogue.py \
	python/amazons/errors.py \
	python/amazons/explanation.py \
	python/amazons/game.py \
	python/amazons/heat.py \
	python/amazons/move.py \
	python/amazons/position.py \
	python/amazons/record.py \
	python/amazons/review.py \
	python/amazons/thermograph.py \
	python/amazons/verdict.py \
	python/amazons/py.typed
python_test_files = \
	tests/python/test_games.py \
	tests/python/test_lists.py \
	tests/python/test_manual.py \
	tests/python/test_positions.py \
	tests/python/test_safety.py
EXTRA_DIST += $(python_sources) $(python_test_files) python/pyproject.toml tests/python/installed.py

TEST_EXTENSIONS = .py
PY_LOG_COMPILER = env AMAZONS_LIBRARY='$(abs_builddir)/.libs/libamazons-cgt.so' \
	PYTHONPATH='$(abs_srcdir)/python' PYTHONDONTWRITEBYTECODE=1 $(PYTHON)

if HAVE_PYTHON
python_tests = $(python_test_files)
python_installcheck = installcheck-python
packagedir = $(pythondir)/amazons
package_DATA = $(python_sources)

# The package finds the library by this file, whatever the prefix.
install-data-hook:
	echo '$(libdir)' >'$(DESTDIR)$(packagedir)/library-folder'
	@$(PYTHON) -c 'import sys; print(*sys.path, sep="\n")' | grep -qxF '$(pythondir)' || \
		echo 'To import the Python package, add $(pythondir) to PYTHONPATH.'

uninstall-local:
	rm -rf '$(DESTDIR)$(packagedir)/library-folder' '$(DESTDIR)$(packagedir)/__pycache__'

installcheck-python:
	PYTHONPATH='$(pythondir)' $(PYTHON) $(srcdir)/tests/python/installed.py
endif

.PHONY: installcheck-python
