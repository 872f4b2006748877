name: Codex memory export
description: Write the job's memory to a folder, to commit it and pass it as memories-from.
branding:
  icon: save
  color: green

inputs:
  path:
    description: The folder to write to. Defaults to the last of the guard step's `memories-from`.

outputs:
  changed:
    description: '`true` if a file in the folder was written or removed, else `false`.'

runs:
  using: node24
  main: ../dist/export.js
