---@type ShipFile
return { based_on = "dray", thrust = 24000, speed = 180 }
