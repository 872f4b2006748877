name: Codex memory export
description: Write the notes of this job to a folder, which you can commit and pass as memories-from.
branding:
  icon: save
  color: green

inputs:
  path:
    description: The folder to write to. The default is the last folder in `memories-from` of the guard step.

outputs:
  changed:
    description: Whether a file in the folder was written or removed. `true` or `false`.

runs:
  using: node24
  main: ../dist/export.js
