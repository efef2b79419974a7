/-!
# What a statement means

This file is all that a reader has to agree with. It uses no other. The theorem in `Konane.lean` says that
when the checker answers "proved", the statement that it has printed `Holds`, as the last line defines.
-/
namespace Konane

inductive Player | left | right deriving DecidableEq
def Player.other : Player → Player | left => right | right => left

/-! ## Games, and Conway's order -/

/-- A game is a finite tree: Left's options, and Right's. -/
inductive Game | mk (left right : List Game)

/-- `G ≤ H`, unless `H ≤` some Left option of `G`, or some Right option of `H` is `≤ G`.
`attach` and the last two lines only show Lean that the recursion ends. -/
def Game.le : Game → Game → Bool
  | mk gLeft gRight, mk hLeft hRight =>
    gLeft.attach.all (fun ⟨option, _⟩ => !le (mk hLeft hRight) option) &&
    hRight.attach.all (fun ⟨option, _⟩ => !le option (mk gLeft gRight))
termination_by g h => sizeOf g + sizeOf h
decreasing_by all_goals (have := List.sizeOf_lt_of_mem ‹_›; simp only [mk.sizeOf_spec]; omega)

/-- The player has so many free moves, and the other has none. -/
def Game.freeMoves : Player → Nat → Game
  | _, 0 => mk [] []
  | .left, n + 1 => mk [freeMoves .left n] []
  | .right, n + 1 => mk [] [freeMoves .right n]

def Game.ofInt (n : Int) : Game := freeMoves (if 0 ≤ n then .left else .right) n.natAbs

/-- In `-G` the players change roles. -/
def Game.neg : Game → Game
  | mk left right => mk (right.map neg) (left.map neg)

/-- A move in `G + H` is a move in `G` or a move in `H`. -/
def Game.add : Game → Game → Game
  | mk gLeft gRight, mk hLeft hRight =>
    mk (gLeft.map (add · (mk hLeft hRight)) ++ hLeft.map (add (mk gLeft gRight)))
      (gRight.map (add · (mk hLeft hRight)) ++ hRight.map (add (mk gLeft gRight)))
termination_by g h => sizeOf g + sizeOf h
decreasing_by all_goals (have := List.sizeOf_lt_of_mem ‹_›; simp only [mk.sizeOf_spec]; omega)

/-! ## Konane -/

/-- Left's stones are black, written `x`. Right's are white, written `o`. A blocked cell is written `#`. -/
inductive Content | stone (owner : Player) | empty | blocked deriving DecidableEq

/-- Cells count from 0 at the bottom left. -/
structure Cell where (x y : Int) deriving DecidableEq

inductive Direction | east | north | west | south deriving DecidableEq

def Direction.dx : Direction → Int | east => 1 | west => -1 | _ => 0
def Direction.dy : Direction → Int | north => 1 | south => -1 | _ => 0
@[inline] def Cell.next (cell : Cell) (way : Direction) : Cell := ⟨cell.x + way.dx, cell.y + way.dy⟩

/-- A board covers the whole plane. What lies beyond an edge is blocked. -/
structure Board where
  stones : List (Cell × Player)
  isBlocked : Cell → Bool

def Board.at (board : Board) (cell : Cell) : Content :=
  if board.isBlocked cell then .blocked
  else if (cell, .left) ∈ board.stones then .stone .left
  else if (cell, .right) ∈ board.stones then .stone .right
  else .empty

def Board.without (board : Board) (cell : Cell) : Board :=
  { board with stones := board.stones.filter (fun stone => stone.1 ≠ cell) }

def Board.with (board : Board) (cell : Cell) (player : Player) : Board :=
  { board with stones := (cell, player) :: board.stones }

/-- A stone jumps an enemy stone beside it, into the empty cell beyond, and captures it. It may stop, or jump on
in the same direction. These are the boards after one such jump, after two, and so on, up to `most`. -/
def Board.stops (board : Board) (player : Player) (start : Cell) (way : Direction) : (most : Nat) → List Board
  | 0 => []
  | most + 1 =>
    let over := start.next way
    let landing := over.next way
    if board.at start = .stone player ∧ board.at over = .stone player.other ∧ board.at landing = .empty then
      let after := ((board.without start).without over).with landing player
      after :: after.stops player landing way most
    else []

