import { expect, test } from '@jest/globals'
import { mayHoldSecret } from '../../../src/codex/config-secrets.ts'
import { parseToml } from '../../../src/platform/toml.ts'

const judge = (text: string) => mayHoldSecret(parseToml(text, 'The config'))

test.each([
  'model_providers.a.experimental_bearer_token = "abc"',
  'model_providers.a.http_headers = { X-Tenant = "abc" }',
  'model_providers.a.query_params = { code = "abc" }',
  'model_providers.a.base_url = "https://user:abc@example.com/v1"',
  'mcp_servers.a.url = "https://example.com/mcp?t=abc"',
  'mcp_servers.a.url = "https://example.com/s/ZjA4NjQ5YTItOWQ3ZS00Y2Rm/mcp"',
  'mcp_servers.a.url = "https://example.com/0a1b2c3d-1111-2222-3333-444455556666/mcp"',
  'mcp_servers.a.env = { DATABASE = "abc" }',
  'mcp_servers.a.args = ["--api-key", "abc"]',
  'mcp_servers.a.args = ["postgres://app:abc@db/app"]',
  'shell_environment_policy.set = { LICENCE = "abc" }',
  'otel.exporter.otlp-http.headers = { x-team = "abc" }',
  'profiles.ci.model_providers.a.experimental_bearer_token = "abc"',
])('%s may hold a secret', (text) => {
  expect(judge(text)).toBe(true)
})

test.each([
  '',
  'model = "gpt-5.1-codex-max-2026-01-01"',
  'model_auto_compact_token_limit = 200000',
  'model_providers.a = { base_url = "http://127.0.0.1:8080/v1", env_key = "MY_KEY", requires_openai_auth = true }',
  'model_providers.a.env_http_headers = { Authorization = "MY_TOKEN" }',
  'mcp_servers.a = { command = "npx", args = ["-y", "@example/docs-server"], bearer_token_env_var = "T" }',
  'cli_auth_credentials_store = "file"',
  `hooks.state.a.trusted_hash = "sha256:${'0a'.repeat(32)}"`,
])('%s holds none', (text) => {
  expect(judge(text)).toBe(false)
})
