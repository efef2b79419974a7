import Universality.Gift
import Universality.Lane

/-!
# The fork

The runner stops at the junction on `0,8`, from which a lane leads west and another east. On her way she has taken the stone
on `0,1`, so her stone on `3,1` now threatens to reach many free moves. He must capture that one, and lands in the gift.
She then moves again, along either lane.
-/
namespace Konane
open Region

private inductive Branch | west | east | threat | gift deriving DecidableEq

private def all : List Branch := [.west, .east, .threat, .gift]

@[simp] private def room (c : Cell) : Bool := -2 ≤ c.x ∧ c.x ≤ 4 ∧ -1 ≤ c.y ∧ c.y ≤ 13

/-- The room before the runner comes. -/
@[simp] private def earlyRoom (c : Cell) : Bool := room c && c.isOffLane

private abbrev slots : Slots Branch where
  frame | .west => westBranch | .east => eastBranch | .threat => threatStairs | .gift => forkGift
  bound
    | .west, c => c.x = 0 ∧ -1 ≤ c.y ∨ 3 ≤ c.y
    | .east, c => c.x = 0 ∧ -1 ≤ c.y ∨ 12 ≤ c.y
    | .threat, c => stairsBound c
    | .gift, c => giftBound c

/-- The two pieces, and the options that each offers. -/
private structure Plan where
  h : Nat
  (west east : Piece)
  (westOptions eastOptions : List Game)

@[simp] private def Plan.zone (plan : Plan) : Branch → Region
  | .west => plan.west.zoneBeyond 3
  | .east => plan.east.zoneBeyond (4 * plan.h + 12)
  | .threat => stairsZone (4 * plan.h + 2)
  | .gift => giftZone (2 * plan.h + 1)

private theorem Plan.apart (plan : Plan) (i j : Branch) (different : i ≠ j) :
    Apart ((plan.zone i).within (slots.frame i)) ((plan.zone j).within (slots.frame j)) := by
  cases i <;> cases j <;> first | contradiction | geometry

private abbrev Plan.parts (plan : Plan) (p : Player) (side : Bool) : Parts slots p side where
  zone := plan.zone
  keep
    | .west => IsOffering p side plan.h (plan.zone .west) plan.westOptions plan.h
    | .east => IsOffering p side plan.h (plan.zone .east) plan.eastOptions plan.h
    | .threat => IsWorth p side (plan.zone .threat) .zero (4 * plan.h + 2 : Nat)
    | .gift => IsWorth p (!side) (plan.zone .gift) .zero (-((2 * plan.h + 1 : Nat) + 1))
  bounded i := by cases i <;> geometry
  apart i j different := (plan.apart i j different).mono (subset_refl _) fun _ => And.left

variable {plan : Plan} {p : Player} {side : Bool} {g : Game} {k : Int}

private def atJunction : List Cell :=
  [⟨0, 8⟩, ⟨0, 9⟩, ⟨-1, 2⟩, ⟨-1, 8⟩, ⟨3, 1⟩, ⟨2, 1⟩, ⟨1, 0⟩, ⟨1, 2⟩, ⟨1, 4⟩, ⟨1, 6⟩, ⟨1, 8⟩, ⟨1, 10⟩, ⟨1, 12⟩]

private def answer : Jump := ⟨⟨2, 1⟩, .east⟩
private def capture : Jump := ⟨⟨0, 9⟩, .south⟩

/-- The answer has been played, so the gift is counted. -/
private theorem answered {scene : Scene (plan.parts p side)} {room : Cell → Bool} {phase : Phase} {core : List Cell}
    (next : scene.Beats (Backdrop.Beats.outside room fun c => slots.bound .gift (forkGift.inner c))
      (all.filter (· ≠ .gift)) phase (core.filter (· ∉ forkGift.map [⟨0, 0⟩])) g (k - signed side (2 * plan.h + 2)))
    (check : forkGift.map [⟨0, 0⟩] ⊆ core := by decide +kernel) : scene.Beats room all phase core g k := by
  refine .count_entered .gift (j := signed side (2 * plan.h + 2)) (fun other => plan.apart other .gift) ?_ next ⟨by decide, check⟩
  cases side <;> exact (scene.keeps .gift).kept.2.lower (by simp; omega)

