import Universality.Integers
import Universality.Sums

/-! Every target in the proof is a game plus an integer. These are the rules for such targets. -/
namespace Konane
open Region

/-- She wins the stones less `g` and less `k` free moves of her own. If she is waiting, the stones are worth at least
`g + k` to her. -/
def Beats (p : Player) (side : Bool) (zone : Region) (phase : Phase) (stones : Region) (g : Game) (k : Int)
    (keep : Region → Prop := fun _ => True) : Prop :=
  Winning p side zone keep phase stones (g.plus p k)

/-- She can answer each of his moves among these stones so that `keep` stays true. -/
abbrev Keeps (p : Player) (side : Bool) (zone : Region) (keep : Region → Prop) (stones : Region) : Prop :=
  Beats p side zone .waiting stones .zero 0 keep

namespace Beats

variable {p : Player} {side : Bool} {zone one two stones others : Region} {keep first second : Region → Prop}
  {phase : Phase} {g t : Game} {i j k : Int} {h : Nat}

theorem inside (beats : Beats p side zone phase stones g k keep) : stones ⊆ zone := Winning.inside beats

theorem kept (beats : Beats p side zone .waiting stones g k keep) : keep stones := Winning.kept beats

theorem mono (beats : Beats p side one phase stones g k first) (within : one ⊆ zone)
    (implies : ∀ stones, first stones → keep stones := by intros; trivial) : Beats p side zone phase stones g k keep :=
  Winning.mono beats within implies

theorem retarget (beats : Beats p side zone phase stones g i keep) (order : AtLeast p (g.plus p i) (t.plus p k)) :
    Beats p side zone phase stones t k keep :=
  (Winning.retarget beats _).1 order

theorem lower (beats : Beats p side zone phase stones g i keep) (order : k ≤ i) : Beats p side zone phase stones g k keep :=
  beats.retarget ((AtLeast.refl p g).plus order)

theorem of_integer (beats : Beats p side zone phase stones .zero i keep) (low : g.height ≤ h) (order : h + k ≤ i) :
    Beats p side zone phase stones g k keep :=
  (beats.lower order).retarget <| ((Equal.plus_plus _).symm p).trans <|
    ((Equal.zero_plus p).trans (atLeast_of_height low)).plus (Int.le_refl k)

theorem to_integer (beats : Beats p side zone phase stones g i keep) (low : g.height ≤ h) (order : k ≤ -h + i) :
    Beats p side zone phase stones .zero k keep :=
  lower (order := order) <| beats.retarget <|
    (((atLeast_neg_height low).trans (Equal.zero_plus.symm p)).plus (Int.le_refl i)).trans (Equal.plus_plus _ p)

/-- If the stones are worth `g`, she wins moving first against any game that is not at least `g`. -/
theorem move_first (beats : Beats p side zone .waiting stones g k keep) (order : ¬AtLeast p t g) :
    Beats p side zone .toMove stones t k keep :=
  (Winning.retarget beats _).2 rfl (mt .of_plus order)

/-- If the stones are worth one more than she needs, she wins moving first. -/
theorem spare (beats : Beats p side zone .waiting stones g (k + 1) keep) : Beats p side zone .toMove stones g k keep :=
  (Winning.retarget beats _).2 rfl not_atLeast_plus_succ

/-- His moves in the target are those in `g`, and using up one of her `k` moves. -/
theorem in_target (inGame : ∀ option ∈ g.options p, Beats p side zone .toMove stones option k keep)
    (inInteger : 0 < k → Beats p side zone .toMove stones g (k - 1) keep) :
    ∀ option ∈ (g.plus p k).options p, Winning p side zone keep .toMove stones option := by
  intro _ move
  obtain ⟨option, isOption, rfl⟩ | ⟨positive, rfl⟩ := Game.mem_plus.1 move
  · exact inGame option isOption
  · exact inInteger positive

theorem add (left : Beats p side one phase stones g i first) (right : Beats p side two .waiting others .zero j second)
    (apart : Apart one two) (within : one ∪ two ⊆ zone) (order : k ≤ i + j)
    (implies : ∀ x y, first x → second y → keep (x ∪ y) := by intros; trivial) :
    Beats p side zone phase (stones ∪ others) g k keep :=
  lower (order := order) <| (((Winning.add apart left right).mono within fun _ ⟨x, y, hx, hy, same⟩ =>
    same ▸ implies x y hx hy).retarget _).1 <| (Equal.add (.refl _) .zero_plus p).trans (Equal.plus_plus g p)

