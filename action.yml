name: Codex memory guard
description: Stop or finish the hidden memory agent of Codex CLI, keep its memory between runs, and fail the job if that agent died.
branding:
  icon: shield
  color: green

inputs:
  memories:
    description: '`off`, `v2` or `v1`.'
    default: 'off'
  consolidation:
    description: What happens to the hidden agent when memories are on. `auto` locks it out, or holds the session if Codex is too old for that. `skip` only locks, `keep-alive` holds the session until the agent ends, and `unmanaged` only audits.
    default: auto
  keep-alive-timeout:
    description: How long a session may be held, such as `90`, `90s` or `5m`.
    default: '300'
  consolidation-model:
    description: The model for the hidden agent.
  max-hidden-tokens:
    description: Stop the hidden agent past this many input and output tokens, such as `200000` or `200k`.
  config:
    description: TOML merged over the home's `config.toml`. The policy's keys win.
  fail-on:
    description: The lowest severity that fails the job. `error`, `warning` or `never`.
    default: error
  allow:
    description: Finding codes to lower to notices, separated by commas or lines.
  keep-home:
    description: Keep a copied home for debugging, less credentials and shell snapshots. It outlasts the job only in a `codex-home` outside `RUNNER_TEMP`.
    default: 'false'
  inherit-from:
    description: '`auto` guards `$CODEX_HOME`, else `~/.codex`, in place or as a copy. A path always gives a copy of that home, and `none` an empty one.'
    default: auto
  auth-json:
    description: The contents of an `auth.json`, from a secret. The home gets only a link to it.
  codex-home:
    description: The workflow's own Codex home, guarded in place and made if missing. With `inherit-from` or `keep-home`, a new or empty folder for the copy.
  memories-from:
    description: Folders with notes, one on each line. The last is the one that `export` writes.
  notes-budget:
    description: The bytes of notes in a prompt, such as `20000` or `20k`.
    default: 20k
  cache:
    description: Carry the memory between runs. `true`, `read-only` or `false`.
    default: 'false'
  cache-key:
    description: Whose memory this is. Jobs of one repository with the same key share it.
    default: ${{ github.workflow }}/${{ github.job }}/${{ toJSON(matrix) }}

outputs:
  codex-home:
    description: The path of the guarded home, which is also exported as `CODEX_HOME`.
  cache-hit:
    description: '`true` if memory was restored from the cache, else `false`.'

runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
