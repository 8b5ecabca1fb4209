// Lets a bot's module import "gridcade" wherever it lies. It gets the copy that runs the arena.
import type { ResolveHook } from "node:module";

export const resolve: ResolveHook = (specifier, context, next) => {
  const isOurs = /^gridcade(\/|$)/.test(specifier);
  return next(specifier, isOurs ? { ...context, parentURL: import.meta.url } : context);
};
