#!/usr/bin/env bash
# `towline strings` prints templates that gettext's tools accept, and what they make of one loads.
source "$(dirname "$0")/support.sh"

# Usage: has MESSAGE... Each is a whole line of the template in `out`, once its lines are unwrapped.
has() {
  local line
  msgcat --no-wrap --output-file=unwrapped out
  for line in "$@"; do grep -qxF -- "$line" unwrapped || fail "the template lacks: $line"; done
}

expect 0 "" strings
has 'msgid "Dray"' 'msgid "Haven"' 'msgid "Grain"' 'msgid "Rush order: {}"' 'msgid "Dunnock"' \
  'msgid "Suspended: {}. Its script failed. You can retry or abort it in the log."'
mkdir -p polish/languages
msginit --no-translator --locale=pl_PL.UTF-8 --input=out --output-file=polish/languages/pl.po 2>/dev/null
msgfmt --check --output-file=/dev/null polish/languages/pl.po 2>err || fail "msgfmt: $(cat err)"
expect 0 "0 errors, 0 warnings" check polish

mkdir -p mod/{ships,missions,lib}
echo 'return { id = "boats", name = "Boats", description = "More \"boats\"." }' >mod/mod.lua
printf 'return {\n  based_on = "dray",\n  name = "Skiff",\n}\n' >mod/ships/skiff.lua
echo 'return { tr_noop [[From a library]], "not marked" }' >mod/lib/words.lua
cat >mod/missions/errand.lua <<'END'
return {
  title = "An errand",
  stages = { { id = "not shown", talk = { "A page", { odile = "Speech", name = "A voice" } }, start = function(m)
    player.tell(m.late and "Late \z
      again" or "On " .. 'time')
    player.tell("not whole " .. m.name)
    mission.objective(trn("{} crate", "{} crates", #m, #m))
    mission.fail(trc("cargo", "Lost {}", m.kind == "not compared" and "Tea" or verbatim("not translated")))
    mission.say({ { odile = "Well?" } }, { { text = "Caf\u{e9}", id = "not an answer" } })
    mission.radio({ { odile = "Over" } })
    m.ships[1]:say("Ahoy")
    m.name:find("not said")
    -- tr("not code")
  end } },
}
END
expect 0 "" strings mod
has 'msgid "Boats"' 'msgid "More \"boats\"."' '#: ships/skiff.lua:3' 'msgid "Skiff"' 'msgid "From a library"' \
  'msgid "An errand"' 'msgid "A page"' 'msgid "Speech"' 'msgid "A voice"' '#: missions/errand.lua:4' \
  'msgid "Late again"' 'msgid "On time"' 'msgid_plural "{} crates"' 'msgctxt "cargo"' 'msgid "Lost {}"' 'msgid "Tea"' \
  'msgid "Well?"' 'msgid "Café"' 'msgid "Over"' 'msgid "Ahoy"'
[ "$(grep -c '^msgid ' out)" = 18 ] || fail "the template has more than the mod's own texts: $(cat out)"

mv out folder.pot
mkdir mod/languages
printf 'msgid "Skiff"\nmsgstr "Esquif {}"\n' >mod/languages/fr.po
zip -qr mod.zip mod
expect 0 "mod.zip/mod/languages/fr.po:1: warning: this translation is not used" strings mod.zip
cmp out folder.pot || fail "a zip's template differs from its folder's"

expect 1 "cannot open this mod" strings nowhere
[ ! -s out ] || fail "a failure printed a template"
