name: Codex memory audit
description: Audit a Codex home now, before a push or a deploy. Changes nothing.
branding:
  icon: search
  color: green

inputs:
  fail-on:
    description: "`error`, `warning` or `never`. Defaults to the guard step's, else `error`."
  allow:
    description: Finding codes to lower to notices. Defaults to the guard step's.
  codex-home:
    description: The home to audit. Defaults to the guard step's, else `$CODEX_HOME`, else `~/.codex`.
  memories:
    description: "`off`, `v1` or `v2`. Defaults to the guard step's; with neither, any store is accepted."

outputs:
  verdict:
    description: '`fail` if an error was found, else `pass`, whatever `fail-on` says.'
  report:
    description: The path of the JSON report.

runs:
  using: node24
  main: ../dist/audit.js
