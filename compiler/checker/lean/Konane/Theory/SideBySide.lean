import Konane.Theory.Wins

/-! The rule for sums. The prover answers each move in the part where it was made, which the other cannot see. -/
namespace Konane

variable {p : Player} {one two both : Reach}

theorem Wins.sum (apart : one.Apart two) (hasOne : one.Within both) (hasTwo : two.Within both)
    {turn₁ turn₂ : Bool} {g₁ g₂ g : Grid} {live₁ live₂ live : Live} {a b : Game}
    (first : Wins p one turn₁ g₁ live₁ a) (second : Wins p two turn₂ g₂ live₂ b) (oneMove : (turn₁ && turn₂) = false)
    (same₁ : one.Same g g₁) (same₂ : two.Same g g₂) (split : ∀ j, live j → live₁ j ∨ live₂ j) :
    Wins p both (turn₁ || turn₂) g live (a.add b) := by
  have inOne {h g g₁ : Grid} (_ : both.Same h g) (_ : one.Same g g₁) : one.Same h g₁ := by grind [Reach.Same, Reach.Within]
  have inTwo {h g g₂ : Grid} (_ : both.Same h g) (_ : two.Same g g₂) : two.Same h g₂ := by grind [Reach.Same, Reach.Within]
  have byOne {h h' g₂ : Grid} (_ : one.Allows h h') (_ : two.Same h g₂) : both.Allows h h' ∧ two.Same h' g₂ := by
    grind [Reach.Same, Reach.Within, Reach.Allows, Reach.Apart]
  have byTwo {h h' g₁ : Grid} (_ : two.Allows h h') (_ : one.Same h g₁) : both.Allows h h' ∧ one.Same h' g₁ := by
    grind [Reach.Same, Reach.Within, Reach.Allows, Reach.Apart]
  have afterOne {live live₁ live₂ : Live} (h h' : Grid) (_ : ∀ j, live j → live₁ j ∨ live₂ j) :
      ∀ j, live.after h h' j → live₁.after h h' j ∨ live₂ j := by grind [Live.after]
  have afterTwo {live live₁ live₂ : Live} (h h' : Grid) (_ : ∀ j, live j → live₁ j ∨ live₂ j) :
      ∀ j, live.after h h' j → live₁ j ∨ live₂.after h h' j := by grind [Live.after]
  induction first generalizing turn₂ g₂ g live₂ live b with
  | jump next moves _ wins =>
    obtain rfl : turn₂ = false := by simpa using oneMove
    have quiet (h : Grid) (s : both.Same h g) := byOne (moves h (inOne s same₁)).2 (inTwo s same₂)
    exact .jump next (fun h s => ⟨(moves h (inOne s same₁)).1, (quiet h s).1⟩)
      (fun h s => wins h (inOne s same₁) second rfl (fun _ _ => rfl) (quiet h s).2 (afterOne _ _ split))
  | shift isOption _ wins =>
    obtain rfl : turn₂ = false := by simpa using oneMove
    exact .shift (Game.move_first isOption b) (wins second rfl same₁ same₂ split)
  | wait allows₁ _ _ onBoard₁ inTarget₁ =>
    clear oneMove
    induction second generalizing g live with
    | jump next moves _ wins =>
      have quiet (h : Grid) (s : both.Same h g) := byTwo (moves h (inTwo s same₂)).2 (inOne s same₁)
      exact .jump next (fun h s => ⟨(moves h (inTwo s same₂)).1, (quiet h s).1⟩)
        (fun h s => wins h (inTwo s same₂) (quiet h s).2 (fun _ _ => rfl) (afterTwo _ _ split))
    | shift isOption _ wins => exact .shift (Game.move_second isOption _) (wins same₁ same₂ split)
    | wait allows₂ board₂ target₂ onBoard₂ inTarget₂ =>
      have second := Wins.wait allows₂ board₂ target₂
      have quiet₁ h j h' (s : both.Same h g) l m := byOne (allows₁ h j h' (inOne s same₁) l m) (inTwo s same₂)
      have quiet₂ h j h' (s : both.Same h g) l m := byTwo (allows₂ h j h' (inTwo s same₂) l m) (inOne s same₁)
      refine .wait (fun h j h' s l m => ?_) (fun h j h' s l m => ?_) (fun option isOption => ?_)
      · exact (split j l).elim (fun l => (quiet₁ h j h' s l m).1) (fun l => (quiet₂ h j h' s l m).1)
      · obtain l | l := split j l
        · exact onBoard₁ h j h' (inOne s same₁) l m second rfl (fun _ _ => rfl) (quiet₁ h j h' s l m).2 (afterOne _ _ split)
        · exact onBoard₂ h j h' (inTwo s same₂) l m (quiet₂ h j h' s l m).2 (fun _ _ => rfl) (afterTwo _ _ split)
      · obtain ⟨a', h, rfl⟩ | ⟨b', h, rfl⟩ := Game.mem_add.1 isOption
        · exact inTarget₁ a' h second rfl same₁ same₂ split
        · exact inTarget₂ b' h same₁ same₂ split

end Konane
