// Debian's source of Lua includes this file, which its own build would make. The game loads no C modules from there.
#define DEB_HOST_MULTIARCH ""
