// Credentials that their makers print in the documentation, and that are the same for everyone.
import { sha256 } from '../platform/hashes.ts'

/** From the manuals of Oracle, Docker's postgres image, Bitnami, Neon and HTTP basic authentication. */
const PUBLISHED_PASSWORDS = new Set(['tiger', 'mysecretpassword', 'bitnami', 'AbC123dEf', 'opensesame'])

/** SHA-256 hashes, so that no other scanner takes this file for a leak. Base64 padding is left out. */
const PUBLISHED_KEY_HASHES = new Set([
  // Azurite, and the emulator of Azure Cosmos DB
  'ed967197261c16a9ed0205f8a5099d81ec98263c1fb47ce1d87f1b93fc199e70',
  'eaa6a9190faf5587f487fe5170e377fa97e5efd16fd58aa80587069a2821c013',
  // The anon and service_role keys of `supabase start`
  'bf1725a8f98bea37e88618702e725ba84bd8acdb2647c5e0ed638bfd685791cf',
  '70541e07fd4f900b66e289f5be55c85f9bef1def4924a5b0c518c45ea1688c12',
  // Two sample tokens of jwt.io
  '7f75367e7881255134e1375e723d1dea8ad5f6a4fdb79d938df1f1754a830606',
  'da816f9f2c16e6c5390e7636cadc40c43551bf0bbcf8f36c65539e6633a9c5e8',
  // Two test keys from Stripe's examples
  'f2d6ca16515033e5dce14eba840b979d27b5cbae24bb3e5bf484339667f86397',
  '2cafc0970149a84f3b9e62eaf169f36f59907a3b3e31f7b82e68c69cd27f7326',
])
const SHORTEST_KEY_LENGTH = 32

export function isPublished(value: string): boolean {
  // AWS writes this word into each key in its documentation.
  if (PUBLISHED_PASSWORDS.has(value) || value.includes('EXAMPLE')) return true
  if (value.length < SHORTEST_KEY_LENGTH) return false
  return PUBLISHED_KEY_HASHES.has(sha256(value.replace(/==?$/, '')))
}
