#pragma once

#include <memory>

namespace towline {

/// An optional part of a record, which takes only a pointer's room in a record that lacks it. Reading a part that is
/// absent gives a `T` with its defaults. It is copied, hashed and saved as a `std::optional<T>` would be.
template <class T>
class Part {
 public:
  Part() = default;
  ~Part() = default;
  Part(const Part& other) : value_(other.value_ ? std::make_unique<T>(*other.value_) : nullptr) {}
  Part(Part&& other) noexcept = default;
  Part& operator=(const Part& other) {
    if (this != &other) *this = Part(other);
    return *this;
  }
  Part& operator=(Part&& other) noexcept = default;

  [[nodiscard]] bool has_value() const { return value_ != nullptr; }
  const T& operator*() const { return value_ ? *value_ : absent(); }
  const T* operator->() const { return &**this; }

  /// Returns the part to be changed, and adds it first if it is absent.
  T& edit() {
    if (!value_) value_ = std::make_unique<T>();
    return *value_;
  }

 private:
  static const T& absent() {
    static const T defaults;
    return defaults;
  }

  std::unique_ptr<T> value_;
};

}  // namespace towline
