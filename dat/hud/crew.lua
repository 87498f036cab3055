-- The towing orders, and what each skipper is doing about them. The keys are the escorts'.
local jobs = require("jobs")

local TAUT = 0.1 -- The share of a tug's thrust on its line at which it counts as pulling.

---@param skipper SkipperFacts
---@param load Ship
---@return Row
local function state_of(skipper, load)
  local tug = assert(skipper.ship)
  local line = jobs.line_between(tug, load)
  if not line then
    local words = tug.disabled and tr("Disabled") or tug.order == "pull" and tr("Coming") or tr("Standing by")
    return { label = skipper.name, value = words, tone = "dim" }
  end
  local share = line.tension / tug.thrust
  local words = share > TAUT and (tug.duty == "brake" and tr("Braking") or tr("Pulling"))
    or tug.duty == "brake" and load.vel:length() > 5 and tr("Going round") or tr("Ready")
  return { gauge = skipper.name, value = share, note = words, tone = share > TAUT and "good" or "accent" }
end

return {
  order = 30,
  width = 230,

  ---@return Row[]?
  show = function()
    local load, rows, duty, is_on = player.crew_load, {}, nil, false
    if not load then
      return nil
    end
    for _, skipper in ipairs(player.skippers) do
      if skipper.ship and skipper.ship:distance(load) < math.huge then
        rows[#rows + 1] = state_of(skipper, load)
        duty, is_on = duty or skipper.ship.duty, is_on or skipper.ship.order == "pull"
      end
    end
    local function order(label, key, name)
      rows[#rows + 1] = { label = label, key = key, tone = duty == name and "good" or "plain" }
    end
    order(is_on and tr("Let go") or tr("Hook on"), "escorts_guard", "none")
    order(tr("Pull with me"), "escorts_attack", "pull")
    order(trc("verb", "Brake"), "escorts_follow", "brake")
    order(trc("order to keep still", "Hold"), "escorts_hold", "hold")
    rows[#rows + 1] = { label = tr("Pull or brake, in turn"), key = "board", tone = "dim" }
    return rows
  end,
}
