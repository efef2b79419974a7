import Konane.Checker.Footprint

/-! Playing on the checker's board: which cells each test reads, and how the live jumps are kept up to date. -/
namespace Konane

def Direction.all : List Direction := [.east, .north, .west, .south]

theorem Direction.mem_all (way : Direction) : way ∈ all := by cases way <;> simp [all]

/-- Jumps are ordered by row, then by column, and then by direction. -/
def Jump.precedes (a b : Jump) : Bool :=
  a.start.y < b.start.y ||
    (a.start.y = b.start.y && (a.start.x < b.start.x || (a.start.x = b.start.x && a.way.ctorIdx < b.way.ctorIdx)))

def Jump.insertInto (jump : Jump) : List Jump → List Jump
  | [] => [jump]
  | first :: rest => if first.precedes jump then first :: jump.insertInto rest else jump :: first :: rest

theorem Jump.mem_insertInto {jump j : Jump} {jumps : List Jump} : j ∈ jump.insertInto jumps ↔ j = jump ∨ j ∈ jumps := by
  induction jumps <;> grind [insertInto]

@[inline] def Cell.back (cell : Cell) (way : Direction) : Cell := ⟨cell.x - way.dx, cell.y - way.dy⟩

theorem Cell.back_next (cell : Cell) (way : Direction) : (cell.next way).back way = cell := by
  simp [back, next]

def Jump.passes (jump : @& Jump) (c : @& Cell) : Bool :=
  (jump.start.x = c.x || jump.start.y = c.y) && (jump.start = c || jump.over = c || jump.landing = c)

theorem Jump.passes_iff {jump : Jump} {c : Cell} : jump.passes c ↔ jump.start = c ∨ jump.over = c ∨ jump.landing = c := by
  obtain ⟨⟨x, y⟩, way⟩ := jump
  cases c; cases way <;> simp [passes, over, landing, Cell.next, Direction.dx, Direction.dy] <;> omega

/-- A legal jump through an empty cell lands on it. One through a stone starts on it or passes over it. -/
def jumpsThrough (c : Cell) (content : Content) : List Jump :=
  if content = .empty then Direction.all.map fun way => ⟨(c.back way).back way, way⟩
  else Direction.all.map (⟨c, ·⟩) ++ Direction.all.map fun way => ⟨c.back way, way⟩

theorem mem_jumpsThrough {grid : Grid} {jump : Jump} {c : Cell} (legal : IsLegal grid jump) (passes : jump.passes c) :
    jump ∈ jumpsThrough c (grid c) := by
  obtain ⟨p, start, over, landing⟩ := legal
  have := jump.way.mem_all
  obtain rfl | rfl | rfl := Jump.passes_iff.1 passes <;>
    simp only [jumpsThrough, start, over, landing, reduceCtorEq, if_true, if_false, List.mem_append, List.mem_map]
  · exact .inl ⟨jump.way, this, rfl⟩
  · exact .inr ⟨jump.way, this, by simp [Jump.over, Cell.back_next]⟩
  · exact ⟨jump.way, this, by simp [Jump.landing, Jump.over, Cell.back_next]⟩

variable (field : Field) (board : Tree)

/-- This reads the cell that is jumped over. If an enemy stands there, it reads the landing cell too. -/
@[inline] def testOpen (p : Player) (jump : Jump) (print : Footprint) : Bool × Footprint :=
  let print := print.read field jump.over
  if field.content board jump.over = .stone p.other then
    (field.content board jump.landing = .empty, print.readLanding field jump.landing)
  else (false, print)

/-- This reads the cell that is jumped over; if a stone is there, the start; and if its enemy is, the landing. -/
@[inline] def testLegal (jump : Jump) (print : Footprint) : Bool × Footprint :=
  let print := print.read field jump.over
  match field.content board jump.over with
  | .stone p =>
    let print := print.read field jump.start
    if field.content board jump.start = .stone p.other then
      (field.content board jump.landing = .empty, print.readLanding field jump.landing)
    else (false, print)
  | _ => (false, print)

