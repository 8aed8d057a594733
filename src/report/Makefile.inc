libinternal_la_SOURCES += \
	src/report/draw/analysis_picture.c src/report/draw/analysis_picture.h \
	src/report/draw/axis_labels.c src/report/draw/axis_labels.h \
	src/report/draw/bare_board.c src/report/draw/bare_board.h \
	src/report/draw/board_marks.c src/report/draw/board_marks.h \
	src/report/draw/board_picture.c src/report/draw/board_picture.h \
	src/report/draw/canvas.c src/report/draw/canvas.h \
	src/report/draw/device.c src/report/draw/device.h \
	src/report/draw/device_svg.c \
	src/report/draw/device_tikz.c \
	src/report/draw/explanation_board.c src/report/draw/explanation_board.h \
	src/report/draw/explanation_picture.c src/report/draw/explanation_picture.h \
	src/report/draw/margin_chart.c src/report/draw/margin_chart.h \
	src/report/draw/pen.h \
	src/report/draw/plot.h \
	src/report/draw/plot_layout.c src/report/draw/plot_layout.h \
	src/report/draw/plot_picture.c \
	src/report/draw/plot_scale.h \
	src/report/draw/plot_terminal.c \
	src/report/draw/sheet.c src/report/draw/sheet.h \
	src/report/escape.c src/report/escape.h \
	src/report/html/analysis_view.c src/report/html/analysis_view.h \
	src/report/html/game_view.c src/report/html/game_view.h \
	src/report/html/page.c src/report/html/page.h \
	src/report/html/page_source.h \
	src/report/html/review_view.c src/report/html/review_view.h \
	src/report/html/room_view.c src/report/html/room_view.h \
	src/report/interface/reports.c \
	src/report/json/analysis_json.c src/report/json/analysis_json.h \
	src/report/json/explanation_json.c src/report/json/explanation_json.h \
	src/report/json/json_text.c src/report/json/json_text.h \
	src/report/json/shard_json.c src/report/json/shard_json.h \
	src/report/json/strategy_json.c src/report/json/strategy_json.h \
	src/report/review/career_report.c src/report/review/career_report.h \
	src/report/review/review_json.c src/report/review/review_json.h \
	src/report/review/review_text.c src/report/review/review_text.h \
	src/report/review/review_words.c src/report/review/review_words.h \
	src/report/text/analysis_text.c src/report/text/analysis_text.h \
	src/report/text/claims.c src/report/text/claims.h \
	src/report/text/explanation_text.c src/report/text/explanation_text.h \
	src/report/text/explanation_words.c src/report/text/explanation_words.h \
	src/report/text/game_words.c src/report/text/game_words.h \
	src/report/text/heat_words.c src/report/text/heat_words.h \
	src/report/text/latex_room.c src/report/text/latex_room.h \
	src/report/text/orthodox_words.c src/report/text/orthodox_words.h \
	src/report/text/result_words.c src/report/text/result_words.h \
	src/report/text/shard_text.c src/report/text/shard_text.h \
	src/report/text/strategy_text.c src/report/text/strategy_text.h \
	src/report/text/table.c src/report/text/table.h \
	src/report/text/thermograph.c src/report/text/thermograph.h \
	src/report/text/value.c src/report/text/value.h \
	src/report/text/words.c src/report/text/words.h

check_PROGRAMS += \
	tests/report/test_analyse \
	tests/report/test_chart \
	tests/report/test_escape \
	tests/report/test_figures \
	tests/report/test_review_report
