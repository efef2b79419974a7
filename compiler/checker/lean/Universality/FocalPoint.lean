import Universality.WindowLane

/-!
# The focal point

The runner stands beside her partner, and whoever moves first jumps the other and runs along a lane. The partner's lane has a
window, which takes the runner's `h` free moves and gives him as many. The two players' parts in the proof are then alike.
-/
namespace Konane
open Region

attribute [local simp] Piece.behindWindow Piece.focalPoint

private inductive Lane | own | partners deriving DecidableEq

private def both : List Lane := [.own, .partners]

private abbrev slots : Slots Lane where
  frame | .own => ownLane | .partners => partnersLane
  bound
    | .own, c => c.x = 0 ∧ -1 ≤ c.y ∨ 1 ≤ c.y
    | .partners, c => -1 ≤ c.y

@[simp] private def room (c : Cell) : Bool := c.y = 0 ∧ -1 ≤ c.x ∧ c.x ≤ 2

/-- The pieces at the ends of the two lanes, and the options that each offers. -/
private structure Plan where
  h : Nat
  (own partners : Piece)
  options : Lane → List Game

@[simp] private def Plan.zone (plan : Plan) : Lane → Region
  | .own => plan.own.zoneBeyond 1
  | .partners => plan.partners.windowZone plan.h (2 * plan.h)

private abbrev Plan.parts (plan : Plan) (p : Player) (side : Bool) : Parts slots p side where
  zone := plan.zone
  keep
    | .own => IsOffering p side plan.h (plan.zone .own) (plan.options .own) plan.h
    | .partners => IsOffering p (!side) plan.h (plan.zone .partners) (plan.options .partners) (-plan.h)
  bounded i := by cases i <;> geometry
  apart i j different := by cases i <;> cases j <;> first | contradiction | geometry

private def hers (side : Bool) : Lane := if side then .own else .partners

variable {plan : Plan} {p : Player} {side : Bool} {g : Game}

private def pair : List Cell := [⟨0, 0⟩, ⟨1, 0⟩]

/-- Wherever his run stops, it is no better for him than an option of his. -/
private theorem parries (scene : Scene (plan.parts p side)) (low : g.height ≤ plan.h)
    (his : plan.options (hers !side) = g.options p.other) :
    Beats p ((slots.frame (hers !side)).side side) (plan.zone (hers !side)) .arrived (scene.stones (hers !side)).withRunner g
      (signed side plan.h) := by
  have beyond := his ▸ (atLeast_iff.1 (AtLeast.refl p g)).1
  cases side
  · exact (scene.keeps .own).kept g low beyond
  · exact ((scene.keeps .partners).kept g low beyond).lower (by simp)

/-- She answers a move in the game by running to that option. If he has spoiled her lane, she is so far ahead that she need
only parry his run. -/
private theorem reaches (scene : Scene (plan.parts p side)) (low : g.height ≤ plan.h)
    (his : plan.options (hers !side) = g.options p.other) {option : Game} (isOption : option ∈ plan.options (hers side))
    (lower : option.height ≤ plan.h) : scene.Beats room both .toMove pair option (signed side plan.h) := by
  have parried (later : Scene (plan.parts p side)) := (parries later low his).to_integer low (Int.le_refl _)
  cases side <;> simp only [signed_true, signed_false] at parried ⊢
  · obtain reaches | spoiled := (scene.keeps .partners).kept
    · exact .play 1 0 .west <| .enter .partners 0 (reaches option isOption lower)
    · exact .of_integer lower <| .spare <| .count .partners spoiled <| .wait [⟨⟨0, 0⟩, .east⟩]
        (fun later => List.forall_mem_singleton.2 (.enter .own 0 (parried later))) (by simp) (by omega)
  · obtain reaches | spoiled := (scene.keeps .own).kept
    · exact .play 0 0 .east <| .enter .own 0 (reaches option isOption lower)
    · exact .of_integer lower <| .spare <| .count .own spoiled <| .wait [⟨⟨1, 0⟩, .west⟩]
        (fun later => List.forall_mem_singleton.2 (.enter .partners 0 (parried later))) (by simp) (by omega)

