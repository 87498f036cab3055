---@meta
-- The game's Lua API, for lua-language-server. docs/scenarios.md explains it.

---@class Vector
---@field x number
---@field y number

---@alias Point Vector|number[]
---@alias Assist "stabilized"|"drift"|"match"|"off"

---@class Controls
---@field thrust? number
---@field strafe? number
---@field turn? number
---@field fire? boolean

---@class Ship
---@field name string
---@field alive boolean
---@field disabled boolean
---@field pos Vector
---@field vel Vector
---@field heading number
---@field mass number
---@field radius number
---@field top_speed number
---@field armour number
---@field shield number
---@field assist Assist
---@field substeps integer
---@field control fun(self: Ship, controls: Controls)

---@class SpawnOptions
---@field pos? Point
---@field near? Ship
---@field vel? Point
---@field heading? number
---@field assist? Assist
---@field integrator? "rk4"|"euler"
---@field disabled? boolean

---@class world
---@field spawn fun(ship: string|table, options?: SpawnOptions): Ship
world = {}

---@class sim
---@field time number
---@field dt number
---@field tick fun()
---@field wait fun(seconds: number)
---@field hash fun(): string
---@field screenshot fun(name: string)
sim = {}

---@class player
---@field ship Ship?
---@field fly fun(ship: Ship)
player = {}
