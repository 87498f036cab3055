---@type RulesFile
return { based_on = "game", travel = { tow_fuel = 0.05 } }
