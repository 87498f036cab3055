#include "sim/state/career.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

void append_message(World& world, Message message) {
  constexpr std::size_t kMaxMessages = 60;
  if (!world.career) return;
  std::vector<Message>& messages = world.career->messages;
  message.number = messages.empty() ? 1 : messages.back().number + 1;
  message.time = world.time();
  // Only the latest status of each urgency is kept, so that statuses cannot push what is logged out of the list.
  std::erase_if(messages, [&](const Message& old) {
    return old.urgent == message.urgent && old.kind == message.kind &&
           (!old.logged() || (old.urgent && old.text == message.text));
  });
  messages.push_back(std::move(message));
  if (messages.size() > kMaxMessages) messages.erase(messages.begin());
}

}  // namespace

void insert_sorted(std::vector<std::string>& known, const std::string& id) {
  if (!contains_sorted(known, id)) known.insert(std::ranges::lower_bound(known, id), id);
}

bool contains_sorted(const std::vector<std::string>& known, const std::string& id) {
  return std::ranges::binary_search(known, id);
}

void post_message(World& world, Text text, bool urgent) {
  append_message(world, {.text = std::move(text), .urgent = urgent});
}

void post_status(World& world, Text text, bool urgent) {
  append_message(world, {.text = std::move(text), .urgent = urgent, .kind = MessageKind::kStatus});
}

void post_setback(World& world, Text text) {
  append_message(world, {.text = std::move(text), .urgent = true, .kind = MessageKind::kSetback});
}

void post_news(World& world, const News& item) {
  constexpr std::size_t kMaxNews = 20;
  std::vector<News>& news = world.career->journal.news;
  std::erase_if(news, [&](const News& old) { return english(old.headline) == english(item.headline); });
  news.push_back(item);
  if (news.size() > kMaxNews) news.erase(news.begin());
  // A player in port reads the news in the bar, and needs no message.
  if (world.career->port.empty()) post_message(world, tr("News: {}", item.headline));
}

void log_radio(World& world, Text text) {
  append_message(world, {.text = std::move(text), .kind = MessageKind::kRadio});
}

const PortEntry* port_of(const World& world) {
  return world.career ? world.catalog->atlas.find_port(world.career->port) : nullptr;
}

}  // namespace towline
