// Preloaded into Naev, this makes each frame one step of 1/60 s, draws nothing, and times the update alone. That runs
// from the end of one frame to the clearing of the screen for the next. Each frame adds a line to the file that
// FRAME_LOG names: the real time, and the main thread's processor time for the update, both in ms.
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <string_view>

namespace {

constexpr long kFramesPerSecond = 60;
constexpr long kNanosecondsPerSecond = 1'000'000'000;

long frame = 0;
double update_began = 0;
std::optional<double> update_took;

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int real_clock(clockid_t clock, timespec* time) {
  static auto* const read = original<int(clockid_t, timespec*)>("clock_gettime");
  return read(clock, time);
}

double thread_milliseconds() {
  timespec time{};
  real_clock(CLOCK_THREAD_CPUTIME_ID, &time);
  return 1e3 * time.tv_sec + time.tv_nsec / 1e6;
}

/// Libraries must keep the real clock, or their waits would never end.
bool is_in_naev(const void* address) {
  Dl_info place{};
  return dladdr(address, &place) != 0 && std::string_view(place.dli_fname).ends_with("games/naev");
}

void end_update(unsigned /*buffers*/) {
  if (!update_took) update_took = thread_milliseconds() - update_began;
}

void draw_nothing(unsigned /*mode*/, int /*first*/, int /*count*/) {}

std::FILE* open_log() {
  const char* path = std::getenv("FRAME_LOG");
  std::FILE* log = path != nullptr ? std::fopen(path, "w") : nullptr;
  if (log == nullptr) {
    std::fputs("FRAME_LOG must name a file that can be written.\n", stderr);
    std::abort();
  }
  return log;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these are the names of SDL and the C library.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  if (clock != CLOCK_MONOTONIC || !is_in_naev(__builtin_return_address(0))) return real_clock(clock, time);
  time->tv_sec = frame / kFramesPerSecond;
  time->tv_nsec = frame % kFramesPerSecond * kNanosecondsPerSecond / kFramesPerSecond;
  return 0;
}

extern "C" void* SDL_GL_GetProcAddress(const char* name) {
  if (std::string_view(name) == "glClear") return reinterpret_cast<void*>(end_update);
  if (std::string_view(name) == "glDrawArrays") return reinterpret_cast<void*>(draw_nothing);
  return original<decltype(SDL_GL_GetProcAddress)>("SDL_GL_GetProcAddress")(name);
}

extern "C" void SDL_GL_SwapWindow(void* /*window*/) {
  static std::FILE* const log = open_log();
  static auto* const real_milliseconds = original<unsigned()>("SDL_GetTicks");
  std::fprintf(log, "%u %.4f\n", real_milliseconds(), update_took.value_or(0));
  std::fflush(log);
  ++frame;
  update_took.reset();
  update_began = thread_milliseconds();
}
// NOLINTEND(readability-identifier-naming)
