-- A towing job may trouble its berth, in one of three ways, and clears the trouble away when it ends.
local seen = {}
for seed = 1, 24 do
  game.new({ seed = seed })
  assert(player.begin_mission("job_extraction") and player.takeoff())
  local ship, m = player.ship, require("autoplay").find("job_extraction").m
  local berth = world.port("haven").berths[1]
  local function is_calm()
    ship:place({ pos = berth.pos })
    local out = vec(250, 0):rotated(berth.heading)
    return (world.pull(berth.pos + out):length() + world.pull(berth.pos - out):length()) == 0
      and not ship:nearest({ kind = "rock", range = 750 })
  end
  assert(is_calm())
  ship:place({ pos = m.load.pos + vec(m.load.radius + 70, 0):rotated(m.load.heading) })
  assert(ship:harpoon(m.load))
  sim.wait(1)
  local warning = player.message:match("^Haven: (%w+ %w+ %w+ %w+)")
  assert(ship:let_go())
  assert(is_calm() == not warning, warning)
  seen[warning or "calm"] = true
  assert(player.teleport("haven") and player.abort("job_extraction") and player.takeoff() and is_calm())
end
assert(seen.calm and seen["There is a tide"] and seen["There is a current"] and seen["Somebody has spilled rocks"])
print("harbours: ok")
