import Konane.Theory.Boards
import Universality.Winning

/-! A strategy on the unbounded checkerboard wins on any board of `Meaning.lean` that has all the cells of its zone. -/
namespace Konane

def Cell.owner (c : Cell) : Player := if c.isEven then .left else .right

/-- The grid has just these stones, each in the colour of its cell, and no cell of the zone is blocked. -/
structure Shows (grid : Grid) (zone stones : Region) : Prop where
  stone : ∀ c q, grid c = .stone q ↔ stones c ∧ q = c.owner
  empty : ∀ c, zone c → ¬stones c → grid c = .empty

variable {grid : Grid} {zone stones : Region} {j : Jump} {p q : Player}

theorem Cell.owner_eq {c : Cell} : p = c.owner ↔ c.isEven = decide (p = .left) := by
  unfold owner; cases p <;> cases c.isEven <;> simp

theorem Cell.other_eq {c : Cell} : p.other = c.owner ↔ c.isEven ≠ decide (p = .left) := by
  unfold owner; cases p <;> cases c.isEven <;> simp [Player.other]

theorem Shows.jumped (shows : Shows grid zone stones) (own : q = j.start.owner) :
    Shows (grid.jumped q j) zone (stones.after j) := by
  have colour : j.landing.owner = j.start.owner := by rw [Cell.owner, Cell.owner, ← j.isEven_onward]; rfl
  have := shows.stone; have := shows.empty
  constructor <;> simp only [Grid.jumped, Grid.set, Region.after] <;> grind

theorem Shows.of_move {after : Grid} (shows : Shows grid zone stones) (move : Move q j grid after) :
    q = j.start.owner ∧ stones.CanJump j ∧ (after = grid.jumped q j ∨ Move q j.onward (grid.jumped q j) after) := by
  obtain ⟨⟨start, over, landing⟩, rest⟩ := move_iff.1 move
  have start := (shows.stone _ _).1 start
  exact ⟨start.2, ⟨start.1, ((shows.stone _ _).1 over).1, fun h => by simp [(shows.stone _ _).2 ⟨h, rfl⟩] at landing⟩, rest⟩

theorem Shows.to_move {after : Grid} (shows : Shows grid zone stones) (own : q = j.start.owner) (legal : stones.CanJump j)
    (lands : zone j.landing) (rest : after = grid.jumped q j ∨ Move q j.onward (grid.jumped q j) after) : Move q j grid after := by
  have enemy : q.other = j.over.owner := by rw [Cell.other_eq, Jump.over, Cell.isEven_next, Cell.owner_eq.1 own]; simp
  exact move_iff.2 ⟨⟨(shows.stone _ _).2 ⟨legal.1, own⟩, (shows.stone _ _).2 ⟨legal.2.1, enemy⟩,
    shows.empty _ lands legal.2.2⟩, rest⟩

/-- What winning means in each phase, in terms of Conway's order. -/
def Phase.IsWon (p : Player) (grid : Grid) (target : Game) : Phase → Prop
  | .waiting => ∀ board : Board, board.at = grid → AtLeast p board.game target
  | .toMove => ∀ board : Board, board.at = grid → ¬AtLeast p target board.game
  | .landed j =>
    (p = j.start.owner → ∃ after, (after = grid ∨ Move p j grid after) ∧
      ∀ board : Board, board.at = after → AtLeast p board.game target) ∧
    (p.other = j.start.owner → ∀ board : Board, board.at = grid ∨ Move p.other j grid board.at → ¬AtLeast p target board.game)

theorem Winning.isWon {keep : Region → Prop} {phase : Phase} {target : Game}
    (wins : Winning p (p = .left) zone keep phase stones target) (shows : Shows grid zone stones) : phase.IsWon p grid target := by
  have onward (j : Jump) : j.onward.start.owner = j.start.owner := by simp [Cell.owner]
  induction wins generalizing grid with
  | wait _ _ _ _ onBoard inTarget =>
    rintro board rfl
    refine atLeast_iff.2 ⟨?_, fun option h => inTarget option h shows board rfl⟩
    simp only [Board.options_game, List.forall_mem_map]
    intro after h
    obtain ⟨j, move⟩ := (Board.move_of_mem h).1
    obtain ⟨his, legal, rest⟩ := shows.of_move move
    exact (onBoard j (Cell.other_eq.1 his) legal (shows.jumped his)).2 (onward j ▸ his) after rest
  | @watch _ _ j his _ _ _ stops goesOn =>
    refine ⟨fun hers => absurd (Cell.owner_eq.1 hers) his, fun his board rest => rest.elim (stops shows board) fun move => ?_⟩
    obtain ⟨-, legal, rest⟩ := shows.of_move move
    exact (goesOn legal (shows.jumped his)).2 (onward j ▸ his) board rest
  | jump j may _ hers legal next ih =>
    have own := Cell.owner_eq.2 hers
    obtain ⟨after, rest, won⟩ := (ih (shows.jumped own)).1 (onward j ▸ own)
    have move := shows.to_move own legal (next.inside _ (.inl rfl)) rest
    obtain rfl | rfl := may
    · rintro board rfl
      obtain ⟨next, h, same⟩ := Board.mem_of_move move
      exact not_atLeast_iff.2 (.inl ⟨next.game, Board.options_game .. ▸ List.mem_map_of_mem h, won next same⟩)
    · exact ⟨fun _ => ⟨after, .inr move, won⟩, fun his => absurd hers (Cell.other_eq.1 his)⟩
  | stop hers _ ih => exact ⟨fun _ => ⟨grid, .inl rfl, ih shows⟩, fun his => absurd hers (Cell.other_eq.1 his)⟩
  | shift isOption _ ih => exact fun board same => not_atLeast_iff.2 (.inr ⟨_, isOption, ih shows board same⟩)

end Konane
