local tug = world.spawn("dray")
assert(math.abs(tug.top_speed - (180 + 24000 / tug.mass / 3)) < 1e-6)
local market = world.port("haven").market
assert(market.ore.demand == 1 and market.grain, "the patch should change ore and keep the rest")
