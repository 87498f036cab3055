-- Speaks for a rival salvager whom the player hails, and lets the player send it off with a false tip.
local GRUDGE = 30 -- Days for which a firm remembers a false tip.
local FAR = 2500 -- m. A field that is nearer to the tug than this is no place to send it.
local NOWHERE = 4500 -- m to the place in a tip, if no field is far enough

local GOSSIP = {
  tr_noop("Scan them? I go by size. The big half of a wreck is always the good half."),
  tr_noop("I keep an eye on what other tugs let go of. It saves looking."),
  tr_noop("I will pull against anybody. Not against a rock, though. One has a back to think of."),
  tr_noop("I never look inside. If it had a live reactor, somebody would have put up a sign."),
}

---@class RivalRadio
---@field lied_on table<string, integer> The day of the last false tip, by faction.
---@field gossip integer
---@field rival? Ship The tug that the player is talking to.

---The field that is furthest from a tug, or else open space on the side away from the player.
---@param tug Ship
---@return Vector
local function far_place(tug)
  local best, most = tug.pos + vec(NOWHERE, 0):rotated((tug.pos - player.ship.pos):angle()), FAR
  for _, field in ipairs(world.chart(world.system).fields) do
    local centre = vec(field.x, field.y)
    if tug:distance(centre) > most then
      best, most = centre + (tug.pos - centre):unit() * field.radius, tug:distance(centre)
    end
  end
  return best
end

---@param m RivalRadio
---@param data { ship: Ship, had_tip: boolean? }
local function open(m, data)
  local tug = data.ship
  if data.had_tip or world.date.days < (m.lied_on[tug.faction or ""] or -GRUDGE) + GRUDGE then
    tug:say(tr("We have all heard about your liner. Good day."))
    return
  end
  m.rival, m.gossip = tug, m.gossip % #GOSSIP + 1
  local name = tug.faction == "salvors" and tr("Vane pilot") or tr("Tug pilot")
  mission.say({ { rival = GOSSIP[m.gossip], name = name } }, {
    { id = "leave", text = tr("Just saying hello.") },
    { id = "tip", text = tr("Lie: there is a liner adrift on the far side, and nobody on it.") },
  })
end

---@param m RivalRadio
---@param e Event
local function on_answer(m, e)
  local tug = m.rival
  m.rival = nil
  if tug and tug.alive and e.choice == "tip" then
    m.lied_on[tug.faction or ""] = world.date.days
    tug:signal("rival_tip", { place = far_place(tug) })
  end
end

---A pirate that is waiting for an answer has the first claim on a hail. Only the `tug` pilot hears this signal.
---@param e Event
local function on_hail(_, e)
  if not (campaign.parley_demand or campaign.parley_captive or e.ship.disabled) then
    e.ship:signal("rival_hailed")
  end
end

---@type MissionFile
return {
  title = "Rivals on the radio",
  quiet = true,
  unlisted = true,
  offer = { at = "auto" },
  setup = function(m) m.lied_on, m.gossip = {}, 0 end,
  on = { hail = on_hail, answer = on_answer },
  signals = { rival_answers = open },
}
