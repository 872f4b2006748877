import { write } from '../files.ts'
import { Runner } from './runner.ts'

/** Hosted machines whose Codex has no provider until openai/codex-action adds its proxy. */
export async function runnerForCodexAction(): Promise<Runner> {
  const runner = await Runner.hosted()
  const settings = runner.model.settings().filter((line) => !line.startsWith('model_provider'))
  write(runner.image.userHome, { 'config.toml': settings.join('\n') })
  return runner
}
