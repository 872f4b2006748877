declare module '@vercel/ncc' {
  /** The parts of webpack's types that the build reads. */
  export interface Module {
    /** The file, for a module that is bundled. */
    resource?: string
    /** What the bundle will require, for a module that is not. */
    request?: string
    /** The modules that were joined to make this one. */
    modules?: Iterable<Module>
  }
  export interface ModuleGraph {
    getExportsInfo(module: Module): { isUsed(runtime: undefined): boolean }
    getIncomingConnections(module: Module): Iterable<{ resolvedOriginModule: Module | null }>
  }
  export interface Compilation {
    modules: Iterable<Module>
    moduleGraph: ModuleGraph
  }
  export default function ncc(
    entry: string,
    options: object,
  ): Promise<{ code: string; assets: Record<string, unknown>; stats: { compilation: Compilation } }>
}
