import Konane.Theory.Boards

/-! Some facts that would fail if the definitions of `Meaning.lean` were not the intended ones. -/
namespace Konane

theorem Game.le_refl (g : Game) : g.le g := AtLeast.refl .left g

theorem Game.le_trans {a b c : Game} (ab : a.le b) (bc : b.le c) : a.le c := AtLeast.trans (p := .right) ab bc

/-- This is the board `.xo.`, with a claim about it. -/
def starClaim (relation : Relation) (right : Term) : Statement where
  isEdgeFree := false
  definitions := [⟨[.integer 0], [.integer 0]⟩]
  left := .board [[.empty, .stone .left, .stone .right, .empty]]
  relation := relation
  right := right

theorem star_equals_star : (starClaim .eq (.defined 0)).Holds := by
  rintro _ (⟨⟨⟩⟩ | rfl)
  decide +kernel

theorem star_is_not_zero : ¬(starClaim .eq (.integer 0)).Holds :=
  fun holds => absurd (holds _ (.inr rfl)) (by decide +kernel)

/-- The board `xo` is worth 0, but not once there is room to its right. -/
theorem edge_matters :
    let claim (isEdgeFree : Bool) : Statement := ⟨isEdgeFree, [], .board [[.stone .left, .stone .right]], .eq, .integer 0⟩
    (claim false).Holds ∧ ¬(claim true).Holds :=
  ⟨by rintro _ (⟨⟨⟩⟩ | rfl); decide +kernel, fun holds => absurd (holds (· = ⟨2, 0⟩) (.inl rfl)) (by decide +kernel)⟩

end Konane
