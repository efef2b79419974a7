import Universality.Search

/-!
A gadget has a *core* of stones on fixed cells, and others whose number varies. These rules follow a line of play in the
core. Their conditions are about the core alone, so Lean's kernel checks them by computing.
-/
namespace Konane
open Region

/-- The stones outside the core. They are all on `taken` cells, and the core is to stay in the `room`. -/
structure Backdrop (room taken : Cell → Bool) where
  zone : Region
  stones : Region
  has_room : ∀ c, room c → zone c
  inside : stones ⊆ zone
  takes : ∀ c, stones c → taken c

variable {room taken : Cell → Bool}

def Backdrop.Beats (backdrop : Backdrop room taken) (p : Player) (side : Bool) (phase : Phase) (core : List Cell)
    (g : Game) (k : Int) (keep : Region → Prop := fun _ => True) : Prop :=
  Konane.Beats p side backdrop.zone phase (backdrop.stones ∪ of core) g k keep

/-- Only stones of the core can take part in the jump. -/
def isFree (taken : Cell → Bool) (j : Jump) : Bool := !taken j.start && !taken j.over

namespace Backdrop.Beats

variable {backdrop : Backdrop room taken} {p : Player} {side : Bool} {phase : Phase} {core : List Cell} {g : Game}
  {k : Int} {keep : Region → Prop} {j : Jump}

private theorem after_union (free : isFree taken j) :
    (backdrop.stones ∪ of core).after j = backdrop.stones ∪ of (afterJump core j) := by
  have := backdrop.takes
  ext; grind [isFree, after, afterJump]

private theorem jump (may : phase = .toMove ∨ phase = .landed j)
    (next : backdrop.Beats p side (.landed j.onward) (afterJump core j) g k keep)
    (check : core.all room ∧ j.start.isEven = side ∧ canJump core j ∧ isFree taken j ∧ !taken j.landing) :
    backdrop.Beats p side phase core g k keep := by
  have := backdrop.takes; have := backdrop.inside; have := backdrop.has_room
  exact Winning.jump j may (by grind) check.2.1 (by grind [CanJump, canJump]) (after_union check.2.2.2.1 ▸ next)

/-- She starts a move. -/
theorem play (x y : Int) (way : Direction)
    (next : backdrop.Beats p side (.landed (Jump.onward ⟨⟨x, y⟩, way⟩)) (afterJump core ⟨⟨x, y⟩, way⟩) g k keep)
    (check : let j : Jump := ⟨⟨x, y⟩, way⟩
      core.all room ∧ j.start.isEven = side ∧ canJump core j ∧ isFree taken j ∧ !taken j.landing := by decide +kernel) :
    backdrop.Beats p side .toMove core g k keep :=
  jump (.inl rfl) next check

/-- She jumps on. -/
theorem onward (next : backdrop.Beats p side (.landed j.onward) (afterJump core j) g k keep)
    (check : core.all room ∧ j.start.isEven = side ∧ canJump core j ∧ isFree taken j ∧ !taken j.landing := by decide +kernel) :
    backdrop.Beats p side (.landed j) core g k keep :=
  jump (.inr rfl) next check

/-- She ends her move. -/
theorem stop (next : backdrop.Beats p side .waiting core g k keep) (check : j.start.isEven = side := by decide +kernel) :
    backdrop.Beats p side (.landed j) core g k keep :=
  Winning.stop check next

/-- He may stop here, or jump on. -/
theorem watch (stops : backdrop.Beats p side .toMove core g k keep)
    (goesOn : backdrop.Beats p side (.landed j.onward) (afterJump core j) g k keep)
    (check : j.start.isEven ≠ side ∧ j.start ∈ core ∧ isFree taken j := by decide +kernel) :
    backdrop.Beats p side (.landed j) core g k keep :=
  Winning.watch check.1 (.inr check.2.1) stops fun _ => after_union check.2.2 ▸ goesOn

/-- He cannot jump on. -/
theorem halts (stops : backdrop.Beats p side .toMove core g k keep)
    (check : j.start.isEven ≠ side ∧ j.start ∈ core ∧ j.over ∉ core ∧ !taken j.over := by decide +kernel) :
    backdrop.Beats p side (.landed j) core g k keep :=
  Winning.watch check.1 (.inr check.2.1) stops fun legal => by have := backdrop.takes; grind [CanJump]

theorem spare (next : backdrop.Beats p side .waiting core g (k + 1) keep) : backdrop.Beats p side .toMove core g k keep :=
  Konane.Beats.spare next

/-- A game is no better than its height. -/
theorem of_integer {h : Nat} (low : g.height ≤ h) (next : backdrop.Beats p side phase core .zero (h + k) keep) :
    backdrop.Beats p side phase core g k keep :=
  Konane.Beats.of_integer next low (Int.le_refl _)

/-- This turns a line of play from the runner's arrival into a fact about the whole gadget. -/
theorem withRunner {zone : Region} (beats : backdrop.Beats p side phase (⟨0, 0⟩ :: core) g k) (within : backdrop.zone ⊆ zone) :
    Konane.Beats p side zone phase (backdrop.stones ∪ of core).withRunner g k := by
  rw [show (backdrop.stones ∪ of core).withRunner = backdrop.stones ∪ of (⟨0, 0⟩ :: core) by ext; grind]
  exact Konane.Beats.mono beats within

end Backdrop.Beats

/-- The cell touches none that is taken. -/
def isClear (taken : Cell → Bool) (c : Cell) : Bool := !taken c && directions.all fun way => !taken (c.next way)

theorem apart_of_isClear {a b : Region} (takes : ∀ c, a c → taken c) (clear : ∀ c, b c → isClear taken c) : Apart a b := by
  refine Apart.symm fun c d inB inA touches => ?_
  have := takes d inA; have := clear c inB; have := mem_directions
  grind [isClear, Cell.touches_iff]

end Konane
