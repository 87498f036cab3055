#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/part.hpp"
#include "core/random.hpp"
#include "core/vec2.hpp"

namespace towline {

/// Hashes values bit for bit. The hash tells states apart, but is no defence against forgery.
///
/// A record becomes hashable by listing its members once, in `fields(record, visit)`.
class Hasher {
 public:
  [[nodiscard]] std::uint64_t digest() const { return digest_; }

  template <class T>
  void operator()(std::string_view /*name*/, const T& value) {
    add(value);
  }

  template <class T>
  void add(const T& value) {
    if constexpr (std::is_same_v<T, double>) {
      add(std::bit_cast<std::uint64_t>(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      digest_ = scramble(digest_ + static_cast<std::uint64_t>(value)) + 1;
    } else {
      // `fields` takes a mutable record so that the same list can serve a reader. Nothing is written here.
      fields(const_cast<T&>(value), *this);
    }
  }

  void add(Vec2 value) {
    add(value.x);
    add(value.y);
  }

  void add(const std::string& text) {
    add(text.size());
    for (const char letter : text) add(static_cast<unsigned char>(letter));
  }

  template <class T>
  void add(const std::vector<T>& values) {
    add(values.size());
    for (const T& value : values) add(value);
  }

  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  template <class T>
  void add(const Part<T>& part) {
    add(part.has_value());
    if (part.has_value()) add(*part);
  }

  /// A definition is immutable, so the fingerprint taken when it was read stands for all of its fields.
  template <class Def>
  void add(const std::shared_ptr<const Def>& def) {
    add(def ? def->fingerprint : 0);
  }

 private:
  std::uint64_t digest_ = 0;
};

template <class T>
std::uint64_t hash_of(const T& value) {
  Hasher hasher;
  hasher.add(value);
  return hasher.digest();
}

}  // namespace towline
