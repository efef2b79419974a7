import Konane.Theory.Equality
import Universality.Build

/-! What the proof needs to know about a game plus an integer. Each integer is counted from one player's side. -/
namespace Konane

def Game.zero : Game := .mk [] []

@[simp] theorem Game.options_zero (p : Player) : zero.options p = [] := by cases p <;> rfl

/-- The player has `k` free moves, or her opponent has `-k`. -/
def Player.free (p : Player) (k : Int) : Game := .ofInt (p.sign * k)

def Game.plus (g : Game) (p : Player) (k : Int) : Game := g.add (p.free k)

variable {p : Player} {a b g : Game} {i j k : Int} {h : Nat}

theorem Player.free_zero : p.free 0 = .ofInt 0 := by simp [free]

theorem Player.other_free : p.other.free k = p.free (-k) := by cases p <;> simp [free, sign, other]

theorem Player.options_free : (p.free k).options p = if 0 < k then [p.free (k - 1)] else [] := by
  cases p <;> simp only [free, Game.options_ofInt, sign] <;> grind

theorem Player.options_free_other : (p.free k).options p.other = if k < 0 then [p.free (k + 1)] else [] := by
  have := options_free (p := p.other) (k := -k)
  simp only [other_free, Int.neg_neg, show -(-k - 1) = k + 1 by omega, Int.neg_pos] at this
  exact this

theorem Game.mem_plus : a ∈ (g.plus p k).options p ↔
    (∃ option ∈ g.options p, option.plus p k = a) ∨ 0 < k ∧ g.plus p (k - 1) = a := by
  simp only [plus, mem_add, Player.options_free]; grind

theorem Game.options_zero_plus_other (nonnegative : 0 ≤ k) : (zero.plus p k).options p.other = [] := by
  simp [List.eq_nil_iff_forall_not_mem, plus, mem_add, Player.options_free_other, Int.not_lt.2 nonnegative]

theorem Equal.add_assoc (a b c : Game) : Equal ((a.add b).add c) (a.add (b.add c)) := by
  refine .of_options (fun p _ move => ?_) (fun p _ move => ?_)
  · obtain ⟨_, inPair, rfl⟩ | ⟨x, h, rfl⟩ := Game.mem_add.1 move
    · obtain ⟨x, h, rfl⟩ | ⟨x, h, rfl⟩ := Game.mem_add.1 inPair <;> have := Game.sizeOf_lt h
      · exact ⟨_, Game.move_first h _, add_assoc x b c⟩
      · exact ⟨_, Game.move_second (Game.move_first h c) a, add_assoc a x c⟩
    · have := Game.sizeOf_lt h
      exact ⟨_, Game.move_second (Game.move_second h b) a, add_assoc a b x⟩
  · obtain ⟨x, h, rfl⟩ | ⟨_, inPair, rfl⟩ := Game.mem_add.1 move
    · have := Game.sizeOf_lt h
      exact ⟨_, Game.move_first (Game.move_first h b) c, add_assoc x b c⟩
    · obtain ⟨x, h, rfl⟩ | ⟨x, h, rfl⟩ := Game.mem_add.1 inPair <;> have := Game.sizeOf_lt h
      · exact ⟨_, Game.move_first (Game.move_second h a) c, add_assoc a x c⟩
      · exact ⟨_, Game.move_second h _, add_assoc a b x⟩
termination_by sizeOf a + sizeOf b + sizeOf c

theorem Equal.plus_zero (g : Game) : Equal (g.plus p 0) g := by
  rw [Game.plus, Player.free_zero]; exact .add_zero g

theorem Equal.zero_plus : Equal (Game.zero.plus p k) (p.free k) := (Equal.add_comm _ _).trans (.add_zero _)

theorem Equal.plus_plus (g : Game) : Equal ((g.plus p i).plus p j) (g.plus p (i + j)) :=
  (Equal.add_assoc g _ _).trans <| Equal.add (.refl g) fun _ => atLeast_integers (by simp [Int.mul_add])

theorem atLeast_free (order : j ≤ i) : AtLeast p (p.free i) (p.free j) :=
  ((Equal.add_zero _).symm p).trans <| atLeast_integers (by cases p <;> simp [Player.sign] <;> omega)

theorem AtLeast.plus (games : AtLeast p a b) (integers : j ≤ i) : AtLeast p (a.plus p i) (b.plus p j) :=
  (atLeast_add_right p a b _ games).trans <| (Equal.add_comm _ _ p).trans <|
    (atLeast_add_right p _ _ b (atLeast_free integers)).trans (Equal.add_comm _ _ p)

theorem AtLeast.of_plus (order : AtLeast p (a.plus p k) (b.plus p k)) : AtLeast p a b :=
  have undo (g : Game) : Equal ((g.plus p k).plus p (-k)) g :=
    (Equal.plus_plus g).trans (by rw [Int.add_right_neg]; exact .plus_zero g)
  ((undo a).symm p).trans <| (order.plus (Int.le_refl _)).trans (undo b p)

