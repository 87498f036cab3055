#pragma once

// Lua is built as C++. Its own <lua.hpp> is for a C build, and would give these functions the wrong linkage everywhere
// but on Debian, whose headers choose the linkage themselves.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
