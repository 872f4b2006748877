name: Codex memory guard
description: Give Codex CLI a disposable home, stop or finish its hidden memory agent, and fail the job if that agent died.
branding:
  icon: shield
  color: green

inputs:
  memories:
    description: '`off`, `v1` or `v2`.'
    default: 'off'
  consolidation:
    description: What happens to the hidden agent when memories are on. `skip` never starts it, `keep-alive` holds the session until it ends, `auto` does that only when notes are waiting, and `unmanaged` only audits.
    default: auto
  keep-alive-timeout:
    description: How long a session may be held, such as `90`, `90s` or `5m`.
    default: '300'
  consolidation-model:
    description: The model for the hidden agent.
  config:
    description: TOML merged over the inherited `config.toml`. The policy's keys win.
  fail-on:
    description: The lowest severity that fails the job. `error`, `warning` or `never`.
    default: error
  allow:
    description: Finding codes to lower to notices, separated by commas or lines.
  keep-home:
    description: Keep the home for debugging, less credentials and shell snapshots.
    default: 'false'
  inherit-from:
    description: The home whose config, login and instructions carry over. `auto` (`$CODEX_HOME`, else `~/.codex`), `none` or a path.
    default: auto
  auth-json:
    description: The contents of an `auth.json`, from a secret.
  codex-home:
    description: Prepare the home at this path instead of under `RUNNER_TEMP`. It must be new or empty.
  memories-from:
    description: A folder whose files seed the store. It must hold a `memory_summary.md`.
  cache:
    description: Carry the store between runs. `true`, `read-only` or `false`.
    default: 'false'
  cache-key:
    description: Whose memory this is. Jobs with the same key share it.
    default: ${{ github.workflow }}/${{ github.job }}/${{ toJSON(matrix) }}

outputs:
  codex-home:
    description: The path of the home, which is also exported as `CODEX_HOME`.
  cache-hit:
    description: '`true` if memory was restored from the cache, else `false`.'

runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
