import Konane.Theory.Boards
import Konane.Theory.Equality

/-! Some facts that would fail if the definitions of `Meaning.lean` were not the intended ones. -/
namespace Konane

theorem Game.le_refl (g : Game) : g.le g := AtLeast.refl .left g

theorem Game.le_trans {a b c : Game} (ab : a.le b) (bc : b.le c) : a.le c := AtLeast.trans (p := .right) ab bc

theorem Game.add_neg_cancel (g : Game) : Equal (g.add g.neg) (.ofInt 0) := .sub ((Equal.add_comm _ _).trans (.add_zero g))

theorem Game.one_add_one : Equal ((ofInt 1).add (.ofInt 1)) (.ofInt 2) := fun p => atLeast_integers (by simp)

/-- This is the board `.xo.`, with a claim about it. -/
def starClaim (relation : Relation) (right : Term) : Statement where
  isEdgeFree := false
  definitions := [.braces [.integer 0] [.integer 0]]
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
