import Konane.Theory.Order

/-! Sums of games, and the sums that a proof may take as known. -/
namespace Konane

theorem Game.mem_add {a b option : Game} {p : Player} :
    option ∈ (a.add b).options p ↔ (∃ a' ∈ a.options p, a'.add b = option) ∨ ∃ b' ∈ b.options p, a.add b' = option := by
  cases a; cases b; rw [add]; cases p <;> simp [options]

theorem Game.move_first {a a' : Game} {p : Player} (h : a' ∈ a.options p) (b : Game) : a'.add b ∈ (a.add b).options p :=
  mem_add.2 (.inl ⟨a', h, rfl⟩)

theorem Game.move_second {b b' : Game} {p : Player} (h : b' ∈ b.options p) (a : Game) : a.add b' ∈ (a.add b).options p :=
  mem_add.2 (.inr ⟨b', h, rfl⟩)

/-- Copying the opponent's moves wins `a + z - a`, and `z + a - a`, if he has no move in `z`. -/
theorem atLeast_add {p : Player} {z : Game} (hz : z.options p.other = []) (a : Game) :
    AtLeast p (a.add z) a ∧ AtLeast p (z.add a) a := by
  induction a using Game.induction with
  | step a ih =>
    refine ⟨atLeast_iff.2 ⟨?_, ?_⟩, atLeast_iff.2 ⟨?_, ?_⟩⟩
    · simp only [Game.mem_add, hz]
      rintro _ (⟨a', h, rfl⟩ | ⟨_, ⟨⟩, _⟩)
      exact not_atLeast_iff.2 (.inr ⟨a', h, (ih _ a' h).1⟩)
    · exact fun a' h => not_atLeast_iff.2 (.inl ⟨_, Game.move_first h z, (ih _ a' h).1⟩)
    · simp only [Game.mem_add, hz]
      rintro _ (⟨_, ⟨⟩, _⟩ | ⟨a', h, rfl⟩)
      exact not_atLeast_iff.2 (.inr ⟨a', h, (ih _ a' h).2⟩)
    · exact fun a' h => not_atLeast_iff.2 (.inl ⟨_, Game.move_second h z, (ih _ a' h).2⟩)

def Player.sign : Player → Int | left => 1 | right => -1

theorem Game.options_ofInt (n : Int) (p : Player) :
    (ofInt n).options p = if 0 < p.sign * n then [ofInt (n - p.sign)] else [] := by
  obtain ⟨m, rfl | rfl⟩ := n.eq_nat_or_neg <;> cases m <;> cases p <;> simp only [Player.sign]
  all_goals first | rfl | skip
  all_goals
    rename_i m
    have up : ofInt ((m + 1 : Nat) : Int) = mk [ofInt m] [] := rfl
    have down : ofInt (-((m + 1 : Nat) : Int)) = mk [] [ofInt (-(m : Int))] := by cases m <;> rfl
    simp only [up, down, options]
    grind

theorem atLeast_add_zero (p : Player) (a : Game) : AtLeast p (a.add (.ofInt 0)) a :=
  (atLeast_add (by simp [Game.options_ofInt]) a).1

/-- Each move in the game spends one of its `n` free moves, and whoever has any left can move. -/
inductive Counts : Game → Int → Prop
  | mk {g : Game} {n : Int} (spends : ∀ p, ∀ option ∈ g.options p, Counts option (n - p.sign))
      (canMove : ∀ p : Player, 0 < p.sign * n → ∃ option, option ∈ g.options p) : Counts g n

theorem Counts.ofInt (n : Int) : Counts (.ofInt n) n := by
  refine .mk (fun p option h => ?_) (fun p h => by simp [Game.options_ofInt, h])
  simp only [Game.options_ofInt, List.mem_ite_nil_right, List.mem_singleton] at h
  have : (n - p.sign).natAbs < n.natAbs := by have := h.1; cases p <;> simp [Player.sign] at this ⊢ <;> omega
  exact h.2 ▸ Counts.ofInt _
termination_by n.natAbs

theorem Counts.add {a b : Game} {m n : Int} (ha : Counts a m) (hb : Counts b n) : Counts (a.add b) (m + n) := by
  induction ha generalizing b n with | @mk a m _ aMoves ihA => ?_
  induction hb with | @mk b n bSpends bMoves ihB => ?_
  refine .mk (fun p option h => ?_) (fun p h => ?_)
  · obtain ⟨a', inA, rfl⟩ | ⟨b', inB, rfl⟩ := Game.mem_add.1 h
    · exact (by omega : m - p.sign + n = m + n - p.sign) ▸ ihA p a' inA (.mk bSpends bMoves)
    · exact (by omega : m + (n - p.sign) = m + n - p.sign) ▸ ihB p b' inB
  · obtain h | h : 0 < p.sign * m ∨ 0 < p.sign * n := by rw [Int.mul_add] at h; omega
    · exact (aMoves p h).elim fun _ h => ⟨_, Game.move_first h b⟩
    · exact (bMoves p h).elim fun _ h => ⟨_, Game.move_second h a⟩

/-- Integers compare as games just as they do as numbers. -/
theorem Counts.le_iff {a b : Game} {m n : Int} (ha : Counts a m) (hb : Counts b n) :
    (AtLeast .left a b ↔ n ≤ m) ∧ (AtLeast .left b a ↔ m ≤ n) := by
  induction ha generalizing b n with | @mk a m _ aMoves ihA => ?_
  induction hb with | @mk b n bSpends bMoves ihB => ?_
  have ofA := fun p option h => ihA p option h (.mk bSpends bMoves)
  have := ofA .left; have := ofA .right; have := ihB .left; have := ihB .right
  have := aMoves .left; have := aMoves .right; have := bMoves .left; have := bMoves .right
  clear ihA ihB ofA aMoves bMoves bSpends
  simp only [Player.sign] at *
  constructor <;> rw [atLeast_iff] <;> simp only [Player.other] <;> grind

theorem atLeast_integers {p : Player} {a b c : Int} (h : 0 ≤ p.sign * (a + b - c)) :
    AtLeast p ((Game.ofInt a).add (.ofInt b)) (.ofInt c) := by
  have order := ((Counts.ofInt a).add (.ofInt b)).le_iff (.ofInt c)
  cases p <;> simp only [Player.sign] at h
  · exact order.1.2 (by omega)
  · exact order.2.2 (by omega)

end Konane
