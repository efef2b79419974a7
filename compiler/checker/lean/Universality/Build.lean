import Universality.Frame

/-!
# The construction

A stone's colour follows from its cell, so a gadget is just a list of cells. Each is drawn for a *runner* who lands on
`0,0`, heading north. Her stones are on the even cells, and her opponent's on the odd ones.
-/
namespace Konane

/-- The stones of a gadget, and how far from `0,0` play in it can reach. -/
structure Piece where
  stones : List Cell
  (west east south north : Nat)

/-! ## Stairs and lanes -/

abbrev nextStep : Frame := { origin := ⟨2, 0⟩, east := .north, north := .east }

/-- The runner lands between two stones, and has `n` free moves. -/
def stairs : Nat → List Cell
  | 0 => []
  | n + 1 => [⟨-1, 0⟩, ⟨1, 0⟩] ++ nextStep.map (stairs n)

def Piece.stairs (n : Nat) : Piece := { stones := Konane.stairs n, west := 2, east := n + 1, south := 2, north := n + 1 }

/-- The runner must jump `n` more stones to reach the gadget. -/
def lane (n : Nat) (stones : List Cell) : List Cell :=
  (List.range n).map (fun (i : Nat) => ⟨0, 2 * i + 1⟩) ++ (Frame.shift 0 (2 * n)).map stones

/-- A lane of this many stones puts all of the piece in the row `gap` or north of it. -/
def Piece.laneLength (piece : Piece) (gap : Nat) : Nat := (piece.south + gap + 1) / 2
def Piece.beyond (piece : Piece) (gap : Nat) : List Cell := lane (piece.laneLength gap) piece.stones
def Piece.farEnd (piece : Piece) (gap : Nat) : Nat := 2 * piece.laneLength gap + piece.north

/-! ## The window -/

/-- Stones of alternate colours in column 4, from the row `near` to the row `near + 2n`. -/
def arm (near : Int) (n : Nat) : List Cell := (List.range (2 * n + 1)).map fun (i : Nat) => ⟨4, near + i⟩

abbrev guardStairs : Frame := { origin := ⟨3, 0⟩, east := .north, north := .east }

/-- A runner who lands here is captured, and the capturing stone runs on to `m` free moves. -/
def guard (m : Nat) : List Cell := [⟨-1, 0⟩, ⟨2, 0⟩] ++ guardStairs.map (stairs m)

abbrev nearStairs : Frame := { origin := ⟨-5, 1⟩, east := .north, north := .west }

def windowCore : List Cell := [⟨0, 1⟩, ⟨0, 3⟩, ⟨-1, 2⟩, ⟨5, 1⟩, ⟨2, 1⟩, ⟨-2, 1⟩, ⟨-4, 1⟩]

/-- A runner who passes it loses `loss` moves. If her opponent moves in it before that, she gains `bonus`. -/
def window (loss bonus : Nat) : List Cell :=
  windowCore ++ arm 2 (loss + 1) ++ (Frame.shift 4 (2 * loss + 5)).map (guard (loss + bonus + 2)) ++
    nearStairs.map (stairs (loss + bonus))

/-- The proof needs a bonus of only `2h + 1`. With this one, `konane verify`, whose bounds are rougher, can confirm the boards. -/
def windowBonus (h : Nat) : Nat := 6 * h + 6

def Piece.behindWindow (piece : Piece) (h loss : Nat) : Piece :=
  let bonus := windowBonus h
  let gap := 3 * loss + bonus + 6
  { stones := window loss bonus ++ (Frame.shift 0 4).map (piece.beyond gap)
    west := max piece.west (loss + bonus + 6), east := max piece.east (loss + bonus + 10)
    south := 1, north := piece.farEnd gap + 4 }

/-! ## The fork -/

abbrev giftStairs : Frame := .shift (-2) 5

def giftCore : List Cell := [⟨-1, 0⟩, ⟨2, 0⟩, ⟨-2, -1⟩, ⟨-2, 2⟩, ⟨-2, 4⟩]

/-- A guard, and a second for a runner who jumps the first. A runner who lands here gives her opponent exactly `n + 1` free moves. -/
def gift (n : Nat) : List Cell := giftCore ++ guardStairs.map (stairs n) ++ giftStairs.map (stairs (n + 1))

abbrev westBranch : Frame := { origin := ⟨-2, 8⟩, east := .north, north := .west }
abbrev eastBranch : Frame := { origin := ⟨2, 8⟩, east := .south, north := .east }
abbrev threatStairs : Frame := .shift 1 13
abbrev forkGift : Frame := { origin := ⟨4, 1⟩, east := .south, north := .east }

