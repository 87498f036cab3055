# shellcheck shell=bash
# The compiler cache's settings. Sourced from the top of the project.

# With paths made relative, every checkout shares one cache. The rest lets it cache what uses a precompiled header.
export CCACHE_BASEDIR=$PWD CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
