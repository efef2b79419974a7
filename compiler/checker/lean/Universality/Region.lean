import Konane.Theory.Grid
import Universality.Frame

/-! On a checkerboard, a position is just the set of cells that hold a stone, and any stone can jump any neighbour. -/
namespace Konane

def Cell.isEven (c : Cell) : Bool := (c.x + c.y) % 2 = 0

/-- The cells are the same, or neighbours. -/
def Cell.Touches (a b : Cell) : Prop :=
  a.x = b.x ∧ a.y ≤ b.y + 1 ∧ b.y ≤ a.y + 1 ∨ a.y = b.y ∧ a.x ≤ b.x + 1 ∧ b.x ≤ a.x + 1

theorem Cell.eq_iff {a b : Cell} : a = b ↔ a.x = b.x ∧ a.y = b.y := by cases a; cases b; simp

theorem Cell.touches_iff {a b : Cell} : a.Touches b ↔ b = a ∨ ∃ way, b = a.next way := by
  have ways (P : Direction → Prop) : (∃ way, P way) ↔ P .east ∨ P .north ∨ P .west ∨ P .south :=
    ⟨fun ⟨way, _⟩ => by cases way <;> simp [*], by grind⟩
  simp only [Touches, ways, eq_iff, next, Direction.dx, Direction.dy]; omega

theorem Cell.isEven_next (c : Cell) (way : Direction) : (c.next way).isEven = !c.isEven := by
  cases way <;> simp only [isEven, next, Direction.dx, Direction.dy] <;> grind

@[simp] theorem Jump.isEven_onward (j : Jump) : j.onward.start.isEven = j.start.isEven := by
  simp [onward, landing, over, Cell.isEven_next]

/-- A set of cells. -/
abbrev Region := Cell → Prop

namespace Region

instance : Union Region := ⟨fun a b c => a c ∨ b c⟩
instance : HasSubset Region := ⟨fun a b => ∀ c, a c → b c⟩
def of (cells : List Cell) : Region := (· ∈ cells)

variable {a b a' b' : Region} {c : Cell} {j : Jump}

@[simp, grind =] theorem union_iff : (a ∪ b) c ↔ a c ∨ b c := Iff.rfl
@[simp, grind =] theorem of_iff {cells : List Cell} : of cells c ↔ c ∈ cells := Iff.rfl
@[grind =] theorem subset_iff : a ⊆ b ↔ ∀ c, a c → b c := Iff.rfl

theorem union_comm (a b : Region) : a ∪ b = b ∪ a := funext fun _ => propext or_comm
theorem union_assoc (a b c : Region) : a ∪ b ∪ c = a ∪ (b ∪ c) := funext fun _ => propext or_assoc
theorem subset_refl (a : Region) : a ⊆ a := fun _ => id

def CanJump (stones : Region) (j : Jump) : Prop := stones j.start ∧ stones j.over ∧ ¬stones j.landing

def after (stones : Region) (j : Jump) : Region := fun c => c = j.landing ∨ stones c ∧ c ≠ j.start ∧ c ≠ j.over

/-- No cell of one touches a cell of the other. -/
def Apart (a b : Region) : Prop := ∀ c d, a c → b d → ¬c.Touches d

theorem Apart.symm (apart : Apart a b) : Apart b a := by grind [Apart, Cell.Touches]

theorem Apart.mono (apart : Apart a b) (inA : a' ⊆ a) (inB : b' ⊆ b) : Apart a' b' :=
  fun c d hc hd => apart c d (inA c hc) (inB d hd)

theorem Apart.not_mem (apart : Apart a b) (inA : a c) : ¬b c := fun inB => apart c c inA inB (Cell.touches_iff.2 (.inl rfl))

theorem Apart.not_mem_next (apart : Apart a b) (inA : a c) (way : Direction) : ¬b (c.next way) :=
  fun inB => apart c _ inA inB (Cell.touches_iff.2 (.inr ⟨way, rfl⟩))