theorem within {inner : Bool} (frame : Frame) (beats : Beats p inner zone phase stones g k keep) (side : Bool)
    (colours : frame.side side = inner := by first | rfl | simp [Frame.side, Cell.isEven]) :
    Beats p side (zone.within frame) (phase.within frame) (stones.within frame) g k := by
  subst colours
  exact (Winning.within frame beats).mono (subset_refl _) fun _ _ => trivial

/-- A lead of `k` free moves is never lost, whatever he plays. -/
theorem persists (beats : Beats p side zone phase stones .zero k first) (lead : 0 ≤ k)
    (implies : ∀ stones, Beats p side zone .waiting stones .zero k first → keep stones) :
    Beats p side zone phase stones .zero 0 keep :=
  (Winning.persists beats (Game.options_zero_plus_other lead)
    (by simp [List.eq_nil_iff_forall_not_mem, Game.mem_plus])).mono (subset_refl _) implies

/-- What she can keep true of a gadget, she can keep true of it wherever it is placed, and for ever. -/
theorem placed {inner : Bool} (frame : Frame) (keeps : Keeps p inner zone keep stones) (side : Bool)
    (colours : frame.side side = inner := by first | rfl | simp [Frame.side, Cell.isEven]) :
    Keeps p side (zone.within frame) (fun placed => ∃ later, Keeps p inner zone keep later ∧ placed = later.within frame)
      (stones.within frame) := by
  subst colours
  exact Winning.within frame (keeps.persists (Int.le_refl 0) fun _ => id)

/-- He has no jump. -/
theorem of_no_jump (inside : stones ⊆ zone) (stuck : ∀ j : Jump, j.start.isEven ≠ side → ¬stones.CanJump j)
    (kept : keep stones := by trivial) : Keeps p side zone keep stones :=
  Winning.wait inside kept (fun j his legal => absurd legal (stuck j his)) (in_target (by simp) (by simp))

/-- Each of his moves takes one of her stones, so she loses at most one move for each stone that she has. -/
theorem of_count (hers : List Cell) (inside : stones ⊆ zone) (listed : ∀ c, stones c → c.isEven = side → c ∈ hers)
    (closed : ∀ j : Jump, j.start.isEven ≠ side → zone j.start → j.over ∈ hers → zone j.landing) :
    Beats p side zone .waiting stones .zero (-hers.length) := by
  suffices Beats p side zone .waiting stones .zero (-hers.length) ∧ ∀ j : Jump, j.start.isEven ≠ side → stones.CanJump j →
      Beats p side zone (.landed j.onward) (stones.after j) .zero (-hers.length) from this.1
  induction length : hers.length using Nat.strongRecOn generalizing hers stones with | ind n ih => ?_
  suffices jumps : _ from ⟨Winning.wait inside trivial jumps (in_target (by simp) (by omega)), jumps⟩
  intro j his legal
  have taken : j.over ∈ hers := listed _ legal.2.1 (by grind [Jump.over, Cell.isEven_next])
  have lands := closed j his (inside _ legal.1) taken
  have colour : j.landing.isEven = j.start.isEven := j.isEven_onward
  have fewer := List.length_erase_of_mem taken
  have positive := List.length_pos_of_mem taken
  obtain ⟨waits, goesOn⟩ := ih (n - 1) (by omega) (stones := stones.after j) (hers.erase j.over) (by grind [after])
    (by grind [after]) (fun j his start mem => closed j his start (List.mem_of_mem_erase mem)) (by omega)
  have his : j.onward.start.isEven ≠ side := by simpa using his
  exact Winning.watch his (.inl rfl) (waits.lower (by omega)).spare fun legal => (goesOn _ his legal).lower (by omega)

end Beats

/-! ## Entering a gadget -/

/-- The runner has landed on `0,0`, heading north. -/
def Phase.arrived : Phase := .landed ⟨⟨0, 0⟩, .north⟩

def Region.withRunner (stones : Region) : Region := stones ∪ of [⟨0, 0⟩]

@[grind =] theorem Region.withRunner_iff {stones : Region} {c : Cell} : stones.withRunner c ↔ stones c ∨ c = ⟨0, 0⟩ := by
  simp [withRunner]

/-- The cell is not `0,0`, and is not in or beside the lane that leads there. -/
def Cell.isOffLane (c : Cell) : Bool := c.x < -1 ∨ 1 < c.x ∨ 0 < c.y ∨ c.y = 0 ∧ c.x ≠ 0

/-- Until the runner arrives, a gadget's stones keep to this part of its zone. -/
def Region.offLane (zone : Region) : Region := fun c => zone c ∧ c.isOffLane

end Konane
