---@meta
-- The game's Lua API, for lua-language-server. docs/scenarios.md explains it.

---@class Vector
---@field x number
---@field y number

---@alias Point Vector|number[]
---@alias Assist "stabilized"|"drift"|"match"|"off"

---@alias Attitude "hostile"|"neutral"|"friendly"
---@alias Kind "ship"|"wreck"|"rock"|"pod"|"debris"

---@class Filter
---@field range? number
---@field most? integer
---@field attitude? Attitude
---@field kind? Kind
---@field disabled? boolean
---@field laden? boolean

---@class Controls
---@field thrust? number
---@field strafe? number
---@field turn? number
---@field winch? number
---@field fire? boolean
---@field secondary? boolean
---@field afterburner? boolean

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
---@field kind Kind
---@field faction string?
---@field health number
---@field energy number
---@field fuel number
---@field price number
---@field cargo table<string, integer>
---@field room integer
---@field armed boolean
---@field order string
---@field target Ship?
---@field enemy Ship?
---@field leader Ship?
---@field distance fun(self: Ship, other: Ship|Point): number
---@field attitude fun(self: Ship, other: Ship): Attitude
---@field nearest fun(self: Ship, filter?: Filter): Ship?
---@field nearby fun(self: Ship, filter?: Filter): Ship[]
---@field hold fun(self: Ship): boolean, string?
---@field move_to fun(self: Ship, place: Point): boolean, string?
---@field attack fun(self: Ship, other: Ship, options?: { spare: boolean }): boolean, string?
---@field flee fun(self: Ship, other: Ship): boolean, string?
---@field follow fun(self: Ship, other: Ship, station?: Point): boolean, string?
---@field board fun(self: Ship, other: Ship): boolean, string?
---@field tow fun(self: Ship, other: Ship, place: Point): boolean, string?
---@field set_target fun(self: Ship, other?: Ship): boolean, string?
---@field call_allies fun(self: Ship, enemy: Ship): boolean, string?
---@field unload fun(self: Ship): boolean, string?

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
---@field cargo? table<string, integer>
---@field faction? string
---@field ai? string
---@field leader? Ship
---@field memory? table

---@class world
---@field spawn fun(ship: string|table, options?: SpawnOptions): Ship
---@field tether fun(a: Ship, b: Ship, options?: TetherOptions): Tether
---@field remove fun(ship: Ship)
---@field time number
---@field landmarks { id: string, x: number, y: number }[]
---@field standing fun(faction: string): number
---@field ids fun(kind: string): string[]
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
---@field skirmish { wave: integer, enemies: integer, won: boolean }?
---@field begin_skirmish fun(id: string, ship: string)
---@field begin_free_flight fun()
player = {}