/-! ## She is the runner -/

/-- If he does not answer, she carries out her threat, whether or not he has captured the runner. -/
private theorem threat (scene : Scene (plan.parts p true)) (low : g.height ≤ plan.h) (small : k ≤ 3 * plan.h + 2) :
    scene.Beats room all .toMove atJunction g k ∧ scene.Beats room all .toMove (afterJump atJunction capture) g k := by
  have stairs (later : Scene (plan.parts p true)) := IsWorth.stop (later.keeps .threat).kept
  constructor <;> refine .of_integer low <| .play 3 1 .west <| .stop ?_
  · refine .wait [capture] (fun later => List.forall_mem_singleton.2 ?_) (by simp) fun later _ => ?_
    · exact .halts <| .play 1 1 .north <| .onward <| .onward <| .onward <| .onward <| .onward <| .enter .threat 0 (stairs later)
    · exact .play 1 1 .north <| .onward <| .onward <| .onward <| .onward <| .onward <| .enter .threat (-1) (stairs later)
  · refine .wait [] nofun (by simp) fun later _ => ?_
    exact .play 1 1 .north <| .onward <| .onward <| .onward <| .onward <| .onward <| .enter .threat 0 (stairs later)

private theorem junction (scene : Scene (plan.parts p true)) (isOption : g ∈ plan.westOptions ++ plan.eastOptions)
    (low : g.height ≤ plan.h) : scene.Beats room all .waiting atJunction g (3 * plan.h + 2) := by
  refine .wait [answer, capture] (fun later => ?_)
    (fun later option mem => (threat later (by have := Game.height_lt mem; omega) (by omega)).1)
    fun later _ => (threat later low (by omega)).1
  simp only [List.forall_mem_cons]
  refine ⟨.halts <| answered ?_, .halts (threat later low (by omega)).2, nofun⟩
  rw [signed_true]
  obtain isOption | isOption := List.mem_append.1 isOption
  · obtain reaches | spoiled := (later.keeps .west).kept
    · exact .play 0 8 .west <| .enter .west 0 (reaches g isOption low)
    · exact .count .west spoiled <| .of_integer low <| .by_search (-1)
  · obtain reaches | spoiled := (later.keeps .east).kept
    · exact .play 0 8 .east <| .enter .east 0 (reaches g isOption low)
    · exact .count .east spoiled <| .of_integer low <| .by_search (-1)

private theorem reaches (scene : Scene (plan.parts p true)) (isOption : g ∈ plan.westOptions ++ plan.eastOptions)
    (low : g.height ≤ plan.h) : scene.Beats room all .arrived (⟨0, 0⟩ :: forkCore) g (3 * plan.h + 2) :=
  .onward (j := ⟨⟨0, 0⟩, .north⟩) <| .onward <| .onward <| .onward <| .stop (junction scene isOption low)

/-- An answer that comes too soon is a gift for nothing. -/
private theorem answered_early (scene : Scene (plan.parts p true)) :
    scene.Beats earlyRoom all (.landed answer.onward) (afterJump forkCore answer) .zero (2 * plan.h + 1) :=
  .halts <| .spare <| answered <| .by_search 0 (by simp; omega)

/-! ## He is the runner -/

private theorem parries (scene : Scene (plan.parts p false)) (low : g.height ≤ plan.h)
    (beyond : ∀ option ∈ plan.westOptions ++ plan.eastOptions, ¬AtLeast p g option) :
    scene.Beats room all .arrived (⟨0, 0⟩ :: forkCore) g (-(3 * plan.h + 2)) := by
  -- At each stop but the junction she captures him, in a way that also ends his threat.
  iterate 4 refine .watch (.of_integer low (.by_search (-2))) ?_
  refine .watch (.play 2 1 .east <| .stop <| answered ?_) (.of_integer low (.by_search (-2)))
  rw [signed_false]
  refine .wait [⟨⟨0, 8⟩, .west⟩, ⟨⟨0, 8⟩, .east⟩, ⟨⟨0, 8⟩, .north⟩] (fun later => ?_)
    (fun _ option mem => .of_integer (h := plan.h) (by have := Game.height_lt mem; omega) (.by_search 0)) (by omega)
  simp only [List.forall_mem_cons]
  exact ⟨.enter .west 0 ((later.keeps .west).kept g low fun option mem => beyond option (List.mem_append_left _ mem)),
    .enter .east 0 ((later.keeps .east).kept g low fun option mem => beyond option (List.mem_append_right _ mem)),
    .of_integer low (.by_search 0), nofun⟩