def forkCore : List Cell :=
  [⟨0, 1⟩, ⟨0, 3⟩, ⟨0, 5⟩, ⟨0, 7⟩, ⟨0, 9⟩, ⟨-1, 2⟩, ⟨-1, 8⟩, ⟨3, 1⟩, ⟨2, 1⟩,
    ⟨1, 0⟩, ⟨1, 2⟩, ⟨1, 4⟩, ⟨1, 6⟩, ⟨1, 8⟩, ⟨1, 10⟩, ⟨1, 12⟩]

/-- The runner may go on to either piece, and gains `2h + 2` moves on the way. -/
def Piece.fork (h : Nat) (a b : Piece) : Piece :=
  { stones := forkCore ++ westBranch.map (a.beyond 3) ++ eastBranch.map (b.beyond (4 * h + 12)) ++
      threatStairs.map (Konane.stairs (4 * h + 2)) ++ forkGift.map (gift (2 * h + 1))
    west := a.farEnd 3 + 2, east := b.farEnd (4 * h + 12) + 2
    south := max (max a.west b.east) (2 * h + 4), north := max (max a.east b.west + 8) (4 * h + 16) }

/-- The runner may go on to any one of the pieces. -/
def Piece.choice (h : Nat) : List Piece → Piece
  | [] => .stairs 0
  | [only] => only
  | first :: rest => (fork h first (choice h rest)).behindWindow h (2 * h + 2)

/-! ## The focal point -/

abbrev ownLane : Frame := { origin := ⟨2, 0⟩, east := .south, north := .east }
abbrev partnersLane : Frame := { origin := ⟨-1, 0⟩, east := .south, north := .west }

/-- The runner lands beside a partner. She can jump him and run to `own`, or he can jump her and run to `partners`. -/
def Piece.focalPoint (h : Nat) (own partners : Piece) : Piece :=
  let other := partners.behindWindow h (2 * h)
  { stones := ⟨1, 0⟩ :: (ownLane.map (own.beyond 1) ++ partnersLane.map other.stones)
    west := other.north + 1, east := own.farEnd 1 + 2, south := max own.east other.east, north := max own.west other.west }

/-! ## The whole game -/

/-- The most moves that a play of the game can have, if the players need not alternate. -/
def Game.height : Game → Nat
  | mk left right => max ((left.map (height · + 1)).foldr max 0) ((right.map (height · + 1)).foldr max 0)

/-- If the game equals an integer, this is that integer plus `h`, as the player counts it. -/
def Game.integerAbove (g : Game) (h : Nat) (p : Player) : Option Nat :=
  (List.range (2 * h + 1)).find? fun (n : Nat) =>
    let integer := Game.ofInt (if p = .left then n - h else h - n)
    g.le integer && integer.le g

/-- When the player lands in this piece, it is worth `g` and `h` free moves for her. -/
def Piece.position (h : Nat) : Game → Player → Piece
  | .mk left right, p =>
    match (Game.mk left right).integerAbove h p, p with
    | some n, _ => .stairs n
    | none, .left => focalPoint h (choice h (left.map (position h · .left))) (choice h (right.map (position h · .right)))
    | none, .right => focalPoint h (choice h (right.map (position h · .right))) (choice h (left.map (position h · .left)))

/-- This is north of the piece, and on an odd cell. -/
def Piece.balanceStairs (piece : Piece) : Frame := .shift 0 (piece.north / 2 * 2 + 5)

/-- Left's first stone stands in the piece of the whole game, and Right has `h` free moves to make up for hers. -/
def Piece.whole (g : Game) : Piece :=
  let h := g.height
  let piece := position h g .left
  { stones := (⟨0, 0⟩ :: piece.stones) ++ piece.balanceStairs.map (⟨0, 0⟩ :: Konane.stairs h)
    west := max piece.west 2, east := max piece.east (h + 1), south := piece.south, north := piece.north + h + 6 }

/-- These are the rows of a checkerboard, from the top down, with stones on the given cells. -/
def checkerboardRows (width height : Nat) (stones : List Cell) : List (List Content) :=
  List.reverse <| (List.range height).map fun (y : Nat) =>
    let inRow := stones.filter fun c => c.y = (y : Int)
    (List.range width).map fun (x : Nat) =>
      if ⟨x, y⟩ ∈ inRow then .stone (if (x + y) % 2 = 0 then .left else .right) else .empty

/-- The piece is moved by an even number of cells each way, so its stones keep their colours. -/
def Piece.rows (piece : Piece) : List (List Content) :=
  let x := piece.west + piece.west % 2
  let y := piece.south + piece.south % 2
  checkerboardRows (x + piece.east + 1) (y + piece.north + 1) ((Frame.shift x y).map piece.stones)

def build (g : Game) : List (List Content) := (Piece.whole g).rows

end Konane
