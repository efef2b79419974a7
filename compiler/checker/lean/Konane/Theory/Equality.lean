import Konane.Theory.Sum

/-! A game keeps its value if a game in its definition is replaced by an equal one. -/
namespace Konane

def Equal (g h : Game) : Prop := ∀ p, AtLeast p g h

theorem Equal.refl (g : Game) : Equal g g := fun p => .refl p g
theorem Equal.symm {g h : Game} (equal : Equal g h) : Equal h g := fun p => atLeast_other.1 (equal p.other)
theorem Equal.trans {a b c : Game} (ab : Equal a b) (bc : Equal b c) : Equal a c := fun p => (ab p).trans (bc p)

theorem Game.options_neg (g : Game) (p : Player) : g.neg.options p = (g.options p.other).map neg := by
  cases g; rw [neg]; cases p <;> simp [options, Player.other]

/-- She answers each move in `c` by the same move in the other `c`. -/
theorem atLeast_add_right (p : Player) (a b c : Game) (order : AtLeast p a b) : AtLeast p (a.add c) (b.add c) := by
  obtain ⟨ofA, ofB⟩ := atLeast_iff.1 order
  refine atLeast_iff.2 ⟨fun _ move => ?_, fun _ move => ?_⟩
  · obtain ⟨a', h, rfl⟩ | ⟨c', h, rfl⟩ := Game.mem_add.1 move <;> have := Game.sizeOf_lt h
    · obtain ⟨x, h', order⟩ | ⟨x, h', order⟩ := not_atLeast_iff.1 (ofA a' h) <;> have := Game.sizeOf_lt h'
      · exact not_atLeast_iff.2 (.inl ⟨_, Game.move_first h' c, atLeast_add_right p x b c order⟩)
      · exact not_atLeast_iff.2 (.inr ⟨_, Game.move_first h' c, atLeast_add_right p a' x c order⟩)
    · exact not_atLeast_iff.2 (.inr ⟨_, Game.move_second h b, atLeast_add_right p a b c' order⟩)
  · obtain ⟨b', h, rfl⟩ | ⟨c', h, rfl⟩ := Game.mem_add.1 move <;> have := Game.sizeOf_lt h
    · obtain ⟨x, h', order⟩ | ⟨x, h', order⟩ := not_atLeast_iff.1 (ofB b' h) <;> have := Game.sizeOf_lt h'
      · exact not_atLeast_iff.2 (.inl ⟨_, Game.move_first h' c, atLeast_add_right p x b' c order⟩)
      · exact not_atLeast_iff.2 (.inr ⟨_, Game.move_first h' c, atLeast_add_right p a x c order⟩)
    · exact not_atLeast_iff.2 (.inl ⟨_, Game.move_second h a, atLeast_add_right p a b c' order⟩)
termination_by sizeOf a + sizeOf b + sizeOf c

/-- Two games are equal if each option of either has an equal option in the other. -/
theorem Equal.of_options {g h : Game} (ofG : ∀ p, ∀ g' ∈ g.options p, ∃ h' ∈ h.options p, Equal g' h')
    (ofH : ∀ p, ∀ h' ∈ h.options p, ∃ g' ∈ g.options p, Equal g' h') : Equal g h := fun p =>
  atLeast_iff.2 ⟨fun g' inG => (ofG _ g' inG).elim fun h' ⟨inH, equal⟩ => not_atLeast_iff.2 (.inr ⟨h', inH, equal p⟩),
    fun h' inH => (ofH _ h' inH).elim fun g' ⟨inG, equal⟩ => not_atLeast_iff.2 (.inl ⟨g', inG, equal p⟩)⟩

theorem Equal.add_comm (a b : Game) : Equal (a.add b) (b.add a) := by
  refine .of_options (fun p _ move => ?_) (fun p _ move => ?_) <;>
    obtain ⟨x, h, rfl⟩ | ⟨x, h, rfl⟩ := Game.mem_add.1 move <;> have := Game.sizeOf_lt h
  · exact ⟨_, Game.move_second h b, add_comm x b⟩
  · exact ⟨_, Game.move_first h a, add_comm a x⟩
  · exact ⟨_, Game.move_second h a, add_comm a x⟩
  · exact ⟨_, Game.move_first h b, add_comm x b⟩
termination_by sizeOf a + sizeOf b

theorem Equal.add {a a' b b' : Game} (first : Equal a a') (second : Equal b b') : Equal (a.add b) (a'.add b') :=
  have right {x y : Game} (equal : Equal x y) (c : Game) : Equal (x.add c) (y.add c) := fun p => atLeast_add_right p x y c (equal p)
  (right first b).trans <| (add_comm a' b).trans <| (right second a').trans (add_comm b' a')

theorem Equal.add_zero (a : Game) : Equal (a.add (.ofInt 0)) a := fun p => atLeast_add_zero p a

/-- `v + b - a` and `v - (a + -b)` have the same moves, so the same player wins them. -/
theorem atLeast_sub (p : Player) (v a b : Game) (order : AtLeast p (v.add b) a) : AtLeast p v (a.add b.neg) := by
  obtain ⟨ofSum, ofA⟩ := atLeast_iff.1 order
  have reply (v' a' b' : Game) (smaller : sizeOf v' + sizeOf a' + sizeOf b' < sizeOf v + sizeOf a + sizeOf b)
      (wins : ¬AtLeast p a' (v'.add b')) : ¬AtLeast p (a'.add b'.neg) v' := by
    obtain ⟨_, move, order⟩ | ⟨x, h, order⟩ := not_atLeast_iff.1 wins
    · obtain ⟨x, h, rfl⟩ | ⟨x, h, rfl⟩ := Game.mem_add.1 move <;> have := Game.sizeOf_lt h
      · exact not_atLeast_iff.2 (.inl ⟨x, h, atLeast_sub p x a' b' order⟩)
      · have inNeg : x.neg ∈ b'.neg.options p.other := by rw [Game.options_neg, Player.other_other]; exact List.mem_map_of_mem h
        exact not_atLeast_iff.2 (.inr ⟨_, Game.move_second inNeg a', atLeast_sub p v' a' x order⟩)
    · have := Game.sizeOf_lt h
      exact not_atLeast_iff.2 (.inr ⟨_, Game.move_first h _, atLeast_sub p v' x b' order⟩)
  refine atLeast_iff.2 ⟨fun v' h => ?_, fun _ move => ?_⟩
  · exact reply v' a b (by have := Game.sizeOf_lt h; omega) (ofSum _ (Game.move_first h b))
  · obtain ⟨a', h, rfl⟩ | ⟨_, inNeg, rfl⟩ := Game.mem_add.1 move
    · exact reply v a' b (by have := Game.sizeOf_lt h; omega) (ofA a' h)
    · obtain ⟨b', h, rfl⟩ := List.mem_map.1 (Game.options_neg b p ▸ inNeg)
      exact reply v a b' (by have := Game.sizeOf_lt h; omega) (ofSum _ (Game.move_second h v))
termination_by sizeOf v + sizeOf a + sizeOf b

theorem Equal.sub {v a b : Game} (equal : Equal (v.add b) a) : Equal (a.add b.neg) v :=
  symm fun p => atLeast_sub p v a b (equal p)

theorem Equal.neg {v b : Game} (equal : Equal (v.add b) (.ofInt 0)) : Equal b.neg v :=
  ((add_comm _ _).trans (add_zero _)).symm.trans equal.sub

end Konane
