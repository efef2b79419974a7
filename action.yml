name: Verify Konane claims
description: Verifies the claims in a folder of konane specs, and marks each failure at its line.
inputs:
  claims:
    description: A spec or a folder of specs. Give several on separate lines.
    required: true
  timeout:
    description: The time for one claim. A claim that takes longer is undecided, which fails the step.
    default: 10m
  junit:
    description: A file for a JUnit report.
    default: ''
  proofs:
    description: A folder for a proof of each claim.
    default: ''
runs:
  using: composite
  steps:
    - id: program
      shell: bash
      run: |
        key=$("$GITHUB_ACTION_PATH/scripts/action" key)
        echo "key=$key" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/konane
        key: ${{ steps.program.outputs.key }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" install "$RUNNER_TEMP/konane"'
    # The program is saved before the claims are verified, so that a failure does not cost the next run a build.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/konane
        key: ${{ steps.program.outputs.key }}
    - shell: bash
      env:
        INPUT_CLAIMS: ${{ inputs.claims }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_JUNIT: ${{ inputs.junit }}
        INPUT_PROOFS: ${{ inputs.proofs }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" verify "$RUNNER_TEMP/konane"'
