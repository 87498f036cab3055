---@type ObjectFile
return { name = "Crated bell", kind = "pod", mass = 90, radius = 16, armour = 900, sprite = "objects/cargo_pod.svg" }
