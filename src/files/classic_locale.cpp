#include "files/classic_locale.hpp"

namespace towline {

ClassicLocale::ClassicLocale() {
  static const locale_t classic = newlocale(LC_ALL_MASK, "C", nullptr);
  previous_ = uselocale(classic);
}

ClassicLocale::~ClassicLocale() { uselocale(previous_); }

}  // namespace towline
