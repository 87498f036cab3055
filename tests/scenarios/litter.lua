-- Handles more wrecks than a career will remember, and saves.
game.new()
local handled = require("benchmarks").litter()
assert(player.takeoff() and player.teleport("fallow"))
assert(handled > 240 and #world.adrift() == 240, ("%d of %d"):format(#world.adrift(), handled))
assert(game.save("litter"))
print("litter: ok")
