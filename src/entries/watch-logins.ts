import { watchLogins } from '../guard/home/login-sync.ts'

const [directory = '', home = '', original = ''] = process.argv.slice(2)
watchLogins(directory, home, original)
