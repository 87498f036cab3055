#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace towline {

/// Holds an immutable value of one of many kinds. A `std::variant` of so many kinds takes seconds to compile in every
/// file, and is as large as its largest kind. Here a small, trivially copyable kind is stored inline, and any other
/// kind is shared on the heap.
template <class... Kinds>
class OneOf {
 public:
  template <class Kind>
  static constexpr bool kHas = (std::is_same_v<Kind, Kinds> || ...);

  template <class Kind>
    requires kHas<Kind>
  OneOf(Kind value) : index_(index_of<Kind>()) {
    if constexpr (kStoredInline<Kind>) {
      new (storage_.data()) Kind(value);
    } else {
      shared_ = std::make_shared<const Kind>(std::move(value));
    }
  }

  /// Returns the value, or null if the value is of another kind.
  template <class Kind>
    requires kHas<Kind>
  [[nodiscard]] const Kind* as() const {
    return index_ == index_of<Kind>() ? &held<Kind>() : nullptr;
  }

  template <class Kind>
  [[nodiscard]] bool is() const {
    return as<Kind>() != nullptr;
  }

  template <class Result, class Visit>
  Result visit(const Visit& visitor) const {
    static constexpr std::array<Result (*)(const OneOf&, const Visit&), sizeof...(Kinds)> kCalls{
        &call<Result, Visit, Kinds>...};
    return kCalls[index_](*this, visitor);
  }

  /// Calls `visitor(std::type_identity<Kind>)` for each kind.
  template <class Visit>
  static void for_each_kind(const Visit& visitor) {
    (visitor(std::type_identity<Kinds>()), ...);
  }

 private:
  static constexpr std::size_t kInlineSize = 48;

  template <class Kind>
  static constexpr bool kStoredInline = std::is_trivially_copyable_v<Kind> && sizeof(Kind) <= kInlineSize;

  template <class Kind>
  static consteval std::size_t index_of() {
    constexpr std::array kMatches{std::is_same_v<Kind, Kinds>...};
    std::size_t index = 0;
    while (!kMatches[index]) ++index;
    return index;
  }

  template <class Result, class Visit, class Kind>
  static Result call(const OneOf& one, const Visit& visitor) {
    return visitor(one.held<Kind>());
  }

  template <class Kind>
  [[nodiscard]] const Kind& held() const {
    if constexpr (kStoredInline<Kind>) return *std::launder(reinterpret_cast<const Kind*>(storage_.data()));
    return *static_cast<const Kind*>(shared_.get());
  }

  std::size_t index_;
  alignas(std::max_align_t) std::array<std::byte, kInlineSize> storage_{};
  std::shared_ptr<const void> shared_;
};

}  // namespace towline
