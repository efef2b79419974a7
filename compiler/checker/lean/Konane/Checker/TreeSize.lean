import Konane.Meaning

/-! A game's tree can be far too large to write out, so its positions are counted from its definition. -/
namespace Konane

/-- Gives the number of positions after no move, after one, and so on, but only for `depths` of them. -/
private def countsOf (depths : Nat) (defined : Array (List Nat)) : Term → List Nat
  | .integer n => (List.range depths).map fun depth => if depth ≤ n.natAbs then 1 else 0
  | .defined number => defined.getD number []

/-- The next row of Pascal's triangle. -/
private def nextRow (row : List Nat) : List Nat := List.zipWith (· + ·) (0 :: row) (row ++ [0])

/-- A play of a sum is a play of each term, with their moves in any order. -/
private def countsOfSum (a b : List Nat) : List Nat := Id.run do
  let mut (counts, binomials) := (#[], [1])
  for depth in [0:a.length] do
    let pairs := List.zipWith (· * ·) a (b.take (depth + 1)).reverse
    counts := counts.push (List.zipWith (· * ·) binomials pairs).sum
    binomials := nextRow binomials
  return counts.toList

/-- Says whether the tree of the game on the right of the claim has more than `most` positions. -/
def Statement.hasMorePositions (statement : Statement) (most : Nat) : Bool :=
  let depths := most + 1
  let defined := statement.definitions.foldr (init := #[]) fun definition defined =>
    let counts := match definition with
      | .braces left right => 1 :: ((left ++ right).map (countsOf depths defined)).foldl (List.zipWith (· + ·)) (.replicate most 0)
      | .negative a => countsOf depths defined a
      | .sum a b | .difference a b => countsOfSum (countsOf depths defined a) (countsOf depths defined b)
    defined.push (counts.map (min depths))
  most < (countsOf depths defined statement.right).sum

end Konane
