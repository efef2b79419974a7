import Konane.Checker.Play

/-! The checker's first board is the statement's. -/
namespace Konane

variable {rows : List (List Content)} {c : Cell} {content : Content}

theorem mem_cellsOf : (c, content) ∈ cellsOf rows ↔
    ∃ (x y : Nat) (row : List Content), c = ⟨x, y⟩ ∧ rows.reverse[y]? = some row ∧ row[x]? = some content := by
  simp only [cellsOf, List.mem_flatMap, List.mem_map, Prod.exists, List.mem_zipIdx_iff_getElem?, Prod.mk.injEq]
  grind

theorem cellsOf_unique {other : Content} (h : (c, content) ∈ cellsOf rows) (h' : (c, other) ∈ cellsOf rows) : other = content := by
  obtain ⟨x, y, row, rfl, _, _⟩ := mem_cellsOf.1 h
  obtain ⟨x', y', row', same, _, _⟩ := mem_cellsOf.1 h'
  obtain ⟨rfl, rfl⟩ : x = x' ∧ y = y' := by simp only [Cell.mk.injEq] at same; omega
  grind

theorem Board.mem_ofRows {added : Cell → Bool} {p : Player} : (c, p) ∈ (ofRows rows added).stones ↔ (c, .stone p) ∈ cellsOf rows := by
  simp only [ofRows, List.mem_filterMap]
  exact ⟨by rintro ⟨⟨_, _ | _ | _⟩, h, ⟨⟩⟩; exact h, fun h => ⟨_, h, rfl⟩⟩

theorem Board.at_ofRows (h : (c, content) ∈ cellsOf rows) (added : Cell → Bool) : (ofRows rows added).at c = content := by
  have only (other : Content) : (c, other) ∈ cellsOf rows ↔ other = content := ⟨cellsOf_unique h, (· ▸ h)⟩
  simp only [Board.at, mem_ofRows]
  rcases content with (_ | _) | _ | _ <;> simp [ofRows, only]

theorem Board.at_beyond (h : ∀ content, (c, content) ∉ cellsOf rows) (added : Cell → Bool) :
    (ofRows rows added).at c = if added c then .empty else .blocked := by
  simp only [Board.at, mem_ofRows]
  cases isAdded : added c <;> simp [ofRows, h, isAdded]

/-- The field is as large as the rows. -/
def Field.Frames (field : Field) (rows : List (List Content)) : Prop :=
  rows.length = field.height ∧ ∀ row ∈ rows, row.length = field.width

theorem Field.Frames.has_iff {field : Field} (frames : field.Frames rows) : field.has c ↔ ∃ content, (c, content) ∈ cellsOf rows := by
  have width {y : Nat} {row : List Content} (h : rows.reverse[y]? = some row) : row.length = field.width :=
    frames.2 row (List.mem_reverse.1 (List.mem_of_getElem? h))
  have height : rows.reverse.length = field.height := by simpa using frames.1
  simp only [has, Bool.and_eq_true, decide_eq_true_eq, mem_cellsOf]
  constructor
  · intro inside
    have row := List.getElem?_eq_getElem (l := rows.reverse) (i := c.y.natAbs) (by omega)
    exact ⟨_, c.x.natAbs, c.y.natAbs, _, by obtain ⟨x, y⟩ := c; simp only at inside; congr <;> simp only <;> omega, row,
      List.getElem?_eq_getElem (by have := width row; omega)⟩
  · rintro ⟨_, x, y, row, rfl, isRow, isCell⟩
    have := (List.getElem?_eq_some_iff.1 isRow).1
    have := (List.getElem?_eq_some_iff.1 isCell).1
    have := width isRow
    simp only; omega

def Field.fill (field : Field) (cells : List (Cell × Content)) (board : Tree) : Tree :=
  cells.foldl (fun board (c, content) => field.put board c content) board

theorem Field.content_fill {field : Field} {grid : Grid} {cells : List (Cell × Content)}
    (right : ∀ entry ∈ cells, field.has entry.1 ∧ grid entry.1 = entry.2) (board : Tree) :
    field.content (field.fill cells board) c = if c ∈ cells.map (·.1) then grid c else field.content board c := by
  induction cells generalizing board with
  | nil => rfl
  | cons entry rest ih =>
    obtain ⟨first, right⟩ := List.forall_mem_cons.1 right
    refine (ih right _).trans ?_
    simp only [Field.content_put first.1, Grid.set, List.map_cons, List.mem_cons]
    grind

def occupiedCells (rows : List (List Content)) : List (Cell × Content) := (cellsOf rows).filter (·.2 ≠ .empty)

theorem Field.Frames.matches {field : Field} (frames : field.Frames rows) {added : Cell → Bool}
    (allowed : field.isEdgeFree ∨ added = fun _ => false) (reach : Reach) :
    field.Matches reach (field.fill (occupiedCells rows) .empty) (Board.ofRows rows added).at := by
  intro c _
  rw [Field.content_fill (cells := occupiedCells rows) (grid := (Board.ofRows rows added).at) fun entry h =>
    have h := (List.mem_filter.1 h).1
    ⟨frames.has_iff.2 ⟨entry.2, h⟩, Board.at_ofRows h added⟩]
  split
  · exact .inl rfl
  rename_i vacant
  by_cases inside : field.has c
  · obtain ⟨content, h⟩ := frames.has_iff.1 inside
    obtain rfl : content = .empty := Decidable.by_contra fun filled =>
      vacant (List.mem_map.2 ⟨_, List.mem_filter.2 ⟨h, by simpa using filled⟩, rfl⟩)
    simp [Board.at_ofRows h, Field.content, inside, Field.bits, Tree.first, Tree.second]
  · rw [Board.at_beyond fun content h => inside (frames.has_iff.2 ⟨content, h⟩)]
    obtain free | rfl := allowed
    · cases added c <;> simp_all [Field.content]
    · simp [Field.content, inside]

/-- The last comes first, so that each legal one is put at the head of the list. -/
def conceivableJumps (rows : List (List Content)) : List Jump :=
  ((occupiedCells rows).flatMap fun (c, _) => Direction.all.map (⟨c, ·⟩)).reverse

theorem mem_conceivableJumps {added : Cell → Bool} {jump : Jump} (legal : IsLegal (Board.ofRows rows added).at jump) :
    jump ∈ conceivableJumps rows := by
  obtain ⟨p, own, _⟩ := legal
  simp only [conceivableJumps, List.mem_reverse, List.mem_flatMap, List.mem_map]
  exact ⟨_, List.mem_filter.2 ⟨Board.mem_ofRows.1 (Board.mem_of_at own), by simp⟩, jump.way, jump.way.mem_all, rfl⟩

end Konane