/-- A jump that starts in one of two parts is a jump of that part, and leaves the other alone. -/
theorem Apart.canJump (apart : Apart a b) (legal : (a ∪ b).CanJump j) (inA : a j.start) :
    a.CanJump j ∧ (a ∪ b).after j = a.after j ∪ b := by
  have := apart.not_mem inA
  have : ¬b j.over := apart.not_mem_next inA _
  exact ⟨by grind [CanJump], by ext; grind [after]⟩

/-- The cells of a gadget, once the frame has placed it. -/
def within (region : Region) (frame : Frame) : Region := fun c => region (frame.inner c)

end Region

/-! ## Frames keep neighbours, and so jumps -/

namespace Frame

/-- This goes through the eight ways to turn and reflect. -/
local macro "each_symmetry" frame:ident : tactic => `(tactic|
  (obtain ⟨origin, east, north, perpendicular⟩ := $frame
   cases east <;> cases north <;> first | exact absurd perpendicular (by decide) | skip))

variable (frame : Frame)

@[simp] theorem inner_outer (c : Cell) : frame.inner (frame.outer c) = c := by
  each_symmetry frame <;> simp [inner, outer, Direction.dx, Direction.dy, Cell.eq_iff] <;> omega

@[simp] theorem outer_inner (c : Cell) : frame.outer (frame.inner c) = c := by
  each_symmetry frame <;> simp [inner, outer, Direction.dx, Direction.dy, Cell.eq_iff] <;> omega

theorem inner_eq {c d : Cell} : frame.inner c = d ↔ c = frame.outer d := ⟨fun h => by simp [← h], fun h => by simp [h]⟩

@[simp] theorem mem_map {c : Cell} {cells : List Cell} : c ∈ frame.map cells ↔ frame.inner c ∈ cells := by
  simp [map, eq_comm (b := c), ← inner_eq]

def way : Direction → Direction
  | .east => frame.east
  | .north => frame.north
  | .west => opposite frame.east
  | .south => opposite frame.north
where opposite : Direction → Direction | .east => .west | .north => .south | .west => .east | .south => .north

def jump (j : Jump) : Jump := ⟨frame.outer j.start, frame.way j.way⟩

theorem next_outer (c : Cell) (d : Direction) : (frame.outer c).next (frame.way d) = frame.outer (c.next d) := by
  each_symmetry frame <;> cases d <;>
    simp [outer, way, way.opposite, Cell.next, Direction.dx, Direction.dy] <;> omega

theorem exists_jump (j : Jump) : ∃ inner, j = frame.jump inner := by
  suffices ∃ d ∈ [Direction.east, .north, .west, .south], j.way = frame.way d from
    this.elim fun d ⟨_, same⟩ => ⟨⟨frame.inner j.start, d⟩, by simp [jump, ← same]⟩
  each_symmetry frame <;> cases j.way <;> simp [way, way.opposite]

/-- A frame with an odd origin exchanges the colours. -/
def side (side : Bool) : Bool := side == frame.origin.isEven

theorem isEven_outer (c : Cell) (side : Bool) : (frame.outer c).isEven = side ↔ c.isEven = frame.side side := by
  each_symmetry frame <;> cases side <;> simp [outer, Frame.side, Cell.isEven, Direction.dx, Direction.dy] <;> grind

theorem canJump_jump {stones : Region} {j : Jump} : (stones.within frame).CanJump (frame.jump j) ↔ stones.CanJump j := by
  simp [Region.CanJump, Region.within, jump, Jump.landing, Jump.over, next_outer]

theorem after_jump {stones : Region} {j : Jump} :
    (stones.within frame).after (frame.jump j) = (stones.after j).within frame := by
  ext; simp [Region.after, Region.within, jump, Jump.landing, Jump.over, next_outer, inner_eq]

theorem onward_jump (j : Jump) : (frame.jump j).onward = frame.jump j.onward := by
  simp [jump, Jump.onward, Jump.landing, Jump.over, next_outer]

end Frame
end Konane
