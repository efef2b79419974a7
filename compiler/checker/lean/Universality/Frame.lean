import Konane.Meaning

/-! Each gadget is drawn in its own coordinates. A frame moves it, turns it, and perhaps reflects it. -/
namespace Konane

/-- The gadget's cell `0,0` goes to `origin`, and its east and north point in these two directions. -/
structure Frame where
  origin : Cell
  east : Direction
  north : Direction
  perpendicular : east.dx * north.dx + east.dy * north.dy = 0 := by decide

abbrev Frame.shift (x y : Int) : Frame := { origin := ⟨x, y⟩, east := .east, north := .north }

/-- Where the gadget's cell lands. -/
def Frame.outer (frame : Frame) (c : Cell) : Cell :=
  ⟨frame.origin.x + c.x * frame.east.dx + c.y * frame.north.dx, frame.origin.y + c.x * frame.east.dy + c.y * frame.north.dy⟩

/-- Which cell of the gadget lands here. -/
def Frame.inner (frame : Frame) (c : Cell) : Cell :=
  ⟨(c.x - frame.origin.x) * frame.east.dx + (c.y - frame.origin.y) * frame.east.dy,
    (c.x - frame.origin.x) * frame.north.dx + (c.y - frame.origin.y) * frame.north.dy⟩

def Frame.map (frame : Frame) (cells : List Cell) : List Cell := cells.map frame.outer

end Konane