theorem not_atLeast_plus_succ : ¬AtLeast p (g.plus p k) (g.plus p (k + 1)) := fun order =>
  (atLeast_iff.1 (order.trans ((Equal.plus_plus g).symm p))).2 _ (Game.mem_plus.2 (.inr ⟨by decide, rfl⟩))
    (Equal.plus_zero _ p)

/-! ## A game lies between its height and minus its height -/

theorem Game.height_lt (isOption : a ∈ g.options p) : a.height < g.height := by
  have below (games : List Game) (mem : a ∈ games) : a.height < (games.map (height · + 1)).foldr max 0 := by
    induction games <;> grind
  cases g; rw [height]
  cases p <;> (have := below _ isOption; simp only [options] at this; omega)

theorem atLeast_of_height (low : g.height ≤ h) : AtLeast p (p.free h) g := by
  induction g using Game.induction generalizing h with | step g ih => ?_
  refine atLeast_iff.2 ⟨by simp [Player.options_free_other]; omega, fun option isOption => ?_⟩
  have := Game.height_lt isOption
  refine not_atLeast_iff.2 (.inl ⟨p.free (h - 1 : Nat), ?_, ih p option isOption (by omega)⟩)
  simp only [Player.options_free, show ((h - 1 : Nat) : Int) = h - 1 by omega]; grind

theorem atLeast_neg_height (low : g.height ≤ h) : AtLeast p g (p.free (-h)) :=
  Player.other_free ▸ atLeast_other.1 (atLeast_of_height low)

/-! ## Integers, and other games -/

theorem Game.equal_of_integerAbove {n : Nat} (found : g.integerAbove h p = some n) : Equal g (p.free (n - h)) := by
  have := List.find?_some found
  intro q; cases p <;> cases q <;> simp_all [AtLeast, Player.free, Player.sign, Int.neg_sub]

theorem Game.not_equal_of_integerAbove (absent : g.integerAbove h p = none) (low : -h ≤ k) (high : k ≤ h) :
    ¬Equal g (.ofInt k) := fun equal => by
  have atMost : g.le (.ofInt k) := equal .right
  have atLeast : (ofInt k).le g := equal .left
  have := List.find?_eq_none.1 absent (p.sign * k + h).toNat (by cases p <;> simp [Player.sign] <;> omega)
  rw [show (if p = .left then ((p.sign * k + h).toNat : Int) - h else h - (p.sign * k + h).toNat) = k by
    cases p <;> simp [Player.sign] <;> omega] at this
  simp_all

/-- In a game that is no integer, each player has a move that costs her no more than a free move would. -/
theorem Game.exists_cheap_option (low : g.height ≤ h) (noInteger : ∀ k : Int, -h ≤ k → k ≤ h → ¬Equal g (.ofInt k))
    (p : Player) : ∃ option ∈ g.options p, AtLeast p (option.plus p 1) g := by
  have notBoth (k : Int) (_ : -h ≤ k) (_ : k ≤ h) (above : AtLeast p (p.free k) g) : ¬AtLeast p g (p.free k) := by
    refine fun below => noInteger (p.sign * k) ?_ ?_ fun q => ?_
    any_goals cases p <;> simp [Player.sign] <;> omega
    by_cases same : q = p
    · exact same ▸ below
    · exact Player.eq_other same ▸ atLeast_other.2 above
  -- We go down from `h` to the least integer that is at least `g`.
  suffices ∀ n ≤ 2 * h, AtLeast p (p.free (n - h)) g → ∃ option ∈ g.options p, AtLeast p (option.plus p 1) g from
    this (2 * h) (Nat.le_refl _) ((atLeast_free (by omega)).trans (atLeast_of_height low))
  intro n
  induction n with
  | zero => exact fun _ above => absurd (by simpa using atLeast_neg_height low) (notBoth _ (by omega) (by omega) above)
  | succ n ih =>
    intro small above
    by_cases lower : AtLeast p (p.free (n - h)) g
    · exact ih (by omega) lower
    obtain ⟨option, isOption, order⟩ | ⟨next, isNext, order⟩ := not_atLeast_iff.1 lower
    · refine ⟨option, isOption, ((order.trans (Equal.zero_plus.symm p)).plus (Int.le_refl 1)).trans ?_⟩
      exact (Equal.plus_plus _ p).trans <| (Equal.zero_plus p).trans <| (atLeast_free (by omega)).trans above
    · obtain rfl : next = p.free (n - h + 1) := by rw [Player.options_free_other] at isNext; grind
      exact absurd (order.trans (atLeast_free (by omega))) (notBoth _ (by omega) (by omega) above)

end Konane
