---@type CharacterFile
return { name = "Mr Ost", role = "Verger of Tern", portrait = "portraits/miner.svg" }
