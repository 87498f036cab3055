#include "platform/user_folder.hpp"

#include <SDL.h>

#include <memory>

#include "core/diagnostics.hpp"

namespace towline {

std::filesystem::path default_user_folder() {
  const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", "towline"), SDL_free);
  if (!path) throw Fault(SDL_GetError());
  // SDL ends the path with a separator.
  return std::filesystem::path(path.get()).parent_path();
}

}  // namespace towline
