# main.js comes last, since it starts the page.
web_modules = \
	web/address.js \
	web/analysis.js \
	web/analysis_panel.js \
	web/board.js \
	web/board_input.js \
	web/board_layout.js \
	web/chart.js \
	web/dom.js \
	web/editor.js \
	web/export.js \
	web/friend.js \
	web/game.js \
	web/keyboard.js \
	web/marks.js \
	web/move_list.js \
	web/open.js \
	web/play.js \
	web/review.js \
	web/room_panel.js \
	web/saved.js \
	web/server.js \
	web/squares.js \
	web/state.js \
	web/thermograph.js \
	web/verdict.js \
	web/main.js
web_files = web/index.html web/page.css web/board.css $(web_modules)

nodist_libinternal_la_SOURCES = web/page_source.c
CLEANFILES += web/page_source.c
EXTRA_DIST += $(web_files) web/embed.sh web/tsconfig.json web/types.js

web/page_source.c: web/embed.sh $(web_files)
	$(AM_V_GEN)$(MKDIR_P) web && (cd $(srcdir) && $(SHELL) web/embed.sh $(web_files)) >$@.new && mv $@.new $@
