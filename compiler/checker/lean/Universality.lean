import Universality.Rows
import Universality.Size

/-!
# Traditional Konane is universal

The first two statements use only `Konane/Meaning.lean` and `Universality/Checkerboard.lean`. That on size also uses
`Game.height` and `Game.positions`. docs/checkerboard.md gives the proof in words.
-/
namespace Konane

/-- For every game, the board that `build` makes is a checkerboard, and equals the game whichever empty cells are added
around it. -/
theorem traditional_konane_is_universal (g : Game) : IsCheckerboard (build g) ∧
    ∀ added, (Board.ofRows (build g) added).game.le g ∧ g.le (Board.ofRows (build g) added).game :=
  ⟨isCheckerboard_checkerboardRows, fun added => ⟨(whole_worth g .right).on_rows added, (whole_worth g .left).on_rows added⟩⟩

/-- Theorem 10 of Carvalho and Santos: every short game is the value of some position of generalized Konane. -/
theorem generalized_konane_is_universal (g : Game) :
    ∃ rows, (Board.ofRows rows fun _ => false).game.le g ∧ g.le (Board.ofRows rows fun _ => false).game :=
  ⟨build g, (traditional_konane_is_universal g).2 _⟩

/-- The board's width and height add up to at most 72 (h + 2) n, for a game of height h whose tree has n positions. -/
theorem size_of_build (g : Game) : ∀ row ∈ build g, row.length + (build g).length ≤ 72 * (g.height + 2) * g.positions :=
  size_build g

end Konane
