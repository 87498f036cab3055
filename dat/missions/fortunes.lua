-- Keeps the calendar of what happens in other systems. Nothing runs there between these events.
local fortunes = require("fortunes")

---Each event, with the mean number of seconds of flight from one to the next.
---@type table<string, { every: number, happen: fun(m: table): any }>
local EVENTS = {
  accident = { every = 300, happen = function() return fortunes.refill(false) end },
  season = { every = 420, happen = function() return fortunes.refill(true) end },
  poaching = { every = 240, happen = fortunes.poach },
  battle = {
    every = 900,
    happen = function(m)
      local system = fortunes.battle()
      if system then
        m.contested[system] = true
      end
    end,
  },
}

local TIMERS = {}
for name, event in pairs(EVENTS) do
  ---@param m table
  TIMERS[name] = function(m)
    mission.timer(event.every * (0.7 + 0.6 * math.random()), name)
    event.happen(m)
  end
end

---@type MissionFile
return {
  title = "Fortunes of the Reach",
  quiet = true,
  unlisted = true,
  offer = { at = "auto" },
  timers = TIMERS,
  stages = {
    {
      id = "wait",
      ---@param m table
      start = function(m)
        m.contested = {}
        for name, event in pairs(EVENTS) do
          mission.timer(event.every, name)
        end
      end,
      on = {
        enter = function(m, e)
          if m.contested[e.system] then
            m.contested[e.system] = nil
            fortunes.send_rival()
          end
        end,
      },
    },
  },
}
