local encounters = require("encounters")

local HULLS = { "coracle", "petrel", "mule" }
local DISTANCE = 1200 -- m

---@type MissionFile
return {
  offer = encounters.offer("mayday", "drifter"),
  deadline = 420,
  standing = { traders = 2 },
  setup = function(m)
    local port = encounters.nearest_port()
    m.port = port and port.id
    return port ~= nil and encounters.mayday(m, encounters.fee(1200), true)
  end,
  stages = {
    {
      id = "hook",
      objective = "Put a line on the drifting ship",
      hook = "m.casualty",
      start = function(m)
        local here, bearing = encounters.break_journey(DISTANCE)
        local pos = encounters.step(here, bearing, DISTANCE)
        m.casualty = encounters.spawn({ ship = HULLS[math.random(#HULLS)], name = m.name, pos = pos, disabled = true })
      end,
    },
    {
      id = "tow",
      tow = "m.casualty",
      mark = { "m.port" },
      start = function(m) player.tell(tr("{}: That's the nicest clang I ever heard.", m.name)) end,
    },
    {
      id = "thanks",
      talk = { { drifter = "I'd got as far as rationing the biscuits. Here's your money, and half a biscuit." } },
    },
  },
  on = encounters.tidy({
    leave = function(m)
      if m.casualty.system ~= world.system then
        mission.fail("They will have to wait for another tug.")
      end
    end,
  }),
}
