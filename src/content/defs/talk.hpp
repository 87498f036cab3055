#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"
#include "core/text.hpp"

namespace towline {

struct Field;

/// The terms on which a character will fly one of the player's tugs.
struct SkipperTerms {
  std::vector<std::string> ports;  ///< Each entry is a port's id or a tag. With none, the character is not for hire.
  std::string description;
  std::string rank;
  double fee = 0;
  double wage = 0;
  double skill = 1;
};

/// Defines someone who speaks in conversations.
struct CharacterDef : Definition {
  static constexpr std::string_view kFolder = "characters";

  std::string name;
  std::string role;
  std::string portrait;
  SkipperTerms skipper;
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
  std::string next;       ///< The stage that it leads to, if any.
  int place = 0;          ///< Its place in the list as written, from 1. It is 0 if no choice before it was left out.
  bool declines = false;  ///< In an offer, it turns the mission down.
};

template <class Visit>
void fields(Reply& reply, Visit& visit) {
  visit("text", reply.text);
  visit("id", reply.id);
  visit("next", reply.next);
  visit("place", reply.place);
  visit("declines", reply.declines);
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

/// Holds the functions that make a `Talk` afresh each time that it is opened.
struct TalkScript {
  Hook pages;
  std::vector<Hook> conditions;  ///< There is one for each choice, and it is empty if the choice is always shown.

  [[nodiscard]] bool empty() const;
};

/// Asks the player to type an answer to a conversation's last page.
struct Question {
  std::string id;
  bool wants_number = false;
  std::string suggestion;  ///< This is the answer if the player types none. It is always one that is accepted.
  int least = 0;
  int most = 1'000'000'000;
};

template <class Visit>
void fields(Question& question, Visit& visit) {
  visit("id", question.id);
  visit("wants_number", question.wants_number);
  visit("suggestion", question.suggestion);
  visit("least", question.least);
  visit("most", question.most);
}

/// Walks a field that is a list of pages.
void walk_pages(Schema& schema, const Field& field, std::vector<Page>& pages);

enum class TalkKind : std::uint8_t { kStage, kOffer };

/// Walks the fields `talk` and `choices`.
void walk_talk(Schema& schema, TalkKind kind, Talk& talk, TalkScript& script);

/// Walks the fields of `mission.ask`.
void walk_question(Schema& schema, Question& question, std::vector<Page>& pages);

}  // namespace towline
