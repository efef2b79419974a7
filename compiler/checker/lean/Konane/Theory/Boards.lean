import Konane.Theory.Grid

/-! The boards of `Meaning.lean` have just the moves of `Grid.lean`, and their trees are whole. -/
namespace Konane.Board

theorem mem_of_at {board : Board} {cell : Cell} {p : Player} (h : board.at cell = .stone p) : (cell, p) ∈ board.stones := by
  grind [Board.at]

theorem at_without {board : Board} {cell : Cell} {p : Player} (h : board.at cell = .stone p) :
    (board.without cell).at = Grid.set board.at cell .empty := by
  funext c; grind [Board.at, without, Grid.set]

theorem at_with {board : Board} {cell : Cell} (p : Player) (h : board.at cell = .empty) :
    (board.with cell p).at = Grid.set board.at cell (.stone p) := by
  funext c; cases p <;> grind [Board.at, Board.with, Grid.set]

theorem length_without {board : Board} {cell : Cell} {p : Player} (h : board.at cell = .stone p) :
    (board.without cell).stones.length < board.stones.length :=
  List.length_filter_lt_length_iff_exists.2 ⟨_, mem_of_at h, by simp⟩

def jumped (board : Board) (p : Player) (jump : Jump) : Board :=
  ((board.without jump.start).without jump.over).with jump.landing p

theorem jumped_spec {board : Board} {p : Player} {jump : Jump} (h : board.at jump.start = .stone p ∧ IsOpen p board.at jump) :
    (board.jumped p jump).at = Grid.jumped board.at p jump ∧ (board.jumped p jump).stones.length < board.stones.length := by
  have := jump.distinct
  have lifted := at_without h.1
  have over : (board.without jump.start).at jump.over = .stone p.other := by simp [lifted, Grid.set, this.1.symm, h.2.1]
  have captured := at_without over
  constructor
  · rw [jumped, at_with p (by simp [captured, lifted, Grid.set, h.2.2]), captured, lifted]; rfl
  · have := length_without h.1
    have := length_without over
    simp only [jumped, Board.with, List.length_cons]; omega

theorem mem_stops {board after : Board} {p : Player} {jump : Jump} {most : Nat} :
    after ∈ board.stops p jump.start jump.way (most + 1) ↔ (board.at jump.start = .stone p ∧ IsOpen p board.at jump) ∧
      (after = board.jumped p jump ∨ after ∈ (board.jumped p jump).stops p jump.onward.start jump.onward.way most) := by
  simp [stops, IsOpen, jumped, Jump.onward, Jump.landing, Jump.over]

theorem move_of_stop {board after : Board} {p : Player} {jump : Jump} {most : Nat}
    (h : after ∈ board.stops p jump.start jump.way most) :
    Move p jump board.at after.at ∧ after.stones.length < board.stones.length := by
  induction most generalizing board jump with
  | zero => cases h
  | succ most ih =>
    obtain ⟨legal, rest⟩ := mem_stops.1 h
    obtain ⟨same, fewer⟩ := jumped_spec legal
    obtain rfl | rest := rest
    · exact ⟨move_iff.2 ⟨legal, .inl same⟩, fewer⟩
    · exact ⟨move_iff.2 ⟨legal, .inr (same ▸ (ih rest).1)⟩, Nat.lt_trans (ih rest).2 fewer⟩

theorem stop_of_move {board : Board} {grid : Grid} {p : Player} {jump : Jump} {most : Nat}
    (move : Move p jump board.at grid) (enough : board.stones.length ≤ most) :
    ∃ after ∈ board.stops p jump.start jump.way most, after.at = grid := by
  induction most generalizing board jump with
  | zero => have := length_without move.1; omega
  | succ most ih =>
    obtain ⟨legal, rest⟩ := move_iff.1 move
    obtain ⟨same, fewer⟩ := jumped_spec legal
    obtain rfl | rest := rest
    · exact ⟨_, mem_stops.2 ⟨legal, .inl rfl⟩, same⟩
    · obtain ⟨after, h, equal⟩ := ih (same ▸ rest) (by omega)
      exact ⟨after, mem_stops.2 ⟨legal, .inr h⟩, equal⟩

theorem move_of_mem {board after : Board} {p : Player} (h : after ∈ board.moves p) :
    (∃ jump, Move p jump board.at after.at) ∧ after.stones.length < board.stones.length := by
  simp only [moves, List.mem_flatMap] at h
  obtain ⟨⟨start, _⟩, _, way, _, h⟩ := h
  have := move_of_stop (jump := ⟨start, way⟩) h
  exact ⟨⟨_, this.1⟩, this.2⟩

theorem mem_of_move {board : Board} {grid : Grid} {p : Player} {jump : Jump} (move : Move p jump board.at grid) :
    ∃ after ∈ board.moves p, after.at = grid := by
  obtain ⟨after, h, equal⟩ := stop_of_move move (Nat.le_refl _)
  simp only [moves, List.mem_flatMap]
  exact ⟨after, ⟨_, mem_of_at move.1, jump.way, by cases jump.way <;> simp, h⟩, equal⟩

theorem tree_succ {board : Board} {depth : Nat} (enough : board.stones.length ≤ depth) :
    board.tree (depth + 1) = board.tree depth := by
  induction depth generalizing board with
  | zero => simp [tree, moves, List.eq_nil_of_length_eq_zero (Nat.le_zero.1 enough)]
  | succ depth ih =>
    rw [tree, tree]
    congr 1 <;> exact List.map_congr_left fun after h => ih (by have := (move_of_mem h).2; omega)

theorem tree_eq_game {board : Board} {depth : Nat} (enough : board.stones.length ≤ depth) : board.tree depth = board.game := by
  induction enough with
  | refl => rfl
  | step enough ih => rw [tree_succ enough, ih]

/-- The options of a board's game are the games of the boards that the player can move to. -/
theorem options_game (board : Board) (p : Player) : board.game.options p = (board.moves p).map game := by
  rw [← tree_eq_game (Nat.le_succ _), tree]
  cases p <;> exact List.map_congr_left fun after h => tree_eq_game (Nat.le_of_lt (move_of_mem h).2)

end Konane.Board