/-! ## Both -/

private theorem in_zone (scene : Scene (plan.parts p side)) :
    (scene.backdrop room all).zone ⊆ (Piece.fork plan.h plan.west plan.east).zone ∧
      (scene.backdrop earlyRoom all).zone ⊆ (Piece.fork plan.h plan.west plan.east).zone.offLane := by
  have := plan.west.le_farEnd 3
  have := plan.east.le_farEnd (4 * plan.h + 12)
  have parts : slots.placed plan.zone all ⊆ (Piece.fork plan.h plan.west plan.east).zone.offLane := by
    rintro c ⟨i, -, inside⟩
    revert inside; unfold Piece.fork; cases i <;> geometry
  constructor <;> rintro c (inside | inRoom)
  · exact (parts c inside).1
  · revert inRoom; unfold Piece.fork; geometry
  · exact parts c inside
  · revert inRoom; unfold Piece.fork; geometry

private theorem offers (scene : Scene (plan.parts p side)) :
    scene.Beats earlyRoom all .waiting forkCore .zero 0 (IsOffering p side plan.h (Piece.fork plan.h plan.west plan.east).zone
      (plan.westOptions ++ plan.eastOptions) (3 * plan.h + 2)) := by
  cases side
  · -- If he makes his threat too soon, she captures that stone. His lane is then cut, so he reaches nothing.
    refine .wait [⟨⟨3, 1⟩, .west⟩] (fun _ => List.forall_mem_singleton.2 ?_) (by simp) (by simp)
      fun later _ low beyond => (parries later low beyond).withRunner (in_zone later).1
    refine .watch (.play 0 1 .east <| .stop ?_) (.halts <| .play (-1) 2 .south <| .stop ?_) <;>
      exact .wait [] nofun (by simp) (by simp) fun later _ low _ =>
        Backdrop.Beats.withRunner (backdrop := later.backdrop room all) (.of_integer low (.by_search (-2))) (in_zone later).1
  · refine .wait [answer] (fun later => List.forall_mem_singleton.2 ?_) (by simp) (by simp)
      fun later => .inl fun _ isOption low => (reaches later isOption low).withRunner (in_zone later).1
    exact Beats.persists (answered_early later) (by omega) fun _ spoiled => .inr (spoiled.mono (in_zone later).2)

/-- A fork offers the options of both its pieces, and `2h + 2` more free moves. -/
theorem Offers.fork {h : Nat} {a b : Piece} {first second : List Game} (west : Offers p side h a.zone first h (of a.stones))
    (east : Offers p side h b.zone second h (of b.stones)) :
    Offers p side h (Piece.fork h a b).zone (first ++ second) (3 * h + 2) (of (Piece.fork h a b).stones) := by
  let plan : Plan := ⟨h, a, b, first, second⟩
  let scene : Scene (plan.parts p side) :=
    { stones
        | .west => of (a.beyond 3)
        | .east => of (b.beyond (4 * h + 12))
        | .threat => of (stairs (4 * h + 2))
        | .gift => of (gift (2 * h + 1))
      keeps
        | .west => by cases side <;> exact west.beyond (Int.le_refl _) _
        | .east => by cases side <;> exact east.beyond (Int.le_refl _) _
        | .threat => by cases side <;> exact stairs_worth ..
        | .gift => by cases side <;> exact gift_worth .. }
  rw [show of (Piece.fork h a b).stones = slots.placed scene.stones all ∪ of forkCore by
    ext; simp [Piece.fork, Slots.placed, all, within, scene, or_comm (a := _ ∈ forkCore), or_assoc]]
  exact Beats.mono (offers scene) (in_zone scene).2 fun _ => id

end Konane
