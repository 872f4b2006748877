name: Codex memory guard
description: Stop or finish the hidden memory agent of Codex CLI, keep its memory between runs, and fail the job if that agent died.
branding:
  icon: shield
  color: green

inputs:
  memories:
    description: Which version of Codex's memories the job may use. `off`, `v2` or `v1`.
    default: 'off'
  fail-on:
    description: The lowest severity of a finding that fails the job. `error`, `warning` or `never`.
    default: error
  allow:
    description: Findings that must not fail the job. List their codes, separated by commas or lines, and they become notices.

  consolidation:
    description: What happens to the hidden agent when memories are on. `auto` locks it out, or waits for it if Codex is too old for the lock. `skip` always locks, `keep-alive` waits for the agent, and `unmanaged` leaves it alone and only audits.
    default: auto
  keep-alive-timeout:
    description: How long Codex may wait for the hidden agent, such as `90`, `90s` or `5m`.
    default: '300'
  consolidation-model:
    description: The model that the hidden agent uses.
  max-hidden-tokens:
    description: The most tokens that the hidden agent may use before it is stopped. Input and output count together. For example, `200000` or `200k`.

  codex-home:
    description: The folder that Codex uses as its home. It is guarded in place, and made if it is missing. With `inherit-from` or `keep-home`, name a new or empty folder, and the copy is put there.
  inherit-from:
    description: The home to copy for this job. `auto` takes `$CODEX_HOME` or `~/.codex`, and copies it if other jobs share it. A path always gives a copy of that home, and `none` gives an empty home.
    default: auto
  keep-home:
    description: Whether to keep a copied home after the job, for debugging. Credentials and shell snapshots are removed from it. It lasts only in a `codex-home` outside `RUNNER_TEMP`.
    default: 'false'
  config:
    description: Extra settings for Codex, as TOML. They are merged over the `config.toml` of the home. The other inputs win over them.
  auth-json:
    description: A login for Codex. Pass the contents of an `auth.json` from a secret. The home gets only a link to it.

  memories-from:
    description: Folders of Markdown notes to give to Codex, one on each line. The `export` step writes to the last one.
  cache:
    description: Whether to keep notes in the Actions cache between runs. `true`, `read-only` or `false`.
    default: 'false'
  cache-key:
    description: The name of the cached memory. Jobs of one repository share their notes if they use the same name.
    default: ${{ github.workflow }}/${{ github.job }}/${{ toJSON(matrix) }}
  notes-budget:
    description: The most bytes of notes to put in a prompt, such as `20000` or `20k`. A token is about four bytes.
    default: 20k

outputs:
  codex-home:
    description: The path of the home that Codex uses. Later steps also get it as `CODEX_HOME`.
  cache-hit:
    description: Whether notes were restored from the cache. `true` or `false`.

runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
