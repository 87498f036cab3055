#pragma once

#include <clocale>

namespace towline {

/// While this object lasts, the C library reads, prints and sorts on this thread as it does in the "C" locale. The game
/// never sets the process's locale, but the window system's libraries set it to the player's, at a time of their
/// choosing.
class ClassicLocale {
 public:
  ClassicLocale();
  ~ClassicLocale();
  ClassicLocale(const ClassicLocale&) = delete;
  ClassicLocale& operator=(const ClassicLocale&) = delete;

 private:
  locale_t previous_;
};

}  // namespace towline
