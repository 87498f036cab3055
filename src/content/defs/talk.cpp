#include "content/defs/talk.hpp"

#include <fmt/core.h>

#include "content/defs/catalog.hpp"
#include "content/schema/schema.hpp"
#include "content/schema/text_value.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxPages = 100;
constexpr std::size_t kMaxChoices = 5;

/// Walks a page of speech, whose words are in the one field that is named for a character.
void walk_speech(Schema& s, const Value& table, Page& page) {
  s.message({"name"}, page.name, kMaxNameLength);
  const auto speech = std::ranges::find_if(table.members, [](const Value& member) { return member.key != "name"; });
  if (speech == table.members.end())
    return s.fault("", "a page needs a speaker and words, as in { odile = \"Hello.\" }");
  s.message({speech->key, "", kRequired}, page.text, kMaxPageLength);
  page.who = catalog_of(s).find<CharacterDef>(speech->key);
  if (const std::string problem = unknown_name(catalog_of(s), CharacterDef::kFolder, speech->key); !problem.empty())
    s.fault(speech->key, problem);
}

}  // namespace

void walk(Schema& s, CharacterDef& character) {
  s.shown_text({"name", "The name that players see.", kRequired}, character.name, kMaxNameLength);
  s.shown_text({"role", "A few words under the name."}, character.role, kMaxNameLength);
  std::shared_ptr<const Silhouette> shape;
  s.image({"portrait", "A square picture."}, character.portrait, shape);
}

void walk_pages(Schema& s, std::string_view meaning, std::vector<Page>& pages) {
  const Value* given = s.raw({"talk", meaning}, "list of [pages](missions.md#talk)", "(Text|table<string, Text>)[]");
  if (given == nullptr) return;
  if (given->items.empty() || !given->members.empty() || given->items.size() > kMaxPages) {
    return s.fault(
        "talk",
        fmt::format(R"('talk' must be a list of 1 to {} pages, as in {{ "It is late.", {{ odile = "Hello." }} }})",
                    kMaxPages));
  }
  for (Value item : given->items) {
    Page& page = pages.emplace_back();
    if (item.type == Value::Type::kTable && !is_text_table(item)) {
      s.inspect(item, [&](Schema& inner) { walk_speech(inner, item, page); });
    } else {
      item.key = "talk";
      s.inspect({.members = {item}},
                [&](Schema& inner) { inner.message({"talk", "", kRequired}, page.text, kMaxPageLength); });
    }
  }
}

void walk_talk(Schema& s, Talk& talk) {
  walk_pages(s, "A conversation. Time stands still while it is open.", talk.pages);
  s.list({"choices", "The player's possible replies to the conversation's last page."}, talk.choices, kMaxChoices,
         [](Schema& inner, Reply& reply) {
           inner.message({"text", "The words on the button.", kRequired}, reply.text, kMaxNameLength);
           inner.text({"id", "What `on.answer` gets as `e.choice`.", "its place in the list"}, reply.id,
                      kMaxNameLength);
           inner.text({"next", "The id of the stage that the choice leads to."}, reply.next, kMaxNameLength);
         });
  if (s.has("choices") && !s.has("talk")) s.fault("choices", "'choices' needs a 'talk' to answer");
}

}  // namespace towline
