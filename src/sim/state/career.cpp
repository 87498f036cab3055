#include "sim/state/career.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/state/world.hpp"

namespace towline {

Credits to_credits(double whole) {
  // Written so that NaN is too large.
  return whole <= static_cast<double>(kMaxCredits) ? static_cast<Credits>(std::max(whole, 0.0)) : kMaxCredits + 1;
}

std::string credits_text(Credits credits) {
  std::string text = std::to_string(credits);
  for (auto at = std::ssize(text) - 3; at > (credits < 0 ? 1 : 0); at -= 3)
    text.insert(static_cast<std::size_t>(at), ",");
  return text + " cr";
}

std::string payment_refusal(const Career& career, Credits change) {
  if (change < -kMaxCredits || change > kMaxCredits - career.credits) return "that is more money than there is";
  if (-change > career.credits) return fmt::format("you need {} more", credits_text(-change - career.credits));
  return "";
}

std::string transact(Career& career, Credits change) {
  std::string refusal = payment_refusal(career, change);
  if (refusal.empty()) career.credits += change;
  return refusal;
}

void insert_sorted(std::vector<std::string>& known, const std::string& id) {
  if (!contains_sorted(known, id)) known.insert(std::ranges::lower_bound(known, id), id);
}

bool contains_sorted(const std::vector<std::string>& known, const std::string& id) {
  return std::ranges::binary_search(known, id);
}

void post_message(World& world, std::string text, bool urgent) {
  constexpr std::size_t kMaxMessages = 60;
  if (!world.career) return;
  std::vector<Message>& messages = world.career->messages;
  messages.push_back({messages.empty() ? 1 : messages.back().number + 1, world.time(), std::move(text), urgent});
  if (messages.size() > kMaxMessages) messages.erase(messages.begin());
}

const PortEntry* port_of(const World& world) {
  return world.career ? world.catalog->atlas.find_port(world.career->port) : nullptr;
}

std::string name_refusal(std::string_view name) {
  if (name.find_first_not_of(' ') == std::string_view::npos) return "a name cannot be blank";
  if (name.size() > kMaxNameLength) return fmt::format("a name can be at most {} bytes", kMaxNameLength);
  const bool control = std::ranges::any_of(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
  return control || find_bad_utf8(name) ? "a name must be UTF-8 text on one line" : "";
}

}  // namespace towline
