AC_INIT([amazons-cgt], [0.1.0])
AC_CONFIG_SRCDIR([cgt/core/game.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
: "${AR_FLAGS=cr}" "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
LT_INIT

# The command links the shared library's objects, in which -fPIC alone would prevent inlining.
AS_IF([test "x$enable_shared" = xyes], [
  given_cflags=$CFLAGS
  CFLAGS="$CFLAGS -Werror -fno-semantic-interposition"
  AC_COMPILE_IFELSE([AC_LANG_PROGRAM()], [AC_SUBST([PIC_CFLAGS], [-fno-semantic-interposition])])
  CFLAGS=$given_cflags])

AC_CHECK_TYPE([unsigned __int128], [],
  [AC_MSG_ERROR([the compiler has no 128-bit integers: use gcc or clang on a 64-bit machine])])

AC_SUBST([PRIVATE_MODULES], ['gmp jansson >= 2.13 sqlite3 >= 3.30'])
PKG_CHECK_MODULES([DEPS], [glib-2.0 >= 2.68 $PRIVATE_MODULES])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [],
  [AC_MSG_WARN([cmocka is missing: make check needs it])])
PKG_CHECK_MODULES([EDIT], [libedit],
  [AC_DEFINE([HAVE_LIBEDIT], [1], [Line editing at the calculator's prompt])],
  [AC_MSG_NOTICE([libedit is missing: the prompt will have no line editing])])

AC_ARG_WITH([libsoup], [AS_HELP_STRING([--without-libsoup], [leave out the server of amazons explore])])
AS_IF([test "x$with_libsoup" != xno], [
  PKG_CHECK_MODULES([SOUP], [libsoup-3.0], [with_libsoup=yes], [
    AS_IF([test "x$with_libsoup" = xyes], [AC_MSG_ERROR([libsoup 3 is missing])])
    AC_MSG_NOTICE([libsoup 3 is missing: amazons explore will not run])])])
AM_CONDITIONAL([HAVE_SOUP], [test "x$with_libsoup" = xyes])

dnl The Python package loads the shared library.
m4_define([_AM_PYTHON_INTERPRETER_LIST], [python3 python])
AM_PATH_PYTHON([3.9], [], [AC_MSG_NOTICE([Python 3.9 is missing: its package will not be installed])])
dnl Automake always says site-packages, where Debian's Python does not look.
AS_IF([test "x$PYTHON" != x:], [
  searched=`$PYTHON -c 'import site; print(*site.getsitepackages(), site.USER_SITE, sep="\n")' |
    sed -n "s|^$(test "x$prefix" = xNONE && echo "$ac_default_prefix" || echo "$prefix")/lib/||p" | head -n 1`
  AS_IF([test -n "$searched"], [pythondir='${prefix}/lib/'$searched])])
AM_CONDITIONAL([HAVE_PYTHON], [test "x$PYTHON" != x: && test "x$enable_shared" = xyes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile amazons-cgt.pc])
AC_OUTPUT