/-- Each jump captures a stone, so the number of stones is enough jumps. -/
def Board.moves (board : Board) (player : Player) : List Board :=
  board.stones.flatMap fun (start, _) =>
    [.east, .north, .west, .south].flatMap fun way => board.stops player start way board.stones.length

def Board.tree (board : Board) : (depth : Nat) → Game
  | 0 => .mk [] []
  | depth + 1 => .mk ((board.moves .left).map (tree · depth)) ((board.moves .right).map (tree · depth))

/-- This is the tree of all play. `Board.options_game` proves that this depth cuts nothing off. -/
def Board.game (board : Board) : Game := board.tree board.stones.length

/-! ## Statements -/

/-- The rows are written from the top down. -/
def cellsOf (rows : List (List Content)) : List (Cell × Content) :=
  rows.reverse.zipIdx.flatMap fun (row, y) => row.zipIdx.map fun (content, x) => (⟨(x : Nat), (y : Nat)⟩, content)

/-- The board has these rows. Around them it has the `added` cells, which are empty. -/
def Board.ofRows (rows : List (List Content)) (added : Cell → Bool) : Board where
  stones := (cellsOf rows).filterMap fun | (cell, .stone owner) => some (cell, owner) | _ => none
  isBlocked cell := (cell, .blocked) ∈ cellsOf rows || (cell ∉ (cellsOf rows).map (·.1) && !added cell)

/-- A term is an integer, or the game of one of the `game` lines, which are numbered from 0. -/
inductive Term | integer (n : Int) | defined (number : Nat) deriving DecidableEq
inductive Definition | braces (left right : List Term) | negative (a : Term) | sum (a b : Term) | difference (a b : Term)

def Definition.game (meaning : Term → Game) : Definition → Game
  | braces left right => .mk (left.map meaning) (right.map meaning)
  | negative a => (meaning a).neg
  | sum a b => (meaning a).add (meaning b)
  | difference a b => (meaning a).add (meaning b).neg

/-- The definitions are listed with the last one first, and each uses only earlier ones. -/
def Term.game : List Definition → Term → Game
  | _, integer n => .ofInt n
  | [], defined _ => .ofInt 0
  | last :: earlier, defined number =>
    if number = earlier.length then last.game (game earlier) else game earlier (defined number)

inductive Relation | eq | ne | lt | le | gt | ge | confused | lessOrConfused | greaterOrConfused

/-- Says whether `G` stands so to `H`, given whether `G ≤ H` and whether `G ≥ H`. -/
def Relation.holds (atMost atLeast : Bool) : Relation → Bool
  | eq => atMost && atLeast             -- G == H
  | ne => !(atMost && atLeast)          -- G != H
  | lt => atMost && !atLeast            -- G < H
  | le => atMost                        -- G <= H
  | gt => atLeast && !atMost            -- G > H
  | ge => atLeast                       -- G >= H
  | confused => !atMost && !atLeast     -- G <> H
  | lessOrConfused => !atLeast          -- G <| H
  | greaterOrConfused => !atMost        -- G |> H

inductive Subject | board (rows : List (List Content)) | term (term : Term)

structure Statement where
  isEdgeFree : Bool
  definitions : List Definition
  left : Subject
  relation : Relation
  right : Term

def Statement.leftGame (statement : Statement) (added : Cell → Bool) : Game :=
  match statement.left with
  | .board rows => (Board.ofRows rows added).game
  | .term term => term.game statement.definitions

def Statement.holdsWith (statement : Statement) (added : Cell → Bool) : Bool :=
  let left := statement.leftGame added
  let right := statement.right.game statement.definitions
  statement.relation.holds (left.le right) (right.le left)

/-- The relation holds with no cell added. If the statement is `edge-free`, it holds whichever cells are added. -/
def Statement.Holds (statement : Statement) : Prop :=
  ∀ added, statement.isEdgeFree ∨ added = (fun _ => false) → statement.holdsWith added

end Konane
