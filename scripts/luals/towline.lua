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
---@field winch? number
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
---@field set_assist fun(self: Ship, assist: Assist)
---@field spin number
---@field tethers Tether[]
---@field harpoon fun(self: Ship, target?: Ship): boolean, string?
---@field let_go fun(self: Ship): boolean, string?

---@class Tether
---@field a Ship?
---@field b Ship?
---@field intact boolean
---@field length number
---@field tension number
---@field strength number
---@field nodes { pos: Vector, vel: Vector, mass: number }[]
---@field reel fun(self: Tether, length: number, metres_per_second: number)
---@field cut fun(self: Tether)

---@class TetherOptions
---@field length? number
---@field nodes? integer
---@field mass? number
---@field stiffness? number
---@field damping? number
---@field max_stretch? number
---@field strength? number

---@class Course
---@field load Ship
---@field gates Vector[]
---@field bay Vector
---@field passed integer
---@field time number
---@field finished boolean
---@field cue Vector

---@class SpawnOptions
---@field pos? Point
---@field near? Ship
---@field vel? Point
---@field heading? number
---@field assist? Assist
---@field integrator? "rk4"|"euler"
---@field disabled? boolean
---@field spin? number
---@field tow_assist? boolean
---@field outfits? (string|table)[]

---@class world
---@field spawn fun(ship: string|table, options?: SpawnOptions): Ship
---@field tether fun(a: Ship, b: Ship, options?: TetherOptions): Tether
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
---@field course Course?
---@field begin_course fun(id: string)
player = {}
