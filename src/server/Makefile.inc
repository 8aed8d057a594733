# The server is a program of its own, so that no other command pays for loading libsoup. It uses only
# the public interface, but is linked as the command is, so that it runs without ldconfig.
if HAVE_SOUP
bin_PROGRAMS += amazons-explore
check_PROGRAMS += tests/server/test_server
endif
amazons_explore_SOURCES = \
	src/server/connections.c src/server/connections.h \
	src/server/games.c src/server/games.h \
	src/server/keys.c src/server/keys.h \
	src/server/main.c \
	src/server/questions.c src/server/questions.h \
	src/server/request.c src/server/request.h \
	src/server/routes.c src/server/routes.h \
	src/server/tables.c src/server/tables.h \
	src/server/worker.c src/server/worker.h
amazons_explore_LDADD = libinternal.la $(SOUP_LIBS)
