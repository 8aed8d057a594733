libinternal_la_SOURCES += \
	src/verify/certified.c src/verify/certified.h \
	src/verify/claims.c src/verify/claims.h \
	src/verify/classes.c \
	src/verify/kinds.c src/verify/kinds.h \
	src/verify/positions.c \
	src/verify/rows.c src/verify/rows.h \
	src/verify/strips.c src/verify/strips.h \
	src/verify/verifier.h \
	src/verify/verify.c src/verify/verify.h
