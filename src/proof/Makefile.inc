libinternal_la_SOURCES += \
	src/proof/attack.c \
	src/proof/certificate/answers.c src/proof/certificate/answers.h \
	src/proof/certificate/certifier.c src/proof/certificate/certifier.h \
	src/proof/certificate/counts.c src/proof/certificate/counts.h \
	src/proof/certificate/draft.c src/proof/certificate/draft.h \
	src/proof/certificate/join.c src/proof/certificate/join.h \
	src/proof/certificate/mapped_claim.c src/proof/certificate/mapped_claim.h \
	src/proof/certificate/plan.c src/proof/certificate/plan.h \
	src/proof/checkpoint.c src/proof/checkpoint.h \
	src/proof/claim.c src/proof/claim.h \
	src/proof/count.c src/proof/count.h \
	src/proof/defence.c \
	src/proof/guidance.c src/proof/guidance.h \
	src/proof/inverse.c src/proof/inverse.h \
	src/proof/key_table.c src/proof/key_table.h \
	src/proof/local.c src/proof/local.h \
	src/proof/mirror.c src/proof/mirror.h \
	src/proof/options.c src/proof/options.h \
	src/proof/minimax.c src/proof/minimax.h \
	src/proof/replies.c src/proof/replies.h \
	src/proof/root.c src/proof/root.h \
	src/proof/rules.h \
	src/proof/search.c src/proof/search.h \
	src/proof/solver.c src/proof/solver.h \
	src/proof/table.c src/proof/table.h \
	src/proof/threads.c src/proof/threads.h \
	src/proof/verdict.c src/proof/verdict.h \
	src/proof/walls/auction.c src/proof/walls/auction.h \
	src/proof/walls/corners.c src/proof/walls/corners.h \
	src/proof/walls/envelope.c src/proof/walls/envelope.h \
	src/proof/walls/form.c src/proof/walls/form.h \
	src/proof/walls/wall_node.c src/proof/walls/wall_node.h \
	src/proof/walls/walls.c src/proof/walls/walls.h \
	src/proof/worker.c src/proof/worker.h

check_PROGRAMS += \
	tests/proof/test_certificates \
	tests/proof/test_proofs \
	tests/proof/test_threads \
	tests/proof/test_walls
