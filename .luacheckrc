std = "lua54"
max_line_length = 120

local scenario = { read_globals = { "world", "sim", "player", "game" } }
files["dat/ai"] = { read_globals = { "world" } }
files["dat/lib/pilot.lua"] = files["dat/ai"]
files["tests"] = scenario
files["scripts/figures"] = scenario

-- Definitions for the type checker: they declare the globals, with empty bodies.
files["scripts/luals"] = { globals = scenario.read_globals, unused_args = false, ignore = { "241" } }
