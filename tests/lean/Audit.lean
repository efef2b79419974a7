import Lean
import Konane
import Universality

/-! Prints the theorems and their axioms, and fails if anything of ours is hidden from the kernel. -/
open Lean

#check Konane.check_sound
#print axioms Konane.check_sound
#print Konane.IsCheckerboard
#check Konane.traditional_konane_is_universal
#print axioms Konane.traditional_konane_is_universal
#check Konane.generalized_konane_is_universal
#check Konane.size_of_build

run_meta do
  let environment ← getEnv
  for (name, constant) in environment.constants do
    let some index := environment.getModuleIdxFor? name | continue
    unless [`Konane, `Universality].contains environment.header.moduleNames[index.toNat]!.getRoot do continue
    -- Lean compiles each recursive definition from a twin of this name, which it makes from the same text.
    if Compiler.isUnsafeRecName? name |>.isSome then continue
    if constant.isUnsafe || constant.isPartial || constant matches .opaqueInfo _ || isExtern environment name ||
        (Compiler.getImplementedBy? environment name).isSome then
      throwError "{name} is not what the kernel sees"
    for used in ← collectAxioms name do
      unless [``propext, ``Classical.choice, ``Quot.sound].contains used do throwError "{name} uses the axiom {used}"
