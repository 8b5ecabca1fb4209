// The settings are in IndexedDB, which answers after the first paint. This copy of the theme does not.
try {
  document.documentElement.dataset.theme = localStorage.getItem("gridcade-theme") ?? "system";
} catch {
  // With storage blocked, the system's theme stands.
}
