// jest's transformer. Node replaces types with spaces, so stacks need no source map.
import { stripTypeScriptTypes } from 'node:module'

export default { process: (source) => ({ code: stripTypeScriptTypes(source) }) }
