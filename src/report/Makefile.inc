libinternal_la_SOURCES += \
	src/report/analysis_json.c src/report/analysis_json.h \
	src/report/analysis_picture.c src/report/analysis_picture.h \
	src/report/analysis_text.c src/report/analysis_text.h \
	src/report/board_picture.c src/report/board_picture.h \
	src/report/canvas.c src/report/canvas.h \
	src/report/claims.c src/report/claims.h \
	src/report/device.h \
	src/report/device_svg.c \
	src/report/device_tikz.c \
	src/report/escape.c src/report/escape.h \
	src/report/margin_chart.c src/report/margin_chart.h \
	src/report/orthodox_words.c src/report/orthodox_words.h \
	src/report/page.c src/report/page.h \
	src/report/page_assets.c src/report/page_assets.h \
	src/report/plot.c src/report/plot.h \
	src/report/plot_picture.c \
	src/report/plot_terminal.c \
	src/report/sheet.c \
	src/report/table.c src/report/table.h \
	src/report/thermograph.c src/report/thermograph.h \
	src/report/value.c src/report/value.h \
	src/report/words.c src/report/words.h

check_PROGRAMS += \
	tests/report/test_analyse \
	tests/report/test_chart \
	tests/report/test_escape \
	tests/report/test_review_report