/-- Adds those of the candidates that are legal. -/
def addLegal (live : List Jump) (print : Footprint) : (candidates : List Jump) → List Jump × Footprint
  | [] => (live, print)
  | jump :: rest =>
    let tested := testLegal field board jump print
    addLegal (if tested.1 then jump.insertInto live else live) tested.2 rest

/-- Nearly all the time goes into testing the jumps that land on an emptied cell, so they get a loop of their own. -/
def addLanding (field : @& Field) (board : @& Tree) (c : @& Cell) (live : List Jump) (print : Footprint) :
    (ways : @& List Direction) → List Jump × Footprint
  | [] => (live, print)
  | way :: rest =>
    match testLegal field board ⟨(c.back way).back way, way⟩ print with
    | (true, print) => addLanding field board c (Jump.insertInto ⟨(c.back way).back way, way⟩ live) print rest
    | (false, print) => addLanding field board c live print rest

theorem addLanding_eq (c : Cell) (live : List Jump) (print : Footprint) (ways : List Direction) :
    addLanding field board c live print ways = addLegal field board live print (ways.map fun way => ⟨(c.back way).back way, way⟩) := by
  induction ways generalizing live print with
  | nil => rfl
  | cons way rest ih => simp only [addLanding, addLegal, List.map_cons]; split <;> simp [*]

@[inline] def addThrough (c : Cell) (content : Content) (live : List Jump) (print : Footprint) : List Jump × Footprint :=
  if content = .empty then addLanding field board c live print Direction.all else addLegal field board live print (jumpsThrough c content)

theorem addThrough_eq (c : Cell) (content : Content) (live : List Jump) (print : Footprint) :
    addThrough field board c content live print = addLegal field board live print (jumpsThrough c content) := by
  unfold addThrough; split <;> simp [jumpsThrough, addLanding_eq, *]

structure Position where
  board : Tree
  live : List Jump

def Position.change (here : Position) (c : Cell) (content : Content) (print : Footprint) : Position × Footprint :=
  let board := field.put here.board c content
  let added := addThrough field board c content (here.live.filter (!·.passes c)) (print.change field c)
  (⟨board, added.1⟩, added.2)

/-- The position stands for the `grid`, which a move that began on `start`, with those jumps `live`, has reached. -/
structure Position.Tracks (here : Position) (reach : Reach) (start : Grid) (live : Live) (grid : Grid) : Prop where
  same : field.Matches reach here.board grid
  covers : ∀ j, live.after start grid j → j ∈ here.live
  allows : reach.Allows start grid

variable {field board} {p : Player} {jump : Jump} {print : Footprint} {reach : Reach}

theorem testOpen_spec (fits : (testOpen field board p jump print).2.Fits field reach) :
    print.Fits field reach ∧ ∀ grid, field.Matches reach board grid → (IsOpen p grid jump ↔ (testOpen field board p jump print).1) := by
  unfold testOpen at *
  split <;> simp only [*, if_true, if_false] at fits
  · obtain ⟨fits, landing⟩ := Footprint.fits_readLanding fits
    exact ⟨(Footprint.fits_read fits).1, fun grid same => by simp [IsOpen, Footprint.stone_iff fits same, landing _ _ same, *]⟩
  · exact ⟨(Footprint.fits_read fits).1, fun grid same => by simp [IsOpen, Footprint.stone_iff fits same, *]⟩

theorem Field.has_of_stone {c : Cell} (h : field.content board c = .stone p) : field.has c :=
  has_of_content (board := board) (by simp [h])

theorem has_of_testOpen (h : (testOpen field board p jump print).1) : field.has jump.over ∧ field.has jump.landing := by
  have := @Field.has_of_content field board
  unfold testOpen at h
  grind

