# shellcheck shell=bash
# What Wipeline needs of its environment on Linux and macOS. Each launcher reads it.

# Java decodes file names by the locale, and the plain C locale knows only ASCII.
case "${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
# Each thread would otherwise keep a heap of its own for what the renderer has freed.
export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}
# Mesa reports each GPU that it cannot use on its way to one that it can.
export EGL_LOG_LEVEL=${EGL_LOG_LEVEL:-fatal}
