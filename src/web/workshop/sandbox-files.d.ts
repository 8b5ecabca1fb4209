// Made by vite.sandbox.ts.
declare module "virtual:sandbox-files" {
  const files: Record<"guest" | "wasm" | "stdlib", { path: string; size: number }>;
  export default files;
}
