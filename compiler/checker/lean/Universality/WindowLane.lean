import Universality.Lane
import Universality.Window

/-! A lane that runs past a window offers what the piece at its end offers, less the window's loss. -/
namespace Konane
open Region Window

variable {p : Player} {side : Bool} {h loss : Nat} {piece : Piece} {options : List Game} {k : Int} {stones : Region}

/-- The quarter south-east of `0,0` is left free, for the lane that leads to a focal point. -/
@[simp] def Piece.windowZone (piece : Piece) (h loss : Nat) : Region := fun c =>
  (piece.behindWindow h loss).zone c ∧ (1 ≤ c.y ∨ c.x ≤ 0)

/-- The zone of the piece and its lane, as seen from the lane's start. -/
private abbrev farZone (piece : Piece) (loss h : Nat) : Region := piece.zoneBeyond (3 * loss + windowBonus h + 6)

private abbrev start : Frame := .shift 0 4

private theorem far_inside : (farZone piece loss h).within start ⊆ piece.windowZone h loss := by
  simp only [Piece.windowZone, Piece.behindWindow, subset_iff]; geometry

private theorem near_inside {room : Cell → Bool} (small : ∀ c, room c → stopRoom c) :
    zoneWith loss (windowBonus h) room ⊆ piece.windowZone h loss := fun c inside => by
  have far := piece.le_farEnd (3 * loss + windowBonus h + 6)
  have := inside.imp_right (Or.imp_right (small c))
  revert this; simp only [Piece.windowZone, Piece.behindWindow]; geometry

private theorem apart_early {room : Cell → Bool} (small : ∀ c, room c → stopRoom c) :
    Apart ((farZone piece loss h).offLane.within start) (zoneWith loss (windowBonus h) room) := fun c d inFar inside => by
  have := inside.imp_right (Or.imp_right (small d))
  revert inFar this; geometry

private theorem early_inside : (farZone piece loss h).offLane.within start ∪ zoneWith loss (windowBonus h) earlyRoom ⊆
    (piece.windowZone h loss).offLane := fun c inside =>
  ⟨inside.elim (far_inside c ·.1) (near_inside (by geometry) c), by revert inside; geometry⟩

private def isBesideLane (c : Cell) : Bool := c.x < -1 ∨ 1 < c.x ∨ 4 < c.y

private def backdrop (keeps : Offers p side h (farZone piece loss h) options k stones) : Backdrop stopRoom isBesideLane where
  zone := piece.windowZone h loss
  stones := stones.within start ∪ outerStones loss (windowBonus h)
  has_room c inRoom := near_inside (fun _ => id) c (.inr (.inr inRoom))
  inside c stone := stone.elim (fun stone => far_inside c (keeps.inside _ stone).1)
    fun stone => (early_inside c (.inr ((idle (p := p) (side := side)).inside c (.inl stone)))).1
  takes c stone := by
    have := stone.imp (keeps.inside _) outerStones_beside
    revert this; unfold isBesideLane; geometry

/-- The runner has passed the window, and enters the lane beyond it. -/
private theorem enters {g : Game} {j : Int} (keeps : Offers p side h (farZone piece loss h) options k stones)
    (beyond : Beats p side (farZone piece loss h) .arrived stones.withRunner g j) :
    (backdrop keeps).Beats p side (.landed ⟨⟨0, 4⟩, .north⟩) (⟨0, 4⟩ :: passedCore) g (j + signed side (-loss)) := by
  show Beats _ _ _ _ ((stones.within start ∪ outerStones loss (windowBonus h)) ∪ of (⟨0, 4⟩ :: passedCore)) _ _
  rw [show (stones.within start ∪ outerStones loss (windowBonus h)) ∪ of (⟨0, 4⟩ :: passedCore) =
      stones.withRunner.within start ∪ (outerStones loss (windowBonus h) ∪ of passedCore) by
    ext c; have := start.inner_eq (c := c) (d := ⟨0, 0⟩)
    have : start.outer ⟨0, 0⟩ = ⟨0, 4⟩ := rfl
    simp only [union_iff, within]; grind]
  exact (beyond.within start side).add passed (by geometry) (fun c h => h.elim (far_inside c) (near_inside (by geometry) c))
    (Int.le_refl _)

/-- He has stopped short, and she has captured him. -/
private theorem captured {core : List Cell} (keeps : Offers p false h (farZone piece loss h) options k stones)
    (eats : Beats p false (zoneWith loss (windowBonus h) stopRoom) .waiting (outerStones loss (windowBonus h) ∪ of core) .zero loss)
    {j : Int} (enough : j ≤ loss) : (backdrop keeps).Beats p false .waiting core .zero j := by
  show Beats _ _ _ _ ((stones.within start ∪ outerStones loss (windowBonus h)) ∪ of core) _ _
  rw [union_assoc]
  exact (keeps.within start false).add eats (apart_early fun _ => id)
    (fun c h => h.elim (far_inside c ·.1) (near_inside (fun _ => id) c)) (by omega)

private theorem offering (keeps : Offers p side h (farZone piece loss h) options k stones) (ahead : h ≤ k) :
    IsOffering p side h (piece.windowZone h loss) options (k - loss)
      (stones.within start ∪ (outerStones loss (windowBonus h) ∪ of windowCore)) := by
  cases side
  · intro t low beyond
    rw [← union_assoc]
    refine Backdrop.Beats.withRunner (backdrop := backdrop keeps) ?_ (subset_refl _)
    refine .watch (.of_integer low <| .play 0 1 .south <| .stop <| captured keeps after_first_stop (by omega)) ?_
    refine .watch (.of_integer low <| .play (-1) 2 .east <| .stop <| captured keeps after_second_stop (by omega)) ?_
    exact Beats.lower (enters keeps (keeps.kept t low beyond)) (by simp; omega)
  refine keeps.kept.imp (fun reaches option mem low => ?_) fun spoiled => ?_
  · rw [← union_assoc]
    exact Backdrop.Beats.withRunner (backdrop := backdrop keeps)
      (.onward <| .onward <| enters keeps (reaches option mem low)) (subset_refl _)
  · exact (spoiled.within start true).add idle (apart_early (by geometry)) early_inside (by omega)

theorem Offers.behindWindow (offers : Offers p side h piece.zone options k (of piece.stones)) (ahead : h ≤ k) (loss : Nat) :
    Offers p side h (piece.windowZone h loss) options (k - loss) (of (piece.behindWindow h loss).stones) := by
  rw [show of (piece.behindWindow h loss).stones =
      (of (piece.beyond (3 * loss + windowBonus h + 6))).within start ∪ of (window loss (windowBonus h)) by
    ext; simp [Piece.behindWindow, within, or_comm], of_window]
  refine ((offers.beyond ahead _).placed start side).add idle (apart_early (by geometry)) early_inside (by decide) ?_
  rintro _ _ ⟨stones, keeps, rfl⟩ (rfl | ⟨rfl, spoiled⟩)
  · exact offering keeps ahead
  · exact .inr ((keeps.within start true).add spoiled (apart_early (by geometry)) early_inside
      (by unfold windowBonus; omega))

end Konane
