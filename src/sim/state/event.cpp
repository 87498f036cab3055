#include "sim/state/event.hpp"

namespace towline {

Event::Event(const Event& other)
    : ship(other.ship), pos(other.pos), vel(other.vel), time(other.time), number(other.number), type_(other.type_) {
  type_->copy(storage_.data(), other.storage_.data());
}

Event& Event::operator=(const Event& other) {
  if (this == &other) return *this;
  std::destroy_at(this);
  return *std::construct_at(this, other);
}

}  // namespace towline
