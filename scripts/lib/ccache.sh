# shellcheck shell=bash
# The compiler cache's settings. Sourced from the top of the project.

# The sloppiness lets ccache work with precompiled headers. It must then go by the files' own bytes, in its depend mode:
# by their preprocessed text, it would serve a stale precompiled header after an edit to a comment, which GCC rejects.
export CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
