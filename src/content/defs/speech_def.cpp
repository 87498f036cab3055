#include "content/defs/speech_def.hpp"

#include "content/schema/schema.hpp"

namespace towline {

void walk(Schema& s, SpeechDef& speech) {
  s.shown_text({"hail_disabled", "The answer to a hail, from a disabled ship or a wreck.", kRequired},
               speech.hail_disabled, kMaxPageLength);
  s.shown_text({"hail_hostile", "The answer from an enemy.", kRequired}, speech.hail_hostile, kMaxPageLength);
  s.shown_text({"hail_peaceful", "The answer from any other ship.", kRequired}, speech.hail_peaceful, kMaxPageLength);
  s.shown_text({"warning", "What a pilot says on letting a hit from the player pass.", kRequired}, speech.warning,
               kMaxPageLength);
  s.shown_text({"relief", "The message for a pilot who lands with nothing. `{}` is the gift.", kRequired},
               speech.relief, kMaxPageLength);
}

}  // namespace towline