theorem testLegal_spec (fits : (testLegal field board jump print).2.Fits field reach) :
    print.Fits field reach ∧ ∀ grid, field.Matches reach board grid → IsLegal grid jump → (testLegal field board jump print).1 := by
  unfold testLegal at *
  split
  · rename_i owner over
    simp only [over] at fits
    split <;> rename_i start <;> simp only [start, if_true, if_false] at fits
    · obtain ⟨fits, landing⟩ := Footprint.fits_readLanding fits
      refine ⟨(Footprint.fits_read (Footprint.fits_read fits).1).1, fun grid same ⟨_, _, _, empty⟩ => ?_⟩
      simp [← landing _ _ same, empty]
    · have earlier := (Footprint.fits_read fits).1
      refine ⟨(Footprint.fits_read earlier).1, fun grid same ⟨mover, own, enemy, _⟩ => ?_⟩
      rw [Footprint.stone_iff earlier same, over] at enemy
      cases enemy
      exact absurd (by simpa using (Footprint.stone_iff fits same _).1 own) start
  · rename_i none
    simp only at fits
    exact ⟨(Footprint.fits_read fits).1, fun grid same ⟨_, _, enemy, _⟩ => (none _ ((Footprint.stone_iff fits same _).1 enemy)).elim⟩

theorem addLegal_spec {live candidates : List Jump} (fits : (addLegal field board live print candidates).2.Fits field reach) :
    print.Fits field reach ∧ ∀ grid j, field.Matches reach board grid → j ∈ live ∨ (j ∈ candidates ∧ IsLegal grid j) →
      j ∈ (addLegal field board live print candidates).1 := by
  induction candidates generalizing live print with
  | nil => exact ⟨fits, by simp [addLegal]⟩
  | cons jump rest ih =>
    obtain ⟨fits, later⟩ := ih fits
    obtain ⟨fits, first⟩ := testLegal_spec fits
    refine ⟨fits, fun grid j same h => later grid j same ?_⟩
    have : IsLegal grid jump → _ := first grid same
    by_cases legal : (testLegal field board jump print).1 <;> grind [Jump.mem_insertInto]

/-- Changing a cell of the position keeps it in step with the grid. -/
theorem Position.change_spec {here : Position} {c : Cell} {content : Content} (inside : field.has c)
    (fits : (here.change field c content print).2.Fits field reach) :
    print.Fits field reach ∧ ∀ start live grid, here.Tracks field reach start live grid →
      (here.change field c content print).1.Tracks field reach start live (grid.set c content) := by
  simp only [change, addThrough_eq] at fits ⊢
  obtain ⟨fits, added⟩ := addLegal_spec fits
  obtain ⟨fits, changes⟩ := Footprint.fits_change inside fits
  refine ⟨fits, fun start live grid tracks => ?_⟩
  have same : field.Matches reach (field.put here.board c content) (grid.set c content) := by
    have := tracks.same
    simp only [Field.Matches, Field.content_put inside, Grid.set] at this ⊢
    grind
  refine ⟨same, fun j ⟨legal, isLive⟩ => added _ j same ?_, by have := tracks.allows; grind [Reach.Allows, Grid.set]⟩
  by_cases passes : j.passes c
  · exact .inr ⟨by simpa [Grid.set] using mem_jumpsThrough legal passes, legal⟩
  · have before : IsLegal grid j := by
      simp only [Jump.passes_iff, not_or] at passes
      simpa [IsLegal, IsOpen, Grid.set, passes] using legal
    exact .inl (by simp [tracks.covers j ⟨before, isLive⟩, passes])

theorem Position.tracks_start {here : Position} {grid : Grid} (same : field.Matches reach here.board grid) :
    here.Tracks field reach grid (· ∈ here.live) grid :=
  ⟨same, by grind [Live.after], fun _ _ => rfl⟩

theorem Field.Matches.of_same {grid other : Grid} (h : field.Matches reach board grid) (same : reach.Same other grid) :
    field.Matches reach board other :=
  fun c reads => same c reads ▸ h c reads

end Konane
