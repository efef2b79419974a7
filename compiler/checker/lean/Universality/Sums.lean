import Konane.Theory.Sum
import Universality.Winning

/-! Stones that never touch play separate games. She answers each move in the part where it was made. -/
namespace Konane.Winning
open Region

variable {p : Player} {side : Bool} {zone one two stones others : Region} {keep first second : Region → Prop}
  {phase : Phase} {a b target : Game} {j : Jump}

theorem wait_union (apart : Apart stones others) (inside : stones ∪ others ⊆ zone) (kept : keep (stones ∪ others))
    (inFirst : ∀ j : Jump, j.start.isEven ≠ side → stones.CanJump j →
      Winning p side zone keep (.landed j.onward) (stones.after j ∪ others) target)
    (inSecond : ∀ j : Jump, j.start.isEven ≠ side → others.CanJump j →
      Winning p side zone keep (.landed j.onward) (stones ∪ others.after j) target)
    (inTarget : ∀ option ∈ target.options p, Winning p side zone keep .toMove (stones ∪ others) option) :
    Winning p side zone keep .waiting (stones ∪ others) target := by
  refine .wait inside kept (fun j his legal => ?_) inTarget
  obtain start | start := legal.1
  · obtain ⟨legal, same⟩ := apart.canJump legal start
    exact same ▸ inFirst j his legal
  · obtain ⟨legal, same⟩ := apart.symm.canJump (union_comm .. ▸ legal) start
    rw [union_comm, same, union_comm]
    exact inSecond j his legal

private theorem watch_union (apart : Apart stones others) (his : j.start.isEven ≠ side) (present : stones j.start)
    (stops : Winning p side zone keep .toMove (stones ∪ others) target)
    (goesOn : stones.CanJump j → Winning p side zone keep (.landed j.onward) (stones.after j ∪ others) target) :
    Winning p side zone keep (.landed j) (stones ∪ others) target :=
  .watch his (.inl present) stops fun legal => (apart.canJump legal present).2 ▸ goesOn (apart.canJump legal present).1

private theorem jump_union (apart : Apart one others) (may : phase = .toMove ∨ phase = .landed j) (inside : stones ⊆ one)
    (within : one ⊆ zone) (hers : j.start.isEven = side) (legal : stones.CanJump j) (lands : stones.after j ⊆ one)
    (next : Winning p side zone keep (.landed j.onward) (stones.after j ∪ others) target) :
    Winning p side zone keep phase (stones ∪ others) target := by
  have := apart.not_mem (lands _ (.inl rfl))
  have both : (stones ∪ others).CanJump j := by grind [CanJump]
  have := next.inside
  exact .jump j may (by grind) hers both (((apart.mono inside (subset_refl _)).canJump both legal.1).2 ▸ next)

/-- The rule for sums. -/
theorem add (apart : Apart one two) (left : Winning p side one first phase stones a)
    (right : Winning p side two second .waiting others b) :
    Winning p side (one ∪ two) (fun all => ∃ x y, first x ∧ second y ∧ all = x ∪ y) phase (stones ∪ others) (a.add b) := by
  induction left generalizing others b with
  | watch his present stops _ ihStops ihGoesOn =>
    exact watch_union (apart.mono stops.inside right.inside) his present (ihStops right) (ihGoesOn · right)
  | jump j may inside hers legal next ih =>
    exact jump_union (apart.mono (subset_refl _) right.inside) may inside (fun _ => .inl) hers legal next.inside (ih right)
  | stop hers _ ih => exact .stop hers (ih right)
  | shift isOption _ ih => exact .shift (Game.move_first isOption b) (ih right)
  | @wait stones a inside kept _ _ onFirst inFirst =>
    generalize Phase.waiting = phase at right ⊢
    induction right with
    | watch his present stops _ ihStops ihGoesOn =>
      simp only [union_comm stones] at ihStops ihGoesOn ⊢
      exact watch_union (apart.symm.mono stops.inside inside) his present ihStops ihGoesOn
    | jump j may within hers legal next ih =>
      simp only [union_comm stones] at ih ⊢
      exact jump_union (apart.symm.mono (subset_refl _) inside) may within (fun _ => .inr) hers legal next.inside ih
    | stop hers _ ih => exact .stop hers ih
    | shift isOption _ ih => exact .shift (Game.move_second isOption a) ih
    | wait within keptToo onBoard inTarget onSecond inSecond =>
      have right := Winning.wait within keptToo onBoard inTarget
      refine wait_union (apart.mono inside within) (fun c h => h.imp (inside c) (within c)) ⟨_, _, kept, keptToo, rfl⟩
        (fun j his legal => onFirst j his legal right) onSecond fun _ move => ?_
      obtain ⟨option, h, rfl⟩ | ⟨option, h, rfl⟩ := Game.mem_add.1 move
      · exact inFirst option h right
      · exact inSecond option h

/-- Suppose that she can answer his jumps in one part so that `first` stays true of it. Then she need only plan for his
other moves, though later play may lead into that part. -/
theorem wait_beside (idle : Winning p side one first phase stones a) (noMove : a.options p.other = [])
    (apart : Apart one others) (within : one ∪ others ⊆ zone)
    (plan : ∀ stones, first stones → keep (stones ∪ others) ∧
      (∀ j : Jump, j.start.isEven ≠ side → others.CanJump j →
        Winning p side zone keep (.landed j.onward) (stones ∪ others.after j) target) ∧
      ∀ option ∈ target.options p, Winning p side zone keep .toMove (stones ∪ others) option) :
    Winning p side zone keep phase (stones ∪ others) target := by
  induction idle with
  | wait inside kept _ _ ih =>
    obtain ⟨kept, onBoard, inTarget⟩ := plan _ kept
    exact wait_union (apart.mono inside (subset_refl _)) (fun c h => within c (h.imp_left (inside c))) kept
      (fun j his legal => ih j his legal noMove) onBoard inTarget
  | watch his present stops _ ihStops ihGoesOn =>
    exact watch_union (apart.mono stops.inside (subset_refl _)) his present (ihStops noMove) (ihGoesOn · noMove)
  | jump j may inside hers legal next ih =>
    exact jump_union apart may inside (fun c h => within c (.inl h)) hers legal next.inside (ih noMove)
  | stop hers _ ih => exact .stop hers (ih noMove)
  | shift isOption => simp [noMove] at isOption

end Konane.Winning
