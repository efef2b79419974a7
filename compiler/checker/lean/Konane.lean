import Konane.Checker.File
import Konane.Sanity

namespace Konane

/-- Whatever the file holds: if the checker exits with 0, it has read a statement, and that statement is true. -/
theorem check_sound (file : ByteArray) (accepted : (check file).status = 0) :
    ∃ statement, (check file).statement = some statement ∧ statement.Holds := by
  match check file, accepted with
  | .proved statement _ holds, _ => exact ⟨statement, rfl, holds⟩
  | .refused _ _ _ (.wrong _), h | .refused _ _ _ (.unreadable _), h => simp [Verdict.status] at h

end Konane
