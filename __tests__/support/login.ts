import { Job, type JobOptions } from './job.ts'
import { json } from './server.ts'

const jwt = (claims: object) => `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.c2ln`

function tokensOf(user: string, generation: number) {
  const identity = { chatgpt_account_id: 'one-workspace', chatgpt_user_id: user, chatgpt_plan_type: 'team' }
  const exp = Math.floor(Date.now() / 1000) + (generation > 1 ? 86_400 : -86_400)
  return {
    id_token: jwt({ generation, 'https://api.openai.com/auth': identity }),
    access_token: jwt({ generation, user, exp }),
    refresh_token: `refresh-${user}-${generation}`,
  }
}

/** A ChatGPT login. The first generation has expired. */
export function loginOf(user: string, generation = 1): string {
  return JSON.stringify({
    auth_mode: 'chatgpt',
    tokens: { ...tokensOf(user, generation), account_id: 'one-workspace' },
    last_refresh: '2020-01-01T00:00:00Z',
  })
}

/** A job whose Codex needs a login and, finding Ada's expired, gets a new one from the stand-in. */
export async function rotatingJob(options?: JobOptions): Promise<Job> {
  const job = await Job.create(options)
  job.configure(
    `chatgpt_base_url = "${job.model.url}/backend-api"\nfeatures.apps = false\n`,
    ', requires_openai_auth = true',
  )
  job.env.CODEX_REFRESH_TOKEN_URL_OVERRIDE = `${job.model.url}/oauth/token`
  job.model.extra = (request, _, response) => {
    if (request.url === '/oauth/token') json(response, 200, tokensOf('ada', 2))
    return request.url === '/oauth/token'
  }
  return job
}
