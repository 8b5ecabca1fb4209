// One fetch for both, so that a game whose network is cut still gets its report.
export { Aside } from "./aside.tsx";
export { EscapeReport } from "./escape-report.tsx";
