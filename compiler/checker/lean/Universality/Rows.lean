import Universality.Boards
import Universality.Checkerboard
import Universality.Lane

/-! The rows that are written for a piece are a checkerboard, with the piece's stones and all of its zone. -/
namespace Konane
open Region

variable {width height : Nat} {stones : List Cell}

def rectangle (width height : Nat) : Region := fun c => 0 ≤ c.x ∧ c.x < width ∧ 0 ≤ c.y ∧ c.y < height

theorem mem_cellsOf_checkerboardRows {c : Cell} {content : Content} :
    (c, content) ∈ cellsOf (checkerboardRows width height stones) ↔
      rectangle width height c ∧ content = if c ∈ stones then .stone c.owner else .empty := by
  have numbered {α : Type} (f : Nat → α) (n : Nat) : ((List.range n).map f).zipIdx = (List.range n).map fun i => (f i, i) :=
    List.ext_getElem (by simp) (by simp)
  have colour (x y : Nat) : (if (x + y) % 2 = 0 then Player.left else .right) = Cell.owner ⟨x, y⟩ := by
    simp only [Cell.owner, Cell.isEven]; grind
  simp only [cellsOf, checkerboardRows, List.reverse_reverse, numbered, List.flatMap_map, List.map_map, List.mem_flatMap,
    List.mem_map, List.mem_range, Function.comp, List.mem_filter, decide_true, and_true, colour, Prod.mk.injEq, rectangle]
  constructor
  · rintro ⟨y, _, x, _, rfl, rfl⟩
    exact ⟨by simp only; omega, rfl⟩
  · rintro ⟨_, rfl⟩
    have same : (⟨c.x.toNat, c.y.toNat⟩ : Cell) = c := by simp only [Cell.eq_iff]; omega
    exact ⟨c.y.toNat, by omega, c.x.toNat, by omega, same, by rw [same]⟩

theorem isCheckerboard_checkerboardRows : IsCheckerboard (checkerboardRows width height stones) := by
  refine ⟨⟨width, by simp [checkerboardRows]⟩, fun c content mem => ?_⟩
  rw [(mem_cellsOf_checkerboardRows.1 mem).2]
  by_cases stone : c ∈ stones <;> simp [stone, Cell.owner, Cell.isEven]

theorem shows_checkerboardRows (inside : of stones ⊆ rectangle width height) (added : Cell → Bool) :
    Shows (Board.ofRows (checkerboardRows width height stones) added).at (rectangle width height) (of stones) := by
  let board := Board.ofRows (checkerboardRows width height stones) added
  have listed (c : Cell) (q : Player) : (c, q) ∈ board.stones ↔ c ∈ stones ∧ q = c.owner := by
    have : (c, q) ∈ board.stones ↔ (c, .stone q) ∈ cellsOf (checkerboardRows width height stones) := by
      simp only [board, Board.ofRows, List.mem_filterMap]
      exact ⟨fun ⟨⟨_, content⟩, _, _⟩ => by cases content <;> grind, fun mem => ⟨_, mem, rfl⟩⟩
    have := inside c
    grind [mem_cellsOf_checkerboardRows]
  have isOpen (c : Cell) (inRectangle : rectangle width height c) : board.isBlocked c = false := by
    simp [board, Board.ofRows, mem_cellsOf_checkerboardRows, inRectangle]; grind
  show Shows board.at _ _
  constructor <;> intro c <;> have := inside c <;> simp only [Board.at, listed, of_iff] at this ⊢
  · intro q; cases q <;> cases c.owner <;> grind
  · grind

/-- If she wins on the stones of a piece, she wins on its board, whichever cells are added around it. -/
theorem Beats.on_rows {p : Player} {piece : Piece} {g : Game} (added : Cell → Bool)
    (beats : Beats p (p = .left) piece.zone .waiting (of piece.stones) g 0) : AtLeast p (Board.ofRows piece.rows added).game g := by
  let frame := Frame.shift (piece.west + piece.west % 2 : Nat) (piece.south + piece.south % 2 : Nat)
  have keepsColours (side : Bool) : frame.side side = side := by
    cases side <;> simp [frame, Frame.side, Cell.isEven] <;> omega
  have moved := (beats.within frame _ (keepsColours _)).mono (keep := fun _ => True)
    (zone := rectangle (piece.west + piece.west % 2 + piece.east + 1) (piece.south + piece.south % 2 + piece.north + 1))
    (by simp only [frame, subset_iff, rectangle]; geometry)
  rw [show (of piece.stones).within frame = of (frame.map piece.stones) by ext; simp [Region.within]] at moved
  exact (Winning.isWon moved (shows_checkerboardRows moved.inside added) _ rfl).trans (Equal.plus_zero g p)

end Konane
