name: Codex memory audit
description: Audit a Codex home now, before a push or a deploy. Changes nothing.
branding:
  icon: search
  color: green

inputs:
  fail-on:
    description: The lowest severity of a finding that fails this step. `error`, `warning` or `never`. The default is that of the guard step, or else `error`.
  allow:
    description: Findings that must not fail this step. The default is that of the guard step.
  codex-home:
    description: The home to audit. The default is the home of the guard step, or else `$CODEX_HOME`, or else `~/.codex`.
  memories:
    description: Which version of Codex's memories the home may have. `off`, `v1` or `v2`. The default is that of the guard step. With no guard step, either version is accepted.

outputs:
  verdict:
    description: The result of the audit. It is `fail` if an error was found and otherwise `pass`, whatever `fail-on` says.
  report:
    description: The path of the JSON report.

runs:
  using: node24
  main: ../dist/audit.js
