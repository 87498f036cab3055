std = "lua54"
read_globals = { "tr", "trn", "trc", "tr_inline", "tr_noop", "verbatim", "vec", "append", "without", "mod" }
max_line_length = 120

local campaign = { read_only = false, other_fields = true }
local mission = { read_globals = { "world", "player", "mission", campaign = campaign } }
local scenario = { read_globals = { "world", "sim", "player", "game", campaign = campaign } }
local panel = { read_globals = { "world", "player", "ui", "campaign" } }
local any = { read_globals = { "ui", "world", "sim", "player", "game", "mission", campaign = campaign } }
files["dat/ai"] = { read_globals = { "world" } }
files["dat/outfits"] = { read_globals = { "world" } }
files["dat/objects"] = { read_globals = { "world" } }
files["dat/missions"] = mission
files["dat/hud"] = panel
files["dat/tabs"] = panel
files["dat/lib"] = any
files["dat/template"] = any
files["examples"] = any
files["tests"] = scenario
files["scripts/figures"] = scenario

-- Generated definitions for the type checker, which declare the globals.
files["scripts/luals"] = { allow_defined_top = true, max_line_length = false, ignore = { "121", "131" } }
