import Konane.Theory.Boards
import Konane.Theory.Sum

/-!
# The invariant

The prover wins by a strategy that reads only some cells, and changes only some. So before every move, anyone may
rewrite the cells that it does not read. The opponent is held to the live jumps, and the prover to nothing.
-/
namespace Konane

structure Reach where
  reads : Cell → Prop
  changes : Cell → Prop

def Reach.Same (reach : Reach) (a b : Grid) : Prop := ∀ c, reach.reads c → a c = b c
def Reach.Allows (reach : Reach) (before after : Grid) : Prop := ∀ c, ¬reach.changes c → after c = before c
def Reach.Within (a b : Reach) : Prop := (∀ c, a.reads c → b.reads c) ∧ ∀ c, a.changes c → b.changes c
def Reach.Apart (a b : Reach) : Prop := ∀ c, (a.changes c → ¬b.reads c) ∧ (b.changes c → ¬a.reads c)

abbrev Live := Jump → Prop

/-- After a move, a legal jump is live if it was live before, or if the move has made it legal. -/
def Live.after (live : Live) (before after : Grid) : Live := fun j => IsLegal after j ∧ (live j ∨ ¬IsLegal before j)

/-- The player wins the grid less the target. The flag says whether it is her move. -/
inductive Wins (p : Player) (reach : Reach) : Bool → Grid → Live → Game → Prop
  | wait {g : Grid} {live : Live} {target : Game}
      (allows : ∀ h j h', reach.Same h g → live j → Move p.other j h h' → reach.Allows h h')
      (onBoard : ∀ h j h', reach.Same h g → live j → Move p.other j h h' → Wins p reach true h' (live.after h h') target)
      (inTarget : ∀ option ∈ target.options p, Wins p reach true g live option) : Wins p reach false g live target
  | jump {g : Grid} {live : Live} {target : Game} (next : Grid → Grid)
      (moves : ∀ h, reach.Same h g → (∃ j, Move p j h (next h)) ∧ reach.Allows h (next h))
      (wins : ∀ h, reach.Same h g → Wins p reach false (next h) (live.after h (next h)) target) :
      Wins p reach true g live target
  | shift {g : Grid} {live : Live} {target option : Game} (isOption : option ∈ target.options p.other)
      (wins : Wins p reach false g live option) : Wins p reach true g live target

variable {p : Player} {reach : Reach} {turn : Bool} {g : Grid} {live : Live} {target : Game}

theorem Wins.ofMoves
    (moves : ∀ h, reach.Same h g → ∃ j h', Move p j h h' ∧ reach.Allows h h' ∧ Wins p reach false h' (live.after h h') target) :
    Wins p reach true g live target := by
  have each (h : Grid) : ∃ h', reach.Same h g →
      ((∃ j, Move p j h h') ∧ reach.Allows h h') ∧ Wins p reach false h' (live.after h h') target := by
    by_cases same : reach.Same h g
    · obtain ⟨j, h', move, allows, wins⟩ := moves h same
      exact ⟨h', fun _ => ⟨⟨⟨j, move⟩, allows⟩, wins⟩⟩
    · exact ⟨h, fun h => absurd h same⟩
  obtain ⟨next, spec⟩ := Classical.axiomOfChoice each
  exact .jump next (fun h same => (spec h same).1) (fun h same => (spec h same).2)

/-- The frame rule: the strategy wins on any grid that it cannot tell from this one, and within any wider reach. -/
theorem Wins.frame (wins : Wins p reach turn g live target) {wider : Reach} (within : reach.Within wider) {g' : Grid}
    (same : reach.Same g' g) {fewer : Live} (subset : ∀ j, fewer j → live j) : Wins p wider turn g' fewer target := by
  have narrow {h g' g : Grid} (a : wider.Same h g') (b : reach.Same g' g) : reach.Same h g := by
    grind [Reach.Same, Reach.Within]
  have widen {h h' : Grid} (a : reach.Allows h h') : wider.Allows h h' := by grind [Reach.Allows, Reach.Within]
  induction wins generalizing g' fewer with
  | wait allows _ _ onBoard inTarget =>
    exact .wait (fun h j h' s l m => widen (allows h j h' (narrow s same) (subset j l) m))
      (fun h j h' s l m => onBoard h j h' (narrow s same) (subset j l) m (fun _ _ => rfl) (by grind [Live.after]))
      (fun option h => inTarget option h same subset)
  | jump next moves _ wins =>
    exact .jump next (fun h s => ⟨(moves h (narrow s same)).1, widen (moves h (narrow s same)).2⟩)
      (fun h s => wins h (narrow s same) (fun _ _ => rfl) (by grind [Live.after]))
  | shift isOption _ wins => exact .shift isOption (wins same subset)

/-- The change of target: whoever wins against a game wins against any that is no better for her. -/
theorem Wins.retarget (wins : Wins p reach turn g live target) (lower : Game) :
    (AtLeast p target lower → Wins p reach turn g live lower) ∧
      (turn = false → ¬AtLeast p lower target → Wins p reach true g live lower) := by
  induction wins generalizing lower with
  | wait allows _ _ onBoard inTarget =>
    induction lower using Game.induction with | step lower ih => ?_
    refine ⟨fun order => .wait allows (fun h j h' s l m => (onBoard h j h' s l m lower).1 order) ?_, fun _ order => ?_⟩
    · exact fun option h => (ih _ option h).2 rfl ((atLeast_iff.1 order).2 option h)
    · obtain ⟨option, h, order⟩ | ⟨option, h, order⟩ := not_atLeast_iff.1 order
      · exact (inTarget option h lower).1 order
      · exact .shift h ((ih _ option h).1 order)
  | jump next moves _ wins => exact ⟨fun order => .jump next moves fun h s => (wins h s lower).1 order, nofun⟩
  | shift isOption _ wins => exact ⟨fun order => (wins lower).2 rfl ((atLeast_iff.1 order).1 _ isOption), nofun⟩

/-- With every legal jump live, the strategy wins the real game. -/
theorem Wins.real (wins : Wins p reach turn g live target) {board : Board} (same : board.at = g)
    (all : ∀ j, IsLegal g j → live j) :
    if turn then ¬AtLeast p target board.game else AtLeast p board.game target := by
  induction wins generalizing board with
  | wait _ _ _ onBoard inTarget =>
    subst same
    refine atLeast_iff.2 ⟨?_, fun option h => inTarget option h rfl all⟩
    simp only [Board.options_game, List.forall_mem_map]
    intro after h
    obtain ⟨j, move⟩ := (Board.move_of_mem h).1
    exact onBoard _ j _ (fun _ _ => rfl) (all j move.isLegal) move rfl (by grind [Live.after])
  | jump next moves _ wins =>
    subst same
    obtain ⟨j, move⟩ := (moves _ fun _ _ => rfl).1
    obtain ⟨after, h, equal⟩ := Board.mem_of_move move
    exact not_atLeast_iff.2 (.inl ⟨after.game, Board.options_game .. ▸ List.mem_map_of_mem h,
      wins _ (fun _ _ => rfl) equal (by grind [Live.after])⟩)
  | shift isOption _ wins => exact not_atLeast_iff.2 (.inr ⟨_, isOption, wins same all⟩)

end Konane
