libinternal_la_SOURCES += \
	src/api/analysis.c \
	src/api/batch.c \
	src/api/calculator.c \
	src/api/candidates.c \
	src/api/catalogue.c \
	src/api/context.c src/api/context.h \
	src/api/convert.c src/api/convert.h \
	src/api/explain.c src/api/explain.h \
	src/api/heat.c \
	src/api/objects.h \
	src/api/position.c \
	src/api/progress.c \
	src/api/proofs.c src/api/proofs.h \
	src/api/record.c \
	src/api/review.c src/api/review.h \
	src/api/rooms.c \
	src/api/solve.c \
	src/api/sums.h \
	src/api/value.c src/api/value.h

check_PROGRAMS += \
	tests/api/test_answers \
	tests/api/test_api \
	tests/api/test_certified \
	tests/api/test_context \
	tests/api/test_explain_api \
	tests/api/test_heat_api \
	tests/api/test_lists \
	tests/api/test_positions \
	tests/api/test_records \
	tests/api/test_signature
