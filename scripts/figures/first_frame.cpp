// Preloaded into the game, it ends the process as soon as a frame with something drawn on it has been presented.
#include <dlfcn.h>
#include <unistd.h>

namespace {

bool drawn = false;

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these are SDL's names.
extern "C" int SDL_RenderGeometryRaw(void* renderer, void* texture, const float* xy, int xy_stride, const void* colour,
                                     int colour_stride, const float* uv, int uv_stride, int vertex_count,
                                     const void* indices, int index_count, int index_size) {
  drawn = true;
  return original<decltype(SDL_RenderGeometryRaw)>("SDL_RenderGeometryRaw")(renderer, texture, xy, xy_stride, colour,
                                                                            colour_stride, uv, uv_stride, vertex_count,
                                                                            indices, index_count, index_size);
}

extern "C" void SDL_RenderPresent(void* renderer) {
  original<decltype(SDL_RenderPresent)>("SDL_RenderPresent")(renderer);
  if (drawn) _exit(0);
}
// NOLINTEND(readability-identifier-naming)
