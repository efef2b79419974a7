import Konane.Meaning

/-! Conway's order, from either player's side, so that each later proof serves both. -/
namespace Konane

@[simp] theorem Player.other_other (p : Player) : p.other.other = p := by cases p <;> rfl
@[simp] theorem Player.other_ne (p : Player) : p.other ≠ p := by cases p <;> decide
@[simp] theorem Player.ne_other (p : Player) : p ≠ p.other := by cases p <;> decide

theorem Player.eq_other {p q : Player} (h : q ≠ p) : q = p.other := by
  cases p <;> cases q <;> simp_all [other]

def Game.options : Game → Player → List Game
  | mk left _, .left => left
  | mk _ right, .right => right

theorem Game.sizeOf_lt {g option : Game} {p : Player} (h : option ∈ g.options p) : sizeOf option < sizeOf g := by
  cases g; cases p <;> (have := List.sizeOf_lt_of_mem h; simp [options] at this ⊢; omega)

theorem Game.induction {P : Game → Prop} (step : ∀ g, (∀ p, ∀ option ∈ g.options p, P option) → P g) (g : Game) : P g :=
  step g fun _ option _h => induction step option
termination_by sizeOf g
decreasing_by exact sizeOf_lt _h

/-- The player likes `g` at least as well as `h`, and so wins `g - h` moving second. -/
def AtLeast : Player → Game → Game → Prop
  | .left, g, h => h.le g
  | .right, g, h => g.le h

theorem atLeast_other {p : Player} {g h : Game} : AtLeast p.other g h ↔ AtLeast p h g := by cases p <;> rfl

theorem atLeast_iff {p : Player} {g h : Game} :
    AtLeast p g h ↔ (∀ g' ∈ g.options p.other, ¬AtLeast p h g') ∧ ∀ h' ∈ h.options p, ¬AtLeast p h' g := by
  cases g; cases h
  cases p <;> simp only [AtLeast, Player.other, Game.options] <;> rw [Game.le] <;> simp [and_comm]

/-- The player wins `g - h` moving first. -/
theorem not_atLeast_iff {p : Player} {g h : Game} :
    ¬AtLeast p h g ↔ (∃ g' ∈ g.options p, AtLeast p g' h) ∨ ∃ h' ∈ h.options p.other, AtLeast p g h' := by
  rw [atLeast_iff]; grind

theorem AtLeast.refl (p : Player) (g : Game) : AtLeast p g g := by
  induction g using Game.induction with
  | step g ih =>
    exact atLeast_iff.2 ⟨fun g' h => not_atLeast_iff.2 (.inr ⟨g', h, ih _ g' h⟩),
      fun g' h => not_atLeast_iff.2 (.inl ⟨g', h, ih _ g' h⟩)⟩

theorem AtLeast.trans {p : Player} {a b c : Game} (ab : AtLeast p a b) (bc : AtLeast p b c) : AtLeast p a c :=
  atLeast_iff.2 ⟨fun a' h ca => have := Game.sizeOf_lt h; (atLeast_iff.1 ab).1 a' h (bc.trans ca),
    fun c' h ca => have := Game.sizeOf_lt h; (atLeast_iff.1 bc).2 c' h (ca.trans ab)⟩
termination_by sizeOf a + sizeOf b + sizeOf c

end Konane
