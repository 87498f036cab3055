local player = player --[[@as ScenarioPlayer]]
local autoplay = require("autoplay")

for choice, bell in pairs({ mend = "true", hang = "flat" }) do
  game.new()
  assert(player.accept("bell_1_adrift"))
  assert(autoplay.play("bell_1_adrift"))
  assert(player.accept("bell_2_cracked"))
  assert(autoplay.play("bell_2_cracked", { choices = { choice }, saving = true }))
  assert(campaign.bell == bell and campaign.bell_rung)
end
