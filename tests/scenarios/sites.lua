-- Every system has a site that keeps clear of its lanes, and a scripted pilot can bring a load out of each that has
-- work. Every hidden system can be found. Run it with `--mod tests/bots`.
local pilots, shift, survey = require("tug_pilots"), require("shift"), require("site_survey")

game.new({ seed = 1 })
local charted = #world.ids("systems")
survey.earn("master")
game.save("uncharted")
survey.chart_all()
game.save("charted")
assert(#world.ids("systems") == charted + 10)

local RULES = {
  ["The Hearth"] = "currents", ["The Foundries"] = "currents", ["The Long Market"] = "wells",
  ["The Graves"] = "structures", ["The Lamps"] = "heat", ["The Snarl"] = "fog",
}

local names, worked = {}, 0
for _, system in ipairs(world.ids("systems")) do
  local chart = world.chart(system)
  assert(#chart.sites > 0 and next(world.def("systems", system)[RULES[chart.region]]),
    system .. " lacks its region's rule")
  survey.check_clearance(system)
  survey.check_loads(system)
  for _, site in ipairs(chart.sites) do
    assert(not names[site.name] and site.advice ~= "", site.name)
    names[site.name] = true
    if site.spot then
      -- The pilots go down a well in a straight line, so one that comes from behind a wall never gets in.
      local result
      for draw, pilot in ipairs({ "expert", "learner", "expert" }) do
        game.load("charted")
        result = survey.work(system, site.id, pilot, draw)
        if result.finished then break end
      end
      assert(result.finished, ("nobody brought a load out of %s: %s"):format(site.name, result.why))
      worked = worked + 1
    end
  end
  game.load("charted")
end
assert(worked >= 30)

for _, id in ipairs(world.ids("missions")) do
  local system = id:match("^uncharted_(.*)")
  if system then
    game.load("uncharted")
    assert(player.teleport(world.def("missions", id).offer.port), id)
    for _, offer in ipairs(player.offers) do
      assert(offer.id ~= id or not offer.warning, offer.warning)
    end
    assert(player.accept(id), id)
    assert(shift.play(pilots.expert, id).finished and world.chart(system).visited, id)
  end
end

print("sites: ok")
