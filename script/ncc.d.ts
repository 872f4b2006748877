declare module '@vercel/ncc' {
  export interface Module {
    resource?: string
    modules?: Iterable<Module>
  }
  export interface Stats {
    compilation: { modules: Iterable<Module> }
  }
  export default function ncc(
    entry: string,
    options: object,
  ): Promise<{ code: string; assets: Record<string, unknown>; stats: Stats }>
}
