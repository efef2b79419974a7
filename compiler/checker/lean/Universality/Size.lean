import Universality.Positions

/-! A piece's width and height add up to no more than those of its parts, and a multiple of `h + 1`. -/
namespace Konane

/-- The number of positions in the game's tree. -/
def Game.positions : Game → Nat
  | mk left right => 1 + (left.map positions).sum + (right.map positions).sum

def Piece.span (piece : Piece) : Nat := piece.west + piece.east + piece.south + piece.north

variable {h : Nat}

private theorem span_fork (a b : Piece) : ((Piece.fork h a b).behindWindow h (2 * h + 2)).span ≤
    a.span + b.span + 40 * h + 80 := by
  simp only [Piece.span, Piece.behindWindow, Piece.fork, Piece.farEnd, Piece.laneLength, windowBonus]; omega

private theorem span_focalPoint (a b : Piece) : (Piece.focalPoint h a b).span ≤ a.span + b.span + 30 * h + 50 := by
  simp only [Piece.span, Piece.behindWindow, Piece.focalPoint, Piece.farEnd, Piece.laneLength, windowBonus]; omega

private theorem span_choice (pieces : List Piece) :
    (Piece.choice h pieces).span ≤ (pieces.map (·.span + 40 * h + 80)).sum + 6 := by
  fun_induction Piece.choice h pieces with
  | case1 => simp [Piece.span, Piece.stairs]
  | case2 only => simp only [List.map_cons, List.sum_cons]; omega
  | case3 first rest _ ih =>
    have := span_fork (h := h) first (Piece.choice h rest)
    simp only [List.map_cons, List.sum_cons]; omega

/-- Each position pays for its focal point or stairs, and for the fork that leads to it. -/
private theorem span_position (g : Game) (runner : Player) :
    (Piece.position h g runner).span + 40 * h + 80 ≤ 72 * (h + 2) * g.positions := by
  induction g using Game.induction generalizing runner with | step g ih => ?_
  have ofOptions (p : Player) : (Piece.choice h ((g.options p).map (Piece.position h · p))).span ≤
      72 * (h + 2) * ((g.options p).map Game.positions).sum + 6 := by
    refine Nat.le_trans (span_choice _) (Nat.add_le_add_right ?_ 6)
    have each := fun option mem => ih p option mem p
    generalize g.options p = options at each
    induction options with
    | nil => simp
    | cons first rest ih =>
      simp only [List.map_cons, List.sum_cons, Nat.mul_add (72 * (h + 2))]
      exact Nat.add_le_add (each first (by simp)) (ih fun option mem => each option (.tail _ mem))
  have count : g.positions = 1 + ((g.options runner).map Game.positions).sum + ((g.options runner.other).map Game.positions).sum := by
    cases g; rw [Game.positions]; cases runner <;> simp only [Game.options, Player.other] <;> omega
  rw [Piece.position_eq, count, Nat.mul_add _ (1 + _), Nat.mul_add _ 1]
  split
  · have := List.mem_range.1 (List.mem_of_find?_eq_some ‹_›)
    simp only [Piece.span, Piece.stairs]; omega
  · have := ofOptions runner; have := ofOptions runner.other
    exact Nat.le_trans (Nat.add_le_add_right (Nat.add_le_add_right (span_focalPoint _ _) _) _) (by omega)

theorem size_build (g : Game) : ∀ row ∈ build g, row.length + (build g).length ≤ 72 * (g.height + 2) * g.positions := by
  have := span_position (h := g.height) g .left
  simp only [build, Piece.rows, checkerboardRows, List.mem_reverse, List.forall_mem_map, List.length_reverse, List.length_map,
    List.length_range, Piece.whole, Piece.span] at this ⊢
  omega

end Konane
