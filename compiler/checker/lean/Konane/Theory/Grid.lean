import Konane.Theory.Order

/-! Konane's moves on a bare grid, one changed cell at a time, as the checker plays them. -/
namespace Konane

abbrev Grid := Cell → Content

def Grid.set (grid : Grid) (cell : Cell) (content : Content) : Grid := fun c => if c = cell then content else grid c

structure Jump where
  start : Cell
  way : Direction
deriving DecidableEq

@[inline] def Jump.over (jump : Jump) : Cell := jump.start.next jump.way
@[inline] def Jump.landing (jump : Jump) : Cell := jump.over.next jump.way
@[inline] def Jump.onward (jump : Jump) : Jump := ⟨jump.landing, jump.way⟩

theorem Jump.distinct (jump : Jump) : jump.start ≠ jump.over ∧ jump.start ≠ jump.landing ∧ jump.over ≠ jump.landing := by
  obtain ⟨⟨x, y⟩, way⟩ := jump
  cases way <;> simp [over, landing, Cell.next, Direction.dx, Direction.dy] <;> omega

/-- A stone of the player that stood on the jump's start could make it. -/
def IsOpen (p : Player) (grid : Grid) (jump : Jump) : Prop :=
  grid jump.over = .stone p.other ∧ grid jump.landing = .empty

def IsLegal (grid : Grid) (jump : Jump) : Prop := ∃ p, grid jump.start = .stone p ∧ IsOpen p grid jump

/-- The player holds a stone above the jump's start, and makes that jump and perhaps more. -/
inductive Run (p : Player) : Jump → Grid → Grid → Prop
  | stop {jump : Jump} {grid : Grid} : IsOpen p grid jump →
      Run p jump grid ((grid.set jump.over .empty).set jump.landing (.stone p))
  | onward {jump : Jump} {grid after : Grid} : IsOpen p grid jump →
      Run p jump.onward (grid.set jump.over .empty) after → Run p jump grid after

def Move (p : Player) (jump : Jump) (grid after : Grid) : Prop :=
  grid jump.start = .stone p ∧ Run p jump (grid.set jump.start .empty) after

theorem Run.isOpen {p : Player} {jump : Jump} {grid after : Grid} (run : Run p jump grid after) : IsOpen p grid jump := by
  cases run <;> assumption

theorem isOpen_lifted {p : Player} {jump : Jump} {grid : Grid} :
    IsOpen p (grid.set jump.start .empty) jump ↔ IsOpen p grid jump := by
  have := jump.distinct
  grind [IsOpen, Grid.set]

theorem Move.isLegal {p : Player} {jump : Jump} {grid after : Grid} (move : Move p jump grid after) : IsLegal grid jump :=
  ⟨p, move.1, isOpen_lifted.1 move.2.isOpen⟩

def Grid.jumped (grid : Grid) (p : Player) (jump : Jump) : Grid :=
  ((grid.set jump.start .empty).set jump.over .empty).set jump.landing (.stone p)

/-- A move is one jump, or one jump and then a move of the same stone in the same direction. -/
theorem move_iff {p : Player} {jump : Jump} {grid after : Grid} :
    Move p jump grid after ↔ (grid jump.start = .stone p ∧ IsOpen p grid jump) ∧
      (after = grid.jumped p jump ∨ Move p jump.onward (grid.jumped p jump) after) := by
  have lifted (h : IsOpen p grid jump) :
      (grid.jumped p jump).set jump.onward.start .empty = (grid.set jump.start .empty).set jump.over .empty := by
    have := jump.distinct
    funext c; simp only [IsOpen, Grid.set, Grid.jumped, Jump.onward] at *; grind
  constructor
  · rintro ⟨own, run⟩
    have isOpen := isOpen_lifted.1 run.isOpen
    refine ⟨⟨own, isOpen⟩, ?_⟩
    cases run with
    | stop => exact .inl rfl
    | onward _ rest => exact .inr ⟨by simp [Grid.jumped, Grid.set, Jump.onward], lifted isOpen ▸ rest⟩
  · rintro ⟨⟨own, isOpen⟩, rfl | ⟨_, rest⟩⟩
    · exact ⟨own, .stop (isOpen_lifted.2 isOpen)⟩
    · exact ⟨own, .onward (isOpen_lifted.2 isOpen) (lifted isOpen ▸ rest)⟩

end Konane
