#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"
#include "core/text.hpp"

namespace towline {

/// Defines someone who speaks in conversations.
struct CharacterDef : Definition {
  static constexpr std::string_view kFolder = "characters";

  std::string name;
  std::string role;
  std::string portrait;
};

void walk(Schema& schema, CharacterDef& character);

struct Page {
  std::shared_ptr<const CharacterDef> who;  ///< Null for narration.
  Text name;                                ///< If this is not empty, it is shown in place of the character's name.
  Text text;
};

template <class Visit>
void fields(Page& page, Visit& visit) {
  visit("who", page.who);
  visit("name", page.name);
  visit("text", page.text);
}

struct Reply {
  Text text;
  std::string id;
  std::string next;  ///< The stage that it leads to, if any.
};

template <class Visit>
void fields(Reply& reply, Visit& visit) {
  visit("text", reply.text);
  visit("id", reply.id);
  visit("next", reply.next);
}

/// Holds a conversation: its pages, and the replies that the player may give to the last page.
struct Talk {
  std::vector<Page> pages;
  std::vector<Reply> choices;
};

template <class Visit>
void fields(Talk& talk, Visit& visit) {
  visit("pages", talk.pages);
  visit("choices", talk.choices);
}

/// Walks the field `talk`.
void walk_pages(Schema& schema, std::string_view meaning, std::vector<Page>& pages);
/// Walks the fields `talk` and `choices`.
void walk_talk(Schema& schema, Talk& talk);

}  // namespace towline
