import Universality.FocalPoint
import Universality.Fork

/-! The induction over the game's tree. -/
namespace Konane
open Region

variable {p : Player} {side : Bool} {h : Nat}

/-- The window before each fork takes back the moves that the fork gives. -/
theorem Offers.choice {pieceOf : Game → Piece} {options : List Game} (some : options ≠ [])
    (each : ∀ option ∈ options, Worth p side (pieceOf option).zone option h (of (pieceOf option).stones)) :
    Offers p side h (Piece.choice h (options.map pieceOf)).zone options h (of (Piece.choice h (options.map pieceOf)).stones) :=
  match options, some with
  | [only], _ => (each only (by simp)).offers
  | first :: second :: rest, _ => by
    have later := choice (options := second :: rest) (by simp) fun option mem => each option (.tail _ mem)
    have both := ((each first (by simp)).offers.fork later).behindWindow (by omega) (2 * h + 2)
    rw [show (3 * h + 2 : Int) - (2 * h + 2 : Nat) = h by omega] at both
    exact both.widen fun _ => And.left

theorem Piece.position_eq (g : Game) (runner : Player) : position h g runner =
    match g.integerAbove h runner with
    | some n => .stairs n
    | none => focalPoint h (choice h ((g.options runner).map (position h · runner)))
        (choice h ((g.options runner.other).map (position h · runner.other))) := by
  cases g; rw [position.eq_def]
  cases runner <;> dsimp only <;> cases Game.integerAbove .. <;> rfl

/-- When a runner lands in the piece of a position, it is worth that position and `h` free moves for her. -/
theorem position_worth (g : Game) (low : g.height ≤ h) (p : Player) (side : Bool) :
    Worth p side (Piece.position h g (runnerOf p side)).zone g h (of (Piece.position h g (runnerOf p side)).stones) := by
  induction g using Game.induction generalizing side with | step g ih => ?_
  rw [Piece.position_eq]
  split
  · rename_i n found
    have equal : Equal g (p.free (signed side (n - h))) := by
      have := Game.equal_of_integerAbove found
      cases side <;> simpa [runnerOf, Player.other_free] using this
    refine Beats.mono ((stairs_worth p side n).widen (by unfold Piece.stairs; geometry)) (subset_refl _) fun _ worth => ⟨worth.1, ?_⟩
    refine worth.2.retarget <|
      ((AtLeast.refl p _).plus (j := signed side (n - h) + signed side h) (by cases side <;> simp <;> omega)).trans ?_
    exact ((Equal.plus_plus _).symm p).trans (((Equal.zero_plus.trans equal.symm) p).plus (Int.le_refl _))
  · have cheap := Game.exists_cheap_option low fun _ => Game.not_equal_of_integerAbove ‹_›
    have offers (side : Bool) := Offers.choice (p := p) (side := side) (pieceOf := (Piece.position h · (runnerOf p side)))
      ((cheap (runnerOf p side)).elim fun _ h => List.ne_nil_of_mem h.1)
      fun option isOption => ih _ option isOption (by have := Game.height_lt isOption; omega) side
    rw [show (runnerOf p side).other = runnerOf p !side by cases side <;> simp [runnerOf]]
    exact .focalPoint low (cheap p) (offers side) (offers !side)

/-- Right's stairs cancel Left's `h` free moves. -/
theorem whole_worth (g : Game) (p : Player) :
    Beats p (p = .left) (Piece.whole g).zone .waiting (of (Piece.whole g).stones) g 0 := by
  have main := (position_worth g (Nat.le_refl _) p (p = .left)).kept.2
  rw [show runnerOf p (p = .left) = .left by cases p <;> rfl] at main
  generalize isPiece : Piece.position g.height g .left = piece at main
  have swaps (side : Bool) : piece.balanceStairs.side side = !side := by
    cases side <;> simp [Frame.side, Cell.isEven, Piece.balanceStairs] <;> omega
  have balance := (stairs_worth p _ g.height).kept.2.within piece.balanceStairs (p = .left) (swaps _)
  rw [show of (Piece.whole g).stones = (of piece.stones).withRunner ∪ (of (stairs g.height)).withRunner.within piece.balanceStairs by
    ext; simp only [Piece.whole, isPiece, union_iff, within, withRunner_iff, of_iff, List.mem_append, Frame.mem_map]; grind]
  refine main.add balance ?_ ?_ (by cases p <;> simp <;> omega) <;>
    simp only [Piece.whole, isPiece, Piece.balanceStairs] <;> geometry

end Konane