private theorem arrival (scene : Scene (plan.parts p side)) (low : g.height ≤ plan.h)
    (mine : plan.options (hers side) = g.options p) (his : plan.options (hers !side) = g.options p.other)
    (cheap : ∃ option ∈ g.options p, AtLeast p (option.plus p 1) g) :
    scene.Beats room both .waiting pair g (signed side plan.h) := by
  have inGame (later : Scene (plan.parts p side)) (option : Game) (isOption : option ∈ g.options p) :=
    reaches later low his (mine ▸ isOption) (by have := Game.height_lt isOption; omega)
  have inInteger (later : Scene (plan.parts p side)) (_ : 0 < signed side plan.h) :
      later.Beats room both .toMove pair g (signed side plan.h - 1) := by
    obtain ⟨option, isOption, order⟩ := cheap
    exact Beats.retarget (inGame later option isOption) <| ((AtLeast.refl p option).plus (by omega)).trans <|
      ((Equal.plus_plus option).symm p).trans (order.plus (Int.le_refl _))
  cases side
  · exact .wait [⟨⟨0, 0⟩, .east⟩] (fun later => List.forall_mem_singleton.2 (.enter .own 0 (parries later low his)))
      inGame inInteger
  · exact .wait [⟨⟨1, 0⟩, .west⟩] (fun later => List.forall_mem_singleton.2 (.enter .partners 0 (parries later low his)))
      inGame inInteger

/-- The runner, as she is called when `p` looks at the board from this `side`. -/
def runnerOf (p : Player) (side : Bool) : Player := if side then p else p.other

theorem Worth.focalPoint {h : Nat} {a b : Piece} (low : g.height ≤ h)
    (cheap : ∃ option ∈ g.options p, AtLeast p (option.plus p 1) g)
    (own : Offers p side h a.zone (g.options (runnerOf p side)) h (of a.stones))
    (partners : Offers p (!side) h b.zone (g.options (runnerOf p !side)) h (of b.stones)) :
    Worth p side (Piece.focalPoint h a b).zone g h (of (Piece.focalPoint h a b).stones) := by
  let plan : Plan := ⟨h, a, b, fun | .own => g.options (runnerOf p side) | .partners => g.options (runnerOf p !side)⟩
  have windowed := partners.behindWindow (Int.le_refl _) (2 * h)
  rw [show (h : Int) - (2 * h : Nat) = -h by omega] at windowed
  let scene : Scene (plan.parts p side) :=
    { stones | .own => of (a.beyond 1) | .partners => of (b.behindWindow h (2 * h)).stones
      keeps
        | .own => by cases side <;> exact own.beyond (Int.le_refl _) _
        | .partners => by cases side <;> exact windowed }
  have inZone (later : Scene (plan.parts p side)) : (later.backdrop room both).zone ⊆ (Piece.focalPoint h a b).zone := by
    rintro c (⟨i, -, inside⟩ | inside)
    · revert inside; cases i <;> unfold plan <;> geometry
    · revert inside; geometry
  rw [show of (Piece.focalPoint h a b).stones = slots.placed scene.stones both ∪ of [⟨1, 0⟩] by
    ext; simp [Slots.placed, both, within, scene, or_comm (a := _ = Cell.mk 1 0)]]
  refine scene.keeps_beside _ _ ?_ (fun later => ⟨?_, Backdrop.Beats.withRunner ?_ (inZone later)⟩)
    (by cases side <;> decide +kernel)
  · rintro c (⟨i, isActive, inside⟩ | inside)
    · refine ⟨inZone scene c (.inl ⟨i, isActive, inside.1⟩), ?_⟩
      revert inside; cases i <;> geometry
    · exact ⟨inZone scene c (.inr (by revert inside; geometry)), by revert inside; geometry⟩
  · exact fun stone => stone.elim (fun stone => absurd ((later.backdrop room _).takes _ stone) (by decide)) (by simp)
  · exact arrival later low (by cases side <;> rfl) (by cases side <;> rfl) cheap

end Konane
