import Konane.Meaning

/-! The theorem's statement needs this one definition, besides those of `Konane/Meaning.lean`. -/
namespace Konane

/-- The board is a rectangle with no blocked cell, and each colour keeps to its own squares. -/
def IsCheckerboard (rows : List (List Content)) : Prop :=
  (∃ width, ∀ row ∈ rows, row.length = width) ∧
    ∀ cell content, (cell, content) ∈ cellsOf rows →
      content = .empty ∨ content = .stone (if (cell.x + cell.y) % 2 = 0 then .left else .right)

end Konane
